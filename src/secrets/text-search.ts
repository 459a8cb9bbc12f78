/** Finds many texts at once by rolling hashes, so that the time does not grow with how many there are. */

const BASE = 0x01000193;
/** The length of the prefix by which texts are indexed. */
const PREFIX_LENGTH = 4;

export class TextIndex<T> {
  readonly #entries = new Map<string, T>();
  readonly #hashes = new Set<number>();
  /** For the hash of a prefix, the lengths of the texts that start with it. */
  readonly #lengths = new Map<number, Set<number>>();
  readonly #prefixLengths = new Set<number>();
  /** For a length, the base to that power. */
  readonly #powers = new Map<number, number>();

  get size(): number {
    return this.#entries.size;
  }

  get(text: string): T | undefined {
    return this.#entries.get(text);
  }

  set(text: string, entry: T): void {
    const prefixLength = Math.min(PREFIX_LENGTH, text.length);
    let [hash, power] = [0, 1];
    for (let i = 1; i <= text.length; i++) {
      hash = (Math.imul(hash, BASE) + text.charCodeAt(i - 1)) | 0;
      power = Math.imul(power, BASE);
      if (i !== prefixLength) continue;
      this.#powers.set(prefixLength, power);
      this.#lengths.set(hash, (this.#lengths.get(hash) ?? new Set<number>()).add(text.length));
    }
    this.#prefixLengths.add(prefixLength);
    this.#powers.set(text.length, power);
    this.#hashes.add(hash);
    this.#entries.set(text, entry);
  }

  /** Reports every occurrence, overlapping ones included. */
  search(text: string, found: (start: number, end: number, entry: T) => void): void {
    const prefixes = new Int32Array(text.length + 1);
    for (let i = 0; i < text.length; i++) prefixes[i + 1] = Math.imul(prefixes[i] ?? 0, BASE) + text.charCodeAt(i);
    const hashOf = (start: number, length: number, power = this.#powers.get(length) ?? 0): number =>
      ((prefixes[start + length] ?? 0) - Math.imul(prefixes[start] ?? 0, power)) | 0;

    let last: { hash: number; end: number; entry: T } | undefined;
    for (const prefixLength of this.#prefixLengths) {
      const power = this.#powers.get(prefixLength);
      for (let start = 0; start + prefixLength <= text.length; start++) {
        const lengths = this.#lengths.get(hashOf(start, prefixLength, power));
        if (lengths === undefined) continue;
        for (const length of lengths) {
          const end = start + length;
          const hash = hashOf(start, length);
          if (end > text.length || !this.#hashes.has(hash)) continue;
          // A text that overlaps itself, such as `aaaa…`, would take quadratic time if each repeat were compared.
          const entry =
            last?.hash === hash && start < last.end ? last.entry : this.#entries.get(text.slice(start, end));
          if (entry === undefined) continue;
          if (last === undefined || end >= last.end) last = { hash, end, entry };
          found(start, end, entry);
        }
      }
    }
  }
}
