/** Checks the selected manifests and documents. Nothing here starts a process. */
import { createTypeIndex, type TypeIndex } from '../../catalog/type-index.js';
import type { DeploymentEnvironment } from '../../config/environment.js';
import type { Options } from '../../config/options.js';
import { settingFor, whyNotRun } from '../../config/settings.js';
import type { Scope, Supplied } from '../../document/document.js';
import { atWrittenKeys } from '../../document/written-keys.js';
import type { Dialect } from '../../dsc/dialect.js';
import { evaluateDocument } from '../../evaluate/evaluate-document.js';
import type { InlineScript } from '../../evaluate/scripts.js';
import type { Finding, LeveledFinding } from '../../findings/finding.js';
import { withPropertyFindings } from '../../findings/follow-ons.js';
import { stopsRun } from '../../findings/levels.js';
import type { Manifest } from '../../manifest/manifest.js';
import type { FileOutcome } from '../../report/outcome.js';
import { checkDesiredState } from '../../rules/documents/check.js';
import { checkFile } from '../../rules/files/check.js';
import { checkProperties } from '../../rules/properties/check.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Levels } from './levels.js';
import { unsetParameters, type SuppliedParameters } from './parameters.js';
import { markUncommitted } from './public-files.js';
import type { Repository } from './repository.js';

export interface Validation {
  options: Options;
  repository: Repository;
  levels: Levels;
  platform: NodeJS.Platform;
  sensitive: SensitiveValues;
}

export interface CheckedManifestFile {
  file: SourceFile;
  findings: LeveledFinding[];
  hasError: boolean;
  /** Whether an error keeps its types from being used. */
  stopsRun: boolean;
}

export interface CheckedManifests {
  files: CheckedManifestFile[];
  /** The manifests that the engine may use. */
  usable: Manifest[];
  /** The files that declare each type, in lower case. */
  byType: ReadonlyMap<string, CheckedManifestFile[]>;
  index: TypeIndex;
  /** Mistakes in the snapshot. */
  findings: Finding[];
}

export interface CheckedDocument {
  path: string;
  /** The names of its parameters. Undefined if it could not be loaded. */
  declares: string[] | undefined;
  parameters: Scope['parameters'] | undefined;
  /** The environment that it was checked in, if that is exactly one. */
  environment?: DeploymentEnvironment;
  /** What the engine needs. It is kept only for a run. */
  runnable?: { scope: Scope; parameters: ReadonlyMap<string, Supplied> };
  /** The scripts that PowerShell's parser is to check. They are kept only for `what-if` and `apply`. */
  scripts?: InlineScript[];
  findings: LeveledFinding[];
  /** The document, those that it includes, and the parameters files of both. */
  files: FileOutcome[];
  /** The absolute paths that its verdict rests on, whether or not they exist. */
  reads: string[];
  /** Those of `reads` that an include names. */
  includeReads: string[];
  includes: string[];
  /** The repository's manifests for the types that it uses. */
  manifests: CheckedManifestFile[];
  /** The type of each instance that had no schema. */
  unchecked: string[];
  /** The absolute folders of the repository's PowerShell modules that it uses. */
  moduleFolders: string[];
}

export async function validateManifests(sourceFiles: SourceFile[], validation: Validation): Promise<CheckedManifests> {
  const { options, repository, levels, sensitive } = validation;
  const version = options.dscVersion;
  const request = { version, mode: options.mode, sources: repository.sources, sensitive };
  const { findings, manifests, declared } =
    sourceFiles.length === 0
      ? { findings: [], manifests: [], declared: [] }
      : await (await import('../../rules/manifests/check.js')).checkManifests(sourceFiles, request);

  const byPath = new Map<string, CheckedManifestFile>(
    sourceFiles.map((file) => [file.path, { file, findings: [], hasError: false, stopsRun: false }]),
  );
  const all = [...findings, ...(await levels.readComments(sourceFiles))];
  for (const finding of levels.applyToValidation(all, options)) {
    const checked = byPath.get(finding.file ?? '');
    if (checked === undefined) continue;
    checked.findings.push(finding);
    checked.hasError ||= finding.level === 'error';
    checked.stopsRun ||= stopsRun(finding, options);
  }
  const byType = new Map<string, CheckedManifestFile[]>();
  for (const { type, file } of declared) {
    const checked = byPath.get(file);
    if (checked !== undefined) byType.set(type.toLowerCase(), [...(byType.get(type.toLowerCase()) ?? []), checked]);
  }
  const types = await createTypeIndex({
    manifests,
    declared,
    modules: repository,
    snapshot: repository.snapshot,
    version,
  });
  const usable = manifests.filter((manifest) => byPath.get(manifest.file.path)?.stopsRun === false);
  return { files: [...byPath.values()], usable, byType, ...types };
}

