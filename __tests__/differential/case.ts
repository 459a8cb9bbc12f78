/**
 * A case is a document (`resources`, with its other keys in `head`), the `state` of the store, and `dsc`: what the
 * real dsc 3.2.3 gave for each instance. A row is a status, followed by the differing properties. Members go by
 * `group/name`, and groups have no row, since dsc's verdict on a group says nothing. Under `apply`, `calls` lists
 * the changes that were made, in order.
 *
 * Where the embedded engine differs on purpose, `differs` names the difference and `embedded` gives its rows.
 * `backend` gives the rows of `engine: dsc` where it says more than dsc, or null where validation refuses the document.
 */
import { item } from '../support/store-resources.js';

/** The differences that docs/differences.md lists. */
export const DIFFERS = {
  pretest: 'apply tests first, and acts only on drift',
  goesOn: 'a preview goes on with all that does not depend on a failure',
  order: 'a true topological order, with reference() counted as a dependency',
  assertion: 'a failed assertion is drift in a preview, and blocks its dependents',
  specialKeys: 'a top-level _ or $ key is compared only if it is state, and what cannot be compared always runs',
  exactValues: 'arrays match as multisets, and numbers by exact value',
  members: 'each member of an adapter is reported, where dsc gives one verdict with meaningless names',
  defect: 'a fault of dsc is not reproduced',
};

/** One instance, `a`, with these properties against this stored state. */
export function one(title, desired, actual, row, { type, embedded, backend, ...more } = {}) {
  const rows = (value) => value && { a: value };
  return {
    title,
    resources: [item('a', desired, { type })],
    state: { a: actual },
    dsc: rows(row),
    embedded: rows(embedded),
    backend: rows(backend),
    ...more,
  };
}
