/** Runs the rules on a document's desired state, with the groups and includes in it. */
import { join } from 'node:path';
import type { DesiredState, EvaluatedScope } from '../../evaluate/desired-state.js';
import type { EvaluationRequest } from '../../evaluate/document-evaluator.js';
import { byLocation, byValue, withoutDuplicates } from '../../findings/duplicates.js';
import type { Finding } from '../../findings/finding.js';
import { withoutKeyFollowOns } from '../../findings/follow-ons.js';
import { isFatal, withDefaultExplained } from '../../findings/levels.js';
import { runRules } from '../run-rules.js';

/** The findings of the evaluation and of the rules, each once. */
export function checkDesiredState(state: DesiredState, request: EvaluationRequest): Finding[] {
  const { findings: ofScopes, scopes } = checkScopes(state, request);
  const ofDocument = runRules('checkDesiredState', [{ ...state, scopes }], request);
  const all = [...state.findings, ...ofScopes, ...ofDocument].filter(({ isFollowOn }) => isFollowOn !== true);
  if (all.length === 0) return all;

  const { sources } = request;
  const findings = withoutKeyFollowOns(withoutDuplicates(all, byLocation, byValue), (path) => {
    const file = sources.read(join(sources.root, path));
    return typeof file === 'string' ? [] : file.problems;
  });
  return findings.map((finding) => withDefaultExplained(finding, request));
}

/** Also returns the scopes, now marked as incomplete where a finding shows that an expression went unevaluated. */
function checkScopes(state: DesiredState, request: EvaluationRequest): Pick<DesiredState, 'findings' | 'scopes'> {
  const { parameters: supplied } = request;
  const kindOf: EvaluationRequest['kindOf'] = (type) => request.kindOf(type);
  const incomplete = new Set<EvaluatedScope>();
  const findings = state.scopes.flatMap((evaluated) => {
    // Spreading `evaluated` would be several times slower than naming its members.
    const { scope, outer, graph, usage, references, conditions, containers, incomplete: isIncomplete } = evaluated;
    const subject = {
      scope,
      outer,
      graph,
      usage,
      references,
      conditions,
      containers,
      incomplete: isIncomplete,
      supplied,
      kindOf,
    };
    const found = runRules('checkScope', [subject], request, () => scope);
    if (found.some(isAboutUnevaluatedText)) incomplete.add(evaluated);
    if (found.some(isFatal)) {
      for (let around = outer; around !== undefined; around = around.outer) incomplete.add(around);
    }
    return found;
  });
  const scopes = state.scopes.map((scope) => (incomplete.has(scope) ? { ...scope, incomplete: true } : scope));
  return { findings, scopes };
}

/** An older release takes an expression in a name for plain text too. */
function isAboutUnevaluatedText({ rule, pointer }: Finding): boolean {
  return rule === 'unevaluated-expression' || (rule === 'unsupported-feature' && pointer.endsWith('/name'));
}
