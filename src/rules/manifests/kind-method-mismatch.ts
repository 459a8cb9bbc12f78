import { OPERATIONS, type ResourceManifest } from '../../manifest/manifest.js';
import type { Rule } from '../rule.js';

export const kindMethodMismatch: Rule = {
  id: 'kind-method-mismatch',
  level: 'error',
  summary: 'A manifest lacks a command or block that its kind needs.',
  help: "A resource needs 'get', an adapter 'adapter' and 'validate', an importer 'resolve' and an exporter 'export'. Where dsc can do without, this is a warning.",
  checkManifest(manifest, { report }) {
    if (manifest.form === 'adapted') return;
    const pointer = `${manifest.pointer}/${manifest.form === 'resource' && manifest.kindIsStated ? 'kind' : 'type'}`;
    if (manifest.form === 'resource') {
      const [message, level] = mismatchOf(manifest) ?? [];
      if (message !== undefined) report({ pointer, message, level });
      return;
    }
    if ((manifest.discover ?? manifest.secret ?? manifest.import) !== undefined) return;
    const message = "The extension does nothing. Add a 'discover', 'secret' or 'import' command.";
    report({ pointer, message, level: 'warning' });
  },
};

function mismatchOf(manifest: ResourceManifest): [message: string, level?: 'warning'] | undefined {
  const { kind, get, adapter } = manifest;
  if (kind === 'adapter' && adapter === undefined) {
    return ["An adapter needs an 'adapter' block with its 'list' command, and dsc crashes without one. Add it."];
  }
  if (kind === 'exporter') return manifest.export ? undefined : ["An exporter needs an 'export' command. Add one."];
  if (kind === 'importer' && manifest.resolve === undefined) {
    if (get === undefined) return ["An importer needs a 'resolve' command. Add one."];
    return ["An importer should define 'resolve'. Without it, only its own commands can run its instances.", 'warning'];
  }
  if (kind !== 'importer' && get === undefined) return withoutGet(manifest);
  if (kind !== 'adapter' && adapter !== undefined) {
    return [
      `The 'adapter' block has no effect on the kind '${kind}'. Write 'kind: adapter', or remove the block.`,
      'warning',
    ];
  }
  if (kind === 'adapter' && manifest.validate === undefined && manifest.schema !== undefined) {
    return ["An adapter should define 'validate', since one schema cannot describe all that it adapts.", 'warning'];
  }
  return undefined;
}

function withoutGet(manifest: ResourceManifest): [message: string, level?: 'warning'] {
  const works = OPERATIONS.filter((name) => manifest[name] !== undefined).some(
    (name) => name === 'export' || name === 'delete' || (name === 'test' && manifest.test?.return !== undefined),
  );
  if (!works) return ["The manifest has no 'get' command, without which dsc can neither test nor set. Add one."];
  return ["The manifest has no 'get' command, so its instances cannot be read or set. Add one.", 'warning'];
}
