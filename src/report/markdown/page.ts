/** The job summary, the pull request comment and the check run's text. Give it the published view. */
import { count } from '../../base/count.js';
import type { Mode } from '../../config/options.js';
import type { Status } from '../../engine/instance-result.js';
import type { Level } from '../../findings/finding.js';
import { diffLines } from '../diff.js';
import { inline, LEVEL_RANKS } from '../findings.js';
import { exclusionOf, FIXTURE_ADVICE } from '../fixtures.js';
import type { Report, ReportFinding, ReportInstance } from '../report.js';
import { isFailedAssertion, ownStatus } from '../summary.js';
import { FRESH_MACHINE, fullName, gapsOf, otherChangesOf, stateWord, totals } from '../wording.js';
import { code, encodePath, fence, prose } from './escape.js';
import { entriesWithin, fitPage, type Section } from './fit.js';
import { drawGraph } from './graph.js';

export interface MarkdownOptions {
  target: 'summary' | 'comment' | 'check';
  /** In UTF-8 bytes. */
  limit: number;
  /** The URL that a file's path is appended to. Without it, files are named but not linked. */
  linkBase?: string;
  label?: string;
  runUrl?: string;
  /** The head of the pull request, by which a reader can tell a comment that is out of date. */
  commit?: string;
  /** How many findings have no annotation. */
  notAnnotated?: number;
}

const LEVEL_ICONS: Record<Level, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const STATUS_ICONS: Record<Status, string> = {
  compliant: '🟢',
  drifted: '🟡',
  'always-runs': '🟣',
  changed: '🔵',
  failed: '🔴',
  blocked: '🟠',
  skipped: '⚪',
  'not-reached': '⚪',
};
const CHANGE_TITLES: Partial<Record<Mode, string>> = { 'what-if': 'What would change', apply: 'What changed' };
const PREVIEWS = { native: 'native preview', inferred: 'inferred from the test' };
const MOST_DIFF_LINES = 120;
/** A longer list of what was not checked is folded. */
const MOST_OPEN_GAPS = 8;

/** Whether the report is worth a new comment on a pull request. */
export function hasSomethingToSay({ verdict, summary, instances }: Report): boolean {
  const eventful = instances.some(({ status }) => status !== 'compliant' && status !== 'skipped');
  return verdict === 'failed' || summary.errors + summary.warnings > 0 || eventful;
}

export function renderMarkdown(report: Report, options: MarkdownOptions): string {
  const page = new Page(report, options);
  const sections = [
    page.problems(),
    page.exclusion(),
    page.assertions(),
    page.changes(),
    page.outputs(),
    page.messages(),
    page.gaps(),
  ];
  if (options.target === 'summary') sections.push(page.graph(), page.inventory());
  return fitPage(page.head(), sections, options.limit);
}

class Page {
  readonly #instances: ReportInstance[];
  /** All but drift, which is shown by instance. */
  readonly #findings: ReportFinding[];

  constructor(
    private readonly report: Report,
    private readonly options: MarkdownOptions,
  ) {
    this.#instances = ownStatus(report.instances);
    this.#findings = report.findings.filter(({ rule }) => rule !== 'drift');
  }

  head(): string[] {
    const { mode, verdict, machine, dscVersion, restarts, notes } = this.report;
    const { label, runUrl, commit, target, notAnnotated = 0 } = this.options;
    const title = `## ${verdict === 'passed' ? '✅' : '❌'} dsc-gate ${mode} ${verdict}`;
    const where =
      machine === undefined
        ? 'Nothing was run'
        : `Ran on ${code(machine.name)} (${prose(machine.os)}) with the ${machine.engine} engine`;
    const facts = [where, `DSC ${dscVersion}`];
    if (commit !== undefined) facts.push(`commit ${code(commit.slice(0, 7))}`);
    if (runUrl !== undefined && target !== 'summary') facts.push(`[full report](${runUrl})`);
    const blocks = [
      label === undefined || label === '' ? title : `${title} · ${code(label)}`,
      `**${totals(this.report).replace(/^n/, 'N')}**`,
      facts.join(' · '),
    ];
    if (machine?.hosted === true) blocks.push(`> ${FRESH_MACHINE}`);
    if (restarts.length > 0) blocks.push(`🔁 **Restart required:** ${restarts.map(code).join(', ')}`);
    if (notAnnotated > 0)
      blocks.push(`${count(notAnnotated, 'finding')} could not be annotated, since GitHub limits annotations.`);
    return blocks.concat(notes.map(prose));
  }

