/** `export`: asks each instance's resource for what it finds. An exporter's instances are exported in turn. */
import { count } from '../../base/count.js';
import { LIMITS } from '../../base/limits.js';
import { containerOf } from '../../dsc/builtin-types.js';
import { isTypeName } from '../../dsc/type-name.js';
import { contextWithoutNames } from '../../expression/context.js';
import { evaluate } from '../../expression/evaluate.js';
import { parseResourceId } from '../../expression/resource-id.js';
import { keyOf, ResourceError } from '../../resources/resource.js';
import { arrayAt, objectAt, textAt } from '../../value/fields.js';
import { isObject, type Value, type ValueObject } from '../../value/value.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { memberAddresses } from '../scheduler/addresses.js';
import { asInstanceError, failure, recordError } from '../scheduler/instance-error.js';
import { inputOf, manifestOf } from '../scheduler/prepare.js';
import { reportFinish, reportStart } from '../scheduler/progress.js';
import { resultsOf } from '../scheduler/references.js';
import { checkResourceSecurityContext } from '../scheduler/security-context.js';
import { locationOf, newNode, type DocumentRun, type Pass, type ResultNode } from '../scheduler/state.js';
import { registerStates, setState } from '../scheduler/taints.js';
import { runDocument } from '../scheduler/visit.js';
import { walkConcurrently } from '../scheduler/walk.js';
import { instanceOf, keptInstance, pinned, viaSameRoute } from './instances.js';

const EXPORT: Pass = {
  isPreflight: false,
  results: (instance) => resultsOf(instance.scopeRun, instance),
  walk: (scopeRun) => walkConcurrently(scopeRun, EXPORT),
  async act(instance, call) {
    const states = await exportInstance(instance.scopeRun.documentRun, instance, call, 0);
    instance.exported &&= viaSameRoute(instance, instance.exported);
    setState(instance, states);
    instance.result = { actualState: states };
  },
};

/** Gives false if an error kept the document from starting. */
export function exportDocument(documentRun: DocumentRun): Promise<boolean> {
  return runDocument(documentRun, (root) => EXPORT.walk(root));
}

/** `depth` is the number of exporters that led to the node. */
async function exportInstance(
  documentRun: DocumentRun,
  node: ResultNode,
  call: InstanceCall,
  depth: number,
): Promise<Value[]> {
  const { resource, input } = call;
  const { run, environment } = documentRun;
  checkResourceSecurityContext(run, node, call, 'export');
  const found = await run.limit(() => {
    reportStart(run, node, 'export');
    return run.backend.export(call);
  });
  registerStates(node, environment.sensitive, found);
  if (!found.every(isObject)) throw new ResourceError(`'${resource.type}' exported something other than an object.`);
  const isTooMany = found.length > documentRun.instancesLeft;
  if (isTooMany || depth >= LIMITS.includeDepth) {
    documentRun.isOverLimit = true;
    const limit = isTooMany ? `${LIMITS.instances} instances` : `${LIMITS.includeDepth} levels of exporters`;
    throw failure(node, 'limit-exceeded', `The export goes past ${limit}. An exporter may be returning itself.`);
  }
  if (resource.kind === 'exporter') await exportMembers(documentRun, node, found, depth + 1);
  else {
    documentRun.instancesLeft -= found.length;
    node.exported = found.map((state, index) => instanceOf(resource.type, state, index, environment.version));
    node.outcome.isExported = true;
    input.log({ level: 'info', message: `Exported ${count(found.length, 'instance')}.` });
  }
  return found;
}

async function exportMembers(
  documentRun: DocumentRun,
  exporter: ResultNode,
  instances: ValueObject[],
  depth: number,
): Promise<void> {
  const names = instances.map((instance) => ({
    type: textAt(instance, 'type') ?? '',
    name: textAt(instance, 'name') ?? '',
  }));
  if (!names.every(({ type }) => isTypeName(type))) {
    throw new ResourceError(`'${exporter.details.type}' exported an instance without a valid 'type'.`);
  }
  const members = memberAddresses(exporter.address, names).map((address, index) => {
    const member = newNode(documentRun, address, locationOf(exporter));
    member.details.desiredState = objectAt(instances[index], 'properties');
    return member;
  });
  exporter.members = members;
  const kept = new Map<ResultNode, ValueObject>();
  const exportOne = async (member: ResultNode, index: number): Promise<void> => {
    const instance = instances[index] ?? {};
    if (await exportMember(documentRun, member, instance, depth)) kept.set(member, instance);
  };
  // Deeper levels go one at a time, so that an exporter that returns itself meets the limit before it multiplies.
  if (depth === 1) await Promise.all(members.map(exportOne));
  else for (const [index, member] of members.entries()) if (!documentRun.isOverLimit) await exportOne(member, index);
  linkKept(documentRun, kept);
  exporter.outcome.ranMembers = true;
}

/** Exports one of an exporter's instances. Gives whether it was kept as it is, for want of a resource to export it. */
async function exportMember(
  documentRun: DocumentRun,
  node: ResultNode,
  instance: ValueObject,
  depth: number,
): Promise<boolean> {
  const { address, details } = node;
  const { type } = details;
  const { run, environment } = documentRun;
  const requireVersion = textAt(instance, 'requireVersion') ?? textAt(instance, 'apiVersion');
  const query = { type, requireVersion, requireAdapter: textAt(instance.directives, 'requireAdapter') };
  let isKept = false;
  try {
    const resource = containerOf(type) === undefined ? await run.backend.resources.find(query) : undefined;
    if (resource === undefined || 'missing' in resource || !resource.canExport) {
      node.exported = [keptInstance(instance, type, environment.version)];
      isKept = true;
      node.outcome.isExported = true;
      details.messages.push({ level: 'info', message: 'Nothing here can export its type, so it is kept as it is.' });
    } else {
      details.manifest = manifestOf(documentRun, resource);
      await exportInstance(documentRun, node, { address, resource, input: inputOf(documentRun, node) }, depth);
    }
    node.exported &&= node.exported.map((found) => pinned(found, query));
  } catch (thrown) {
    const error = asInstanceError(node, thrown);
    if (run.request.signal.aborted) return false;
    recordError(node, error);
  }
  reportFinish(run, node);
  return isKept;
}

/** Keeps the dependencies between kept instances. One that was exported in turn is no longer there to depend on. */
function linkKept({ environment }: DocumentRun, kept: ReadonlyMap<ResultNode, ValueObject>): void {
  const byTypeAndName = new Map([...kept.keys()].map((node) => [keyOf(node.address), node]));
  const context = contextWithoutNames({ ...environment, machine: undefined }, 'instance', 'An exported instance');
  for (const [node, instance] of kept) {
    node.exportedDependsOn = (arrayAt(instance, 'dependsOn') ?? []).flatMap((item) => {
      const id = typeof item === 'string' ? evaluate(item, context).value : undefined;
      const target = typeof id === 'string' ? parseResourceId(id, environment.version) : undefined;
      return (target && byTypeAndName.get(keyOf(target))) ?? [];
    });
  }
}
