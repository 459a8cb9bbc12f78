/** Describes each instance as a plan file needs it: its entry in the plan, and all that its set would be given. */
import type { Kind } from '../dsc/kinds.js';
import { NO_RESULTS } from '../evaluate/expand.js';
import { evaluateInstance } from '../evaluate/expanded-instance.js';
import type { Context } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { stringifyJson } from '../value/json.js';
import { entriesOf, get, isKnown, isObject, objectOf, type Value, type ValueObject } from '../value/value.js';
import { actionOf, type PlanEntry, type PlannedInstance } from './plan.js';
import { isLeftOut, nodesUnder, type InstanceRun, type ResultNode } from './scheduler/state.js';
import { STATUS_FACTS, statusOf } from './status.js';

const RUN_TIME_CALL = /\b(?:reference|stateChanged|restartRequired|tryWhich)\s*\(/;

/** Whether a value of the document calls a function whose result an earlier change of the run can alter. */
export function readsRunTimeState(written: Value | undefined): boolean {
  if (typeof written === 'string') return written.startsWith('[') && RUN_TIME_CALL.test(written);
  return typeof written === 'object' && written !== null && Object.values(written).some(readsRunTimeState);
}

/** Whether a preview of the instance rests on a change that `apply` has yet to make. */
export function followsChange(instance: InstanceRun): boolean {
  const { outcome, unapplied, inferredFrom, scopeRun, expanded, blocker, rank } = instance;
  if (scopeRun.isAsserted || isLeftOut(instance)) return false;
  if (!scopeRun.isStarted) return scopeRun.owner !== undefined && followsChange(scopeRun.owner);
  if (inferredFrom !== undefined) return true;
  if (outcome.isSkipped !== true) {
    return unapplied !== undefined || (blocker?.outcome.error?.kind === 'blocked' && blocker.unapplied !== undefined);
  }
  const { condition = '' } = expanded.instance;
  if (unapplied !== undefined) return readsRunTimeState(condition);
  // Only the set itself says whether it needs a restart.
  const isChanging = (earlier: InstanceRun): boolean => STATUS_FACTS[statusOf(earlier)].isChanging;
  return /\brestartRequired\s*\(/.test(condition) && scopeRun.order.slice(0, rank).some(isChanging);
}

/** Describes an instance that holds no scope and, if it is a third-party group, each of its members. */
export function describeInstance(instance: InstanceRun): PlannedInstance[] {
  const { address, outcome, details, scopeRun, expanded } = instance;
  const isNeverSet = outcome.isSkipped === true || scopeRun.isAsserted;
  const entry = instance.planEntry ?? { address, action: isNeverSet ? 'none' : 'undecided', changes: [] };
  const written = get(expanded.instance.source, 'properties') ?? expanded.instance.properties;
  const follows = followsChange(instance);
  const position = positionOf(instance);
  const describe = (node: ResultNode, { action, ...rest }: PlanEntry, at: number[]): PlannedInstance => ({
    ...rest,
    action: action === 'none' && follows ? 'undecided' : action,
    position: at,
    location: { file: node.details.file, pointer: node.details.pointer },
    found: FOUND[action] ?? (outcome.isSkipped === true ? 'false-condition' : 'compliance'),
    followsChange: follows,
    desired: node.details.desiredState ?? {},
    taints: node.details.taints,
    inputsOf: (property) => inputsIn(node === instance ? get(written, property) : undefined, expanded.context),
  });
  const own = { ...describe(instance, entry, position), written };
  if (details.desiredState === undefined && own.action !== 'none') Object.assign(own, withoutMachine(instance));
  if (own.action !== 'none') Object.assign(own, withOtherInputs(own, instance));
  const members = nodesUnder(instance).filter((node) => node !== instance && node.members === undefined);
  const entryOf = (member: ResultNode): PlanEntry => {
    const isKept = isNeverSet || member.outcome.tested === 'compliant';
    const action = isKept ? 'none' : actionOf(member.details.desiredState);
    return { address: member.address, action, changes: member.details.differences };
  };
  return [own, ...members.map((member, index) => describe(member, entryOf(member), [...position, index]))];
}

const FOUND: Partial<Record<PlanEntry['action'], PlannedInstance['found']>> = {
  set: 'drift',
  delete: 'drift',
  undecided: 'nothing',
};

const INPUT_CALL = /\b(?:parameters|variables|envvar)\('[^']+'\)/g;

function inputsIn(written: Value | undefined, context: Context): Map<string, Value> {
  const inputs = new Map<string, Value>();
  for (const call of new Set(stringifyJson(written ?? null).match(INPUT_CALL))) {
    const { value, taint } = evaluate(`[${call}]`, context);
    if (isKnown(value) && taint?.secret !== true) inputs.set(call, value);
  }
  return inputs;
}

function positionOf({ scopeRun: { owner }, expanded }: InstanceRun): number[] {
  return [...(owner === undefined ? [] : positionOf(owner)), expanded.index];
}

type Inputs = Pick<PlannedInstance, 'desired' | 'taints' | 'written' | 'inputsOf'>;

/** The properties of an instance that was never evaluated, as far as they are known without asking the machine. */
function withoutMachine(
  { expanded, members }: InstanceRun,
  kind: Kind | undefined = members && 'group',
): Pick<Inputs, 'desired' | 'taints'> {
  const context = { ...expanded.context, environment: { ...expanded.context.environment, machine: undefined } };
  const options = { ignoreCondition: true, kind };
  const { properties = {}, taints } = evaluateInstance({ ...expanded, context }, NO_RESULTS, options);
  return { desired: properties, taints };
}

/**
 * Adds what a set is given besides the instance's properties, under names such as `metadata.timeout` and
 * `adapter.psmodulepath`. A description is a comment, so it is left out.
 */
function withOtherInputs(own: Inputs, { scopeRun, expanded }: InstanceRun): Inputs {
  const adapter = scopeRun.role === 'adapter' ? scopeRun.owner : undefined;
  const { metadata, requireAdapter, properties } = (adapter?.expanded ?? expanded).instance;
  const shared = adapter && withoutMachine(adapter, 'adapter');
  const literal = [
    ...prefixed('metadata', metadata, 'description'),
    ...prefixed('directives', requireAdapter === undefined ? {} : { requireAdapter }),
  ];
  const added = [...literal, ...prefixed('adapter', shared?.desired, 'resources')];
  if (added.length === 0) return own;
  const expressions = new Map(adapter && prefixed('adapter', properties, 'resources'));
  // An adapter's member may compute all of its properties with one expression.
  const written = isObject(own.written) ? entriesOf(own.written) : [];
  const taints = Array.from(shared?.taints ?? [], ([key, taint]) => [`adapter.${key}`, taint] as const);
  return {
    desired: objectOf([...added, ...entriesOf(own.desired)]),
    written: objectOf([...expressions, ...written]),
    taints: new Map([...taints, ...(own.taints ?? [])]),
    inputsOf: (property) =>
      adapter !== undefined && expressions.has(property)
        ? inputsIn(expressions.get(property), adapter.expanded.context)
        : own.inputsOf(property),
  };
}

function prefixed(prefix: string, object: ValueObject = {}, omitted?: string): [string, Value][] {
  return entriesOf(object).flatMap(([key, value]) => (key === omitted ? [] : [[`${prefix}.${key}`, value]]));
}
