import type { ValueObject } from '../../value/value.js';
import type { ResourceInput } from '../resource.js';

/** A resource that runs in process. Its input has passed the catalogue's schema, and each operation returns a state. */
export interface BuiltIn {
  type: string;
  version: string;
  get: (input: ValueObject) => ValueObject;
  test?: (input: ValueObject) => ValueObject;
  set?: (input: ValueObject, call: ResourceInput) => Promise<ValueObject>;
  export?: (input: ValueObject) => ValueObject;
}
