/** Validates one document, with the groups and includes in it. */
import { dirname, join } from 'node:path';
import type { DesiredInstance, Scope } from '../../document/document.js';
import { loadDocument } from '../../document/load.js';
import type { Dialect } from '../../dsc/dialect.js';
import type { Included } from '../../evaluate/include.js';
import type { Finding } from '../../findings/finding.js';
import type { SourceFile, Sources } from '../../syntax/source-file.js';
import { followsFromMerge } from '../saved-form.js';
import { Collector } from './collector.js';
import { recordStraySecrets } from './secrets.js';
import type { DocumentRequest } from './visit.js';
import { Walk } from './walk.js';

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
  recordStraySecrets(file, request.sensitive);
  const options = { version: request.version, dialect: request.dialectOf(file.path) };
  const { scope, dialect, problems } = loadDocument(file, options);
  const collector = new Collector();

  const walk = new Walk(dirname(file.absolute), request, collector);
  if (scope === undefined) for (const problem of problems) collector.add(problem);
  else walk.run(scope);
  const { folded, includes, reads } = walk;
  const findings = withoutFollowOns(collector.findings(request), request.sources);
  return { scope, dialect, findings, folded, includes: [...includes], reads: [...reads.values()] };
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
