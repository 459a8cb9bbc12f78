import type { LeveledFinding } from '../../findings/finding.js';
import type { FileOutcome } from '../../report/outcome.js';
import type { SelectedFiles } from './filter.js';
import type { CheckedDocument } from './validate.js';

export interface Checked extends SelectedFiles {
  /** Each check of a document in an environment, before includes, `shard` and `changed-only` leave some out. */
  everyDocument: CheckedDocument[];
  unchecked: FileOutcome[];
  /** The findings about the settings, the options and the selection. */
  general: LeveledFinding[];
  /** The general findings, and those of every selected file. */
  findings: LeveledFinding[];
}
