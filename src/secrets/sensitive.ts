import { isObject, Unknown, WholeFloat, type Value } from '../value/value.js';

/** Why a value may not be shown freely. */
export interface Taint {
  /** A secret is shown nowhere. Any other tainted value is shown in the log, but is never published. */
  secret: boolean;
  /** Names the origins in a placeholder, such as `parameter siteName` or `parameter port, envvar HOME`. */
  source: string;
  /** Whether the value no longer holds its source whole. A runner's mask would then miss it, so the log withholds it too. */
  reshaped?: boolean;
}

/** The taint of a value made from two others. A secret outweighs the rest, and otherwise every source is kept. */
export function mergeTaints(a: Taint | undefined, b: Taint | undefined): Taint | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  if (a.secret || a.source === b.source) return a;
  if (b.secret) return b;
  return { ...a, source: [...new Set([...a.source.split(', '), ...b.source.split(', ')])].join(', ') };
}

/** Every text that a run knows to be sensitive. The redactor takes them out of all output. */
export class SensitiveValues {
  readonly #taints = new Map<string, Taint>();

  readonly #listed = new Set<string>();

  /** The texts in the order added, so that a reader can take only new ones. A text that becomes secret is listed again. */
  readonly history: [string, Taint][] = [];

  /** The keys of sensitive objects. Most are ordinary words, so the redactor decides which to withhold. */
  readonly keys = new Map<string, Taint>();

  /** The untainted keys and scalars that a function has joined with withheld ones. */
  readonly untainted = new Set<Value>();

  /** `onSecret` is called with each secret as soon as it is added, so that a runner can mask it. */
  constructor(private readonly onSecret?: (text: string) => void) {}

  get all(): ReadonlyMap<string, Taint> {
    return this.#taints;
  }

  /** Records the strings in a value and, if it is secret, the numbers too. */
  add(value: Value, taint: Taint): void {
    if (isObject(value)) for (const key in value) if (this.keys.get(key)?.secret !== true) this.keys.set(key, taint);
    if (Array.isArray(value) || isObject(value)) for (const member of Object.values(value)) this.add(member, taint);
    else if (typeof value === 'string') this.#addText(value, taint);
    else if (taint.secret && value !== null && typeof value !== 'boolean' && !(value instanceof Unknown)) {
      this.#addText(String(value instanceof WholeFloat ? value.value : value), taint);
    }
  }

  /** Records a value that a parameter's `allowedValues` list. It is public from now on, unless it is a secret too. */
  addListed(value: Value): void {
    if (typeof value !== 'string') return;
    this.#listed.add(value);
    if (this.#taints.get(value)?.secret === false) this.#taints.delete(value);
  }

  isListed(value: Value): boolean {
    return typeof value === 'string' && this.#listed.has(value);
  }

  #addText(text: string, taint: Taint): void {
    if (!taint.secret && this.#listed.has(text)) return;
    const known = this.#taints.get(text);
    if (text.trim() === '' || (known !== undefined && (known.secret || !taint.secret))) return;
    this.#taints.set(text, taint);
    this.history.push([text, taint]);
    if (taint.secret) this.onSecret?.(text);
  }
}

/** Where output goes: `log` is the terminal, job log and annotations, and `published` is all that is stored or sent. */
export type View = 'log' | 'published';
