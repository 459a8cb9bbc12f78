/** Reads adapted types from an adapter's `list` and from their own manifests. */
import path from 'node:path';
import type { AdaptedManifest } from '../../manifest/manifest.js';
import { get, isObject, type Value } from '../../value/value.js';
import type { Adapted } from '../protocol/adapted.js';
import { readItems } from '../protocol/output.js';

export type Listed = Adapted & { version: string };

/** Parses the output of an adapter's `list`. As in dsc, a line that cannot be parsed is skipped. */
export function readList(stdout: string): Value[] {
  try {
    return readItems(stdout);
  } catch (error) {
    const entries = stdout.split('\n').flatMap((line) => {
      try {
        return readItems(line);
      } catch {
        return [];
      }
    });
    if (entries.length === 0) throw error;
    return entries;
  }
}

export function listedType(entry: Value): Listed[] {
  const [type, version, file, schema] = ['type', 'version', 'path', 'schema'].map((key) => get(entry, key));
  if (typeof type !== 'string' || typeof version !== 'string') return [];
  const capabilities = [get(entry, 'capabilities')].flat().filter((name) => typeof name === 'string');
  const details = { path: typeof file === 'string' ? file : undefined, schema: isObject(schema) ? schema : undefined };
  return [{ type, version, capabilities, ...details }];
}

export function adaptedType(manifest: AdaptedManifest): Listed {
  const { type, version, capabilities, content, schema, file, deprecationMessage: deprecation } = manifest;
  const target = manifest.path === undefined ? file.absolute : path.resolve(path.dirname(file.absolute), manifest.path);
  return { type, version, capabilities, content, schema, deprecation, path: target, manifest: file.absolute };
}
