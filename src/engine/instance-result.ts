/** The engine's result for one instance and for one output, before redaction. */
import type { Address } from '../evaluate/address.js';
import type { Message } from '../resources/resource.js';
import type { Taint } from '../secrets/sensitive.js';
import type { Pointer } from '../value/pointer.js';
import type { Value, ValueObject } from '../value/value.js';

export type Status =
  'compliant' | 'drifted' | 'always-runs' | 'changed' | 'failed' | 'blocked' | 'skipped' | 'not-reached';

export interface Difference {
  /** A top-level property. */
  property: string;
  /** Undefined where that side lacks the property. */
  desired?: Value;
  actual?: Value;
  /**
   * The property's whole value after the resource's what-if or set, where that is not just `desired` laid over
   * `actual`. A diff then goes from `actual` to `value`, removals included. `value` is undefined if the property is gone.
   */
  after?: { value?: Value };
}

/** A change to a property that the document does not name. It has no values, since such state is never published. */
export interface OtherChange {
  property: string;
  change: 'added' | 'altered' | 'removed';
}

export interface InstanceResult {
  address: Address;
  /** The instance's position in the run's list of results, by which the report refers to it. */
  id: number;
  /** The id of its group, adapter or importer, which comes before it in the list. */
  parent?: number;
  /** The ids of the adjacent instances that it depends on or refers to. */
  dependsOn: number[];
  /** The selected document that it ran through. */
  document: string;
  /** Where it is written: for a member that an importer resolved, where the importer is. */
  file: string;
  pointer: Pointer;
  name: string;
  type: string;
  /** The manifest that served it: relative if in the repository, else absolute, or `built-in`. */
  manifest?: string;
  status: Status;
  /** Why it is failed, blocked, skipped or always runs; or that it is a failed assertion. */
  reason?: string;
  /** Set on a drifted member of an assertion, and on the groups that hold it up to the assertion. Nothing sets them. */
  failedAssertion?: true;
  /** In `what-if`: it needs no change now, or could not be tested, but an earlier change may make `apply` set it. */
  mayChange?: true;
  preview?: 'native' | 'inferred';
  /** The drift. For a changed instance, the drift that was fixed. */
  differences: Difference[];
  /** Top-level keys that the document does not name, and that the what-if or the set added, altered or removed. */
  otherChanges?: OtherChange[];
  /** Properties that could not be compared. */
  uncompared?: string[];
  /** The evaluated properties. */
  desiredState?: ValueObject;
  /** The state last seen: after the change, where there was one. */
  actualState?: Value;
  /** The state before a change. */
  beforeState?: Value;
  /** By top-level property: where its value came from, or that the resource's schema calls it secret. */
  taints?: ReadonlyMap<string, Taint>;
  /** It reaches its desired state only after a restart. */
  restartPending?: true;
  restarts?: string[];
  messages: Message[];
}

export interface OutputResult {
  document: string;
  name: string;
  value: Value;
  taint?: Taint;
}
