/** The result of evaluating a document for one set of parameters, without running anything. */
import type { Instance, Scope, Supplied } from '../document/document.js';
import type { Dialect } from '../dsc/dialect.js';
import type { SecurityContext } from '../dsc/security-context.js';
import type { Bound } from '../expression/context.js';
import type { Finding, Span } from '../findings/finding.js';
import type { Taint } from '../secrets/sensitive.js';
import type { Pointer } from '../value/pointer.js';
import type { ValueObject } from '../value/value.js';
import type { Address } from './address.js';
import type { Usage } from './bind.js';
import type { EvaluatedInstance, ExpandedInstance } from './expanded-instance.js';
import type { Included } from './include.js';
import type { MemberRole } from './members.js';
import type { ScopeGraph } from './scope-graph.js';

export interface DesiredState {
  /** The document's top-level scope. Undefined if the document could not be loaded. */
  scope: Scope | undefined;
  dialect: Dialect;
  /** Every instance in document order, with loops expanded. A group, include or adapter comes before its members. */
  instances: DesiredInstance[];
  /**
   * Every scope that was evaluated to its end, inner ones first. A scope that recurs with the same values is listed
   * once.
   */
  scopes: EvaluatedScope[];
  /** What loading and evaluating found. A finding that the copies of a loop repeat is listed once. */
  findings: Finding[];
  /** The paths of the included documents, at any depth. */
  includes: string[];
  /** Every file that an include names, whether or not it exists. */
  reads: Included['reads'];
}

/** An instance, or one copy of a loop, as far as it can be evaluated without a machine. */
export interface DesiredInstance {
  address: Address;
  /** The instance as it is written. */
  instance: Instance;
  /** The file that holds the instance, which differs from `address.document` behind an include. */
  file: string;
  pointer: Pointer;
  /** Set for an instance that holds others. The properties of a group are its body, unevaluated. */
  role: MemberRole | undefined;
  /** A value that only a run can compute is unknown, and `expressionOf` gives its expression. */
  properties: ValueObject | undefined;
  /** The adjacent instances that this one depends on or refers to. */
  dependsOn: readonly Address[];
  /** The value of the instance's own condition, if it has one. */
  condition: Bound | undefined;
  /** The count of the instance's loop, where only a run can compute it. The instance then stands for every copy. */
  unknownCount: Bound | undefined;
  requireVersion: string | undefined;
  /** The security context that the instance requires, or else the one that the nearest scope around it requires. */
  securityContext: SecurityContext | undefined;
  /** The taint of each top-level property that has one. */
  taints: ReadonlyMap<string, Taint>;
  /** For each top-level property that is computed from a parameter's default, the name of that parameter. */
  defaults: ReadonlyMap<string, string>;
  /** The expressions whose type no other value of a parameter would change. */
  fixedTypes: ReadonlySet<Pointer> | undefined;
  /** The type of the adapter instance that this instance is a member of. */
  adapter: string | undefined;
  /** The instance does not run with these values: its condition or its owner's is false, or it is in an empty loop. */
  skipped: boolean;
  /** The instance is a loop that makes no copies. It and its members are listed only so that they can be checked. */
  isEmptyLoop: boolean;
}

/** One call of `reference()` or `stateChanged()` that names an adjacent instance. */
export interface Reference {
  /** Undefined for a call in an output. */
  from: ExpandedInstance | undefined;
  target: ExpandedInstance;
  pointer: Pointer;
  span: Span;
}

/** One `resources` list, after all its expressions have been evaluated as far as they can be. */
export interface EvaluatedScope {
  scope: Scope;
  /** The scope of the group, include or adapter that holds this one. */
  outer: EvaluatedScope | undefined;
  /** The values that the user or an include supplied. */
  supplied?: ReadonlyMap<string, Supplied>;
  graph: ScopeGraph;
  usage: Usage;
  references: Reference[];
  /** The outcome of each instance's condition, for the instances that have one. */
  conditions: Map<ExpandedInstance, Pick<EvaluatedInstance, 'runs' | 'conditionDefault'>>;
  /** The instances that hold a group's body, an adapter's members or an included document. */
  containers: Set<Instance>;
  /** Something in the scope could not be evaluated, so `usage` may lack names that are used. */
  incomplete: boolean;
}
