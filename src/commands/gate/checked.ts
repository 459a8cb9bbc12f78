import type { LeveledFinding } from '../../findings/finding.js';
import type { FileOutcome } from '../../report/outcome.js';
import type { SelectedFiles } from './filter.js';

export interface Checked extends SelectedFiles {
  unchecked: FileOutcome[];
  /** The findings about the settings, the options and the selection. */
  general: LeveledFinding[];
  /** The general findings, and those of every selected file. */
  findings: LeveledFinding[];
}
