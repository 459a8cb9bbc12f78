import { quoted } from '../../secrets/quoted.js';
import type { Rule } from '../rule.js';

export const referenceToSkipped: Rule = {
  id: 'reference-to-skipped',
  level: 'error',
  summary: 'reference() names an instance that its condition skips, or may skip.',
  help: 'A skipped instance has no result, so the reference fails. Give both the same condition. Where only a run can tell, this is a warning.',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    const { references, conditions, scope } = evaluated;
    if (conditions.size === 0) return;
    const outputs = new Map(Array.from(scope.outputs.values(), (output) => [`${output.pointer}/value`, output]));
    for (const { from, target, pointer, span } of references) {
      const condition = conditions.get(target);
      if (condition === undefined || condition.runs === true) continue;
      const guarded =
        from === undefined
          ? outputs.get(pointer)?.condition !== undefined
          : conditions.has(from) && conditions.get(from)?.runs === undefined;
      // Two conditions that only a run can evaluate may well agree.
      if (guarded && condition.runs === undefined) continue;
      const certain = condition.runs === false && !(guarded && from !== undefined);
      const name = quoted(target.name, context.sensitive);
      const message = `The condition of ${name} ${condition.runs === false ? 'is' : 'may be'} false, and then it has no result to refer to. Give this the same condition.`;
      const level = certain ? undefined : 'warning';
      context.report({ pointer, span, message, level, defaultOf: condition.conditionDefault });
    }
  },
};
