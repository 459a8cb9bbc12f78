/** Goes through a document's scopes as a run would, without running anything, and collects the desired state. */
import { LIMITS } from '../base/limits.js';
import type { Mode } from '../config/options.js';
import type { Instance, Scope, Supplied } from '../document/document.js';
import { builtinKind } from '../dsc/builtin-types.js';
import type { Kind } from '../dsc/kinds.js';
import type { SecurityContext } from '../dsc/security-context.js';
import type { DscVersion } from '../dsc/versions.js';
import type { Context, Environment } from '../expression/context.js';
import { byLocation } from '../findings/duplicates.js';
import type { Finding } from '../findings/finding.js';
import { isFatal } from '../findings/levels.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { Sources } from '../syntax/source-file.js';
import { textAt } from '../value/fields.js';
import { Unknown } from '../value/value.js';
import type { Address } from './address.js';
import { copyMembers } from './copy-members.js';
import type { DesiredInstance, DesiredState, EvaluatedScope } from './desired-state.js';
import { tooManyInstances } from './expand.js';
import type { EvaluatedInstance, ExpandedInstance } from './expanded-instance.js';
import { ExternalTargets } from './external-targets.js';
import { includeKey, includeWork, parametersNotPassed, unknownParameters } from './include-parameters.js';
import { resolveInclude, type Included } from './include.js';
import { findMembers } from './members.js';
import { openScope } from './open-scope.js';
import { ScopeEvaluator } from './scope-evaluator.js';
import { recordStraySecrets } from './stray-secrets.js';

export interface EvaluationRequest {
  version: DscVersion;
  mode: Mode;
  /** Every supplied value. The document takes those that it declares. */
  parameters: ReadonlyMap<string, Supplied>;
  sources: Sources;
  kindOf(type: string): Kind | undefined;
  sensitive: SensitiveValues;
  /** Set where the state is to be shown or compared, and not checked. See withheld-secrets.ts. */
  withhold?: Environment['withhold'];
}

/** What instances take from the groups, includes and adapters around them. */
interface Inherited {
  skipped: boolean;
  securityContext: SecurityContext | undefined;
}

/** The instance that holds a scope. */
interface Owner extends Inherited {
  address: Address;
  context: Context;
  evaluator: ScopeEvaluator;
}

/** Cached result of evaluating a group's body or an included file. Reused when it recurs with the same values. */
interface CachedScope {
  /** How much of the limit on instances the scope takes, with the scopes in it. */
  size: number;
  /** Where its instances lie in the desired state. */
  start: number;
  end: number;
  /** The parameters that it uses and that have no value. */
  valueless: ReadonlySet<string>;
}

const NO_ADDRESSES: readonly Address[] = [];

export class DocumentEvaluator {
  readonly #instances: DesiredInstance[] = [];
  readonly #scopes: EvaluatedScope[] = [];
  /** By rule and location, so that memory does not grow with the copies of a loop that repeat a finding. */
  readonly #findings = new Map<string, Finding>();
  readonly #includes = new Set<string>();
  readonly #reads = new Map<string, Included['reads'][number]>();
  readonly #external = new ExternalTargets();
  readonly #seen = new Set<Scope>();
  readonly #cache = new Map<Scope | string, CachedScope>();
  readonly #environment: Environment;
  #room: number = LIMITS.instances;
  #includeBudget: number = LIMITS.expressionWork;
  /** Set once the document has passed a limit, after which nothing more is evaluated. */
  #stopped = false;
  #errorCount = 0;

  constructor(
    /** The folder of the outermost document. */
    private readonly configRoot: string,
    private readonly request: EvaluationRequest,
  ) {
    const { version, sensitive, withhold } = request;
    this.#environment = { version, sensitive, withhold, budget: { left: LIMITS.expressionWork } };
  }

