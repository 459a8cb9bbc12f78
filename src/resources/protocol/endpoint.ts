/** The raw operations of one type: the interface that a command, an adapter and a built-in resource share. */
import type { Kind } from '../../dsc/kinds.js';
import type { Operation, OperationName, ReturnKind } from '../../manifest/manifest.js';
import type { Value, ValueObject } from '../../value/value.js';
import type { Resource, ResourceInput } from '../resource.js';
import type { Answer } from './output.js';
import type { Program } from './program.js';
import type { PropertyAnnotations } from './schemas.js';

export type StateOperation = 'get' | 'test' | 'set' | 'whatIf' | 'delete';

/** One instance's validated input, ready to be sent. */
export interface Session {
  annotations: PropertyAnnotations;
  /** Runs one operation. Without `returns`, the command's output is ignored and the result is undefined. */
  send(name: StateOperation, returns: ReturnKind, whatIf?: boolean): Promise<Answer>;
  send(name: StateOperation, returns: ReturnKind | undefined, whatIf?: boolean): Promise<Answer | undefined>;
}

export interface Endpoint extends Pick<Resource, 'type' | 'version' | 'manifest' | 'canExport' | 'resolve' | 'member'> {
  kind: Kind;
  /** The commands of the type's manifest, or of its adapter's. Absent for a built-in resource. */
  program?: Program;
  operations: Partial<Record<OperationName, Omit<Operation, 'executable'>>>;
  /** The operation that serves `_exist: false`, if any does. */
  removal: 'set' | 'delete' | undefined;
  /**
   * Whether an adapter serves the type. Its property names then ignore letter case, as those of PowerShell classes do.
   */
  adapted?: boolean;
  deprecation?: string;
  annotations(call: ResourceInput): Promise<PropertyAnnotations>;
  open(properties: ValueObject, call: ResourceInput): Promise<Session>;
  /** The states or instances that the type's `export` prints. */
  export(filter: ValueObject | undefined, call: ResourceInput): Promise<Value[]>;
}
