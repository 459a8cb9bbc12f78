/** `install-dsc`: Microsoft's release for this machine, verified and cached. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Host } from '../base/host.js';
import { UsageError } from '../base/usage-error.js';
import type { Options } from '../config/options.js';
import { parseJson } from '../value/json.js';
import { get } from '../value/value.js';
import { download, HttpStatusError } from './download.js';
import { archiveName, KNOWN_CHECKSUMS, parseChecksum } from './release.js';
import { addToCache, cacheRoot, isCached } from './tool-cache.js';
import { unpack } from './unpack.js';

const GITHUB_API = 'https://api.github.com';
const DOWNLOADS = 'https://github.com/PowerShell/DSC/releases/download';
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

/** Installs DSC, and gives the folder of the release. It rejects with a UsageError that names the cause. */
export async function installDsc(options: InstallOptions, host: Host, setup: InstallSetup = {}): Promise<string> {
  const version = options.dscVersion.exact;
  const archive = archiveName(version, host);
  const pinned = pinnedChecksum(options.dscChecksum ?? KNOWN_CHECKSUMS[archive]);
  // The name of a cached copy includes the pinned checksum, so that no other archive can be served for that checksum.
  const variant = `${host.platform}-${host.arch}-${pinned ?? 'release'}`;
  const hasDsc = (folder: string): boolean => existsSync(join(folder, host.platform === 'win32' ? 'dsc.exe' : 'dsc'));

  const cached = join(cacheRoot(host), 'dsc', version, variant);
  if (isCached(cached) && hasDsc(cached)) return cached;

  const scratch = await orExplain('make a temporary folder', mkdtemp(join(host.env.RUNNER_TEMP ?? tmpdir(), 'dsc-')));
  try {
    const request = { ...setup, options, host, version, archive, scratch };
    const file = await fetchVerified(request, pinned ?? (await publishedChecksum(request)));
    const unpacked = join(scratch, 'release');
    await orExplain(`unpack ${archive}`, unpack(file, unpacked));
    if (!hasDsc(unpacked)) throw new UsageError(`${archive} has no dsc executable at its root.`);
    await orExplain('write to the tool cache', addToCache(unpacked, cached));
    return cached;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function pinnedChecksum(text: string | undefined): string | undefined {
  const checksum = text === undefined ? undefined : parseChecksum(text);
  if (text === undefined || checksum !== undefined) return checksum;
  throw new UsageError('dsc-checksum must be a SHA-256 checksum: 64 hexadecimal digits.');
}

/** Turns a failure of `work` into an error that says which action failed. */
async function orExplain<T>(action: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw new UsageError(`install-dsc could not ${action}: ${(error as Error).message}`);
  }
}

interface DownloadFailure {
  cause: string;
  status?: number;
}

/** Gives why the file could not be fetched, or undefined. */
async function fetchFile(
  request: InstallRequest,
  url: string,
  file: string,
  token?: string,
): Promise<DownloadFailure | undefined> {
  const deadline = AbortSignal.timeout(request.options.timeout * 1000);
  const signal = AbortSignal.any(request.signal ? [deadline, request.signal] : [deadline]);
  try {
    await download({ url, file, signal, token });
    return undefined;
  } catch (error) {
    if (deadline.aborted) return { cause: `it took longer than the timeout of ${request.options.timeout} s` };
    if (signal.aborted) return { cause: 'the run was interrupted' };
    if (error instanceof HttpStatusError) return { cause: error.message, status: error.status };
    const { code, message } = error as NodeJS.ErrnoException;
    // The system's codes, such as ECONNREFUSED, name a cause. Those of undici say less than its messages.
    return { cause: code === undefined || code.startsWith('UND_') ? message : code };
  }
}

/** The digest that GitHub computed when the archive was uploaded. A mirror is never asked, as it cannot vouch for itself. */
async function publishedChecksum(request: InstallRequest): Promise<string> {
  const { api = GITHUB_API, version, archive } = request;
  // On Enterprise Server the token belongs to another host than the one that has the release.
  const token = (request.host.env.GITHUB_API_URL ?? GITHUB_API) === api ? request.options.token : undefined;
  const file = join(request.scratch, 'release.json');
  const failure = await fetchFile(request, `${api}/repos/PowerShell/DSC/releases/tags/v${version}`, file, token);
  if (failure !== undefined) {
    throw new UsageError(
      `install-dsc could not ask GitHub for the checksum of ${archive}: ${failure.cause}. ` +
        (failure.status === 404 ? 'Check that dsc-version names a release.' : `${PIN_ADVICE}, which needs no API.`),
    );
  }
  const assets = get(await orExplain("read GitHub's answer", readFile(file, 'utf8').then(parseJson)), 'assets');
  const asset = Array.isArray(assets) ? assets.find((item) => get(item, 'name') === archive) : undefined;
  if (asset === undefined) throw new UsageError(`DSC ${version} has no archive ${archive}. Try another dsc-version.`);
  const digest = get(asset, 'digest');
  const checksum = typeof digest === 'string' ? parseChecksum(digest) : undefined;
  if (checksum !== undefined) return checksum;
  throw new UsageError(`GitHub publishes no checksum for ${archive}, so it cannot be verified. ${PIN_ADVICE}.`);
}

async function fetchVerified(request: InstallRequest, expected: string): Promise<string> {
  const url = URL.parse(request.options.dscMirror ?? request.downloads ?? DOWNLOADS);
  if (url === null || !/^https?:$/.test(url.protocol)) throw new UsageError('dsc-mirror must be an http or https URL.');
  url.pathname = `${url.pathname.replace(/\/$/, '')}/v${request.version}/${request.archive}`;
  // A mirror's query may hold a signature.
  const shown = url.origin + url.pathname;
  const file = join(request.scratch, request.archive);
  const failure = await fetchFile(request, url.href, file);
  if (failure !== undefined) throw new UsageError(`install-dsc could not download ${shown}: ${failure.cause}.`);

  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  const actual = hash.digest('hex');
  if (actual === expected) return file;
  throw new UsageError(
    `${shown} has the SHA-256 checksum ${actual}, but ${expected} was expected, so it was not installed. ` +
      'Check dsc-mirror and dsc-checksum: a checksum holds for one version, system and processor.',
  );
}
