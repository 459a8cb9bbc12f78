/** The sections of the text report above its verdict. A clean validation has none, and does not load this file. */
import { buildReport } from '../build.js';
import type { GateResult } from '../outcome.js';
import type { Report } from '../report.js';
import type { Colours } from './colours.js';
import type { Block, TextContext } from './context.js';
import { changesSection } from './sections/changes.js';
import { findingsSection } from './sections/findings.js';
import { fixesSection } from './sections/fixes.js';
import { instancesSection } from './sections/instances.js';
import { fixturesSection, machineSection, outputsSection, restartsSection } from './sections/results.js';

/** The sections, in order. The findings come before the instances, which leave out what those have shown. */
const SECTIONS: ((page: TextContext) => Block[])[] = [
  changesSection,
  findingsSection,
  fixesSection,
  instancesSection,
  outputsSection,
  fixturesSection,
  restartsSection,
  machineSection,
];

export function renderDetails(run: GateResult, colours: Colours): { report: Report; text: string } {
  const report = buildReport(run, 'log');
  const page: TextContext = { run, report, colours, shownDifferences: new Set(), shownErrors: new Map() };
  const blocks = SECTIONS.flatMap((render) => render(page));
  return { report, text: blocks.map((lines) => `${lines.join('\n')}\n\n`).join('') };
}
