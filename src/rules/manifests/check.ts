/** Loads the repository's manifests, and runs the rules on them. */
import type { Finding } from '../../findings/finding.js';
import { followsFromMerge } from '../../findings/follow-ons.js';
import { asManifestFile, pointerAsWritten } from '../../manifest/forms.js';
import { loadManifests } from '../../manifest/load.js';
import type { Manifest } from '../../manifest/manifest.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Pointer } from '../../value/pointer.js';
import type { RepositorySources } from '../../workspace/repository-sources.js';
import { checkFile } from '../files/check.js';
import type { RuleRequest } from '../rule.js';
import { runRules } from '../run-rules.js';
import { embeddedSchemasOf } from './embedded-schemas.js';

export interface ManifestCheck {
  findings: Finding[];
  manifests: Manifest[];
  /** The types of broken manifests too. */
  declared: { type: string; file: string; pointer: Pointer }[];
}

export async function checkManifests(
  files: readonly SourceFile[],
  request: RuleRequest & { sources: RepositorySources },
): Promise<ManifestCheck> {
  const checked: ManifestCheck = { findings: [], manifests: [], declared: [] };
  for (const file of files.map(asManifestFile)) {
    const { manifests, problems, declared } = loadManifests(file, request.version);
    const found = [
      checkFile({ source: file, kind: 'manifest', dialect: 'dsc' }, request),
      problems.filter((problem) => !followsFromMerge(file.problems, problem)),
      runRules('checkManifest', manifests, request),
    ];
    for (const manifest of manifests) {
      checked.manifests.push(manifest);
      found.push(runRules('checkEmbeddedSchema', await embeddedSchemasOf(manifest, request.version), request));
    }
    for (const type of declared) checked.declared.push({ ...type, file: file.path });
    for (const finding of found.flat()) {
      checked.findings.push({ ...finding, file: file.path, pointer: pointerAsWritten(file, finding.pointer) });
    }
  }
  const all = { manifests: checked.manifests, sources: request.sources };
  checked.findings = checked.findings.concat(runRules('checkAllManifests', [all], request));
  return checked;
}
