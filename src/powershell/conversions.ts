/** Whether a value survives the conversion that PowerShell makes when an adapter assigns it to a property. */
import { listOf } from '../base/list.js';
import { entriesOf, get, isObject, isSecure, toPlain, Unknown, type Value } from '../value/value.js';
import { INTEGER_RANGES, type PowerShellProperty } from './resource.js';

/** Text that PowerShell may take for a number. Blank text is 0. */
const NUMERIC =
  /^([+-]?(0x[\da-f]+|0b[01]+|(\d[\d,]*(\.\d*)?|\.\d+)(e[+-]?\d+)?)(u?[lsy]|[udn])?([kmgtp]b)?|nan|[+-]?infinity|)$/i;
const DECIMAL = /^[+-]?\d+(\.\d+)?$/;
/** PowerShell takes all text that is not empty for true. */
const MEANT_AS_FALSE = /^(\$?false|no|off|0)$/i;

/** What the value must be, such as `must be a number`, or undefined if it may work. The value is not an array's. */
export function unmetRequirement(property: PowerShellProperty, written: Value): string | undefined {
  const value = toPlain(written);
  if (value === null || value instanceof Unknown || property.type === 'any') return undefined;
  if (property.type === 'credential')
    return isCredential(value) ? undefined : "must be an object with 'username' and 'password'";
  if (property.type === 'hashtable') return isObject(value) ? undefined : 'must be an object';
  if (isSecure(value)) return 'cannot take a secure value, which dsc passes on as an object';
  if (property.type === 'boolean') {
    const isMisread = typeof value === 'string' && MEANT_AS_FALSE.test(value);
    return isMisread ? 'must be true or false without quotes, because PowerShell takes any text for true' : undefined;
  }
  const isText = ['string', 'enum', 'secureString'].includes(property.type);
  // PowerShell joins the items of an array to make text or an enum's flags of it.
  if (Array.isArray(value) && isText) return undefined;
  if (typeof value === 'object') return isText ? (choices(property) ?? 'must be a string') : 'must be a number';
  if (property.type === 'enum') return isEnumValue(property.values ?? [], value) ? undefined : choices(property);
  if (isText) return isInSet(property, String(value)) ? undefined : choices(property);
  return unmetByNumber(property, String(typeof value === 'boolean' ? Number(value) : value).trim());
}

function choices({ values }: PowerShellProperty): string | undefined {
  return (
    values &&
    `must be ${listOf(
      values.map((value) => `'${value}'`),
      'or',
    )}`
  );
}

function isCredential(value: Value): boolean {
  const credential = get(value, 'secureObject') ?? value;
  if (credential instanceof Unknown) return true;
  const names = isObject(credential) ? entriesOf(credential).map(([name]) => name.toLowerCase()) : [];
  return names.includes('username') && names.includes('password');
}

function isInSet({ values, isCaseSensitive }: PowerShellProperty, text: string): boolean {
  if (values === undefined) return true;
  return isCaseSensitive === true
    ? values.includes(text)
    : values.some((one) => one.toLowerCase() === text.toLowerCase());
}

/** An enum takes numbers, lists of names, and the start of a name if no other name starts that way. */
function isEnumValue(names: readonly string[], value: string | number | bigint | boolean): boolean {
  if (typeof value !== 'string') return typeof value !== 'boolean';
  const known = names.map((name) => name.toLowerCase());
  const isName = (part: string): boolean =>
    known.includes(part) || (part !== '' && known.filter((name) => name.startsWith(part)).length === 1);
  return (
    DECIMAL.test(value.trim()) ||
    value
      .toLowerCase()
      .split(',')
      .every((part) => isName(part.trim()))
  );
}

function unmetByNumber(property: PowerShellProperty, text: string): string | undefined {
  if (!NUMERIC.test(text)) return 'must be a number';
  if (!DECIMAL.test(text)) return undefined;
  const limits = (INTEGER_RANGES as Partial<Record<string, readonly [number, number]>>)[property.type];
  const number = Number(text);
  // A decimal is rounded to make an integer of it, and a half goes to the even one.
  const converted =
    limits === undefined ? number : number % 1 === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
  if (property.values?.some((value) => Number(value) === converted) === false) return choices(property);
  const [minimum, maximum] = property.range ?? limits ?? [-Infinity, Infinity];
  return converted < minimum || converted > maximum ? `must be from ${minimum} to ${maximum}` : undefined;
}
