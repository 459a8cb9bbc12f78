/** Opens a scope, for evaluation and for runs: binds its names, expands its loops and orders its instances. */
import { LIMITS } from '../base/limits.js';
import type { Scope, Supplied } from '../document/document.js';
import type { Context, Environment } from '../expression/context.js';
import type { Finding } from '../findings/finding.js';
import { scopeOfMembers, type Address } from './address.js';
import { bindScope, type Usage } from './bind.js';
import { buildScopeGraph, type ScopeGraph } from './scope-graph.js';

export interface ScopeInputs {
  environment: Environment;
  /** The values that the user or an include supplies. */
  parameters?: ReadonlyMap<string, Supplied>;
  /** The instance that holds the scope. Absent at the top of a selected document. */
  owner?: { address: Address; context: Context };
  /** How many more instances the document may have. */
  room?: number;
}

export interface OpenedScope {
  context: Context;
  usage: Usage;
  graph: ScopeGraph;
  /** The findings of binding and of the graph. Those of the scope's structure are in `Scope.problems`. */
  findings: Finding[];
}

const NO_PARAMETERS = new Map<string, Supplied>();

export function openScope(scope: Scope, inputs: ScopeInputs): OpenedScope {
  const { environment, parameters = NO_PARAMETERS, owner, room = LIMITS.instances } = inputs;
  const { context, usage, findings } = bindScope(scope, parameters, environment, owner?.context);
  const parent = owner && { document: owner.address.document, scope: scopeOfMembers(owner.address) };
  const graph = buildScopeGraph(scope, context, room, parent);
  return { context, usage, graph, findings: findings.concat(graph.findings) };
}
