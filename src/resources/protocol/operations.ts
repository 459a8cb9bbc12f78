/** Which of a resource's operations serve a test, a preview, a change and an export, and in what order. */
import type { Kind } from '../../dsc/kinds.js';
import type { SecurityContext } from '../../dsc/security-context.js';
import { supports } from '../../dsc/versions.js';
import { hasWhatIfArgument, type OperationName } from '../../manifest/manifest.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../../value/value.js';
import { compare } from '../compare/compare.js';
import {
  ResourceError,
  type ResourceMethod,
  type Resource,
  type ResourceInput,
  type SetResult,
  type TestResult,
} from '../resource.js';
import type { CallContext } from '../setup.js';
import type { Endpoint, Session } from './endpoint.js';
import { filterExported } from './export-filter.js';
import { ignoredAtRisk, ignoredIn, isReadable, withMachineValue } from './ignored.js';
import { restartsOf, whatIfNotes, type Answer } from './output.js';
import { whyScriptIsMissing } from './script-file.js';
import type { Runner } from './runner.js';
import { compareOptions, isRunCommand, testResultOf, respell, hasState, type TestContext } from './test-result.js';

export class EndpointResource implements Resource {
  readonly type: string;
  readonly version?: string;
  readonly kind: Kind;
  readonly manifest?: string;
  readonly canExport: boolean;
  readonly hasTest: boolean;
  readonly resolve?: Resource['resolve'];
  readonly member?: Resource['member'];
  readonly batchesMembers: boolean;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly callContext: CallContext,
    private readonly runner: Runner,
  ) {
    this.type = endpoint.type;
    this.version = endpoint.version;
    this.kind = endpoint.kind;
    this.manifest = endpoint.manifest;
    this.canExport = endpoint.canExport;
    this.resolve = endpoint.resolve;
    this.member = endpoint.member;
    this.batchesMembers = endpoint.member !== undefined && endpoint.program?.manifest.adapter?.inputKind === 'full';
    this.hasTest = endpoint.operations.test !== undefined;
  }

  requiredSecurityContext(purpose: ResourceMethod, call: ResourceInput): SecurityContext | undefined {
    const { operations } = this.endpoint;
    const needed: Record<ResourceMethod, (OperationName | undefined)[]> = {
      test: this.#testReturns() === undefined ? ['test', 'get'] : ['test'],
      whatIf: [this.#whatIfOperation(call)],
      set: [this.#changeOperation(call), 'get'],
      export: [operations.export === undefined ? 'get' : 'export'],
    };
    return needed[purpose]
      .map((name) => name && operations[name]?.requireSecurityContext)
      .find((context) => context !== undefined && context !== 'current');
  }

  whyNotSettable(call: ResourceInput): string | undefined {
    const name = this.#changeOperation(call);
    if (name === undefined) {
      return `'${this.type}' cannot remove anything: it has no delete command, and its set does not handle '_exist'.`;
    }
    if (this.endpoint.operations[name] !== undefined) return whyScriptIsMissing(this.endpoint, name, call);
    return `'${this.type}' has no set command, so it can report drift but cannot fix it.`;
  }

  async verify(call: ResourceInput, mayBePrepared: boolean): Promise<void> {
    const { program } = this.endpoint;
    if (program === undefined) return;
    const { test, schema, validate } = program.manifest;
    if (!mayBePrepared) program.locate(test === undefined ? 'get' : 'test');
    // A validate command may look at the machine, and a schema command may come from what is about to be installed.
    const isFixed = validate === undefined && !(mayBePrepared && schema !== undefined && 'command' in schema);
    if (isFixed) await this.endpoint.open(call.properties ?? {}, call);
  }

  setsUntested(call: ResourceInput): boolean {
    return this.#changeOperation(call) === 'delete' || this.endpoint.operations.set?.implementsPretest === true;
  }

  async secretProperties(call: ResourceInput): Promise<string[]> {
    return (await this.endpoint.annotations(call)).secret;
  }

  async test(call: ResourceInput): Promise<TestResult> {
    this.#warnIfDeprecated(call);
    const { endpoint } = this;
    const session = await endpoint.open(call.properties ?? {}, call);
    const own = endpoint.operations.test && (await session.send('test', this.#testReturns()));
    let answer = own ?? (await session.send('get', 'state'));
    // PowerShell's full adapter answers a test with no state, which leaves nothing to show or to refer to.
    if (own !== undefined && endpoint.adapted === true && get(own.state, 'InDesiredState') !== undefined) {
      if (!hasState(own.state)) answer = { ...own, state: (await session.send('get', 'state')).state };
    }
    this.#checkMetadata(answer.state);
    const { sensitive, version } = this.callContext;
    const context = { endpoint, call, annotations: session.annotations, sensitive, version };
    const tested = testResultOf(answer, context);
    const mayBeSet = tested.verdict !== 'compliant' && tested.members === undefined && endpoint.operations.set;
    if (!mayBeSet || ignoredIn(call).length === 0) return tested;
    // A resource's own test may echo the desired state, so the machine's values are read with get.
    const { state } = answer === own && endpoint.operations.get ? await session.send('get', 'state') : answer;
    const current = endpoint.adapted === true ? respell(state, call.properties ?? {}) : state;
    return { ...tested, ...(await this.#keepIgnored(current, context)) };
  }

  async whatIf(call: ResourceInput, tested: TestResult): Promise<SetResult | undefined> {
    const name = this.#whatIfOperation(call);
    if (name === undefined) return undefined;
    const session = await this.endpoint.open(tested.input ?? call.properties ?? {}, call);
    const { whatIfReturns, return: returns } = this.endpoint.operations[name] ?? {};
    const answer = await session.send(name, name === 'delete' ? 'state' : (whatIfReturns ?? returns), true);
    // A what-if that returns nothing has shown that the change would be accepted, but not what it would be.
    if (answer === undefined) return undefined;
    for (const message of whatIfNotes(answer.state)) call.log({ level: 'info', message });
    const before = await this.#before(session, tested);
    return this.#changed(before, name === 'delete' ? { state: { _exist: false } } : answer, call);
  }

  async set(call: ResourceInput, tested: TestResult): Promise<SetResult> {
    const refusal = this.whyNotSettable(call);
    if (refusal !== undefined) throw new ResourceError(refusal);
    const session = await this.endpoint.open(tested.input ?? call.properties ?? {}, call);
    const before = await this.#before(session, tested);
    const name = this.#changeOperation(call) ?? 'set';
    const returned = await session.send(name, name === 'set' ? this.endpoint.operations.set?.return : undefined);
    const answer = returned ?? (await session.send('get', 'state'));
    if (isRunCommand(this.type)) checkExitCode(call.properties, answer.state);
    if (get(get(answer.state, '_metadata'), '_refreshEnv') === true) await this.runner.refreshEnvironment();
    return this.#changed(before, answer, call);
  }

  async export(call: ResourceInput): Promise<Value[]> {
    this.#warnIfDeprecated(call);
    const { export: exporting, get: getting } = this.endpoint.operations;
    if (exporting === undefined && !(getting && supports(this.callContext.version, 'exportFallsBackToGet'))) {
      throw new ResourceError(`'${this.type}' has no export command, so it cannot be exported.`);
    }
    if (exporting?.supportsFiltering !== false || call.properties === undefined) {
      return this.endpoint.export(call.properties, call);
    }
    return filterExported(await this.endpoint.export(undefined, call), call.properties);
  }

  /** Gives each ignored property the machine's value, if that can be read and the resource accepts it as input. */
  async #keepIgnored(state: Value, context: TestContext): Promise<Pick<TestResult, 'input' | 'overwritten'>> {
    const { call } = context;
    const desired = call.properties ?? {};
    const accepts = (properties: ValueObject): Promise<boolean> =>
      this.endpoint.open(properties, call).then(
        () => true,
        (error: unknown) => (error instanceof ResourceError ? false : Promise.reject(error as Error)),
      );
    let input = desired;
    const overwritten: string[] = [];
    for (const key of ignoredAtRisk(call, state)) {
      const kept = withMachineValue(input, key, state);
      if (isReadable(key, desired, state, compareOptions(context)) && (await accepts(kept))) input = kept;
      else overwritten.push(key);
    }
    return { input, overwritten };
  }

  /** What the resource's test prints. An importer's prints its members' results, whatever its manifest says. */
  #testReturns(): 'state' | 'stateAndDiff' | undefined {
    const { test } = this.endpoint.operations;
    return test !== undefined && this.kind === 'importer' ? 'state' : test?.return;
  }

  #changeOperation(call: ResourceInput): 'set' | 'delete' | undefined {
    return call.properties?._exist === false ? this.endpoint.removal : 'set';
  }

  /**
   * The operation that serves a what-if. `set` and `delete` qualify only with a `whatIfArg`, which keeps them
   * read-only.
   */
  #whatIfOperation(call: ResourceInput): 'set' | 'delete' | 'whatIf' | undefined {
    const { operations } = this.endpoint;
    const name = this.#changeOperation(call);
    if (name !== undefined && hasWhatIfArgument(operations[name])) return name;
    return name === 'set' && operations.whatIf !== undefined ? 'whatIf' : undefined;
  }

  /**
   * The state before a change: the one that the test returned, or that of a get if the test returned only a verdict.
   */
  async #before(session: Session, { actual, members }: TestResult): Promise<Value> {
    if (this.#testReturns() === undefined || members !== undefined || !this.endpoint.operations.get) return actual;
    if (!isObject(actual) || !hasState(actual)) return (await session.send('get', 'state')).state;
    return objectOf(entriesOf(actual).filter(([key]) => key !== '_inDesiredState'));
  }

  #changed(before: Value, { state: after, names }: Answer, call: ResourceInput): SetResult {
    this.#checkMetadata(after);
    const restarts = restartsOf(after);
    if (restarts === undefined) {
      call.log({ level: 'warning', message: "The resource's '_restartRequired' is malformed, and was ignored." });
    }
    const changed = names ?? (isObject(after) ? compare(after, before).differing : []);
    return { before, after, changed, restarts: restarts ?? [] };
  }

  #checkMetadata(state: Value): void {
    const metadata = get(state, '_metadata');
    if (metadata !== undefined && !isObject(metadata) && supports(this.callContext.version, 'resultMetadata')) {
      throw new ResourceError(`'${this.type}' returned a '_metadata' that is not an object.`);
    }
  }

  #warnIfDeprecated(call: ResourceInput): void {
    const { deprecation } = this.endpoint;
    if (deprecation !== undefined)
      call.log({ level: 'warning', message: `'${this.type}' is deprecated: ${deprecation}` });
  }
}

/**
 * Throws if RunCommandOnSet's exit code is not the expected one. Microsoft's resource reports the code but always
 * succeeds.
 */
export function checkExitCode(desired: Value | undefined, after: Value): void {
  const [expected, code] = [desired, after].map((state) => Number(get(state, 'exitCode') ?? 0));
  if (code !== expected)
    throw new ResourceError(`The command exited with code ${code}, where ${expected} was expected.`);
}
