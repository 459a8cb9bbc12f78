/** Suggests how to exclude test fixtures, which repositories often keep broken on purpose. */
import { printable } from '../base/printable.js';
import type { ReportFinding } from './report.js';

const FIXTURE_FOLDER =
  /^(?:.*?\/)??(?:_*(?:tests?|fixtures?)_*|test[-_]?(?:data|cases|files|fixtures)|[^/]+\.tests)(?=\/)/i;
const INNER_FOLDER = /^.*?\/(?:_*fixtures?_*|test[-_]?data)(?=\/)/i;

const MOST_GLOBS = 20;

/** The start of a sentence that ends with the name of the settings file. */
export const FIXTURE_ADVICE = 'If the files of tests are broken on purpose, leave them out in';

/** The lines of YAML that exclude the folders of fixtures that hold errors. None if there is no such folder. */
export function exclusionOf(findings: readonly ReportFinding[]): string[] {
  const files = new Set(findings.filter(({ level }) => level === 'error').map(({ file = '' }) => file));
  const globs = new Set<string>();
  for (const file of files) {
    const folder = (INNER_FOLDER.exec(file) ?? FIXTURE_FOLDER.exec(file))?.[0];
    if (folder !== undefined && !folder.startsWith('../')) globs.add(`${folder.replace(/[\\*?[\]{}()!]/g, '\\$&')}/**`);
  }
  const items = [...globs].slice(0, MOST_GLOBS).map((glob) => `  - '${printable(glob).replaceAll("'", "''")}'`);
  return items.length === 0 ? [] : ['exclude:', ...items];
}
