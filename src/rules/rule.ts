import type { Level } from '../findings/finding.js';
import type { RuleId } from '../findings/rule-ids.js';

/** What `dsc-gate rules`, SARIF and the settings know of a rule. */
export interface Rule {
  /** Stable: users' settings and ignore comments name it. */
  id: RuleId;
  level: Level;
  /** One sentence: what it reports. */
  summary: string;
  /** One or two sentences: why that matters and how to fix it. */
  help: string;
}
