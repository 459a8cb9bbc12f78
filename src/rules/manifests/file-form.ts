/** dsc reads manifests more strictly than documents: real JSON, no byte-order mark, and a tag for a YAML schema. */
import type { Finding } from '../../findings/finding.js';
import { isJson, schemaTagAt } from '../../manifest/forms.js';
import type { Manifest } from '../../manifest/manifest.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'untagged-yaml-schema',
  level: 'error',
  summary: "A YAML manifest gives its 'schema' as an ordinary map.",
  help: "Only the embedded engine loads such a manifest. Write 'schema: !embedded' or 'schema: !command', or use JSON.",
};

/** Where dsc reads a free value or a choice. Where it expects a fixed shape, it passes over a tag. */
const REFUSES_TAGS = /\/(schema|metadata|content|args)\/|\/(kind|input|return)$/;

export function checkFileForm(file: SourceFile): Finding[] {
  if (file.value === undefined) {
    // The YAML parser makes no sense of a comment with slashes, and its complaint would not name the cause.
    const hasComment = isJson(file) && file.problems[0]?.rule === 'syntax' && /^\s*\/[/*]/m.test(file.text);
    return hasComment ? strictJson(file.text) : file.problems;
  }
  const problems = [...file.problems];
  if (file.encoding === 'utf-16' || (file.encoding === 'utf-8-bom' && !survivesMark(file))) {
    const what = file.encoding === 'utf-16' ? 'is UTF-16' : 'starts with a byte-order mark';
    const message = `The manifest ${what}, so dsc skips it. Save it as UTF-8 without a byte-order mark.`;
    problems.push({ rule: 'file-encoding', pointer: '', range: [0, 1], message });
  }
  if (isJson(file)) return problems.concat(strictJson(file.text));
  for (const { name, pointer, range } of file.tags) {
    if (!REFUSES_TAGS.test(pointer) || /\/(executable|args)$/.test(pointer)) continue;
    problems.push({ rule: 'yaml-tag', pointer, range, message: `dsc refuses the tag '${name}' here. Remove it.` });
  }
  return problems;
}

/** dsc's YAML parser counts the mark as a column, which does no harm before a comment or a flow map. */
function survivesMark(file: SourceFile): boolean {
  return !isJson(file) && /^[#{\r\n]/.test(file.text);
}

function strictJson(text: string): Finding[] {
  try {
    JSON.parse(text);
    return [];
  } catch (error) {
    // The parser's message may quote the text, so only its position is used, and it does not always give one.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const strays = text.replace(/"(?:[^"\\\n]|\\.)*"|true|false|null/g, (token) => '0'.repeat(token.length));
    const trailingComma = /,\s*[\]}]/.exec(strays)?.index ?? Infinity;
    const first = Math.min(trailingComma, Number(position ?? /[^\s\d{}[\]:,.eE+-]/.exec(strays)?.index ?? Infinity));
    const at = first < text.length ? first : 0;
    const message =
      'A .json manifest must be strict JSON, or dsc skips it. Remove comments and trailing commas, and put keys and strings in double quotes.';
    return [{ rule: 'syntax', pointer: '', range: [at, at + 1], message }];
  }
}

export function untaggedYamlSchema(manifest: Manifest): Finding[] {
  if (manifest.form !== 'resource' || manifest.schema === undefined || isJson(manifest.file)) return [];
  const pointer = `${manifest.pointer}/schema`;
  if (schemaTagAt(manifest.file, pointer) !== undefined) return [];
  const key = 'embedded' in manifest.schema ? 'embedded' : 'command';
  const message = `dsc fails to load a YAML manifest whose 'schema' is an ordinary map. Write 'schema: !${key}' in place of the '${key}' key, or use JSON.`;
  return [{ rule: rule.id, pointer, onKey: true, message, dscOnly: 'defect' }];
}
