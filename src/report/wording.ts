/** The sentences that the terminal and Markdown share. They are plain text. */
import { count } from '../base/count.js';
import type { Mode } from '../config/options.js';
import type { Status } from '../engine/instance-result.js';
import type { Report, ReportInstance } from './report.js';
import { isFailedAssertion } from './summary.js';

export function statusWord(status: Status, mode: Mode): string {
  return status === 'drifted' && mode === 'what-if' ? 'would change' : status.replace('-', ' ');
}

/**
 * The word for an instance's status. A failed assertion is `drifted`, but has its own word since nothing would change
 * it.
 */
export function stateWord(
  instance: Pick<ReportInstance, 'status' | 'failedAssertion' | 'mayChange' | 'restartPending'>,
  mode: Mode,
): string {
  if (instance.mayChange === true && instance.status !== 'blocked') return 'may change';
  if (instance.restartPending === true) return 'restart pending';
  return isFailedAssertion(instance) ? 'failed assertion' : statusWord(instance.status, mode);
}

/** Sentences such as `The change removes 'owner', which the document does not name.` */
export function otherChangesOf({ otherChanges = [] }: ReportInstance): string[] {
  return Object.entries({ added: 'adds', altered: 'alters', removed: 'removes' }).flatMap(([kind, verb]) => {
    const names = otherChanges.filter(({ change }) => change === kind).map(({ property }) => `'${property}'`);
    return names.length === 0 ? [] : `The change ${verb} ${names.join(', ')}, which the document does not name.`;
  });
}

export type Totals = Pick<Report, 'mode' | 'verdict' | 'summary' | 'files'>;

/** The counts in words, such as `2 would change, 5 compliant; 2 warnings in 3 files`. */
export function totals({ mode, summary, files }: Totals): string {
  const { instances, failedAssertions = 0, mayChange = {} } = summary;
  const mayChangeCount = Object.values(mayChange).reduce((sum, number) => sum + number, 0);
  const statuses = (
    Object.entries({ ...instances, drifted: instances.drifted - failedAssertions }) as [Status, number][]
  )
    .flatMap(([status, number]): [string, number][] => {
      const own: [string, number] = [statusWord(status, mode), number - (mayChange[status] ?? 0)];
      return status === 'always-runs' ? [own, ['may change', mayChangeCount]] : [own];
    })
    .filter(([, number]) => number > 0)
    .map(([word, number]) => `${number} ${word}`);
  if (failedAssertions > 0) statuses.unshift(count(failedAssertions, 'failed assertion'));
  const levels = Object.entries({ error: summary.errors, warning: summary.warnings, notice: summary.notices })
    .filter(([, number]) => number > 0)
    .map(([level, number]) => count(number, level));
  const checked = files.filter((file) => file.checked).length;
  const findings = levels.join(', ') || 'no findings';
  const checks = checked === 0 ? `${findings}, no file checked` : `${findings} in ${count(checked, 'file')}`;
  return statuses.length === 0 ? checks : `${statuses.join(', ')}; ${checks}`;
}

/** The verdict in one line. It holds no text of a user's. */
export function headline(report: Totals): string {
  return `${report.mode} ${report.verdict}: ${totals(report)}`;
}

export const PARTIAL_RUN = 'This run was partial: it took only the named instances and what they depend on.';

export const FRESH_MACHINE = 'This runner was made for the job, so drift describes a fresh machine and none of yours.';

/** Something that was not checked or not run. The subject is a path or a type. */
export interface UncheckedItem {
  subject?: string;
  /** A key by which items with the same cause are grouped. */
  cause: string;
  text: string;
}

export function uncheckedItems({
  files,
  uncheckedTypes,
  summary,
}: Pick<Report, 'files' | 'uncheckedTypes' | 'summary'>): UncheckedItem[] {
  const items: UncheckedItem[] = [];
  for (const { path, checked, run, reason } of files) {
    if (checked && run !== false) continue;
    const what = checked ? 'was not run' : 'was not checked';
    items.push({
      subject: path,
      cause: reason ?? what,
      text: reason === undefined ? `${what}.` : `${what}: ${reason}.`,
    });
  }
  for (const { type, instances } of uncheckedTypes) {
    const text = `has no known schema, so the properties of ${count(instances, 'instance')} were not validated.`;
    items.push({ subject: type, cause: 'no schema', text });
  }
  if (summary.silenced > 0)
    items.push({
      cause: 'silenced',
      text: `Settings or ignore comments silenced ${count(summary.silenced, 'finding')}.`,
    });
  return items;
}

export function fullName({ scope, name }: ReportInstance): string {
  return [...scope, name].join(' › ');
}
