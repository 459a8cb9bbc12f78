/** Fixes within the text of an expression. */
import { nearest } from '../../base/suggest.js';
import { BUILTINS } from '../../expression/functions/index.js';
import type { Finding } from '../../findings/finding.js';
import { spellingFix, type Fix } from '../../findings/fix.js';
import { partAt } from '../../value/edit.js';
import { objectAt } from '../../value/fields.js';
import type { Value } from '../../value/value.js';
import { scopeAround } from './dependencies.js';

/** The text that a finding's span covers, and where that starts. */
function covered({ pointer, span }: Finding, root: Value): { text: string; offset: number } {
  const whole = partAt(root, pointer);
  return { text: typeof whole === 'string' ? whole.slice(...(span ?? [])) : '', offset: span?.[0] ?? 0 };
}

function fixName({ pointer }: Finding, from: string, offset: number, names: string[]): Fix | undefined {
  return spellingFix(from, nearest(from, names), names, (to) => ({ kind: 'replace', pointer, from, to, offset }));
}

export function fixFunctionName(finding: Finding, root: Value): Fix | undefined {
  const { text, offset } = covered(finding, root);
  return fixName(finding, text, offset, [...BUILTINS.keys()]) ?? offerEscape(finding, root);
}

/** Corrects the argument of `parameters()` or `variables()`. */
export function fixDeclaredName(finding: Finding, root: Value): Fix | undefined {
  const { text, offset } = covered(finding, root);
  const [start = '', section = '', name = ''] = /^(parameters|variables)\(\s*'(?=([^']+)')/.exec(text) ?? [];
  const declared = objectAt(partAt(root, scopeAround(root, finding.pointer)), section);
  return declared && fixName(finding, name, offset + start.length, Object.keys(declared));
}

/** Text in brackets may be a broken expression, so escaping it is only offered. The escape cannot keep line breaks. */
export function offerEscape({ pointer }: Finding, root: Value): Fix | undefined {
  const text = partAt(root, pointer);
  if (typeof text !== 'string' || !/^\[(?!\[)[^\n]*$/.test(text)) return undefined;
  return { safe: false, edits: [{ kind: 'replace', pointer, from: '[', to: '[[', offset: 0 }] };
}

/** A resource's state may have a key of that name, so dropping the accessor is only offered. */
export function offerWholeState(finding: Finding, root: Value): Fix | undefined {
  const { text, offset } = covered(finding, root);
  if (!text.includes('actualState')) return undefined;
  const start = text.startsWith('actualState') ? offset - 1 : offset;
  const from = start < offset ? `.${text}` : text;
  return { safe: false, edits: [{ kind: 'replace', pointer: finding.pointer, from, to: '', offset: start }] };
}
