import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { execa } from 'execa';
import { UsageError } from '../../src/base/usage-error.js';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { installDsc } from '../../src/install/install.js';
import { archiveName } from '../../src/install/release.js';
import { action } from '../support/action.js';
import { cleanEnv, CLI } from '../support/bundle.js';
import { makeRepo } from '../support/repo.js';
import { documentOf, item, storeManifest } from '../support/store-resources.js';
import { describeWith } from '../support/tools.js';

function pack(files, command = ['tar', '-czf', 'archive']) {
  const folder = makeRepo(files);
  execFileSync(command[0], [...command.slice(1), ...Object.keys(files)], { cwd: folder });
  const bytes = readFileSync(join(folder, command.at(-1)));
  return { bytes, sha256: createHash('sha256').update(bytes).digest('hex') };
}

const RELEASE = pack({ dsc: 'genuine', 'echo.txt': 'shipped' });
const OTHER = pack({ dsc: 'other' });
const NAME = 'DSC-3.2.3-x86_64-linux.tar.gz';
const API = '/api/repos/PowerShell/DSC/releases/tags/v3.2.3';
const ARCHIVE = `/downloads/v3.2.3/${NAME}`;
const listing = (digest) => JSON.stringify({ assets: [{ name: 'other.zip' }, { name: NAME, digest }] });
const answer = (status) => (response) => response.writeHead(status).end();

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** A loopback GitHub and mirror, with a machine whose cache is empty. */
async function world(overrides = {}) {
  const routes = { [API]: listing(`sha256:${RELEASE.sha256}`), [ARCHIVE]: RELEASE.bytes, ...overrides };
  const requests = [];
  const server = createServer((request, response) => {
    requests.push([request.url, request.headers.authorization].filter(Boolean).join(' '));
    const route = routes[request.url] ?? answer(404);
    if (typeof route === 'function') route(response);
    else response.end(route);
  });
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  const env = { RUNNER_TOOL_CACHE: makeRepo(), RUNNER_TEMP: makeRepo(), GITHUB_API_URL: `${url}/api` };
  const install = (options = {}, host = {}, signal = undefined) =>
    installDsc(
      { dscVersion: parseDscVersion('3.2'), timeout: 60, ...options },
      { platform: 'linux', arch: 'x64', cwd: '.', env, ...host },
      { api: `${url}/api`, downloads: `${url}/downloads`, signal },
    );
  return { url, env, requests, install };
}

const dscIn = (folder) => readFileSync(join(folder, 'dsc'), 'utf8');

test('installs the release by the digest that GitHub publishes, then serves it from the cache', async () => {
  const { install, requests, env } = await world();
  const folder = await install({ token: 'job-token' });
  expect(readdirSync(folder).sort()).toEqual(['dsc', 'echo.txt']);
  expect(folder.startsWith(env.RUNNER_TOOL_CACHE)).toBe(true);
  expect(await install()).toBe(folder);
  expect(requests).toEqual([`${API} Bearer job-token`, ARCHIVE]);
  expect(readdirSync(env.RUNNER_TEMP)).toEqual([]);
});

test('prints nothing on stdout, and leaves the environment as it was', async () => {
  const { install } = await world();
  const before = { ...process.env };
  const write = jest.spyOn(process.stdout, 'write');
  await install();
  expect(write).not.toHaveBeenCalled();
  write.mockRestore();
  expect({ ...process.env }).toEqual(before);
});

test.each([RELEASE.sha256, `sha256:${RELEASE.sha256.toUpperCase()}`])('needs no API with checksum %#', async (sum) => {
  const { install, requests } = await world();
  expect(dscIn(await install({ dscChecksum: sum }))).toBe('genuine');
  expect(requests).toEqual([ARCHIVE]);
});

test('holds a Windows archive to the bundled checksum, without the API', async () => {
  const path = '/downloads/v3.2.3/DSC-3.2.3-aarch64-pc-windows-msvc.zip';
  const { install, requests } = await world({ [path]: OTHER.bytes });
  await expect(install({}, { platform: 'win32', arch: 'arm64' })).rejects.toThrow(/but 55560a41\w+ was expected/);
  expect(requests).toEqual([path]);
});

