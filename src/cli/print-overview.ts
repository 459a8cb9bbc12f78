/** `report` on the command line. */
import { joinReports, writeOverview } from '../commands/fleet.js';
import type { Options } from '../config/options.js';
import { OVERVIEW_LIMIT, renderOverviewMarkdown } from '../report/fleet/markdown.js';
import type { Overview } from '../report/fleet/overview.js';
import { renderOverviewText } from '../report/fleet/text.js';
import { jsonText } from '../report/json.js';
import type { CliProcess } from './cli-process.js';
import { printOutput } from './print.js';

/** Gives the exit code. */
export async function printOverview(options: Options, cli: CliProcess): Promise<number> {
  await cli.open(options);
  const overview = await joinReports(options, cli.host);
  const text = render(overview, options);
  await printOutput(cli.streams, cli.github?.guard(text, options.format === 'json' ? 'json' : 'text') ?? text);
  if (options.reportFile !== undefined) await writeOverview(overview, options.reportFile, options);
  if (options.driftIssue) {
    const { keepDriftIssue } = await import('../github/drift-issue.js');
    const { warning } = await keepDriftIssue(overview, options, cli.github?.job);
    if (warning !== undefined) cli.log(`warning: ${warning}\n`);
  }
  return overview.verdict === 'passed' ? 0 : 1;
}

function render(overview: Overview, { format, label }: Options): string {
  if (format === 'markdown') return renderOverviewMarkdown(overview, { limit: OVERVIEW_LIMIT, label });
  return format === 'json' ? jsonText(overview) : renderOverviewText(overview);
}
