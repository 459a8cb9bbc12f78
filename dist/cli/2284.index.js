export const id = 2284;
export const ids = [2284];
export const modules = {

/***/ 91145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I8: () => (/* binding */ findCheckout),
  ZF: () => (/* binding */ holdsHead),
  JA: () => (/* binding */ isOtherRepository),
  BQ: () => (/* binding */ pathInCheckout)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/github/commit.ts
/** Just enough of git's object store to learn a commit's parents without starting git. */



/** A pack's index begins with a signature and 256 running totals, of which the last counts its objects. */
const INDEX_HEADER = 8 + 256 * 4;
/** The parents come first in a commit, well within this many compressed bytes. */
const ENOUGH_BYTES = 4096;
const COMMIT_TYPE = 1;
/** Undefined where the commit cannot be read, as when it is packed as a delta. A shallow clone's never is. */
function parentsOf(gitFolder, commit) {
    try {
        const loose = (0,external_node_path_.join)(gitFolder, 'objects', commit.slice(0, 2), commit.slice(2));
        const stored = (0,external_node_fs_.existsSync)(loose) ? (0,external_node_fs_.readFileSync)(loose) : packed((0,external_node_path_.join)(gitFolder, 'objects', 'pack'), commit);
        if (stored === undefined)
            return undefined;
        const [header = ''] = (0,external_node_zlib_.inflateSync)(stored, { finishFlush: external_node_zlib_.constants.Z_SYNC_FLUSH }).toString().split('\n\n', 1);
        return header.match(/(?<=^parent )\w+$/gm) ?? [];
    }
    catch {
        return undefined;
    }
}
function packed(folder, commit) {
    const id = Buffer.from(commit, 'hex');
    for (const name of (0,external_node_fs_.readdirSync)(folder).filter((file) => file.endsWith('.idx'))) {
        // Then come three tables: the objects' ids, their checksums, and their offsets in the pack.
        const index = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name));
        const count = index.readUInt32BE(INDEX_HEADER - 4);
        const found = index.subarray(INDEX_HEADER, INDEX_HEADER + count * id.length).indexOf(id);
        if (found % id.length !== 0)
            continue;
        // Negative in a pack of over 2 GB, which keeps its offsets elsewhere.
        const offset = index.readInt32BE(INDEX_HEADER + count * (id.length + 4) + (found / id.length) * 4);
        if (offset < 0)
            return undefined;
        const entry = readAt((0,external_node_path_.join)(folder, name.replace(/idx$/, 'pack')), offset);
        // The first byte holds the type. The size follows, up to a byte without its top bit, and then the content.
        const isWhole = ((entry.readUInt8(0) >> 4) & 7) === COMMIT_TYPE;
        return isWhole ? entry.subarray(entry.findIndex((byte) => byte < 0x80) + 1) : undefined;
    }
    return undefined;
}
function readAt(path, offset) {
    const bytes = Buffer.alloc(ENOUGH_BYTES);
    const file = (0,external_node_fs_.openSync)(path, 'r');
    try {
        return bytes.subarray(0, (0,external_node_fs_.readSync)(file, bytes, 0, bytes.length, offset));
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}

;// CONCATENATED MODULE: ./src/github/checkout.ts
/** What the working copy holds, read from git's own files, since `validate` starts no process. */



const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
/** The checkout around a folder: the workspace, or a folder in it where actions/checkout was given a `path`. */
function findCheckout(folder, workspace) {
    const start = real(folder);
    const top = workspace ? real(workspace) : undefined;
    for (let root = start;; root = (0,external_node_path_.dirname)(root)) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git')))
            return openCheckout(root);
        if (root === top)
            return { root };
        if (root === (0,external_node_path_.dirname)(root))
            return { root: start };
    }
}
function openCheckout(root) {
    // In a submodule or a linked work tree, .git is a file that names the real folder.
    const own = (0,external_node_path_.resolve)(root, /^gitdir: (.+)/.exec(read(root, '.git'))?.[1] ?? '.git');
    const gitFolder = (0,external_node_path_.resolve)(own, read(own, 'commondir'));
    const head = read(own, 'HEAD');
    const commit = head.startsWith('ref: ') ? readRef(gitFolder, head.slice('ref: '.length)) : head;
    return { root, gitFolder, commit: commit !== undefined && COMMIT_ID.test(commit) ? commit : undefined };
}
/** A path as GitHub names it, with `/`. Undefined outside the checkout. */
function pathInCheckout({ root }, absolute, paths = (external_node_path_default())) {
    const relative = paths.relative(root, absolute);
    const parts = relative.split(paths.sep);
    return parts[0] === '..' || paths.isAbsolute(relative) ? undefined : parts.join('/');
}
/** Whether the checkout is the pull request's head, or a merge of it. */
function holdsHead({ commit, gitFolder }, pull) {
    if (commit === undefined || gitFolder === undefined || pull.headSha === undefined)
        return false;
    if (commit === pull.headSha)
        return true;
    const parents = parentsOf(gitFolder, commit);
    if (parents !== undefined)
        return parents.includes(pull.headSha);
    // Second best, since GitHub's trial merge lags behind the head while the pull request has conflicts.
    const mergeRef = `pull/${String(pull.number)}/merge`;
    const fetched = read(gitFolder, 'FETCH_HEAD').split('\n');
    return (commit === pull.mergeSha ||
        commit === readRef(gitFolder, `refs/remotes/${mergeRef}`) ||
        fetched.some((line) => line.startsWith(commit) && line.includes(`'refs/${mergeRef}'`)));
}
/** Whether the checkout has remotes, and none of them is one of these `owner/name` repositories. */
function isOtherRepository({ gitFolder }, names) {
    if (gitFolder === undefined)
        return false;
    const config = read(gitFolder, 'config').toLowerCase();
    const remotes = [...config.matchAll(/^\s*url = .*[/:]([^/:\n]+\/[^/\n]+?)(?:\.git)?\/?$/gm)].map((url) => url[1]);
    return remotes.length > 0 && !names.some((name) => name !== undefined && remotes.includes(name.toLowerCase()));
}
function readRef(gitFolder, name) {
    const packed = () => read(gitFolder, 'packed-refs').split('\n');
    return (read(gitFolder, name) || packed().find((line) => line.endsWith(` ${name}`)))?.split(' ')[0];
}
/** Empty for whatever is not a readable file. */
function read(folder, name) {
    try {
        return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name), 'utf8').trim();
    }
    catch {
        return '';
    }
}
function real(folder) {
    return (0,external_node_fs_.existsSync)(folder) ? external_node_fs_.realpathSync.native(folder) : folder;
}


