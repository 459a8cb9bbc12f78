/** How the desired state differs from that of the base, as the report gives it: located and redacted. */
import type { Address } from '../evaluate/address.js';
import type { EntryChange, EntryDifference } from '../evaluate/changes/compare.js';
import type { Taint } from '../secrets/sensitive.js';
import type { ValueObject } from '../value/value.js';

export type ChangeDifference = EntryDifference;

export interface Change {
  environment?: string;
  /** The selected document that holds or includes the instance. */
  document: string;
  /** The names of the groups and includes around the instance, outermost first. */
  scope: string[];
  name: string;
  type: string;
  action: EntryChange['action'];
  /** The line that caused the change, or else the instance's. */
  file: string;
  line: number;
  /** Set where `file` and `line` are those of the base, because the working tree no longer has the instance. */
  atBase?: true;
  differences: ChangeDifference[];
  /** For a renamed instance: where it was. */
  previous?: { document: string; scope: string[]; name: string };
  /** Set where the change makes `_exist` false, so that `apply` deletes what the instance names. */
  deletes?: true;
  /** The changed files of the resource's own code or manifest. */
  resourceFiles?: string[];
  /** What the change means, in full sentences, where the differences do not say it. */
  note?: string;
}

/** What was compared. A report has it whenever a comparison was asked for. */
export interface Comparison {
  /** The commit of the base. */
  base?: string;
  /** Why nothing was compared, as a full sentence. The report then has no `changes`. */
  unavailable?: string;
  /** The documents that could not be compared, each with a full sentence that says why. */
  uncompared: { environment?: string; document: string; reason: string }[];
  /** Every environment. One is affected if it has a change, or if any of it could not be compared. */
  environments: { name: string; affected: boolean }[];
  /** Whether there is a change, or may be one that could not be computed. */
  hasChanges: boolean;
}

/** An instance of a desired state, not yet redacted. Its secret parameters are unknown values. */
export interface ShownInstance {
  address: Address;
  properties: ValueObject;
  taints: ReadonlyMap<string, Taint>;
  skipped: boolean;
  /** It is in an assertion, so it is only tested. */
  isAsserted: boolean;
}

/** A change that is not yet redacted. */
export interface OutcomeChange extends Pick<Change, 'environment' | 'action' | 'file' | 'line' | 'differences'> {
  before?: ShownInstance;
  after?: ShownInstance;
  atBase: boolean;
  resourceFiles: string[];
}

/** A comparison that is not yet redacted. */
export interface OutcomeComparison extends Pick<Comparison, 'base' | 'unavailable' | 'uncompared'> {
  /** The environments of the working tree. */
  environments: string[];
  changes: OutcomeChange[];
  /** The texts that the compared files mark as secret by their keys. */
  secrets: string[];
}
