/** The option `base`: the base and the changed files come from the checkout's own objects. */
import { realPath } from '../../base/paths.js';
import type { Options } from '../../config/options.js';
import { DISK } from '../../workspace/disk.js';
import { readBase } from '../../workspace/git/base.js';
import { rootOf } from '../../workspace/path-entries.js';
import type { RuntimeContext } from '../runtime-context.js';

export function withLocalBase(
  ref: string,
  { workingDirectory, paths }: Options,
  context: RuntimeContext,
): RuntimeContext {
  const root = (): string => rootOf(DISK, realPath(workingDirectory), paths);
  return {
    ...context,
    base: (needsContent, matters) => readBase(root(), ref, needsContent, matters),
    async changes() {
      const base = await readBase(root(), ref, () => false);
      return 'missing' in base ? { incomplete: base.missing } : { paths: [...base.files.keys()] };
    },
  };
}
