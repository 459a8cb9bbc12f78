/** What a file's name says about it. dsc finds manifests by their names, in any letter case. */

export type ManifestFileKind = 'resource' | 'extension' | 'adaptedresource' | 'manifests';

export function manifestKindOf(name: string): ManifestFileKind | undefined {
  const kind = /\.dsc\.(resource|extension|adaptedresource|manifests)\.(?:json|ya?ml)$/i.exec(name)?.[1];
  return kind?.toLowerCase() as ManifestFileKind | undefined;
}

/** Whether the name is one that people give DSC documents, so that the file is not skipped if it is broken. */
export function isNamedLikeDocument(name: string): boolean {
  return /\.winget$|\.dsc(\.config(uration)?)?\.(json|ya?ml)$|\.config\.dsc$/i.test(name);
}

export const PARAMETERS_SUFFIX = /(?<=[^/])\.parameters\.(?:json|ya?ml)$/i;

export function isNamedLikeParameters(name: string): boolean {
  return PARAMETERS_SUFFIX.test(name);
}

/** Whether the file could hold a document, and is worth opening. */
export function mayBeDscFile(name: string): boolean {
  return /\.(json|ya?ml|winget|dsc)$/i.test(name);
}
