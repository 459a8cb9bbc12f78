/** Calls to a `full` or `sequence` adapter, which takes a list of instances and answers with one. */
import { supports } from '../../dsc/versions.js';
import type { ReturnKind } from '../../manifest/manifest.js';
import { get, isObject, type Value, type ValueObject } from '../../value/value.js';
import type { ResourceInput } from '../resource.js';
import type { CallContext } from '../setup.js';
import type { Adapted, AdapterCalls, Membership } from './adapted.js';
import { Commands, subjectOf, withMember } from './command.js';
import type { Session, StateOperation } from './endpoint.js';
import { BadOutput, readAnswer, readItems, readVerdict, type Answer } from './output.js';
import type { Program } from './program.js';
import { NO_ANNOTATIONS, registerSecrets } from './schemas.js';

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

export function listCalls(
  program: Program,
  { type }: Adapted,
  callContext: CallContext,
  membership: Membership,
): AdapterCalls {
  const subject = subjectOf(program.manifest, callContext.version);
  const commands = new Commands(program, subject, callContext);
  const wrap = async (properties: ValueObject | undefined, call: ResourceInput): Promise<ValueObject> => {
    const instance = { name: membership.name, type, ...(properties && { properties }) };
    const input = withConfigurationMetadata(
      program,
      callContext,
      withMember(membership.shared, 'resources', [instance]),
      call,
    );
    await commands.accept(input, call);
    return input;
  };
  return {
    annotations: () => Promise.resolve(NO_ANNOTATIONS),
    async open(properties, call, own) {
      const input = await wrap(properties, call);
      const send = async (
        name: StateOperation,
        returns?: ReturnKind,
        whatIf?: boolean,
      ): Promise<Answer | undefined> => {
        const request = { subject, input, call, whatIf };
        if (returns === undefined) return program.run(name, request);
        const answer = await program.run(name, request, (stdout) => readInstance(stdout, returns, name === 'test'));
        registerSecrets(answer.state, own ?? NO_ANNOTATIONS, callContext.sensitive);
        return answer;
      };
      return { annotations: own ?? NO_ANNOTATIONS, send: send as Session['send'] };
    },
    async export(filter, call) {
      const name = program.manifest.export === undefined ? 'get' : 'export';
      const items = await program.run(name, { subject, input: await wrap(filter, call), call }, readItems);
      return items.flatMap(entriesIn).map(stateOf);
    },
  };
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

/**
 * Reads one instance's result from an adapter's list. The names of `stateAndDiff` are ignored, since they are keys of
 * the list and not of the instance.
 */
function readInstance(stdout: string, returns: ReturnKind, isTest: boolean): Answer {
  const [whole] = returns === 'state' ? readItems(stdout) : [readAnswer(stdout, returns).state];
  const [entry] = whole === undefined ? [] : entriesIn(whole);
  if (entry === undefined) throw new BadOutput('returned no result for the instance');
  const state = stateOf(entry);
  return { state, inDesiredState: isTest ? (readVerdict(whole) ?? readVerdict(state)) : undefined };
}
