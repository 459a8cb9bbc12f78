/** From findings and statuses to a verdict. */
import type { Options } from '../../config/options.js';
import type { InstanceResult, Status } from '../../engine/instance-result.js';
import type { RunResult } from '../../engine/request.js';
import type { Finding } from '../../findings/finding.js';
import type { JudgedFinding } from '../../report/outcome.js';
import { RUN_RULES } from '../../rules/runs/index.js';
import { child } from '../../value/pointer.js';
import type { Judge } from './levels.js';

/** The rules that `fail-on-drift` governs, and not `fail-on`. */
const DRIFT_RULES = new Set(['drift', 'not-converged']);

function failsOnDrift({ mode, failOn, failOnDrift }: Options): boolean {
  return failOnDrift ?? (mode === 'apply' || (mode === 'test' && failOn !== 'never'));
}

/** The rules about one instance's run. Any other error of the engine is a fault of the document, which stopped it. */
const INSTANCE_RULES = new Set(RUN_RULES.map(({ id }) => id));

function stopsDocument({ rule, level = 'error' }: Finding): boolean {
  return level === 'error' && !INSTANCE_RULES.has(rule) && !DRIFT_RULES.has(rule);
}

/** `hosted` says that the machine was made for this job, so it is not the one that assertions are about. */
export function judgeRun(result: RunResult, options: Options, judge: Judge, hosted = false): JudgedFinding[] {
  const { mode } = options;
  const isPreview = mode === 'test' || mode === 'what-if';
  const driftLevel = failsOnDrift(options) ? 'error' : 'warning';
  const assertionLevel = !isPreview || (mode === 'what-if' && !hosted) ? 'error' : driftLevel;
  const own = result.findings.map((finding): Finding => {
    if (DRIFT_RULES.has(finding.rule)) return { ...finding, level: driftLevel };
    if (finding.rule === 'assertion-failed') return { ...finding, level: assertionLevel };
    return stopsDocument(finding) ? { ...finding, level: 'error' } : finding;
  });
  const owners = new Set(result.instances.map((instance) => instance.parent));
  const leaves = result.instances.filter(({ id }) => !owners.has(id));
  const drifted = leaves.filter(
    ({ status, failedAssertion }) => mode !== 'apply' && status === 'drifted' && failedAssertion !== true,
  );
  const findings = [
    ...judge.applyLevels(own, (finding) => !isPreview || stopsDocument(finding)),
    ...judge.applyLevels(drifted.flatMap((instance) => driftOf(instance, driftLevel))),
  ];
  return isPreview ? [...findings, ...nothingTested(leaves, findings, options)] : findings;
}

const UNTESTED = new Set<Status>(['blocked', 'failed', 'not-reached']);

/** The finding for a preview that tested no instance, unless an error already says why. */
function nothingTested(
  leaves: readonly InstanceResult[],
  findings: readonly JudgedFinding[],
  { failOn }: Options,
): JudgedFinding[] {
  const isEmpty = leaves.length === 0 && !findings.some(stopsDocument);
  if (isEmpty || !leaves.every(({ status }) => UNTESTED.has(status))) return [];
  // `fail-on: never` passes a resource's error, but never a run that could run no document.
  const isExplained = findings.some(
    (finding) => finding.level === 'error' && (failOn !== 'never' || !stopsDocument(finding)),
  );
  if (isExplained) return [];
  const what = leaves.every(({ status }) => status === 'blocked') ? 'is blocked' : 'failed or is blocked';
  const message = `Nothing was tested, because every instance ${what}. The report gives the reason for each: fix that, or use the mode validate.`;
  return [{ rule: 'nothing-checked', level: 'error', message, pointer: '' }];
}

function driftOf(instance: InstanceResult, level: JudgedFinding['level']): JudgedFinding[] {
  const { file, pointer, name, differences } = instance;
  const finding = { rule: 'drift' as const, level, file };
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
  instances: readonly InstanceResult[],
  options: Options,
): boolean {
  const { mode, failOn } = options;
  const fails = ({ rule, level }: JudgedFinding): boolean => {
    if (DRIFT_RULES.has(rule)) return level === 'error' && failsOnDrift(options);
    if (rule === 'assertion-failed' && level === 'error' && failsOnDrift(options)) return true;
    if (level === 'error') return failOn !== 'never' || mode === 'apply' || FATAL_RULES.has(rule);
    return level === 'warning' && failOn === 'warning';
  };
  const isUnfinished = ({ status }: InstanceResult): boolean =>
    mode === 'apply'
      ? status === 'failed' || status === 'blocked' || status === 'not-reached'
      : mode === 'test' && failOn !== 'never' && status === 'blocked';
  return findings.some(fails) || instances.some(isUnfinished);
}
