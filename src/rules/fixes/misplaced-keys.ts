/** Fixes for keys that stand in the wrong map, or under a name that is ignored. */
import { nearest } from '../../base/suggest.js';
import { isNumbered } from '../../document/dialects/winget.js';
import { INCLUDE_KEYS } from '../../evaluate/include.js';
import type { Finding } from '../../findings/finding.js';
import { spellingFix, type Fix } from '../../findings/fix.js';
import { parentOf, partAt } from '../../value/edit.js';
import { child, segmentsOf } from '../../value/pointer.js';
import { entriesOf, isObject, type Value } from '../../value/value.js';

export function fixIgnoredKey({ pointer, onKey }: Finding, root: Value): Fix | undefined {
  const [holder, key = ''] = ['', ...segmentsOf(pointer)].slice(-2);
  if (onKey !== true || partAt(root, pointer) === undefined) return undefined;
  if (holder === 'properties' && key === 'dependsOn') {
    return { safe: true, edits: [{ kind: 'move', pointer, into: parentOf(parentOf(pointer)) }] };
  }
  if (holder === 'properties') {
    return spellingFix(key, nearest(key, INCLUDE_KEYS), INCLUDE_KEYS, (to) => ({ kind: 'rename', pointer, to }));
  }
  const holdsContext = holder === 'Microsoft.DSC' || holder === 'winget' || holder === 'directives';
  if (!holdsContext || !(/securityContext/i.test(key) || nearest(key, ['securityContext']))) return undefined;
  const safe = /^(required?)?securityContext$/i.test(key);
  return { safe, edits: [{ kind: 'rename', pointer, to: 'securityContext' }] };
}

/** Moves `treatAsArray` into the object beside it whose keys are numbers. */
export function fixTreatAsArray({ pointer }: Finding, root: Value): Fix | undefined {
  const holder = partAt(root, parentOf(pointer));
  const [list, ...others] = isObject(holder) ? entriesOf(holder).filter(([, member]) => isNumbered(member)) : [];
  if (list === undefined) return undefined;
  return { safe: others.length === 0, edits: [{ kind: 'move', pointer, into: child(parentOf(pointer), list[0]) }] };
}
