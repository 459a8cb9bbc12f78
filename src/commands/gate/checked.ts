import type { FileOutcome, JudgedFinding } from '../../report/outcome.js';
import type { SelectedFiles } from './filter.js';

export interface Checked extends SelectedFiles {
  unchecked: FileOutcome[];
  /** Those about the settings, the options and the selection. */
  general: JudgedFinding[];
  /** All of them. */
  findings: JudgedFinding[];
}
