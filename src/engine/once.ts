/** The value kept under a key, made on first use. A kept promise lets callers that overlap share one piece of work. */
export function once<K, V>(kept: Map<K, V>, key: K, make: () => V): V {
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key) as V;
}
