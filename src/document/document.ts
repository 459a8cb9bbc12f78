/** Configuration documents in today's forms, whatever dialect or generation they were written in. */
import type { Dialect } from '../dsc/dialect.js';
import type { SecurityContext } from '../dsc/security-context.js';
import type { ParameterType, UserFunction } from '../expression/context.js';
import type { Finding } from '../findings/finding.js';
import type { Taint } from '../secrets/sensitive.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Pointer } from '../value/pointer.js';
import type { Value, ValueObject } from '../value/value.js';

export interface Parameter {
  pointer: Pointer;
  /** Undefined when the document gives no valid type, which is reported elsewhere. */
  type: ParameterType | undefined;
  /** True also where the type is only a typo for a secure one. */
  secure: boolean;
  defaultValue?: Value;
  allowedValues?: Value[];
  minLength?: number | bigint;
  maxLength?: number | bigint;
  minValue?: number | bigint;
  maxValue?: number | bigint;
}

export interface Output {
  pointer: Pointer;
  type: ParameterType | undefined;
  value?: string;
  condition?: string;
}

/** One entry of a `resources` list, with its expressions unevaluated. */
export interface Instance {
  scope: Scope;
  pointer: Pointer;
  /** As it is written. */
  source: ValueObject;
  name: string;
  /** Empty when the document gives no valid type, which is reported elsewhere. */
  type: string;
  properties?: ValueObject;
  /** An item that is not a string is undefined, so that the others keep their places. */
  dependsOn: readonly (string | undefined)[];
  condition?: string;
  copy?: { name: string; count: Value };
  requireVersion?: string;
  requireAdapter?: string;
  securityContext?: SecurityContext;
  /** Less `Microsoft.DSC`. WinGet keeps its metadata to itself, so there is none in its dialect. */
  metadata?: ValueObject;
  /** WinGet runs its members itself, whatever its type. */
  isGroup?: boolean;
}

/** One `resources` list. Its instances are adjacent to each other and external to every other instance. */
export interface Scope {
  file: SourceFile;
  /** The object that holds `resources`. */
  pointer: Pointer;
  /** That object, as it is written. */
  source: ValueObject;
  dialect: Dialect;
  /** What reads the list: dsc or WinGet as a file, as the body of a group, or an adapter as its members. */
  role: 'document' | 'group' | 'adapter';
  /** Its expressions see the names of its owner's scope: pass the owner's context to `bindScope`. */
  sharesNames: boolean;
  /** Its file declares a `$schema` of the preview generation. */
  dated: boolean;
  /** What is wrong with its structure. Whatever could not be read is left out of the rest. */
  problems: Finding[];
  /** The group, adapter or importer that holds it. Absent at the top of a document that is run for itself. */
  owner?: Instance;
  instances: Instance[];
  parameters: ReadonlyMap<string, Parameter>;
  variables: ReadonlyMap<string, Value>;
  /** A definition that could not be read is undefined. */
  functions: ReadonlyMap<string, { pointer: Pointer; definition: UserFunction | undefined }>;
  outputs: ReadonlyMap<string, Output>;
  securityContext?: SecurityContext;
  /** `directives.version` */
  engineVersion?: string;
  /** Types are looked up as their turn comes, since earlier instances may install them. */
  defersDiscovery: boolean;
}

/** A parameter value from outside the document. */
export interface Supplied {
  value: Value;
  /** Where it is written, if in a file: a value that breaks a constraint is reported there. */
  origin?: { file: string; pointer: Pointer };
  /** Whether it may be published although it was supplied. */
  isPublic?: boolean;
  /** The marks of the text that an include forwarded it in. */
  taint?: Taint;
  defaultOf?: string;
}

/** An instance as far as validation can evaluate it. A loop gives one for each copy. */
export interface DesiredInstance {
  instance: Instance;
  /** With unknown values wherever only a run can tell. */
  properties: ValueObject | undefined;
  /** By top-level property: the taint of its value, and the parameter whose default it rests on. */
  taints: ReadonlyMap<string, Taint>;
  defaults: ReadonlyMap<string, string>;
  /** The expressions whose type no other value of a parameter would change. */
  fixedTypes?: ReadonlySet<Pointer>;
  /** The type of the adapter instance that it is a member of. */
  adapter?: string;
  /** Its condition is false with these values, so that it does not run. */
  skipped?: boolean;
}
