/** From what a resource answered to whether an instance is compliant. */
import type { SensitiveValues } from '../../sensitive.js';
import { entriesOf, get, isObject, keysOf, objectOf, type Value, type ValueObject } from '../../source/value.js';
import { compare, isReserved, type Comparison } from '../compare.js';
import { keyOf, type Call, type MemberResult, type Tested } from '../resource.js';
import type { Endpoint } from './endpoint.js';
import type { Answer } from './output.js';
import type { Marks } from './schemas.js';

export const RUN_COMMAND = 'Microsoft.DSC.Transitional/RunCommandOnSet';
const SCRIPTS = /^Microsoft\.DSC\.Transitional\/(Windows)?PowerShellScript$/i;

export function isRunCommand(type: string): boolean {
  return type.toLowerCase() === RUN_COMMAND.toLowerCase();
}

/** Whether the resource reports compliance without having looked. */
function cannotBeTested(type: string, desired: ValueObject): boolean {
  const hasTest = (): boolean => entriesOf(desired).some(([key, value]) => /^testScript$/i.test(key) && value !== null);
  return isRunCommand(type) || (SCRIPTS.test(type) && !hasTest());
}

/** Whether a test gave the instance's state, and not only its verdict, as scripts and PowerShell's adapter do. */
export function tellsState(state: Value): boolean {
  const isState = (key: string): boolean => key === '_exist' || !(isReserved(key) || key === 'InDesiredState');
  return isObject(state) && keysOf(state).some(isState);
}

/** The state with its top-level keys spelt as the document spells them. */
function respell(state: Value, desired: ValueObject): Value {
  if (!isObject(state)) return state;
  const spellings = new Map(keysOf(desired).map((key) => [key.toLowerCase(), key]));
  return objectOf(entriesOf(state).map(([key, value]) => [spellings.get(key.toLowerCase()) ?? key, value]));
}

export interface Evidence {
  endpoint: Endpoint;
  call: Call;
  marks: Marks;
  sensitive: SensitiveValues;
}

export function judge(answer: Answer, evidence: Evidence): Tested {
  const { endpoint, call, marks } = evidence;
  const desired = call.properties ?? {};
  const hasOwnVerdict = answer.inDesiredState !== undefined || answer.names !== undefined;
  const respelt = hasOwnVerdict && endpoint.adapted === true ? respell(answer.state, desired) : undefined;
  const tested = { actual: answer.state, ...(respelt !== undefined && { respelt }), secretProperties: marks.secret };
  const members = ['group', 'importer'].includes(endpoint.kind) ? membersIn(answer.state, desired) : undefined;
  if (members !== undefined) return groupResult(answer.state, members);

  const { differing, uncompared, drifted } = findDrift(
    { ...answer, state: respelt ?? answer.state },
    hasOwnVerdict,
    evidence,
  );
  if (drifted) return { ...tested, verdict: 'drifted', differing, uncompared };
  // What cannot be set is not set on each apply either.
  const isUnsure = uncompared.length > 0 && endpoint.operations.set !== undefined;
  const alwaysRuns = isUnsure || cannotBeTested(endpoint.type, desired);
  return { ...tested, verdict: alwaysRuns ? 'always-runs' : 'compliant', differing: [], uncompared };
}

function findDrift(
  answer: Answer,
  hasOwnVerdict: boolean,
  { endpoint, call, marks, sensitive }: Evidence,
): Comparison & { drifted: boolean } {
  const { state, names, inDesiredState } = answer;
  const desired = call.properties ?? {};
  const isAbsentAsWanted = desired._exist === false && get(state, '_exist') === false;
  const isSettled = inDesiredState ?? (isAbsentAsWanted || names?.length === 0 || isRunCommand(endpoint.type));
  if (isSettled) return { differing: [], uncompared: [], drifted: false };
  const found =
    names !== undefined || (hasOwnVerdict && !tellsState(state))
      ? { differing: names ?? [], uncompared: [] }
      : compare(desired, state, {
          writeOnly: marks.writeOnly,
          secure: call.secureProperties,
          isSecret: (text) => sensitive.all.get(text)?.secret === true,
        });
  const counts = (key: string): boolean => !call.ignored.has(key);
  const [differing, uncompared] = [found.differing.filter(counts), found.uncompared.filter(counts)];
  // A resource's own "no" stands unless ignored properties account for it, and nothing unseen could.
  const isExplained = found.differing.length > 0 && uncompared.length === 0;
  return { differing, uncompared, drifted: differing.length > 0 || (hasOwnVerdict && !isExplained) };
}

function groupResult(actual: Value, members: MemberResult[]): Tested {
  const has = (verdict: Tested['verdict']): boolean => members.some(({ tested }) => tested.verdict === verdict);
  const verdict = (['drifted', 'always-runs'] as const).find(has) ?? 'compliant';
  return { verdict, actual, differing: [], uncompared: [], secretProperties: [], members };
}

function memberKey(instance: Value): string | undefined {
  const [name, type] = [get(instance, 'name'), get(instance, 'type')];
  return typeof name === 'string' && typeof type === 'string' ? keyOf({ type, name }) : undefined;
}

/** The nested results of a group that runs its members itself, or undefined when the answer is an ordinary state. */
function membersIn(answer: Value | undefined, body: Value | undefined): MemberResult[] | undefined {
  const entries = Array.isArray(answer) ? answer : get(answer, 'results');
  const isEntry = (entry: Value): boolean => memberKey(entry) !== undefined && get(entry, 'result') !== undefined;
  if (!Array.isArray(entries) || !entries.every(isEntry)) return undefined;
  const written = [get(body, 'resources') ?? []].flat();
  const bodies = new Map(written.map((instance) => [memberKey(instance), get(instance, 'properties')]));
  return entries.map((entry) => {
    const result = get(entry, 'result') ?? null;
    const desired = get(result, 'desiredState') ?? bodies.get(memberKey(entry));
    const { name, type } = entry as { name: string; type: string };
    return { name, type, desired, tested: memberResult(type, result, desired) };
  });
}

export function memberResult(type: string, result: Value, desired: Value | undefined): Tested {
  const actual = get(result, 'actualState') ?? result;
  const members = membersIn(actual, desired);
  if (members !== undefined) return groupResult(actual, members);
  const properties = isObject(desired) ? desired : {};
  const [said, names] = [get(result, 'inDesiredState'), get(result, 'differingProperties')];
  const differing = Array.isArray(names)
    ? names.filter((name) => typeof name === 'string')
    : compare(properties, actual).differing;
  const known = { actual, uncompared: [], secretProperties: [] };
  if (!(typeof said === 'boolean' ? said : differing.length === 0)) {
    return { ...known, verdict: 'drifted', differing: tellsState(actual) ? differing : [] };
  }
  return { ...known, verdict: cannotBeTested(type, properties) ? 'always-runs' : 'compliant', differing: [] };
}
