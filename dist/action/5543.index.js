export const id = 5543;
export const ids = [5543];
export const modules = {

/***/ 15543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runWithDsc: () => (/* binding */ runWithDsc)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/versions.ts
var versions = __webpack_require__(27902);
// EXTERNAL MODULE: ./src/engine/discovery/search-path.ts
var search_path = __webpack_require__(77259);
// EXTERNAL MODULE: ./src/engine/embedded/run.ts + 7 modules
var run = __webpack_require__(78220);
// EXTERNAL MODULE: ./src/engine/process/lookup.ts
var lookup = __webpack_require__(99744);
// EXTERNAL MODULE: ./src/engine/process/run.ts + 3 modules
var process_run = __webpack_require__(62793);
// EXTERNAL MODULE: ./src/engine/resources.ts + 16 modules
var engine_resources = __webpack_require__(98258);
// EXTERNAL MODULE: ./src/source/value.ts
var value = __webpack_require__(96680);
// EXTERNAL MODULE: ./src/engine/embedded/preview.ts
var preview = __webpack_require__(95397);
// EXTERNAL MODULE: ./src/engine/embedded/row.ts
var embedded_row = __webpack_require__(31941);
// EXTERNAL MODULE: ./src/engine/embedded/status.ts
var embedded_status = __webpack_require__(33643);
// EXTERNAL MODULE: ./src/engine/embedded/visit.ts
var visit = __webpack_require__(61346);
// EXTERNAL MODULE: ./src/engine/compare.ts
var compare = __webpack_require__(82405);
// EXTERNAL MODULE: ./src/engine/embedded/results.ts
var results = __webpack_require__(32775);
// EXTERNAL MODULE: ./src/engine/embedded/taints.ts
var taints = __webpack_require__(47080);
// EXTERNAL MODULE: ./src/engine/protocol/schemas.ts
var schemas = __webpack_require__(57703);
// EXTERNAL MODULE: ./src/engine/protocol/verdict.ts
var verdict = __webpack_require__(89030);
// EXTERNAL MODULE: ./src/source/json.ts
var json = __webpack_require__(34859);
// EXTERNAL MODULE: ./src/source/read.ts
var read = __webpack_require__(67429);
// EXTERNAL MODULE: ./src/engine/embedded/literal.ts
var literal = __webpack_require__(79334);
// EXTERNAL MODULE: ./src/model/preview-forms.ts
var preview_forms = __webpack_require__(65879);
// EXTERNAL MODULE: ./src/engine/protocol/output.ts
var output = __webpack_require__(75246);
// EXTERNAL MODULE: ./src/engine/protocol/operations.ts + 1 modules
var operations = __webpack_require__(8291);
// EXTERNAL MODULE: ./src/engine/resource.ts
var resource = __webpack_require__(63676);
;// CONCATENATED MODULE: ./src/engine/dsc/verdict.ts
/** Reads dsc's results: the verdict on one instance, and the members of a group, include, assertion or adapter. */



/** dsc's own verdict, less the drift that is ignored or that dsc makes itself by comparing the metadata it adds. */
async function verdictOn({ type, result = null }, { resource, call }) {
    const desired = call.properties ?? {};
    const said = (0,verdict/* memberResult */.C7)(type, result, desired);
    const isNoise = (key) => call.ignored.has(key) || (key === '_metadata' && !(key in desired));
    const differing = said.differing.filter((key) => !isNoise(key));
    const tested = {
        ...said,
        differing,
        uncompared: Object.keys(desired).filter((key) => (0,value/* isSecure */.Ut)(desired[key])),
        secretProperties: await resource.secretProperties(call),
    };
    if (said.verdict !== 'drifted' || said.differing.length === 0 || differing.length > 0)
        return tested;
    const names = said.differing.map((key) => `'${key}'`).join(', ');
    return {
        ...tested,
        verdict: 'always-runs',
        setAnyway: `dsc counts ${names} as drift, so it sets this on every apply.`,
    };
}
function isSetResult(result) {
    return (0,value/* get */.Jt)(result, 'afterState') !== undefined;
}
/** The state that an entry gives to `reference()`. */
function stateIn(result) {
    if (Array.isArray(result))
        return result.map((entry) => (0,value/* get */.Jt)(entry, 'result') ?? null);
    return (0,value/* get */.Jt)(result, 'afterState') ?? (0,value/* get */.Jt)(result, 'actualState') ?? null;
}
function listIn(state) {
    const list = Array.isArray(state) ? state : ((0,value/* get */.Jt)(state, 'result') ?? (0,value/* get */.Jt)(state, 'resources'));
    return Array.isArray(list) ? list : [];
}
/** The members that a group, include or assertion ran. An assertion that holds gives only their states. */
function nestedEntries(result) {
    return listIn(Array.isArray(result) ? result : stateIn(result)).flatMap((item) => {
        const [name, type] = [(0,value/* get */.Jt)(item, 'name'), (0,value/* get */.Jt)(item, 'type')];
        if (typeof name !== 'string' || typeof type !== 'string')
            return [];
        const held = { actualState: (0,value/* get */.Jt)(item, 'properties') ?? [], inDesiredState: true };
        return { name, type, result: (0,value/* get */.Jt)(item, 'result') ?? held, messages: [] };
    });
}
/** dsc has one verdict for all the members of an adapter, with names that mean nothing. This shares it out. */
function adapterEntries(result, members) {
    const statesIn = (key) => {
        const list = listIn((0,value/* get */.Jt)(result, key));
        const named = new Map(list.map((item) => [(0,value/* get */.Jt)(item, 'name'), item]));
        return members.map(({ name }, i) => (0,value/* get */.Jt)(named.get(name) ?? list[i], 'properties') ?? {});
    };
    const entriesOf = (results, setWithOthers) => members.map(({ name, type }, i) => ({ name, type, result: results[i], messages: [], setWithOthers }));
    if (isSetResult(result)) {
        const before = statesIn('beforeState');
        const changedProperties = (0,value/* get */.Jt)(result, 'changedProperties') === null ? null : [];
        const after = statesIn('afterState');
        return entriesOf(after.map((afterState, i) => ({ beforeState: before[i] ?? {}, afterState, changedProperties })));
    }
    const complies = (0,value/* get */.Jt)(result, 'inDesiredState') === true;
    const desired = statesIn('desiredState');
    const results = statesIn('actualState').map((actualState, i) => {
        const own = (0,value/* get */.Jt)(actualState, 'InDesiredState') ?? (0,value/* get */.Jt)(actualState, '_inDesiredState');
        const wanted = (0,value/* mapLeaves */.Lh)(desired[i] ?? {}, (leaf) => (leaf === '<secureValue>' ? { secureString: '' } : leaf));
        const differingProperties = (0,value/* isObject */.Gv)(wanted) && (0,verdict/* tellsState */.q6)(actualState) ? (0,compare/* compare */.U)(wanted, actualState).differing : [];
        const inDesiredState = typeof own === 'boolean' ? own : complies || differingProperties.length === 0;
        return { actualState, differingProperties, inDesiredState };
    });
    // When no member accounts for the adapter's "no", it stands for all of them.
    const isUnexplained = !complies && results.every(({ inDesiredState }) => inDesiredState);
    return entriesOf(isUnexplained ? results.map((item) => ({ ...item, inDesiredState: false })) : results, !complies);
}

;// CONCATENATED MODULE: ./src/engine/dsc/resources.ts
/**
 * The resources that dsc will use. Their manifests are read here, but dsc makes the calls: each instance goes to it as
 * a document of its own. That is how WinGet uses dsc, and it serves wherever a whole document cannot be handed over.
 */













class DscResources {
    dsc;
    setup;
    preferred;
    folders;
    /** What dsc sees: one list of folders. */
    #listed;
    constructor(dsc, setup, preferred, folders) {
        this.dsc = dsc;
        this.setup = setup;
        this.preferred = preferred;
        this.folders = folders;
        const options = { ...setup.options, resourcePath: [] };
        this.#listed = (0,engine_resources.openResources)({ ...setup, options, host: folders.host, manifests: [], installed: undefined });
    }
    async find(query) {
        const found = await this.#listed.find(query);
        const mayDiffer = this.folders.withheld.size > 0 || this.setup.options.resourcePath.length > 0;
        const wanted = mayDiffer ? await this.preferred.find(query) : found;
        const manifest = 'missing' in wanted ? undefined : wanted.manifest;
        const objection = manifest && this.folders.withheld.get(external_node_path_default().dirname(manifest));
        if (manifest !== undefined && objection !== undefined) {
            const name = (0,read/* reportedPath */.nD)(this.setup.sources.root, manifest);
            const missing = `dsc cannot be shown '${name}', since it reads whole folders and that one also holds ${objection}. Move one of them, or name the folder in resource-path.`;
            return { missing };
        }
        if ('missing' in found)
            return found;
        const warning = manifest === undefined || manifest === found.manifest
            ? undefined
            : `dsc takes the highest version wherever it lies, so it does not use '${manifest}'. Pin that one with requireVersion.`;
        return this.#through(found, query, warning);
    }
    rescan() {
        this.#listed.rescan();
        this.preferred.rescan();
    }
    secret(name, vault) {
        return this.#listed.secret(name, vault);
    }
    importFile(absolute) {
        return this.#listed.importFile(absolute);
    }
    /** It has no `resolve`, which dsc never calls, and no what-if, which under dsc can make real changes. */
    #through(known, query, warning, membership) {
        const { type, kind, manifest, canExport } = known;
        const member = known.member?.bind(known);
        const send = (verb, call) => this.#send(verb, query, call, membership);
        const resource = {
            type,
            kind,
            manifest,
            canExport,
            demands: (purpose, call) => known.demands(purpose, call),
            cannotEnforce: (call) => known.cannotEnforce(call),
            verify: (call, mayBePrepared) => known.verify(call, mayBePrepared),
            setsUntested: (call) => known.setsUntested(call),
            async secretProperties(call) {
                if (warning !== undefined)
                    call.log({ level: 'warning', message: warning });
                return known.secretProperties(call);
            },
            test: async (call) => verdictOn((await send('test', call)).entry, { resource, call }),
            preview: () => Promise.resolve(undefined),
            enforce: async (call) => checkedChange((await send('set', call)).entry, call),
            export: async (call) => statesIn((await send('export', call)).stdout, kind === 'exporter'),
            member: member &&
                (async (name, adapted, shared) => this.#through(await member(name, adapted, shared), { type: adapted }, warning, {
                    adapter: query,
                    name,
                    shared,
                })),
        };
        return resource;
    }
    async #send(verb, query, call, membership) {
        const { dscVersion } = this.setup.options;
        const { type, requireVersion, requireAdapter } = membership?.adapter ?? query;
        const member = membership && { name: membership.name, type: query.type };
        const given = call.properties ?? (verb === 'export' ? undefined : {});
        const properties = membership
            ? { ...membership.shared, resources: [{ ...member, properties: given ?? {} }] }
            : given;
        const instance = {
            name: 'instance',
            type,
            ...(requireVersion !== undefined && { requireVersion }),
            ...(requireAdapter !== undefined && { directives: { requireAdapter } }),
            ...(call.metadata && (0,versions/* supports */.xY)(dscVersion, 'instanceMetadata') && { metadata: call.metadata }),
            ...(properties && { properties: isBody(properties) ? properties : (0,literal/* literalProperties */.pI)(properties, dscVersion) }),
        };
        const inline = { $schema: preview_forms/* DOCUMENT_SCHEMA */.G5, resources: [instance] };
        const { entries, failure, stdout } = await this.dsc.config(verb, { inline, configRoot: call.configRoot });
        const [entry] = entries;
        for (const message of (entry ?? failure?.at)?.messages ?? [])
            call.log(message);
        if (failure !== undefined)
            throw new resource/* ResourceError */.B(failure.message);
        if (entry?.result === undefined)
            throw new resource/* ResourceError */.B('dsc gave no result for it.');
        const [own = entry] = member && verb !== 'export' ? adapterEntries(entry.result, [member]) : [];
        return { entry: own, stdout };
    }
}
/** The body of a third-party group is a document, whose expressions are for the group to evaluate. */
function isBody(properties) {
    return properties.$schema !== undefined && properties.resources !== undefined;
}
function changeIn({ result = null }) {
    const after = stateIn(result);
    const changed = [(0,value/* get */.Jt)(result, 'changedProperties')].flat().filter((name) => typeof name === 'string');
    return { before: (0,value/* get */.Jt)(result, 'beforeState') ?? null, after, changed, restarts: (0,output/* restartsOf */.wN)(after) ?? [] };
}
function checkedChange(entry, call) {
    const change = changeIn(entry);
    if ((0,verdict/* isRunCommand */.jK)(entry.type))
        (0,operations/* checkExitCode */.q)(call.properties, change.after);
    return change;
}
/** What the resource printed, taken back out of the document that dsc made of it. */
function statesIn(stdout, isExporter) {
    let instances;
    try {
        instances = (0,value/* get */.Jt)((0,json/* parseJson */.qF)(stdout), 'resources');
    }
    catch {
        instances = undefined;
    }
    if (!Array.isArray(instances))
        throw new resource/* ResourceError */.B('dsc printed no configuration document.');
    if (isExporter)
        return instances;
    const unescaped = (leaf) => typeof leaf === 'string' && leaf.startsWith('[[') && leaf.endsWith(']') ? leaf.slice(1) : leaf;
    return instances.flatMap((instance) => {
        const state = (0,value/* mapLeaves */.Lh)((0,value/* get */.Jt)(instance, 'properties') ?? {}, unescaped);
        const securityContext = (0,value/* get */.Jt)((0,value/* get */.Jt)((0,value/* get */.Jt)(instance, 'metadata'), 'Microsoft.DSC'), 'securityContext') ?? null;
        const marks = { _name: (0,value/* get */.Jt)(instance, 'name') ?? null, _securityContext: securityContext };
        return (0,value/* isObject */.Gv)(state) ? (0,value/* objectOf */.Xy)([...(0,value/* entriesOf */.Mc)(state), ...(0,value/* entriesOf */.Mc)(marks)]) : state;
    });
}

