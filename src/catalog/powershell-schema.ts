/** Checks an instance's properties against a PowerShell resource, as DSC's adapters would set them. */
import { listOf } from '../base/list.js';
import { didYouMean, nearest } from '../base/suggest.js';
import { unmetRequirement } from '../powershell/conversions.js';
import type { PowerShellProperty, PowerShellResource } from '../powershell/resource.js';
import type { ExplainOptions, SchemaProblem } from '../schema/problem.js';
import { isSecretName } from '../secrets/secret-names.js';
import { child } from '../value/pointer.js';
import { entriesOf, get, isObject, isSecure, type Value, type ValueObject } from '../value/value.js';
import { UNWRAP_IT } from './dsc-hints.js';

/** The configuration language adds these to every MOF-based resource. */
export const COMMON_PROPERTIES = ['dependson', 'psdscrunascredential'];
/** Microsoft's classes that need no key declare one of this name, which documents leave out. */
const PLACEHOLDER_KEY = 'SID';

export class PowerShellSchema {
  readonly secret: string[];
  readonly #properties: Map<string, PowerShellProperty>;

  /** `catalogued` names the module and its version, if the facts are the catalogue's and the user's may differ. */
  constructor(
    private readonly resource: PowerShellResource,
    private readonly catalogued?: string,
  ) {
    this.#properties = new Map(resource.properties.map((property) => [property.name.toLowerCase(), property]));
    this.secret = resource.properties
      .filter(({ name, type }) => type === 'secureString' || (type === 'string' && isSecretName(name)))
      .flatMap(({ name }) => [name, name.charAt(0).toLowerCase() + name.slice(1), name.toLowerCase()]);
  }

  checkEach(values: Value[], optionsFor: (index: number) => ExplainOptions): SchemaProblem[][] {
    return values.map((value, index) => (isObject(value) ? this.#check(value, optionsFor(index)) : []));
  }

  #check(properties: ValueObject, options: ExplainOptions): SchemaProblem[] {
    const { rule, subject = 'this instance' } = options;
    const problems: SchemaProblem[] = [];
    const given = new Set<string>();
    for (const [key, value] of entriesOf(properties)) {
      const onKey = { rule, pointer: child(options.pointer, key), onKey: true };
      const property = this.#properties.get(key.toLowerCase());
      if (given.has(key.toLowerCase())) {
        problems.push({
          ...onKey,
          message: `'${key}' is given twice, because PowerShell ignores letter case. Remove one.`,
        });
      } else if (property === undefined) {
        problems.push(...this.#unknown(key, subject).map((problem) => ({ ...onKey, ...problem })));
      } else if (property.role === 'readOnly') {
        const message = `'${key}' is read-only: the resource reports it, and cannot set it. Remove it.`;
        problems.push({ ...onKey, message, level: 'warning' });
      } else problems.push(...this.#checkValue(property, key, value, options));
      given.add(key.toLowerCase());
    }
    // A misspelt property has its own finding, and is not also missing.
    for (const { meant } of problems) given.add(meant?.toLowerCase() ?? '');
    return problems.concat(this.#missing(given, options));
  }

  #unknown(key: string, subject: string): Pick<SchemaProblem, 'message' | 'meant' | 'level'>[] {
    const { properties, implementation, isOpen } = this.resource;
    if (implementation === 'mof' && COMMON_PROPERTIES.includes(key.toLowerCase())) return [];
    const names = properties.filter(({ role }) => role !== 'internal' && role !== 'readOnly').map(({ name }) => name);
    const meant = nearest(key, names);
    if (isOpen === true && meant === undefined) return [];
    const listed =
      names.length > 0 && names.length <= 12
        ? ` It takes ${listOf(
            names.map((name) => `'${name}'`),
            'and',
          )}.`
        : ' Remove it.';
    const source = this.catalogued === undefined ? '' : ` in ${this.catalogued}`;
    const message = `'${key}' is not a property of ${subject}${source}.${meant === undefined ? listed : ` Did you mean '${meant}'?`}`;
    return [{ message, meant, level: isOpen === true ? 'warning' : undefined }];
  }

  #checkValue(property: PowerShellProperty, key: string, value: Value, options: ExplainOptions): SchemaProblem[] {
    const isList = property.isArray === true && Array.isArray(value);
    return (isList ? value : [value]).flatMap((item, index) => {
      const unmet = isGarbledSecret(this.resource, property, item) ? undefined : unmetRequirement(property, item);
      if (unmet === undefined) return [];
      const within = isList ? child(child('', key), index) : child('', key);
      const requirement = `${isList ? 'Each item of ' : ''}'${key}' ${unmet}`;
      const isQuoted = typeof item === 'string' && property.values !== undefined && options.mayQuote?.(within) === true;
      const takesText = get(item, 'secureString') !== undefined && ['string', 'secureString'].includes(property.type);
      const advice = isQuoted ? didYouMean(item, property.values ?? []) : takesText ? ` ${UNWRAP_IT}` : '';
      return {
        rule: options.rule,
        pointer: options.pointer + within,
        requirement,
        message: `${requirement}.${advice}`,
      };
    });
  }

  /** Windows refuses a MOF-based resource without these. The adapters run a class all the same, so that is a warning. */
  #missing(given: ReadonlySet<string>, { rule, pointer, subject = 'this instance' }: ExplainOptions): SchemaProblem[] {
    const { properties, implementation } = this.resource;
    const isClass = implementation === 'class';
    const isGiven = ({ name }: PowerShellProperty): boolean => given.has(name.toLowerCase());
    // Published classes have keys that work when they are left empty, such as the source of a package.
    const hasEnoughKeys =
      isClass && this.catalogued !== undefined && properties.some((one) => one.role === 'key' && isGiven(one));
    const missingKeys = properties
      .filter(({ role }) => role === 'mandatory' || (role === 'key' && !hasEnoughKeys))
      .filter((one) => !isGiven(one) && one.hasDefault !== true && !(isClass && one.name === PLACEHOLDER_KEY))
      .map(({ name }) => name);
    if (missingKeys.length === 0) return [];
    const names = listOf(
      missingKeys.map((name) => `'${name}'`),
      'and',
    );
    const message = `${subject.charAt(0).toUpperCase()}${subject.slice(1)} lacks ${names}, which the resource requires.`;
    return [{ rule, pointer, onKey: true, missingKeys, message, level: isClass ? 'warning' : undefined }];
  }
}

/** Whether dsc's adapters would give the property the name of the wrapper's type in place of the secret. */
function isGarbledSecret(resource: PowerShellResource, property: PowerShellProperty, value: Value): boolean {
  const isSecureText = isSecure(value) && get(value, 'secureString') !== undefined;
  return isSecureText && resource.implementation === 'class' && property.type === 'string';
}
