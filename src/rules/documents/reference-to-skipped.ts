import { quoted } from '../../document/fault.js';
import type { DocumentRule } from './visit.js';

export const referenceToSkipped: DocumentRule = {
  id: 'reference-to-skipped',
  level: 'error',
  summary: 'reference() names an instance that its condition skips, or may skip.',
  help: 'A skipped instance has no result, so the reference fails. Give both the same condition. Where only a run can tell, this is a warning.',
  dialect: 'dsc',
  check(visit) {
    const { references, conditions, scope, request } = visit;
    if (conditions.size === 0) return;
    const outputs = new Map(Array.from(scope.outputs.values(), (output) => [`${output.pointer}/value`, output]));
    for (const { from, target, pointer, span } of references) {
      const verdict = conditions.get(target);
      if (verdict === undefined || verdict.runs === true) continue;
      const guarded =
        from === undefined
          ? outputs.get(pointer)?.condition !== undefined
          : conditions.has(from) && conditions.get(from)?.runs === undefined;
      // Two conditions that only a run can evaluate may well agree.
      if (guarded && verdict.runs === undefined) continue;
      const certain = verdict.runs === false && !(guarded && from !== undefined);
      const name = quoted(target.name, request.sensitive);
      const message = `The condition of ${name} ${verdict.runs === false ? 'is' : 'may be'} false, and then it has no result to refer to. Give this the same condition.`;
      const level = certain ? undefined : 'warning';
      visit.report({ rule: this.id, pointer, span, message, level, defaultOf: verdict.conditionDefault });
    }
  },
};
