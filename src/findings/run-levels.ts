/** Decides the levels of the findings of a run, which depend on the mode and on `fail-on-drift`. */
import type { Finding, Level } from './finding.js';
import type { LevelOptions } from './levels.js';
import { RUN_RULE_IDS, type RuleId } from './rule-ids.js';

export interface RunLevelOptions extends LevelOptions {
  failOn: 'error' | 'warning' | 'never';
  failOnDrift?: boolean;
}

/** The rules that `fail-on-drift` governs, and not `fail-on`. */
export const DRIFT_RULES: ReadonlySet<RuleId> = new Set(['drift', 'not-converged']);

const INSTANCE_RULES: ReadonlySet<RuleId> = new Set([...RUN_RULE_IDS, ...DRIFT_RULES]);

export function isPreview({ mode }: LevelOptions): boolean {
  return mode === 'test' || mode === 'what-if';
}

export function failsOnDrift({ mode, failOn, failOnDrift }: RunLevelOptions): boolean {
  return failOnDrift ?? (mode === 'apply' || (mode === 'test' && failOn !== 'never'));
}

export function driftLevel(options: RunLevelOptions): Level {
  return failsOnDrift(options) ? 'error' : 'warning';
}

/** Whether an engine's finding is an error in the document itself, and not in what happened to one instance. */
export function isDocumentError({ rule, level = 'error' }: Finding): boolean {
  return level === 'error' && !INSTANCE_RULES.has(rule);
}

/** Whether no setting or ignore comment may change this finding of an engine. */
export function isFixedInRun(finding: Finding, options: LevelOptions): boolean {
  if (!isPreview(options) || isDocumentError(finding)) return true;
  // A test that passed with a failed assertion would promise an apply that must fail.
  return finding.rule === 'assertion-failed' && options.mode === 'test';
}

/** `hosted` says that the machine was made for this job, so it is not the one that assertions are about. */
export function withRunLevel(finding: Finding, options: RunLevelOptions, hosted: boolean): Finding {
  if (DRIFT_RULES.has(finding.rule)) return { ...finding, level: driftLevel(options) };
  if (finding.rule === 'assertion-failed') {
    const countsAsDrift = options.mode === 'test' || (options.mode === 'what-if' && hosted);
    return { ...finding, level: countsAsDrift ? driftLevel(options) : 'error' };
  }
  return isDocumentError(finding) ? { ...finding, level: 'error' } : finding;
}
