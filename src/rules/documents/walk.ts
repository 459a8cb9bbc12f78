/** Goes through a document's scopes as a run would, without running anything. */
import { LIMITS } from '../../base/limits.js';
import type { DesiredInstance, Instance, Scope, Supplied } from '../../document/document.js';
import { isFatal } from '../../document/fault.js';
import { membersOf } from '../../document/load.js';
import { builtinKind, containerOf } from '../../dsc/builtin-types.js';
import type { Kind } from '../../dsc/kinds.js';
import { bindScope } from '../../evaluate/bind.js';
import { tooManyInstances } from '../../evaluate/expand.js';
import type { EvaluatedInstance, ExpandedInstance } from '../../evaluate/expanded-instance.js';
import { INCLUDE_KEYS, resolveInclude, type Included } from '../../evaluate/include.js';
import type { Unresolved } from '../../evaluate/instance-index.js';
import { buildScopeGraph } from '../../evaluate/scope-graph.js';
import type { Context, Environment } from '../../expression/context.js';
import { VALUE_TYPES } from '../../expression/types.js';
import type { Finding } from '../../findings/finding.js';
import { textAt } from '../../value/fields.js';
import { Unknown } from '../../value/value.js';
import type { Collector } from './collector.js';
import { Evaluation } from './evaluation.js';
import { explainExternal } from './external-reference.js';
import { SCOPE_RULES } from './index.js';
import { parametersNotPassed } from './missing-parameter.js';
import { recordStraySecrets } from './secrets.js';
import type { DocumentRequest, Visit } from './visit.js';

/** What a scope takes from the step that holds it. */
interface Owner {
  context: Context;
  evaluation: Evaluation;
  skipped: boolean;
}

/** What a scope came to. Meeting it again with the same values need only count it again. */
interface CachedScope {
  instances: number;
  folded: readonly [start: number, end: number];
  valueless: ReadonlySet<string>;
}

/** Following an include is charged as its length in characters, and this much on top. */
const INCLUDE_WORK = 16 * 1024;
const NOTHING_SUPPLIED = new Map<string, Supplied>();

export class Walk {
  readonly folded: DesiredInstance[] = [];
  readonly includes = new Set<string>();
  readonly reads = new Map<string, Included['reads'][number]>();
  readonly #environment: Environment;
  readonly #visits: Visit[] = [];
  readonly #unresolved = new Map<Unresolved, Scope>();
  readonly #seen = new Set<Scope>();
  readonly #summaries = new Map<Scope | string, CachedScope>();
  #room: number = LIMITS.instances;
  #includeWork: number = LIMITS.expressionWork;
  #stopped = false;
  /** How many errors have been met, repeated ones too. */
  #errors = 0;

  constructor(
    /** The folder of the outermost document. */
    private readonly configRoot: string,
    private readonly request: DocumentRequest,
    private readonly collector: Collector,
  ) {
    const { version, sensitive } = request;
    this.#environment = { version, sensitive, budget: { left: LIMITS.expressionWork } };
  }

