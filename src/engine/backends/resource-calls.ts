import type { InstanceBackend } from './backend.js';

/** Runs each instance with one call to the resource that the back end found for it. */
export const RESOURCE_CALLS: InstanceBackend = {
  test: ({ resource, input }) => resource.test(input),
  whatIf: ({ resource, input }, tested) => resource.whatIf(input, tested),
  set: ({ resource, input }, tested) => resource.set(input, tested),
  export: ({ resource, input }) => resource.export(input),
};
