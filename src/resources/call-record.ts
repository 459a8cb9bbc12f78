import type { Value, ValueObject } from '../value/value.js';

/** What a resource's command was asked to do. */
export interface CallRequest {
  /** The manifest's name for the command, such as `get`. */
  operation: string;
  /** The arguments as the manifest writes them, so that none holds a value. */
  args: readonly unknown[];
  input?: Value;
  /** The properties of the instance that the call is for. */
  properties?: ValueObject;
}

/** One finished call, for `--verbose`. Nothing in it is redacted. */
export interface CallRecord {
  title: string;
  executable: string;
  /** Absent for an extension, whose arguments and output may be secret. */
  request?: CallRequest;
  stdout: string;
  stderr: string;
  exitCode?: number;
  failure?: { text: string };
  milliseconds: number;
}
