/** The instances in the text report, with one block for each document. */
import { count } from '../../../base/count.js';
import { printable, printableLines } from '../../../base/printable.js';
import type { InstanceResult, Status } from '../../../engine/instance-result.js';
import type { ReportInstance } from '../../report.js';
import { isFailedAssertion } from '../../summary.js';
import { otherChangesOf, stateWord } from '../../wording.js';
import type { Colour } from '../colours.js';
import type { Block, TextContext } from '../context.js';
import { renderDiff } from '../difference.js';

const STATUS_STYLES: Record<Status, [symbol: string, colour: Colour]> = {
  compliant: ['✔', 'green'],
  drifted: ['~', 'yellow'],
  'always-runs': ['↻', 'magenta'],
  changed: ['●', 'cyan'],
  failed: ['✖', 'red'],
  blocked: ['!', 'red'],
  skipped: ['-', 'dim'],
  'not-reached': ['-', 'dim'],
};
const MAY_CHANGE_STYLE: [symbol: string, colour: Colour] = ['?', 'yellow'];
const STATUS_WIDTH = 'would change'.length;
/** In a run with more instances than this, the compliant ones without remarks are only counted. */
const MOST_LISTED = 50;

export function instancesSection(page: TextContext): Block[] {
  const { instances } = page.report;
  const groups = new Set(instances.map(({ parent }) => parent));
  const blocks = new Map<string, { lines: string[]; quiet: number }>();
  instances.forEach((instance, i) => {
    const block = blocks.get(instance.document) ?? {
      lines: [page.colours.bold(printable(instance.document))],
      quiet: 0,
    };
    blocks.set(instance.document, block);
    const lines = instanceLines(page, instance, page.run.outcome.instances[i] as InstanceResult);
    const quiet = instance.status === 'compliant' && lines.length === 1 && instances.length > MOST_LISTED;
    if (!quiet) for (const line of lines) block.lines.push(line);
    else if (!groups.has(instance.id)) block.quiet++;
  });
  return Array.from(blocks.values(), ({ lines, quiet }) =>
    quiet === 0 ? lines : [...lines, page.colours.dim(`  ✔ ${count(quiet, 'compliant instance')}`)],
  );
}

function instanceLines(page: TextContext, instance: ReportInstance, origin: InstanceResult): string[] {
  const { dim } = page.colours;
  const isOpen = instance.mayChange === true && instance.status !== 'blocked';
  const [symbol, colour] = isOpen
    ? MAY_CHANGE_STYLE
    : STATUS_STYLES[isFailedAssertion(instance) ? 'failed' : instance.status];
  const status = page.colours[colour](`${symbol} ${stateWord(instance, page.report.mode).padEnd(STATUS_WIDTH)}`);
  const nesting = '  '.repeat(instance.scope.length);
  const margin = `${' '.repeat(STATUS_WIDTH + 8)}${nesting}`;
  const previewed = instance.preview !== undefined && instance.differences.length > 0;
  const kind = previewed ? `${instance.type}, ${instance.preview}` : instance.type;
  const { file, line, reason = '' } = instance;
  const remarks = [
    page.shownErrors.get(`${file}:${line}`)?.includes(reason) === true ? '' : reason,
    ...otherChangesOf(instance),
    instance.uncompared?.length ? `Not compared: ${instance.uncompared.join(', ')}` : '',
    ...instance.messages.map(({ level, message }) => `${level}: ${message}`),
  ];
  return [
    `  ${status}  ${nesting}${printable(instance.name)} ${dim(`(${printable(kind)})`)}`,
    ...origin.differences.flatMap((each) =>
      page.shownDifferences.has(each) ? [] : renderDiff(page, each, origin, margin),
    ),
    ...remarks.flatMap((remark) =>
      remark === '' ? [] : printableLines(remark.trimEnd()).map((text) => margin + dim(text)),
    ),
  ];
}
