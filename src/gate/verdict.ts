/** From findings and statuses to a verdict. */
import type { RunResult } from '../engine/request.js';
import type { Options } from '../options/options.js';
import type { InstanceOutcome, JudgedFinding } from '../outcome.js';
import { child } from '../source/pointer.js';
import type { Judge } from './judge.js';

/** The rules that `fail-on-drift` governs, and not `fail-on`. */
const DRIFT_RULES = new Set(['drift', 'not-converged']);

function failsOnDrift({ mode, failOn, failOnDrift }: Options): boolean {
  return failOnDrift ?? (mode === 'apply' || (mode === 'test' && failOn !== 'never'));
}

export function judgeRun(result: RunResult, options: Options, judge: Judge): JudgedFinding[] {
  const level = failsOnDrift(options) ? 'error' : 'warning';
  const isApply = options.mode === 'apply';
  const owners = new Set(result.instances.map((instance) => instance.parent));
  const drifted = isApply ? [] : result.instances.filter(({ id, status }) => status === 'drifted' && !owners.has(id));
  const own = result.findings.map((finding) =>
    DRIFT_RULES.has(finding.rule) ? ({ ...finding, level } as const) : finding,
  );
  return [...judge.weigh(own, () => isApply), ...judge.weigh(drifted.flatMap((instance) => driftOf(instance, level)))];
}

function driftOf(instance: InstanceOutcome, level: JudgedFinding['level']): JudgedFinding[] {
  const { file, pointer, name, differences } = instance;
  const finding = { rule: 'drift', level, file };
  if (differences.length === 0) {
    return [
      { ...finding, pointer, message: `'${name}' has drifted, by its resource's own test, which names no property.` },
    ];
  }
  return differences.map((difference) => ({
    ...finding,
    pointer: child(`${pointer}/properties`, difference.property),
    message: `'${name}' has drifted in '${difference.property}'.`,
    drift: { instance, difference },
  }));
}

/** No option passes these: the gate did not do its job. */
const FATAL_RULES = new Set(['nothing-checked', 'run-refused', 'interrupted', 'invalid-settings']);

export function hasFailed(
  findings: readonly JudgedFinding[],
  instances: readonly InstanceOutcome[],
  options: Options,
): boolean {
  const { mode, failOn } = options;
  const fails = ({ rule, level }: JudgedFinding): boolean => {
    if (DRIFT_RULES.has(rule)) return level === 'error' && failsOnDrift(options);
    if (level === 'error') return failOn !== 'never' || mode === 'apply' || FATAL_RULES.has(rule);
    return level === 'warning' && failOn === 'warning';
  };
  const isUnfinished = ({ status }: InstanceOutcome): boolean =>
    mode === 'apply'
      ? status === 'failed' || status === 'blocked' || status === 'not-reached'
      : mode === 'test' && failOn !== 'never' && status === 'blocked';
  return findings.some(fails) || instances.some(isUnfinished);
}
