/** The names that a scope's expressions can see: its parameters, variables and functions. */
import { nearest } from '../base/suggest.js';
import { suggester } from '../base/suggester.js';
import type { Scope, Supplied } from '../document/document.js';
import { needsVersion, supports } from '../dsc/versions.js';
import { ExpressionError, FollowOnError, type Bound, type Context, type Environment } from '../expression/context.js';
import { checkUserFunction, evaluate } from '../expression/evaluate.js';
import { addProblems } from '../findings/add-problems.js';
import type { Finding } from '../findings/finding.js';
import { quoted } from '../secrets/quoted.js';
import { hasMisspelt } from '../value/fields.js';
import { child } from '../value/pointer.js';
import { isObject } from '../value/value.js';
import { ParameterValues, recordSecrets, UNKNOWN } from './parameters.js';

/** The names that expressions have asked for so far. Undefined stands for a name that only a run can compute. */
export interface Usage {
  parameters: Set<string | undefined>;
  variables: Set<string | undefined>;
  /** Parameters that were asked for and have no value. */
  valueless: Set<string>;
}

interface Binding {
  context: Context;
  findings: Finding[];
  usage: Usage;
}

/**
 * A parameter without a value is unknown in validation and fails in a run. `outer` is the owner's context, and is used
 * only by a scope that shares its names.
 */
export function bindScope(
  scope: Scope,
  supplied: ReadonlyMap<string, Supplied>,
  environment: Environment,
  outer?: Context,
): Binding {
  recordSecrets(scope, supplied, environment.sensitive);
  const inherited = scope.sharesNames ? outer : undefined;
  const findings: Finding[] = [];
  const usage: Usage = { parameters: new Set(), variables: new Set(), valueless: new Set() };
  const undefinedParameter = undefinedName(scope, 'parameter', environment, usage);
  const undefinedVariable = undefinedName(scope, 'variable', environment, usage);

  const parameters: ParameterValues = new ParameterValues(scope, environment, findings, withoutValue);
  function withoutValue(name: string): Bound {
    const declared = scope.parameters.get(name);
    if (declared === undefined) return inherited === undefined ? undefinedParameter(name) : inherited.parameter(name);
    usage.valueless.add(name);
    if (environment.machine === undefined) return parameters.unknown(name, declared);
    throw new ExpressionError('missing-parameter', `Parameter '${name}' has no value and no default. Supply one.`);
  }
  parameters.bind(supplied);
  for (const name of parameters.used) usage.parameters.add(name);

  const variables = new Map<string, Bound>();
  const context: Context = {
    environment,
    position: 'instance',
    results: undefined,
    copy: inherited?.copy,
    parameter(name) {
      usage.parameters.add(name);
      if (name === undefined) return inherited?.parameter(name) ?? UNKNOWN;
      return parameters.get(name) ?? withoutValue(name);
    },
    variable(name) {
      usage.variables.add(name);
      if (name === undefined) return inherited?.variable(name) ?? UNKNOWN;
      const known = variables.get(name);
      if (known !== undefined) return known;
      if (!scope.variables.has(name))
        return inherited === undefined ? undefinedVariable(name) : inherited.variable(name);
      const message = `Variable '${name}' is not defined yet at this point. A variable can use only those above it.`;
      throw new ExpressionError('undefined-variable', message);
    },
    userFunction(name) {
      const declared = scope.functions.get(name);
      if (declared === undefined) return inherited?.userFunction?.(name);
      if (declared.definition !== undefined) return declared.definition;
      throw new FollowOnError('invalid-function', `The definition of '${name}' is broken.`);
    },
  };

  const early = contextOfVariables(context, usage);
  for (const [name, written] of scope.variables) {
    if (typeof written !== 'string') variables.set(name, { value: written });
    else {
      const { problems, ...bound } = evaluate(written, early);
      addProblems(findings, problems, scope.file.path, child(`${scope.pointer}/variables`, name));
      variables.set(name, bound);
    }
  }
  for (const [name, { pointer, definition }] of scope.functions) {
    if (definition === undefined) continue;
    addProblems(findings, checkUserFunction(name, definition, context), scope.file.path, `${pointer}/output/value`);
  }
  return { context, findings, usage };
}

function contextOfVariables(context: Context, usage: Usage): Context {
  const { version } = context.environment;
  const early: Context = { ...context, position: 'variable', userFunction: undefined };
  if (supports(version, 'orderedVariables')) return early;
  early.variable = (name) => {
    usage.variables.add(name);
    const message = needsVersion('A variable that uses another', 'orderedVariables', version);
    throw new ExpressionError('unsupported-feature', message);
  };
  return early;
}

function undefinedName(
  scope: Scope,
  what: 'parameter' | 'variable',
  environment: Environment,
  usage: Usage,
): (name: string) => never {
  const section = what === 'parameter' ? 'parameters' : 'variables';
  const other = what === 'parameter' ? 'variables' : 'parameters';
  const suggest = suggester(() => scope[section].keys());
  const typos = new Set<string>();
  const advice = (name: string): string => {
    // The name that was probably meant is not also reported as unused.
    if (scope[other].has(name)) {
      usage[other].add(name);
      return ` There is one among the ${other}: read it with ${other}().`;
    }
    for (let outer = scope.owner?.scope; outer !== undefined; outer = outer.owner?.scope) {
      if (!outer[section].has(name)) continue;
      if (scope.role === 'document') {
        return " An included document inherits nothing. Declare a parameter here, pass the value in the include's parametersContent, and read it with parameters().";
      }
      return ` A group does not inherit the ${section} around it, and no value can be passed into one. Move the instance out of the group, or replace the group with a 'Microsoft.DSC/Include', which takes values in its parametersContent.`;
    }
    const meant = suggest(name) === '' || typos.has(name) ? undefined : nearest(name, scope[section].keys());
    typos.add(name);
    if (meant !== undefined) usage[section].add(meant);
    const needsDefault = what === 'parameter' && scope.role === 'group';
    return (
      suggest(name) ||
      ` Declare it under ${needsDefault ? "the group's 'parameters', with a defaultValue" : `'${section}'`}.`
    );
  };
  return (name) => {
    const written = scope.source[section];
    if (written == null ? hasMisspelt(scope.source, section) : !isObject(written)) {
      throw new FollowOnError('document-schema', `The section '${section}' is broken.`);
    }
    const hidden = environment.sensitive.all.has(name);
    const message = `There is no ${what} ${quoted(name, environment.sensitive)} here.${hidden ? '' : advice(name)}`;
    throw new ExpressionError(`undefined-${what}`, message);
  };
}
