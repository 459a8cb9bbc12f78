/**
 * Releases on disk, in the layout of the runner's tool cache: a folder, and beside it a file that marks it complete.
 * @actions/tool-cache is not used, since it prints on standard output, where it would spoil a JSON report.
 */
import { existsSync } from 'node:fs';
import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Host } from '../base/host.js';
import { UsageError } from '../base/usage-error.js';

/** The runner's tool cache, or else the user's own. Never a shared temporary folder, where others could plant a copy. */
export function cacheRoot({ env, platform }: Host): string {
  if (env.RUNNER_TOOL_CACHE) return env.RUNNER_TOOL_CACHE;
  const home = env.HOME && join(env.HOME, platform === 'darwin' ? 'Library/Caches' : '.cache');
  const base = platform === 'win32' ? env.LOCALAPPDATA : env.XDG_CACHE_HOME || home;
  if (!base) throw new UsageError('install-dsc has no folder to keep DSC in. Set RUNNER_TOOL_CACHE to one.');
  return join(base, 'dsc-gate');
}

export function isCached(folder: string): boolean {
  return existsSync(`${folder}.complete`);
}

/** Replaces `folder` in the cache with a copy of `source`. */
export async function addToCache(source: string, folder: string): Promise<void> {
  await rm(`${folder}.complete`, { force: true });
  await rm(folder, { recursive: true, force: true });
  await cp(source, folder, { recursive: true, verbatimSymlinks: true });
  await writeFile(`${folder}.complete`, '');
}
