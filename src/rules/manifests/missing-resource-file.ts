import path from 'node:path';
import { isInside } from '../../base/paths.js';
import { commandsOf } from '../../manifest/checks.js';
import type { Manifest } from '../../manifest/manifest.js';
import type { Value } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const missingResourceFile: Rule = {
  id: 'missing-resource-file',
  level: 'notice',
  summary: 'A manifest names a file of the repository that is not there.',
  help: 'That is fine if a build supplies it before the resource is used. Otherwise fix the path, which is relative to the manifest.',
  checkAllManifests({ manifests, sources }, { report }) {
    // A list of manifests often serves many types from one script, which is reported once for the list.
    const seen = new Set<string>();
    for (const manifest of manifests) {
      const { file, pointer } = manifest;
      for (const [name, where] of filesNamedIn(manifest)) {
        const key = `${file.path}\n${name}`;
        if (seen.has(key)) continue;
        seen.add(key);
        const absolute = path.resolve(file.absolute, '..', name.replaceAll('\\', '/'));
        if (path.win32.isAbsolute(name) || !isInside(sources.root, absolute)) continue;
        if (sources.exists(absolute) || sources.exists(`${absolute}.exe`)) continue;
        const message = `'${name}' is not in the repository. Build it before the resource is used, or fix the path.`;
        report({ file: file.path, pointer: `${pointer}/${where}`, message });
      }
    }
  },
};

/** Each path that a manifest names, with the key under which it first does. */
function filesNamedIn(manifest: Manifest): Map<string, string> {
  const named = new Map<string, string>();
  if (manifest.form === 'adapted' && manifest.path !== undefined) named.set(manifest.path, 'path');
  for (const [where, { executable }] of commandsOf(manifest as unknown as Value)) {
    // A bare name may be anywhere on PATH.
    if (typeof executable !== 'string' || !/[/\\]/.test(executable) || named.has(executable)) continue;
    named.set(executable, `${where}/executable`);
  }
  return named;
}
