import type { Manifest } from '../../manifest/manifest.js';
import type { Rule } from '../rule.js';

export const duplicateManifest: Rule = {
  id: 'duplicate-manifest',
  level: 'warning',
  summary: 'Two manifests give the same type and version.',
  help: 'Whichever is found first is used, and the other is ignored. Remove one, change its version, or exclude it in the settings.',
  checkAllManifests({ manifests }, { report }) {
    const seen = new Map<string, Manifest>();
    for (const manifest of manifests) {
      const { form, type, version, condition, file, pointer } = manifest;
      // Different conditions are how one type gets a manifest for each OS.
      const key = JSON.stringify([form === 'extension', type.toLowerCase(), version, condition]);
      const first = seen.get(key);
      if (first === undefined) {
        seen.set(key, manifest);
        continue;
      }
      const where = first.file === file ? 'earlier in this file' : `in '${first.file.path}'`;
      const message = `'${type}' ${version} is also declared ${where}, and only one of the two is used. Remove one, or change its version.`;
      report({ file: file.path, pointer: `${pointer}/type`, message });
    }
  },
};
