import { dependencyOn } from '../../dsc/dependency-text.js';
import { quoted } from '../../secrets/quoted.js';
import type { Rule } from '../rule.js';
import { replayOrder } from './dsc-order.js';

export const referenceWithoutDependsOn: Rule = {
  id: 'reference-without-depends-on',
  level: 'error',
  summary: 'reference() names an instance that dsc has not run by then.',
  help: 'In dsc a reference creates no order. Add the instance to dependsOn, or list it earlier. With engine embedded this is a warning.',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    const { scope, graph, references } = evaluated;
    if (references.length === 0 || graph.circular || scope.role === 'adapter') return;
    const positions = new Map(replayOrder(graph, context.version).order.map((node, position) => [node, position]));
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
        (copy ?? from.instance.copy) === undefined && name === target.name && graph.index.named(name) === target;
      const canDepend = isPlain && target.dependsOn.length === 0;
      const advice = canDepend
        ? 'Add that instance to dependsOn, or list it earlier.'
        : 'List that instance earlier, after all that it depends on.';
      const message = `dsc fails here, as it has not run ${quoted(target.name, context.sensitive)} yet. ${advice}`;
      const item = dependencyOn(target.instance.type, name);
      const edit = { kind: 'append', pointer: from.instance.pointer, key: 'dependsOn', item } as const;
      const fix = canDepend ? { safe: true, edits: [edit] } : undefined;
      context.report({ pointer, span, message, dscOnly: 'defect', fix });
    }
  },
};
