/** WinGet's formats 0.1 and 0.2, whose instances are called units and are all PowerShell resources. */
import { UNIT_LISTS } from '../../dsc/winget-format.js';
import validate from '../../generated/winget-units.cjs';
import { arrayAt, objectAt, scalarText, textAt } from '../../value/fields.js';
import type { Pointer } from '../../value/pointer.js';
import { entriesOf, get, isObject, type Value, type ValueObject } from '../../value/value.js';
import type { Instance, Scope } from '../document.js';
import type { DialectDefinition } from './definition.js';
import { contextIn, WINGET } from './winget.js';

export const WINGET_UNITS: DialectDefinition = {
  ...WINGET,
  validate,
  effectiveKeys: 'dependsOn settings properties directives resources assertions',
  whyNotRun: "it has WinGet's older format, which 'dsc-gate convert' turns into DSC v3",
  listsInstances: ({ properties }) =>
    isObject(properties) && UNIT_LISTS.every((list) => Array.isArray(properties[list] ?? [])),
  readInstances,
  writtenPointer,
};

/** The settings that most often say what a unit manages. */
const NAMING_SETTINGS = ['id', 'name', 'valuename', 'productid', 'packagename', 'cratename'];

/** A member of `directives` or `settings`, whose keys WinGet and PowerShell read in any letter case. */
export function memberNamed(object: Value | undefined, name: string): Value | undefined {
  const wanted = name.toLowerCase();
  return isObject(object) ? entriesOf(object).find(([key]) => key.toLowerCase() === wanted)?.[1] : undefined;
}

/** The list that holds the unit. */
export function listOfUnit({ pointer }: Instance): (typeof UNIT_LISTS)[number] {
  return UNIT_LISTS.find((list) => pointer.startsWith(`/properties/${list}/`)) ?? 'resources';
}

function readInstances(scope: Scope): Instance[] {
  const units = UNIT_LISTS.flatMap((list) =>
    (arrayAt(scope.source.properties, list) ?? []).flatMap((entry, index) =>
      isObject(entry) ? readUnit(entry, `/properties/${list}/${index}`, scope) : [],
    ),
  );
  nameUnnamed(units);
  return units;
}

function readUnit(source: ValueObject, pointer: Pointer, scope: Scope): Instance {
  const resource = textAt(source, 'resource') ?? '';
  const module = memberNamed(source.directives, 'module');
  const type =
    typeof module === 'string' && module !== '' && !resource.includes('/') ? `${module}/${resource}` : resource;
  return {
    scope,
    pointer,
    source,
    name: scalarText(source.id) ?? '',
    type: type.endsWith('/') ? '' : type.replace(/^\//, ''),
    // These formats have no export, so a unit without settings lacks its resource's keys.
    properties: source.settings === undefined ? {} : objectAt(source, 'settings'),
    dependsOn: (arrayAt(source, 'dependsOn') ?? []).map((item) => scalarText(item) || undefined),
    securityContext: contextIn(source.directives),
  };
}

/** A unit needs no id, but an address needs a name. No dependency can reach a name that is made here. */
function nameUnnamed(units: Instance[]): void {
  const taken = new Set(units.flatMap(({ name, dependsOn }) => [name, ...dependsOn]).map((id) => id?.toLowerCase()));
  const counts = new Map<string, number>();
  for (const unit of units) {
    if (unit.name !== '') continue;
    const subject = NAMING_SETTINGS.map((key) => scalarText(memberNamed(unit.properties, key))).find(Boolean);
    const stem = `${unit.type.slice(unit.type.indexOf('/') + 1) || 'Unit'} ${subject ?? ''}`.trim();
    let count = counts.get(stem) ?? 0;
    do unit.name = ++count === 1 ? stem : `${stem} (${count})`;
    while (taken.has(unit.name.toLowerCase()));
    counts.set(stem, count);
    taken.add(unit.name.toLowerCase());
  }
}

const WRITTEN_KEYS: Record<string, string> = { name: 'id', type: 'resource', properties: 'settings' };

function writtenPointer(pointer: Pointer, { source }: Scope): Pointer {
  const [, list = '', index = '', key = '', rest] =
    /^\/properties\/(\w+)\/(\d+)\/(name|type|properties)(\/.*)?$/s.exec(pointer) ?? [];
  const written = WRITTEN_KEYS[key];
  // A unit that has one of today's keys by mistake gets a finding on that very key.
  const isMistakenKey = rest === undefined && get(arrayAt(source.properties, list)?.[Number(index)], key) !== undefined;
  return written === undefined || isMistakenKey ? pointer : `/properties/${list}/${index}/${written}${rest ?? ''}`;
}
