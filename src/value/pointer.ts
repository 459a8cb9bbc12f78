/** A JSON pointer (RFC 6901). The empty string is the whole file. */
export type Pointer = string;

export function child(pointer: Pointer, key: string | number): Pointer {
  const plain = typeof key === 'number' || !(key.includes('/') || key.includes('~'));
  return `${pointer}/${plain ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

export function segmentsOf(pointer: Pointer): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}
