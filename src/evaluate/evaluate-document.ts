/** From a file to its desired state. */
import { dirname } from 'node:path';
import type { Scope } from '../document/document.js';
import { loadDocument } from '../document/load.js';
import type { Dialect } from '../dsc/dialect.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { DesiredState } from './desired-state.js';
import { DocumentEvaluator, type EvaluationRequest } from './document-evaluator.js';
import { recordStraySecrets } from './stray-secrets.js';

/** Without a `dialect`, the file's content decides it. */
export function evaluateDocument(file: SourceFile, request: EvaluationRequest, dialect?: Dialect): DesiredState {
  recordStraySecrets(file, request.sensitive);
  const loaded = loadDocument(file, { version: request.version, dialect });
  if (loaded.scope !== undefined) return evaluateScope(loaded.scope, dirname(file.absolute), request);
  const findings = loaded.problems;
  return { scope: undefined, dialect: loaded.dialect, instances: [], scopes: [], findings, includes: [], reads: [] };
}

/** Evaluates a document that is already loaded. `configRoot` is the folder that the paths of includes start from. */
export function evaluateScope(scope: Scope, configRoot: string, request: EvaluationRequest): DesiredState {
  return new DocumentEvaluator(configRoot, request).evaluate(scope);
}
