/** The sections about findings. Drift is left to the sections about instances. */
import type { Level } from '../../../findings/finding.js';
import { LEVEL_RANKS } from '../../../findings/levels.js';
import { fixableSentence } from '../../fixable.js';
import { exclusionOf, FIXTURE_ADVICE } from '../../fixtures.js';
import type { ReportFinding } from '../../report.js';
import { linkTo, type PageContext } from '../context.js';
import { fence, prose } from '../escape.js';
import { entriesWithin, type Section } from '../fit.js';

const LEVEL_ICONS: Record<Level, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' };

export function findingsSection(page: PageContext): Section {
  const entry = ({ level, file, line, message, rule }: ReportFinding): string => {
    const location = file === undefined ? '' : `${linkTo(page, file, line)} · `;
    return `- ${LEVEL_ICONS[level]} ${location}${prose(message)} <sub>${rule}</sub>`;
  };
  const findings = otherThanDrift(page).toSorted((a, b) => LEVEL_RANKS[a.level] - LEVEL_RANKS[b.level]);
  return { title: 'What is wrong', ...entriesWithin(page.options.limit, findings, entry) };
}

export function fixturesSection(page: PageContext): Section {
  const lines = exclusionOf(otherThanDrift(page));
  const advice = `${FIXTURE_ADVICE} \`.dsc-gate.yml\`:\n\n${fence('yaml', lines)}`;
  return { title: 'Errors in test fixtures', entries: lines.length === 0 ? [] : [advice] };
}

function otherThanDrift({ report }: PageContext): ReportFinding[] {
  return report.findings.filter(({ rule }) => rule !== 'drift');
}

export function fixesSection({ report }: PageContext): Section {
  const sentence = fixableSentence(report);
  return { title: 'Fixes', entries: sentence === undefined ? [] : [sentence] };
}
