/** All the rules on the repository's manifests. */
import type { DscVersion } from '../../dsc/versions.js';
import type { Finding } from '../../findings/finding.js';
import { asManifestFile, pointerAsWritten } from '../../manifest/forms.js';
import { loadManifests } from '../../manifest/load.js';
import type { Manifest } from '../../manifest/manifest.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import type { SourceFile, Sources } from '../../syntax/source-file.js';
import type { Pointer } from '../../value/pointer.js';
import { followsFromMerge } from '../saved-form.js';
import { adapterKindNotStated } from './adapter-kind-not-stated.js';
import { duplicateManifest } from './duplicate-manifest.js';
import { checkEmbeddedSchemas } from './embedded-schema.js';
import { checkFileForm, untaggedYamlSchema } from './file-form.js';
import { invalidManifestCondition } from './invalid-manifest-condition.js';
import { kindMethodMismatch } from './kind-method-mismatch.js';
import { missingInstanceSchema } from './missing-instance-schema.js';
import { missingResourceFile } from './missing-resource-file.js';
import { outdatedManifest } from './outdated-manifest.js';
import { unconnectedCommand } from './unconnected-command.js';
import { unconventionalManifest } from './unconventional-manifest.js';

export interface ManifestRequest {
  version: DscVersion;
  sources: Sources;
  sensitive: SensitiveValues;
}

export interface ManifestCheck {
  findings: Finding[];
  manifests: Manifest[];
  /** The types of broken manifests too. */
  declared: { type: string; file: string; pointer: Pointer }[];
}

export async function checkManifests(files: readonly SourceFile[], request: ManifestRequest): Promise<ManifestCheck> {
  const checked: ManifestCheck = { findings: [], manifests: [], declared: [] };
  for (const file of files.map(asManifestFile)) {
    const { manifests, problems, declared } = loadManifests(file, request.version);
    const found = [checkFileForm(file), problems.filter((problem) => !followsFromMerge(file, problem))];
    const namedFiles = new Set<string>();
    for (const manifest of manifests) {
      checked.manifests.push(manifest);
      found.push(checkManifest(manifest, request), await checkEmbeddedSchemas(manifest, request.version));
      found.push(missingResourceFile(manifest, request.sources.root, namedFiles));
    }
    for (const one of declared) checked.declared.push({ ...one, file: file.path });
    for (const problem of found.flat()) {
      checked.findings.push({ ...problem, file: file.path, pointer: pointerAsWritten(file, problem.pointer) });
    }
  }
  checked.findings = checked.findings.concat(duplicateManifest(checked.manifests));
  return checked;
}

function checkManifest(manifest: Manifest, { version, sensitive }: ManifestRequest): Finding[] {
  const problems = [
    untaggedYamlSchema(manifest),
    invalidManifestCondition(manifest, { version, sensitive }),
    kindMethodMismatch(manifest),
    outdatedManifest(manifest, version),
    unconventionalManifest(manifest),
  ];
  if (manifest.form === 'resource') {
    problems.push(
      missingInstanceSchema(manifest, version),
      adapterKindNotStated(manifest),
      unconnectedCommand(manifest),
    );
  }
  return problems.flat();
}
