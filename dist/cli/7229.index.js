export const id = 7229;
export const ids = [7229,5066];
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

/***/ 67229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  apiWarning: () => (/* binding */ apiWarning),
  publicationOf: () => (/* binding */ publicationOf),
  publishComment: () => (/* binding */ publishComment),
  updateComment: () => (/* binding */ updateComment),
  writeSummary: () => (/* binding */ writeSummary)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/report/build.ts
var build = __webpack_require__(95066);
// EXTERNAL MODULE: ./src/report/markdown.ts + 2 modules
var markdown = __webpack_require__(77351);
// EXTERNAL MODULE: ./src/report/redact.ts
var redact = __webpack_require__(20649);
// EXTERNAL MODULE: ./src/github/checkout.ts + 1 modules
var checkout = __webpack_require__(91145);
;// CONCATENATED MODULE: ./src/github/comment.ts
/** Characters in a comment. */
const COMMENT_LIMIT = 65_536;
const MOST_PAGES = 50;
const COMMENTS = '/repos/{owner}/{repo}/issues/{number}/comments';
/** Brings the label's one comment up to date. With nothing to say none is made, but an old one is still corrected. */
async function keepComment(api, { number, label, news, render }) {
    const marker = markerOf(label);
    const find = async () => {
        const comments = await api.list(`GET ${COMMENTS}`, { number }, MOST_PAGES);
        const marked = comments.filter((comment) => comment.body?.startsWith(marker));
        if (marked.length === 0)
            return undefined;
        // Anyone can paste the marker.
        const login = await api.login();
        return marked.find((comment) => comment.user?.login === login);
    };
    await api.attempt({ action: 'comment on the pull request', permission: 'pull-requests: write' }, async () => {
        const old = await find();
        if (old === undefined && !news)
            return;
        const body = `${marker}\n\n${render(COMMENT_LIMIT - marker.length - 2)}`;
        if (old === undefined)
            await api.add(`POST ${COMMENTS}`, { number, body }, find);
        else if (old.body !== body)
            await api.request('PATCH /repos/{owner}/{repo}/issues/comments/{id}', { id: old.id, body });
    });
}
/** Encoded, so that no label can end the HTML comment. */
function markerOf(label) {
    if (label === undefined)
        return '<!-- dsc-gate -->';
    return `<!-- dsc-gate ${encodeURIComponent(label.toWellFormed()).replaceAll('--', '-%2D')} -->`;
}

// EXTERNAL MODULE: ./src/github/job.ts + 3 modules
var github_job = __webpack_require__(87219);
;// CONCATENATED MODULE: ./src/github/publish.ts
/** The report as Markdown, for GitHub's pages. The runner masks no API body, so all of it is the published view. */







/** Bytes in a step's summary. Past this the runner drops it whole. */
const SUMMARY_LIMIT = 1024 * 1024;
function publicationOf(run, options, job) {
    const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: name, GITHUB_RUN_ID: id } = job.env;
    const home = name && `${server}/${name}`;
    const commit = (0,github_job/* checkedCommit */.tj)(job);
    const folder = (0,checkout/* pathInCheckout */.BQ)(job.checkout, run.root)?.split('/').map(encodeURIComponent).join('/');
    // Links go to the commit that was read, where the report's line numbers hold as they are.
    const linkBase = home && commit && folder !== undefined ? `${home}/blob/${commit}${folder && `/${folder}`}` : undefined;
    const runUrl = home && id ? `${home}/actions/runs/${id}` : undefined;
    // Shards that shared a comment would overwrite each other's failures.
    const given = options.label ?? (options.shard && `shard ${options.shard.index}/${options.shard.count}`);
    const label = given && (0,redact/* redactText */.Rd)(given, run.sensitive, 'log');
    const report = (0,build.buildReport)(run, 'published');
    return {
        job,
        run,
        report,
        label,
        render: (target, limit, notAnnotated) => (0,markdown.renderMarkdown)(report, {
            target,
            limit,
            linkBase,
            label,
            runUrl,
            notAnnotated,
            commit: job.event.pullRequest?.headSha,
        }),
    };
}
function writeSummary({ job, render }, notAnnotated) {
    const path = job.env.GITHUB_STEP_SUMMARY;
    if (path)
        (0,external_node_fs_.appendFileSync)(path, render('summary', SUMMARY_LIMIT, notAnnotated));
}
async function updateComment({ job, report, label, render }) {
    const number = job.event.pullRequest?.number;
    if (job.api === undefined || number === undefined)
        return;
    const news = (0,markdown/* hasSomethingToSay */.Z)(report);
    await keepComment(job.api, { number, label, news, render: (limit) => render('comment', limit) });
}
/** The one warning about all that the API failed to do in this job. */
function apiWarning({ job, run }) {
    const warning = job.api?.warning;
    if (warning === undefined)
        return undefined;
    const { name, pullRequest } = job.event;
    const readOnly = pullRequest?.origin === 'fork' && name !== 'pull_request_target' && warning.includes(": write'");
    const hint = readOnly ? " A fork's pull request gets a read-only token, whatever the workflow asks for." : '';
    return (0,redact/* redactText */.Rd)(warning + hint, run.sensitive, 'log');
}
/** The comment alone, for the command line. It never fails for the API's sake, and logs why it could not comment. */
async function publishComment(run, options, job, log) {
    if (options.comment)
        await updateComment(publicationOf(run, options, job));
    const warning = apiWarning({ job, run });
    if (warning !== undefined)
        log(`warning: ${warning}\n`);
}


