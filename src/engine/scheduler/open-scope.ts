/** Opens a scope as validation does, and adds the state that a run keeps for it and its instances. */
import path from 'node:path';
import { LIMITS } from '../../base/limits.js';
import type { Supplied } from '../../document/document.js';
import { supports } from '../../dsc/versions.js';
import type { ExpandedInstance } from '../../evaluate/expanded-instance.js';
import { openScope } from '../../evaluate/open-scope.js';
import type { Context, Environment } from '../../expression/context.js';
import type { Finding } from '../../findings/finding.js';
import { isFatal } from '../../findings/levels.js';
import type { RunDocument } from '../request.js';
import { hasPrerequisite, newNode, type DocumentRun, type InstanceRun, type Run, type ScopeRun } from './state.js';
import { retryWhenReady } from './waiting.js';

/** A scope, and what its owner gives it. */
export interface ScopeToOpen extends Pick<ScopeRun, 'scope' | 'role' | 'shownAt' | 'adapter'> {
  parameters?: ReadonlyMap<string, Supplied>;
  /** An importer's `resolve` gave the scope. */
  isResolved?: boolean;
}

/** A scope with errors still has its instances, as far as they could be listed, but must not be run. */
interface OpenedScopeRun {
  scopeRun: ScopeRun;
  errors: Finding[];
}

export function newDocumentRun(run: Run, document: RunDocument): DocumentRun {
  const { options, sensitive } = run.request;
  const configRoot = path.dirname(document.scope.file.absolute);
  const machine = run.lookups.machineFor(configRoot);
  const environment = { version: options.dscVersion, machine, sensitive, budget: { left: LIMITS.expressionWork } };
  return { run, document, configRoot, environment, instancesLeft: LIMITS.instances, isOverLimit: false, findings: [] };
}

export async function openRootScope(documentRun: DocumentRun, environment: Environment): Promise<OpenedScopeRun> {
  const { scope, parameters } = documentRun.document;
  const opened = await open(documentRun, { scope, parameters, role: 'document' }, environment);
  documentRun.root = opened.scopeRun;
  return opened;
}

export async function openMemberScope(
  owner: InstanceRun,
  toOpen: ScopeToOpen,
  environment: Environment,
  context: Context,
): Promise<OpenedScopeRun> {
  const opened = await open(owner.scopeRun.documentRun, toOpen, environment, { instance: owner, context });
  owner.inner = opened.scopeRun;
  owner.members = opened.scopeRun.instances;
  return opened;
}

async function open(
  documentRun: DocumentRun,
  { parameters, isResolved = false, ...toOpen }: ScopeToOpen,
  environment: Environment,
  holder?: { instance: InstanceRun; context: Context },
): Promise<OpenedScopeRun> {
  const { scope, role, shownAt } = toOpen;
  const owner = holder?.instance;
  const outer = owner?.scopeRun;
  const inputs = {
    environment,
    parameters,
    owner: holder && { address: holder.instance.address, context: holder.context },
  };
  const { context, graph, findings } = await retryWhenReady(() =>
    openScope(scope, { ...inputs, room: documentRun.instancesLeft }),
  );
  const scopeRun: ScopeRun = {
    ...toOpen,
    documentRun,
    context,
    graph,
    owner,
    instances: [],
    order: [],
    isStarted: false,
    isAsserted: role === 'assertion' || outer?.isAsserted === true,
    defersDiscovery:
      scope.defersDiscovery || outer?.defersDiscovery === true || defersByNesting(role, environment, owner),
    resolvedDepth: (outer?.resolvedDepth ?? 0) + Number(isResolved),
    restarts: new Map(),
    renamed: new Map(),
  };
  addInstances(scopeRun);

  // Validation has checked the structure of what the repository holds, at the levels that the settings give.
  const structure = shownAt === undefined || scope.role === 'document' ? [] : scope.problems;
  return { scopeRun, errors: [...structure, ...findings].filter(isFatal) };
}

function addInstances(scopeRun: ScopeRun): void {
  const { documentRun, scope, graph, shownAt } = scopeRun;
  scopeRun.instances = graph.instances.map((expanded) => {
    const location = shownAt ?? { file: scope.file.path, pointer: expanded.instance.pointer };
    return { ...newNode(documentRun, expanded.address, location), scopeRun, expanded, rank: 0, isSettled: false };
  });
  const runOf = ({ index }: ExpandedInstance): InstanceRun => scopeRun.instances[index] as InstanceRun;
  for (const instance of scopeRun.instances) instance.dependencies = instance.expanded.dependsOn.map(runOf);
  scopeRun.order = graph.order.map(runOf);
  for (const [rank, instance] of scopeRun.order.entries()) instance.rank = rank;
}

/** dsc searches anew in each group and include. In releases without the directive, that is the way to defer discovery. */
function defersByNesting(role: ScopeRun['role'], { version }: Environment, owner: InstanceRun | undefined): boolean {
  return role !== 'adapter' && !supports(version, 'document.directives') && hasPrerequisite(owner);
}
