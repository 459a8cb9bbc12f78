/** Calls to a `full` or `sequence` adapter, which takes a list of instances and answers with one. */
import { supports } from '../../dsc/versions.js';
import type { Operation, ReturnKind } from '../../manifest/manifest.js';
import { stringifyJson } from '../../value/json.js';
import { get, isObject, type Value, type ValueObject } from '../../value/value.js';
import type { ResourceInput } from '../resource.js';
import type { CallContext } from '../setup.js';
import type { Adapted, AdapterCalls, Membership } from './adapted.js';
import { MemberBatch, type BatchOperation } from './batch.js';
import { Commands, subjectOf, withMember } from './command.js';
import type { Session, StateOperation } from './endpoint.js';
import { BadOutput, readAnswer, readItems, readVerdict, type Answer } from './output.js';
import { isMutating, type Program } from './program.js';
import { NO_ANNOTATIONS, registerSecrets } from './schemas.js';
import { memberKey } from './test-result.js';

/**
 * Adds the metadata that tells a `full` adapter that its input comes from a configuration, and not from `dsc resource`.
 */
export function withConfigurationMetadata(
  program: Program,
  { version }: CallContext,
  input: ValueObject,
  call: ResourceInput,
): ValueObject {
  const inputKind = program.manifest.adapter?.inputKind;
  if (inputKind !== 'full' && !(inputKind === 'sequence' && supports(version, 'sequenceAdapterMarker'))) return input;
  return withMember(input, 'metadata', withMember(call.metadata ?? {}, 'Microsoft.DSC', { context: 'configuration' }));
}

/** The batch of each explicit instance of a `full` adapter, by its members' `shared`. */
const BATCHES = new WeakMap<ValueObject, MemberBatch>();

function batchOf({ manifest }: Program, membership: Membership | undefined): MemberBatch | undefined {
  if (membership === undefined || manifest.adapter?.inputKind !== 'full') return undefined;
  if (!BATCHES.has(membership.shared)) BATCHES.set(membership.shared, new MemberBatch());
  return BATCHES.get(membership.shared);
}

export function listCalls(
  program: Program,
  { type }: Adapted,
  callContext: CallContext,
  membership?: Membership,
): AdapterCalls {
  const subject = subjectOf(program.manifest, callContext.version);
  const commands = new Commands(program, subject, callContext);
  const batch = batchOf(program, membership);
  const instanceOf = (properties: ValueObject | undefined): ValueObject => ({
    name: membership?.name ?? type,
    type,
    ...(properties && { properties }),
  });
  const wrap = (instances: ValueObject[], call: ResourceInput): ValueObject =>
    withConfigurationMetadata(program, callContext, withMember(membership?.shared ?? {}, 'resources', instances), call);

  const accept = async (instance: ValueObject, call: ResourceInput): Promise<void> => {
    const alone = (): Promise<void> => commands.accept(wrap([instance], call), call);
    if (batch === undefined) return alone();
    const json = stringifyJson(instance);
    if (batch.accepted.has(json)) return;
    const together = (instances: ValueObject[], shared: ResourceInput): Promise<undefined[]> =>
      commands.accept(wrap(instances, shared), shared).then(() => instances.map(() => undefined));
    const isInputLimited = takesLimitedInput(program.manifest.validate);
    await batch.join({ key: 'validate', mutating: false, isInputLimited, together }, { instance, call, alone });
    batch.accepted.add(json);
  };

  return {
    annotations: () => Promise.resolve(NO_ANNOTATIONS),
    async open(properties, call, own) {
      const instance = instanceOf(properties);
      await accept(instance, call);
      const send = async (name: StateOperation, returns?: ReturnKind, whatIf = false): Promise<Answer | undefined> => {
        const run = <T>(
          instances: ValueObject[],
          by: ResourceInput,
          read: (items: Value[]) => T,
        ): Promise<T | undefined> => {
          const request = { subject, input: wrap(instances, by), call: by, whatIf, instances: instances.length };
          if (returns === undefined) return program.run(name, request);
          return program.run(name, request, (stdout) => read(readWhole(stdout, returns)));
        };
        const alone = (): Promise<Answer | undefined> =>
          run([instance], call, (items) => onlyAnswer(items, name === 'test'));
        const operation: BatchOperation<Answer | undefined> = {
          key: `${name} ${String(whatIf)}`,
          mutating: isMutating(name, whatIf),
          isInputLimited: takesLimitedInput(program.manifest[name]),
          async together(instances, shared) {
            const answers = await run(instances, shared, (items) => answersOf(items, instances, name === 'test'));
            return returns === undefined ? instances.map(() => undefined) : answers;
          },
        };
        const answer = await (batch?.join(operation, { instance, call, alone }) ?? alone());
        registerSecrets(answer?.state, own ?? NO_ANNOTATIONS, callContext.sensitive);
        return answer;
      };
      return { annotations: own ?? NO_ANNOTATIONS, send: send as Session['send'] };
    },
    async export(filter, call) {
      const name = program.manifest.export === undefined ? 'get' : 'export';
      const input = wrap([instanceOf(filter)], call);
      await commands.accept(input, call);
      const items = await program.run(name, { subject, input, call }, readItems);
      return items.flatMap(entriesIn).map(stateOf);
    },
  };
}

function takesLimitedInput(operation: Operation | undefined): boolean {
  return operation?.args?.some((argument) => typeof argument !== 'string' && 'jsonInputArg' in argument) === true;
}

function entriesIn(item: Value): Value[] {
  const list = get(item, 'result') ?? get(item, 'resources');
  return Array.isArray(list) ? list : [item];
}

/** The state in an adapter's entry, which is either an instance with `properties` or the bare state. */
function stateOf(entry: Value): Value {
  const properties = get(entry, 'properties');
  return isObject(properties) && get(entry, 'type') !== undefined ? properties : entry;
}

/** An adapter's answer. The names of `stateAndDiff` are ignored, since they are keys of the list and of no instance. */
function readWhole(stdout: string, returns: ReturnKind): Value[] {
  return returns === 'state' ? readItems(stdout) : [readAnswer(stdout, returns).state];
}

function onlyAnswer([whole]: Value[], isTest: boolean): Answer {
  const [entry] = whole === undefined ? [] : entriesIn(whole);
  if (entry === undefined) throw new BadOutput('returned no result for the instance');
  const state = stateOf(entry);
  return { state, inDesiredState: isTest ? (readVerdict(whole) ?? readVerdict(state)) : undefined };
}

/** The answer for each instance, or undefined unless each has an entry by its name, and a verdict of its own. */
function answersOf(items: Value[], instances: ValueObject[], isTest: boolean): Answer[] | undefined {
  const entries = new Map(items.flatMap(entriesIn).map((entry) => [memberKey(entry), entry]));
  const found = instances.map((instance) => entries.get(memberKey(instance)));
  if (!found.every((entry) => entry !== undefined) || new Set(found).size < found.length) return undefined;
  const states = found.map(stateOf);
  if (!isTest) return states.map((state) => ({ state }));
  const overall = items.length === 1 ? readVerdict(items[0]) : undefined;
  const verdicts = states.map((state, index) => {
    const own = readVerdict(found[index]) ?? readVerdict(state);
    return overall === undefined ? own : overall || (own ?? get(state, 'InDesiredState'));
  });
  const isExplained = verdicts.includes(false) && verdicts.every((verdict) => typeof verdict === 'boolean');
  if (overall === false && !isExplained) return undefined;
  return states.map((state, index) => ({ state, inDesiredState: verdicts[index] as boolean | undefined }));
}
