/** Who may run when: read-only calls side by side up to a limit, and anything else alone. First come, first served. */

interface Turn {
  alone: boolean;
  /** Whether anything else ran at some time during this turn. */
  overlapped: boolean;
  start(): void;
}

export class ReadWriteLimiter {
  readonly #running = new Set<Turn>();
  readonly #waiting: Turn[] = [];
  /** Index of the first turn that still waits. Shifting a long array would take quadratic time. */
  #next = 0;

  constructor(private readonly limit: number) {}

  /** Resources may take locks, so a task that fails while overlapped gets one more try alone. */
  async shared<T>(task: () => Promise<T>, mayRetry: (error: unknown) => boolean): Promise<T> {
    const turn = await this.#take(false);
    try {
      return await task();
    } catch (error) {
      if (!turn.overlapped || !mayRetry(error)) throw error;
    } finally {
      this.#give(turn);
    }
    return this.alone(task);
  }

  async alone<T>(task: () => Promise<T>): Promise<T> {
    const turn = await this.#take(true);
    try {
      return await task();
    } finally {
      this.#give(turn);
    }
  }

  #take(alone: boolean): Promise<Turn> {
    return new Promise((resolve) => {
      const turn: Turn = { alone, overlapped: false, start: () => resolve(turn) };
      this.#waiting.push(turn);
      this.#admit();
    });
  }

  #give(turn: Turn): void {
    this.#running.delete(turn);
    this.#admit();
  }

  #admit(): void {
    for (let turn = this.#waiting[this.#next]; turn !== undefined; turn = this.#waiting[++this.#next]) {
      const [other] = this.#running;
      if (other !== undefined) {
        if (turn.alone || other.alone || this.#running.size >= this.limit) return;
        // Any further running turns have already overlapped with this other one.
        turn.overlapped = other.overlapped = true;
      }
      this.#running.add(turn);
      turn.start();
    }
    this.#waiting.length = this.#next = 0;
  }
}
