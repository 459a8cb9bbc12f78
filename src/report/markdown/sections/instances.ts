/** The list of all instances, and the heading that names an instance in any section. */
import type { Status } from '../../../engine/instance-result.js';
import type { ReportInstance } from '../../report.js';
import { isFailedAssertion } from '../../summary.js';
import { fullName, stateWord } from '../../wording.js';
import { linkTo, type PageContext } from '../context.js';
import { code } from '../escape.js';
import { entriesWithin, type Section } from '../fit.js';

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

export function instancesSection(page: PageContext): Section {
  const entries = entriesWithin(page.options.limit, page.instances, (instance) => {
    const served = instance.manifest === undefined ? '' : ` · served by ${code(instance.manifest)}`;
    return `- ${instanceHeading(page, instance)}${served}`;
  });
  return { title: `All instances (${page.instances.length})`, collapsed: true, ...entries };
}

/** An instance's name and status, then `between`, then its type and location. */
export function instanceHeading(page: PageContext, instance: ReportInstance, between = ' · '): string {
  const { status, type, file, line } = instance;
  const icon = STATUS_ICONS[isFailedAssertion(instance) ? 'failed' : status];
  const what = `${icon} **${code(fullName(instance))}** ${stateWord(instance, page.report.mode)}`;
  return `${what}${between}${code(type)} · ${linkTo(page, file, line)}`;
}
