import { quoted } from '../../secrets/quoted.js';
import { callSpan } from '../../evaluate/dependency.js';
import type { ExpandedInstance } from '../../evaluate/expanded-instance.js';
import type { ScopeGraph } from '../../evaluate/scope-graph.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { replayOrder, type OrderingFailure, type OrderingError } from './dsc-order.js';
import type { Rule } from '../rule.js';

const LISTED_NAMES = 12;

const MESSAGES: Record<OrderingError, (name: string, target: string) => string> = {
  misordered: (name, target) => `dsc runs ${name} before ${target}, although it depends on it.`,
  'false-cycle': (name, target) => `dsc fails here, as it takes the dependency of ${name} on ${target} for a cycle.`,
  namesake: (_, target) => `dsc fails here, as it finds an earlier instance named ${target} that has another type.`,
  'later-loop': (_, target) => `dsc fails here, as it cannot find ${target} in a loop that comes later.`,
  'loop-needs-later': (_, target) => `dsc goes wrong here, as ${target} comes after the loop that depends on it.`,
};

export const dependencyOrder: Rule = {
  id: 'dependency-order',
  level: 'warning',
  summary: 'dsc would run the instances in the wrong order, or wrongly call them circular.',
  help: 'dsc looks only one dependency ahead. List each instance after all that it depends on. This is an error with engine dsc, and by default where dsc cannot find the dependency at all.',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    const { scope, graph } = evaluated;
    if (graph.circular) return;
    const isAdapter = scope.role === 'adapter';
    const failures = isAdapter ? firstForward(graph.instances) : replayOrder(graph, context.version).failures;
    let order: string | undefined;
    for (const { error, node, dependency } of failures) {
      const { pointer, dependsOn } = node.instance;
      const what = MESSAGES[error](
        quoted(node.name, context.sensitive),
        quoted(dependency.target.name, context.sensitive),
      );
      context.report({
        pointer: `${pointer}/dependsOn/${dependency.item}`,
        span: callSpan(dependsOn[dependency.item] ?? ''),
        message: `${what} ${error === 'namesake' ? 'Give the two different names.' : (order ??= workingOrder(graph, context.sensitive))}`,
        dscOnly: error === 'misordered' || error === 'false-cycle' ? 'documented' : 'defect',
      });
    }
  },
};

/** dsc hands an adapter its members as they are listed. */
function firstForward(nodes: ExpandedInstance[]): OrderingFailure[] {
  for (const node of nodes) {
    const dependency = node.declared.find(({ target }) => target.index > node.index);
    if (dependency !== undefined) return [{ error: 'misordered', node, dependency }];
  }
  return [];
}

function workingOrder(graph: ScopeGraph, sensitive: SensitiveValues): string {
  const needed = new Set(graph.instances.flatMap((node) => node.dependsOn));
  const linked = graph.order.filter((node) => node.dependsOn.length > 0 || needed.has(node));
  const instances = [...new Set(linked.map((node) => node.instance))];
  const names = instances.slice(0, LISTED_NAMES).map(({ name }) => quoted(name, sensitive));
  const rest = instances.length > LISTED_NAMES ? ', and so on, each after all that it depends on' : '';
  return `List the instances in this order: ${names.join(', ')}${rest}.`;
}
