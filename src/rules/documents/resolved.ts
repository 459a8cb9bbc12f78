/** Judges a document that an importer has resolved, which validation could not see. */
import type { Scope, Supplied } from '../../document/document.js';
import { isFatal } from '../../document/fault.js';
import type { Finding } from '../../findings/finding.js';
import { ruleOf } from '../index.js';
import { Collector } from './collector.js';
import type { DocumentRequest } from './visit.js';
import { Walk } from './walk.js';

export function errorsInResolved(
  scope: Scope,
  parameters: ReadonlyMap<string, Supplied>,
  configRoot: string,
  run: Pick<DocumentRequest, 'version' | 'mode' | 'sources' | 'sensitive'>,
): Finding[] {
  const collector = new Collector();
  const request = { ...run, parameters, dialectOf: () => undefined, kindOf: () => undefined };
  new Walk(configRoot, request, collector).run(scope);
  // A file to include may be made by an instance that has not run yet.
  return collector
    .findings(request)
    .filter(
      ({ rule, level, dscOnly }) =>
        rule !== 'missing-include' && isFatal({ dscOnly, level: level ?? ruleOf(rule).level }),
    );
}
