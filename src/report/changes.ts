/** Builds the report's changes, redacted for one view. */
import { listOf } from '../base/list.js';
import type { Address } from '../evaluate/address.js';
import { SECRET } from '../secrets/secret-matcher.js';
import type { View } from '../secrets/sensitive.js';
import { equal, get, type Value } from '../value/value.js';
import type { Change, ChangeDifference, OutcomeChange, ShownInstance } from './change.js';
import type { GateResult } from './outcome.js';
import { besideSecret, showValue } from './redaction/desired-values.js';
import { redactorOf, type Redactor } from './redaction/redactor.js';
import type { Report } from './report.js';

export function buildChanges(run: GateResult, view: View): Pick<Report, 'comparison' | 'changes'> {
  const compared = run.outcome.comparison;
  if (compared === undefined) return {};
  const redactor = redactorOf(run);
  const { base, unavailable } = compared;
  const changes = compared.changes.map((change) => buildChange(change, redactor, view));
  changes.sort((a, b) => rankOf(a) - rankOf(b));
  const affected = new Set([...compared.changes, ...compared.uncompared].map(({ environment }) => environment));
  const comparison = {
    base,
    unavailable: unavailable && redactor.prose(unavailable, view),
    uncompared: compared.uncompared.map(({ environment, document, reason }) => ({
      environment,
      document: redactor.identifier(document),
      reason: redactor.prose(reason, view),
    })),
    environments: compared.environments.map((name) => ({
      name,
      affected: unavailable !== undefined || affected.has(name),
    })),
    hasChanges: unavailable !== undefined || affected.size > 0,
  };
  return { comparison, changes: unavailable === undefined ? changes : undefined };
}

/** Deletions come first, then what is no longer managed. */
function rankOf({ deletes, action }: Change): number {
  if (deletes === true) return 0;
  return action === 'removed' ? 1 : 2;
}

export function showAddress(
  { document, scope, name }: Address,
  redactor: Redactor,
  view: View,
): NonNullable<Change['previous']> {
  return {
    document: redactor.identifier(document),
    scope: scope.map((segment) => redactor.text(segment.name, view)),
    name: redactor.text(name, view),
  };
}

function buildChange(change: OutcomeChange, redactor: Redactor, view: View): Change {
  const { environment, action, before, after, line } = change;
  const { address } = (after ?? before) as ShownInstance;
  const differences = change.differences.map((difference) => buildDifference(difference, change, redactor, view));
  const resourceFiles = change.resourceFiles.map((path) => redactor.identifier(path));
  // An instance that was absent already deletes something else once its other properties change.
  const isAbsent = after?.isAsserted === false && get(after.properties, '_exist') === false;
  const deletes = isAbsent && change.differences.some(({ ofInstance }) => ofInstance !== true);
  const shown: Change = {
    environment,
    ...showAddress(address, redactor, view),
    type: redactor.identifier(address.type),
    action,
    file: redactor.identifier(change.file),
    line,
    atBase: change.atBase || undefined,
    differences,
    previous: action === 'renamed' && before ? showAddress(before.address, redactor, view) : undefined,
    deletes: deletes || undefined,
    resourceFiles: resourceFiles.length > 0 ? resourceFiles : undefined,
  };
  return { ...shown, note: notesOf(change, shown).join(' ') || undefined };
}

function buildDifference(
  { property, ofInstance, before, after }: ChangeDifference,
  change: OutcomeChange,
  redactor: Redactor,
  view: View,
): ChangeDifference {
  const show = (value?: Value, owner?: ShownInstance, other?: Value, otherOwner?: ShownInstance): Value | undefined => {
    if (value === undefined) return undefined;
    if (ofInstance === true) return showValue(redactor, view, property, value);
    const replacing = otherOwner?.taints.get(property);
    // The base's own text is public. Redacting the lines that it shares with a withheld value would reveal those.
    const isCommitted = owner === change.before && replacing?.secret === false && owner?.taints.has(property) === false;
    return showValue(redactor, isCommitted ? 'log' : view, property, besideSecret(value, other, replacing), owner);
  };
  return {
    property: redactor.identifier(property),
    ofInstance,
    before: show(before, change.before, after, change.after),
    after: show(after, change.after, before, change.before),
  };
}

function notesOf({ before, after }: OutcomeChange, { deletes, resourceFiles, differences }: Change): string[] {
  const notes: string[] = [];
  const fate =
    before?.isAsserted === true ? 'no longer checked.' : 'no longer managed, and nothing removes it from the machine.';
  if (after === undefined) notes.push(`It is ${fate}`);
  else if (after.skipped) notes.push(`A condition is now false, so it is ${fate}`);
  else if (before?.skipped === true) notes.push('A condition is no longer false, so it now runs.');
  if (deletes === true) notes.push("It has '_exist: false', so apply deletes it from the machine.");
  if (resourceFiles !== undefined) notes.push(`Its resource has changed, in ${listOf(resourceFiles, 'and')}.`);
  const isHidden = (each: ChangeDifference): boolean => each.before === SECRET || equal(each.before, each.after);
  if (before && after && differences.some((each) => isHidden(each) && each.after !== undefined)) {
    notes.push('A value that is withheld has been edited.');
  }
  return notes;
}
