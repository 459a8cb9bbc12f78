import type { KnownType } from '../../catalog/known-type.js';
import type { Mode } from '../../config/options.js';
import type { Instance } from '../../document/document.js';
import type { DesiredInstance } from '../../evaluate/desired-state.js';
import { isUnquotedCall } from '../../dsc/stray-calls.js';
import type { Finding } from '../../findings/finding.js';
import { followsFromMerge } from '../../findings/follow-ons.js';
import { valueAt } from '../../schema/certainty.js';
import type { SchemaProblem } from '../../schema/problem.js';
import type { Pointer } from '../../value/pointer.js';
import { hasMisplacedDependencies } from '../documents/ignored-key.js';
import { isCheckedByGroup } from './dsc-defects.js';
import { propertyAt } from './schema-problems.js';
import type { Rule } from '../rule.js';

export const propertySchemaMismatch: Rule = {
  id: 'property-schema-mismatch',
  level: 'error',
  summary: "An instance's properties break the schema of its resource.",
  help: 'dsc refuses the instance when its turn comes, after earlier ones have changed the machine. Fix the property as the message says.',
  checkInstance({ desired, known, schemaProblems }, { mode, report }) {
    if (known === undefined) return;
    for (const problem of schemaProblems) {
      if (problem.rule !== this.id || isReportedElsewhere(problem, desired.instance)) continue;
      // The properties of a PowerShell resource's export are a filter, which needs no keys.
      if (mode === 'export' && known.powerShell !== undefined && problem.missingKeys !== undefined) continue;
      report(findingOf(problem, desired, known, mode));
    }
  },
};

/** A typo of YAML breaks the schema too, but has a finding that names its cause. */
function isReportedElsewhere(problem: Finding, instance: Instance): boolean {
  const within = problem.pointer.slice(`${instance.pointer}/properties`.length);
  if (within === '/dependsOn' && hasMisplacedDependencies(instance)) return true;
  if (instance.scope.dialect === 'dsc' && isUnquotedCall(valueAt(instance.properties ?? null, within) ?? null))
    return true;
  return followsFromMerge(instance.scope.file.problems, problem);
}

/** A mismatch is a warning where the instance may work all the same, or does not run. */
function findingOf(problem: SchemaProblem, desired: DesiredInstance, known: KnownType, mode: Mode): Finding {
  const { rule, pointer, onKey, message, requirement: cause, fix } = problem;
  const within = pointer.slice(`${desired.instance.pointer}/properties`.length);
  const parameter = desired.defaults.get(propertyAt(within));
  const failsWithAnyValue = problem.isWrongType === true && desired.fixedTypes?.has(pointer) === true;
  const restsOnDefault = parameter !== undefined && !failsWithAnyValue && isComputed(desired, within, onKey);
  const mayWorkAnotherWay = mode === 'validate' && (restsOnDefault || known.exportTakesFilters === true);
  const mayWork = mayWorkAnotherWay || !known.isEnforced;
  const isSkippedMember =
    desired.skipped && desired.instance.condition !== undefined && isCheckedByGroup(desired.instance);
  if (!mayWork && isSkippedMember && known.powerShell === undefined && !isComputed(desired, within, onKey)) {
    const why = 'Inside a group, dsc checks this even when the condition is false.';
    return { rule, cause, pointer, onKey, fix, message: `${message} ${why}`, dscOnly: 'defect' };
  }
  return {
    rule,
    cause,
    pointer,
    onKey,
    fix,
    level: mayWork || desired.skipped ? 'warning' : problem.level,
    message: restsOnDefault ? `${message} The value comes from the default of the parameter '${parameter}'.` : message,
  };
}

/** Whether an expression made what is wrong. A default elsewhere in the same property does not excuse a written mistake. */
function isComputed({ instance, properties }: DesiredInstance, pointer: Pointer, onKey: boolean | undefined): boolean {
  const written = valueAt(instance.properties ?? null, pointer);
  return written === undefined || (onKey !== true && written !== valueAt(properties ?? null, pointer));
}