describeWith('zip')('on Windows', () => {
  test('unpacks the zip archive into the local application data', async () => {
    const zip = pack({ 'dsc.exe': 'windows' }, ['zip', '-q', 'archive.zip']);
    const { install } = await world({ '/downloads/v3.2.3/DSC-3.2.3-x86_64-pc-windows-msvc.zip': zip.bytes });
    const env = { LOCALAPPDATA: makeRepo() };
    const folder = await install({ dscChecksum: zip.sha256 }, { platform: 'win32', env });
    expect(folder.startsWith(join(env.LOCALAPPDATA, 'dsc-gate'))).toBe(true);
    expect(existsSync(join(folder, 'dsc.exe'))).toBe(true);
  });
});

test.each([
  ['linux', 'x64', NAME, '.cache'],
  ['darwin', 'arm64', 'DSC-3.2.3-aarch64-apple-darwin.tar.gz', 'Library/Caches'],
])("outside a runner, keeps the %s %s release in the user's cache", async (platform, arch, name, cache) => {
  const { install } = await world({ [`/downloads/v3.2.3/${name}`]: RELEASE.bytes });
  const env = { HOME: makeRepo() };
  const folder = await install({ dscChecksum: RELEASE.sha256 }, { platform, arch, env });
  expect(folder.startsWith(join(env.HOME, cache, 'dsc-gate'))).toBe(true);
});

test("a cached copy does not answer for a user's checksum", async () => {
  const { install } = await world();
  await install();
  await install({ dscChecksum: RELEASE.sha256 });
  await expect(install({ dscChecksum: OTHER.sha256 })).rejects.toThrow(`${OTHER.sha256} was expected`);
});

test('replaces a cached copy that has lost its executable', async () => {
  const { install } = await world();
  rmSync(join(await install(), 'dsc'));
  expect(dscIn(await install())).toBe('genuine');
});

test("a mirror gets no token, keeps its query, and is held to GitHub's digest", async () => {
  const [good, bad] = [`/good/v3.2.3/${NAME}?key=k1`, `/bad/v3.2.3/${NAME}?key=k1`];
  const { install, requests, url } = await world({ [good]: RELEASE.bytes, [bad]: OTHER.bytes });
  const refusal = await install({ dscMirror: `${url}/bad?key=k1`, token: 't' }).catch((error) => error.message);
  expect(refusal).toContain('it was not installed');
  expect(refusal).not.toContain('k1');
  expect(dscIn(await install({ dscMirror: `${url}/good/?key=k1`, token: 't' }))).toBe('genuine');
  expect(requests).toEqual([`${API} Bearer t`, bad, `${API} Bearer t`, good]);
});

test('the token of another GitHub host stays at home', async () => {
  const { install, requests, env, url } = await world();
  await install({ token: 't' }, { env: { ...env, GITHUB_API_URL: `${url}/enterprise/api/v3` } });
  expect(requests).toEqual([API, ARCHIVE]);
});

test('follows a redirect, and tries again after a server error', async () => {
  const replies = [answer(502), (response) => response.writeHead(302, { location: `${url}/blob` }).end()];
  const { install, url } = await world({ [ARCHIVE]: (response) => replies.shift()(response), '/blob': RELEASE.bytes });
  expect(dscIn(await install())).toBe('genuine');
});

test('the token does not follow a redirect to another origin', async () => {
  const other = await world();
  const { install } = await world({
    [API]: (response) => response.writeHead(302, { location: other.url + API }).end(),
  });
  await install({ token: 't' });
  expect(other.requests).toEqual([API]);
});

test.each([
  ['goes through the proxy', true, /checksum .* was expected/],
  ['gives up on a proxy that never answers', false, /longer than the timeout/],
])('the download %s', async (_, answers, message) => {
  const { url, env } = await world({ [`/v3.2.3/${archiveName('3.2.3', process)}`]: OTHER.bytes });
  const tunnels = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.on('error', () => undefined).on('end', () => socket.destroy());
    if (!answers) return socket.resume();
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined)).pipe(socket);
  });
  servers.push(proxy);
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const flags = ['--install-dsc', '--dsc-mirror', 'http://mirror.invalid:81', '--dsc-checksum', RELEASE.sha256];
  const { stderr } = await execa(process.execPath, [CLI, 'test', ...flags, '--timeout', answers ? '60' : '2'], {
    cwd: makeRepo({ 'site.dsc.yaml': documentOf([item('a', {})]) }),
    env: cleanEnv({ RUNNER_TOOL_CACHE: env.RUNNER_TOOL_CACHE, http_proxy: address, no_proxy: '', NO_PROXY: '' }),
    extendEnv: false,
    reject: false,
  });
  expect(stderr).toMatch(message);
  expect(tunnels).toEqual(['mirror.invalid:81']);
});

