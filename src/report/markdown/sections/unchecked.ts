/** The section for the instances, files and types that were not checked. */
import { uncheckedItems } from '../../wording.js';
import type { PageContext } from '../context.js';
import { code, prose } from '../escape.js';
import type { Section } from '../fit.js';
import { instanceHeading } from './instances.js';

/** A list with more entries than this is collapsed. */
const MOST_OPEN_ENTRIES = 8;

export function uncheckedSection(page: PageContext): Section {
  const untested = page.instances
    .filter(({ status }) => status === 'blocked' || status === 'not-reached' || status === 'skipped')
    .map(
      (instance) =>
        `- ${instanceHeading(page, instance)}${instance.reason === undefined ? '' : ` · ${prose(instance.reason)}`}`,
    );
  const others = uncheckedItems(page.report).map(
    ({ subject, text }) => `- ${subject === undefined ? '' : `${code(subject)} `}${prose(text)}`,
  );
  const entries = untested.concat(others);
  const collapsed = entries.length > MOST_OPEN_ENTRIES;
  return { title: collapsed ? `What was not checked (${entries.length})` : 'What was not checked', collapsed, entries };
}
