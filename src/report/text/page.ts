/** The report for a terminal or a job log. */
import picocolors from 'picocolors';
import { printable } from '../../base/printable.js';
import type { GateResult } from '../outcome.js';
import type { Report } from '../report.js';
import { summarise } from '../summary.js';
import { uncheckedItems, headline, type UncheckedItem, type Totals } from '../wording.js';
import type { Colours } from './colours.js';

/** How many unchecked items are listed for each cause, so that a common cause cannot crowd out the others. */
const MOST_PER_CAUSE = 8;

export async function renderText(run: GateResult, options: { colour: boolean }): Promise<string> {
  const colours = picocolors.createColors(options.colour);
  const { outcome } = run;
  const quotesNothing = outcome.notes.length === 0 && run.sensitive.all.size === 0;
  // A clean validation is the common case, and has nothing to locate, redact or compare.
  if (
    quotesNothing &&
    outcome.findings.length === 0 &&
    outcome.machine === undefined &&
    outcome.comparison === undefined &&
    outcome.instances.length === 0
  ) {
    return ending({ ...outcome, summary: summarise([], [], outcome.silenced) }, colours);
  }
  const { renderDetails } = await import('./details.js');
  const { report, text } = renderDetails(run, colours);
  return text + ending(report, colours);
}

function ending(report: Totals & Pick<Report, 'uncheckedTypes' | 'notes'>, { bold, dim, green, red }: Colours): string {
  const items = uncheckedLines(uncheckedItems(report));
  const lines = items.length === 0 ? [] : [bold('Not checked'), ...items.map((item) => dim(`  ${item}`)), ''];
  const verdict = report.verdict === 'passed' ? green(`✔ ${headline(report)}`) : red(`✖ ${headline(report)}`);
  return [...lines, ...report.notes.map(printable), bold(verdict), ''].join('\n');
}

function uncheckedLines(items: UncheckedItem[]): string[] {
  const byCause = new Map<string, string[]>();
  for (const { subject, cause, text } of items) {
    const lines = byCause.get(cause) ?? [];
    byCause.set(cause, lines);
    lines.push(printable(subject === undefined ? text : `${subject} ${text}`));
  }
  return [...byCause.values()].flatMap((lines) => {
    const more = lines.length - MOST_PER_CAUSE;
    return more <= 1
      ? lines
      : [...lines.slice(0, MOST_PER_CAUSE), `… and ${more} more like these, which --format json lists.`];
  });
}
