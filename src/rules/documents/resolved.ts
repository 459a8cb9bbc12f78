/** Checks a document that an importer has resolved, which validation could not see. */
import type { Scope, Supplied } from '../../document/document.js';
import type { EvaluationRequest } from '../../evaluate/document-evaluator.js';
import { evaluateScope } from '../../evaluate/evaluate-document.js';
import type { Finding } from '../../findings/finding.js';
import { isFatal } from '../../findings/levels.js';
import { ruleOf } from '../index.js';
import { checkDesiredState } from './check.js';

export function errorsInResolved(
  scope: Scope,
  parameters: ReadonlyMap<string, Supplied>,
  configRoot: string,
  run: Pick<EvaluationRequest, 'version' | 'mode' | 'sources' | 'sensitive'>,
): Finding[] {
  const request = { ...run, parameters, kindOf: () => undefined };
  // A file to include may be made by an instance that has not run yet.
  return checkDesiredState(evaluateScope(scope, configRoot, request), request).filter(
    ({ rule, level, dscOnly }) =>
      rule !== 'missing-include' && isFatal({ dscOnly, level: level ?? ruleOf(rule).level }),
  );
}
