/** `export`: what the resources find, gathered into one configuration document. */
import { LIMITS } from '../../limits.js';
import { containerOf } from '../../model/builtin-types.js';
import { asSecurityContext, objectAt, textAt } from '../../model/fields.js';
import { entriesOf, isObject, objectOf, type Value, type ValueObject } from '../../source/value.js';
import { supports, type DscVersion } from '../../versions.js';
import { ResourceError } from '../resource.js';
import { failure, haltOf, markHalted } from './halt.js';
import { literalProperties, literalText } from './literal.js';
import { callOf, checkResourceDemand, manifestOf } from './prepare.js';
import { announce } from './preview.js';
import { resultsOf } from './results.js';
import { newNode, placeOf, type Job, type Leaf, type Node, type Pass, type Row } from './row.js';
import { DOCUMENT_SCHEMA } from './shapes.js';
import { summarise } from './status.js';
import { learn, setState } from './taints.js';
import { overlap } from './visit.js';

/** Keys of a state that speak to the engine, and are no properties of the instance. */
const ENGINE_KEYS = new Set(['_name', '_securityContext', '_metadata', '_inDesiredState', '_restartRequired']);
const TYPE_NAME = /^[\p{L}\p{N}_]+(\.[\p{L}\p{N}_]+)*\/[\p{L}\p{N}_]+$/u;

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

async function exportLeaf(job: Job, node: Node, leaf: Leaf, depth: number): Promise<Value[]> {
  const { resource, call } = leaf;
  const { version, sensitive } = job.environment;
  await checkResourceDemand(job, node, leaf, 'export');
  const found = await job.run.limit(() => (announce(job.run, node, 'export'), resource.export(call)));
  learn(node, sensitive, found);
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
    call.log({ level: 'info', message: `Exported ${found.length} instance${found.length === 1 ? '' : 's'}.` });
  }
  return found;
}

async function exportInTurn(job: Job, exporter: Node, instances: ValueObject[], depth: number): Promise<void> {
  const members = instances.map((instance) => {
    const type = textAt(instance, 'type') ?? '';
    if (!TYPE_NAME.test(type)) {
      throw new ResourceError(`'${exporter.outcome.type}' exported an instance without a valid 'type'.`);
    }
    const member = newNode(job, placeOf(exporter), textAt(instance, 'name') ?? '', type);
    member.outcome.desiredState = objectAt(instance, 'properties');
    return member;
  });
  exporter.members = members;
  // Below the first level one at a time, so that an exporter that returns itself meets the limit before it multiplies.
  if (depth === 1) await Promise.all(members.map((member) => exportMember(job, member, depth)));
  else for (const member of members) if (!job.overLimit) await exportMember(job, member, depth);
  summarise(exporter);
}

async function exportMember(job: Job, node: Node, depth: number): Promise<void> {
  const { outcome } = node;
  const { name, type, desiredState } = outcome;
  const { resources, request } = job.run;
  try {
    const resource = containerOf(type) === undefined ? await resources.find({ type }) : undefined;
    if (resource === undefined || 'missing' in resource || !resource.canExport) {
      node.exported = [{ name, type, properties: literalProperties(desiredState ?? {}, job.environment.version) }];
      outcome.status = 'compliant';
      outcome.messages.push({ level: 'info', message: 'Nothing here can export its type, so it is kept as it is.' });
    } else {
      outcome.manifest = manifestOf(job, resource);
      await exportLeaf(job, node, { resource, call: callOf(job, node) }, depth);
    }
  } catch (error) {
    const why = haltOf(node, error);
    if (request.signal.aborted) return;
    markHalted(node, why);
  }
  request.progress({ event: 'finish', instance: outcome });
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

/** The instances, written so that they reach the resource by the same way as the row did. */
function reached({ frame, step }: Row, instances: ValueObject[]): ValueObject[] {
  const { version } = frame.job.environment;
  const { requireVersion, requireAdapter } = step.instance;
  if (frame.adapter === undefined) {
    return instances.map((instance) => ({
      ...instance,
      ...(requireVersion !== undefined && { requireVersion }),
      ...(requireAdapter !== undefined && { directives: { ...objectAt(instance, 'directives'), requireAdapter } }),
    }));
  }
  const members = instances.map((instance) => objectOf(entriesOf(instance).filter(([key]) => key !== 'directives')));
  const properties = {
    ...literalProperties(frame.adapter.shared, version),
    resources: namedApart(members, (name) => literalText(name, version)),
  };
  return instances.length === 0 ? [] : [{ name: step.name, type: frame.adapter.resource.type, properties }];
}

/** Names are made unique across types too, since dsc looks for a dependency by its name alone. */
function namedApart(instances: ValueObject[], write: (name: string) => string): ValueObject[] {
  const repeats = new Map<string, number>();
  return instances.map((instance) => {
    const wanted = textAt(instance, 'name') || (textAt(instance, 'type') ?? '');
    let name = wanted;
    while (repeats.has(name)) {
      const repeat = (repeats.get(wanted) ?? 1) + 1;
      repeats.set(wanted, repeat);
      name = `${wanted}-${repeat}`;
    }
    repeats.set(name, 1);
    return { ...instance, name: write(name) };
  });
}

export function exportedDocument(nodes: readonly Node[], version: DscVersion): ValueObject {
  const instances = nodes.flatMap((node) => node.exported ?? []);
  const isEvaluated = supports(version, 'nameExpressions');
  const resources = namedApart(instances, (name) => (isEvaluated ? literalText(name, version) : name));
  return { $schema: DOCUMENT_SCHEMA, resources };
}
