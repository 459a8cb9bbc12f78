import { LIMITS } from '../../base/limits.js';
import { contextWithoutNames } from '../../expression/context.js';
import { evaluate } from '../../expression/evaluate.js';
import { TYPE_NAMES, typeOf } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const invalidManifestCondition: Rule = {
  id: 'invalid-manifest-condition',
  level: 'error',
  summary: "A manifest's condition fails, or gives something other than a boolean.",
  help: 'dsc skips the whole file. Write an expression that gives true or false, without parameters or variables.',
  checkManifest(manifest, { version, sensitive, report }) {
    const { condition } = manifest;
    if (condition === undefined) return;
    const environment = { version, sensitive, budget: { left: LIMITS.expressionWork } };
    const { value, problems } = evaluate(condition, contextWithoutNames(environment, 'manifest', 'A manifest'));
    const pointer = `${manifest.pointer}/condition`;
    for (const { message, span, dscOnly, level } of problems) {
      const effect = (level ?? dscOnly) === undefined ? 'The condition fails, so dsc skips the file. ' : '';
      report({ pointer, span, level, dscOnly, message: effect + message });
    }
    const type = typeOf(value) ?? 'bool';
    if (problems.length > 0 || type === 'bool') return;
    const message = `The condition gives ${TYPE_NAMES[type]}, so dsc skips the file. Write an expression that gives true or false.`;
    report({ pointer, message });
  },
};