  evaluate(scope: Scope): DesiredState {
    this.#scope(scope, this.request.parameters, undefined);
    return {
      scope,
      dialect: scope.dialect,
      instances: this.#instances,
      scopes: this.#scopes,
      findings: this.#external.explain([...this.#findings.values()], this.request.sensitive),
      includes: [...this.#includes],
      reads: [...this.#reads.values()],
    };
  }

  #report(finding: Finding, scope: Scope): void {
    if (isFatal(finding)) this.#errorCount++;
    // One expression that is too deep is no reason to stop.
    if (finding.rule === 'limit-exceeded' && (finding.span === undefined || this.#environment.budget.left < 0)) {
      if (this.#stopped) return;
      this.#stopped = true;
    }
    finding.file ??= scope.file.path;
    const key = byLocation(finding);
    if (this.#findings.has(key)) return;
    this.#findings.set(key, finding);
    this.#external.addFinding(finding, scope);
  }

  #scope(scope: Scope, parameters: ReadonlyMap<string, Supplied> | undefined, owner: Owner | undefined): CachedScope {
    const [room, start, errorCount] = [this.#room, this.#instances.length, this.#errorCount];
    const report = (finding: Finding): void => this.#report(finding, scope);
    // A loop reaches an adapter's members again for each copy.
    if (!this.#seen.has(scope)) scope.problems.forEach(report);
    this.#seen.add(scope);
    const opened = openScope(scope, { environment: this.#environment, parameters, owner, room });
    const { context, graph, usage } = opened;
    opened.findings.forEach(report);
    this.#room -= graph.instances.length;
    this.#external.addScope(graph);

    const evaluator = new ScopeEvaluator(scope, opened, report, owner?.evaluator);
    // The graph is built, so the instances can share this context and need no copy each.
    context.results = evaluator.results;
    const inherited: Inherited = {
      skipped: owner?.skipped ?? false,
      securityContext: scope.securityContext ?? owner?.securityContext,
    };
    for (const expanded of graph.instances) this.#instance(expanded, evaluator, inherited, false);
    for (const expanded of graph.emptyLoops) this.#instance(expanded, evaluator, inherited, true);
    if (!this.#stopped) {
      evaluator.outputs(context);
      const { evaluated } = evaluator;
      evaluated.supplied = parameters;
      evaluated.incomplete = this.#errorCount > errorCount || scope.problems.length > 0 || graph.emptyLoops.length > 0;
      this.#scopes.push(evaluated);
    }
    return { size: room - this.#room, start, end: this.#instances.length, valueless: usage.valueless };
  }

  #instance(expanded: ExpandedInstance, evaluator: ScopeEvaluator, inherited: Inherited, isEmptyLoop: boolean): void {
    if (this.#stopped) return;
    const { instance, address, dependsOn } = expanded;
    const { scope } = instance;
    const kind = this.#kindOf(instance);
    const evaluated = evaluator.instance(expanded, kind, isEmptyLoop);
    const members = kind && findMembers(instance, kind, this.request.version);
    const skipped = inherited.skipped || evaluated.runs === false;
    const securityContext = instance.securityContext ?? inherited.securityContext;
    this.#instances.push({
      address,
      instance,
      file: scope.file.path,
      pointer: instance.pointer,
      role: members?.role,
      properties: evaluated.properties,
      dependsOn: dependsOn.length === 0 ? NO_ADDRESSES : dependsOn.map((dependency) => dependency.address),
      condition: evaluated.condition,
      unknownCount: expanded.unknownCount,
      requireVersion: instance.requireVersion,
      securityContext,
      taints: evaluated.taints,
      defaults: evaluated.defaults,
      fixedTypes: evaluated.fixedTypes,
      adapter: scope.role === 'adapter' ? scope.owner?.type : undefined,
      skipped,
      isEmptyLoop,
    });
    if (members === undefined) return;
    evaluator.evaluated.containers.add(instance);
    const owner = { address, context: evaluated.context, evaluator, skipped, securityContext };
    if (members.role === 'include') this.#include(instance, evaluated, owner);
    else if (members.scope.sharesNames) this.#scope(members.scope, undefined, owner);
    else this.#cachedScope(members.scope, members.scope, undefined, owner);
  }

  /** A type that we do not know is taken for a group if it holds a configuration document. */
  #kindOf({ type, properties, isGroup }: Instance): Kind | undefined {
    if (isGroup === true) return 'group';
    const kind = builtinKind(type);
    // Only an instance that lists others is treated by its kind, so the rest need no lookup.
    if (kind !== undefined || properties?.resources === undefined) return kind;
    const isDocument = textAt(properties, '$schema')?.includes('/config/document') === true;
    return this.request.kindOf(type) ?? (isDocument ? 'group' : undefined);
  }

  #cachedScope(
    key: Scope | string,
    scope: Scope,
    parameters: ReadonlyMap<string, Supplied> | undefined,
    owner: Owner,
  ): CachedScope {
    let cached = this.#cache.get(key);
    if (cached === undefined) {
      cached = this.#scope(scope, parameters, owner);
      this.#cache.set(key, cached);
    } else if (cached.size > this.#room) this.#report(tooManyInstances(scope.owner as Instance, 'name'), scope);
    else {
      this.#room -= cached.size;
      for (const copy of copyMembers(this.#instances.slice(cached.start, cached.end), owner))
        this.#instances.push(copy);
    }
    return cached;
  }

  #include(instance: Instance, { properties = {}, taints, defaults }: EvaluatedInstance, owner: Owner): void {
    const { sources, version, sensitive, mode } = this.request;
    const { configRoot } = this;
    const report = (finding: Finding): void => this.#report(finding, instance.scope);
    const options = { configRoot, sources, version, sensitive, taints, defaults, forAnySystem: mode === 'validate' };
    const { scope, parameters, findings, reads } = resolveInclude(instance, properties, {
      ...options,
      readsInPart: this.request.withhold !== undefined,
    });
    for (const read of reads) this.#reads.set(read.absolute, read);
    for (const finding of findings) {
      const isHarmless = owner.skipped && finding.rule === 'missing-include';
      report(isHarmless ? { ...finding, level: 'warning' } : finding);
    }
    const { configurationFile, configurationContent } = properties;
    if (!owner.skipped && (configurationFile instanceof Unknown || configurationContent instanceof Unknown)) {
      const message = 'Only a run can tell which document this includes, so that document is not checked through it.';
      report({ rule: 'unchecked-include', pointer: `${instance.pointer}/properties`, message, level: 'notice' });
    }
    this.#includeBudget -= includeWork(properties, scope);
    if (this.#includeBudget < 0) {
      const message = 'The document follows too many includes, counting each time that one is reached. Split it up.';
      report({ rule: 'limit-exceeded', pointer: `${instance.pointer}/name`, message });
    }
    if (scope === undefined || this.#stopped) return;
    if (scope.pointer === '' && !this.#includes.has(scope.file.path)) {
      recordStraySecrets(scope.file, sensitive);
      this.#includes.add(scope.file.path);
    }
    const key = `${String(owner.skipped)} ${includeKey(instance, properties, scope)}`;
    const { valueless } = this.#cachedScope(key, scope, parameters ?? unknownParameters(scope, properties), owner);
    parametersNotPassed(instance, scope, valueless, parameters).forEach(report);
  }
}