;// CONCATENATED MODULE: ./src/engine/dsc/record.ts
/** From one of dsc's results to the status of its row, in a preview and in `apply`. */










/** Names a row alike in each pass over its document. */
function pathOf(row) {
    return `${row.frame.owner === undefined ? '' : pathOf(row.frame.owner)}\n${row.step.index} ${(0,embedded_status/* keyOf */.TN)(row.outcome)}`;
}
function learnStates(row, states, secret) {
    const { sensitive } = row.frame.job.environment;
    for (const state of states)
        (0,schemas/* learnSecrets */.un)(state, { secret, writeOnly: [] }, sensitive);
    (0,taints/* learn */.nB)(row, sensitive, states, secret);
}
function whySetAnyway({ resource, call }, { setWithOthers }) {
    if (resource.setsUntested(call))
        return 'dsc does not test it before a change, so it runs on every apply.';
    return setWithOthers === true ? 'dsc sets all the members of an adapter when one of them drifts.' : undefined;
}
/** Why `dsc config set` would fail on the instance, which it does even when there is nothing to change. */
function whyNotSettable(row, { resource, call }) {
    const objection = row.frame.asserted ? undefined : resource.cannotEnforce(call);
    return objection && `${objection} dsc fails on such an instance even when it complies.`;
}
async function recordPreview(row, leaf, entry) {
    const tested = await verdictOn(entry, leaf);
    const objection = whyNotSettable(row, leaf);
    if (tested.verdict !== 'drifted' && tested.members === undefined && objection === undefined) {
        tested.setAnyway ??= whySetAnyway(leaf, entry);
        if (tested.setAnyway !== undefined)
            tested.verdict = 'always-runs';
    }
    learnStates(row, [tested.actual], tested.secretProperties);
    (0,embedded_status/* recordTest */.wR)(row, tested);
    if (row.outcome.status === 'always-runs')
        row.outcome.reason = tested.setAnyway ?? row.outcome.reason;
    if (objection !== undefined && row.frame.job.run.request.mode === 'what-if') {
        const message = `apply would refuse '${row.outcome.name}'. ${objection}`;
        row.findings.push({ rule: 'cannot-enforce', ...(0,embedded_row/* placeOf */.$t)(row), message });
    }
    return tested;
}
/** `before` is the verdict of the test that came before the set, if that test got this far. */
async function recordApplied(row, leaf, entry, before) {
    const { outcome } = row;
    if (!isSetResult(entry.result)) {
        recordUnreported(row, await recordPreview(row, leaf, entry), before);
        return;
    }
    const { resource, call } = leaf;
    const change = changeIn(entry);
    const wasSet = (0,value/* get */.Jt)(entry.result, 'changedProperties') !== null || resource.setsUntested(call);
    learnStates(row, [change.before, change.after], await resource.secretProperties(call));
    if (before?.members !== undefined)
        (0,embedded_status/* recordTest */.wR)(row, before);
    else
        outcome.actualState = change.after;
    if (before?.uncompared.length)
        outcome.uncompared = before.uncompared;
    outcome.status = wasSet ? 'changed' : 'compliant';
    if (!wasSet)
        return;
    row.frame.job.run.changes++;
    (0,results/* noteRestarts */.dc)(row, change.restarts);
    for (const member of (0,embedded_status/* nodesUnder */.Mf)(row))
        if (member.outcome.status !== 'compliant')
            member.outcome.status = 'changed';
    if (row.members !== undefined) {
        (0,embedded_status/* summarise */.fS)(row);
        return;
    }
    outcome.beforeState = change.before;
    const desired = call.properties ?? {};
    if (before?.verdict === 'drifted')
        outcome.differences = (0,embedded_status/* differencesOf */.g6)(before.differing, desired, before.actual);
    else if ((0,value/* isObject */.Gv)(change.before) && (0,verdict/* tellsState */.q6)(change.before) && change.changed.length > 0) {
        // An earlier change made it drift.
        const { differing } = (0,compare/* compare */.U)(desired, change.before, { ignored: call.ignored });
        outcome.differences = (0,embedded_status/* differencesOf */.g6)(differing.filter((key) => change.changed.includes(key) || key === '_exist'), desired, change.before);
    }
    checkedChange(entry, call);
}
/** An instance of which `apply` has only a test: it needed no change, or it is a member of a group that failed. */
function recordUnreported(row, now, before) {
    const { outcome } = row;
    if (row.frame.asserted)
        return;
    if (now.verdict !== 'drifted' && before?.verdict === 'drifted') {
        const differences = (0,embedded_status/* differencesOf */.g6)(before.differing, outcome.desiredState, before.actual);
        Object.assign(outcome, { status: 'changed', beforeState: before.actual, differences, reason: undefined });
    }
    else if (now.verdict !== 'compliant') {
        const reason = 'dsc does not say how far it got in a group that fails, so it may have been set.';
        Object.assign(outcome, { status: 'not-reached', reason });
    }
}

