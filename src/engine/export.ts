/** `export`: what the resources find, gathered into one configuration document. */
import { count } from '../base/count.js';
import { LIMITS } from '../base/limits.js';
import { builtinKind, containerOf } from '../dsc/builtin-types.js';
import { asSecurityContext } from '../dsc/security-context.js';
import { isTypeName } from '../dsc/type-name.js';
import { supports, type DscVersion } from '../dsc/versions.js';
import { contextWithoutNames } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { parseResourceId } from '../expression/resource-id.js';
import { keyOf, ResourceError, type Query } from '../resources/resource.js';
import { arrayAt, objectAt, textAt } from '../value/fields.js';
import { entriesOf, isObject, objectOf, type Value, type ValueObject } from '../value/value.js';
import { namedApart } from './export-document.js';
import { failure, haltOf, markHalted } from './instance-error.js';
import { literalProperties, literalText } from './literal.js';
import { callOf, checkResourceSecurityContext, manifestOf } from './prepare.js';
import { announce } from './preview.js';
import { resultsOf } from './results.js';
import {
  newNode,
  placeOf,
  type DocumentRun,
  type InstanceRun,
  type Pass,
  type ResourceCall,
  type ResultNode,
} from './run-state.js';
import { summarise } from './status.js';
import { registerSecrets, setState } from './taints.js';
import { overlap } from './visit.js';

/** Keys of a state that speak to the engine, and are no properties of the instance. */
const ENGINE_KEYS = new Set(['_name', '_securityContext', '_metadata', '_inDesiredState', '_restartRequired']);

export const EXPORT: Pass = {
  early: false,
  results: (row) => resultsOf(row.frame, row),
  walk: (frame) => overlap(frame, EXPORT),
  async act(row, leaf) {
    const states = await exportLeaf(row.frame.job, row, leaf, 0);
    row.exported = row.exported && reached(row, row.exported);
    setState(row, states);
    row.result = { actualState: states };
  },
};

async function exportLeaf(job: DocumentRun, node: ResultNode, leaf: ResourceCall, depth: number): Promise<Value[]> {
  const { resource, call } = leaf;
  const { version, sensitive } = job.environment;
  checkResourceSecurityContext(job, node, leaf, 'export');
  const found = await job.run.limit(() => (announce(job.run, node, 'export'), resource.export(call)));
  registerSecrets(node, sensitive, found);
  if (!found.every(isObject)) throw new ResourceError(`'${resource.type}' exported something other than an object.`);
  if (found.length > job.room || depth >= LIMITS.includeDepth) {
    job.overLimit = true;
    const excess =
      found.length > job.room ? `${LIMITS.instances} instances` : `${LIMITS.includeDepth} levels of exporters`;
    throw failure(node, 'limit-exceeded', `The export goes past ${excess}. An exporter may be returning itself.`);
  }
  if (resource.kind === 'exporter') await exportInTurn(job, node, found, depth + 1);
  else {
    job.room -= found.length;
    node.exported = found.map((state, index) => instanceOf(resource.type, state, index, version));
    node.outcome.status = 'compliant';
    call.log({ level: 'info', message: `Exported ${count(found.length, 'instance')}.` });
  }
  return found;
}

async function exportInTurn(
  job: DocumentRun,
  exporter: ResultNode,
  instances: ValueObject[],
  depth: number,
): Promise<void> {
  const members = instances.map((instance) => {
    const type = textAt(instance, 'type') ?? '';
    if (!isTypeName(type)) {
      throw new ResourceError(`'${exporter.outcome.type}' exported an instance without a valid 'type'.`);
    }
    const member = newNode(job, placeOf(exporter), textAt(instance, 'name') ?? '', type);
    member.outcome.desiredState = objectAt(instance, 'properties');
    return member;
  });
  exporter.members = members;
  // Below the first level one at a time, so that an exporter that returns itself meets the limit before it multiplies.
  const kept = new Map<ResultNode, ValueObject>();
  const take = async (member: ResultNode, index: number): Promise<void> => {
    const instance = instances[index] ?? {};
    if (await exportMember(job, member, instance, depth)) kept.set(member, instance);
  };
  if (depth === 1) await Promise.all(members.map(take));
  else for (const [index, member] of members.entries()) if (!job.overLimit) await take(member, index);
  linkKept(job, kept);
  summarise(exporter);
}

