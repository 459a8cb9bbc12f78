import { existsSync } from 'node:fs';
import { isInside } from '../../base/paths.js';
import type { Finding } from '../../findings/finding.js';
import { commandsOf } from '../../manifest/checks.js';
import type { Manifest } from '../../manifest/manifest.js';
import type { Value } from '../../value/value.js';
import type { Rule } from '../rule.js';
import path from 'node:path';

export const rule: Rule = {
  id: 'missing-resource-file',
  level: 'notice',
  summary: 'A manifest names a file of the repository that is not there.',
  help: 'That is fine if a build supplies it before the resource is used. Otherwise fix the path, which is relative to the manifest.',
};

/** `seen` holds the names of the same file's earlier entries, since a list often serves many types from one file. */
export function missingResourceFile(manifest: Manifest, root: string, seen: Set<string>): Finding[] {
  const named = new Map<string, string>();
  if (manifest.form === 'adapted' && manifest.path !== undefined) named.set(manifest.path, 'path');
  for (const [where, { executable }] of commandsOf(manifest as unknown as Value)) {
    // A bare name may be anywhere on PATH.
    if (typeof executable !== 'string' || !/[/\\]/.test(executable) || named.has(executable)) continue;
    named.set(executable, `${where}/executable`);
  }
  return [...named].flatMap(([name, where]) => {
    if (seen.has(name)) return [];
    seen.add(name);
    const absolute = path.resolve(manifest.file.absolute, '..', name.replaceAll('\\', '/'));
    if (path.win32.isAbsolute(name) || !isInside(root, absolute)) return [];
    if (existsSync(absolute) || existsSync(`${absolute}.exe`)) return [];
    const message = `'${name}' is not in the repository. Build it before the resource is used, or fix the path.`;
    return [{ rule: rule.id, pointer: `${manifest.pointer}/${where}`, message }];
  });
}