// EXTERNAL MODULE: ./src/model/step.ts + 1 modules
var step = __webpack_require__(96957);
// EXTERNAL MODULE: ./src/engine/embedded/halt.ts
var halt = __webpack_require__(36122);
// EXTERNAL MODULE: ./src/engine/embedded/members.ts
var members = __webpack_require__(53690);
// EXTERNAL MODULE: ./src/engine/embedded/prepare.ts
var prepare = __webpack_require__(18490);
// EXTERNAL MODULE: ./src/engine/embedded/waiting.ts
var waiting = __webpack_require__(91782);
;// CONCATENATED MODULE: ./src/engine/dsc/replay.ts
/**
 * Lays what dsc did over a document's rows. The statuses and states are dsc's. The document is evaluated here only to
 * learn where each instance is written, what it depends on and which of its values are sensitive.
 */












class Replay {
    dsc;
    verb;
    record;
    early = false;
    #entries = new Map();
    #failures = new Map();
    /** By frame and key: the rows that have no entry yet. */
    #waiting = new Map();
    /** Rows that failed here although dsc went on. */
    #passedOver = new Map();
    constructor(dsc, verb, record) {
        this.dsc = dsc;
        this.verb = verb;
        this.record = record;
    }
    /** dsc evaluates the members of an adapter in the scope around it. */
    results(row) {
        const asking = row.frame.role === 'adapter' ? (row.frame.owner ?? row) : row;
        return (0,results/* resultsOf */.qS)(asking.frame, asking);
    }
    async act(row, leaf) {
        const entry = this.#entries.get(row);
        if (entry?.result !== undefined) {
            await this.record(row, leaf, entry);
            return;
        }
        await (0,prepare/* checkResourceDemand */.QX)(row.frame.job, row, leaf, 'test');
        throw new resource/* ResourceError */.B(this.#failures.get(row)?.message ?? 'dsc gave no result for it.');
    }
    /** The members of a group, assertion, include or adapter. */
    async walk(frame) {
        const owner = frame.owner;
        const [result, failure] = [this.#entries.get(owner)?.result, this.#failures.get(owner)];
        if (result !== undefined && frame.role === 'adapter') {
            const entries = adapterEntries(result, frame.rows.map(({ outcome }) => outcome));
            for (const row of frame.rows)
                await this.#visit(row, entries[row.step.index]);
            return;
        }
        const session = result === undefined ? await this.#testAlone(frame, failure) : { entries: nestedEntries(result) };
        if (session === undefined) {
            frame.admitted = false;
            throw new resource/* ResourceError */.B(failure?.message ?? 'dsc gave no result for it.');
        }
        for (const entry of session.entries)
            await this.take(frame, entry, this.rowOf(frame, entry));
        const at = session.failure?.at;
        // After a failed set, a member that cannot be tested is no news: the set's own failure is the one to report.
        if (session.failure === undefined)
            await this.finish(frame);
        else if (this.verb === 'test')
            await this.finish(frame, session.failure, at && this.rowOf(frame, at));
    }
    rowOf(frame, entry) {
        let waiting = this.#waiting.get(frame);
        if (waiting === undefined) {
            this.#waiting.set(frame, (waiting = new Map()));
            for (const row of frame.order.toReversed()) {
                // A name that rests on another instance's result is still as it is written.
                const { instance, name, context } = row.step;
                const isPending = name === instance.name && (0,step/* hasNameExpression */.qT)(instance, context);
                const key = isPending ? instance.type.toLowerCase() : (0,embedded_status/* keyOf */.TN)(row.outcome);
                if (waiting.get(key)?.push(row) === undefined)
                    waiting.set(key, [row]);
            }
        }
        return waiting.get((0,embedded_status/* keyOf */.TN)(entry))?.pop() ?? waiting.get(entry.type.toLowerCase())?.pop();
    }
    /** An entry that dsc finished or skipped. */
    async take(frame, entry, row) {
        if (row !== undefined)
            return this.#visit(row, entry);
        const message = `dsc ran '${entry.name}' of the type '${entry.type}', which matches no instance here, so its result is not shown.`;
        const place = frame.owner ? (0,embedded_row/* placeOf */.$t)(frame.owner) : { file: frame.scope.file.path, pointer: '' };
        frame.job.findings.push({ rule: 'resource-failed', ...place, message });
    }
    /** Accounts for the rows that have no entry. Gives false if there was a failure and no row is to blame. */
    async finish(frame, failure, row) {
        if (failure === undefined) {
            for (const left of frame.order)
                if (!left.settled)
                    await (0,visit/* visit */.YR)(left, this);
        }
        else if (failure.cause === 'interrupt') {
            if (row !== undefined && this.verb === 'set')
                (0,halt/* halt */.yj)(row, (0,halt/* interruptedSet */.lN)(row));
        }
        else if (row !== undefined && failure.at !== undefined) {
            this.#failures.set(row, failure);
            await this.#visit(row, failure.at);
            this.#blame(row, failure);
        }
        for (const [passed, obstacle] of this.#passedOver)
            if (passed.frame === frame)
                passed.obstacle = obstacle;
        if (failure === undefined || failure.cause === 'interrupt')
            return true;
        if (row?.obstacle !== undefined)
            blockRest(frame, row);
        return row?.obstacle !== undefined;
    }
    async #visit(row, entry) {
        this.#entries.set(row, entry);
        entry.messages.forEach((0,embedded_row/* loggerOf */.eE)(row));
        await (0,visit/* visit */.YR)(row, this);
        if (entry.result === undefined)
            return;
        if (row.inner === undefined)
            (0,taints/* setState */.wb)(row, stateIn(entry.result));
        else
            row.state = stateIn(entry.result);
        row.result = entry.result;
        if (row.obstacle !== undefined)
            this.#passedOver.set(row, row.obstacle);
        row.obstacle = undefined;
    }
    /** A group that failed must not look well because each of its members does. */
    #blame(row, failure) {
        const isExplained = row.obstacle !== undefined && row.obstacle.outcome.status !== 'drifted';
        const isPreviewedAssertion = row.obstacle !== undefined && row.frame.job.run.request.mode !== 'apply';
        if (row.outcome.status === 'skipped' || isExplained || isPreviewedAssertion)
            return;
        // Without a result, its status is never again taken from its members.
        row.result = undefined;
        (0,halt/* halt */.yj)(row, (0,halt/* failure */.V2)(row, row.obstacle === undefined ? 'resource-failed' : 'assertion-failed', failure.message));
    }
    /** dsc says nothing of the members of a group that failed, so the group is tested again, as a document. */
    async #testAlone(frame, failure) {
        const owner = frame.owner;
        const role = (0,members/* builtinRole */.GW)(owner);
        if (failure?.cause !== 'error' || role === undefined || frame.scope.sharesNames)
            return undefined;
        const { properties = null } = await (0,waiting/* patiently */.d_)(() => (0,step/* evaluateStep */._E)(owner.step, this.results(owner)));
        const input = { inline: properties, configRoot: frame.job.configRoot, asInclude: role === 'include' };
        const session = await this.dsc.config('test', input);
        return session.failure !== undefined && session.failure.at === undefined ? undefined : session;
    }
}
/** dsc stops at its first failure, whatever depends on it. */
function blockRest(frame, culprit) {
    if (frame.job.run.request.mode === 'apply')
        return;
    const reason = `dsc stopped ${culprit ? `at '${culprit.outcome.name}'` : 'early'}, so it was not tested.`;
    const left = frame.rows.filter(({ outcome }) => outcome.status === 'not-reached');
    // A failed assertion is only drift, and has no finding that would tell of the rest.
    const isDrift = culprit?.obstacle?.outcome.status === 'drifted';
    for (const row of left) {
        const finding = { rule: 'blocked-instance', ...(0,embedded_row/* placeOf */.$t)(row), message: reason, cause: reason };
        (0,halt/* halt */.yj)(row, new halt/* Halt */._V('blocked', reason, isDrift ? [finding] : [], culprit?.obstacle));
    }
}

