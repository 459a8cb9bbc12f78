/** The shape of every rule. */
import type { Mode } from '../config/options.js';
import type { Dialect } from '../dsc/dialect.js';
import type { DscVersion } from '../dsc/versions.js';
import type { DesiredState, EvaluatedScope } from '../evaluate/desired-state.js';
import type { EvaluationRequest } from '../evaluate/document-evaluator.js';
import type { Finding, Level } from '../findings/finding.js';
import type { RuleId } from '../findings/rule-ids.js';
import type { Manifest } from '../manifest/manifest.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { RepositorySources } from '../workspace/repository-sources.js';
import type { EmbeddedSchema } from './manifests/embedded-schemas.js';
import type { TypedInstance, UsedType } from './properties/typed-instances.js';

/** A rule has a check for each kind of subject that it reads. It has none if another stage raises its findings. */
export interface Rule extends Checks {
  id: RuleId;
  /** The level of its findings, unless a finding or a setting gives another. */
  level: Level;
  /** One sentence that says what the rule reports. */
  summary: string;
  /** One or two sentences that say why that matters and how to fix it. */
  help: string;
  /** The dialect of the files and scopes that it checks. Without one, it checks both. */
  dialect?: Dialect;
}

/** What each check reads. */
export interface Subjects {
  /** A document or a manifest file, as it is saved. */
  checkFile: DscFile;
  checkManifest: Manifest;
  checkEmbeddedSchema: EmbeddedSchema;
  /** The manifests of the whole repository. Findings must name their file. */
  checkAllManifests: { manifests: readonly Manifest[]; sources: RepositorySources };
  /** One `resources` list with its parameters, variables and outputs. */
  checkScope: ScopeSubject;
  /** A whole document, after the checks of its scopes. Findings must name their file. */
  checkDesiredState: DesiredState;
  checkInstance: TypedInstance;
  /** A document's instances of one type, for a check that is faster in bulk. Findings must name their file. */
  checkType: UsedType;
}

export type Check = keyof Subjects;

export type Checks = { [C in Check]?: (this: Rule, subject: Subjects[C], context: RuleContext) => void };

export interface ScopeSubject extends EvaluatedScope {
  /** The values that are supplied for the parameters of the outermost document. */
  supplied: EvaluationRequest['parameters'];
  kindOf: EvaluationRequest['kindOf'];
}

export interface DscFile {
  source: SourceFile;
  kind: 'document' | 'manifest';
  dialect: Dialect;
}

/** What every rule may know of the run. */
export interface RuleRequest {
  version: DscVersion;
  mode: Mode;
  sensitive: SensitiveValues;
}

export interface RuleContext extends RuleRequest {
  /** Reports a finding. It has the rule's own id and the subject's file, unless it names others. */
  report: (finding: Omit<Finding, 'rule'> & { rule?: RuleId }) => void;
}
