/** Evaluation is synchronous. A lookup that takes time throws a `Wait`, and the evaluation is then repeated. */

export class Wait extends Error {
  constructor(readonly until: Promise<unknown>) {
    super('The evaluation has to wait.');
  }
}

export async function retryWhenReady<T>(evaluate: () => T): Promise<T> {
  for (;;) {
    try {
      return evaluate();
    } catch (error) {
      if (!(error instanceof Wait)) throw error;
      await error.until;
    }
  }
}

/** Caches asynchronous lookups, failures included. `get` throws a `Wait` until its answer has arrived. */
export class Answers<T> {
  readonly #known = new Map<string, PromiseSettledResult<T> | Promise<void>>();

  get(key: string, ask: () => Promise<T>): T {
    let known = this.#known.get(key);
    if (known === undefined) {
      known = Promise.allSettled([ask()]).then(([answer]) => void this.#known.set(key, answer));
      this.#known.set(key, known);
    }
    if (known instanceof Promise) throw new Wait(known);
    if (known.status === 'rejected') throw known.reason;
    return known.value;
  }

  forget(): void {
    this.#known.clear();
  }
}
