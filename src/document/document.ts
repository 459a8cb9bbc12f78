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
  /** The entry as it is written. */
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
  /** The metadata without `Microsoft.DSC`. Absent in WinGet's dialect, as WinGet passes none on. */
  metadata?: ValueObject;
  /** Set for a WinGet group, whose members WinGet runs itself whatever the instance's type. */
  isGroup?: boolean;
}

/** One `resources` list. Its instances are adjacent to each other and external to every other instance. */
export interface Scope {
  file: SourceFile;
  /** Where the object that holds `resources` lies in the file. */
  pointer: Pointer;
  /** The object that holds `resources`, as it is written. */
  source: ValueObject;
  dialect: Dialect;
  /** What reads the list: dsc or WinGet as a file, as the body of a group, or an adapter as its members. */
  role: 'document' | 'group' | 'adapter';
  /** The scope's expressions see the parameters, variables and functions of its owner's scope. */
  sharesNames: boolean;
  /** The scope's file declares a `$schema` of the preview generation. */
  dated: boolean;
  /** What is wrong with the scope's structure. Whatever could not be read is left out of the other fields. */
  problems: Finding[];
  /** The group, adapter or importer that holds the scope. Absent at the top of a document that is run for itself. */
  owner?: Instance;
  instances: Instance[];
  parameters: ReadonlyMap<string, Parameter>;
  variables: ReadonlyMap<string, Value>;
  /** A definition that could not be read is undefined. */
  functions: ReadonlyMap<string, { pointer: Pointer; definition: UserFunction | undefined }>;
  outputs: ReadonlyMap<string, Output>;
  securityContext?: SecurityContext;
  /** The requirement on dsc's own version, from `directives.version`. */
  engineVersion?: string;
  /** Types are looked up as their turn comes, since earlier instances may install them. */
  defersDiscovery: boolean;
}

/** A parameter value from outside the document. */
export interface Supplied {
  value: Value;
  /** Where the value is written, if in a file: a value that breaks a constraint is reported there. */
  origin?: { file: string; pointer: Pointer };
  /** Whether the value may be published although it was supplied. */
  isPublic?: boolean;
  /** The taint of the text that an include passed the value in, and below it the default that the text comes from. */
  taint?: Taint;
  defaultOf?: string;
}
