/** When a run was made and of what, by which the reports of many machines are told apart. */
import type { Host } from '../../base/host.js';
import type { Options } from '../../config/options.js';
import type { Provenance } from '../../report/outcome.js';
import { checkoutOf, gitDirectoriesOf } from '../../workspace/git/directories.js';

export async function provenanceOf(options: Options, root: string, { env }: Host): Promise<Provenance> {
  const { label, environment, format, reportFile } = options;
  // Only JSON shows the commit, and reading it can mean loading a library. The action always writes JSON.
  const isShown = format === 'json' || reportFile !== undefined || env.GITHUB_ACTIONS === 'true';
  const commit = isShown ? ((await headOf(root)) ?? env.GITHUB_SHA) : undefined;
  return { time: new Date().toISOString(), commit, label, environment };
}

async function headOf(root: string): Promise<string | undefined> {
  const checkout = checkoutOf(root);
  if (checkout === undefined) return undefined;
  const { resolveRef } = await import('../../workspace/git/refs.js');
  return resolveRef(gitDirectoriesOf(checkout), 'HEAD');
}
