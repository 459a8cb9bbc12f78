/** The findings, instances and outputs of the terminal's report. */
import { count } from '../../base/count.js';
import { printable, printableLines } from '../../base/printable.js';
import type { Difference, InstanceResult, Status } from '../../engine/instance-result.js';
import type { Level } from '../../findings/finding.js';
import type { Position } from '../../syntax/locate.js';
import { equal } from '../../value/value.js';
import { buildReport } from '../build.js';
import { diffLines, resultOf, wholeLines } from '../diff.js';
import { inline, locateFindings } from '../findings.js';
import { exclusionOf, FIXTURE_ADVICE } from '../fixtures.js';
import type { GateResult, JudgedFinding } from '../outcome.js';
import { redactorOf } from '../redaction/redactor.js';
import type { Report, ReportFinding, ReportInstance } from '../report.js';
import { isFailedAssertion } from '../summary.js';
import { FRESH_MACHINE, otherChangesOf, stateWord } from '../wording.js';
import type { Colours } from './colours.js';
import { Excerpts } from './excerpt.js';

type Colour = 'red' | 'yellow' | 'green' | 'cyan' | 'magenta' | 'dim';

const LEVEL_COLOURS: Record<Level, Colour> = { error: 'red', warning: 'yellow', notice: 'cyan' };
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
const STATUS_WIDTH = 'would change'.length;
/** In a larger run, instances with nothing to say are only counted. */
const MOST_QUIET_ROWS = 50;
/** A longer list is searched and not read, so each finding gets one line. */
const MOST_EXCERPTS = 500;
const LONGEST_WHOLE_DIFF = 4000;

export function renderDetails(run: GateResult, colours: Colours): { report: Report; text: string } {
  const report = buildReport(run, 'log');
  const printer = new Printer(run, report, colours);
  const isLong = report.findings.length > MOST_EXCERPTS;
  const findings = locateFindings(run).map(({ origin }, i) =>
    printer.finding(report.findings[i] as ReportFinding, origin, !isLong),
  );
  const blocks = [...(isLong ? [findings.flat()] : findings), ...printer.documents(), ...printer.results()];
  return { report, text: blocks.map((lines) => `${lines.join('\n')}\n\n`).join('') };
}

class Printer {
  readonly #excerpts: Excerpts;
  /** The differences that a finding has shown. */
  readonly #shown = new Set<Difference>();
  /** The last error on each line, by `file:line`. */
  readonly #errors = new Map<string, string>();

  constructor(
    private readonly run: GateResult,
    private readonly report: Report,
    private readonly colours: Colours,
  ) {
    this.#excerpts = new Excerpts(run);
  }

  finding(shown: ReportFinding, origin: JudgedFinding, withSource: boolean): string[] {
    const { bold, dim } = this.colours;
    const paint = this.colours[LEVEL_COLOURS[shown.level]];
    const place = shown.file === undefined ? '' : `${printable(shown.file)}:${shown.line ?? 1}:${shown.column ?? 1}: `;
    // A diff shows the values better than the message's last sentences would.
    const message = origin.drift === undefined ? shown.message : redactorOf(this.run).prose(origin.message, 'log');
    const text = printableLines(message.trimEnd()).join('\n    ');
    const lines = [`${bold(place)}${bold(paint(shown.level))}: ${text} ${dim(`[${shown.rule}]`)}`];

    if (shown.level === 'error') this.#errors.set(`${shown.file ?? ''}:${shown.line ?? 1}`, shown.message);
    const excerpt = origin.file === undefined || !withSource ? [] : this.#excerpts.at(origin.file, shown as Position);
    const width = Math.max(4, String(shown.endLine).length + 1);
    for (const { number, text, from, to } of excerpt) {
      lines.push(`${dim(`${String(number).padStart(width)} |`)} ${text}`);
      lines.push(`${dim(`${' '.repeat(width)} |`)} ${' '.repeat(from)}${paint('^'.repeat(to - from))}`);
    }
    if (origin.drift === undefined) return lines;
    this.#shown.add(origin.drift.difference);
    return lines.concat(this.#diff(origin.drift.difference, origin.drift.instance, ' '.repeat(width + 1)));
  }

  /** A supplied value is shown whole or not at all, so that a runner's mask for it matches. */
  #diff(difference: Difference, instance: InstanceResult, margin: string): string[] {
    const redactor = redactorOf(this.run);
    const inLog = redactor.difference(difference, instance, 'log');
    const published = redactor.difference(difference, instance, 'published', 'log');
    const supplied = !equal(resultOf(inLog), resultOf(published)) || !equal(inLog.actual, published.actual);
    const whole = supplied && inline(resultOf(inLog)).length + inline(inLog.actual).length <= LONGEST_WHOLE_DIFF;
    const paints = { '-': this.colours.red, '+': this.colours.green, ' ': this.colours.dim };
    return (whole ? wholeLines(inLog) : diffLines(published)).map(
      ({ mark, text }) => margin + paints[mark](`${mark} ${text}`),
    );
  }

