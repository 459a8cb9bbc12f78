/** What the scheduler asks of a resource, whether it is a command, adapted or built in. */
import type { Kind } from '../dsc/kinds.js';
import type { SecurityContext } from '../dsc/security-context.js';
import type { Value, ValueObject } from '../value/value.js';

/** A resource call that went wrong. The message is a sentence for the user, with the resource's own words in it. */
export class ResourceError extends Error {}

/** The manifest is there but its executable is not, which is the same failure for every instance of the type. */
export class MissingExecutable extends ResourceError {}

/** One instance's input. */
export interface ResourceInput {
  /** Evaluated, with secure values in the shape that the version sends. */
  properties: ValueObject | undefined;
  /** The instance's `metadata`, less `Microsoft.DSC`. */
  metadata?: ValueObject;
  /** Top-level properties that hold a secret, which up to 3.1 their shape does not tell. */
  secureProperties: ReadonlySet<string>;
  /** Top-level properties whose drift the settings ignore. */
  ignored: ReadonlySet<string>;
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

/** What tells the members of one group apart. */
export function keyOf({ type, name }: Pick<MemberResult, 'type' | 'name'>): string {
  return `${type.toLowerCase()}:${name}`;
}

export interface TestResult {
  verdict: 'compliant' | 'drifted' | 'always-runs';
  /** As `reference()` gives it. */
  actual: Value;
  /** The state with its keys spelt as the document spells them, where the resource ignores their letter case. */
  respelt?: Value;
  /** Top-level properties. It may be empty for a drifted instance, when the resource's own test does not say. */
  differing: string[];
  /** Top-level properties that could not be compared. */
  uncompared: string[];
  /** The differing properties in which only wholly secret values differ. */
  secretOnly?: string[];
  /** Top-level properties that match only loosely, where the resource's set is the judge of that. */
  inexact?: string[];
  /** What a set is given in place of the instance's properties, so that the ignored ones keep the machine's values. */
  input?: ValueObject;
  /** Ignored properties that a set would overwrite all the same. */
  overwritten?: string[];
  /** Top-level properties that the resource's schema marks as secret. */
  secretProperties: string[];
  members?: MemberResult[];
}

export interface SetResult {
  before: Value;
  after: Value;
  /** Top-level properties. */
  changed: string[];
  /** What needs a restart, such as `system` or `service sshd`. */
  restarts: string[];
}

/** The method of `Resource` that is about to be called. Each may start several of the manifest's commands. */
export type Purpose = 'test' | 'whatIf' | 'set' | 'export';

/** Every method rejects with a ResourceError when the resource fails. */
export interface Resource {
  type: string;
  kind: Kind;
  /** The version that its manifest or its adapter's list states. Absent for a member of an adapter that lists none. */
  version?: string;
  /** The manifest's absolute path. Absent for a built-in resource. */
  manifest?: string;
  /** Whether it has an export of its own, as opposed to the `get` that stands in for one. */
  canExport: boolean;
  /** Whether it has a test of its own, as opposed to the comparison with what its `get` returns. */
  hasTest: boolean;
  /** What the manifest demands for the calls that reading, or changing, this instance takes. */
  requiredSecurityContext(purpose: Purpose | 'preview' | 'enforce', call: ResourceInput): SecurityContext | undefined;
  /** Why `enforce` could not work on this input, such as a missing `set`. It starts nothing. */
  whyNotSettable(call: ResourceInput): string | undefined;
  /**
   * Read-only: rejects if a test is bound to fail, for want of its executable or because the schema refuses the input.
   * With `mayBePrepared`, it leaves out what an earlier change could fix.
   */
  verify(call: ResourceInput, mayBePrepared: boolean): Promise<void>;
  /** Whether `dsc config set` changes this instance without testing it first. */
  setsUntested(call: ResourceInput): boolean;
  /** Read-only: the top-level properties that the resource's schema marks as secret. */
  secretProperties(call: ResourceInput): Promise<string[]>;
  /** Read-only. */
  test(call: ResourceInput): Promise<TestResult>;
  /** Read-only: the what-if that the manifest declares, or undefined where it declares none. */
  whatIf(call: ResourceInput, tested: TestResult): Promise<SetResult | undefined>;
  /** The only method that may change the machine. */
  set(call: ResourceInput, tested: TestResult): Promise<SetResult>;
  /** Read-only. An exporter gives whole instances, and any other kind gives states. */
  export(call: ResourceInput): Promise<Value[]>;
  /** Read-only, and present on an importer that declares it: the text of a document and of its parameters. */
  resolve?(call: ResourceInput): Promise<{ configuration: string; parameters?: string }>;
  /** Present on an adapter: one member of an explicit instance. `shared` is the instance's other properties. */
  member?(name: string, type: string, shared: ValueObject): Promise<Resource>;
}

export interface Query {
  type: string;
  requireVersion?: string;
  requireAdapter?: string;
}

/** A sentence that names the likely cause. */
export interface Missing {
  missing: string;
}

/** The resources and extensions within reach. Each search, listing and schema is made once. */
export interface Resources {
  find(query: Query): Promise<Resource | Missing>;
  /** Forgets what was found, after a change that may have installed something. */
  rescan(): void;
  /** Asks every secret extension. */
  secret(name: string, vault: string | undefined): Promise<string>;
  /** The text that an import extension makes of a file, or undefined when none claims it. */
  importFile(absolute: string): Promise<string | undefined>;
}

export interface Message {
  level: 'error' | 'warning' | 'info';
  message: string;
}
