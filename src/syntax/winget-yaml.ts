/** YAML as WinGet reads it: an unquoted scalar is an integer, a boolean or text, and never a float or null. */
import { int, type Value } from '../value/value.js';
import type { SourceFile } from './source-file.js';
import { parseYaml, type ParsedYaml, type YamlReader } from './yaml.js';

/** The integers of C, where a leading zero means octal. */
const INTEGER = /^([-+]?)(?:(0x[\da-f]{1,32}|[1-9]\d{0,19})|(0[0-7]{0,32}))$/i;

function resolve(text: string): Value {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const [, sign, digits, octal] = INTEGER.exec(text) ?? [];
  if (sign === undefined) return text;
  const value = BigInt(digits ?? `0o${octal ?? ''}`) * (sign === '-' ? -1n : 1n);
  return BigInt.asIntN(64, value) === value ? int(value) : text;
}

const WINGET: YamlReader = { program: 'WinGet', resolve, skipsLaterDocuments: true };

const parsed = new WeakMap<SourceFile, ParsedYaml>();

export function readAsWinget(file: SourceFile): ParsedYaml {
  if (file.value === undefined) return file;
  const read = parsed.get(file) ?? parseYaml(file.text, WINGET);
  parsed.set(file, read);
  return read;
}
