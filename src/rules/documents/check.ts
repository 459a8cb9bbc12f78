/** Validates one document, with the groups and includes in it. */
import { join } from 'node:path';
import type { Scope } from '../../document/document.js';
import { isFatal } from '../../document/fault.js';
import type { DesiredInstance, DesiredState, EvaluatedScope } from '../../evaluate/desired-state.js';
import { evaluateDocument } from '../../evaluate/evaluate-document.js';
import type { Dialect } from '../../dsc/dialect.js';
import type { Included } from '../../evaluate/include.js';
import type { Finding } from '../../findings/finding.js';
import type { SourceFile, Sources } from '../../syntax/source-file.js';
import { followsFromMerge } from '../saved-form.js';
import { Collector } from './collector.js';
import { SCOPE_RULES } from './index.js';
import type { DocumentRequest } from './visit.js';

export interface DocumentCheck {
  scope: Scope | undefined;
  dialect: Dialect;
  findings: Finding[];
  /** Nested and included instances too. */
  folded: DesiredInstance[];
  /** The paths of the documents that it includes, at any depth. */
  includes: string[];
  /** Every file that it wanted, found or not. */
  reads: Included['reads'];
}

const KEY_RULES = new Set(['document-schema', 'unknown-key', 'ignored-key']);

export function checkDocument(file: SourceFile, request: DocumentRequest): DocumentCheck {
  const state = evaluateDocument(file, request, request.dialectOf(file.path));
  const { scope, dialect, includes, reads } = state;
  const folded = state.instances.filter(({ instance }) => instance.type !== '' && instance.isGroup !== true);
  const findings = withoutFollowOns(checkDesiredState(state, request), request.sources);
  return { scope, dialect, findings, folded, includes, reads };
}

/** The findings of the evaluation and of the rules, each once. */
export function checkDesiredState(state: DesiredState, request: DocumentRequest): Finding[] {
  const collector = new Collector();
  for (const finding of state.findings) collector.add(finding);
  const holdsError = new Set<EvaluatedScope>();
  for (const evaluated of state.scopes) {
    const { scope, graph } = evaluated;
    const report = (finding: Finding): void => {
      finding.file ??= scope.file.path;
      collector.add(finding);
      if (isFatal(finding)) for (let outer = evaluated.outer; outer; outer = outer.outer) holdsError.add(outer);
    };
    const incomplete = evaluated.incomplete || holdsError.has(evaluated);
    const visit = { ...evaluated, plan: graph, incomplete, request, report };
    for (const rule of SCOPE_RULES) if ((rule.dialect ?? scope.dialect) === scope.dialect) rule.check(visit);
  }
  return collector.findings(request);
}

/** A `<<`, or a key that is indented too far, also breaks the schema. The finding that names the cause is enough. */
function withoutFollowOns(findings: Finding[], sources: Sources): Finding[] {
  if (findings.length === 0) return findings;
  const spotOf = ({ file = '', pointer }: Finding): string => `${file} ${pointer}`;
  const ignored = new Set(findings.filter(({ rule }) => rule === 'ignored-key').map(spotOf));
  return findings.filter((finding) => {
    if (!KEY_RULES.has(finding.rule)) return true;
    if (finding.rule === 'unknown-key' && ignored.has(spotOf(finding))) return false;
    const holder = sources.read(join(sources.root, finding.file ?? ''));
    return typeof holder === 'string' || !followsFromMerge(holder, finding);
  });
}
