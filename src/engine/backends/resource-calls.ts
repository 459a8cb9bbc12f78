import { withoutFalseDrift } from '../recovery/shipped.js';
import type { InstanceBackend } from './backend.js';

/** Runs each instance with one call to the resource that the back end found for it. */
export const RESOURCE_CALLS: InstanceBackend = {
  test: async (call) => withoutFalseDrift(call, await call.resource.test(call.input)),
  whatIf: ({ resource, input }, tested) => resource.whatIf(input, tested),
  set: ({ resource, input }, tested) => resource.set(input, tested),
  export: ({ resource, input }) => resource.export(input),
};
