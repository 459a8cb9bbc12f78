/** The PowerShell resources that have a native equal in DSC v3, and how their settings become its properties. */
import { nearest } from '../../base/suggest.js';
import { nodeOf, quotedNode, replaceValue, textOf, type YamlMap, type YamlMember } from '../../syntax/yaml-document.js';
import { get, type Value, type ValueObject } from '../../value/value.js';
import { NATIVE_REGISTRY, toNativeRegistry } from './registry.js';

/** `convert` gives the new value's text, or undefined if the value has no equal. Without it, the value is any text. */
interface NativeProperty {
  name: string;
  convert?: (text: string, value: Value) => string | undefined;
}

interface NativeType {
  type: string;
  /** The property that the native type cannot do without. */
  key: string;
  /** By the setting's name in lower case. */
  properties: Record<string, NativeProperty>;
}

const oneOf = (name: string, values: string[]): NativeProperty => ({
  name,
  convert: (text) => values.find((value) => value.toLowerCase() === text.toLowerCase()),
});

/** PowerShell takes any text for true, even 'false', so only what is plainly a boolean is converted. */
const flag = (name: string): NativeProperty => ({
  name,
  convert: (text, value) => (value === false || /^true$/i.test(text) ? text.toLowerCase() : undefined),
});

const ensure: NativeProperty = {
  name: '_exist',
  convert: (text) => (/^(present|absent)$/i.test(text) ? String(/^present$/i.test(text)) : undefined),
};

const PACKAGE: NativeType = {
  type: 'Microsoft.WinGet/Package',
  key: 'id',
  properties: {
    id: { name: 'id' },
    source: { name: 'source' },
    version: { name: 'version' },
    ensure,
    uselatest: flag('useLatest'),
    installmode: oneOf('installMode', ['default', 'silent', 'interactive']),
    matchoption: oneOf('matchOption', [
      'equals',
      'equalsCaseInsensitive',
      'startsWithCaseInsensitive',
      'containsCaseInsensitive',
    ]),
  },
};

const SOURCE: NativeType = {
  type: 'Microsoft.WinGet/Source',
  key: 'name',
  properties: {
    name: { name: 'name' },
    argument: { name: 'argument' },
    type: { name: 'type' },
    ensure,
    trustlevel: oneOf('trustLevel', ['undefined', 'none', 'trusted']),
    explicit: flag('explicit'),
    priority: {
      name: 'priority',
      convert: (text, value) => (typeof value === 'number' || /^-?[1-9]\d*$/.test(text) ? text : undefined),
    },
  },
};

const NATIVE_TYPES = new Map([
  ['microsoft.winget.dsc/wingetpackage', PACKAGE],
  ['microsoft.winget.dsc/wingetsource', SOURCE],
]);

export function hasNativeType(type: string): boolean {
  return NATIVE_TYPES.has(type.toLowerCase());
}

/**
 * Rewrites the settings for the native type, and takes out those that it lacks. Changes nothing, and gives undefined,
 * if there is no native type or a value has no equal, since leaving out a value such as that of `Ensure` could do harm.
 */
export function toNative(
  type: string,
  settings: YamlMap | undefined,
  values: ValueObject | undefined,
): { type: string; removed: YamlMember[] } | undefined {
  const native = NATIVE_TYPES.get(type.toLowerCase());
  if (settings !== undefined && type === 'PSDscResources/Registry' && toNativeRegistry(settings)) {
    return { type: NATIVE_REGISTRY, removed: [] };
  }
  if (native === undefined || settings === undefined) return undefined;
  const properties = new Map(Object.entries(native.properties));
  const known = settings.items.flatMap((member) => {
    const property = properties.get(member.key.value.toLowerCase());
    const [written, value] = [textOf(member.value), get(values, member.key.value) ?? null];
    if (property === undefined) return [];
    const text = written === undefined || property.convert === undefined ? written : property.convert(written, value);
    return { member, property, value, text };
  });
  const names = new Set(known.map(({ property }) => property.name));
  if (known.some(({ text }) => text === undefined) || !names.has(native.key) || names.size < known.length)
    return undefined;

  const removed = settings.items.filter(({ key }) => !properties.has(key.value.toLowerCase()));
  // A misspelt setting may be one that matters.
  if (removed.some(({ key }) => nearest(key.value.toLowerCase(), [...properties.keys()]) !== undefined))
    return undefined;
  for (const { member, property, value, text = '' } of known) {
    member.key.value = property.name;
    if (property.convert !== undefined) replaceValue(member, nodeOf(text));
    else if (typeof value !== 'string') replaceValue(member, quotedNode(text));
  }
  // The module takes empty text for a setting that is not given, and the native type would look for that text.
  const empty = new Set(
    known.filter(({ text, property }) => text === '' && property.name !== native.key).map(({ member }) => member),
  );
  settings.items = known.map(({ member }) => member).filter((member) => !empty.has(member));
  return { type: native.type, removed };
}
