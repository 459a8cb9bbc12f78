/** Runs read-only tasks side by side up to a limit, and any other task alone. Tasks start in the order of arrival. */

interface Ticket {
  alone: boolean;
  /** Whether anything else ran while this task did. */
  overlapped: boolean;
  start(): void;
}

export class ReadWriteLimiter {
  readonly #running = new Set<Ticket>();
  readonly #waiting: Ticket[] = [];
  /** Index of the first ticket that still waits. Shifting a long array would take quadratic time. */
  #next = 0;

  constructor(private readonly limit: number) {}

  /** Resources may take locks, so a task that fails while overlapped gets one more try alone. */
  async shared<T>(task: () => Promise<T>, mayRetry: (error: unknown) => boolean): Promise<T> {
    const ticket = await this.#acquire(false);
    try {
      return await task();
    } catch (error) {
      if (!ticket.overlapped || !mayRetry(error)) throw error;
    } finally {
      this.#release(ticket);
    }
    return this.alone(task);
  }

  async alone<T>(task: () => Promise<T>): Promise<T> {
    const ticket = await this.#acquire(true);
    try {
      return await task();
    } finally {
      this.#release(ticket);
    }
  }

  #acquire(alone: boolean): Promise<Ticket> {
    return new Promise((resolve) => {
      const ticket: Ticket = { alone, overlapped: false, start: () => resolve(ticket) };
      this.#waiting.push(ticket);
      this.#startWaiting();
    });
  }

  #release(ticket: Ticket): void {
    this.#running.delete(ticket);
    this.#startWaiting();
  }

  #startWaiting(): void {
    for (let ticket = this.#waiting[this.#next]; ticket !== undefined; ticket = this.#waiting[++this.#next]) {
      const [other] = this.#running;
      if (other !== undefined) {
        if (ticket.alone || other.alone || this.#running.size >= this.limit) return;
        // Any further running tasks are already marked, since they overlap with `other`.
        ticket.overlapped = other.overlapped = true;
      }
      this.#running.add(ticket);
      ticket.start();
    }
    this.#waiting.length = this.#next = 0;
  }
}
