const LONGEST_LIST = 12;

/** `a, b or c`, without repeats, and cut short when it is long. */
export function listOf(items: readonly string[], conjunction: 'or' | 'and' = 'or'): string {
  const distinct = [...new Set(items)];
  const shown = distinct.slice(0, LONGEST_LIST);
  const last = distinct.length > LONGEST_LIST ? `${distinct.length - LONGEST_LIST} more` : (shown.pop() ?? '');
  return shown.length === 0 ? last : `${shown.join(', ')} ${conjunction} ${last}`;
}