  run(scope: Scope): void {
    this.#visit(scope, this.request.parameters, undefined);
    explainExternal(this.#unresolved, this.#visits);
  }

  #report(fault: Unresolved, scope: Scope): void {
    if (isFatal(fault)) this.#errors++;
    // One expression that is too deep is no reason to stop.
    if (fault.rule === 'limit-exceeded' && (fault.span === undefined || this.#environment.budget.left < 0)) {
      if (this.#stopped) return;
      this.#stopped = true;
    }
    fault.file ??= scope.file.path;
    if (this.collector.add(fault) && fault.target !== undefined) this.#unresolved.set(fault, scope);
  }

  #visit(scope: Scope, supplied: ReadonlyMap<string, Supplied>, owner: Owner | undefined): CachedScope {
    const [room, start, errors] = [this.#room, this.folded.length, this.#errors];
    const report = (fault: Finding): void => this.#report(fault, scope);
    // A loop meets an adapter's members again for each copy.
    if (!this.#seen.has(scope)) scope.problems.forEach(report);
    this.#seen.add(scope);
    const { context, findings, usage } = bindScope(scope, supplied, this.#environment, owner?.context);
    findings.forEach(report);
    const plan = buildScopeGraph(scope, context, this.#room);
    plan.findings.forEach(report);
    this.#room -= plan.steps.length;

    const { request } = this;
    const visit: Visit = {
      request,
      scope,
      plan,
      usage,
      references: [],
      conditions: new Map(),
      containers: new Set(),
      incomplete: false,
      report,
    };
    this.#visits.push(visit);
    const evaluation = new Evaluation(visit, scope.sharesNames ? owner?.evaluation : undefined);
    // Planning is done, so the steps can share this context and need no copy each.
    context.results = evaluation.results;
    const skipped = owner?.skipped ?? false;
    for (const step of plan.steps) this.#step(step, visit, evaluation, skipped, false);
    for (const step of plan.idle) this.#step(step, visit, evaluation, skipped, true);
    if (!this.#stopped) {
      evaluation.outputs(context);
      visit.incomplete = this.#errors > errors || scope.problems.length > 0 || plan.idle.length > 0;
      for (const rule of SCOPE_RULES) if ((rule.dialect ?? scope.dialect) === scope.dialect) rule.check(visit);
    }
    return { instances: room - this.#room, folded: [start, this.folded.length], valueless: usage.valueless };
  }

  #step(step: ExpandedInstance, visit: Visit, evaluation: Evaluation, inSkipped: boolean, idle: boolean): void {
    if (this.#stopped) return;
    const { instance } = step;
    const { role, owner } = instance.scope;
    const kind = this.#kindOf(instance);
    const evaluated = evaluation.step(step, kind, idle);
    const skipped = inSkipped || evaluated.runs === false;
    if (instance.type !== '' && instance.isGroup !== true) {
      const { properties, taints, defaults, fixedTypes } = evaluated;
      const adapter = role === 'adapter' ? owner?.type : undefined;
      this.folded.push({ instance, properties, taints, defaults, fixedTypes, adapter, skipped });
    }
    if (kind === undefined || kind === 'resource') return;
    const outer = { context: evaluated.context, evaluation, skipped };
    const members = membersOf(instance, kind, this.request.version);
    if (members !== undefined) {
      visit.containers.add(instance);
      if (members.sharesNames) this.#visit(members, NOTHING_SUPPLIED, outer);
      else this.#visitOnce(members, members, NOTHING_SUPPLIED, outer);
    } else if (containerOf(instance.type) === 'include') {
      visit.containers.add(instance);
      this.#include(instance, evaluated, outer);
    }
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

  #visitOnce(key: Scope | string, scope: Scope, supplied: ReadonlyMap<string, Supplied>, owner: Owner): CachedScope {
    let summary = this.#summaries.get(key);
    if (summary === undefined) this.#summaries.set(key, (summary = this.#visit(scope, supplied, owner)));
    else if (summary.instances > this.#room) this.#report(tooManyInstances(scope.owner as Instance, 'name'), scope);
    else {
      this.#room -= summary.instances;
      for (let i = summary.folded[0]; i < summary.folded[1]; i++) this.folded.push(this.folded[i] as DesiredInstance);
    }
    return summary;
  }

  #include(instance: Instance, { properties, taints, defaults }: EvaluatedInstance, owner: Owner): void {
    const { sources, version, sensitive } = this.request;
    const included = resolveInclude(instance, properties, {
      configRoot: this.configRoot,
      sources,
      version,
      sensitive,
      taints,
      defaults,
      forAnySystem: this.request.mode === 'validate',
    });
    const { scope, parameters, findings, reads } = included;
    for (const read of reads) this.reads.set(read.absolute, read);
    for (const fault of findings) {
      const harmless = owner.skipped && fault.rule === 'missing-include';
      this.#report(harmless ? { ...fault, level: 'warning' } : fault, instance.scope);
    }
    const texts = INCLUDE_KEYS.map((key) => (properties?.[key] instanceof Unknown ? '?' : textAt(properties, key)));
    if (texts[0] === '?' || texts[1] === '?') this.#uncheckable(instance, owner);
    const isFile = scope?.pointer === '';
    this.#includeWork -= INCLUDE_WORK + (isFile ? scope.file.text.length : 0) + texts.join().length;
    if (this.#includeWork < 0) {
      const message = 'The document follows too many includes, counting each time that one is reached. Split it up.';
      this.#report({ rule: 'limit-exceeded', pointer: `${instance.pointer}/name`, message }, instance.scope);
    }
    if (scope === undefined || this.#stopped) return;
    if (isFile && !this.includes.has(scope.file.path)) recordStraySecrets(scope.file, sensitive);
    if (isFile) this.includes.add(scope.file.path);
    // What is found in inline text is reported on that text, so each place that holds any is visited.
    const place = isFile && texts[3] === undefined ? '' : instance.scope.file.path + instance.pointer;
    const key = JSON.stringify([texts, place, owner.skipped]);
    const { valueless } = this.#visitOnce(key, scope, parameters ?? unknownValues(scope), owner);
    for (const fault of parametersNotPassed(instance, scope, valueless, parameters))
      this.#report(fault, instance.scope);
  }

  #uncheckable({ scope, pointer }: Instance, { skipped }: Owner): void {
    if (skipped) return;
    const message = 'Only a run can tell which document this includes, so that document is not checked through it.';
    this.#report({ rule: 'unchecked-include', pointer: `${pointer}/properties`, message, level: 'notice' }, scope);
  }
}

function unknownValues({ parameters }: Scope): Map<string, Supplied> {
  return new Map(
    Array.from(parameters, ([name, { type }]) => [
      name,
      { value: new Unknown(type && VALUE_TYPES[type]), isPublic: true },
    ]),
  );
}
