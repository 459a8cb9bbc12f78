/** The files that options ask for. All hold the published view, since nothing masks a file. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from '../finding.js';
import type { Options } from '../options/options.js';
import type { GateResult } from '../outcome.js';

export async function writeReportFiles(
  run: GateResult,
  { reportFile, sarifFile, exportFile }: Pick<Options, 'reportFile' | 'sarifFile' | 'exportFile'>,
): Promise<void> {
  if (reportFile !== undefined || sarifFile !== undefined) {
    const report = (await import('./build.js')).buildReport(run, 'published');
    if (reportFile !== undefined) write('report-file', reportFile, (await import('./json.js')).renderJson(report));
    if (sarifFile !== undefined) {
      const [{ renderSarif }, { RULES }] = await Promise.all([import('./sarif.js'), import('../rules/index.js')]);
      write('sarif-file', sarifFile, renderSarif(report, RULES));
    }
  }
  if (exportFile !== undefined) {
    const document = await (await import('./export.js')).renderExport(run);
    if (document !== undefined) write('export-file', exportFile, document);
  }
}

function write(option: string, path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
    throw new UsageError(`The ${option} '${path}' cannot be written (${code}). Name a file in a folder that can be.`);
  }
}
