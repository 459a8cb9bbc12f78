/** What each section of the text report is rendered from. */
import type { Difference } from '../../engine/instance-result.js';
import type { GateResult } from '../outcome.js';
import type { Report } from '../report.js';
import type { Colours } from './colours.js';

/** Lines that stand together. An empty line follows each block. */
export type Block = string[];

export interface TextContext {
  run: GateResult;
  /** The log view of the run. */
  report: Report;
  colours: Colours;
  /** The differences that the findings have shown, which the list of instances does not repeat. */
  shownDifferences: Set<Difference>;
  /** The last error message shown for each `file:line`, which the list of instances does not repeat. */
  shownErrors: Map<string, string>;
}
