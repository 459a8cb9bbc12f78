/** What each DSC release supports. Nothing else in the program compares release numbers. */

export const RELEASES = ['3.0', '3.1', '3.2', '3.3'] as const;
export type Release = (typeof RELEASES)[number];

export interface DscVersion {
  release: Release;
  /** The version that was asked for, or else the newest known one of the release. */
  exact: string;
}

const SCHEMAS_30 = ['v3', 'v3.0', 'v3.0.0'];
const SCHEMAS_32 = [
  ...SCHEMAS_30,
  ...'vNext v3.0.1 v3.0.2 v3.1 v3.1.0 v3.1.1 v3.1.2 v3.1.3 v3.2 v3.2.0 v3.2.1 v3.2.2'.split(' '),
];

interface ReleaseFacts {
  newest: string;
  /** The version segments of the `$schema` URIs that the release accepts inside a group. */
  schemaVersions: readonly string[];
  /** The version that the release compares `directives.version` with, which is not its own. */
  engineVersion?: string;
}

export const RELEASE_FACTS: Record<Release, ReleaseFacts> = {
  '3.0': { newest: '3.0.2', schemaVersions: SCHEMAS_30 },
  '3.1': { newest: '3.1.3', schemaVersions: SCHEMAS_30 },
  '3.2': { newest: '3.2.3', schemaVersions: SCHEMAS_32, engineVersion: '3.2.0' },
  '3.3': { newest: '3.3.0', schemaVersions: [...SCHEMAS_32, 'v3.2.3'], engineVersion: '3.2.0' },
};

/** The first release with each feature and, where it has since gone, the last. */
const FEATURES = {
  // Documents
  'document.functions': ['3.2'],
  'document.outputs': ['3.2'],
  'document.directives': ['3.2'],
  'document.executionInformation': ['3.2'],
  'instance.condition': ['3.2'],
  'instance.copy': ['3.2'],
  'instance.directives': ['3.2'],
  'instance.requireVersion': ['3.2'],
  'instance.apiVersion': ['3.2'],
  'instance.executionInformation': ['3.2'],
  instanceMetadata: ['3.2'],
  optionalName: ['3.3'],
  nameExpressions: ['3.2'],
  unknownKeysRefused: ['3.2'],
  strictTypeNames: ['3.2'],
  nullForMissingProperties: ['3.0', '3.0'],
  groupsHaveOwnScope: ['3.1'],
  orderedVariables: ['3.1'],
  byteOrderMark: ['3.2'],
  metadataSecurityContextDeprecated: ['3.2'],
  // Parameters
  defaultsUseParameters: ['3.2', '3.2'],
  defaultsRefuseParameters: ['3.3'],
  defaultsMeetConstraints: ['3.2'],
  secureDefaultsFailConstraints: ['3.3'],
  armParameters: ['3.2'],
  secureWrappers: ['3.2'],
  // Expressions
  emptyStrings: ['3.3'],
  quotedIndex: ['3.2'],
  freeFunctionNames: ['3.2'],
  equalsNull: ['3.2'],
  booleanBranches: ['3.1', '3.1'],
  encodedResourceIds: ['3.2'],
  dependenciesIgnoreTypeCase: ['3.2'],
  secretIsWrapped: ['3.3'],
  secureArgumentsAreWrapped: ['3.3'],
  secureItemsWrappedOnce: ['3.3'],
  // Manifests
  'file.extension': ['3.1'],
  'file.adaptedresource': ['3.2'],
  'file.manifests': ['3.2'],
  'kind.exporter': ['3.1'],
  'manifest.condition': ['3.2'],
  'manifest.deprecationMessage': ['3.2'],
  'manifest.metadata': ['3.2'],
  'extension.secret': ['3.2'],
  'extension.import': ['3.2'],
  'extension.importParameters': ['3.2'],
  'adapted.content': ['3.3'],
  'capability.whatIf': ['3.2', '3.2'],
  'capability.setWhatIf': ['3.3'],
  'capability.deleteWhatIf': ['3.3'],
  'adapter.inputKind': ['3.2'],
  'operation.whatIfReturns': ['3.2'],
  'operation.requireSecurityContext': ['3.2'],
  'operation.schema': ['3.3'],
  'operation.supportsFiltering': ['3.3'],
  'argument.resourceTypeArg': ['3.2'],
  'argument.resourcePathArg': ['3.2'],
  'argument.whatIfArg': ['3.2'],
  'argument.resourceVersionArg': ['3.3'],
  'argument.adaptedContentArg': ['3.3'],
  'argument.extensionsArg': ['3.3'],
  singleAdapters: ['3.2'],
  optionalAdapterList: ['3.3'],
  dateVersions: ['3.2'],
  strictTags: ['3.2'],
  whatIfOperationDeprecated: ['3.2'],
  // Runs
  implicitAdapters: ['3.1'],
  inferredKindIsValidated: ['3.2'],
  adaptedSchemaIsApplied: ['3.3'],
  singleAdapterOutputIsValidated: ['3.3'],
  sequenceAdapterMarker: ['3.0', '3.1'],
  manifestPathFallback: ['3.3'],
  discoveredContent: ['3.3'],
  resultMetadata: ['3.2'],
  namedExports: ['3.2'],
  exportFallsBackToGet: ['3.2'],
  resourcePathOverwritesPath: ['3.1', '3.2'],
  restrictedPath: ['3.3'],
  parametersOnStdin: ['3.1'],
  bitnessIsNumber: ['3.2'],
  osInfoTest: ['3.3'],
  echoShowSecrets: ['3.2'],
  echoUnwrapsSecrets: ['3.3'],
  schemaDefaultsCompared: ['3.3'],
} as const satisfies Record<string, readonly [Release, Release?]>;

