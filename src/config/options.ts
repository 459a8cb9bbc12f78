import type { DscVersion } from '../dsc/versions.js';

export const MODES = ['validate', 'test', 'what-if', 'apply', 'export'] as const;
export type Mode = (typeof MODES)[number];

/** The action's mode `report` joins reports and reads no document. The action tests for it first, so no stage sees it. */
export const REPORT_MODE: string = 'report';

/** report/formats.ts has the renderer of each format. */
export const FORMATS = ['text', 'json', 'sarif', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

/** Stands for standard input among the parameters files. */
export const STANDARD_INPUT = '-';

/** The options, parsed. `option-table.ts` says what each one means. Paths of files and folders are absolute. */
export interface Options {
  /** The keys of the options that the user gave. The settings may fill in some of the others. */
  given: ReadonlySet<string>;
  mode: Mode;
  /** As written: relative to `workingDirectory`. */
  paths: string[];
  workingDirectory: string;
  parameters?: string;
  /** A later file beats an earlier one. */
  parametersFiles: string[];
  environment?: string;
  resourcePath: string[];
  dscVersion: DscVersion;
  installDsc: boolean;
  dscMirror?: string;
  dscChecksum?: string;
  /** The engine that runs the documents. */
  engine: 'embedded' | 'dsc';
  /** Undefined unless the user named one. Naming `embedded` says that dsc need not be able to run the documents. */
  namedEngine?: Options['engine'];
  failOn: 'error' | 'warning' | 'never';
  /** Whether drift fails the gate. Undefined means the mode's default. */
  failOnDrift?: boolean;
  concurrency: number;
  powershellHosting: boolean;
  /** The time limits, in seconds. */
  timeout: number;
  applyTimeout: number;
  lockTimeout: number;
  verbose: boolean;
  /** The names of the instances to run. */
  only?: string[];
  changedOnly: boolean;
  /** The branch, tag or commit whose merge base with HEAD the working tree is compared with. */
  base?: string;
  /** The index counts from 1. */
  shard?: { index: number; count: number };
  comment: boolean;
  suggest: boolean;
  showChanges: boolean;
  /** For `report`: the machines that must have reported, as written. */
  expect?: string;
  driftIssue: boolean;
  label?: string;
  /** The leg of the job's matrix, as JSON. */
  matrix?: string;
  token?: string;
  sarifFile?: string;
  /** Whether `validate` applies the safe fixes or, with `dryRun`, prints them as a patch. */
  fix?: boolean;
  dryRun?: boolean;
  reportFile?: string;
  exportFile?: string;
  /** An output of `what-if`, and an input of `apply`. */
  planFile?: string;
  trustPullRequest: boolean;
  config?: string;
  format: Format;
}
