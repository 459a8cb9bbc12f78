/** The value kept under a key, made on first use. A kept promise lets callers that overlap share one piece of work. */
export function once<K, V>(kept: Map<K, V>, key: K, make: () => V): V {
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key) as V;
}

/** Like `once`, but a failure is shared only while it is under way, since a later change may remove its cause. */
export function onceItWorks<K, V>(kept: Map<K, Promise<V>>, key: K, make: () => Promise<V>): Promise<V> {
  return once(kept, key, () =>
    make().catch((error: unknown) => {
      kept.delete(key);
      throw error;
    }),
  );
}
