import type { Progress } from '../engine/request.js';
import type { Host } from '../base/host.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { FileSystem } from '../workspace/file-system.js';

/** Absolute paths, with both names of a renamed file; or why the list cannot be trusted to be whole. */
export type Changes = { paths: string[] } | { incomplete: string };

/** What the gate needs from whoever starts it. The optional parts come from a CI system. */
export interface RuntimeContext {
  /** Its environment is already free of what resources and `envvar()` may not see. */
  host: Host;
  sensitive: SensitiveValues;
  signal: AbortSignal;
  progress: (progress: Progress) => void;
  /** Where validation reads the repository from, by default the disk. Resources always run from the disk. */
  fileSystem?: FileSystem;
  /** Why nothing may be run here. The files are still validated, and the gate fails whatever the settings say. */
  refusal?: string;
  /** Whether the machine was made for this job, so that drift describes a fresh machine. */
  hosted?: boolean;
  /** For `changed-only`. */
  changes?(): Promise<Changes>;
  /** For `install-dsc`: fetches the release and gives its folder. It rejects with a UsageError that names the cause. */
  install(): Promise<string>;
}
