/** The document that `export` made, with each withheld value turned into a parameter. */
import type { GateResult } from './outcome.js';
import { isSecretTextName, looksSecret } from '../secrets/secret-names.js';
import { toYaml } from '../syntax/parsers.js';
import { entriesOf, get, isObject, isSecure, mapLeaves, objectOf, set, typeOf } from '../value/value.js';
import type { Value, ValueObject } from '../value/value.js';
import { followsSecretFlag } from '../secrets/literals.js';
import { SECRET } from '../secrets/secret-matcher.js';
import { mapMembers, redactorOf, uniqueNames, type Redactor } from './redaction/redactor.js';

export async function renderExport(run: GateResult): Promise<string | undefined> {
  const { exported } = run.outcome;
  return exported && (await toYaml(new Exporter(redactorOf(run)).document(exported)));
}

class Exporter {
  readonly #parameters: ValueObject = {};
  readonly #parameterName = uniqueNames('');

  constructor(private readonly redactor: Redactor) {}

  document(exported: ValueObject): ValueObject {
    const declared = get(exported, 'parameters');
    for (const [name, definition] of isObject(declared) ? entriesOf(declared) : []) {
      set(this.#parameters, this.#parameterName(name), this.redactor.value(definition, 'published'));
    }
    const resources = this.#instances(get(exported, 'resources') ?? [], true);
    const others = entriesOf(exported)
      .filter(([key]) => key !== 'parameters' && key !== 'resources')
      .map(([key, value]) => [key, key === '$schema' ? value : this.redactor.value(value, 'published')] as const);
    const parameters = Object.keys(this.#parameters).length === 0 ? [] : [['parameters', this.#parameters] as const];
    return objectOf([...others, ...parameters, ['resources', resources]]);
  }

  /**
   * Redacts a list of instances. Only top-level ones get parameters: a group's members cannot see them, and keep
   * placeholders.
   */
  #instances(list: Value, top: boolean): Value {
    if (!Array.isArray(list)) return this.redactor.value(list, 'published');
    const unique = uniqueNames();
    const identifier = (text: string): string => this.redactor.identifier(text);
    const member = (key: string, value: Value): Value => {
      if (key === 'name' && typeof value === 'string') {
        const name = this.redactor.text(value, 'published');
        return name === value ? name : unique(name);
      }
      if (key === 'metadata') return this.redactor.value(value, 'published');
      // A type, a version or the name of a property must stay as it is for the document to be valid.
      if (key !== 'properties' || !isObject(value))
        return mapLeaves(value, (scalar) => (typeof scalar === 'string' ? identifier(scalar) : scalar));
      return mapMembers(value, identifier, (name, property) => {
        if (name === 'resources' && listsInstances(property)) return this.#instances(property, false);
        return this.#value(name, property, top, value);
      });
    };
    return list.map((instance) =>
      isObject(instance)
        ? objectOf(entriesOf(instance).map(([key, value]) => [key, member(key, value)]))
        : this.redactor.value(instance, 'published'),
    );
  }

  #value(key: string, value: Value, top: boolean, holder: Value, isFlagged = false): Value {
    const secret = isFlagged || looksSecret(key, value, holder) || isSecure(value) || hidesSecretKey(value);
    if (!secret && Array.isArray(value))
      return value.map((item, i) => this.#value(key, item, top, value, followsSecretFlag(value, i)));
    const redact = (text: string): string => this.redactor.text(text, 'published');
    if (!secret && isObject(value))
      return mapMembers(value, redact, (name, member) => this.#value(name, member, top, value));
    const shown = secret ? SECRET : this.redactor.value(value, 'published');
    if (shown === value || typeof shown !== 'string' || !top) return shown;
    const name = this.#parameterName(redact(key).replace(/\W/g, '') || 'value');
    const type = parameterType(value, Array.isArray(holder));
    set(this.#parameters, name, { type, description: describeParameter(this.redactor.variablesIn(value)) });
    return `[parameters('${name}')]`;
  }
}

function describeParameter(variables: string[]): string {
  const sources = variables.map((name) => `envvar ${name}`).join(' and ');
  const reason = sources === '' ? '' : `, since it holds the value of ${sources}`;
  return `Withheld from the export${reason}. Supply it when you run this.`;
}

/** An array in an array can be written only as an expression, which holds its keys as text. */
function isArrayExpression(value: Value): value is string {
  return typeof value === 'string' && /^\[(?:json\('\[|createArray\()/.test(value);
}

function hidesSecretKey(value: Value): boolean {
  return isArrayExpression(value) && (value.match(/(?<=")[\w-]+(?=":)/g) ?? []).some(isSecretTextName);
}

function listsInstances(value: Value): boolean {
  return (
    Array.isArray(value) && value.every((item) => get(item, 'type') !== undefined && get(item, 'name') !== undefined)
  );
}

/**
 * The type of the parameter that replaces a value. It is secure only if the resource returned a secure wrapper, since
 * other resources may refuse one, and never in an array, where dsc cannot pass one.
 */
function parameterType(value: Value, inArray: boolean): string {
  if (isSecure(value) && !inArray) return get(value, 'secureString') === undefined ? 'secureObject' : 'secureString';
  if (isArrayExpression(value)) return 'array';
  const type = typeOf(value);
  return type === 'int' || type === 'array' || type === 'object' ? type : 'string';
}
