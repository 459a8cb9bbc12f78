/** What the document rules are given. */
import type { Dialect } from '../../dsc/dialect.js';
import type { EvaluatedScope } from '../../evaluate/desired-state.js';
import type { EvaluationRequest } from '../../evaluate/document-evaluator.js';
import type { ScopeGraph } from '../../evaluate/scope-graph.js';
import type { Finding } from '../../findings/finding.js';
import type { Rule } from '../rule.js';

export interface DocumentRequest extends EvaluationRequest {
  dialectOf(path: string): Dialect | undefined;
}

/** One scope, after all its expressions have been evaluated as far as they can be. */
export interface Visit extends EvaluatedScope {
  request: DocumentRequest;
  plan: ScopeGraph;
  /** The file is the scope's unless the fault names one. */
  report(fault: Finding): void;
}

export interface DocumentRule extends Rule {
  /** The dialect that it applies to. Without one, it applies to both. */
  dialect?: Dialect;
  check(visit: Visit): void;
}
