/** The state of a run: a tree of documents, the scopes that have been opened in them, and their instances. */
import type { Scope } from '../../document/document.js';
import { addressKey, type Address } from '../../evaluate/address.js';
import type { ExpandedInstance } from '../../evaluate/expanded-instance.js';
import type { ScopeGraph } from '../../evaluate/scope-graph.js';
import type { Context, Environment, Results } from '../../expression/context.js';
import type { Finding } from '../../findings/finding.js';
import type { Message, Resource, SetResult, TestResult } from '../../resources/resource.js';
import type { Taint } from '../../secrets/sensitive.js';
import type { Pointer } from '../../value/pointer.js';
import type { Value, ValueObject } from '../../value/value.js';
import type { Backend } from '../backends/backend.js';
import type { InstanceCall } from '../backends/instance-call.js';
import type { InstanceResult, Status } from '../instance-result.js';
import type { PlanEntry } from '../plan.js';
import type { RunDocument, RunRequest } from '../request.js';
import { statusOf, type InstanceOutcome } from '../status.js';
import type { Lookups } from './lookups.js';

export interface Run {
  request: RunRequest;
  backend: Backend;
  lookups: Lookups;
  /** Starts a read-only task once fewer than `concurrency` are running. */
  limit<T>(task: () => Promise<T>): Promise<T>;
  /** The address keys of the instances that `only` leaves out. */
  leftOut?: ReadonlySet<string>;
  /** How many instances `apply` has set. A test that was made at a lower count may be out of date. */
  setCount: number;
  /** The `setCount` at which resources were last searched for. */
  setCountAtScan: number;
}

/** One selected document, with all that it includes. */
export interface DocumentRun {
  run: Run;
  document: RunDocument;
  configRoot: string;
  environment: Environment;
  /** How many more instances the document may have. */
  instancesLeft: number;
  /** The document has passed a limit, so no further instance is started. */
  isOverLimit: boolean;
  /** The document's own scope. Absent until it is opened. */
  root?: ScopeRun;
  findings: Finding[];
}

export interface InstanceLocation {
  file: string;
  pointer: Pointer;
}

export interface ScopeRun {
  documentRun: DocumentRun;
  scope: Scope;
  context: Context;
  graph: ScopeGraph;
  role: 'document' | 'group' | 'assertion' | 'importer' | 'adapter';
  /** The instance that holds the scope. */
  owner?: InstanceRun;
  /** In document order. */
  instances: InstanceRun[];
  /** The same instances in the order of running. */
  order: InstanceRun[];
  /** The scope's instances were allowed to run, as opposed to being only listed for the report. */
  isStarted: boolean;
  /** The scope lies in an assertion, where nothing is ever set. */
  isAsserted: boolean;
  /** This scope or one around it defers the discovery of resources. */
  defersDiscovery: boolean;
  /** How many of the scopes around this one, itself included, an importer resolved. */
  resolvedDepth: number;
  /** Where the scope's instances are shown when they are written in no file of the repository. */
  shownAt?: InstanceLocation;
  adapter?: { resource: Resource; shared: ValueObject };
  /** What needs a restart, and the rank of the first instance that said so. */
  restarts: Map<string, number>;
  /** By resource id: the instances whose names could be computed only at their turn. */
  renamed: Map<string, InstanceRun>;
}

/** The parts of an instance's result that are recorded during the run. The others are derived at its end. */
export type InstanceDetails = Omit<InstanceResult, 'address' | 'document' | 'id' | 'parent' | 'dependsOn' | 'status'>;

/** An instance in the result. One that is no `InstanceRun` was run by a third-party group, or found by an exporter. */
export interface ResultNode {
  address: Address;
  outcome: InstanceOutcome;
  details: InstanceDetails;
  dependencies: InstanceRun[];
  members?: ResultNode[];
  findings: Finding[];
  /** Caches `statusOf` at the end of the instance's turn, so that each dependent of a group need not go through it. */
  statusAfterTurn?: Status;
  /** An instance that this one depends on, directly or not, and that `apply` has yet to set. */
  unapplied?: InstanceRun;
  /** The instances that `export` found. */
  exported?: ValueObject[];
  /** For an exporter's instance that is kept as it is: its dependencies that are also kept. */
  exportedDependsOn?: ResultNode[];
}