// EXTERNAL MODULE: ./src/model/expand.ts + 1 modules
var expand = __webpack_require__(97176);
// EXTERNAL MODULE: ./src/engine/embedded/frame.ts
var embedded_frame = __webpack_require__(4052);
// EXTERNAL MODULE: ./src/engine/embedded/preflight.ts
var preflight = __webpack_require__(90734);
;// CONCATENATED MODULE: ./src/engine/dsc/survey.ts
/** Looks up and evaluates all that can be known before dsc starts, so that each secret is known before dsc can print it. */









/** Runs a pass over rows of its own, which reach neither the report nor the progress. */
async function rehearse({ run, document }, pass) {
    const request = { ...run.request, mode: 'test', progress: () => undefined };
    const job = (0,embedded_frame/* newJob */.i)({ ...run, request, engine: undefined }, document);
    await (0,visit/* runJob */.b5)(job, pass);
    return job.frame;
}
function surveyPass(meet) {
    const pass = {
        early: true,
        results: () => expand/* NO_RESULTS */.j2,
        async walk(frame) {
            for (const row of frame.order)
                await (0,visit/* visit */.YR)(row, pass);
        },
        async act(row, leaf) {
            meet?.(row, leaf);
            const { sensitive } = row.frame.job.environment;
            const secret = await leaf.resource.secretProperties(leaf.call);
            (0,schemas/* learnSecrets */.un)(leaf.call.properties, { secret, writeOnly: [] }, sensitive);
            (0,taints/* learn */.nB)(row, sensitive, [], secret);
        },
    };
    return pass;
}
/** The checks before the first change, and one more: dsc cannot get past an instance that has no way to be set. */
async function preflightFor(frame, usual) {
    await usual.walk(frame);
    const objections = new Map();
    await rehearse(frame.job, surveyPass((row, leaf) => objections.set(pathOf(row), whyNotSettable(row, leaf))));
    for (const row of (0,embedded_row/* rowsUnder */.Ay)(frame)) {
        const objection = objections.get(pathOf(row));
        if (objection !== undefined && row.findings.length === 0)
            (0,halt/* halt */.yj)(row, (0,preflight/* cannotEnforce */.M)(row, objection));
    }
}

