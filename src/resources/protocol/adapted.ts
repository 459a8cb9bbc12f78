/** What is known of a type that an adapter serves, and the calls that each kind of adapter provides for it. */
import type { ResourceSchema } from '../../catalog/resource-schema.js';
import type { Value, ValueObject } from '../../value/value.js';
import type { ResourceInput } from '../resource.js';
import type { Endpoint, Session } from './endpoint.js';

/** An adapted type, as its own manifest or its adapter's list describes it. */
export interface Adapted {
  type: string;
  version?: string;
  /** The type's capabilities. Absent for a member of an explicit adapter instance, for which any operation is tried. */
  capabilities?: string[];
  /** The absolute path of the resource's implementation. */
  path?: string;
  /** Searches for `path`, for a member of an adapter that finds its types itself. */
  findPath?: () => Promise<string | undefined>;
  content?: ValueObject;
  schema?: Value;
  /** The path of the type's own manifest, if it has one. */
  manifest?: string;
  deprecation?: string;
}

/** An adapted instance's name in an explicit instance of its adapter, and that instance's other properties. */
export interface Membership {
  name: string;
  /** The same object for all members of one instance, and for no others. */
  shared: ValueObject;
}

export type AdapterCalls = Pick<Endpoint, 'annotations' | 'export'> & {
  open(properties: ValueObject, call: ResourceInput, own: ResourceSchema | undefined): Promise<Session>;
};
