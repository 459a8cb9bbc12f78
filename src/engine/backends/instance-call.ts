import type { Address } from '../../evaluate/address.js';
import type { Resource, ResourceInput } from '../../resources/resource.js';

/** An evaluated instance, ready for its resource. */
export interface InstanceCall {
  address: Address;
  resource: Resource;
  input: ResourceInput;
}
