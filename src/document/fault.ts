import { didYouMean } from '../base/suggest.js';
import type { ExpressionProblem } from '../expression/context.js';
import type { Finding } from '../findings/finding.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { Pointer } from '../value/pointer.js';

export function isFatal(fault: Pick<Finding, 'dscOnly' | 'level'>): boolean {
  return fault.dscOnly === undefined && (fault.level ?? 'error') === 'error';
}

/** Places the problems of the expression at a pointer. */
export function addProblems(
  faults: Finding[],
  problems: readonly ExpressionProblem[],
  file: string,
  at: Pointer,
): void {
  for (const problem of problems) {
    // An empty span stands for the whole value.
    faults.push({ ...problem, file, pointer: at, span: problem.span[1] === 0 ? undefined : problem.span });
  }
}

/** Computed text as a message may give it. `whole` is the value that it was taken from. */
export function quoted(text: string, sensitive: SensitiveValues, whole: string = text): string {
  const taint = sensitive.all.get(whole) ?? sensitive.all.get(text);
  return taint === undefined ? `'${text}'` : `<from ${taint.source}>`;
}

/** Each suggestion reads every candidate, so thousands of them would take quadratic time. */
const SUGGESTIONS = 25;

/** A `didYouMean` that falls silent after the first few different names. */
export function suggester(candidates: () => Iterable<string>): (name: string) => string {
  const given = new Map<string, string>();
  return (name) => {
    if (!given.has(name) && given.size < SUGGESTIONS) given.set(name, didYouMean(name, candidates()));
    return given.get(name) ?? '';
  };
}
