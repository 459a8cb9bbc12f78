import type { Span } from '../../findings/finding.js';
import { isJson } from '../../manifest/forms.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Rule } from '../rule.js';

export const syntax: Rule = {
  id: 'syntax',
  level: 'error',
  summary: 'A file is not YAML or JSON that dsc can read.',
  help: 'Fix the text at that position. Backslashes need single quotes, and expressions need quotes of either kind.',
  checkFile({ source, kind }, { report }) {
    if (kind !== 'manifest' || !isJson(source)) return;
    if (source.value === undefined && !failsOnJsonComment(source)) return;
    const range = strictJsonError(source.text);
    if (range === undefined) return;
    const message =
      'A .json manifest must be strict JSON, or dsc skips it. Remove comments and trailing commas, and put keys and strings in double quotes.';
    report({ pointer: '', range, message });
  },
};

/** The YAML parser cannot read a comment with slashes, and its error would not name the cause. */
export function failsOnJsonComment(file: SourceFile): boolean {
  return (
    file.value === undefined && isJson(file) && file.problems[0]?.rule === 'syntax' && /^\s*\/[/*]/m.test(file.text)
  );
}

function strictJsonError(text: string): Span | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    // The parser's message may quote the text, so only its position is used, and it does not always give one.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const strays = text.replace(/"(?:[^"\\\n]|\\.)*"|true|false|null/g, (token) => '0'.repeat(token.length));
    const trailingComma = /,\s*[\]}]/.exec(strays)?.index ?? Infinity;
    const first = Math.min(trailingComma, Number(position ?? /[^\s\d{}[\]:,.eE+-]/.exec(strays)?.index ?? Infinity));
    const at = first < text.length ? first : 0;
    return [at, at + 1];
  }
}