export async function validateDocument(
  file: SourceFile,
  manifests: CheckedManifests,
  supplied: SuppliedParameters,
  { options, repository: { settings, sources }, levels, sensitive, platform }: Validation,
  environment?: DeploymentEnvironment,
): Promise<CheckedDocument> {
  const version = options.dscVersion;
  const offered = supplied.for(file.path, environment);
  const chosenDialect = settingFor(settings, file.path, (layer) => layer.dialect);
  const kindOf: TypeIndex['kindOf'] = (type) => manifests.index.kindOf(type);
  // What the settings keep from running here is not held to what a run needs, such as a value for each parameter.
  const mode = whyNotRun(settings, file.path, platform) === undefined ? options.mode : 'validate';
  const request = { version, mode, parameters: offered.values, sources, kindOf, sensitive };
  let state = evaluateDocument(file, request, chosenDialect);
  if (state.reads.length > 0 && (await markUncommitted(state.reads, sources))) {
    state = evaluateDocument(file, request, chosenDialect);
  }
  const { scope, dialect, instances, includes, reads } = state;
  const findings = checkDesiredState(state, request);
  const properties = await checkProperties(instances, manifests.index, request);

  const files = [outcomeOf(file, 'document', dialect)];
  const opened = [file];
  let all = withPropertyFindings(findings, properties.findings).concat(
    checkFile({ source: file, kind: 'document', dialect }, request),
  );
  for (const { absolute, kind, isForeign } of reads) {
    const read = sources.read(absolute);
    if (typeof read === 'string' || isForeign) continue;
    files.push(outcomeOf(read, kind, kind === 'document' ? 'dsc' : undefined));
    opened.push(read);
    for (const finding of checkFile({ source: read, kind: 'document', dialect: 'dsc' }, request)) all.push(finding);
  }
  for (const values of offered.files) {
    files.push(outcomeOf(values, 'parameters'));
    opened.push(values);
    all = all.concat(supplied.findingsIn(values));
  }
  all = all.concat(await levels.readComments(opened));
  if (environment !== undefined && mode === 'validate') {
    if (scope !== undefined) all = all.concat(unsetParameters(scope, offered.values));
    all = all.map((finding) => ({ ...finding, environments: [environment.name] }));
  }
  const types =
    manifests.byType.size === 0
      ? []
      : instances.flatMap(({ instance }) => [instance.type, instance.requireAdapter ?? '']);
  return {
    path: file.path,
    declares: scope && [...scope.parameters.keys()],
    parameters: scope?.parameters,
    environment,
    runnable:
      mode === 'validate' || scope === undefined
        ? undefined
        : { scope, parameters: new Map([...offered.values].filter(([name]) => scope.parameters.has(name))) },
    scripts: properties.scriptsToParse,
    findings: levels.applyToValidation(atWrittenKeys(all, scope), options),
    files,
    reads: [...opened, ...reads].map(({ absolute }) => absolute),
    includeReads: reads.map(({ absolute }) => absolute),
    includes,
    manifests: [...new Set(types)].flatMap((type) => manifests.byType.get(type.toLowerCase()) ?? []),
    unchecked: properties.unchecked,
    moduleFolders: properties.moduleFolders,
  };
}

export function outcomeOf({ path, value }: SourceFile, kind: FileOutcome['kind'], dialect?: Dialect): FileOutcome {
  if (value === undefined) return { path, kind, checked: false, reason: 'it could not be read' };
  return { path, kind, dialect, checked: true };
}
