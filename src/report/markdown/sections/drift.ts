/** The sections that show a diff for each instance: failed assertions, and drift or what a run changes. */
import type { Mode } from '../../../config/options.js';
import { PRECEDENCE, STATUS_FACTS } from '../../../engine/status.js';
import { diffLines } from '../../diff.js';
import type { ReportInstance } from '../../report.js';
import { isFailedAssertion } from '../../summary.js';
import { otherChangesOf } from '../../wording.js';
import type { PageContext } from '../context.js';
import { code, fence, prose } from '../escape.js';
import { entriesWithin, type Section } from '../fit.js';
import { instanceHeading } from './instances.js';

const CHANGE_TITLES: Partial<Record<Mode, string>> = { 'what-if': 'What would change', apply: 'What changed' };
const PREVIEWS = { native: 'native preview', inferred: 'inferred from the test' };
const MOST_DIFF_LINES = 120;

export function assertionsSection(page: PageContext): Section {
  const failed = page.instances.filter(isFailedAssertion);
  return {
    title: 'Failed assertions',
    ...entriesWithin(page.options.limit, failed, (instance) => changeEntry(page, instance)),
  };
}

export function driftSection(page: PageContext): Section {
  const changing = PRECEDENCE.filter((status) => STATUS_FACTS[status].isChanging).flatMap((wanted) =>
    page.instances.filter((instance) => instance.status === wanted && !isFailedAssertion(instance)),
  );
  const instances = changing.concat(page.instances.filter(({ mayChange }) => mayChange === true));
  const entries = entriesWithin(page.options.limit, instances, (instance) => changeEntry(page, instance));
  return { title: CHANGE_TITLES[page.report.mode] ?? 'Drift', ...entries };
}

function changeEntry(page: PageContext, instance: ReportInstance): string {
  const { preview, differences, reason, uncompared = [] } = instance;
  const blocks = [instanceHeading(page, instance, `${preview === undefined ? '' : ` · _${PREVIEWS[preview]}_`}<br>`)];
  const lines = differences.flatMap(diffLines).map(({ mark, text }) => `${mark} ${text}`);
  if (lines.length > MOST_DIFF_LINES) lines.splice(MOST_DIFF_LINES, lines.length, '  … the rest of the diff is cut');
  if (lines.length > 0) blocks.push(fence('diff', lines));
  const remarks = [...(reason === undefined ? [] : [reason]), ...otherChangesOf(instance)].map(prose);
  if (lines.length + remarks.length === 0 && instance.status === 'drifted') {
    remarks.push('The resource does not say which properties differ.');
  }
  if (instance.mayChange === true) remarks.push('It follows a change above, after which apply may set it too.');
  if (uncompared.length > 0) remarks.push(`Not compared: ${code(uncompared.join(', '))}`);
  if (remarks.length > 0) blocks.push(remarks.map((remark) => `> ${remark}`).join('\\\n'));
  return blocks.join('\n\n');
}
