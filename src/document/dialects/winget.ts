/** WinGet's dialect: how a file says that it is in it, and what its forms mean. */
import path from 'node:path';
import { asSecurityContext, type SecurityContext } from '../../dsc/security-context.js';
import { WINGET_SCHEMA } from '../../dsc/winget-format.js';
import { withExpression } from '../../expression/unknown.js';
import validate from '../../generated/winget.cjs';
import type { SourceFile } from '../../syntax/source-file.js';
import { readAsWinget } from '../../syntax/winget-yaml.js';
import { arrayAt, objectAt, scalarText, textAt } from '../../value/fields.js';
import type { Pointer } from '../../value/pointer.js';
import { search } from '../../value/search.js';
import {
  entriesOf,
  get,
  isObject,
  keysOf,
  objectOf,
  Unknown,
  type Value,
  type ValueObject,
} from '../../value/value.js';
import type { Instance, Scope } from '../document.js';
import type { DialectDefinition } from './definition.js';
import { EFFECTIVE_KEYS, readResources } from './resources.js';

export const WINGET: DialectDefinition = {
  program: 'WinGet',
  validate,
  hasExpressions: false,
  identifiesByName: true,
  defersDiscovery: true,
  ignoresUnknownKeys: true,
  effectiveKeys: EFFECTIVE_KEYS,
  expandsConfigRoot: true,
  parse: readAsWinget,
  listsInstances: ({ resources }) => Array.isArray(resources),
  readInstances: (scope) => readResources(scope, readInstance),
  convertProperties,
};

export const CONFIG_ROOT = /\$\{WinGetConfigRoot\}/i;
export const ARRAY_MARKER = 'treatAsArray';

export function processorOf(document: Value | undefined): string | undefined {
  const winget = get(get(document, 'metadata'), 'winget');
  return (textAt(winget, 'processor') ?? textAt(get(winget, 'processor'), 'identifier'))?.toLowerCase();
}

/** Some files with WinGet's marker are run by dsc, and show it by using what WinGet lacks. */
export function isWingetDocument(file: SourceFile): boolean {
  const hasSchema = get(file.value, '$schema') === WINGET_SCHEMA;
  if (/\.winget$/i.test(file.path)) return hasSchema || processorOf(file.value) !== undefined;
  if (!hasSchema) return false;
  // WinGet's PowerShell processor needs no marker, so such a file shows itself by using what only WinGet has.
  if (processorOf(file.value) === undefined && search(file.value, isWingetForm).length === 0) return false;
  const hasParameters = keysOf(objectAt(file.value, 'parameters') ?? {}).length > 0;
  return !hasParameters && search(file.value, callsResourceId).length === 0;
}

function isWingetForm(value: Value): boolean {
  if (typeof value === 'string') return CONFIG_ROOT.test(value);
  const isBareName = (item: Value): boolean => typeof item === 'string' && !/[[:]/.test(item);
  return get(value, ARRAY_MARKER) !== undefined || arrayAt(value, 'dependsOn')?.some(isBareName) === true;
}

function callsResourceId(value: Value): boolean {
  return typeof value === 'string' && value.includes('resourceId(') && value.trimStart().startsWith('[');
}

/** The value of `securityContext` in an object, unless WinGet would ignore it. */
export function contextIn(holder: Value | undefined): SecurityContext | undefined {
  return asSecurityContext(textAt(holder, 'securityContext')?.toLowerCase());
}

/** WinGet runs an instance in the document's context, unless the instance requires another. */
function contextOfDocument({ owner, source, role }: Scope): SecurityContext | undefined {
  if (role === 'adapter') return undefined;
  return owner === undefined ? contextIn(get(source.metadata, 'winget')) : contextOfDocument(owner.scope);
}

function readInstance(source: ValueObject, pointer: Pointer, scope: Scope): Instance {
  const { metadata } = source;
  const own = contextIn(get(metadata, 'winget')) ?? contextIn(metadata);
  return {
    scope,
    pointer,
    source,
    name: scalarText(source.name) ?? '',
    type: textAt(source, 'type') ?? '',
    properties: objectAt(source, 'properties'),
    dependsOn: (arrayAt(source, 'dependsOn') ?? []).map((item) => scalarText(item) || undefined),
    securityContext: own === undefined || own === 'current' ? (contextOfDocument(scope) ?? own) : own,
    isGroup: get(metadata, 'isGroup') === true,
  };
}

/** The properties as WinGet hands them to dsc. Only a run knows the folder that the file will be in. */
function convertProperties(properties: ValueObject, file: SourceFile, isRunning: boolean): ValueObject {
  const members = entriesOf(withArrays(properties)).map(([key, value]): [string, Value] => {
    if (typeof value !== 'string' || !CONFIG_ROOT.test(value)) return [key, value];
    if (isRunning) return [key, value.split(CONFIG_ROOT).join(path.dirname(file.absolute))];
    return [key, withExpression(new Unknown('string'), { kind: 'template', text: value })];
  });
  return objectOf(members);
}

/** Whether an object has items under numbers, and nothing else but the marker. */
export function isNumbered(value: Value | undefined): value is ValueObject {
  return isObject(value) && Object.keys(value).every((key) => key === ARRAY_MARKER || /^\d+$/.test(key));
}

/** A marker that is indented one level too little is read as it was meant, so that it causes one finding. */
function withArrays(object: ValueObject): ValueObject {
  const misplaced = Object.hasOwn(object, ARRAY_MARKER);
  const members = entriesOf(object).filter(([key]) => key !== ARRAY_MARKER);
  return objectOf(members.map(([key, value]) => [key, converted(value, misplaced)]));
}

function converted(value: Value, marked: boolean): Value {
  if (Array.isArray(value)) return value.map((item) => converted(item, false));
  if (!isObject(value)) return value;
  if (!isNumbered(value) || !(marked || Object.hasOwn(value, ARRAY_MARKER))) return withArrays(value);
  return entriesOf(value)
    .filter(([key]) => key !== ARRAY_MARKER)
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, item]) => converted(item, false));
}
