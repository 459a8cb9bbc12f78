/** Repositories keep broken documents on purpose, for their tests. A first run should say how to leave those out. */
import type { ReportFinding } from './report.js';

const FIXTURE_FOLDER =
  /^(?:.*?\/)??(?:_*(?:tests?|fixtures?)_*|test[-_]?(?:data|cases|files|fixtures)|[^/]+\.tests)(?=\/)/i;
const INNER_FOLDER = /^.*?\/(?:_*fixtures?_*|test[-_]?data)(?=\/)/i;

/** Globs for the folders of test fixtures that hold errors. */
export function fixtureGlobs(findings: readonly ReportFinding[]): string[] {
  const files = new Set(findings.filter(({ level }) => level === 'error').map(({ file = '' }) => file));
  const globs = new Set<string>();
  for (const file of files) {
    const folder = (INNER_FOLDER.exec(file) ?? FIXTURE_FOLDER.exec(file))?.[0];
    if (folder !== undefined && !folder.startsWith('../')) globs.add(`${folder.replace(/[\\*?[\]{}()!]/g, '\\$&')}/**`);
  }
  return [...globs];
}
