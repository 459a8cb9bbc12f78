import type { ValidateFunction } from 'ajv';
import type { SourceFile } from '../../syntax/source-file.js';
import type { ParsedYaml } from '../../syntax/yaml.js';
import type { Pointer } from '../../value/pointer.js';
import type { ValueObject } from '../../value/value.js';
import type { Instance, Scope } from '../document.js';

/** How one program reads configuration documents. */
export interface DialectDefinition {
  /** The program's name, for messages. */
  program: string;
  /** The compiled JSON Schema of a document, from `schemas/`. */
  validate: ValidateFunction;
  /** Whether the program evaluates expressions, and so reads parameters, variables, functions and outputs. */
  hasExpressions: boolean;
  /** Whether a name alone, in any letter case, identifies an instance. Otherwise its type and name do. */
  identifiesByName: boolean;
  /** Whether the program always looks a type up at the instance's turn, and not before the run. */
  defersDiscovery: boolean;
  /** Whether the program skips every key that it does not know. dsc refuses most of them. */
  ignoresUnknownKeys: boolean;
  /** The keys that an author expects to have an effect, with spaces between them. Ignoring one is an error. */
  effectiveKeys: string;
  /** Whether the program replaces `${WinGetConfigRoot}`. */
  expandsConfigRoot: boolean;
  /** Set for a dialect that no engine runs. */
  whyNotRun?: string;
  /** The file's YAML as the program reads it. */
  parse(file: SourceFile): ParsedYaml;
  /** Whether a document has its list of instances, even an empty one. */
  listsInstances(source: ValueObject): boolean;
  /** Reads a scope's instances into today's form. */
  readInstances(scope: Scope): Instance[];
  /** Rules point at an instance's `name`, `type` and `properties`. A dialect with other keys gives their place. */
  writtenPointer?: (pointer: Pointer, scope: Scope) => Pointer;
  /** For a program without expressions: the properties as it passes them to a resource. */
  convertProperties?(properties: ValueObject, file: SourceFile, isRunning: boolean): ValueObject;
}
