import type { DesiredState } from '../../evaluate/desired-state.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { child } from '../../value/pointer.js';
import type { RuleContext } from '../rule.js';

const NOUNS = { parameters: 'Parameter', variables: 'Variable' };
const quotedTexts = new WeakMap<SourceFile, Set<string>>();

/** Reports the names in a section of each scope that no expression reads. */
export function reportUnused({ scopes }: DesiredState, section: keyof typeof NOUNS, { report }: RuleContext): void {
  for (const { scope, usage, incomplete } of scopes) {
    // A computed name may read any of them.
    if (scope.dialect !== 'dsc' || usage[section].has(undefined)) continue;
    for (const name of scope[section].keys()) {
      if (usage[section].has(name) || (incomplete && mentions(scope.file).has(name))) continue;
      const message = `${NOUNS[section]} '${name}' is never used. Remove it, or read it with ${section}('${name}').`;
      report({ file: scope.file.path, pointer: child(`${scope.pointer}/${section}`, name), onKey: true, message });
    }
  }
}

/** A name that is quoted in a broken expression, or in a misplaced one, is not unused: it has another finding. */
function mentions(file: SourceFile): Set<string> {
  let names = quotedTexts.get(file);
  names ??= new Set(Array.from(file.text.matchAll(/\(\s*\\?['"]+([^'"\\\n()]+)/g), (match) => match[1] ?? ''));
  quotedTexts.set(file, names);
  return names;
}
