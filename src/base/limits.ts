/** Input past these limits is refused. Each lies well above real use, and the manual lists them. */
export const LIMITS = {
  /** Bytes in one file. */
  fileBytes: 16 * 1024 * 1024,
  /** Levels of nesting in YAML or JSON. It is dsc's own limit. */
  depth: 127,
  /** Values in one file, counting an alias as all that it stands for. */
  values: 2_000_000,
  /** Levels of calls in one expression. */
  expressionDepth: 200,
  /** Characters, items and members that the expressions of one document may produce or visit. */
  expressionWork: 64 * 1024 * 1024,
  /** Instances in one document, once its loops and includes are expanded. */
  instances: 100_000,
  /** Levels of includes, importers and exporters. */
  includeDepth: 64,
  /** Bytes that one resource call may print on each stream. */
  outputBytes: 32 * 1024 * 1024,
} as const;