/***/ }),

/***/ 87219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tj: () => (/* binding */ checkedCommit),
  Iv: () => (/* binding */ openJob)
});

// UNUSED EXPORTS: annotatedCommit

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/github/api-failure.ts
/** Reads the errors of Octokit. */
/** GitHub's advice for a rate limit that names no time. */
const DEFAULT_WAIT = 60_000;
/** Undefined when no answer came. */
function statusOf(error) {
    return error.response?.status;
}
/** For how many milliseconds a rate limit holds; undefined for any other failure. */
function rateLimitWait(error) {
    const { status, headers = {}, data } = error.response ?? {};
    if (status !== 403 && status !== 429)
        return undefined;
    const after = Number(headers['retry-after']);
    if (after >= 0)
        return after * 1000;
    const reset = Number(headers['x-ratelimit-reset']);
    if (headers['x-ratelimit-remaining'] === '0' && reset > 0)
        return Math.max(0, reset * 1000 - Date.now());
    return status === 429 || /rate limit/i.test(data?.message ?? '') ? DEFAULT_WAIT : undefined;
}
/** Whether GitHub answered no, so that asking again cannot help. */
function isRefusal(error) {
    const status = statusOf(error);
    return status !== undefined && status < 500 && rateLimitWait(error) === undefined;
}
/** The cause, as the end of a sentence. */
function explainFailure(error, permission) {
    const { response, message } = error;
    if (response === undefined)
        return `the request to the API failed (${String(message)})`;
    const { status, data } = response;
    if (rateLimitWait(error) !== undefined)
        return `the API's rate limit was reached (HTTP ${status})`;
    if (status === 401)
        return 'GitHub does not accept the token (HTTP 401)';
    if (status === 404)
        return `GitHub answered HTTP 404, as it does when the token lacks the permission '${permission}'`;
    const details = [data?.message, ...(data?.errors ?? []).map((one) => (typeof one === 'string' ? one : one.message))];
    const answer = [`HTTP ${status}`, ...details].filter(Boolean).join(': ');
    if (status === 403)
        return `the token needs the permission '${permission}' (${answer})`;
    return status >= 500 ? `GitHub kept failing (${answer})` : `GitHub refused the request (${answer})`;
}

