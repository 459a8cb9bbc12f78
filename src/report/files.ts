/** The files that options ask for. All hold the published view, since nothing masks a file. */
import type { Options } from '../options/options.js';
import type { GateResult } from '../outcome.js';
import { RULES } from '../rules/index.js';
import { writeNamedFile } from '../source/write.js';

export async function writeReportFiles(
  run: GateResult,
  { reportFile, sarifFile, exportFile }: Pick<Options, 'reportFile' | 'sarifFile' | 'exportFile'>,
): Promise<void> {
  if (reportFile !== undefined || sarifFile !== undefined) {
    const report = (await import('./build.js')).buildReport(run, 'published');
    if (reportFile !== undefined)
      writeNamedFile(run.root, 'report-file', reportFile, (await import('./json.js')).renderJson(report));
    if (sarifFile !== undefined)
      writeNamedFile(run.root, 'sarif-file', sarifFile, (await import('./sarif.js')).renderSarif(report, RULES));
  }
  if (exportFile !== undefined) {
    const document = await (await import('./export.js')).renderExport(run);
    if (document !== undefined) writeNamedFile(run.root, 'export-file', exportFile, document);
  }
}
