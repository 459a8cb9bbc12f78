/** What the engine asks of a resource, whether it is a command, adapted or built in. */
import type { Kind } from '../dsc/kinds.js';
import type { SecurityContext } from '../dsc/security-context.js';
import type { Value, ValueObject } from '../value/value.js';

/** A resource call that went wrong. The message is a sentence for the user, with the resource's own words in it. */
export class ResourceError extends Error {
  /** The command was ended before it could finish, by a time limit or a signal. */
  wasCutShort = false;
}

/** A resource's manifest was found but its executable was not. Every instance of the type fails in the same way. */
export class MissingExecutable extends ResourceError {}

/** One instance's input. */
export interface ResourceInput {
  /** The evaluated properties, with secure values in the shape that the DSC version sends. */
  properties: ValueObject | undefined;
  /** The instance's `metadata`, less `Microsoft.DSC`. */
  metadata?: ValueObject;
  /** Top-level properties that hold a secret. Up to DSC 3.1 such a value has no wrapper that would show this. */
  secureProperties: ReadonlySet<string>;
  /** Top-level properties whose drift the settings ignore. */
  ignored: ReadonlySet<string>;
  /** Whether a change that is yet to be made may bring files that the instance's set needs. */
  mayBePrepared?: boolean;
  /** The value of DSC_CONFIG_ROOT. */
  configRoot: string;
  /** Receives the resource's log lines. */
  log: (message: Message) => void;
}

/** The result of one member of a third-party group or importer, which runs its members itself. */
export interface MemberResult {
  name: string;
  type: string;
  desired?: Value;
  tested: TestResult;
}

/** A key that identifies a member within its group. */
export function keyOf({ type, name }: Pick<MemberResult, 'type' | 'name'>): string {
  return `${type.toLowerCase()}:${name}`;
}

export interface TestResult {
  verdict: 'compliant' | 'drifted' | 'always-runs';
  /** The actual state, as `reference()` returns it. */
  actual: Value;
  /** The state with its keys spelt as the document spells them, where the resource ignores their letter case. */
  respelt?: Value;
  /**
   * The top-level properties that differ. A drifted instance may have none, when the resource's own test names none.
   */
  differing: string[];
  /** Top-level properties that could not be compared. */
  uncompared: string[];
  /** The differing properties in which only wholly secret values differ. */
  secretOnly?: string[];
  /** Top-level properties that match only loosely, where the resource's set decides whether they differ. */
  inexact?: string[];
  /** What a set is given in place of the instance's properties, so that the ignored ones keep the machine's values. */
  input?: ValueObject;
  /** Ignored properties that a set would overwrite all the same. */
  overwritten?: string[];
  /** Top-level properties that the resource's schema marks as secret. */
  secretProperties: string[];
  /** The instance reaches its desired state when the machine restarts. */
  restartPending?: true;
  members?: MemberResult[];
}

export interface SetResult {
  before: Value;
  after: Value;
  /** The top-level properties that changed. */
  changed: string[];
  /** What needs a restart, such as `system` or `service sshd`. */
  restarts: string[];
}

/** The method of `Resource` that is about to be called. Each may start several of the manifest's commands. */
export type ResourceMethod = 'test' | 'whatIf' | 'set' | 'export';

/** Every method rejects with a ResourceError when the resource fails. */
export interface Resource {
  type: string;
  kind: Kind;
  /** The version that its manifest or its adapter's list states. Absent for a member of an adapter that lists none. */
  version?: string;
  /** The manifest's absolute path. Absent for a built-in resource. */
  manifest?: string;
  /** Whether the resource has an `export` operation. Without one, some releases fall back to `get`. */
  canExport: boolean;
  /** Whether the resource has a `test` operation. Without one, the state from `get` is compared. */
  hasTest: boolean;
  /** The security context that the manifest requires for the commands that one method starts for this instance. */
  requiredSecurityContext(purpose: ResourceMethod, call: ResourceInput): SecurityContext | undefined;
  /** Why `set` could not work on this input, such as a missing set command. It starts no process. */
  whyNotSettable(call: ResourceInput): string | undefined;
  /**
   * Read-only: rejects if a test is sure to fail, because its executable is missing or the schema refuses the input.
   * With `mayBePrepared`, it skips the checks that an earlier instance's change could make pass.
   */
  verify(call: ResourceInput, mayBePrepared: boolean): Promise<void>;
  /** Whether `dsc config set` changes this instance without testing it first. */
  setsUntested(call: ResourceInput): boolean;
  /** Read-only: the top-level properties that the resource's schema marks as secret. */
  secretProperties(call: ResourceInput): Promise<string[]>;
  /** Read-only: tells whether the instance is in its desired state. */
  test(call: ResourceInput): Promise<TestResult>;
  /** Read-only: the what-if that the manifest declares, or undefined where it declares none. */
  whatIf(call: ResourceInput, tested: TestResult): Promise<SetResult | undefined>;
  /** The only method that may change the machine. */
  set(call: ResourceInput, tested: TestResult): Promise<SetResult>;
  /** Read-only: exports whole instances for an exporter, and states for any other kind. */
  export(call: ResourceInput): Promise<Value[]>;
  /** Read-only, and present on an importer that declares it: the text of a document and of its parameters. */
  resolve?(call: ResourceInput): Promise<{ configuration: string; parameters?: string }>;
  /** True for an adapter that gets one call for all the members that are tested, or set, at the same time. */
  batchesMembers?: boolean;
  /** Present on an adapter: one member of an explicit instance. `shared` is the instance's other properties. */
  member?(name: string, type: string, shared: ValueObject): Promise<Resource>;
}

export interface Query {
  type: string;
  requireVersion?: string;
  requireAdapter?: string;
}

/** The result for a type that was not found. `missing` is a sentence that names the likely cause. */
export interface Missing {
  missing: string;
}

/** The resources and extensions of this machine. Each search, listing and schema is made once. */
export interface Resources {
  find(query: Query): Promise<Resource | Missing>;
  /** Forgets what was found, after a change that may have installed something. */
  rescan(): void;
  /** Reads a secret by asking every secret extension. */
  secret(name: string, vault: string | undefined): Promise<string>;
  /** The text that an import extension makes of a file, or undefined when none claims it. */
  importFile(absolute: string): Promise<string | undefined>;
}

export interface Message {
  level: 'error' | 'warning' | 'info';
  message: string;
}
