/** The two orders in which a pass can visit the instances of a scope. */
import type { Pass, ScopeRun } from './state.js';
import { visit } from './visit.js';

/** An importer that resolves to itself twice would double its calls at each level before any reached the limit. */
const CONCURRENT_RESOLVE_DEPTH = 1;

/** An instance that waits for its resource holds memory, so a long scope is started in batches of this many. */
const BATCH_SIZE = 500;

/** Starts each instance as soon as those that it depends on have ended. */
export async function walkConcurrently(scopeRun: ScopeRun, pass: Pass): Promise<void> {
  const isSerial = scopeRun.resolvedDepth > CONCURRENT_RESOLVE_DEPTH;
  let earlierDone: Promise<unknown> = Promise.resolve();
  for (const instance of scopeRun.order) {
    const ready = isSerial ? earlierDone : Promise.all(instance.dependencies.map(async ({ done }) => done));
    instance.earlierDone = earlierDone;
    instance.done = ready.then(() => visit(instance, pass));
    earlierDone = Promise.all([earlierDone, instance.done]);
    if ((instance.rank + 1) % BATCH_SIZE === 0) await earlierDone;
  }
  await earlierDone;
}

/** Runs the instances one by one, up to the first that fails. */
export async function walkInOrder(scopeRun: ScopeRun, pass: Pass): Promise<void> {
  for (const instance of scopeRun.order) {
    await visit(instance, pass);
    if (instance.blocker !== undefined) return;
  }
}