/** An instance that was exported in turn is no longer there to be depended on. */
function linkKept({ environment }: DocumentRun, kept: ReadonlyMap<ResultNode, ValueObject>): void {
  const { version } = environment;
  const byKey = new Map([...kept.keys()].map((node) => [keyOf(node.outcome), node]));
  const context = contextWithoutNames({ ...environment, machine: undefined }, 'instance', 'An exported instance');
  for (const [node, instance] of kept) {
    node.follows = (arrayAt(instance, 'dependsOn') ?? []).flatMap((item) => {
      const id = typeof item === 'string' ? evaluate(item, context).value : undefined;
      const target = typeof id === 'string' ? parseResourceId(id, version) : undefined;
      return (target && byKey.get(keyOf(target))) ?? [];
    });
  }
}

function asItIs(instance: ValueObject, type: string, version: DscVersion): ValueObject {
  const properties = objectAt(instance, 'properties') ?? {};
  const settings = entriesOf(instance).filter(([key]) => key === 'metadata' || key === 'directives');
  return {
    name: textAt(instance, 'name') ?? '',
    type,
    ...objectOf(settings.filter(([, value]) => isObject(value))),
    // A group's body is a document already.
    properties: builtinKind(type) === 'group' ? properties : literalProperties(properties, version),
  };
}

/** Gives whether the instance was kept as it is. */
async function exportMember(
  job: DocumentRun,
  node: ResultNode,
  instance: ValueObject,
  depth: number,
): Promise<boolean> {
  const { outcome } = node;
  const { type } = outcome;
  const requireVersion = textAt(instance, 'requireVersion') ?? textAt(instance, 'apiVersion');
  const query = { type, requireVersion, requireAdapter: textAt(instance.directives, 'requireAdapter') };
  let isKept = false;
  const { resources, request } = job.run;
  try {
    const resource = containerOf(type) === undefined ? await resources.find(query) : undefined;
    if (resource === undefined || 'missing' in resource || !resource.canExport) {
      node.exported = [asItIs(instance, type, job.environment.version)];
      isKept = true;
      outcome.status = 'compliant';
      outcome.messages.push({ level: 'info', message: 'Nothing here can export its type, so it is kept as it is.' });
    } else {
      outcome.manifest = manifestOf(job, resource);
      await exportLeaf(job, node, { resource, call: callOf(job, node) }, depth);
    }
    node.exported &&= node.exported.map((found) => pinned(found, query));
  } catch (error) {
    const why = haltOf(node, error);
    if (request.signal.aborted) return false;
    markHalted(node, why);
  }
  request.progress({ event: 'finish', instance: outcome });
  return isKept;
}

function instanceOf(type: string, state: ValueObject, index: number, version: DscVersion): ValueObject {
  const stem = supports(version, 'namedExports') ? type.slice(type.indexOf('/') + 1) : type;
  const properties = objectOf(entriesOf(state).filter(([key]) => !ENGINE_KEYS.has(key)));
  const securityContext = asSecurityContext(textAt(state, '_securityContext'));
  const instance = { name: textAt(state, '_name') ?? `${stem}-${index}`, type };
  return {
    ...instance,
    ...(securityContext && supports(version, 'instance.directives') && { directives: { securityContext } }),
    properties: literalProperties(properties, version),
  };
}

function pinned(instance: ValueObject, { requireVersion, requireAdapter }: Query): ValueObject {
  return {
    ...instance,
    ...(requireVersion !== undefined && { requireVersion }),
    ...(requireAdapter !== undefined && { directives: { ...objectAt(instance, 'directives'), requireAdapter } }),
  };
}

/** The instances, written so that they reach the resource by the same way as the row did. */
function reached({ frame, step }: InstanceRun, instances: ValueObject[]): ValueObject[] {
  const { version } = frame.job.environment;
  if (frame.adapter === undefined) return instances.map((instance) => pinned(instance, step.instance));
  const members = instances.map((instance) => objectOf(entriesOf(instance).filter(([key]) => key !== 'directives')));
  const properties = {
    ...literalProperties(frame.adapter.shared, version),
    resources: namedApart(members).map((member) => ({ ...member, name: literalText(member.name, version) })),
  };
  return instances.length === 0 ? [] : [{ name: step.name, type: frame.adapter.resource.type, properties }];
}
