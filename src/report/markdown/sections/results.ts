/** The sections for the documents' outputs and the resources' messages. */
import { inline } from '../../findings.js';
import { fullName } from '../../wording.js';
import type { PageContext } from '../context.js';
import { code, prose } from '../escape.js';
import type { Section } from '../fit.js';

export function outputsSection(page: PageContext): Section {
  const entries = page.report.outputs.map(
    ({ document, name, value }) => `- ${code(name)} of ${code(document)} is ${code(inline(value))}`,
  );
  return { title: 'Outputs', entries };
}

export function messagesSection(page: PageContext): Section {
  const entries = page.report.instances.flatMap((instance) =>
    instance.messages.map(({ level, message }) => `- ${code(fullName(instance))} ${level}: ${prose(message)}`),
  );
  return { title: `Messages from resources (${entries.length})`, collapsed: true, entries };
}
