/** Equality of values that may have unknown parts. Two unknown values are equal when their expressions are. */
import { createHash } from 'node:crypto';
import { expressionOf, type PendingExpression } from '../../expression/unknown.js';
import { stringifyJson } from '../../value/json.js';
import { equal, isObject, Unknown, type Value } from '../../value/value.js';
import { sourceOfSecret } from '../withheld-secrets.js';

/** Variables can share an expression many times over, so each is reduced to a digest once. */
const digests = new WeakMap<Unknown, string>();

export function isSameValue(a: Value | undefined, b: Value | undefined): boolean {
  return equal(a, b) || (a !== undefined && b !== undefined && canonical(a) === canonical(b));
}

/** A text that equal values share, whatever the order of their keys. It may hold sensitive values. */
export function canonical(value: Value): string {
  if (value instanceof Unknown) return digestOf(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isObject(value)) return stringifyJson(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}:${canonical(member)}`);
  return `{${members.sort().join()}}`;
}

function digestOf(unknown: Unknown): string {
  let digest = digests.get(unknown);
  if (digest === undefined) {
    const parts = [...partsOf(expressionOf(unknown)), sourceOfSecret(unknown) ?? null];
    digest = `?${createHash('sha256').update(canonical(parts)).digest('base64')}`;
    digests.set(unknown, digest);
  }
  return digest;
}

function partsOf(expression: PendingExpression | undefined): Value[] {
  if (expression === undefined) return [];
  if (expression.kind === 'template') return [expression.kind, expression.text];
  if (expression.kind === 'access') return [expression.kind, expression.container.value, expression.key.value];
  const args = expression.args.map(({ value }) => value);
  return [expression.kind, expression.name, ...(expression.name === 'concat' ? joined(args) : args)];
}

/** The arguments of `concat()` with adjacent texts joined, since it makes no difference where a text was split. */
function joined(args: Value[]): Value[] {
  const parts: Value[] = [];
  for (const arg of args) {
    const last = parts.at(-1);
    if (typeof arg === 'string' && typeof last === 'string') parts[parts.length - 1] = last + arg;
    else parts.push(arg);
  }
  return parts;
}
