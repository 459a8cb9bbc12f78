/** The files that options ask for. All hold the published view, since nothing masks a file. */
import { lstatSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from '../finding.js';
import type { Options } from '../options/options.js';
import type { GateResult } from '../outcome.js';
import { isInside } from '../source/read.js';

export async function writeReportFiles(
  run: GateResult,
  { reportFile, sarifFile, exportFile }: Pick<Options, 'reportFile' | 'sarifFile' | 'exportFile'>,
): Promise<void> {
  if (reportFile !== undefined || sarifFile !== undefined) {
    const report = (await import('./build.js')).buildReport(run, 'published');
    if (reportFile !== undefined) write(run, 'report-file', reportFile, (await import('./json.js')).renderJson(report));
    if (sarifFile !== undefined) {
      const [{ renderSarif }, { RULES }] = await Promise.all([import('./sarif.js'), import('../rules/index.js')]);
      write(run, 'sarif-file', sarifFile, renderSarif(report, RULES));
    }
  }
  if (exportFile !== undefined) {
    const document = await (await import('./export.js')).renderExport(run);
    if (document !== undefined) write(run, 'export-file', exportFile, document);
  }
}

function write({ root }: GateResult, option: string, path: string, text: string): void {
  const link = linkOnTheWay(root, path);
  if (link !== undefined) {
    throw new UsageError(
      `The ${option} is not written through '${link}', a link in the repository. Name another file.`,
    );
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
    throw new UsageError(`The ${option} '${path}' cannot be written (${code}). Name a file in a folder that can be.`);
  }
}

/** A pull request could commit a link under the name of a report, and so have any file of the machine overwritten. */
function linkOnTheWay(root: string, path: string): string | undefined {
  for (let at = path; at !== dirname(at); at = dirname(at)) {
    try {
      if (lstatSync(at).isSymbolicLink() && isInside(root, realpathSync.native(dirname(at)))) return at;
    } catch {
      // What is not there is no link, and any other trouble is met again on writing.
    }
  }
  return undefined;
}
