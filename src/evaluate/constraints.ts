/** Checks a parameter's value against its definition. No message quotes the value, which may be a secret. */
import type { Parameter } from '../document/document.js';
import { isUnquotedCall, QUOTE_IT } from '../dsc/stray-calls.js';
import type { ParameterType } from '../expression/context.js';
import { fitsType, VALUE_TYPES } from '../expression/types.js';
import { scalarText } from '../value/fields.js';
import { equal, isInt, isKnown, isSecure, TYPE_NAMES, typeOf, type Value } from '../value/value.js';

const LISTED_VALUES = 10;

/** The rest of a sentence about a value that is not of the type. */
export function typeMismatch(value: Value, type: ParameterType | undefined, computed = false): string | undefined {
  if (type === undefined || fitsType(value, type)) return undefined;
  const actual = typeOf(value) ?? 'null';
  const wanted = VALUE_TYPES[type];
  if (actual === wanted) return 'does not fit a signed 64-bit integer.';
  let hint = '';
  if (isSecure(value)) hint = " It is dsc's wrapper around a secure value: pass what is inside it.";
  else if (isUnquotedCall(value)) hint = ` ${QUOTE_IT}`;
  else if (computed) hint = ' Convert it, or change the type.';
  else if (actual === 'string' && (wanted === 'int' || wanted === 'bool')) hint = ' Write it without quotes.';
  else if (wanted === 'string' && ['int', 'float', 'bool'].includes(actual)) hint = ' Put it in quotes.';
  return `must be ${TYPE_NAMES[wanted]}, as its type is '${type}', but is ${TYPE_NAMES[actual]}.${hint}`;
}

/**
 * The rest of a sentence about the first constraint that the value breaks. Those that contradict each other are left
 * out.
 */
export function brokenConstraint(value: Value, parameter: Parameter): string | undefined {
  const { minLength, maxLength, minValue, maxValue, allowedValues = [] } = parameter;
  if (typeof value === 'string' || Array.isArray(value)) {
    const length = typeof value === 'string' ? Buffer.byteLength(value) : value.length;
    const unit = Array.isArray(value) ? 'items' : length === value.length ? 'characters' : 'UTF-8 bytes';
    const side = outside(length, minLength, maxLength);
    if (side === 'below') return `is shorter than its minLength of ${String(minLength)} ${unit}.`;
    if (side === 'above') return `is longer than its maxLength of ${String(maxLength)} ${unit}.`;
  }
  if (allowedValues.length > 0 && isKnown(value) && !isAllowed(value, parameter)) {
    return `is not one of its allowedValues${parameter.secure ? '' : listed(allowedValues)}.`;
  }
  const side = isInt(value) ? outside(value, minValue, maxValue) : undefined;
  if (side === 'below') return `is below its minValue of ${String(minValue)}.`;
  return side === 'above' ? `is above its maxValue of ${String(maxValue)}.` : undefined;
}

export function isAllowed(value: Value, { allowedValues }: Parameter): boolean {
  return allowedValues?.some((allowed) => equal(allowed, value)) ?? false;
}

type Limit = number | bigint | undefined;

function outside(size: number | bigint, min: Limit, max: Limit): 'below' | 'above' | undefined {
  if (min !== undefined && max !== undefined && min > max) return undefined;
  if (min !== undefined && size < min) return 'below';
  return max !== undefined && size > max ? 'above' : undefined;
}

function listed(values: Value[]): string {
  const texts = values
    .slice(0, LISTED_VALUES)
    .map((item) => (typeof item === 'string' ? `'${item}'` : scalarText(item)));
  if (texts.includes(undefined)) return '';
  return `: ${texts.join(', ')}${values.length > LISTED_VALUES ? ' and more' : ''}`;
}
