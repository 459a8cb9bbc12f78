/** What the notices about dsc's surprising behaviour share. */
import type { DesiredInstance } from '../../evaluate/desired-state.js';
import type { Rule } from '../rule.js';
import type { UsedType } from './typed-instances.js';

const noticed = new WeakMap<UsedType['document'], Set<Rule>>();

/** Whether `dsc config` runs the instance. WinGet tests each instance itself before it sets it. */
export function isRunByDsc({ instance, skipped, adapter }: DesiredInstance): boolean {
  return instance.scope.dialect === 'dsc' && !skipped && adapter === undefined;
}

/** True only the first time that a rule asks about a document. */
export function isFirstNotice(rule: Rule, { document }: UsedType): boolean {
  const rules = noticed.get(document) ?? new Set();
  if (rules.has(rule)) return false;
  noticed.set(document, rules.add(rule));
  return true;
}
