/** Joins the calls that the members of one instance of a `full` adapter make at the same time into one call. */
import { once } from '../../base/once.js';
import { stringifyJson } from '../../value/json.js';
import type { ValueObject } from '../../value/value.js';
import { ResourceError, type Message, type ResourceInput } from '../resource.js';

/** A `set` of several members failed, and the adapter does not say for which. Any of them may have been set. */
export class BatchFailure extends ResourceError {}

/** One member's part in a call. */
export interface MemberCall<T> {
  /** The member's entry in the adapter's `resources`. */
  instance: ValueObject;
  call: ResourceInput;
  alone(): Promise<T>;
}

export interface BatchOperation<T> {
  /** Only calls with the same key are joined. */
  key: string;
  mutating: boolean;
  /** Whether the input goes on a command line or into the environment, where little fits. */
  isInputLimited: boolean;
  /** Makes the call for several members. Gives their answers in order, or undefined if they cannot be told apart. */
  together(instances: ValueObject[], call: ResourceInput): Promise<T[] | undefined>;
}

interface Waiting<T> extends MemberCall<T> {
  resolve(answer: T | Promise<T>): void;
  reject(error: unknown): void;
}

/** The characters of JSON that are sent at once where the input is limited. Quoted, they still fit cmd.exe's line. */
const LIMITED_INPUT = 4000;

export class MemberBatch {
  /** The JSON of the members that the adapter has accepted. */
  readonly accepted = new Set<string>();
  readonly #gathered = new Map<string, { operation: BatchOperation<unknown>; members: Waiting<unknown>[] }>();
  /** The members' names in the order of their first calls, which is the order in which they are set. */
  readonly #ranks = new Map<unknown, number>();
  #reading = 0;

  join<T>(operation: BatchOperation<T>, member: MemberCall<T>): Promise<T> {
    once(this.#ranks, rankKey(member), () => this.#ranks.size);
    if (this.#gathered.size === 0) setImmediate(() => this.#send());
    const { members } = once(this.#gathered, operation.key, () => ({ operation, members: [] }));
    return new Promise((resolve, reject) => members.push({ ...member, resolve, reject }));
  }

  #send(): void {
    const gathered = [...this.#gathered].sort(([, a], [, b]) => +a.operation.mutating - +b.operation.mutating);
    for (const [key, { operation, members }] of gathered) {
      // A member that is still reading its state is about to join the set.
      if (operation.mutating && this.#reading > 0) continue;
      this.#gathered.delete(key);
      const rank = (member: MemberCall<unknown>): number => this.#ranks.get(rankKey(member)) ?? 0;
      const parts = split(
        members.toSorted((a, b) => rank(a) - rank(b)),
        operation,
      );
      if (operation.mutating) void setInOrder(operation, parts);
      else for (const part of parts) void this.#read(operation, part);
    }
  }

  async #read<T>(operation: BatchOperation<T>, members: Waiting<T>[]): Promise<void> {
    this.#reading++;
    const messages: Message[] = [];
    const together = members.length > 1 ? await send(operation, members, messages).catch(() => undefined) : undefined;
    // An adapter does not say which member a failure or a message is about, so each is then asked on its own.
    const answers = together === undefined || messages.length > 0 ? members.map((member) => member.alone()) : together;
    await Promise.allSettled(answers);
    members.forEach((member, index) => member.resolve(answers[index] as T));
    this.#reading--;
    if (this.#gathered.size > 0) setImmediate(() => this.#send());
  }
}

function rankKey({ instance }: MemberCall<unknown>): string {
  return JSON.stringify([instance.type, instance.name]);
}

function split<T>(members: Waiting<T>[], { isInputLimited }: BatchOperation<T>): Waiting<T>[][] {
  if (!isInputLimited) return [members];
  const parts: Waiting<T>[][] = [];
  let size = Infinity;
  for (const member of members) {
    const { length } = stringifyJson(member.instance);
    if ((size += length) > LIMITED_INPUT) {
      parts.push([]);
      size = length;
    }
    parts.at(-1)?.push(member);
  }
  return parts;
}

function send<T>(operation: BatchOperation<T>, members: Waiting<T>[], messages: Message[]): Promise<T[] | undefined> {
  const { call } = members[0] as Waiting<T>;
  const instances = members.map(({ instance }) => instance);
  // The call is no one member's, so it must not be shown as the first one's, with only that one's values hidden.
  const properties = members.length > 1 ? undefined : call.properties;
  return operation.together(instances, { ...call, properties, log: (message) => messages.push(message) });
}

/** A set is never repeated. After a failure, the members that were not sent fail with those that were. */
async function setInOrder<T>(operation: BatchOperation<T>, parts: Waiting<T>[][]): Promise<void> {
  const all = parts.flat();
  if (all.length === 1) return all[0]?.resolve(all[0].alone());
  try {
    for (const members of parts) {
      const messages: Message[] = [];
      const answers = await send(operation, members, messages).finally(() => shareMessages(members, messages));
      members.forEach((member, index) => member.resolve(answers?.[index] as T));
    }
  } catch (error) {
    const failure =
      error instanceof ResourceError
        ? Object.assign(new BatchFailure(error.message), { wasCutShort: error.wasCutShort })
        : error;
    for (const member of all) member.reject(failure);
  }
}

function shareMessages(members: readonly MemberCall<unknown>[], messages: readonly Message[]): void {
  const origin = members.length > 1 ? `While ${members.length} members were set in one call: ` : '';
  for (const { level, message } of messages) members[0]?.call.log({ level, message: origin + message });
}
