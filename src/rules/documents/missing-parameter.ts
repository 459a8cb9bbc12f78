import { hasMisspeltDefault } from '../../evaluate/include-parameters.js';
import type { Rule } from '../rule.js';

export const missingParameter: Rule = {
  id: 'missing-parameter',
  level: 'error',
  summary: 'A parameter that is used has no value and no default.',
  help: 'Supply a value, pass one from the include, or give it a default. In validate, the parameters of the outermost document need none.',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    const { scope, usage } = evaluated;
    const isGroup = scope.role === 'group';
    if (!isGroup && (scope.owner !== undefined || context.mode === 'validate')) return;
    for (const [name, { pointer }] of scope.parameters) {
      if (!usage.valueless.has(name) || hasMisspeltDefault(scope, name)) continue;
      const message = isGroup
        ? `Parameter '${name}' has no default, and nothing can pass a value into a group. Give it a defaultValue.`
        : `Parameter '${name}' has no value and no default. Supply it with parameters or parameters-file.`;
      context.report({ pointer, onKey: true, message });
    }
  },
};
