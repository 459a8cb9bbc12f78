/** Names of resource types, such as `Owner.Area/Name`. */

/** The characters that `\w` matches in Rust. */
const WORD = String.raw`[\p{Alphabetic}\p{M}\p{Nd}\p{Pc}]+`;

/** The pattern for all scripts takes milliseconds to compile, so ASCII is tried first. */
export function isWord(text: string): boolean {
  return /^\w+$/.test(text) || new RegExp(`^${WORD}$`, 'u').test(text);
}

export function isTypeName(text: string): boolean {
  const [owner = '', name = '', ...rest] = text.split('/', 3);
  return rest.length === 0 && isWord(name) && owner.split('.').every(isWord);
}
