import { quoted } from '../../document/fault.js';
import { replayOrder } from './dsc-order.js';
import type { DocumentRule } from './visit.js';

export const referenceWithoutDependsOn: DocumentRule = {
  id: 'reference-without-depends-on',
  level: 'error',
  summary: 'reference() names an instance that dsc has not run by then.',
  help: 'In dsc a reference creates no order. Add the instance to dependsOn, or list it earlier. With engine embedded this is a warning.',
  dialect: 'dsc',
  check(visit) {
    const { scope, plan, references, request } = visit;
    if (references.length === 0 || plan.circular || scope.role === 'adapter') return;
    const positions = new Map(replayOrder(plan, request.version).order.map((step, position) => [step, position]));
    const reported = new Set<string>();
    for (const { from, target, pointer, span } of references) {
      if (from === undefined) continue;
      const position = positions.get(from);
      if (position === undefined || (positions.get(target) ?? Infinity) < position) continue;
      // Where the dependency is there and dsc gets it wrong, that is the finding.
      if (from.declared.some((dependency) => dependency.target === target)) continue;
      const pair = `${from.instance.pointer} ${target.instance.pointer}`;
      if (reported.has(pair)) continue;
      reported.add(pair);
      // dsc looks only one dependency ahead, and misses a later instance that has a loop, a namesake or a computed name.
      const { copy, name } = target.instance;
      const isPlain =
        (copy ?? from.instance.copy) === undefined && name === target.name && plan.index.named(name) === target;
      const advice =
        isPlain && target.dependsOn.length === 0
          ? 'Add that instance to dependsOn, or list it earlier.'
          : 'List that instance earlier, after all that it depends on.';
      const message = `dsc fails here, as it has not run ${quoted(target.name, request.sensitive)} yet. ${advice}`;
      visit.report({ rule: this.id, pointer, span, message, dscOnly: 'defect' });
    }
  },
};
