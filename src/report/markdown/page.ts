/** Renders the published view of a report as the job summary, the pull request comment or the check run's text. */
import type { Report } from '../report.js';
import { ownStatus } from '../summary.js';
import { listChanges } from './change-list.js';
import type { MarkdownOptions, PageContext } from './context.js';
import { fitPage, type Section } from './fit.js';
import { renderChanges } from './sections/changes.js';
import { dependenciesSection } from './sections/dependencies.js';
import { assertionsSection, driftSection } from './sections/drift.js';
import { findingsSection, fixesSection, fixturesSection } from './sections/findings.js';
import { headBlocks } from './sections/head.js';
import { instancesSection } from './sections/instances.js';
import { messagesSection, outputsSection } from './sections/results.js';
import { uncheckedSection } from './sections/unchecked.js';

export type { MarkdownOptions };

type SectionRenderer = (page: PageContext) => Section;

/** The sections of every page, in order. A section without entries is left out. */
const SECTIONS: SectionRenderer[] = [
  findingsSection,
  fixesSection,
  fixturesSection,
  assertionsSection,
  driftSection,
  outputsSection,
  messagesSection,
  uncheckedSection,
];

/** The sections that follow in the job summary alone. */
const SUMMARY_SECTIONS: SectionRenderer[] = [dependenciesSection, instancesSection];

/** The most that the changes take of a page, which they lead. */
const CHANGES_SHARE = 0.7;

export function renderMarkdown(report: Report, options: MarkdownOptions): string {
  const page = { report, options, instances: ownStatus(report.instances) };
  const renderers = options.target === 'summary' ? [...SECTIONS, ...SUMMARY_SECTIONS] : SECTIONS;
  const sections = renderers.map((render) => render(page));
  // A pull request's comments share one list of changes, which github/comment.ts places.
  const list = options.target === 'summary' ? (options.changes ?? listChanges(report)) : undefined;
  const changes = list === undefined ? '' : renderChanges(list, options.limit * CHANGES_SHARE);
  return changes + fitPage(headBlocks(page), sections, options.limit - Buffer.byteLength(changes));
}

/** Whether the report is worth a new comment on a pull request. */
export function hasSomethingToSay({ verdict, summary, instances }: Report): boolean {
  const eventful = instances.some(({ status }) => status !== 'compliant' && status !== 'skipped');
  return verdict === 'failed' || summary.errors + summary.warnings > 0 || eventful;
}
