export type Matcher = (path: string) => boolean;

/** Matches `/`-separated relative paths. A pattern that names a folder matches all that lies under it. */
export async function matcherOf(patterns: readonly string[], options: { nocase?: boolean } = {}): Promise<Matcher> {
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const bare = patterns.map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, ''));
  const globs = bare.flatMap((pattern) => (pattern === '' || pattern === '.' ? ['**'] : [pattern, `${pattern}/**`]));
  const matches = picomatch(globs, { dot: true, nonegate: true, windows: false, ...options });
  // A folder may be called `[old]` or `Program Files (x86)`.
  return (path) => matches(path) || bare.some((pattern) => path.startsWith(`${pattern}/`));
}
