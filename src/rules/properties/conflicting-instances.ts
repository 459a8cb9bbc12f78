import { once } from '../../base/once.js';
import type { KnownType } from '../../catalog/known-type.js';
import { listOfUnit } from '../../document/dialects/winget-units.js';
import { containerOf } from '../../dsc/builtin-types.js';
import { addressKey } from '../../evaluate/address.js';
import type { DesiredInstance } from '../../evaluate/desired-state.js';
import { printExpression } from '../../expression/print.js';
import type { Finding } from '../../findings/finding.js';
import { child } from '../../value/pointer.js';
import { entriesOf, get, isKnown, isObject, WholeFloat, type Value } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const conflictingInstances: Rule = {
  id: 'conflicting-instances',
  level: 'warning',
  summary: 'Two instances manage the same thing with different values.',
  help: 'Each undoes the other, so the machine never converges. Keep one of them, or give them conditions that exclude each other.',
  checkType({ known, instances, document }, { report }) {
    if (known.keys === undefined || instances.length < 2) return;
    const firsts = new Map<string, DesiredInstance>();
    const shared = new Map<string, DesiredInstance[]>();
    for (const { desired } of instances) {
      const identity = desired.skipped || desired.isEmptyLoop ? undefined : identityOf(desired, known);
      if (identity === undefined) continue;
      const first = firsts.get(identity);
      if (first === undefined) firsts.set(identity, desired);
      else once(shared, identity, () => [first]).push(desired);
    }
    for (const group of shared.values()) conflictsAmong(group, known, document).forEach(report);
  },
};

/** Undefined if the instance gives none of the keys, or only a run can know one. */
function identityOf(
  { properties = {}, taints }: DesiredInstance,
  { keys = [], namesIgnoreCase }: KnownType,
): string | undefined {
  let identity = '';
  for (const { name, ignoresCase } of keys) {
    const written =
      namesIgnoreCase === true
        ? (Object.keys(properties).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name)
        : name;
    const value = get(properties, written) ?? null;
    if (value === null) continue;
    if (!isKnown(value) || taints.get(written)?.secret === true) return undefined;
    identity += `${name}=${comparable(value, ignoresCase)},`;
  }
  return identity === '' ? undefined : identity;
}

/** Text that is the same for values which differ only in the order of their members or items. */
function comparable(value: Value, ignoresCase: boolean): string {
  // The length marks where the text ends, and is much quicker than quoting it.
  if (typeof value === 'string') return `${value.length}"${ignoresCase ? value.toLowerCase() : value}`;
  const text = (member: Value): string => comparable(member, ignoresCase);
  if (Array.isArray(value)) return `[${value.map(text).sort().join()}]`;
  if (isObject(value))
    return `{${entriesOf(value)
      .map(([key, member]) => `${text(key)}:${text(member)}`)
      .sort()
      .join()}}`;
  if (value instanceof WholeFloat) return String(value.value);
  return typeof value === 'object' ? 'null' : String(value);
}

/**
 * Instances that have one identity. Two whose conditions only a run can decide may exclude each other, so they are compared
 * only if their conditions are the same.
 */
function conflictsAmong(
  group: readonly DesiredInstance[],
  known: KnownType,
  document: readonly DesiredInstance[],
): Omit<Finding, 'rule'>[] {
  const managing = group
    .filter(({ address }) => !address.scope.some(({ type }) => containerOf(type) === 'assertion'))
    .filter(({ instance }) => listOfUnit(instance) === 'resources')
    .map((desired) => ({ desired, conditions: undecidedConditions(desired, document) }))
    .sort((a, b) => Number(a.conditions !== '') - Number(b.conditions !== ''));
  /** The first instance that gives each property under each set of conditions. */
  const givers = new Map<string, { desired: DesiredInstance; text: string }>();
  return managing.flatMap(({ desired, conditions }) => {
    let conflict: Omit<Finding, 'rule'> | undefined;
    for (const [property, value] of managedValues(desired, known)) {
      const name = known.namesIgnoreCase === true ? property.toLowerCase() : property;
      const text = comparable(value, known.namesIgnoreCase === true);
      const other = givers.get(`${name}\n`) ?? once(givers, `${name}\n${conditions}`, () => ({ desired, text }));
      if (other.text !== text) conflict ??= describeConflict(desired, other.desired, property, known);
    }
    return conflict ?? [];
  });
}

/** Secrets are left out, so that no finding tells whether one equals another value. */
function managedValues({ properties = {}, taints }: DesiredInstance, { keys = [] }: KnownType): [string, Value][] {
  const exists = properties._exist ?? true;
  if (exists !== true) return exists === false ? [['_exist', false]] : [];
  const isKey = (property: string): boolean => keys.some(({ name }) => name.toLowerCase() === property.toLowerCase());
  const values = entriesOf(properties).filter(
    ([name, value]) =>
      !/^[_$]/.test(name) && !isKey(name) && value !== null && isKnown(value) && taints.get(name)?.secret !== true,
  );
  return [['_exist', true], ...values];
}

const containers = new WeakMap<readonly DesiredInstance[], Map<string, DesiredInstance>>();

/** The conditions and loop counts, of the instance and of those around it, that only a run can compute. */
function undecidedConditions(desired: DesiredInstance, document: readonly DesiredInstance[]): string {
  const byAddress =
    containers.get(document) ??
    new Map(document.filter(({ role }) => role !== undefined).map((each) => [addressKey(each.address), each]));
  containers.set(document, byAddress);
  const { document: path, scope } = desired.address;
  const owners = scope.map((segment, depth) =>
    byAddress.get(addressKey({ ...segment, document: path, scope: scope.slice(0, depth) })),
  );
  return [...owners, desired]
    .flatMap((each) => [each?.condition, each?.unknownCount])
    .flatMap((bound) => (bound === undefined || isKnown(bound.value) ? [] : printExpression(bound, () => true)))
    .join();
}

function describeConflict(
  desired: DesiredInstance,
  other: DesiredInstance,
  property: string,
  { keys = [] }: KnownType,
): Omit<Finding, 'rule'> {
  const where = other.file === desired.file ? '' : ` in '${other.file}'`;
  const isReachedTwice = other.pointer === desired.pointer && other.file === desired.file;
  const pair = isReachedTwice
    ? `Two copies of '${desired.instance.name}'`
    : `'${desired.instance.name}' and '${other.instance.name}'${where}`;
  const same = keys.map(({ name }) => `'${name}'`).join(', ');
  const difference = property === '_exist' ? 'only one of them removes it' : `give '${property}' different values`;
  return {
    file: desired.file,
    pointer: child(`${desired.pointer}/properties`, property),
    message: `${pair} manage the same thing (by ${same}), but ${difference}, so each undoes the other. Keep one, or make them agree.`,
  };
}
