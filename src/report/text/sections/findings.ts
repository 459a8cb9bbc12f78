/** The findings in the text report, each with its source lines and, for drift, its diff. */
import { printable, printableLines } from '../../../base/printable.js';
import type { Level } from '../../../findings/finding.js';
import type { Position } from '../../../syntax/locate.js';
import { locateFindings } from '../../findings.js';
import type { OutcomeFinding } from '../../outcome.js';
import { redactorOf } from '../../redaction/redactor.js';
import type { ReportFinding } from '../../report.js';
import type { Colour } from '../colours.js';
import type { Block, TextContext } from '../context.js';
import { renderDiff } from '../difference.js';
import { Excerpts } from '../excerpt.js';

const LEVEL_COLOURS: Record<Level, Colour> = { error: 'red', warning: 'yellow', notice: 'cyan' };
/** With more findings than this, none shows its source lines, since such a list is searched and not read. */
const MOST_EXCERPTS = 500;

export function findingsSection(page: TextContext): Block[] {
  const { run, report } = page;
  const excerpts = report.findings.length > MOST_EXCERPTS ? undefined : new Excerpts(run);
  const blocks = locateFindings(run).map(({ origin }, i) =>
    findingLines(page, report.findings[i] as ReportFinding, origin, excerpts),
  );
  return excerpts === undefined ? [blocks.flat()] : blocks;
}

function findingLines(
  page: TextContext,
  shown: ReportFinding,
  origin: OutcomeFinding,
  excerpts: Excerpts | undefined,
): string[] {
  const { bold, dim } = page.colours;
  const paint = page.colours[LEVEL_COLOURS[shown.level]];
  const location = shown.file === undefined ? '' : `${printable(shown.file)}:${shown.line ?? 1}:${shown.column ?? 1}: `;
  // A diff shows the values better than the message's last sentences would.
  const message = origin.drift === undefined ? shown.message : redactorOf(page.run).prose(origin.message, 'log');
  const text = printableLines(message.trimEnd()).join('\n    ');
  const lines = [`${bold(location)}${bold(paint(shown.level))}: ${text} ${dim(`[${shown.rule}]`)}`];

  if (shown.level === 'error') page.shownErrors.set(`${shown.file ?? ''}:${shown.line ?? 1}`, shown.message);
  const excerpt =
    origin.file === undefined || excerpts === undefined ? [] : excerpts.at(origin.file, shown as Position);
  const width = Math.max(4, String(shown.endLine).length + 1);
  for (const { number, text, from, to } of excerpt) {
    lines.push(`${dim(`${String(number).padStart(width)} |`)} ${text}`);
    lines.push(`${dim(`${' '.repeat(width)} |`)} ${' '.repeat(from)}${paint('^'.repeat(to - from))}`);
  }
  if (origin.drift === undefined) return lines;
  // The instance's own entry shows all that a new instance is given.
  if (origin.drift.difference === undefined) return lines;
  page.shownDifferences.add(origin.drift.difference);
  return lines.concat(renderDiff(page, origin.drift.difference, origin.drift.instance, ' '.repeat(width + 1)));
}
