/** Lets the settings and the ignore comments change the level of a finding, or silence it. */
import type { Finding, Level } from './finding.js';
import { FIXED_RULES } from './rule-ids.js';

/** What the repository says about its findings. */
export interface Overrides {
  /** The level that the settings give this finding's rule in its file. */
  settingFor(finding: Finding): Level | 'off' | undefined;
  isIgnored(finding: Finding): boolean;
  /** Whether the file has no content that could be checked. Nothing may silence the finding that says why. */
  isUnparsed(file: string): boolean;
}

/** The final level of a finding that would otherwise have `level`. A finding that is `off` is silenced. */
export function overriddenLevel(finding: Finding, level: Level, overrides: Overrides): Level | 'off' {
  const { rule, file } = finding;
  if (FIXED_RULES.has(rule) || (file !== undefined && overrides.isUnparsed(file))) return level;
  return overrides.isIgnored(finding) ? 'off' : (overrides.settingFor(finding) ?? level);
}