export type Feature = keyof typeof FEATURES;

/** Whether a name built from a file's keys, such as `instance.${key}`, is that of a feature. */
export function isFeature(name: string): name is Feature {
  return Object.hasOwn(FEATURES, name);
}

export function introducedIn(feature: Feature): Release {
  return FEATURES[feature][0];
}

/** Whether the version lies between two releases, both included. */
export function within(version: DscVersion, first: Release, last?: Release): boolean {
  return version.release >= first && (last === undefined || version.release <= last);
}

export function supports(version: DscVersion, feature: Feature): boolean {
  const range: readonly [Release, Release?] = FEATURES[feature];
  return within(version, range[0], range[1]);
}

const FUNCTIONS_30 = `add base64 concat createArray div envvar int max min mod mul parameters path reference resourceId
  sub systemRoot variables`;
const FUNCTION_RELEASES = new Map<string, Release>([
  ...FUNCTIONS_30.split(/\s+/).map((name) => [name, '3.0'] as const),
  ...['equals', 'format', 'if'].map((name) => [name, '3.1'] as const),
  ...['restartRequired', 'stateChanged'].map((name) => [name, '3.3'] as const),
]);

/** The first release with a built-in function. Those not listed arrived in 3.2. */
export function functionIntroducedIn(name: string): Release {
  return FUNCTION_RELEASES.get(name) ?? '3.2';
}

/** Ends a message that advises functions: a sentence on the first one that the release lacks, or '' if it has all. */
export function releaseNote(version: DscVersion, ...names: string[]): string {
  const name = names.find((one) => !within(version, functionIntroducedIn(one)));
  if (name === undefined) return '';
  return ` Note that ${name}() needs DSC ${functionIntroducedIn(name)}, and dsc-version is ${version.release}.`;
}

/** Reads `3.2`, `3.2.1` or `v3.3.0-rc.1`. */
export function parseDscVersion(text: string): DscVersion | undefined {
  const match = /^v?(\d\.\d)(\.\d+(?:-[a-z]+\.\d+)?)?$/.exec(text);
  const release = RELEASES.find((known) => known === match?.[1]);
  if (release === undefined) return undefined;
  return { release, exact: match?.[2] === undefined ? RELEASE_FACTS[release].newest : release + match[2] };
}

/** The message for a feature that the target version lacks. `subject` starts the sentence. */
export function needsVersion(subject: string, feature: Feature, version: DscVersion): string {
  const needed = introducedIn(feature);
  return `${subject} needs DSC ${needed}, but the target is ${version.release}. Set dsc-version to ${needed} or later, or do without it.`;
}
