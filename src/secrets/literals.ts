/** Finds secrets that are not marked as secure, by the key or the flag that they are written under. */
import { isSecretTextName, looksSecret } from './secret-names.js';
import { stringifyJson } from '../value/json.js';
import { get, isObject, isSecure, type Value, type ValueObject } from '../value/value.js';

/** An expression that only names where a value comes from. */
const LOOKUP = /^\[(?:parameters|variables|envvar|secret)\('[^']*'(?:, ?'[^']*')?\)[\w.]*\]$/;
/** What a parameter's definition or a property's schema says about a value without giving it. */
const DESCRIPTIVE = /^(?:type|enum|title|description|metadata|format|\$ref|required|(?:min|max)(?:Length|Value|imum))$/;
/** The keys of a credential that are not secret. An account such as `Administrator` is named all over a document. */
const ACCOUNT = /^(?:user(?:_?name)?|domain)$/i;
/** A secure type, even misspelt, but not a group or a log of the type `Security`. */
const SECURE_TYPE = /^secur(?!ity)\w+$/i;

/** The text of a string or a number, which are the only values that redaction can search for. */
export function textOf(scalar: Value): string | undefined {
  if (typeof scalar === 'string') return scalar;
  return scalar === null || typeof scalar === 'boolean' ? undefined : stringifyJson(scalar);
}

export function holdsText(value: Value): boolean {
  return Array.isArray(value) ? value.some(holdsText) : typeof value === 'string' || isObject(value);
}

export function isAccountKey(key: string): boolean {
  return ACCOUNT.test(key);
}

/** Whether an item of a list of arguments is the value of a flag such as `--password`. */
export function followsSecretFlag(items: Value[], index: number): boolean {
  const [flag, item] = [items[index - 1], items[index]];
  if (typeof flag !== 'string' || typeof item !== 'string' || item.startsWith('-')) return false;
  if (/^(?:-u|--(?:proxy-)?user)$/.test(flag)) return /^[^:]+:(?!\d{1,5}$)./.test(item);
  return /^--?[\w-]+$/.test(flag) && !flag.startsWith('--no-') && isSecretTextName(flag);
}

export function forEachText(value: Value, visit: (text: string) => void): void {
  if (Array.isArray(value) || isObject(value)) for (const member of Object.values(value)) forEachText(member, visit);
  else {
    const text = textOf(value);
    if (text !== undefined) visit(text);
  }
}

/** Visits each text in a secure wrapper, under a secret-looking key, or in the definition of a secure parameter. */
export function forEachLiteral(value: Value, visit: (text: string) => void, secret = false): void {
  if (Array.isArray(value))
    value.forEach((item, i) => forEachLiteral(item, visit, secret || followsSecretFlag(value, i)));
  else if (isObject(value)) visitMembers(value, visit, secret);
  else if (secret && !(typeof value === 'string' && LOOKUP.test(value))) forEachText(value, visit);
}

function visitMembers(object: ValueObject, visit: (text: string) => void, secret: boolean): void {
  const type = get(object, 'type');
  const secure = typeof type === 'string' && SECURE_TYPE.test(type);
  for (const [key, member] of Object.entries(object)) {
    if ((secret || secure) && (DESCRIPTIVE.test(key) || ACCOUNT.test(key))) continue;
    // In an extension's manifest, `secret` is the command that fetches secrets.
    if (key === 'secret' && get(member, 'executable') !== undefined) continue;
    const secureObject = (secure && key === 'defaultValue') || (key === 'secureObject' && isSecure(object));
    // A `defaultValue` without a `type` may be a secure parameter's, wrongly indented.
    const stray = type === undefined && key === 'defaultValue';
    if (secureObject && isObject(member)) forEachText(member, visit);
    else forEachLiteral(member, visit, secret || secure || stray || looksSecret(key, member, object));
  }
}
