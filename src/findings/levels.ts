/** Decides the level of a finding, and whether the finding stops a run. */
import type { Finding, Level, LeveledFinding } from './finding.js';

/** The most severe level has the lowest rank. */
export const LEVEL_RANKS: Record<Level, number> = { error: 0, warning: 1, notice: 2 };

/** The options that levels depend on. Where no engine is named, the run is embedded and dsc is taken to deploy. */
export interface LevelOptions {
  mode: 'validate' | 'test' | 'what-if' | 'apply' | 'export';
  namedEngine?: 'embedded' | 'dsc';
}

const IF_EMBEDDED = "If you do not deploy with dsc, set 'engine' to 'embedded', which makes this a warning.";

/** Whether no engine can go on past this finding. A finding that has no level yet counts as an error. */
export function isFatal({ level = 'error', dscOnly }: Pick<Finding, 'dscOnly' | 'level'>): boolean {
  return level === 'error' && dscOnly === undefined;
}

/** Whether a finding keeps its file from running. An error that is not fatal still allows an embedded preview. */
export function stopsRun(finding: LeveledFinding, { mode, namedEngine }: LevelOptions): boolean {
  return namedEngine === 'dsc' || mode === 'apply' ? finding.level === 'error' : isFatal(finding);
}

export function hasError(findings: readonly LeveledFinding[]): boolean {
  return findings.some((finding) => finding.level === 'error');
}

/** A finding's level, or else the default of its rule. */
export function ownLevel({ level }: Finding, ruleLevel: Level): Level {
  return level ?? ruleLevel;
}

/** Gives a finding of validation its level in this run, before settings and ignore comments apply. */
export function withLevel(finding: Finding, ruleLevel: Level, options: LevelOptions): LeveledFinding {
  const { level, dscOnly, message } = finding;
  const { mode, namedEngine } = options;
  if (level !== undefined || dscOnly === undefined) return { ...finding, level: ownLevel(finding, ruleLevel) };
  if (namedEngine === 'dsc') return { ...finding, level: 'error' };
  if (dscOnly === 'documented' || namedEngine === 'embedded' || mode === 'apply') {
    return { ...finding, level: 'warning' };
  }
  return { ...finding, level: 'error', message: `${message} ${IF_EMBEDDED}` };
}

/** An error that a parameter's default causes is a warning in `validate`, because a run may supply another value. */
export function withDefaultExplained(finding: Finding, { mode }: Pick<LevelOptions, 'mode'>): Finding {
  const { defaultOf, level, message } = finding;
  if (defaultOf === undefined || (level ?? 'error') !== 'error') return finding;
  return {
    ...finding,
    defaultOf: undefined,
    level: mode === 'validate' ? 'warning' : level,
    message: `${message} It comes from the default of parameter '${defaultOf}', so another value may avoid it.`,
  };
}