;// CONCATENATED MODULE: ./src/github/api.ts
/** GitHub's REST API, which may fail without harm: each piece of work either gives its result or leaves a note. */


/** GitHub gives up on a request after 10 seconds, so by 12 it has either acted or never will. */
const PATIENCE = { request: 12_000, pause: 1000, outage: 60_000 };
const RETRIES = 2;
const PAGE_SIZE = 100;
class Api {
    settings;
    /** The work that failed, by cause. */
    #failures = new Map();
    #patience;
    #octokit;
    #waited = 0;
    #outage;
    constructor(settings) {
        this.settings = settings;
        this.#patience = settings.patience ?? PATIENCE;
    }
    /** One text for all that failed, or nothing. */
    get warning() {
        const sentences = [...this.#failures].map(([cause, actions]) => `Could not ${[...actions].join(' or ')}: ${cause}.`);
        return sentences.length === 0 ? undefined : `${sentences.join(' ')} The verdict is not affected.`;
    }
    /** Runs work that uses the API. If it fails, or the run was interrupted, the result is undefined. */
    async attempt(purpose, work) {
        try {
            return await work();
        }
        catch (error) {
            if (this.settings.signal?.aborted)
                return undefined;
            const cause = explainFailure(error, purpose.permission);
            this.#failures.set(cause, (this.#failures.get(cause) ?? new Set()).add(purpose.action));
            return undefined;
        }
    }
    /** A request that is safe to repeat. `{owner}` and `{repo}` in the route are filled in. */
    async request(route, parameters = {}) {
        return (await this.#retry(() => this.#send(route, parameters))).data;
    }
    /** Like `request`, but a refusal, such as 404, is an answer. */
    async ask(route, parameters = {}) {
        try {
            return await this.request(route, parameters);
        }
        catch (error) {
            if (isRefusal(error))
                return undefined;
            throw error;
        }
    }
    /** A request that adds something. It may have taken effect though it failed, so `find` looks before each retry. */
    async add(route, parameters, find) {
        return this.#retry(async (attempt) => {
            return (attempt > 1 ? await find() : undefined) ?? (await this.#send(route, parameters)).data;
        });
    }
    /** The items of every page. Pages are asked for by number, so the token never follows a link elsewhere. */
    async list(route, parameters, mostPages) {
        const items = [];
        for (let page = 1; page <= mostPages; page++) {
            const { data, link } = await this.#retry(() => this.#send(route, { ...parameters, per_page: PAGE_SIZE, page }));
            items.push(...data);
            if (!link?.includes('rel="next"'))
                return items;
        }
        throw new Error(`the list has more than ${mostPages * PAGE_SIZE} entries`);
    }
    /** GitHub asks for a second between the writes of a batch. */
    async pause() {
        await (0,promises_.setTimeout)(this.#patience.pause, undefined, { signal: this.settings.signal });
    }
    /** The login that the token writes as. */
    async login() {
        const user = await this.ask('GET /user');
        if (user?.login !== undefined)
            return user.login;
        // An app's token, which the workflow's own is, has no user. Only GraphQL, beside the REST root, tells its name.
        const baseUrl = this.settings.baseUrl?.replace(/\/v3\/?$/, '');
        const query = { query: '{ viewer { login } }', ...(baseUrl && { baseUrl }) };
        const app = await this.ask('POST /graphql', query);
        return `${app?.data?.viewer?.login?.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`;
    }
    async #retry(send) {
        const { signal } = this.settings;
        signal?.throwIfAborted();
        this.#checkOutage();
        const { default: pRetry } = await __webpack_require__.e(/* import() */ 4995).then(__webpack_require__.bind(__webpack_require__, 74995));
        try {
            return await pRetry(send, {
                retries: RETRIES,
                minTimeout: this.#patience.pause,
                signal,
                shouldRetry: async ({ error }) => {
                    this.#checkOutage();
                    const wait = rateLimitWait(error) ?? 0;
                    if (isRefusal(error) || this.#waited + wait > this.#patience.outage)
                        return false;
                    this.#waited += wait;
                    return (0,promises_.setTimeout)(wait, true, { signal });
                },
            });
        }
        catch (error) {
            if (!isRefusal(error))
                this.#outage = { until: Date.now() + this.#patience.outage, error };
            throw error;
        }
    }
    /** Once retries have run out, later work fails at once and for the same cause, so that the waits do not add up. */
    #checkOutage() {
        if (this.#outage !== undefined && Date.now() < this.#outage.until)
            throw this.#outage.error;
    }
    async #send(route, parameters) {
        const { token, repository, baseUrl, signal } = this.settings;
        this.#octokit ??= (await Promise.all(/* import() */[__webpack_require__.e(4119), __webpack_require__.e(2413)]).then(__webpack_require__.bind(__webpack_require__, 92413))).getOctokit(token, {
            ...(baseUrl && { baseUrl: baseUrl.replace(/\/$/, '') }),
            userAgent: 'dsc-gate',
        });
        const [owner, repo] = repository.split('/');
        const timeout = AbortSignal.timeout(this.#patience.request);
        try {
            const response = await this.#octokit.request(route, {
                ...(route.includes('{repo}') && { owner, repo }),
                ...parameters,
                request: { signal: signal ? AbortSignal.any([signal, timeout]) : timeout },
            });
            // Octokit passes off a body that was cut short as text.
            if (typeof response.data !== 'object')
                throw new Error('the answer was not JSON');
            return { data: response.data, link: response.headers.link };
        }
        catch (error) {
            if (!timeout.aborted || statusOf(error) !== undefined)
                throw error;
            throw new Error(`GitHub gave no answer within ${this.#patience.request / 1000} s`, { cause: error });
        }
    }
}

