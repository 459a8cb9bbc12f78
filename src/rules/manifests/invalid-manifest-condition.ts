import { LIMITS } from '../../base/limits.js';
import { contextWithoutNames, type Environment } from '../../expression/context.js';
import { evaluate } from '../../expression/evaluate.js';
import type { Finding } from '../../findings/finding.js';
import type { Manifest } from '../../manifest/manifest.js';
import { TYPE_NAMES, typeOf } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'invalid-manifest-condition',
  level: 'error',
  summary: "A manifest's condition fails, or gives something other than a boolean.",
  help: 'dsc skips the whole file. Write an expression that gives true or false, without parameters or variables.',
};

export function invalidManifestCondition(
  { condition, pointer }: Manifest,
  environment: Pick<Environment, 'version' | 'sensitive'>,
): Finding[] {
  if (condition === undefined) return [];
  const context = contextWithoutNames(
    { ...environment, budget: { left: LIMITS.expressionWork } },
    'manifest',
    'A manifest',
  );
  const { value, problems } = evaluate(condition, context);
  const spot = { rule: rule.id, pointer: `${pointer}/condition` };
  const found = problems.map(({ message, span, dscOnly, level }): Finding => ({
    ...spot,
    span,
    level,
    dscOnly,
    message: (level ?? dscOnly) ? message : `The condition fails, so dsc skips the file. ${message}`,
  }));
  const type = typeOf(value) ?? 'bool';
  if (found.length > 0 || type === 'bool') return found;
  const message = `The condition gives ${TYPE_NAMES[type]}, so dsc skips the file. Write an expression that gives true or false.`;
  return [{ ...spot, message }];
}
