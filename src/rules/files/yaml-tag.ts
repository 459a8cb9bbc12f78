import type { Finding } from '../../findings/finding.js';
import { isJson } from '../../manifest/forms.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Rule } from '../rule.js';

/** The parts of a manifest where dsc reads a free value or a choice. Where it expects a fixed shape, it skips a tag. */
const REFUSES_TAGS = /\/(schema|metadata|content|args)\/|\/(kind|input|return)$/;

export const yamlTag: Rule = {
  id: 'yaml-tag',
  level: 'error',
  summary: 'A value has a YAML tag that dsc refuses.',
  help: "Remove the tag. Text that starts with '!' needs quotes.",
  dialect: 'dsc',
  checkFile({ source, kind }, { report }) {
    if (kind === 'document') tagsOf(source).forEach(report);
    if (kind !== 'manifest' || source.value === undefined || isJson(source)) return;
    for (const { name, pointer, range } of source.tags) {
      if (!REFUSES_TAGS.test(pointer) || /\/(executable|args)$/.test(pointer)) continue;
      report({ pointer, range, message: `dsc refuses the tag '${name}' here. Remove it.` });
    }
  },
};

/** The findings for the tags of a document or a parameters file, where dsc refuses every tag. */
export function tagsOf(file: SourceFile): Finding[] {
  const message = "dsc refuses YAML tags of this kind. Remove it or, if it is text that starts with '!', quote it.";
  return file.tags.map(({ pointer, range }) => ({ rule: 'yaml-tag', message, pointer, range }));
}