// EXTERNAL MODULE: ./src/github/checkout.ts + 1 modules
var checkout = __webpack_require__(91145);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/github/event.ts

function readEvent(env) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const { base_sha: base = payload.before, head_sha: head = payload.after } = payload.merge_group ?? {};
    const ranged = (name === 'push' || name === 'merge_group') && base !== undefined && head !== undefined;
    return { name, pullRequest: pullRequestOf(name, payload), range: ranged ? { base, head } : undefined };
}
/** A payload that cannot be read gives nothing, and so earns no trust. */
function readPayload(path) {
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(path ?? '', 'utf8')) ?? {};
    }
    catch {
        return {};
    }
}
function isPullRequestEvent(name) {
    return name.startsWith('pull_request') || name === 'merge_group';
}
function pullRequestOf(name, payload) {
    if (name === 'issue_comment') {
        const { issue } = payload;
        return issue && !issue.pull_request ? undefined : { number: issue?.number, origin: 'unknown' };
    }
    if (name === 'workflow_run') {
        const { event = '', head_repository: head, repository = payload.repository } = payload.workflow_run ?? {};
        // These two run on the default branch, so their head says nothing of the pull request that they are about.
        const origin = event === 'issue_comment' || event === 'merge_group' ? 'unknown' : originOf(head, repository);
        return origin === 'same' && !isPullRequestEvent(event) ? undefined : { origin };
    }
    if (!isPullRequestEvent(name))
        return undefined;
    const pull = payload.pull_request;
    return {
        number: pull?.number,
        headSha: pull?.head?.sha,
        headRepository: pull?.head?.repo?.full_name,
        mergeSha: pull?.merge_commit_sha ?? undefined,
        changedFiles: pull?.changed_files,
        origin: originOf(pull?.head?.repo, pull?.base?.repo ?? payload.repository),
        justMerged: payload.action === 'closed' && pull?.merged === true,
    };
}
/** Names can be given up and taken over, so only ids are compared. */
function originOf(head, base) {
    if (head?.id === undefined || base?.id === undefined)
        return 'unknown';
    return head.id === base.id ? 'same' : 'fork';
}

;// CONCATENATED MODULE: ./src/github/job.ts



