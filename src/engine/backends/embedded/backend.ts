/** `engine: embedded`: dsc-gate starts the resources itself, one instance at a time. */
import { openResources } from '../../../resources/resources.js';
import type { ResourceSetup } from '../../../resources/setup.js';
import type { Backend } from '../backend.js';
import { RESOURCE_CALLS } from '../resource-calls.js';

export function openEmbeddedBackend(setup: ResourceSetup): Backend {
  return {
    ...RESOURCE_CALLS,
    resources: openResources(setup),
    dscVersion: setup.options.dscVersion,
    signal: setup.signal,
    forDocument: () => undefined,
  };
}
