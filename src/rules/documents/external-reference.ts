import type { Instance, Scope } from '../../document/document.js';
import { quoted } from '../../document/fault.js';
import type { Unresolved } from '../../evaluate/instance-index.js';
import type { Rule } from '../rule.js';
import type { Visit } from './visit.js';

export const externalReference: Rule = {
  id: 'external-reference',
  level: 'error',
  summary: 'A dependency or reference names an instance that is not adjacent.',
  help: 'Instances see only those in their own resources list. Depend on the group that holds the other, or move one of them.',
};

/** Once every scope is known, rewrites each fault whose target exists in another. */
export function explainExternal(unresolved: ReadonlyMap<Unresolved, Scope>, visits: readonly Visit[]): void {
  if (unresolved.size === 0 || visits.length === 1) return;
  const everywhere = new Map<string, Instance>();
  for (const { scope, plan } of visits) {
    for (const { instance, name } of plan.steps) {
      const key = scope.dialect === 'winget' ? keyOf(undefined, name) : keyOf(instance.type, name);
      if (!everywhere.has(key)) everywhere.set(key, instance);
    }
  }
  for (const [fault, scope] of unresolved) {
    const { type, name = '' } = fault.target ?? {};
    const target = everywhere.get(keyOf(type, name));
    if (target === undefined || target.scope === scope) continue;
    const shown = quoted(name, (visits[0] as Visit).request.sensitive);
    fault.rule = externalReference.id;
    fault.message = `The instance ${shown} is external to this one: ${advice(scope, target, /\/dependsOn\/\d+$/.test(fault.pointer))}`;
    fault.defaultOf = undefined;
  }
}

function keyOf(type: string | undefined, name: string): string {
  return type === undefined ? name.toLowerCase() : `${type.toLowerCase()}\n${name}`;
}

/** An instance and the owners around it, from the inside out. */
function lineage(innermost: Instance | undefined): Instance[] {
  const chain: Instance[] = [];
  for (let instance = innermost; instance !== undefined; instance = instance.scope.owner) chain.push(instance);
  return chain;
}

function advice(scope: Scope, target: Instance, isDependency: boolean): string {
  const ours = lineage(scope.owner);
  const theirs = lineage(target);
  if (ours.includes(target)) return 'it holds this instance, which cannot wait for it. Remove this.';
  const beside = theirs.find((instance) => instance.scope === scope);
  if (beside !== undefined) {
    const id =
      scope.dialect === 'winget' ? '' : `, with resourceId('${beside.type}', '${beside.name.replaceAll("'", "''")}')`;
    const move = isDependency ? '' : ', or move the two into one list';
    return `it lies inside '${beside.name}'. ${isDependency ? 'Depend on' : 'Refer to'} '${beside.name}' instead${id}${move}.`;
  }
  const scopes = new Map(theirs.map((instance) => [instance.scope, instance]));
  const own = ours.find((instance) => scopes.has(instance.scope));
  const other = own && scopes.get(own.scope);
  const where = `it lies outside '${scope.owner?.name ?? ''}'.`;
  if (own === undefined || other === undefined || !isDependency) return `${where} Move the two into one list.`;
  return `${where} Make '${own.name}' depend on ${other === target ? 'it' : `'${other.name}'`} instead.`;
}