function openJob(options, { env }, signal, patience) {
    const { token } = options;
    const { GITHUB_REPOSITORY: repository, GITHUB_API_URL: baseUrl } = env;
    return {
        env,
        event: readEvent(env),
        checkout: (0,checkout/* findCheckout */.I8)(options.workingDirectory, env.GITHUB_WORKSPACE),
        api: token && repository ? new Api({ token, repository, baseUrl, signal, patience }) : undefined,
    };
}
/** The commit whose files were read. On a pull request it is by default the trial merge, and not the head. */
function checkedCommit({ checkout, env }) {
    return checkout.commit ?? env.GITHUB_SHA;
}
/** The commit on which GitHub draws annotations. */
function annotatedCommit({ event, env }) {
    return event.pullRequest?.headSha ?? env.GITHUB_SHA;
}


/***/ }),

/***/ 72284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  githubSurroundings: () => (/* binding */ githubSurroundings)
});

// EXTERNAL MODULE: ./src/sensitive.ts
var src_sensitive = __webpack_require__(91247);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/checkout.ts + 1 modules
var github_checkout = __webpack_require__(91145);
;// CONCATENATED MODULE: ./src/github/changes.ts


/** GitHub cuts its lists at these lengths, and does not say so. */
const MOST_PULL_FILES = 3000;
const MOST_COMPARED_FILES = 300;
/** The files that the event changed, or why they cannot all be known. */
async function listChanges(job) {
    const listing = await list(job);
    if (typeof listing === 'string')
        return { incomplete: listing };
    const names = listing.flatMap((file) => [file.filename, file.previous_filename ?? []].flat());
    // It holds the inputs, such as `parameters` and `dsc-version`, on which every document's verdict rests.
    const workflow = /\.github\/workflows\/[^@]+/.exec(job.env.GITHUB_WORKFLOW_REF ?? '')?.[0];
    if (workflow !== undefined && names.includes(workflow))
        return { incomplete: `the workflow '${workflow}' changed` };
    return { paths: names.map((name) => (0,external_node_path_.join)(job.checkout.root, name)) };
}
async function list({ api, event, checkout, env }) {
    if ((0,github_checkout/* isOtherRepository */.JA)(checkout, [env.GITHUB_REPOSITORY, event.pullRequest?.headRepository])) {
        return 'the files are a checkout of another repository than the one that changed';
    }
    if (api === undefined)
        return 'there is no token with which to ask GitHub for the changed files';
    if (event.range !== undefined)
        return listRange(api, event.range);
    if (event.pullRequest?.headSha !== undefined)
        return listPullRequest(api, event);
    return `the '${event.name}' event does not say what changed`;
}
/** What GitHub lists for the event's pull request, which may not be all. */
async function pullRequestFiles(api, event) {
    const number = event.pullRequest?.number;
    if (number === undefined)
        return undefined;
    return api.attempt({ action: "list the pull request's files", permission: 'pull-requests: read' }, () => api.list('GET /repos/{owner}/{repo}/pulls/{number}/files', { number }, MOST_PULL_FILES / 100));
}
async function listPullRequest(api, event) {
    const { number, headSha, changedFiles } = event.pullRequest ?? {};
    const tooMany = `GitHub lists no more than ${MOST_PULL_FILES} of a pull request's files`;
    if ((changedFiles ?? 0) >= MOST_PULL_FILES)
        return tooMany;
    const files = await pullRequestFiles(api, event);
    if (files === undefined)
        return "the pull request's files could not be listed";
    if (files.length >= MOST_PULL_FILES)
        return tooMany;
    if (files.length < (changedFiles ?? 0))
        return `GitHub listed ${files.length} of ${String(changedFiles)} changed files`;
    // The list is of the pull request as it is now, and this may be a late or repeated run of an older commit.
    const now = await api.attempt({ action: 'read the pull request', permission: 'pull-requests: read' }, async () => {
        const pull = await api.ask('GET /repos/{owner}/{repo}/pulls/{number}', { number });
        return pull?.head?.sha ?? headSha;
    });
    if (now === undefined)
        return 'the pull request could not be read';
    return now === headSha ? files : 'the pull request has changed since this run was started';
}
async function listRange(api, { base, head }) {
    if (/^0+$/.test(base))
        return 'the push made a new branch or tag, so there is no earlier commit to compare with';
    const comparison = await api.attempt({ action: 'list the changed files', permission: 'contents: read' }, () => 
    // The page size counts commits. The files all come on the first page.
    api.request('GET /repos/{owner}/{repo}/compare/{base}...{head}', {
        base,
        head,
        per_page: 1,
    }));
    if (comparison?.files === undefined)
        return 'the changed files could not be listed';
    // A comparison starts from the common ancestor, and so misses whatever a forced push took away.
    if (comparison.status !== 'ahead' && comparison.status !== 'identical')
        return 'the push rewrote history';
    if (comparison.files.length < MOST_COMPARED_FILES)
        return comparison.files;
    return `GitHub lists no more than ${MOST_COMPARED_FILES} changed files between two commits`;
}

