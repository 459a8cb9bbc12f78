/** From findings with pointers to findings with positions: redacted, sorted and each once. */
import { aroundDifference, printable, shorten } from '../base/printable.js';
import type { Difference } from '../engine/instance-result.js';
import { withoutDuplicates } from '../findings/duplicates.js';
import { LEVEL_RANKS } from '../findings/levels.js';
import type { View } from '../secrets/sensitive.js';
import { locatorOf } from '../syntax/locate.js';
import { stringifyJson } from '../value/json.js';
import { segmentsOf, type Pointer } from '../value/pointer.js';
import { equal, get, type Value } from '../value/value.js';
import type { GateResult, OutcomeFinding } from './outcome.js';
import { redactorOf } from './redaction/redactor.js';
import type { ReportFinding } from './report.js';

const LONGEST_VALUE = 200;

/** A finding as it was raised, with all of the report's finding that is the same in both views. */
export interface Located {
  placed: ReportFinding;
  origin: OutcomeFinding;
}

const locatedByRun = new WeakMap<GateResult, Located[]>();

/** The run's findings in the order in which both the log and the published report list them. */
export function locateFindings(run: GateResult): Located[] {
  let located = locatedByRun.get(run);
  if (located !== undefined) return located;
  const all = run.outcome.findings.map((origin) => ({ placed: locate(origin, run), origin, level: origin.level }));
  located = withoutDuplicates(all, byPosition).sort((a, b) => comparePositions(a.placed, b.placed));
  locatedByRun.set(run, located);
  return located;
}

/** Findings with different pointers can have one position, as through a YAML alias. */
function byPosition({ placed, origin }: Located): string {
  return [origin.file, placed.line, placed.column, origin.rule, placed.instance, origin.message].join('\0');
}

function comparePositions(a: ReportFinding, b: ReportFinding): number {
  if (a.file !== b.file) return (a.file ?? '') < (b.file ?? '') ? -1 : 1;
  return (
    (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0) || LEVEL_RANKS[a.level] - LEVEL_RANKS[b.level]
  );
}

/** A finding's position and anchor. Its message is empty, because that depends on the view. */
function locate(finding: OutcomeFinding, run: GateResult): ReportFinding {
  const { rule, level, file, drift } = finding;
  if (file === undefined) return { rule, level, message: '' };
  const redactor = redactorOf(run);
  const source = run.source(file);
  return {
    rule,
    level,
    message: '',
    file: redactor.identifier(file),
    ...locatorOf(source ?? { text: '' }).position(finding),
    anchor: anchorOf(source?.value, finding.pointer, (name) => redactor.text(name, 'published')),
    instance: drift?.instance.id,
  };
}

export function findingsOf(run: GateResult, view: View): ReportFinding[] {
  const redactor = redactorOf(run);
  return locateFindings(run).map(({ placed, origin: { message, drift, environments } }) => {
    const sentence = redactor.prose(message, view);
    if (environments !== undefined) {
      const names = environments.map((name) => redactor.identifier(name));
      const label = names.length === 1 ? 'Environment' : 'Environments';
      return { ...placed, message: `${sentence} ${label}: ${names.join(', ')}.`, environments: names };
    }
    if (drift?.difference === undefined) return { ...placed, message: sentence };
    const published = redactor.difference(drift.difference, drift.instance, 'published', view);
    const inView = view === 'log' ? redactor.difference(drift.difference, drift.instance, view) : published;
    return { ...placed, message: `${sentence} ${brief(inView, published)}` };
  });
}

/** The values of a difference on one line. Only the published form is ever cut, so that a supplied value is whole or absent. */
function brief(inView: Difference, published: Difference): string {
  const side = (whole: Value | undefined, value: Value | undefined, other: Value | undefined): string => {
    const text = inline(whole);
    return text.length <= LONGEST_VALUE ? text : aroundDifference(inline(value), inline(other), LONGEST_VALUE);
  };
  const desired = side(inView.desired, published.desired, published.actual);
  const sides = `Desired: ${desired}. Actual: ${side(inView.actual, published.actual, published.desired)}.`;
  if (inView.after === undefined || equal(inView.after.value, inView.desired)) return sides;
  return `${sides} After the change: ${side(inView.after.value, published.after?.value, published.actual)}.`;
}

/** A value on one line. */
export function inline(value: Value | undefined): string {
  if (value === undefined) return '(not set)';
  if (typeof value === 'string' && /^<(?:secret|not named|compared with|parameter|envvar)\b[^<>\n]*>$/.test(value)) {
    return printable(value);
  }
  // Doubled backslashes would make Windows paths hard to read.
  return printable(typeof value === 'string' && !/["\t\r\n]/.test(value) ? `"${value}"` : stringifyJson(value));
}

function anchorOf(root: Value | undefined, pointer: Pointer, redact: (name: string) => string): string {
  const parts: string[] = [];
  let value = root;
  let listsInstances = false;
  for (const segment of segmentsOf(pointer)) {
    const next = Array.isArray(value) ? value[Number(segment)] : get(value, segment);
    const name = listsInstances ? (get(next, 'name') ?? get(next, 'type')) : undefined;
    if (typeof name === 'string') parts.push(shorten(redact(name), LONGEST_VALUE));
    else parts.push(Array.isArray(value) ? segment : redact(segment));
    listsInstances = segment === 'resources' && Array.isArray(next);
    value = next;
  }
  return parts.join('/');
}
