import type { RuleId } from '../../findings/rule-ids.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { child } from '../../value/pointer.js';
import type { Visit } from './visit.js';

const quotedTexts = new WeakMap<SourceFile, Set<string>>();

/** Reports the names of a section that no expression reads. */
export function reportUnused(visit: Visit, section: 'parameters' | 'variables', rule: RuleId, noun: string): void {
  const { scope, usage, incomplete } = visit;
  if (usage[section].has(undefined)) return;
  for (const name of scope[section].keys()) {
    if (usage[section].has(name) || (incomplete && mentions(scope.file).has(name))) continue;
    const message = `${noun} '${name}' is never used. Remove it, or read it with ${section}('${name}').`;
    visit.report({ rule, pointer: child(`${scope.pointer}/${section}`, name), onKey: true, message });
  }
}

/** A name that is quoted in a broken expression, or in a misplaced one, is not unused: it has another finding. */
function mentions(file: SourceFile): Set<string> {
  let names = quotedTexts.get(file);
  names ??= new Set(Array.from(file.text.matchAll(/\(\s*\\?['"]+([^'"\\\n()]+)/g), (match) => match[1] ?? ''));
  quotedTexts.set(file, names);
  return names;
}
