/** The files that options ask for. All hold the published view, since nothing masks a file. */
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { EXPORT_MARKER } from '../export.js';
import { outputsOf, refuseReplacing, type OutputOptions } from './outputs.js';
import type { GateResult } from '../../report/outcome.js';
import {
  isStream,
  standardStream,
  statOf,
  writeFailure,
  writeNamedFile,
  type OutputFile,
} from '../../workspace/write.js';

/** An earlier plan must not pass for that of a `what-if` which failed. */
function removeEarlierFile({ option, path }: OutputFile): void {
  try {
    if (!isStream(path)) rmSync(path, { force: true });
  } catch (error) {
    throw writeFailure(`The ${option} '${path}'`, error);
  }
}

/** A file that cannot be written does not stop the others. `guard` is for text that a workflow's runner will read. */
export async function writeReportFiles(
  run: GateResult,
  options: OutputOptions,
  guard?: (text: string, form: 'text' | 'json') => string,
): Promise<void> {
  const render = async (option: string): Promise<string | undefined> => {
    if (option === 'export-file') {
      const document = await (await import('../../report/export.js')).renderExport(run);
      return document && `${EXPORT_MARKER}\n${document}`;
    }
    if (option === 'plan-file') return (await import('../plan/write.js')).renderPlan(run);
    const { OUTPUT_FORMATS } = await import('../../report/formats.js');
    return OUTPUT_FORMATS[option === 'report-file' ? 'json' : 'sarif'].render(run, { view: 'published' });
  };
  // Only now are all inputs known, included documents among them.
  const inputs = run.outcome.files.map(({ path }) => resolve(run.root, path));
  const failures: unknown[] = [];
  for (const output of outputsOf(options)) {
    try {
      const text = await render(output.option);
      if (text === undefined && output.option !== 'plan-file') continue;
      refuseReplacing(run.root, output, inputs);
      if (text === undefined) {
        removeEarlierFile(output);
        continue;
      }
      const isLogged =
        guard !== undefined && standardStream(output.path) !== undefined && statOf(output.path)?.isFile() !== true;
      const form = output.option === 'export-file' ? 'text' : 'json';
      await writeNamedFile(run.root, output, isLogged ? guard(text, form) : text);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