const NESTED = pack({ 'bin/dsc': 'nested' });
const RUBBISH = { bytes: 'text', sha256: createHash('sha256').update('text').digest('hex') };

test.each([
  ['no digest', { [API]: listing(null) }, {}, /publishes no checksum.*dsc-checksum/],
  ['a digest of another kind', { [API]: listing('md5:00') }, {}, /publishes no checksum/],
  ['no such archive', { [API]: '{"assets":[]}' }, {}, /has no archive/],
  ['no such release', { [API]: answer(404) }, {}, /404\. Check that dsc-version/],
  ['a rate limit', { [API]: answer(403) }, {}, /403\. Set dsc-checksum/],
  ['an answer that is not JSON', { [API]: '<html>' }, {}, /could not read GitHub's answer/],
  ['an API that hangs', { [API]: () => undefined }, { timeout: 0.2 }, /longer than the timeout/],
  ['a download that stalls', { [ARCHIVE]: (response) => response.write('x') }, { timeout: 0.5 }, /longer than/],
  ['a server that keeps failing', { [ARCHIVE]: answer(500) }, {}, /could not download .*answered 500/],
  ['a changed archive', { [ARCHIVE]: OTHER.bytes }, {}, /was not installed/],
  ['an archive without dsc', { [ARCHIVE]: NESTED.bytes }, { dscChecksum: NESTED.sha256 }, /no dsc executable/],
  ['no archive at all', { [ARCHIVE]: RUBBISH.bytes }, { dscChecksum: RUBBISH.sha256 }, /could not unpack/],
  ['a malformed checksum', {}, { dscChecksum: 'abc' }, /64 hexadecimal digits/],
  ['a malformed mirror', {}, { dscMirror: 'mirror' }, /http or https URL/],
])('refuses %s, and keeps nothing', async (_, routes, options, message) => {
  const { install, env } = await world(routes);
  const error = await install(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(message);
  expect([...readdirSync(env.RUNNER_TOOL_CACHE), ...readdirSync(env.RUNNER_TEMP)]).toEqual([]);
});

test('an interrupt ends the download', async () => {
  const controller = new AbortController();
  const { install } = await world({ [ARCHIVE]: () => controller.abort() });
  await expect(install({}, {}, controller.signal)).rejects.toThrow('interrupted');
});

test('names a machine that has no release', async () => {
  const { install } = await world();
  await expect(install({}, { arch: 'ia32' })).rejects.toThrow('no DSC release for linux on ia32');
});

(process.platform === 'win32' ? test.skip : test)(
  "the command line uses the release's resources, and keeps its report clean, and the action names its folder",
  async () => {
    const release = pack({ dsc: '', 'shipped.dsc.resource.json': storeManifest('Shipped/Thing') });
    const { url, env } = await world({ [`/mirror/v3.2.3/${archiveName('3.2.3', process)}`]: release.bytes });
    const cwd = makeRepo({
      'site.dsc.yaml': documentOf([item('a', {}, { type: 'Shipped/Thing' })]),
      'state.json': { a: {} },
    });
    const flags = [
      '--install-dsc',
      '--dsc-mirror',
      `${url}/mirror`,
      '--dsc-checksum',
      release.sha256,
      '--format',
      'json',
    ];
    const options = { cwd, env: cleanEnv({ RUNNER_TOOL_CACHE: env.RUNNER_TOOL_CACHE }), extendEnv: false };
    const { stdout } = await execa(process.execPath, [CLI, 'test', ...flags], options);
    expect(JSON.parse(stdout).instances).toMatchObject([{ name: 'a', status: 'compliant' }]);

    const inputs = { mode: 'test', 'install-dsc': true, 'dsc-mirror': `${url}/mirror`, 'dsc-checksum': release.sha256 };
    const { outputs } = await action(cwd, inputs, { env: { RUNNER_TOOL_CACHE: env.RUNNER_TOOL_CACHE } });
    expect(readdirSync(outputs['dsc-folder'])).toContain('dsc');
  },
);
