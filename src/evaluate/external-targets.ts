/** Tells a dependency or reference whose target lies in another scope from one whose target does not exist. */
import { DIALECTS } from '../document/dialects/index.js';
import type { Instance, Scope } from '../document/document.js';
import type { Finding } from '../findings/finding.js';
import { quoted } from '../secrets/quoted.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { Target, Unresolved } from './instance-index.js';
import type { ScopeGraph } from './scope-graph.js';

export class ExternalTargets {
  readonly #graphs: ScopeGraph[] = [];
  readonly #unresolved = new Map<Finding, { target: Target; scope: Scope }>();

  addScope(graph: ScopeGraph): void {
    this.#graphs.push(graph);
  }

  addFinding(finding: Unresolved, scope: Scope): void {
    const { target } = finding;
    if (target !== undefined) this.#unresolved.set(finding, { target, scope });
  }

  /** Once every scope is known, replaces each finding whose target exists in another scope. */
  explain(findings: Finding[], sensitive: SensitiveValues): Finding[] {
    if (this.#unresolved.size === 0 || this.#graphs.length === 1) return findings;
    const everywhere = this.#instancesByKey();
    return findings.map((finding) => {
      const unresolved = this.#unresolved.get(finding);
      if (unresolved === undefined) return finding;
      const { target, scope } = unresolved;
      const found = everywhere.get(keyOf(target.type, target.name));
      if (found === undefined || found.scope === scope) return finding;
      const isDependency = /\/dependsOn\/\d+$/.test(finding.pointer);
      const message = `The instance ${quoted(target.name, sensitive)} is external to this one: ${advice(scope, found, isDependency)}`;
      return { ...finding, rule: 'external-reference', message, defaultOf: undefined };
    });
  }

  #instancesByKey(): Map<string, Instance> {
    const instances = new Map<string, Instance>();
    for (const graph of this.#graphs) {
      for (const { instance, name } of graph.instances) {
        const key = keyOf(DIALECTS[instance.scope.dialect].identifiesByName ? undefined : instance.type, name);
        if (!instances.has(key)) instances.set(key, instance);
      }
    }
    return instances;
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
    const id = DIALECTS[scope.dialect].identifiesByName
      ? ''
      : `, with resourceId('${beside.type}', '${beside.name.replaceAll("'", "''")}')`;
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