  #place(file: string, line = 1): string {
    const { linkBase } = this.options;
    const text = code(`${file}:${line}`);
    // Not every file that an option names is in the repository.
    if (linkBase === undefined || /^(?:\.\.\/|\/|[a-z]:\/|<)/i.test(file)) return text;
    return `[${text}](${linkBase.replace(/\/$/, '')}/${encodePath(file)}#L${line})`;
  }

  problems(): Section {
    const entry = ({ level, file, line, message, rule }: ReportFinding): string => {
      const place = file === undefined ? '' : `${this.#place(file, line)} · `;
      return `- ${LEVEL_ICONS[level]} ${place}${prose(message)} <sub>${rule}</sub>`;
    };
    const findings = this.#findings.toSorted((a, b) => LEVEL_RANKS[a.level] - LEVEL_RANKS[b.level]);
    return { title: 'What is wrong', ...entriesWithin(this.options.limit, findings, entry) };
  }

  exclusion(): Section {
    const lines = exclusionOf(this.#findings);
    const advice = `${FIXTURE_ADVICE} \`.dsc-gate.yml\`:\n\n${fence('yaml', lines)}`;
    return { title: 'Errors in test fixtures', entries: lines.length === 0 ? [] : [advice] };
  }

  assertions(): Section {
    const failed = this.#instances.filter(isFailedAssertion);
    return {
      title: 'Failed assertions',
      ...entriesWithin(this.options.limit, failed, (instance) => this.#change(instance)),
    };
  }

  changes(): Section {
    const instances = (['drifted', 'changed', 'always-runs'] as const).flatMap((wanted) =>
      this.#instances.filter((instance) => instance.status === wanted && !isFailedAssertion(instance)),
    );
    const entries = entriesWithin(this.options.limit, instances, (instance) => this.#change(instance));
    return { title: CHANGE_TITLES[this.report.mode] ?? 'Drift', ...entries };
  }

  #heading(instance: ReportInstance, between = ' · '): string {
    const { status, type, file, line } = instance;
    const icon = STATUS_ICONS[isFailedAssertion(instance) ? 'failed' : status];
    const what = `${icon} **${code(fullName(instance))}** ${stateWord(instance, this.report.mode)}`;
    return `${what}${between}${code(type)} · ${this.#place(file, line)}`;
  }

  #change(instance: ReportInstance): string {
    const { preview, differences, reason, uncompared = [] } = instance;
    const blocks = [this.#heading(instance, `${preview === undefined ? '' : ` · _${PREVIEWS[preview]}_`}<br>`)];
    const lines = differences.flatMap(diffLines).map(({ mark, text }) => `${mark} ${text}`);
    if (lines.length > MOST_DIFF_LINES) lines.splice(MOST_DIFF_LINES, lines.length, '  … the rest of the diff is cut');
    if (lines.length > 0) blocks.push(fence('diff', lines));
    const remarks = [...(reason === undefined ? [] : [reason]), ...otherChangesOf(instance)].map(prose);
    if (lines.length + remarks.length === 0 && instance.status === 'drifted') {
      remarks.push('The resource does not say which properties differ.');
    }
    if (uncompared.length > 0) remarks.push(`Not compared: ${code(uncompared.join(', '))}`);
    if (remarks.length > 0) blocks.push(remarks.map((remark) => `> ${remark}`).join('\\\n'));
    return blocks.join('\n\n');
  }

  outputs(): Section {
    const entries = this.report.outputs.map(
      ({ document, name, value }) => `- ${code(name)} of ${code(document)} is ${code(inline(value))}`,
    );
    return { title: 'Outputs', entries };
  }

  messages(): Section {
    const entries = this.report.instances.flatMap((instance) =>
      instance.messages.map(({ level, message }) => `- ${code(fullName(instance))} ${level}: ${prose(message)}`),
    );
    return { title: `Messages from resources (${entries.length})`, folded: true, entries };
  }

  gaps(): Section {
    const untested = this.#instances
      .filter(({ status }) => status === 'blocked' || status === 'not-reached' || status === 'skipped')
      .map(
        (instance) =>
          `- ${this.#heading(instance)}${instance.reason === undefined ? '' : ` · ${prose(instance.reason)}`}`,
      );
    const others = gapsOf(this.report).map(
      ({ subject, text }) => `- ${subject === undefined ? '' : `${code(subject)} `}${prose(text)}`,
    );
    const entries = untested.concat(others);
    const folded = entries.length > MOST_OPEN_GAPS;
    return { title: folded ? `What was not checked (${entries.length})` : 'What was not checked', folded, entries };
  }

  graph(): Section {
    const graph = drawGraph(this.report.instances, this.report.mode);
    if (graph === undefined) return { title: 'Dependencies', entries: [] };
    const leftOut = Object.entries({ instance: graph.nodesLeftOut, arrow: graph.edgesLeftOut })
      .filter(([, number]) => number > 0)
      .map(([noun, number]) => count(number, noun));
    const note =
      leftOut.length === 0 ? '' : `\n\n_Trimmed to what most needs attention: ${leftOut.join(' and ')} not drawn._`;
    return { title: 'Dependencies', entries: [fence('mermaid', graph.lines) + note] };
  }

  inventory(): Section {
    const entries = entriesWithin(this.options.limit, this.#instances, (instance) => {
      const served = instance.manifest === undefined ? '' : ` · served by ${code(instance.manifest)}`;
      return `- ${this.#heading(instance)}${served}`;
    });
    return { title: `All instances (${this.#instances.length})`, folded: true, ...entries };
  }
}
