import type { Pointer } from '../value/pointer.js';
import type { Finding, Span } from './finding.js';

/** Adds the problems of one expression to `findings`, with the file and the pointer of that expression. */
export function addProblems(
  findings: Finding[],
  problems: readonly (Omit<Finding, 'pointer'> & { span: Span })[],
  file: string,
  pointer: Pointer,
): void {
  for (const problem of problems) {
    // An empty span stands for the whole value.
    findings.push({ ...problem, file, pointer, span: problem.span[1] === 0 ? undefined : problem.span });
  }
}