/***/ }),

/***/ 95066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   buildReport: () => (/* binding */ buildReport)
/* harmony export */ });
/* harmony import */ var _source_locate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91867);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19334);
/* harmony import */ var _needles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18102);
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73084);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57994);





const reports = { log: new WeakMap(), published: new WeakMap() };
/** Each view is built once, however many outputs read it. */
function buildReport(run, view) {
    let report = reports[view].get(run);
    if (report === undefined)
        reports[view].set(run, (report = reportOf(run, view)));
    return report;
}
function reportOf(run, view) {
    const { outcome } = run;
    const redactor = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_3__/* .redactorOf */ .y)(run);
    const findings = (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsOf */ .WX)(run, view);
    const instances = buildInstances(run, view);
    const identifier = (text) => redactor.identifier(text);
    return {
        version: 1,
        mode: outcome.mode,
        verdict: outcome.verdict,
        valid: outcome.valid,
        dscVersion: outcome.dscVersion,
        machine: outcome.machine && { ...outcome.machine, name: redactor.text(outcome.machine.name, view) },
        summary: (0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .summarise */ .f)(findings, instances, outcome.silenced),
        files: outcome.files.map((file) => ({
            ...file,
            path: identifier(file.path),
            reason: file.reason && redactor.prose(file.reason, view),
        })),
        findings,
        instances,
        outputs: outcome.outputs.map(({ document, name, value, taint }) => ({
            document: identifier(document),
            name: identifier(name),
            value: (0,_redactor_js__WEBPACK_IMPORTED_MODULE_3__/* .looksSecret */ .n0)(name, value) ? _needles_js__WEBPACK_IMPORTED_MODULE_2__/* .SECRET */ .bB : redactor.value(value, view, taint),
        })),
        restarts: [...new Set(instances.flatMap(({ restarts = [] }) => restarts))],
        uncheckedTypes: outcome.uncheckedTypes.map((entry) => ({ ...entry, type: identifier(entry.type) })),
        notes: outcome.notes.map((note) => redactor.prose(note, view)),
    };
}
function buildInstances(run, view) {
    const redactor = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_3__/* .redactorOf */ .y)(run);
    const groups = new Set(run.outcome.instances.map(({ parent }) => parent));
    const scopes = new Map();
    const build = (instance) => {
        const { id, parent, dependsOn, status, preview } = instance;
        const name = redactor.text(instance.name, view);
        const scope = scopes.get(parent) ?? [];
        if (groups.has(id))
            scopes.set(id, [...scope, name]);
        // A group's state repeats its members', without what is known of their secrets.
        const state = (value) => value === undefined || groups.has(id) ? undefined : redactor.state(value, instance, view);
        return {
            id,
            parent,
            dependsOn,
            document: redactor.identifier(instance.document),
            file: redactor.identifier(instance.file),
            line: (0,_source_locate_js__WEBPACK_IMPORTED_MODULE_0__/* .locatorOf */ .e)(run.source(instance.file) ?? { text: '' }).position(instance).line,
            scope,
            name,
            type: redactor.identifier(instance.type),
            manifest: instance.manifest && redactor.identifier(instance.manifest),
            status,
            reason: instance.reason && redactor.prose(instance.reason, view),
            preview,
            differences: instance.differences.map((difference) => redactor.difference(difference, instance, view)),
            uncompared: instance.uncompared?.map((property) => redactor.property(property, instance, view)),
            actualState: state(instance.actualState),
            beforeState: state(instance.beforeState),
            restarts: instance.restarts?.map((restart) => redactor.prose(restart, view)),
            messages: instance.messages.map(({ level, message }) => ({ level, message: redactor.prose(message, view) })),
        };
    };
    return run.outcome.instances.map(build);
}


/***/ })

};
