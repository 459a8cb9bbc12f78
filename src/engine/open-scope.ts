/** Opens a scope: binds its names, plans its steps and makes their rows. */
import path from 'node:path';
import { LIMITS } from '../base/limits.js';
import type { Supplied } from '../document/document.js';
import { isFatal } from '../document/fault.js';
import { supports } from '../dsc/versions.js';
import { bindScope } from '../evaluate/bind.js';
import { buildScopeGraph } from '../evaluate/scope-graph.js';
import type { Context, Environment } from '../expression/context.js';
import type { Finding } from '../findings/finding.js';
import type { RunDocument } from './request.js';
import { hasPrerequisite, newNode, type DocumentRun, type InstanceRun, type Run, type ScopeRun } from './run-state.js';
import { retryWhenReady } from './waiting.js';

/** A scope, and what its owner gives it. */
export interface Opening extends Pick<ScopeRun, 'scope' | 'role' | 'anchor' | 'adapter'> {
  parameters?: ReadonlyMap<string, Supplied>;
  isResolved?: boolean;
}

export function newJob(run: Run, document: RunDocument): DocumentRun {
  const { options, sensitive } = run.request;
  const configRoot = path.dirname(document.scope.file.absolute);
  const machine = run.lookups.machineFor(configRoot);
  const environment = { version: options.dscVersion, machine, sensitive, budget: { left: LIMITS.expressionWork } };
  return { run, document, configRoot, environment, room: LIMITS.instances, overLimit: false, findings: [] };
}

/** dsc searches anew in each group and include. In releases without the directive, that is the way to defer discovery. */
function defersByNesting(role: ScopeRun['role'], { version }: Environment, owner: InstanceRun | undefined): boolean {
  return role !== 'adapter' && !supports(version, 'document.directives') && hasPrerequisite(owner);
}

const NO_PARAMETERS = new Map<string, Supplied>();

/** A frame with fatal faults still has its rows, as far as they could be made, but must not be run. */
export async function openFrame(
  job: DocumentRun,
  { parameters = NO_PARAMETERS, isResolved = false, ...opening }: Opening,
  environment: Environment,
  owner?: { row: InstanceRun; context: Context },
): Promise<{ frame: ScopeRun; faults: Finding[] }> {
  const { scope, role } = opening;
  const outer = owner?.row.frame;
  const { context, findings } = await retryWhenReady(() => bindScope(scope, parameters, environment, owner?.context));
  const plan = await retryWhenReady(() => buildScopeGraph(scope, context, job.room));
  const frame: ScopeRun = {
    ...opening,
    job,
    context,
    plan,
    owner: owner?.row,
    rows: [],
    order: [],
    admitted: false,
    asserted: role === 'assertion' || outer?.asserted === true,
    defers: scope.defersDiscovery || outer?.defers === true || defersByNesting(role, environment, owner?.row),
    resolvedDepth: (outer?.resolvedDepth ?? 0) + Number(isResolved),
    restarts: new Map(),
    renamed: new Map(),
  };
  frame.rows = plan.steps.map((step) => {
    const { pointer, type } = step.instance;
    const node = newNode(job, frame.anchor ?? { file: scope.file.path, pointer }, step.name, type);
    node.outcome.parent = owner?.row.outcome.id;
    return { ...node, frame, step, rank: 0, settled: false };
  });
  const rowsOf = (steps: readonly { index: number }[]): InstanceRun[] =>
    steps.map(({ index }) => frame.rows[index] as InstanceRun);
  for (const row of frame.rows) row.dependencies = rowsOf(row.step.dependsOn);
  frame.order = rowsOf(plan.order);
  frame.order.forEach((row, rank) => (row.rank = rank));

  // Validation has judged the structure of what the repository holds, at the levels that the settings give.
  const structure = frame.anchor === undefined || scope.role === 'document' ? [] : scope.problems;
  return { frame, faults: [...structure, ...findings, ...plan.findings].filter(isFatal) };
}
