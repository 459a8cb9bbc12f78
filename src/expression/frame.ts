/** Where in an evaluation a node stands, and what has gone wrong so far. */
import type { Span } from '../findings/finding.js';
import type { Value } from '../value/value.js';
import type { Bound, Context, ExpressionProblem } from './context.js';
import type { Node } from './syntax.js';
import { COST, spend } from './work.js';

export interface Frame {
  context: Context;
  /** The text that the nodes come from, and its whole tree. */
  text: string;
  root: Node;
  /** The values written out in the tree, once they have been asked for. */
  literals?: Set<Value>;
  /** Evaluates a node. It is passed along so that the functions that evaluate need not import the evaluator. */
  visit: (node: Node, frame: Frame) => Bound;
  /** The problems so far, by rule and span, so that a lambda's body reports each mistake once and not for each item. */
  log: { problems?: Map<string, ExpressionProblem> };
  /** How many calls are under way. */
  depth: number;
  /** Where problems go when the nodes come from another string than the one being evaluated. */
  anchor?: Span;
  /** The innermost lambda variable. */
  local?: Local;
  inLambda?: boolean;
  /** The user function whose body this is. It is not `called` when it is only being checked. */
  body?: { name: string; args: ReadonlyMap<string, Bound>; called: boolean };
}

export interface Local {
  name: string;
  bound: Bound;
  outer: Local | undefined;
}

export function spanOf(frame: Frame, part: { start: number; end: number }): Span {
  return frame.anchor ?? [part.start, part.end];
}

export function keyOf(problem: ExpressionProblem): string {
  return `${problem.rule} ${problem.span[0]} ${problem.span[1]}`;
}

export function report(frame: Frame, problem: ExpressionProblem): void {
  spend(frame.context.environment, COST.problem);
  const problems = (frame.log.problems ??= new Map<string, ExpressionProblem>());
  const earlier = problems.get(keyOf(problem));
  if (earlier === undefined || (earlier.level !== undefined && problem.level === undefined)) {
    problems.set(keyOf(problem), problem);
  }
}

export function problemsOf(frame: Frame): ExpressionProblem[] {
  return [...(frame.log.problems?.values() ?? [])];
}
