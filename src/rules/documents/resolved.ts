/** Judges a document that an importer has resolved, which validation could not see. */
import type { Scope, Supplied } from '../../document/document.js';
import { isFatal } from '../../document/fault.js';
import type { Finding } from '../../findings/finding.js';
import { ruleOf } from '../index.js';
import { checkDesiredState } from './check.js';
import { evaluateScope } from '../../evaluate/evaluate-document.js';
import type { DocumentRequest } from './visit.js';

export function errorsInResolved(
  scope: Scope,
  parameters: ReadonlyMap<string, Supplied>,
  configRoot: string,
  run: Pick<DocumentRequest, 'version' | 'mode' | 'sources' | 'sensitive'>,
): Finding[] {
  const request = { ...run, parameters, dialectOf: () => undefined, kindOf: () => undefined };
  // A file to include may be made by an instance that has not run yet.
  return checkDesiredState(evaluateScope(scope, configRoot, request), request).filter(
    ({ rule, level, dscOnly }) =>
      rule !== 'missing-include' && isFatal({ dscOnly, level: level ?? ruleOf(rule).level }),
  );
}
