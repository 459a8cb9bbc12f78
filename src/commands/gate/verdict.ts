/** From findings and statuses to a verdict. */
import type { Options } from '../../config/options.js';
import type { InstanceResult, Status } from '../../engine/instance-result.js';
import type { RunResult } from '../../engine/request.js';
import type { Level, LeveledFinding } from '../../findings/finding.js';
import type { RuleId } from '../../findings/rule-ids.js';
import {
  DRIFT_RULES,
  driftLevel,
  failsOnDrift,
  isDocumentError,
  isFixedInRun,
  isPreview,
  withRunLevel,
} from '../../findings/run-levels.js';
import type { OutcomeFinding } from '../../report/outcome.js';
import { child } from '../../value/pointer.js';
import { get } from '../../value/value.js';
import type { Levels } from './levels.js';

/** The engine's findings with their levels, and a finding for each drifted property. */
export function findingsOfRun(result: RunResult, options: Options, levels: Levels, hosted = false): OutcomeFinding[] {
  const own = result.findings.map((finding) => withRunLevel(finding, options, hosted));
  const owners = new Set(result.instances.map((instance) => instance.parent));
  const resources = result.instances.filter(({ id }) => !owners.has(id));
  const drifted = resources.filter(
    ({ status, failedAssertion }) => options.mode !== 'apply' && status === 'drifted' && failedAssertion !== true,
  );
  const findings = [
    ...levels.apply(own, (finding) => isFixedInRun(finding, options)),
    ...levels.apply(drifted.flatMap((instance) => driftOf(instance, driftLevel(options)))),
  ];
  return isPreview(options) ? [...findings, ...nothingTested(resources, findings, options)] : findings;
}

const UNTESTED = new Set<Status>(['blocked', 'failed', 'not-reached']);

/** The finding for a preview that tested no instance, unless an error already says why. */
function nothingTested(
  resources: readonly InstanceResult[],
  findings: readonly LeveledFinding[],
  { failOn }: Options,
): OutcomeFinding[] {
  const isEmpty = resources.length === 0 && !findings.some(isDocumentError);
  if (isEmpty || !resources.every(({ status }) => UNTESTED.has(status))) return [];
  // `fail-on: never` passes a resource's error, but never a run that could run no document.
  const isExplained = findings.some(
    (finding) => finding.level === 'error' && (failOn !== 'never' || !isDocumentError(finding)),
  );
  if (isExplained) return [];
  const what = resources.every(({ status }) => status === 'blocked') ? 'is blocked' : 'failed or is blocked';
  const message = `Nothing was tested, because every instance ${what}. The report gives the reason for each: fix that, or use the mode validate.`;
  return [{ rule: 'nothing-checked', level: 'error', message, pointer: '' }];
}

function driftOf(instance: InstanceResult, level: Level): OutcomeFinding[] {
  const { file, pointer, name, differences } = instance;
  const finding = { rule: 'drift' as const, level, file };
  if (get(instance.actualState, '_exist') === false && get(instance.desiredState, '_exist') !== false) {
    return [
      { ...finding, pointer, message: `'${name}' does not exist, so apply would create it.`, drift: { instance } },
    ];
  }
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

/** The rules whose errors fail the gate even with `fail-on: never`, because it has not done its job. */
const ALWAYS_FAILING: ReadonlySet<RuleId> = new Set([
  'nothing-checked',
  'run-refused',
  'interrupted',
  'invalid-settings',
]);

export function hasFailed(
  findings: readonly LeveledFinding[],
  instances: readonly InstanceResult[],
  options: Options,
): boolean {
  const { mode, failOn } = options;
  const fails = ({ rule, level }: LeveledFinding): boolean => {
    if (DRIFT_RULES.has(rule)) return level === 'error' && failsOnDrift(options);
    if (rule === 'assertion-failed' && level === 'error' && failsOnDrift(options)) return true;
    if (level === 'error') return failOn !== 'never' || mode === 'apply' || ALWAYS_FAILING.has(rule);
    return level === 'warning' && failOn === 'warning';
  };
  const isUnfinished = ({ status }: InstanceResult): boolean =>
    mode === 'apply'
      ? status === 'failed' || status === 'blocked' || status === 'not-reached'
      : mode === 'test' && failOn !== 'never' && status === 'blocked';
  return findings.some(fails) || instances.some(isUnfinished);
}
