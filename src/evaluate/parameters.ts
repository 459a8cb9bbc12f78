/** Gives each parameter of a scope its value: the supplied one, or else its default. */
import type { Parameter, Scope, Supplied } from '../document/document.js';
import { needsVersion, supports } from '../dsc/versions.js';
import { ExpressionError, type Bound, type Context, type Environment } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { VALUE_TYPES } from '../expression/types.js';
import { resultOfCall } from '../expression/unknown.js';
import { addProblems } from '../findings/add-problems.js';
import type { Finding } from '../findings/finding.js';
import { isFatal } from '../findings/levels.js';
import { looksSecret } from '../secrets/secret-names.js';
import { mergeTaints, type SensitiveValues, type Taint } from '../secrets/sensitive.js';
import { objectAt } from '../value/fields.js';
import { entriesOf, Unknown, type ValueObject } from '../value/value.js';
import { brokenConstraint, isAllowed, typeMismatch } from './constraints.js';

export const UNKNOWN: Bound = { value: new Unknown() };

/** Keys of a definition whose values are no secret. Any other may be a misspelt `defaultValue`. */
const HARMLESS_KEYS = /^(type|description|metadata|(min|max)(Length|Value))$/i;

const FETCH = /^\[(envvar|secret|parameters)\('[^']*'(, *'[^']*')?\)\]$/;

/**
 * Replaces the message for a broken secure default. The evaluator's message may quote a part of the text, which the
 * redactor would not know for a secret.
 */
const BROKEN_SECRET =
  "dsc takes this secure default for an expression, and fails on it. If it is text, start it with '[['.";

function secretOf(name: string): Taint {
  return { secret: true, source: `parameter ${name}` };
}

/** Records the secrets of a scope before anything is checked, so that no finding or excerpt can show them. */
export function recordSecrets(scope: Scope, supplied: ReadonlyMap<string, Supplied>, sensitive: SensitiveValues): void {
  for (const [name, parameter] of scope.parameters) {
    if (!parameter.secure) continue;
    sensitive.add(supplied.get(name)?.value ?? null, secretOf(name));
    recordDefaults(name, objectAt(scope.source.parameters, name) ?? {}, sensitive);
  }
}

/** A default that only fetches its value is no secret itself. */
export function recordDefaults(name: string, definition: ValueObject, sensitive: SensitiveValues): void {
  for (const [key, value] of entriesOf(definition)) {
    const isCall = typeof value === 'string' && FETCH.test(value);
    if (!HARMLESS_KEYS.test(key) && !isCall) sensitive.add(value, secretOf(name));
  }
}

export class ParameterValues {
  /** The parameters that defaults read. */
  readonly used = new Set<string>();
  /** The value of each parameter that has one. */
  readonly #values = new Map<string, Bound>();
  /** Defaults that wait for other defaults. */
  readonly #waiting = new Set<string>();

  constructor(
    private readonly scope: Scope,
    private readonly environment: Environment,
    private readonly findings: Finding[],
    /** Looks up a name that has no value here. */
    private readonly missing: (name: string) => Bound,
  ) {}

  bind(supplied: ReadonlyMap<string, Supplied>): void {
    for (const [name, parameter] of this.scope.parameters) {
      const given = supplied.get(name);
      if (given !== undefined) this.#values.set(name, this.#supplied(name, parameter, given));
    }
    for (const name of this.scope.parameters.keys()) this.#resolve(name);
    for (const [name, parameter] of this.scope.parameters) {
      if (supplied.has(name) && parameter.defaultValue !== undefined) this.#default(name, parameter, [], true);
    }
  }

  get(name: string): Bound | undefined {
    return this.#values.get(name);
  }

  unknown(name: string, parameter: Parameter): Bound {
    const type = parameter.type && VALUE_TYPES[parameter.type];
    const value = resultOfCall(new Unknown(type), 'parameters', [{ value: name }]);
    return this.#shaped(name, parameter, { value });
  }

