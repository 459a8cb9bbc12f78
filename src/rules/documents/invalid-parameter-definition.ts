import type { Parameter } from '../../document/document.js';
import { typeMismatch } from '../../evaluate/constraints.js';
import { VALUE_TYPES } from '../../expression/types.js';
import type { Finding } from '../../findings/finding.js';
import type { ValueType } from '../../value/value.js';
import type { Rule } from '../rule.js';

/** A mistake in a parameter's definition: its key, its message, and whether every value fails because of it. */
type Mistake = [at: string, message: string, refusesAll: boolean];

const APPLIES_TO: [key: keyof Parameter, types: ValueType[], words: string][] = [
  ['minLength', ['string', 'array'], 'strings and arrays'],
  ['maxLength', ['string', 'array'], 'strings and arrays'],
  ['minValue', ['int'], 'integers'],
  ['maxValue', ['int'], 'integers'],
  ['allowedValues', ['string', 'int'], 'strings and integers'],
];

export const invalidParameterDefinition: Rule = {
  id: 'invalid-parameter-definition',
  level: 'error',
  summary: "A parameter's constraints do not fit its type, or each other.",
  help: 'dsc then refuses every value. Where the parameter can still work, as with equal limits, this is a warning.',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    const { scope, usage } = evaluated;
    for (const [name, parameter] of scope.parameters) {
      // dsc looks at constraints only when there is a value.
      const supplied = scope.owner === undefined && evaluated.supplied.has(name);
      const hasValue = parameter.defaultValue !== undefined || usage.parameters.has(name) || supplied;
      for (const [at, message, refusesAll] of mistakesIn(parameter)) {
        const level: Finding['level'] = refusesAll && hasValue ? undefined : 'warning';
        context.report({ pointer: `${parameter.pointer}/${at}`, message, level });
      }
    }
  },
};

function* mistakesIn(parameter: Parameter): Generator<Mistake> {
  const { type, allowedValues } = parameter;
  if (type === undefined) return;
  const misfits = APPLIES_TO.filter(
    ([key, types]) => parameter[key] !== undefined && !types.includes(VALUE_TYPES[type]),
  );
  for (const [key, , words] of misfits) {
    yield [key, `dsc supports '${key}' only for ${words}, and refuses every value of type '${type}'. Remove it.`, true];
  }
  if (misfits.length > 0) return;
  yield* limits(parameter, 'minLength', 'maxLength');
  yield* limits(parameter, 'minValue', 'maxValue');
  if (allowedValues?.length === 0) {
    yield ['allowedValues', "'allowedValues' is empty, so every value is refused. List a value, or remove it.", true];
  }
  const wrong = (allowedValues ?? []).map((value) => typeMismatch(value, type));
  const usable = wrong.includes(undefined);
  for (const [index, why] of wrong.entries()) {
    if (why !== undefined) yield [`allowedValues/${index}`, `This allowed value can never match: it ${why}`, !usable];
  }
}

function* limits(
  parameter: Parameter,
  low: 'minLength' | 'minValue',
  high: 'maxLength' | 'maxValue',
): Generator<Mistake> {
  const [min, max] = [parameter[low], parameter[high]];
  if (min === undefined || max === undefined || (max < 0 && high === 'maxLength')) return;
  if (min > max) yield [low, `'${low}' is above '${high}', so every value is refused. Swap or correct them.`, true];
  if (min === max) {
    yield [
      low,
      `'${low}' equals '${high}'. dsc accepts that, but DSC's reference pages ask for a minimum below the maximum.`,
      false,
    ];
  }
}
