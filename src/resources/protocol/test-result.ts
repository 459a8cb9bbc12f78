/** Decides from a resource's output whether an instance is compliant. */
import { isNamedSecret } from '../../secrets/secret-names.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { entriesOf, get, isObject, keysOf, objectOf, type Value, type ValueObject } from '../../value/value.js';
import { supports, type DscVersion } from '../../dsc/versions.js';
import {
  compare,
  inexactProperties,
  isReserved,
  isState,
  type CompareOptions,
  type StateComparison,
} from '../compare/compare.js';
import { membersNamed } from '../compare/tolerance.js';
import { keyOf, type ResourceInput, type MemberResult, type TestResult } from '../resource.js';
import type { Endpoint } from './endpoint.js';
import type { Answer } from './output.js';
import type { PropertyAnnotations } from './schemas.js';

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
export function hasState(state: Value): boolean {
  const isState = (key: string): boolean => key === '_exist' || !(isReserved(key) || key === 'InDesiredState');
  return isObject(state) && keysOf(state).some(isState);
}

/** The state with its top-level keys spelt as the document spells them, unless it has both spellings. */
export function respell(state: Value, desired: ValueObject): Value {
  if (!isObject(state)) return state;
  const unmatched = keysOf(desired).filter((key) => !Object.hasOwn(state, key));
  const spellings = new Map(unmatched.map((key) => [key.toLowerCase(), key]));
  const spell = (key: string): string =>
    Object.hasOwn(desired, key) ? key : (spellings.get(key.toLowerCase()) ?? key);
  return objectOf(entriesOf(state).map(([key, value]) => [spell(key), value]));
}

/** The top-level properties that hold a secret: by where their value came from, by the schema, or by a name at any depth. */
export function secretsOf(
  { properties = {}, secureProperties }: ResourceInput,
  marked: readonly string[],
): Set<string> {
  const isSecret = ([key, value]: [string, Value]): boolean =>
    typeof value === 'string'
      ? marked.includes(key) || isNamedSecret(key, value, properties)
      : (isObject(value) && marked.includes(key)) || membersNamed(value, isNamedSecret).length > 0;
  return new Set([
    ...secureProperties,
    ...entriesOf(properties)
      .filter(isSecret)
      .map(([key]) => key),
  ]);
}

export interface TestContext {
  endpoint: Endpoint;
  call: ResourceInput;
  annotations: PropertyAnnotations;
  sensitive: SensitiveValues;
  version: DscVersion;
}

export function compareOptions({
  endpoint,
  call,
  annotations: marks,
  sensitive,
  version,
}: TestContext): CompareOptions {
  const usesDefaults = endpoint.operations.test === undefined && supports(version, 'schemaDefaultsCompared');
  const { writeOnly, declared } = marks;
  return { writeOnly, declared, usesDefaults, secure: secretsOf(call, marks.secret), sensitive };
}

export function testResultOf(answer: Answer, evidence: TestContext): TestResult {
  const { endpoint, call, annotations: marks } = evidence;
  const desired = call.properties ?? {};
  const hasOwnVerdict = answer.inDesiredState !== undefined || answer.names !== undefined;
  const respelt = hasOwnVerdict && endpoint.adapted === true ? respell(answer.state, desired) : undefined;
  const tested = { actual: answer.state, ...(respelt !== undefined && { respelt }), secretProperties: marks.secret };
  const members = ['group', 'importer'].includes(endpoint.kind) ? membersIn(answer.state, desired) : undefined;
  if (members !== undefined) return groupResult(answer.state, members);

  const { drifted, ...found } = findDrift({ ...answer, state: respelt ?? answer.state }, hasOwnVerdict, evidence);
  if (drifted) return { ...tested, verdict: 'drifted', ...found };
  const { uncompared } = found;
  const { test, set } = endpoint.operations;
  // dsc always calls a set that implements its own pretest, which may see differences that the comparison accepts.
  const setTestsItself = test === undefined && set?.implementsPretest === true;
  const loose =
    test === undefined
      ? inexactProperties(desired, answer.state, { ...compareOptions(evidence), ignored: call.ignored })
      : [];
  const inexact = setTestsItself ? loose : [];
  for (const key of setTestsItself
    ? []
    : loose.filter((key) => isReserved(key) && !isState(key, answer.state, marks))) {
    const message = `'${key}' is not compared, since it is not state that the resource's schema declares and its get returns. A change to it alone is not applied.`;
    call.log({ level: 'warning', message });
  }
  // A resource without a set has nothing to run on each apply.
  const mayNeedSet = (uncompared.length > 0 || inexact.length > 0) && set !== undefined;
  const verdict = mayNeedSet || cannotBeTested(endpoint.type, desired) ? 'always-runs' : 'compliant';
  return { ...tested, verdict, differing: [], uncompared, ...(inexact.length > 0 && { inexact }) };
}

function findDrift(
  answer: Answer,
  hasOwnVerdict: boolean,
  evidence: TestContext,
): StateComparison & { drifted: boolean } {
  const { endpoint, call } = evidence;
  const { state, names, inDesiredState } = answer;
  const desired = call.properties ?? {};
  const isAbsentAsWanted = desired._exist === false && get(state, '_exist') === false;
  const isCompliant = inDesiredState ?? (isAbsentAsWanted || names?.length === 0 || isRunCommand(endpoint.type));
  if (isCompliant) return { differing: [], uncompared: [], secretOnly: [], drifted: false };
  const compared = compare(desired, state, compareOptions(evidence));
  const found =
    names !== undefined || (hasOwnVerdict && !hasState(state)) ? { differing: names ?? [], uncompared: [] } : compared;
  const counts = (key: string): boolean => !call.ignored.has(key);
  const [differing, uncompared] = [found.differing.filter(counts), found.uncompared.filter(counts)];
  // Drift that a resource reports itself stands, unless ignored properties explain it and every other one was compared.
  const isExplained = found.differing.length > 0 && uncompared.length === 0;
  const secretOnly = differing.filter((key) => compared.secretOnly.includes(key) || compared.uncompared.includes(key));
  return { differing, uncompared, secretOnly, drifted: differing.length > 0 || (hasOwnVerdict && !isExplained) };
}

function groupResult(actual: Value, members: MemberResult[]): TestResult {
  const has = (verdict: TestResult['verdict']): boolean => members.some(({ tested }) => tested.verdict === verdict);
  const verdict = (['drifted', 'always-runs'] as const).find(has) ?? 'compliant';
  return { verdict, actual, differing: [], uncompared: [], secretProperties: [], members };
}

export function memberKey(instance: Value): string | undefined {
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

export function memberResult(type: string, result: Value, desired: Value | undefined): TestResult {
  const actual = get(result, 'actualState') ?? result;
  const members = membersIn(actual, desired);
  if (members !== undefined) return groupResult(actual, members);
  const properties = isObject(desired) ? desired : {};
  const [inDesiredState, names] = [get(result, 'inDesiredState'), get(result, 'differingProperties')];
  const differing = Array.isArray(names)
    ? names.filter((name) => typeof name === 'string')
    : compare(properties, actual).differing;
  const known = { actual, uncompared: [], secretProperties: [] };
  if (!(typeof inDesiredState === 'boolean' ? inDesiredState : differing.length === 0)) {
    return { ...known, verdict: 'drifted', differing: hasState(actual) ? differing : [] };
  }
  return { ...known, verdict: cannotBeTested(type, properties) ? 'always-runs' : 'compliant', differing: [] };
}
