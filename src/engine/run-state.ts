/** The state of a run: a tree with a row for each instance, and a frame for each scope that has been opened. */
import type { Scope } from '../document/document.js';
import type { ExpandedInstance } from '../evaluate/expanded-instance.js';
import type { ScopeGraph } from '../evaluate/scope-graph.js';
import type { Context, Environment, Results } from '../expression/context.js';
import type { Finding } from '../findings/finding.js';
import type { Message, Resource, ResourceInput, Resources, SetResult, TestResult } from '../resources/resource.js';
import type { Taint } from '../secrets/sensitive.js';
import type { Pointer } from '../value/pointer.js';
import type { Value, ValueObject } from '../value/value.js';
import type { InstanceResult } from './instance-result.js';
import type { Lookups } from './lookups.js';
import type { RunDocument, RunRequest } from './request.js';

/** Another way to reach resources and to run a document's instances, which reuses the rest. */
export interface Engine {
  resources: Resources;
  passOf(job: DocumentRun, usual: Pass): Pass;
}

export interface Run {
  request: RunRequest;
  resources: Resources;
  lookups: Lookups;
  engine?: Engine;
  /** Starts a read-only task once fewer than `concurrency` are running. */
  limit<T>(task: () => Promise<T>): Promise<T>;
  /** How many rows have been made. */
  rows: number;
  /** How many instances `apply` has set, and how many it had when resources were last looked for. */
  changes: number;
  changesAtScan: number;
}

/** One selected document, with all that it includes. */
export interface DocumentRun {
  run: Run;
  document: RunDocument;
  configRoot: string;
  environment: Environment;
  /** How many more instances it may have. */
  room: number;
  /** A limit was passed, so that no further instance is started. */
  overLimit: boolean;
  /** Absent until it is opened. */
  frame?: ScopeRun;
  findings: Finding[];
}

export interface InstanceLocation {
  file: string;
  pointer: Pointer;
}

export interface ScopeRun {
  job: DocumentRun;
  scope: Scope;
  context: Context;
  plan: ScopeGraph;
  role: 'document' | 'group' | 'assertion' | 'importer' | 'adapter';
  owner?: InstanceRun;
  /** By the index of their steps. */
  rows: InstanceRun[];
  order: InstanceRun[];
  /** Its instances were let run, as opposed to being only listed. */
  admitted: boolean;
  /** It lies in an assertion, where nothing is ever set. */
  asserted: boolean;
  /** It or a scope around it defers discovery. */
  defers: boolean;
  /** How many of the scopes around it, itself included, an importer resolved. */
  resolvedDepth: number;
  /** Where its instances are shown when they are written in no file of the repository. */
  anchor?: InstanceLocation;
  adapter?: { resource: Resource; shared: ValueObject };
  /** What needs a restart, and the rank of the first row that said so. */
  restarts: Map<string, number>;
  /** By resource id: the rows whose names could be computed only at their turn. */
  renamed: Map<string, InstanceRun>;
}

/** A line of the report. One that is not a `Row` was run by a third-party group, or returned by an exporter. */
export interface ResultNode {
  outcome: InstanceResult;
  dependencies: InstanceRun[];
  members?: ResultNode[];
  findings: Finding[];
  /** The instances that `export` found. */
  exported?: ValueObject[];
  /** For an exporter's instance that is kept as it is: its `dependsOn`, as far as that names others that are. */
  follows?: ResultNode[];
}

export interface InstanceRun extends ResultNode {
  frame: ScopeRun;
  step: ExpandedInstance;
  /** Its place in its frame's order. */
  rank: number;
  /** The scope that it holds, once that has been opened. */
  inner?: ScopeRun;
  settled: boolean;
  /** While rows overlap: its own end, and that of all the rows of a lower rank. */
  done?: Promise<void>;
  turn?: Promise<unknown>;
  /** The instance whose failure keeps this one's dependents from being tested. */
  obstacle?: ResultNode;
  /** An instance that it depends on, directly or not, which `apply` has yet to set. */
  unapplied?: InstanceRun;
  /** In `what-if`: an instance that it refers to, whose state after the change could only be inferred. */
  guessed?: InstanceRun;
  /** What `reference()` gives, with its taint as a whole and by top-level key. */
  state?: Value;
  taint?: Taint;
  parts?: ReadonlyMap<string, Taint>;
  /** Its entry in the state of its group. */
  result?: Value;
  /** In `apply`: how to test it again, and how many changes had been made when it was last tested. */
  retest?: { leaf: ResourceCall; changes: number };
  /** In `apply`: its change, how many changes had been made with it, and the test that followed it at once, if any. */
  applied?: { change: SetResult; changes: number; tested?: TestResult };
}

/** An instance that is ready for its resource. */
export interface ResourceCall {
  resource: Resource;
  call: ResourceInput;
}

/** What differs between a preview, an export, and the two passes of `apply`. */
export interface Pass {
  /** Whether it runs before the first change, when results and deferred types cannot be known yet. */
  early: boolean;
  results(row: InstanceRun): Results;
  walk(frame: ScopeRun): Promise<void>;
  act(row: InstanceRun, leaf: ResourceCall): Promise<void>;
}

export function newNode(job: DocumentRun, place: InstanceLocation, name: string, type: string): ResultNode {
  job.room--;
  const outcome: InstanceResult = {
    id: job.run.rows++,
    dependsOn: [],
    document: job.document.scope.file.path,
    ...place,
    name,
    type,
    status: 'not-reached',
    differences: [],
    messages: [],
  };
  return { outcome, dependencies: [], findings: [] };
}

export function placeOf({ outcome }: ResultNode): InstanceLocation {
  return { file: outcome.file, pointer: outcome.pointer };
}

/** Adds to an instance's messages. Its several calls often repeat themselves, so each message is kept once. */
export function loggerOf({ outcome }: ResultNode): (message: Message) => void {
  let seen: Set<string> | undefined;
  return (message) => {
    const key = `${message.level} ${message.message}`;
    if ((seen ??= new Set()).has(key)) return;
    seen.add(key);
    outcome.messages.push(message);
  };
}

/** Whether it, or a group around it, depends on another instance. */
export function hasPrerequisite(row: InstanceRun | undefined): boolean {
  return row !== undefined && (row.dependencies.length > 0 || hasPrerequisite(row.frame.owner));
}

/** The rows of a frame and of the frames in it, in document order. The depth is bounded by the limits on nesting. */
export function rowsUnder(frame: ScopeRun | undefined, rows: InstanceRun[] = []): InstanceRun[] {
  for (const row of frame?.rows ?? []) {
    rows.push(row);
    rowsUnder(row.inner, rows);
  }
  return rows;
}