export interface InstanceRun extends ResultNode {
  scopeRun: ScopeRun;
  expanded: ExpandedInstance;
  /** The instance's position in its scope's order. */
  rank: number;
  /** The scope that the instance holds, once that has been opened. */
  inner?: ScopeRun;
  /** The instance's turn is over. */
  isSettled: boolean;
  /** While instances run concurrently: resolves when this one has ended. */
  done?: Promise<void>;
  /** While instances run concurrently: resolves when all those of a lower rank have ended. */
  earlierDone?: Promise<unknown>;
  /** The instance, perhaps this one, whose failure keeps this one's dependents from being tested. */
  blocker?: ResultNode;
  /** In `what-if`: an instance that this one refers to, whose state after its change could only be inferred. */
  inferredFrom?: InstanceRun;
  /** What was decided from the test at the instance's turn. */
  planEntry?: PlanEntry;
  /** What `reference()` gives. */
  state?: Value;
  /** The taint of `state` as a whole. */
  taint?: Taint;
  /** The taints of `state` by top-level key. */
  parts?: ReadonlyMap<string, Taint>;
  /** The instance's entry in the state of its group. */
  result?: Value;
  /** In `apply`: stands in for the back end, for a member that is tested and set together with others. */
  batch?: Pick<Backend, 'test' | 'set'>;
  /** In `apply`: how to test the instance again, which is needless if the run's `setCount` is still `validAt`. */
  retest?: { test(): Promise<TestResult>; resource: Resource; validAt?: number };
  /** In `apply`: the instance's change, the run's `setCount` after it, and the test that followed at once, if any. */
  applied?: { change: SetResult; setCount: number; tested?: TestResult };
}

/** What differs between a preview, an export, and the two passes of `apply`. */
export interface Pass {
  /** The pass runs before the first change, when results and deferred types cannot be known yet. */
  isPreflight: boolean;
  /** What the instance's expressions can read of other instances. */
  results(instance: InstanceRun): Results;
  /** Visits the instances of a scope. */
  walk(scopeRun: ScopeRun): Promise<void>;
  /** Runs an instance that holds no scope. */
  act(instance: InstanceRun, call: InstanceCall): Promise<void>;
}

export function newNode(documentRun: DocumentRun, address: Address, location: InstanceLocation): ResultNode {
  documentRun.instancesLeft--;
  const details = { ...location, name: address.name, type: address.type, differences: [], messages: [] };
  return { address, outcome: {}, details, dependencies: [], findings: [] };
}

/** Runs a read-only task within `concurrency`. Members that share one call to their adapter do not wait for each other. */
export function limited<T>({ scopeRun }: InstanceRun, task: () => Promise<T>): Promise<T> {
  return scopeRun.adapter?.resource.batchesMembers === true ? task() : scopeRun.documentRun.run.limit(task);
}

export function locationOf({ details }: ResultNode): InstanceLocation {
  return { file: details.file, pointer: details.pointer };
}

/** Whether the option `only` leaves the instance out. */
export function isLeftOut({ scopeRun, address }: InstanceRun): boolean {
  return scopeRun.documentRun.run.leftOut?.has(addressKey(address)) === true;
}

/** The status that later instances see. */
export function settledStatusOf(node: ResultNode): Status {
  return node.statusAfterTurn ?? statusOf(node);
}

/** Adds to an instance's messages. Its several calls often repeat themselves, so each message is kept once. */
export function loggerOf({ details }: ResultNode): (message: Message) => void {
  let seen: Set<string> | undefined;
  return (message) => {
    const key = `${message.level} ${message.message}`;
    if ((seen ??= new Set()).has(key)) return;
    seen.add(key);
    details.messages.push(message);
  };
}

/** Whether the instance, or a group around it, depends on another instance. */
export function hasPrerequisite(instance: InstanceRun | undefined): boolean {
  return instance !== undefined && (instance.dependencies.length > 0 || hasPrerequisite(instance.scopeRun.owner));
}

/** The instances of a scope and of the scopes in it, in document order. The limits on nesting bound the depth. */
export function instancesUnder(scopeRun: ScopeRun | undefined, found: InstanceRun[] = []): InstanceRun[] {
  for (const instance of scopeRun?.instances ?? []) {
    found.push(instance);
    instancesUnder(instance.inner, found);
  }
  return found;
}

/** A node and all that lies under it, each group before its members. */
export function nodesUnder(node: ResultNode, found: ResultNode[] = []): ResultNode[] {
  found.push(node);
  for (const member of node.members ?? []) nodesUnder(member, found);
  return found;
}

/** All the nodes of a document, each group before its members. */
export function nodesIn({ root }: DocumentRun): ResultNode[] {
  return root?.instances.flatMap((instance) => nodesUnder(instance)) ?? [];
}
