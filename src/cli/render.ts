/** Prints the desired state on standard output, and the errors of the documents on standard error. */
import { spellControls } from '../base/printable.js';
import { UsageError } from '../base/usage-error.js';
import { renderDocuments } from '../commands/render.js';
import type { Options } from '../config/options.js';
import { buildDesiredState } from '../report/desired-state.js';
import { jsonText } from '../report/json.js';
import { renderText } from '../report/text/page.js';
import { toYaml } from '../syntax/parsers.js';
import type { CliProcess } from './cli-process.js';
import { withRuntime } from './context.js';
import { printOutput } from './print.js';

export async function printDesiredState(options: Options, cli: CliProcess): Promise<number> {
  const { format } = options;
  if (format !== 'text' && format !== 'json') throw new UsageError(`render has no format ${format}. Use text or json.`);
  const { run, documents } = await withRuntime(options, await cli.open(options), (context) =>
    renderDocuments(options, context),
  );
  const state = buildDesiredState(documents, run);
  const text = format === 'json' ? jsonText(state) : spellControls(await toYaml(state));
  await printOutput(cli.streams, cli.github?.guard(text, format) ?? text);
  if (run.outcome.verdict === 'passed') return 0;
  cli.log(await renderText(run, { colour: false }));
  return 1;
}