;// CONCATENATED MODULE: ./src/github/environment.ts
const TOKENS = ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'GITHUB_TOKEN'];
/** The services that those tokens open, and the files through which a process commands the runner. */
const CHANNELS = [
    'ACTIONS_ID_TOKEN_REQUEST_URL',
    'ACTIONS_RUNTIME_URL',
    'ACTIONS_RESULTS_URL',
    'ACTIONS_CACHE_URL',
    'GITHUB_ENV',
    'GITHUB_OUTPUT',
    'GITHUB_PATH',
    'GITHUB_STATE',
    'GITHUB_STEP_SUMMARY',
];
/** The runner gains command files from time to time, as it did GITHUB_ARTIFACTS, and keeps them all in this folder. */
const COMMAND_FOLDER = '_runner_file_commands';
/**
 * Splits the environment into what resources and `envvar()` may see, and the job's tokens.
 * RUNNER_TRACKING_ID stays: the runner finds orphaned processes by it.
 */
function screenEnvironment(host, token) {
    const variables = Object.entries(host.env).map(([name, value = '']) => {
        return { name, value, key: host.platform === 'win32' ? name.toUpperCase() : name };
    });
    const given = variables.filter(({ key }) => TOKENS.includes(key)).map(({ value }) => value);
    const tokens = [token ?? '', ...given].filter((text) => text !== '');
    const visible = variables.filter(({ key, value }) => {
        if (key.startsWith('INPUT_') || TOKENS.includes(key) || CHANNELS.includes(key))
            return false;
        return !tokens.includes(value) && !value.includes(COMMAND_FOLDER);
    });
    return { env: Object.fromEntries(visible.map(({ name, value }) => [name, value])), tokens };
}

// EXTERNAL MODULE: ./src/github/job.ts + 3 modules
var github_job = __webpack_require__(87219);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/report/needles.ts + 2 modules
var needles = __webpack_require__(18102);
;// CONCATENATED MODULE: ./src/github/log.ts
/** The runner reads both of our streams for commands. This keeps other people's text from being one. */


const LINE_END = /\r\n?|\n/;
/** The runner trims a line before it looks for `::`, and to .NET U+0085 is white space too. */
const COMMAND = /^[\s\u0085]*::/;
/** The older form of a command, which counts anywhere in a line. */
const OLD_COMMAND = '##[';
/** What the problem matchers of setup-node and setup-dotnet take for a diagnostic of ESLint or of a compiler. */
const DIAGNOSTIC = /^\s+\d+:\d+\s+(?:error|warning|info)\s|\s(?:error|warning|info)\s+[A-Za-z]+\d+\s*:/;
/** Commands and those matchers are all anchored at the start of a line, and none of them gets past this. */
const MARGIN = ' | ';
/** Masking anything shorter, such as `1` or `true`, would garble the rest of the job. Our own output is redacted anyway. */
const SHORTEST_MASK = 6;
/** The runner searches every later line of the job for each mask, in several encodings. */
const MOST_MASKS = 1000;
/** Text that reads the same, but holds no command. */
function guardText(text, sensitive) {
    return breakOldCommands(text, sensitive, '##\\[')
        .split(LINE_END)
        .map((line) => (COMMAND.test(line) || DIAGNOSTIC.test((0,external_node_util_.stripVTControlCharacters)(line)) ? MARGIN + line : line))
        .join('\n');
}
/** JSON that parses to the same value, but holds no command. No line of JSON can begin with `::`. */
function guardJson(json, sensitive) {
    return breakOldCommands(json, sensitive, '##\\u005b', (line) => JSON.stringify(line).slice(1, -1));
}
function breakOldCommands(text, sensitive, broken, encode = (line) => line) {
    if (!text.includes(OLD_COMMAND))
        return text;
    // A supplied value may be a workflow secret, which the runner's mask would miss once we had altered it.
    const lines = [...sensitive.all.keys()].flatMap(maskedLines).filter((line) => line.includes(OLD_COMMAND));
    const forms = lines.flatMap((line) => [encode(JSON.stringify(line).slice(1, -1)), encode(line)]);
    return forms.reduce((rest, form) => rest.replaceAll(form, '***'), text).replaceAll(OLD_COMMAND, broken);
}
/** The runner masks a value of several lines one trimmed line at a time. */
function maskedLines(text) {
    return text.split(LINE_END).map((line) => line.trim());
}
/** Gives a function that asks the runner to hide a secret for the rest of the job. */
function masker(write) {
    const masked = new Set();
    return (secret) => {
        for (const line of maskedLines(secret)) {
            if (line.length < SHORTEST_MASK || (0,needles/* isSwitchPosition */.Q0)(line) || masked.has(line) || masked.size === MOST_MASKS)
                continue;
            masked.add(line);
            // Not core.setSecret, which knows only stdout, where the command line may be printing JSON.
            write(`::add-mask::${line.replaceAll('%', '%25')}\n`);
        }
    };
}

