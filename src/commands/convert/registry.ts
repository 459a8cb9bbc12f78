/** PSDscResources' Registry as the native Microsoft.Windows/Registry, which needs neither a module nor Windows PowerShell. */
import {
  asList,
  memberOf,
  nodeOf,
  quotedNode,
  replaceValue,
  textOf,
  unfold,
  type YamlMap,
  type YamlMember,
  type YamlNode,
} from '../../syntax/yaml-document.js';

export const NATIVE_REGISTRY = 'Microsoft.Windows/Registry';

const SETTINGS = ['key', 'valuename', 'valuetype', 'valuedata', 'ensure', 'force', 'hex'];
const KEY = /^(HKLM|HKCU|HKCR|HKU|HKCC|HKEY_[A-Z_]+):?(\\[^\\].*)$/i;
const KINDS = ['String', 'ExpandString', 'MultiString', 'DWord', 'QWord'];

/** Rewrites the settings of a named value. Changes nothing, and gives false, for anything that could mean something else. */
export function toNativeRegistry(settings: YamlMap): boolean {
  const members = new Map(settings.items.map((member) => [member.key.value.toLowerCase(), member]));
  const [key, name, type, data, ensure] = SETTINGS.map((setting) => members.get(setting));
  const [, hive, path = ''] = KEY.exec(textOf(key?.value) ?? '') ?? [];
  const valueName = textOf(name?.value);
  const state = ensure === undefined ? 'present' : textOf(ensure.value)?.toLowerCase();
  const valueData = dataOf(type, data, /^true$/i.test(textOf(members.get('hex')?.value) ?? ''));
  const isPlain = members.size === settings.items.length && [...members.keys()].every((one) => SETTINGS.includes(one));
  if (!isPlain || key === undefined || hive === undefined || name === undefined || !valueName) return false;
  if (state !== 'absent' && (state !== 'present' || valueData === undefined)) return false;

  const renamed = (member: YamlMember | undefined, to: string, value: YamlNode): YamlMember => {
    if (member === undefined) return memberOf(to, value);
    member.key.value = to;
    replaceValue(member, value);
    return member;
  };
  settings.items = [
    renamed(key, 'keyPath', nodeOf(`${hive.toUpperCase()}${path}`)),
    renamed(name, 'valueName', quotedNode(valueName)),
    ...(state === 'present' && valueData !== undefined ? [renamed(data, 'valueData', valueData)] : []),
    renamed(ensure, '_exist', nodeOf(String(state === 'present'))),
  ];
  unfold(settings);
  return true;
}

function dataOf(type: YamlMember | undefined, data: YamlMember | undefined, isHex: boolean): YamlNode | undefined {
  const written = type === undefined ? 'string' : textOf(type.value)?.toLowerCase();
  const kind = KINDS.find((one) => one.toLowerCase() === written);
  const items = (asList(data?.value)?.items ?? [data?.value]).map(textOf);
  const texts = items.filter((text) => text !== undefined);
  // WinGet replaces its placeholder only directly under `properties`, and `valueData` nests the text.
  if (kind === undefined || texts.length < items.length || texts.some((text) => text.includes('${'))) return undefined;
  if (kind === 'MultiString') return nodeOf({ [kind]: texts.map(quotedNode) });
  const [text] = texts;
  if (text === undefined || texts.length > 1) return undefined;
  if (kind.endsWith('String')) return nodeOf({ [kind]: quotedNode(text) });
  const isDecimal = !isHex && /^(0|[1-9]\d{0,17})$/.test(text) && (kind === 'QWord' || Number(text) < 2 ** 32);
  return isDecimal ? nodeOf({ [kind]: text }) : undefined;
}
