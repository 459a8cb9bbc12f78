/** What dsc says on stderr. After a failure it prints no results, so its progress lines are all that there is. */
import { StringDecoder } from 'node:string_decoder';
import { readStderr } from '../../../resources/protocol/stderr.js';
import type { Message } from '../../../resources/resource.js';
import { parseJson } from '../../../value/json.js';
import { get, type Value } from '../../../value/value.js';

/** One instance's turn. Without a result it was skipped, or it is the one that failed. */
export interface TranscriptEntry {
  name: string;
  type: string;
  result?: Value;
  messages: Message[];
  /** A member that its adapter is given to set whenever another member drifts. */
  setWithOthers?: boolean;
}

export interface Listener {
  start?(entry: TranscriptEntry): void;
  /** Called once it is certain that the entry did not fail. */
  finish?(entry: TranscriptEntry): void;
}

/** Lines in which dsc repeats itself, or says only that a child dsc failed. */
const REPETITIONS =
  /^Failed to run process '|^Command: Resource 'dsc' \[exit code \d+\] manifest description: Resource error/;

export class Transcript {
  readonly entries: TranscriptEntry[] = [];
  readonly #decoder = new StringDecoder();
  #partial = '';
  #logLines: string[] = [];
  #open: TranscriptEntry | undefined;
  #completed = -1;

  constructor(private readonly listener: Listener) {}

  write(chunk: Buffer): void {
    const lines = this.#decoder.write(chunk).split('\n');
    lines[0] = this.#partial + (lines[0] ?? '');
    this.#partial = lines.pop() ?? '';
    for (const line of lines) this.#read(line);
  }

  /** After a failure: the entry that was under way, and dsc's explanation. */
  closeAfterFailure(): { unfinished: TranscriptEntry | undefined; explanation: string } {
    // A line that was cut short may hold half of a secret, which no redactor would know.
    if (!this.#partial.startsWith('{')) this.#read(this.#partial);
    const logged = readStderr(this.#logLines.join('\n'));
    this.#open?.messages.push(...withoutPrefixes(logged.messages).filter(({ level }) => level !== 'error'));
    const lines = logged.explanation.split('\n').map(withoutProcessIds);
    return {
      unfinished: this.#open,
      explanation: [...new Set(lines.filter((line) => !REPETITIONS.test(line)))].join('\n'),
    };
  }

  #read(line: string): void {
    const progress = progressIn(line);
    if (progress === undefined) return void this.#logLines.push(line);
    const [name, type, result] = ['resourceName', 'resourceType', 'result'].map((key) => get(progress, key));
    if (typeof name !== 'string' || typeof type !== 'string') return;
    // Each instance has two lines, and the second counts one more as completed.
    const completed = Number(get(progress, 'completedItems'));
    if (this.#completed >= 0 && completed > this.#completed) {
      this.#completed = -1;
      if (result !== undefined) this.close(result);
      return;
    }
    this.close();
    this.#completed = completed;
    this.#open = { name, type, messages: [] };
    this.listener.start?.(this.#open);
  }

  /** Ends the entry that is under way, if any. Without a result it was skipped. */
  close(result?: Value): void {
    if (this.#open === undefined) return;
    const entry = { ...this.#open, result, messages: withoutPrefixes(readStderr(this.#logLines.join('\n')).messages) };
    [this.#open, this.#logLines] = [undefined, []];
    this.entries.push(entry);
    this.listener.finish?.(entry);
  }
}

function progressIn(line: string): Value | undefined {
  if (!line.startsWith('{"id":')) return undefined;
  try {
    return parseJson(line);
  } catch {
    return null;
  }
}

function withoutProcessIds(text: string): string {
  return text.replace(/^(PID \d+: )+/, '');
}

function withoutPrefixes(messages: Message[]): Message[] {
  return messages.map(({ level, message }) => ({ level, message: withoutProcessIds(message) }));
}
