export const id = 2264;
export const ids = [2264];
export const modules = {

/***/ 22264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installDsc: () => (/* binding */ installDsc)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./node_modules/@actions/tool-cache/lib/tool-cache.js + 17 modules
var tool_cache = __webpack_require__(95991);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/source/json.ts
var json = __webpack_require__(34859);
// EXTERNAL MODULE: ./src/source/value.ts
var value = __webpack_require__(96680);
;// CONCATENATED MODULE: ./src/github/install-release.ts
/** The names and known checksums of Microsoft's release archives. */

const PROCESSORS = { x64: 'x86_64', arm64: 'aarch64' };
const SYSTEMS = {
    linux: 'linux.tar.gz',
    darwin: 'apple-darwin.tar.gz',
    win32: 'pc-windows-msvc.zip',
};
function archiveName(version, { platform, arch }) {
    const processor = PROCESSORS[arch];
    const system = SYSTEMS[platform];
    if (processor === undefined || system === undefined) {
        throw new finding/* UsageError */.e(`Microsoft publishes no DSC release for ${platform} on ${arch}. Turn install-dsc off, and put dsc on PATH.`);
    }
    return `DSC-${version}-${processor}-${system}`;
}
/** SHA-256, each from manifests/m/Microsoft/DSC/<version>/Microsoft.DSC.installer.yaml in microsoft/winget-pkgs. */
const KNOWN_CHECKSUMS = {
    'DSC-3.0.2-x86_64-pc-windows-msvc.zip': '1D9A4575C3E1609744055D18074DB5146F30CC8F2107C60C154A8997497659F2',
    'DSC-3.0.2-aarch64-pc-windows-msvc.zip': '6749628B6715156E69B0DEE107ABCAE902B28A2B7B3C1D9892F746EAB5208C9E',
    'DSC-3.1.3-x86_64-pc-windows-msvc.zip': '8176a6571a4b67d50565448d11f95b1d59b76896b6c6733ca5971464e4cf7ea0',
    'DSC-3.1.3-aarch64-pc-windows-msvc.zip': 'baeb2c7c56af02cb8432edb501b117f5d5e7953e9b84620597977e847801c249',
    'DSC-3.2.3-x86_64-pc-windows-msvc.zip': 'E1E48218014C166BBBE0EE6364D1E9C2AB20AB5515CEDA4EABD529A4BFD49881',
    'DSC-3.2.3-aarch64-pc-windows-msvc.zip': '55560A41F1E2D2BC3C89347921A2BCCBF22DA7464E02365A568386DF1D1AE9F2',
    'DSC-3.3.0-x86_64-pc-windows-msvc.zip': '3F8B27F648661903D066CC19D5A6E7A8C13BD07EB738D4D765CE7239619B8B5F',
    'DSC-3.3.0-aarch64-pc-windows-msvc.zip': '4E4297429489893309D8B8061C3C1628C173DEBD6EA1812343D738D8135A997E',
};
/** Reads a SHA-256 checksum, bare or as GitHub shows it, into lower-case hex. */
function parseChecksum(text) {
    return /^(?:sha256:)?([0-9a-f]{64})$/.exec(text.trim().toLowerCase())?.[1];
}

// EXTERNAL MODULE: external "node:diagnostics_channel"
var external_node_diagnostics_channel_ = __webpack_require__(53053);
;// CONCATENATED MODULE: ./src/github/install-toolkit.ts
/** Makes @actions/tool-cache, which takes a runner for granted, fit for a terminal and for a deadline. */


/**
 * The toolkit finds its cache only through the process's environment, and prints workflow commands and the
 * command line of tar on stdout, where they would spoil a JSON report.
 */
async function withToolCache(folder, work) {
    const { env, stdout } = process;
    const [cache, write] = [env.RUNNER_TOOL_CACHE, stdout.write.bind(stdout)];
    env.RUNNER_TOOL_CACHE = folder;
    stdout.write = () => true;
    try {
        return await work();
    }
    finally {
        stdout.write = write;
        if (cache === undefined)
            delete env.RUNNER_TOOL_CACHE;
        else
            env.RUNNER_TOOL_CACHE = cache;
    }
}
/** A status that the toolkit does not retry. */
const CLIENT_GAVE_UP = 499;
/** `downloadTool`, which has no way to cancel, with its connections ended when the signal aborts. */
async function download(url, file, signal, authorization) {
    const open = [];
    const cancel = () => {
        for (const stream of open.splice(0).reverse())
            stream.destroy(new tool_cache/* HTTPError */.Hl(CLIENT_GAVE_UP));
    };
    const track = (event) => {
        const { request, response } = event;
        open.push(response?.on('error', () => undefined) ?? request);
        if (signal.aborted)
            cancel();
    };
    const channels = ['http.client.request.start', 'http.client.response.finish'];
    for (const channel of channels)
        (0,external_node_diagnostics_channel_.subscribe)(channel, track);
    signal.addEventListener('abort', cancel);
    try {
        await (0,tool_cache/* downloadTool */.bq)(url, file, authorization);
    }
    finally {
        // The toolkit leaves the body of a refusal unread, which would keep the process alive.
        cancel();
        signal.removeEventListener('abort', cancel);
        for (const channel of channels)
            (0,external_node_diagnostics_channel_.unsubscribe)(channel, track);
    }
}

;// CONCATENATED MODULE: ./src/github/install.ts
/** `install-dsc`: Microsoft's release for this machine, verified and cached. */












const GITHUB_API = 'https://api.github.com';
const DOWNLOADS = 'https://github.com/PowerShell/DSC/releases/download';
const TOOL = 'dsc';
const PIN_ADVICE = 'Set dsc-checksum to the SHA-256 of the archive';
/** Gives the folder of the release. It rejects with a UsageError that names the cause. */
async function installDsc(options, host, setup = {}) {
    const version = options.dscVersion.exact;
    const archive = archiveName(version, host);
    const pinned = pinnedChecksum(options.dscChecksum ?? KNOWN_CHECKSUMS[archive]);
    // A copy is filed under what vouched for it, so that no other archive can answer for a pinned checksum.
    const variant = `${host.platform}-${host.arch}-${pinned ?? 'release'}`;
    const hasDsc = (folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, host.platform === 'win32' ? 'dsc.exe' : 'dsc'));
    return withToolCache(cacheFolder(host), async () => {
        const cached = (0,tool_cache/* find */.I6)(TOOL, version, variant);
        if (cached !== '' && hasDsc(cached))
            return cached;
        const scratch = await step('make a temporary folder', (0,promises_.mkdtemp)((0,external_node_path_.join)(host.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'dsc-')));
        try {
            const job = { ...setup, options, host, version, archive, scratch };
            const file = await fetchVerified(job, pinned ?? (await publishedChecksum(job)));
            const extract = archive.endsWith('.zip') ? tool_cache/* extractZip */.JE : tool_cache/* extractTar */.nN;
            const folder = await step(`unpack ${archive}`, extract(file, (0,external_node_path_.join)(scratch, 'release')));
            if (!hasDsc(folder))
                throw new finding/* UsageError */.e(`${archive} has no dsc executable at its root.`);
            return await step('write to the tool cache', (0,tool_cache/* cacheDir */.e8)(folder, TOOL, version, variant));
        }
        finally {
            await (0,promises_.rm)(scratch, { recursive: true, force: true });
        }
    });
}
function pinnedChecksum(text) {
    const checksum = text === undefined ? undefined : parseChecksum(text);
    if (text === undefined || checksum !== undefined)
        return checksum;
    throw new finding/* UsageError */.e('dsc-checksum must be a SHA-256 checksum: 64 hexadecimal digits.');
}
/** The runner's tool cache, or else the user's own. Never a shared temporary folder, where others could plant a copy. */
function cacheFolder({ env, platform }) {
    if (env.RUNNER_TOOL_CACHE)
        return env.RUNNER_TOOL_CACHE;
    const home = env.HOME && (0,external_node_path_.join)(env.HOME, platform === 'darwin' ? 'Library/Caches' : '.cache');
    const base = platform === 'win32' ? env.LOCALAPPDATA : env.XDG_CACHE_HOME || home;
    if (!base)
        throw new finding/* UsageError */.e('install-dsc has no folder to keep DSC in. Set RUNNER_TOOL_CACHE to one.');
    return (0,external_node_path_.join)(base, 'dsc-gate');
}
async function step(action, work) {
    try {
        return await work;
    }
    catch (error) {
        throw new finding/* UsageError */.e(`install-dsc could not ${action}: ${error.message}`);
    }
}
/** Gives why the file could not be fetched, or undefined. */
async function fetchFile(job, url, file, token) {
    const deadline = AbortSignal.timeout(job.options.timeout * 1000);
    const signal = AbortSignal.any(job.signal ? [deadline, job.signal] : [deadline]);
    try {
        await download(url, file, signal, token && `Bearer ${token}`);
        return undefined;
    }
    catch (error) {
        if (deadline.aborted)
            return `it took longer than the timeout of ${job.options.timeout} s`;
        if (signal.aborted)
            return 'the run was interrupted';
        if (error instanceof tool_cache/* HTTPError */.Hl)
            return `the server answered ${error.httpStatusCode ?? 'nothing'}`;
        return error.code ?? error.message;
    }
}
/** The digest that GitHub computed when the archive was uploaded. A mirror is never asked, as it cannot vouch for itself. */
async function publishedChecksum(job) {
    const { api = GITHUB_API, version, archive } = job;
    // On Enterprise Server the token belongs to another host than the one that has the release.
    const token = (job.host.env.GITHUB_API_URL ?? GITHUB_API) === api ? job.options.token : undefined;
    const file = (0,external_node_path_.join)(job.scratch, 'release.json');
    const failure = await fetchFile(job, `${api}/repos/PowerShell/DSC/releases/tags/v${version}`, file, token);
    if (failure !== undefined) {
        throw new finding/* UsageError */.e(`install-dsc could not ask GitHub for the checksum of ${archive}: ${failure}. ` +
            (failure.endsWith('404') ? 'Check that dsc-version names a release.' : `${PIN_ADVICE}, which needs no API.`));
    }
    const assets = (0,value/* get */.Jt)(await step("read GitHub's answer", (0,promises_.readFile)(file, 'utf8').then(json/* parseJson */.qF)), 'assets');
    const asset = Array.isArray(assets) ? assets.find((item) => (0,value/* get */.Jt)(item, 'name') === archive) : undefined;
    if (asset === undefined)
        throw new finding/* UsageError */.e(`DSC ${version} has no archive ${archive}. Try another dsc-version.`);
    const digest = (0,value/* get */.Jt)(asset, 'digest');
    const checksum = typeof digest === 'string' ? parseChecksum(digest) : undefined;
    if (checksum !== undefined)
        return checksum;
    throw new finding/* UsageError */.e(`GitHub publishes no checksum for ${archive}, so it cannot be verified. ${PIN_ADVICE}.`);
}
async function fetchVerified(job, expected) {
    const url = URL.parse(job.options.dscMirror ?? job.downloads ?? DOWNLOADS);
    if (url === null || !/^https?:$/.test(url.protocol))
        throw new finding/* UsageError */.e('dsc-mirror must be an http or https URL.');
    url.pathname = `${url.pathname.replace(/\/$/, '')}/v${job.version}/${job.archive}`;
    // A mirror's query may hold a signature.
    const shown = url.origin + url.pathname;
    const file = (0,external_node_path_.join)(job.scratch, job.archive);
    const failure = await fetchFile(job, url.href, file);
    if (failure !== undefined)
        throw new finding/* UsageError */.e(`install-dsc could not download ${shown}: ${failure}.`);
    const hash = (0,external_node_crypto_.createHash)('sha256');
    await (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)(file), hash);
    const actual = hash.digest('hex');
    if (actual === expected)
        return file;
    throw new finding/* UsageError */.e(`${shown} has the SHA-256 checksum ${actual}, but ${expected} was expected, so it was not installed. ` +
        'Check dsc-mirror and dsc-checksum: a checksum holds for one version, system and processor.');
}


/***/ })

};
