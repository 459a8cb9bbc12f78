/** Bounds the work that one schema may cause, however it is written. */
import { createContext, Script, type Context } from 'node:vm';
import { isObject, type Value } from '../value/value.js';

/**
 * The processor time that a schema starts with, and what each check and each part of a value adds. Ordinary schemas
 * need far less.
 */
const BASE_MILLISECONDS = 1000;
const MILLISECONDS_PER_CHECK = 2;
const MILLISECONDS_PER_PART = 0.05;
/** Subschemas that one check may visit, beyond applying each of them to each part of the value. */
const BASE_STEPS = 100_000;

let timer: { script: Script; context: Context } | undefined;

/**
 * Runs work under a script's timeout, which alone can interrupt a regular expression. Each call costs a thread, so
 * batch the work.
 */
export function withinTime<T>(milliseconds: number, work: () => T): T {
  timer ??= { script: new Script('work()'), context: createContext() };
  timer.context.work = work;
  return timer.script.runInContext(timer.context, { timeout: Math.ceil(milliseconds) }) as T;
}

function partsOf(value: Value): number {
  if (!Array.isArray(value) && !isObject(value)) return 1;
  return Object.values(value).reduce<number>((sum, member) => sum + partsOf(member), 1);
}

function millisecondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export class Guard {
  #millisecondsLeft = BASE_MILLISECONDS;
  #stepsLeft = 0;
  #gaveUp = false;

  /** `needsTimer` is false for a schema without patterns and the like, whose work is bounded by counting steps. */
  constructor(
    private readonly subschemas: number,
    private readonly needsTimer: boolean,
  ) {}

  /** Counts one step. The validator calls it in each subschema, which bounds memory as a timer cannot. */
  readonly step = (): true => {
    if (--this.#stepsLeft < 0) throw new RangeError('too many steps');
    return true;
  };

  /**
   * Runs a check of these values. Gives undefined if it runs out of time, steps or stack, and for every check after
   * that.
   */
  run<T>(values: Value[], work: () => T): T | undefined {
    const parts = partsOf(values);
    const earned = MILLISECONDS_PER_CHECK + parts * MILLISECONDS_PER_PART;
    this.#millisecondsLeft = Math.min(this.#millisecondsLeft, BASE_MILLISECONDS) + earned;
    // The timer follows the clock, so on a busy machine it can fire with most of the processor time unused.
    while (!this.#gaveUp && this.#millisecondsLeft > BASE_MILLISECONDS / 2) {
      this.#stepsLeft = BASE_STEPS + this.subschemas * parts;
      const start = this.needsTimer ? process.cpuUsage() : undefined;
      try {
        return this.needsTimer ? withinTime(this.#millisecondsLeft, work) : work();
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') break;
      } finally {
        if (start !== undefined) this.#millisecondsLeft -= millisecondsSince(start);
      }
    }
    this.#gaveUp = true;
    return undefined;
  }
}