  #supplied(name: string, parameter: Parameter, given: Supplied): Bound {
    const { value, origin, defaultOf } = given;
    const isListed = isAllowed(value, parameter);
    const open = given.isPublic === true || isListed;
    const { sensitive } = this.environment;
    if (isListed && !parameter.secure && given.taint?.secret !== true) sensitive.addListed(value);
    // A listed value is public on both sides of an include, whatever else the include passes with it.
    const inherited = given.taint?.secret !== true && (isListed || sensitive.isListed(value)) ? undefined : given.taint;
    const taint = mergeTaints(inherited, open ? undefined : { secret: false, source: `parameter ${name}` });
    const bound = this.#shaped(name, parameter, { value, taint, defaultOf }, origin);
    const wrong = typeMismatch(value, parameter.type) ?? brokenConstraint(value, parameter);
    if (wrong === undefined) return bound;
    const location = origin ?? { file: this.scope.file.path, pointer: parameter.pointer };
    const message = `The value given for parameter '${name}' ${wrong}`;
    this.findings.push({ rule: 'invalid-parameter-value', ...location, message, defaultOf });
    return this.unknown(name, parameter);
  }

  /** Defaults may use each other in any order, and a chain of them may be longer than the call stack. */
  #resolve(first: string): void {
    const stack = [first];
    for (let name = stack.at(-1); name !== undefined; name = stack.at(-1)) {
      const parameter = this.scope.parameters.get(name);
      if (parameter?.defaultValue === undefined || this.#values.has(name)) stack.pop();
      else {
        this.#waiting.add(name);
        const bound = this.#default(name, parameter, stack, false);
        if (bound === undefined) continue;
        this.#waiting.delete(name);
        this.#values.set(name, bound);
      }
    }
  }

  /** Evaluates a default. Undefined when it needs other defaults first, which are then on the stack. */
  #default(name: string, parameter: Parameter, stack: string[], overridden: boolean): Bound | undefined {
    const { version } = this.environment;
    const written = parameter.defaultValue ?? null;
    const depth = stack.length;
    const context = this.#contextOfDefault(stack, overridden);
    const result = typeof written === 'string' ? evaluate(written, context) : { value: written, problems: [] };
    if (stack.length > depth) return undefined;

    const location = { file: this.scope.file.path, pointer: `${parameter.pointer}/defaultValue` };
    const lazy = supports(version, 'defaultsMeetConstraints');
    const own = this.scope.owner === undefined ? name : undefined;
    const problems: Finding[] = [];
    addProblems(problems, result.problems, location.file, location.pointer);
    for (const problem of problems) {
      const avoidable = lazy && (written === '' || problem.defaultOf !== undefined);
      if (overridden && avoidable) continue;
      const defaultOf = problem.defaultOf ?? (avoidable ? own : undefined);
      if (parameter.secure && written !== '' && isFatal(problem) && !FETCH.test(written as string))
        problem.message = BROKEN_SECRET;
      this.findings.push({ ...problem, defaultOf, ...(overridden && lazy && { level: 'warning' }) });
    }
    const { value, taint, defaultOf }: Bound = result;
    const bound = this.#shaped(name, parameter, { value, taint, defaultOf: own ?? defaultOf }, location);
    const mismatch = typeMismatch(value, parameter.type, value !== written);
    const wrong = mismatch ?? brokenConstraint(value, parameter);
    if (wrong === undefined) return bound;
    const unchecked = mismatch === undefined && !lazy;
    const message = `The default of parameter '${name}' ${wrong}`;
    this.findings.push({
      rule: 'invalid-parameter-value',
      ...location,
      message,
      defaultOf,
      level: unchecked ? 'warning' : undefined,
    });
    return unchecked ? bound : this.unknown(name, parameter);
  }

  #contextOfDefault(stack: string[], overridden: boolean): Context {
    const { version } = this.environment;
    const parameter = (name: string | undefined): Bound => {
      if (name !== undefined) this.used.add(name);
      if (!supports(version, 'defaultsUseParameters')) {
        const message = supports(version, 'defaultsRefuseParameters')
          ? `DSC ${version.release} refuses parameters() in a default. Compute the value in a variable.`
          : needsVersion('parameters() in a default', 'defaultsUseParameters', version);
        throw new ExpressionError('unsupported-feature', message);
      }
      if (name === undefined) return UNKNOWN;
      const known = this.#values.get(name);
      if (known !== undefined) return known;
      const other = this.scope.parameters.get(name);
      if (other?.defaultValue === undefined) return overridden && other !== undefined ? UNKNOWN : this.missing(name);
      if (this.#waiting.has(name)) {
        const advice =
          this.scope.owner?.scope.parameters.has(name) === true
            ? 'The parameter of that name outside is not inherited, so write the value here.'
            : 'Break the cycle.';
        const message = `The default of parameter '${name}' depends on itself through this call. ${advice}`;
        throw new ExpressionError('circular-dependency', message);
      }
      stack.push(name);
      return UNKNOWN;
    };
    const variable = (): never => {
      const message = 'Variables do not exist yet when defaults are evaluated. Write the value here.';
      throw new ExpressionError('undefined-variable', message);
    };
    // A default that is overridden is only checked, so it asks nothing of the machine.
    const environment = overridden ? { ...this.environment, machine: undefined } : this.environment;
    return { environment, position: 'default', parameter, variable };
  }

  /** Records a value's taint, and wraps a secure value where the version does. */
  #shaped(name: string, { type, secure }: Parameter, bound: Bound, origin?: Supplied['origin']): Bound {
    const { withhold } = this.environment;
    const isSecret = secure || (withhold !== undefined && looksSecret(name, bound.value));
    const taint = isSecret ? secretOf(name) : bound.taint;
    if (taint !== undefined) this.environment.sensitive.add(bound.value, taint);
    const wraps = secure && type !== undefined && supports(this.environment.version, 'secureWrappers');
    const value = isSecret && withhold !== undefined ? withhold(name, bound.value, origin) : bound.value;
    return { ...bound, taint, value: wraps ? { [type]: value } : value };
  }
}
