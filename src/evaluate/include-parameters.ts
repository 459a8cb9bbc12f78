/** What an include passes to its document, where that is unknown or falls short. */
import { nearest } from '../base/suggest.js';
import type { Instance, Scope, Supplied } from '../document/document.js';
import { printExpression } from '../expression/print.js';
import { VALUE_TYPES } from '../expression/types.js';
import { resultOfAccess, resultOfCall } from '../expression/unknown.js';
import type { Finding } from '../findings/finding.js';
import { hasMisspelt, objectAt, textAt } from '../value/fields.js';
import { Unknown, type ValueObject } from '../value/value.js';
import { INCLUDE_KEYS } from './include.js';

/** The fixed cost of following an include, in the units of `LIMITS.expressionWork`. */
const INCLUDE_WORK = 16 * 1024;

/** Only this many undeclared names are considered as typos, since each is compared with every missing name. */
const MOST_TYPOS = 25;

function textsOf(properties: ValueObject): (string | undefined)[] {
  return INCLUDE_KEYS.map((key) => (properties[key] instanceof Unknown ? '?' : textAt(properties, key)));
}

/** The cost of following an include: a fixed amount, and the length of the text that it reads. */
export function includeWork(properties: ValueObject, included: Scope | undefined): number {
  return INCLUDE_WORK + (included?.pointer === '' ? included.file.text.length : 0) + textsOf(properties).join().length;
}

/** Two includes have the same key when they give the same document the same parameters. */
export function includeKey(include: Instance, properties: ValueObject, included: Scope): string {
  const [, , , parametersContent] = textsOf(properties);
  // A finding in inline text is located on that text, so each include that has such text is evaluated for itself.
  const hasInlineText = included.pointer !== '' || parametersContent !== undefined;
  const location = hasInlineText ? include.scope.file.path + include.pointer : '';
  const source = unknownSource(properties);
  return JSON.stringify([textsOf(properties), location, source && printExpression({ value: source }, () => true)]);
}

/** The include's parameters, where only a run can know their text or their file. */
function unknownSource(properties: ValueObject): Unknown | undefined {
  const key = ['parametersContent', 'parametersFile'].find((name) => properties[name] instanceof Unknown);
  return key === undefined ? undefined : resultOfCall(new Unknown('object'), key, [{ value: properties[key] ?? null }]);
}

/** The values of an included document's parameters, where the include's own cannot be read or only a run knows them. */
export function unknownParameters(included: Scope, properties: ValueObject): Map<string, Supplied> {
  const source = unknownSource(properties);
  const values = new Map<string, Supplied>();
  for (const [name, { type }] of included.parameters) {
    const unknown = new Unknown(type && VALUE_TYPES[type]);
    const value = source === undefined ? unknown : resultOfAccess(unknown, { value: source }, { value: name });
    values.set(name, { value, isPublic: true });
  }
  return values;
}

export function hasMisspeltDefault({ source }: Scope, name: string): boolean {
  const definition = objectAt(source.parameters, name) ?? {};
  return definition.default !== undefined || hasMisspelt(definition, 'defaultValue');
}

/** An included document's parameters come from the include alone, so a missing value is reported on the include. */
export function parametersNotPassed(
  include: Instance,
  included: Scope,
  valueless: ReadonlySet<string>,
  passed: ReadonlyMap<string, Supplied> | undefined,
): Finding[] {
  const undeclared = [...(passed?.keys() ?? [])].filter((name) => !included.parameters.has(name)).slice(0, MOST_TYPOS);
  const isFile = included.pointer === '';
  const document = isFile ? `'${included.file.path}'` : 'The included document';
  return [...valueless]
    .filter((name) => nearest(name, undeclared) === undefined && !hasMisspeltDefault(included, name))
    .map((name) => ({
      rule: 'missing-parameter',
      pointer: `${include.pointer}/properties/${isFile ? 'configurationFile' : 'configurationContent'}`,
      message: `${document} needs a value for parameter '${name}'. Pass it in parametersFile or parametersContent, as nothing is inherited.`,
    }));
}
