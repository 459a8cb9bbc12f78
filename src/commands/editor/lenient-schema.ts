/**
 * Rewrites a JSON Schema for editors: in draft-07, with no reference to another file, and with an expression accepted in
 * place of any value. A keyword that could then refuse a working document, such as `not`, is left out.
 */
import { compilePattern } from '../../schema/pattern.js';
import { arrayAt, objectAt, textAt } from '../../value/fields.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../../value/value.js';
import type { WrittenSchema } from './every-type.js';

export const reference = (name: string): ValueObject => ({ $ref: `#/definitions/${name}` });

/** What stands for a value that is computed later: dsc's expressions, and WinGet's variable and numbered arrays. */
export const COMPUTED: ValueObject = {
  if: { type: 'object' },
  then: { required: ['treatAsArray'] },
  else: { type: 'string', pattern: `^\\[|\\$\\{${anyCase('WinGetConfigRoot')}\\}` },
};

const ANNOTATIONS = /^(title|description|default|examples)$/;
const LIMITS = /^((min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|multipleOf)$/;

/** A pattern for the text in any letter case. Patterns in JSON Schema have no flags. */
export function anyCase(text: string): string {
  return text.replace(/[^]/gu, (letter) => {
    const [lower, upper] = [letter.toLowerCase(), letter.toUpperCase()];
    if (lower !== upper && lower.length === upper.length) return `[${upper}${lower}]`;
    return letter.replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
  });
}

/** Lets the value be computed. The description stays outside, where editors look for it. */
export function orComputed({ description, ...schema }: ValueObject): ValueObject {
  const described: ValueObject = description === undefined ? {} : { description };
  const isOpen = Object.keys(schema).every((keyword) => ANNOTATIONS.test(keyword));
  return isOpen ? { ...described, ...schema } : { ...described, anyOf: [schema, reference('computed')] };
}

export class LenientSchema {
  readonly #names = new Map<Value, string>();
  readonly #siblingsOfReferencesApply: boolean;

  /**
   * What the schema refers to is added to `definitions`, under names that start with `name`. Unless `isChecked`, the
   * result only gives completions, and refuses nothing.
   */
  constructor(
    private readonly written: WrittenSchema,
    private readonly name: string,
    private readonly definitions: Map<string, Value>,
    private readonly isChecked: boolean,
  ) {
    this.#siblingsOfReferencesApply = textAt(written.root, '$schema')?.includes('draft-0') !== true;
  }

  /** A reference to the rewritten form of a subschema, by default the whole schema. Editors show its name. */
  define(schema: Value = this.written.root, suffix: string | number = this.#names.size): ValueObject {
    let name = this.#names.get(schema);
    if (name === undefined) {
      name = schema === this.written.root ? this.name : `${this.name}-${suffix}`;
      this.#names.set(schema, name);
      this.definitions.set(name, this.#rewrite(schema));
    }
    return reference(name);
  }

  readonly #member = (schema: Value): Value => {
    if (schema === false && this.isChecked) return false;
    const description = textAt(schema, 'description') ?? textAt(this.written.targetOf(schema), 'description');
    return orComputed({ ...this.#rewrite(schema), ...(description === undefined ? {} : { description }) });
  };

  readonly #rewrite = (schema: Value): ValueObject => {
    if (!isObject(schema)) return schema === false && this.isChecked ? { not: {} } : {};
    const target = this.written.targetOf(schema);
    const parts: Value[] = target === null ? [] : [this.define(target)];
    const annotations = objectOf(entriesOf(schema).filter(([keyword]) => ANNOTATIONS.test(keyword)));
    const own = schema.$ref === undefined || this.#siblingsOfReferencesApply ? schema : {};

    parts.push(...(arrayAt(own, 'allOf') ?? []).map(this.#rewrite));
    // An expression fits every alternative, so no more can be asked than that one of them fits.
    const choices = [arrayAt(own, 'anyOf'), arrayAt(own, 'oneOf')];
    if (own.if !== undefined) choices.push([{ allOf: [own.if, own.then ?? true] }, own.else ?? true]);
    for (const choice of choices) if (choice !== undefined) parts.push({ anyOf: choice.map(this.#rewrite) });
    // Beside `properties`, this limit makes yaml-language-server count an empty line as a member, and offer no more.
    const { maxProperties, ...constraints } = this.#constraints(own);
    if (maxProperties !== undefined) parts.push({ maxProperties });
    return {
      ...annotations,
      ...constraints,
      ...this.#members(own),
      ...this.#items(own),
      ...(parts.length === 0 ? {} : { allOf: parts }),
    };
  };

  #constraints(schema: ValueObject): ValueObject {
    const values = schema.const === undefined ? arrayAt(schema, 'enum') : [schema.const];
    if (!this.isChecked) {
      const offered = values ?? ([schema.type].flat().includes('boolean') ? [true, false] : undefined);
      return offered === undefined ? {} : { examples: offered };
    }
    const kept = entriesOf(schema).filter(
      ([keyword, value]) => /^(type|required)$/.test(keyword) || (LIMITS.test(keyword) && typeof value === 'number'),
    );
    // An expression may lie inside an object or an array that is listed.
    if (values?.every((value) => value === null || typeof value !== 'object') === true) kept.push(['enum', values]);
    const pattern = portable(textAt(schema, 'pattern'));
    if (pattern !== undefined) kept.push(['pattern', pattern]);
    const expected = textAt(schema, 'x-expects');
    if (pattern !== undefined && expected !== undefined) kept.push(['patternErrorMessage', `Expected ${expected}.`]);
    return objectOf(kept);
  }

  #members(schema: ValueObject): ValueObject {
    const result: ValueObject = {};
    const rewritten = (members: [string, Value][]): ValueObject =>
      objectOf(members.map(([key, member]) => [key, this.#member(member)]));
    if (isObject(schema.properties)) result.properties = rewritten(entriesOf(schema.properties));
    const patterns = entriesOf(objectAt(schema, 'patternProperties') ?? {});
    if (patterns.some(([pattern]) => portable(pattern) === undefined)) return result;
    if (patterns.length > 0)
      result.patternProperties = rewritten(patterns.map(([pattern, member]) => [portable(pattern) ?? '', member]));
    if ((schema.additionalProperties ?? true) !== true && (this.isChecked || schema.additionalProperties !== false))
      result.additionalProperties = this.#member(schema.additionalProperties ?? true);
    return result;
  }

  #items(schema: ValueObject): ValueObject {
    const tuple = arrayAt(schema, 'items') ?? arrayAt(schema, 'prefixItems');
    const rest = get(schema, Array.isArray(schema.items) ? 'additionalItems' : 'items');
    if (tuple !== undefined) return { items: tuple.map(this.#member), additionalItems: this.#member(rest ?? true) };
    return rest === undefined ? {} : { items: this.#member(rest) };
  }
}

/** The pattern in JavaScript's syntax, unless it needs flags. */
function portable(pattern: string | undefined): string | undefined {
  const matcher = pattern === undefined ? undefined : compilePattern(pattern);
  return matcher instanceof RegExp && matcher.flags === 'u' ? matcher.source : undefined;
}
