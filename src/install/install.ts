/** `install-dsc`: Microsoft's release for this machine, verified and cached. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { cacheDir, extractTar, extractZip, find, HTTPError } from '@actions/tool-cache';
import type { Host } from '../base/host.js';
import { UsageError } from '../base/usage-error.js';
import type { Options } from '../config/options.js';
import { parseJson } from '../value/json.js';
import { get } from '../value/value.js';
import { archiveName, KNOWN_CHECKSUMS, parseChecksum } from './release.js';
import { download, withToolCache } from './toolkit.js';

const GITHUB_API = 'https://api.github.com';
const DOWNLOADS = 'https://github.com/PowerShell/DSC/releases/download';
const TOOL = 'dsc';
const PIN_ADVICE = 'Set dsc-checksum to the SHA-256 of the archive';

type InstallOptions = Pick<Options, 'dscVersion' | 'dscMirror' | 'dscChecksum' | 'token' | 'timeout'>;

interface InstallSetup {
  signal?: AbortSignal;
  /** The base URLs of GitHub's API and of the release downloads. */
  api?: string;
  downloads?: string;
}

interface InstallRequest extends InstallSetup {
  options: InstallOptions;
  host: Host;
  version: string;
  archive: string;
  scratch: string;
}

/** Gives the folder of the release. It rejects with a UsageError that names the cause. */
export async function installDsc(options: InstallOptions, host: Host, setup: InstallSetup = {}): Promise<string> {
  const version = options.dscVersion.exact;
  const archive = archiveName(version, host);
  const pinned = pinnedChecksum(options.dscChecksum ?? KNOWN_CHECKSUMS[archive]);
  // A copy is filed under what vouched for it, so that no other archive can answer for a pinned checksum.
  const variant = `${host.platform}-${host.arch}-${pinned ?? 'release'}`;
  const hasDsc = (folder: string): boolean => existsSync(join(folder, host.platform === 'win32' ? 'dsc.exe' : 'dsc'));

  return withToolCache(cacheFolder(host), async () => {
    const cached = find(TOOL, version, variant);
    if (cached !== '' && hasDsc(cached)) return cached;
    const scratch = await step('make a temporary folder', mkdtemp(join(host.env.RUNNER_TEMP ?? tmpdir(), 'dsc-')));
    try {
      const job = { ...setup, options, host, version, archive, scratch };
      const file = await fetchVerified(job, pinned ?? (await publishedChecksum(job)));
      const extract = archive.endsWith('.zip') ? extractZip : extractTar;
      const folder = await step(`unpack ${archive}`, extract(file, join(scratch, 'release')));
      if (!hasDsc(folder)) throw new UsageError(`${archive} has no dsc executable at its root.`);
      return await step('write to the tool cache', cacheDir(folder, TOOL, version, variant));
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  });
}

function pinnedChecksum(text: string | undefined): string | undefined {
  const checksum = text === undefined ? undefined : parseChecksum(text);
  if (text === undefined || checksum !== undefined) return checksum;
  throw new UsageError('dsc-checksum must be a SHA-256 checksum: 64 hexadecimal digits.');
}

/** The runner's tool cache, or else the user's own. Never a shared temporary folder, where others could plant a copy. */
function cacheFolder({ env, platform }: Host): string {
  if (env.RUNNER_TOOL_CACHE) return env.RUNNER_TOOL_CACHE;
  const home = env.HOME && join(env.HOME, platform === 'darwin' ? 'Library/Caches' : '.cache');
  const base = platform === 'win32' ? env.LOCALAPPDATA : env.XDG_CACHE_HOME || home;
  if (!base) throw new UsageError('install-dsc has no folder to keep DSC in. Set RUNNER_TOOL_CACHE to one.');
  return join(base, 'dsc-gate');
}

async function step<T>(action: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw new UsageError(`install-dsc could not ${action}: ${(error as Error).message}`);
  }
}

/** Gives why the file could not be fetched, or undefined. */
async function fetchFile(job: InstallRequest, url: string, file: string, token?: string): Promise<string | undefined> {
  const deadline = AbortSignal.timeout(job.options.timeout * 1000);
  const signal = AbortSignal.any(job.signal ? [deadline, job.signal] : [deadline]);
  try {
    await download(url, file, signal, token && `Bearer ${token}`);
    return undefined;
  } catch (error) {
    if (deadline.aborted) return `it took longer than the timeout of ${job.options.timeout} s`;
    if (signal.aborted) return 'the run was interrupted';
    if (error instanceof HTTPError) return `the server answered ${error.httpStatusCode ?? 'nothing'}`;
    return (error as NodeJS.ErrnoException).code ?? (error as Error).message;
  }
}

/** The digest that GitHub computed when the archive was uploaded. A mirror is never asked, as it cannot vouch for itself. */
async function publishedChecksum(job: InstallRequest): Promise<string> {
  const { api = GITHUB_API, version, archive } = job;
  // On Enterprise Server the token belongs to another host than the one that has the release.
  const token = (job.host.env.GITHUB_API_URL ?? GITHUB_API) === api ? job.options.token : undefined;
  const file = join(job.scratch, 'release.json');
  const failure = await fetchFile(job, `${api}/repos/PowerShell/DSC/releases/tags/v${version}`, file, token);
  if (failure !== undefined) {
    throw new UsageError(
      `install-dsc could not ask GitHub for the checksum of ${archive}: ${failure}. ` +
        (failure.endsWith('404') ? 'Check that dsc-version names a release.' : `${PIN_ADVICE}, which needs no API.`),
    );
  }
  const assets = get(await step("read GitHub's answer", readFile(file, 'utf8').then(parseJson)), 'assets');
  const asset = Array.isArray(assets) ? assets.find((item) => get(item, 'name') === archive) : undefined;
  if (asset === undefined) throw new UsageError(`DSC ${version} has no archive ${archive}. Try another dsc-version.`);
  const digest = get(asset, 'digest');
  const checksum = typeof digest === 'string' ? parseChecksum(digest) : undefined;
  if (checksum !== undefined) return checksum;
  throw new UsageError(`GitHub publishes no checksum for ${archive}, so it cannot be verified. ${PIN_ADVICE}.`);
}

async function fetchVerified(job: InstallRequest, expected: string): Promise<string> {
  const url = URL.parse(job.options.dscMirror ?? job.downloads ?? DOWNLOADS);
  if (url === null || !/^https?:$/.test(url.protocol)) throw new UsageError('dsc-mirror must be an http or https URL.');
  url.pathname = `${url.pathname.replace(/\/$/, '')}/v${job.version}/${job.archive}`;
  // A mirror's query may hold a signature.
  const shown = url.origin + url.pathname;
  const file = join(job.scratch, job.archive);
  const failure = await fetchFile(job, url.href, file);
  if (failure !== undefined) throw new UsageError(`install-dsc could not download ${shown}: ${failure}.`);

  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  const actual = hash.digest('hex');
  if (actual === expected) return file;
  throw new UsageError(
    `${shown} has the SHA-256 checksum ${actual}, but ${expected} was expected, so it was not installed. ` +
      'Check dsc-mirror and dsc-checksum: a checksum holds for one version, system and processor.',
  );
}