  documents(): string[][] {
    const { instances } = this.report;
    const groups = new Set(instances.map(({ parent }) => parent));
    const blocks = new Map<string, { lines: string[]; quiet: number }>();
    instances.forEach((instance, i) => {
      const block = blocks.get(instance.document) ?? {
        lines: [this.colours.bold(printable(instance.document))],
        quiet: 0,
      };
      blocks.set(instance.document, block);
      const lines = this.#instance(instance, this.run.outcome.instances[i] as InstanceResult);
      const quiet = instance.status === 'compliant' && lines.length === 1 && instances.length > MOST_QUIET_ROWS;
      if (!quiet) for (const line of lines) block.lines.push(line);
      else if (!groups.has(instance.id)) block.quiet++;
    });
    return Array.from(blocks.values(), ({ lines, quiet }) =>
      quiet === 0 ? lines : [...lines, this.colours.dim(`  ✔ ${count(quiet, 'compliant instance')}`)],
    );
  }

  #instance(instance: ReportInstance, origin: InstanceResult): string[] {
    const { dim } = this.colours;
    const [symbol, colour] = STATUS_STYLES[isFailedAssertion(instance) ? 'failed' : instance.status];
    const status = this.colours[colour](`${symbol} ${stateWord(instance, this.report.mode).padEnd(STATUS_WIDTH)}`);
    const nesting = '  '.repeat(instance.scope.length);
    const margin = `${' '.repeat(STATUS_WIDTH + 8)}${nesting}`;
    const previewed = instance.preview !== undefined && instance.differences.length > 0;
    const kind = previewed ? `${instance.type}, ${instance.preview}` : instance.type;
    const { file, line, reason = '' } = instance;
    const remarks = [
      this.#errors.get(`${file}:${line}`)?.includes(reason) === true ? '' : reason,
      ...otherChangesOf(instance),
      instance.uncompared?.length ? `Not compared: ${instance.uncompared.join(', ')}` : '',
      ...instance.messages.map(({ level, message }) => `${level}: ${message}`),
    ];
    return [
      `  ${status}  ${nesting}${printable(instance.name)} ${dim(`(${printable(kind)})`)}`,
      ...origin.differences.flatMap((each) => (this.#shown.has(each) ? [] : this.#diff(each, origin, margin))),
      ...remarks.flatMap((remark) =>
        remark === '' ? [] : printableLines(remark.trimEnd()).map((text) => margin + dim(text)),
      ),
    ];
  }

  results(): string[][] {
    const { findings, outputs, restarts, machine } = this.report;
    const { bold, dim, yellow } = this.colours;
    const blocks: string[][] = [];
    if (outputs.length > 0) {
      const rows = outputs.map(
        ({ document, name, value }) => `  ${printable(name)}: ${inline(value)} ${dim(`(${printable(document)})`)}`,
      );
      blocks.push([bold('Outputs'), ...rows]);
    }
    const exclusion = exclusionOf(findings);
    if (exclusion.length > 0) blocks.push([`${FIXTURE_ADVICE} .dsc-gate.yml:`, ...exclusion]);
    if (restarts.length > 0) blocks.push([yellow(`Restart required: ${printable(restarts.join(', '))}`)]);
    if (machine !== undefined) {
      const where = printable(`Ran on ${machine.name} (${machine.os}) with the ${machine.engine} engine.`);
      blocks.push([dim(machine.hosted ? `${where} ${FRESH_MACHINE}` : where)]);
    }
    return blocks;
  }
}