;// CONCATENATED MODULE: ./src/engine/dsc/document.ts
/** Hands one whole document to `dsc config`. */








class DocumentRun {
    dsc;
    frame;
    #surveyed;
    constructor(dsc, frame) {
        this.dsc = dsc;
        this.frame = frame;
    }
    async preview() {
        await this.#play(this.frame, 'test', recordPreview);
    }
    /** A document that a test finds nothing to do in is not given to `dsc config set` at all. */
    async apply() {
        const { run } = this.frame.job;
        const { changes } = run;
        const before = await this.#test();
        if (before.session.failure?.cause === 'interrupt')
            return;
        let after;
        const record = async (row, leaf, entry) => {
            await recordApplied(row, leaf, entry, before.verdicts.get(pathOf(row)));
            if (row.frame.asserted || row.outcome.status === 'not-reached')
                return;
            // One test of the document shows whether all of its instances converged, as far as it gets.
            const test = async () => (await (after ??= this.#test())).verdicts.get(pathOf(row)) ?? leaf.resource.test(leaf.call);
            row.retest = { leaf: { ...leaf, resource: { ...leaf.resource, test } }, changes };
        };
        if (before.needsSet)
            await this.#play(this.frame, 'set', record);
        else
            await this.#play(this.frame, 'test', record, before.session);
    }
    async #test() {
        const verdicts = new Map();
        let session;
        const record = async (row, leaf, entry) => {
            verdicts.set(pathOf(row), await recordPreview(row, leaf, entry));
        };
        const walk = async (frame) => void (session = await this.#play(frame, 'test', record));
        const frame = await rehearse(this.frame.job, { ...surveyPass(), walk });
        const needsSet = (0,embedded_row/* rowsUnder */.Ay)(frame).some(({ frame: { asserted }, inner, outcome: { status } }) => !asserted && inner === undefined && (status === 'drifted' || status === 'always-runs'));
        return { session: session ?? { entries: [], stdout: '' }, verdicts, needsSet };
    }
    /** Fills the rows as dsc goes, or from a session that has already been held. */
    async #play(frame, verb, record, held) {
        const surveyed = await (this.#surveyed ??= rehearse(this.frame.job, surveyPass()));
        const sizes = new Map(surveyed.rows.map((row) => [(0,embedded_status/* keyOf */.TN)(row.outcome), (0,embedded_status/* nodesUnder */.Mf)(row).length]));
        const replay = new Replay(this.dsc, verb, record);
        return this.dsc.uninterrupted(async () => {
            let row;
            let replayed = Promise.resolve();
            const inTurn = (step) => {
                replayed = replayed.then(step);
                // A fault of ours surfaces below, once dsc has ended.
                replayed.catch(() => undefined);
            };
            const start = (entry) => {
                const own = (row = replay.rowOf(frame, entry));
                if (own !== undefined && held === undefined)
                    inTurn(() => (0,preview/* announce */.iP)(frame.job.run, own, verb));
            };
            const finish = (entry) => {
                const own = row;
                inTurn(() => replay.take(frame, entry, own));
            };
            for (const entry of held?.entries ?? []) {
                start(entry);
                finish(entry);
            }
            if (held?.failure?.at !== undefined)
                start(held.failure.at);
            const size = (entry) => sizes.get((0,embedded_status/* keyOf */.TN)(entry)) ?? 1;
            const session = held ?? (await this.dsc.config(verb, frame.job.document, { start, finish, size }));
            await replayed;
            const { failure } = session;
            const isPlaced = await replay.finish(frame, failure, failure?.at && row);
            if (failure !== undefined && !isPlaced)
                await failAsWhole(frame, surveyed, failure);
            return session;
        });
    }
}
/** dsc failed outside any instance's turn. The survey may know which one is to blame, as it does of a missing type. */
async function failAsWhole(frame, surveyed, { message }) {
    const suspects = frame.rows.filter((row) => !row.settled && surveyed.rows[row.step.index]?.findings.some(({ rule }) => rule !== 'blocked-instance'));
    for (const row of suspects) {
        await (0,visit/* visit */.YR)(row, surveyPass());
        if (!(0,value/* isKnown */.qE)(row.outcome.desiredState ?? null))
            row.outcome.desiredState = undefined;
    }
    if (suspects.every(({ findings }) => findings.length === 0)) {
        frame.job.findings.push({ rule: 'resource-failed', file: frame.scope.file.path, pointer: '', message });
    }
    blockRest(frame);
    // This keeps apply from going on to the next document.
    for (const row of frame.rows)
        row.obstacle ??= row;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/schema/secret-names.ts
var secret_names = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/engine/process/environment.ts
var environment = __webpack_require__(16953);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/engine/protocol/stderr.ts
var stderr = __webpack_require__(67203);
;// CONCATENATED MODULE: ./src/engine/dsc/transcript.ts
/** What dsc says on stderr. After a failure it prints no results, so its progress lines are all that there is. */




/** Lines in which dsc repeats itself, or says only that a child dsc failed. */
const ECHOES = /^Failed to run process '|^Command: Resource 'dsc' \[exit code \d+\] manifest description: Resource error/;
class Transcript {
    listener;
    entries = [];
    #decoder = new external_node_string_decoder_.StringDecoder();
    #partial = '';
    #said = [];
    #open;
    #completed = -1;
    constructor(listener) {
        this.listener = listener;
    }
    hear(chunk) {
        const lines = this.#decoder.write(chunk).split('\n');
        lines[0] = this.#partial + (lines[0] ?? '');
        this.#partial = lines.pop() ?? '';
        for (const line of lines)
            this.#read(line);
    }
    /** After a failure: the entry that was under way, and dsc's explanation. */
    breakOff() {
        // A line that was cut short may hold half of a secret, which no redactor would know.
        if (!this.#partial.startsWith('{'))
            this.#read(this.#partial);
        const said = (0,stderr/* readStderr */.F)(this.#said.join('\n'));
        this.#open?.messages.push(...tidied(said.messages).filter(({ level }) => level !== 'error'));
        const lines = said.explanation.split('\n').map(withoutProcessIds);
        return { unfinished: this.#open, explanation: [...new Set(lines.filter((line) => !ECHOES.test(line)))].join('\n') };
    }
    #read(line) {
        const progress = progressIn(line);
        if (progress === undefined)
            return void this.#said.push(line);
        const [name, type, result] = ['resourceName', 'resourceType', 'result'].map((key) => (0,value/* get */.Jt)(progress, key));
        if (typeof name !== 'string' || typeof type !== 'string')
            return;
        // Each instance has two lines, and the second counts one more as completed.
        const completed = Number((0,value/* get */.Jt)(progress, 'completedItems'));
        if (this.#completed >= 0 && completed > this.#completed) {
            this.#completed = -1;
            if (result !== undefined)
                this.close(result);
            return;
        }
        this.close();
        this.#completed = completed;
        this.#open = { name, type, messages: [] };
        this.listener.start?.(this.#open);
    }
    /** Ends the entry that is under way, if any. Without a result it was skipped. */
    close(result) {
        if (this.#open === undefined)
            return;
        const entry = { ...this.#open, result, messages: tidied((0,stderr/* readStderr */.F)(this.#said.join('\n')).messages) };
        [this.#open, this.#said] = [undefined, []];
        this.entries.push(entry);
        this.listener.finish?.(entry);
    }
}
function progressIn(line) {
    if (!line.startsWith('{"id":'))
        return undefined;
    try {
        return (0,json/* parseJson */.qF)(line);
    }
    catch {
        return null;
    }
}
function withoutProcessIds(text) {
    return text.replace(/^(PID \d+: )+/, '');
}
function tidied(messages) {
    return messages.map(({ level, message }) => ({ level, message: withoutProcessIds(message) }));
}

;// CONCATENATED MODULE: ./src/engine/dsc/executable.ts
/** Starts Microsoft's executable. No value ever goes on its command line, which other users of the machine can read. */










class Dsc {
    executable;
    host;
    setup;
    #interrupt = new AbortController();
    #holds = 0;
    constructor(executable, host, setup) {
        this.executable = executable;
        this.host = host;
        this.setup = setup;
        setup.signal.addEventListener('abort', () => this.#passOnInterrupt(), { once: true });
        this.#passOnInterrupt();
    }
    /** Aborts after the run's own signal, which ends dsc at once: what dsc had done by then has to be recorded first. */
    get interrupted() {
        return this.#interrupt.signal;
    }
    async uninterrupted(work) {
        this.#holds++;
        try {
            return await work();
        }
        finally {
            this.#holds--;
            this.#passOnInterrupt();
        }
    }
    #passOnInterrupt() {
        if (this.setup.signal.aborted && this.#holds === 0)
            this.#interrupt.abort();
    }
    async config(verb, input, watcher = {}) {
        const run = (flags, file, stdin, configRoot) => {
            const args = ['-t', 'json', '-p', 'json', 'config', ...flags, verb, '-f', file, '-o', 'json'];
            return this.#run(verb, args, stdin, configRoot, watcher);
        };
        if ('inline' in input) {
            return run(input.asInclude === true ? ['--as-include'] : [], '-', yamlSafe(input.inline), input.configRoot);
        }
        const { absolute } = input.scope.file;
        if (input.parameters.size === 0)
            return run([], absolute);
        const { dscVersion } = this.setup.options;
        // In the plain shape 3.2 takes a one-item array, or an object with a `value` key, for an entry of the ARM shape.
        const shaped = (value) => ((0,versions/* supports */.xY)(dscVersion, 'armParameters') ? { value } : value);
        const text = yamlSafe({
            parameters: (0,value/* objectOf */.Xy)([...input.parameters].map(([name, { value }]) => [name, shaped(value)])),
        });
        if ((0,versions/* supports */.xY)(dscVersion, 'parametersOnStdin'))
            return run(['--parameters-file', '-'], absolute, text);
        const folder = await (0,promises_.mkdtemp)(external_node_path_default().join(this.host.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'dsc-gate-'));
        try {
            const file = external_node_path_default().join(folder, 'parameters.json');
            await (0,promises_.writeFile)(file, text, { mode: 0o600 });
            return await run(['--parameters-file', file], absolute);
        }
        finally {
            await (0,promises_.rm)(folder, { recursive: true, force: true });
        }
    }
    async #run(verb, args, input, configRoot, watcher) {
        const { options, signal } = this.setup;
        const mutating = verb === 'set';
        // The limit is for one instance, so the clock starts anew whenever dsc moves on.
        const clock = new AbortController();
        let timer;
        let seconds = 0;
        const allow = (instances) => {
            seconds = Math.max(1, instances) * (mutating ? options.applyTimeout : options.timeout);
            clearTimeout(timer);
            timer = setTimeout(() => clock.abort(), (0,process_run/* delayOf */.p)(seconds));
        };
        const transcript = new Transcript({
            start: (entry) => (allow(watcher.size?.(entry) ?? 1), watcher.start?.(entry)),
            finish: (entry) => (allow(1), watcher.finish?.(entry)),
        });
        // At finer levels dsc logs secure values.
        const env = (0,environment/* withVariables */.sO)(this.host, { DSC_CONFIG_ROOT: configRoot, DSC_TRACE_LEVEL: 'warn' });
        allow(1);
        const result = await (0,process_run/* runProcess */.R)({
            host: { ...this.host, env },
            executable: this.executable,
            args,
            input,
            mutating,
            timeout: Infinity,
            signal: AbortSignal.any([signal, clock.signal]),
            onStderr: (chunk) => transcript.hear(chunk),
        });
        const succeeded = result.exitCode === 0 && result.fault === undefined;
        if (succeeded)
            transcript.close();
        clearTimeout(timer);
        const session = { entries: transcript.entries, stdout: result.stdout };
        if (succeeded)
            return session;
        const { unfinished: at, explanation } = transcript.breakOff();
        learnQuotedSecrets(explanation, this.setup.sensitive);
        if (signal.aborted)
            return { ...session, failure: { at, cause: 'interrupt', message: 'The run was interrupted.' } };
        const what = clock.signal.aborted
            ? `did not finish within the time limit of ${seconds} s, and was ended. If it needs longer, raise '${mutating ? 'apply-timeout' : 'timeout'}'`
            : howItEnded(result);
        const message = `dsc ${what}.${explanation === '' ? '' : ` It said: ${explanation}`}`;
        return { ...session, failure: { at, cause: result.fault === undefined ? 'error' : 'fault', message } };
    }
}
/** A schema error may quote a whole state, which no result has shown. */
function learnQuotedSecrets(text, sensitive) {
    for (const [, name = '', value = ''] of text.matchAll(/"(\w+)": ?"((?:[^"\\]|\\.)*)"/g)) {
        if ((0,secret_names/* isSecretName */.e)(name))
            sensitive.add(value, { secret: true, source: `property ${name}` });
    }
}
function howItEnded({ fault, exitCode = 0 }) {
    return fault?.text ?? `exited with code ${exitCode}`;
}
/** dsc reads JSON with a YAML parser, which refuses some characters and takes others for line breaks. */
function yamlSafe(value) {
    return (0,json/* stringifyJson */.sd)(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

// EXTERNAL MODULE: ./src/engine/discovery/manifest-files.ts
var manifest_files = __webpack_require__(3816);
;// CONCATENATED MODULE: ./src/engine/dsc/folders.ts
/**
 * Where dsc looks for resources. It has one list, in which the highest version wins wherever it lies, and it runs every
 * extension that it finds. So a folder of the repository is on the list only if nothing in it could displace anything.
 */





/** `preferred` finds resources in the order that the embedded engine keeps. `home` is the folder of dsc. */
async function chooseFolders(setup, preferred, home) {
    const { options, installed, manifests } = setup;
    const { folders, host } = (0,search_path/* searchPath */.o)(setup.host, options.dscVersion, installed);
    // The variable also replaces PATH in 3.1 and 3.2, so PATH has to be in it.
    const listed = new Set([...options.resourcePath, ...folders, home, ...((0,environment/* foldersIn */.XL)(host, 'PATH') ?? [])]);
    const known = new Set([...listed].map(search_path/* realPath */.Y));
    const withheld = new Map();
    for (const folder of new Set(manifests.map(({ file }) => external_node_path_default().dirname(file.absolute)))) {
        const objection = known.has(folder) ? undefined : await objectionTo(folder, setup, preferred);
        if (objection === undefined)
            listed.add(folder);
        else
            withheld.set(folder, objection);
    }
    const list = [...listed].join(host.platform === 'win32' ? ';' : ':');
    return { host: { ...host, env: (0,environment/* withVariables */.sO)(host, { DSC_RESOURCE_PATH: list }) }, withheld };
}
async function objectionTo(folder, setup, preferred) {
    const { sources, options } = setup;
    const isInstalled = async (query) => {
        const found = await preferred.find(query);
        if ('missing' in found || found.manifest === undefined)
            return false;
        const from = external_node_path_default().dirname(found.manifest);
        return options.resourcePath.includes(from) || !setup.manifests.some(({ file }) => file.absolute === found.manifest);
    };
    for (const absolute of (0,manifest_files/* manifestPaths */.Ud)([folder])) {
        const name = `'${(0,read/* reportedPath */.nD)(sources.root, absolute)}'`;
        if (!(0,read/* isInside */.FK)(sources.root, (0,search_path/* realPath */.Y)(absolute)))
            return `${name}, which leads out of the repository`;
        if (setup.isExcluded?.(absolute) === true)
            return `${name}, which is excluded`;
        const decoded = (0,read/* readText */.yR)(absolute);
        if (decoded === 'missing')
            continue;
        for (const { form, type, version } of new manifest_files/* ManifestFile */.qX(absolute, decoded, options.dscVersion).contents.manifests) {
            if (form === 'extension')
                return `the extension ${name}`;
            // Of two equal versions dsc takes the first, which is the installed one.
            const requireVersion = /^\d+\./.test(version) ? `=${version.replace(/\+.*/, '')}` : version;
            if ((await isInstalled({ type })) && !(await isInstalled({ type, requireVersion }))) {
                return `${name}, which could replace the installed '${type}'`;
            }
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/engine/dsc/run.ts
/** `engine: dsc`: Microsoft's executable makes every call, and its results are reported like the embedded engine's. */












async function runWithDsc(asked) {
    const found = await locate(asked);
    if (typeof found === 'string') {
        const finding = { rule: asked.signal.aborted ? 'interrupted' : 'run-refused', pointer: '', message: found };
        return { findings: [finding], instances: [], outputs: [] };
    }
    const request = { ...asked, options: { ...asked.options, dscVersion: found.version } };
    const preferred = (0,engine_resources.openResources)(request);
    const folders = await chooseFolders(request, preferred, external_node_path_default().dirname((0,search_path/* realPath */.Y)(found.executable)));
    const dsc = new Dsc(found.executable, folders.host, request);
    const resources = new DscResources(dsc, request, preferred, folders);
    const passOf = (job, usual) => passFor(dsc, job, usual);
    return (0,run.runEmbedded)({ ...request, signal: dsc.interrupted }, { resources, passOf });
}
/** The usual passes give dsc one instance at a time, which is what WinGet's dialect and `export` need. */
function passFor(dsc, { run, document }, usual) {
    const { mode } = run.request;
    if (document.scope.dialect === 'winget' || mode === 'export')
        return usual;
    if (usual.early)
        return { ...usual, walk: (frame) => preflightFor(frame, usual) };
    if (mode === 'apply')
        return { ...usual, walk: (frame) => new DocumentRun(dsc, frame).apply() };
    return { ...usual, walk: (frame) => run.limit(() => new DocumentRun(dsc, frame).preview()) };
}
/** The executable and its version, or why there is none to use. */
async function locate(request) {
    const { options, installed, signal } = request;
    const wanted = options.dscVersion;
    const { host } = (0,search_path/* searchPath */.o)(request.host, wanted, installed);
    const executable = (0,lookup/* findExecutable */.o)(installed === undefined ? request.host : host, 'dsc');
    const advice = 'Set install-dsc, or use the embedded engine.';
    if (executable === undefined)
        return `The engine is 'dsc', but no dsc executable is on PATH. ${advice}`;
    const result = await (0,process_run/* runProcess */.R)({ host, executable, args: ['--version'], timeout: options.timeout, signal });
    if (result.exitCode !== 0)
        return `'${executable}' ${howItEnded(result)} when asked for its version.`;
    const stated = /^dsc (3\.\d+\.\d+\S*)/.exec(result.stdout)?.[1];
    if (stated === undefined)
        return `'${executable}' is not Microsoft's DSC 3. ${advice}`;
    const version = (0,versions/* parseDscVersion */.YI)(stated) ?? wanted;
    // An older release ignores what it does not know: 3.1 would set an instance whose condition is false.
    if ((0,versions/* within */.ux)(version, wanted.release))
        return { executable, version };
    return `'${executable}' is DSC ${stated}, but the files were checked for ${wanted.release}. Set dsc-version to ${version.release}, or set install-dsc.`;
}


/***/ })

};
