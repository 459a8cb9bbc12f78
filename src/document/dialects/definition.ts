import type { ValidateFunction } from 'ajv';
import type { SourceFile } from '../../syntax/source-file.js';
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
  /** Reads one entry of `resources` into today's form. */
  readInstance(source: ValueObject, pointer: Pointer, scope: Scope): Instance;
  /** For a program without expressions: the properties as it passes them to a resource. */
  convertProperties?(properties: ValueObject, file: SourceFile, isRunning: boolean): ValueObject;
}
