import type { Progress } from '../engine/request.js';
import type { Options } from '../config/options.js';
import type { Host } from '../base/host.js';
import type { CallRecord } from '../resources/call-record.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { FileSystem } from '../workspace/file-system.js';
import type { FileEdits } from '../workspace/overlay.js';

/** Absolute paths, with both names of a renamed file; or why the list cannot be trusted to be whole. */
export type Changes = { paths: string[] } | { incomplete: string };

/** The commit that the working tree is compared with. */
export interface Base {
  commit: string;
  /**
   * Every file that differs from the working tree, with its bytes at the base, or null if the base lacks it. A renamed
   * file is listed under both names. A file whose content was not asked for has empty bytes.
   */
  files: FileEdits;
  /** Those of the files that an earlier step of the job changed, and the pull request did not. */
  bySteps?: ReadonlySet<string>;
}

/**
 * Gives the base, or why there is none, as a clause such as "the checkout has no commit 'main'". `needsContent` is asked
 * about the absolute path of each changed file. A file for which `matters` is false may be left out.
 */
export type BaseReader = (
  needsContent: (path: string) => boolean,
  matters?: (path: string) => boolean,
) => Promise<Base | { missing: string }>;

/** What the gate needs from whoever starts it. The optional parts come from a CI system. */
export interface RuntimeContext {
  /** Its environment is already free of what resources and `envvar()` may not see. */
  host: Host;
  sensitive: SensitiveValues;
  signal: AbortSignal;
  progress: (progress: Progress) => void;
  /** For `verbose`: receives each resource call when it has ended. */
  onCall?: (call: CallRecord) => void;
  /** Where validation reads the repository from, by default the disk. Resources always run from the disk. */
  fileSystem?: FileSystem;
  /** Why nothing may be run here. The files are still validated, and the gate fails whatever the settings say. */
  refusal?: string;
  /** Whether the machine was made for this job, so that drift describes a fresh machine. */
  hosted?: boolean;
  /** The commits that a workflow's event names. One that a step of the job makes is not public, so it is not among them. */
  eventCommits?: readonly string[];
  /** For `changed-only`. */
  changes?(): Promise<Changes>;
  /** If present, the report says how the desired state differs from the base's. The option `base` beats it. */
  base?: BaseReader;
  /** For `install-dsc`: fetches the release and gives its folder. It rejects with a UsageError that names the cause. */
  install(options?: Options): Promise<string>;
}