;// CONCATENATED MODULE: ./src/github/trust.ts

/** Events that get the repository's secrets and a write token, whoever wrote the pull request. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];
/** A runner that does not say what it is counts as self-hosted. */
function isHosted({ env }) {
    return env.RUNNER_ENVIRONMENT === 'github-hosted';
}
/** Why nothing may be run in this job, if anything forbids it. */
function refusalOf(job, options) {
    const { name, pullRequest: pull } = job.event;
    if (pull === undefined)
        return undefined;
    if (name === 'pull_request_target' && !pull.justMerged && !(0,github_checkout/* holdsHead */.ZF)(job.checkout, pull)) {
        return ("The checkout does not hold the pull request's head: under 'pull_request_target' it is by default the base " +
            "repository's own branch, so the change would pass unseen. Use the 'pull_request' event, or give " +
            "actions/checkout 'ref: ${{ github.event.pull_request.head.sha }}'.");
    }
    if (options.mode === 'validate' || options.trustPullRequest)
        return undefined;
    if (options.mode === 'apply' && !pull.justMerged) {
        return (`The files were validated but not applied, because '${name}' is about a pull request that is not merged yet. ` +
            "Use 'what-if' here and apply on 'push', or set 'trust-pull-request' if this machine is meant to be changed.");
    }
    const privileged = PRIVILEGED_EVENTS.includes(name);
    if (pull.origin === 'same' || (isHosted(job) && !privileged))
        return undefined;
    const whose = pull.origin === 'fork' ? "a fork's pull request" : 'a pull request that the event does not show to be from here';
    const risk = privileged ? `with the secrets that '${name}' is given` : 'on a self-hosted runner';
    const remedy = name === 'merge_group'
        ? "If only reviewed changes can join the queue, set 'trust-pull-request' to ${{ github.event_name == 'merge_group' }}."
        : "Run it under 'pull_request' on a GitHub-hosted runner, or set 'trust-pull-request' once the change is reviewed.";
    return `The files were validated but not run, because that would execute code from ${whose} ${risk}. ${remedy}`;
}

;// CONCATENATED MODULE: ./src/github/surroundings.ts






/** What the gate needs to know in a workflow job. Nothing is written but through `write`, the raw stream. */
function githubSurroundings(options, host, write, { signal, masks = true } = {}) {
    const job = (0,github_job/* openJob */.Iv)(options, host, signal);
    const sensitive = new src_sensitive/* SensitiveValues */.N(masks ? masker(write) : undefined);
    const { env, tokens } = screenEnvironment(host, options.token);
    sensitive.add(tokens, { secret: true, source: 'token' });
    return {
        job,
        host: { ...host, env },
        sensitive,
        refusal: refusalOf(job, options),
        hosted: isHosted(job),
        changes: () => listChanges(job),
        // Each write ends its line, so that two of them cannot add up to a command.
        log: (text) => write(guardText(text.endsWith('\n') ? text : `${text}\n`, sensitive)),
        guard: (text, form) => (form === 'json' ? guardJson : guardText)(text, sensitive),
    };
}


/***/ })

};
