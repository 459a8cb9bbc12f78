export const id = 8220;
export const ids = [8220];
export const modules = {

/***/ 4052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ openFrame),
/* harmony export */   i: () => (/* binding */ newJob)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30351);
/* harmony import */ var _model_bind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21950);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32869);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1105);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27902);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31941);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91782);
/** Opens a scope: binds its names, plans its steps and makes their rows. */








function newJob(run, document) {
    const { options, sensitive } = run.request;
    const configRoot = node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(document.scope.file.absolute);
    const machine = run.surroundings.machineFor(configRoot);
    const environment = { version: options.dscVersion, machine, sensitive, budget: { left: _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.expressionWork } };
    return { run, document, configRoot, environment, room: _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.instances, overLimit: false, findings: [] };
}
/** dsc searches anew in each group and include. In releases without the directive, that is the way to defer discovery. */
function defersByNesting(role, { version }, owner) {
    return role !== 'adapter' && !(0,_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .supports */ .xY)(version, 'document.directives') && (0,_row_js__WEBPACK_IMPORTED_MODULE_7__/* .hasPrerequisite */ .RA)(owner);
}
const NO_PARAMETERS = new Map();
/** A frame with fatal faults still has its rows, as far as they could be made, but must not be run. */
async function openFrame(job, { parameters = NO_PARAMETERS, isResolved = false, ...opening }, environment, owner) {
    const { scope, role } = opening;
    const outer = owner?.row.frame;
    const { context, findings } = await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_6__/* .patiently */ .d_)(() => (0,_model_bind_js__WEBPACK_IMPORTED_MODULE_2__/* .bindScope */ .k)(scope, parameters, environment, owner?.context));
    const plan = await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_6__/* .patiently */ .d_)(() => (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .planScope */ .o)(scope, context, job.room));
    const frame = {
        ...opening,
        job,
        context,
        plan,
        owner: owner?.row,
        rows: [],
        order: [],
        admitted: false,
        asserted: role === 'assertion' || outer?.asserted === true,
        defers: scope.defersDiscovery || outer?.defers === true || defersByNesting(role, environment, owner?.row),
        resolvedDepth: (outer?.resolvedDepth ?? 0) + Number(isResolved),
        restarts: new Map(),
        renamed: new Map(),
    };
    frame.rows = plan.steps.map((step) => {
        const { pointer, type } = step.instance;
        const node = (0,_row_js__WEBPACK_IMPORTED_MODULE_7__/* .newNode */ .D1)(job, frame.anchor ?? { file: scope.file.path, pointer }, step.name, type);
        node.outcome.parent = owner?.row.outcome.id;
        return { ...node, frame, step, rank: 0, settled: false };
    });
    const rowsOf = (steps) => steps.map(({ index }) => frame.rows[index]);
    for (const row of frame.rows)
        row.dependencies = rowsOf(row.step.dependsOn);
    frame.order = rowsOf(plan.order);
    frame.order.forEach((row, rank) => (row.rank = rank));
    // Validation has judged the structure of what the repository holds, at the levels that the settings give.
    const structure = frame.anchor === undefined || scope.role === 'document' ? [] : scope.problems;
    return { frame, faults: [...structure, ...findings, ...plan.findings].filter(_model_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .isFatal */ .BG) };
}


/***/ }),

/***/ 36122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ unmetDemand),
/* harmony export */   LO: () => (/* binding */ missing),
/* harmony export */   UQ: () => (/* binding */ faulted),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   _V: () => (/* binding */ Halt),
/* harmony export */   kk: () => (/* binding */ markHalted),
/* harmony export */   lN: () => (/* binding */ interruptedSet),
/* harmony export */   yJ: () => (/* binding */ blockedBy),
/* harmony export */   yj: () => (/* binding */ halt),
/* harmony export */   zC: () => (/* binding */ haltOf)
/* harmony export */ });
/* harmony import */ var _resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63676);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31941);


class Halt extends Error {
    status;
    findings;
    obstacle;
    constructor(status, reason, findings = [], 
    /** The instance that is to blame, if it is another. */
    obstacle) {
        super(reason);
        this.status = status;
        this.findings = findings;
        this.obstacle = obstacle;
    }
}
function failure(node, rule, reason) {
    return new Halt('failed', reason, [{ rule, ...(0,_row_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(node), message: `'${node.outcome.name}' failed. ${reason}` }]);
}
function interruptedSet(node) {
    return failure(node, 'interrupted', 'The run was interrupted while it was being set, so it may be half changed.');
}
function missing(node, reason) {
    const cause = `${node.outcome.type} ${reason}`.toLowerCase();
    return new Halt('failed', reason, [{ rule: 'missing-resource', ...(0,_row_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(node), message: reason, cause }]);
}
/** The cause has a finding already, so this gives none. */
function blockedBy(obstacle) {
    const { name, status } = obstacle.outcome;
    const what = { drifted: 'is a failed assertion', blocked: 'could not be tested' }[status] ?? 'failed';
    return new Halt('blocked', `It depends on '${name}', which ${what}.`, [], obstacle);
}
/** `subject` starts the sentence and `unmet` ends it. */
function unmetDemand(job, place, subject, unmet) {
    const rule = job.run.request.mode === 'apply' ? 'unmet-security-context' : 'blocked-instance';
    const message = `${subject} ${unmet}`;
    // An export that left something out must not pass for a whole one.
    const level = job.run.request.mode === 'export' ? 'error' : undefined;
    return new Halt('blocked', message, [{ rule, ...place, message, level, cause: message }]);
}
/** `anchor` is where to show faults of a document that is no file of the repository. */
function faulted(faults, anchor) {
    const findings = faults.map(({ rule, file, pointer, span, range, onKey, message }) => {
        const cause = rule === 'limit-exceeded' ? rule : undefined;
        return anchor === undefined
            ? { rule, file, pointer, span, range, onKey, message, cause }
            : { rule, ...anchor, message: `In the document that this instance brings in: ${message}`, cause };
    });
    return new Halt('failed', findings[0]?.message ?? '', findings);
}
/** Any other error is a fault of ours, and is thrown on. */
function haltOf(node, error) {
    if (error instanceof Halt)
        return error;
    if (error instanceof _resource_js__WEBPACK_IMPORTED_MODULE_1__/* .MissingExecutable */ .Z)
        return missing(node, error.message);
    if (error instanceof _resource_js__WEBPACK_IMPORTED_MODULE_1__/* .ResourceError */ .B)
        return failure(node, 'resource-failed', error.message);
    throw error;
}
function markHalted(node, { status, message, findings }) {
    Object.assign(node.outcome, { status, reason: message, preview: undefined });
    node.findings = node.findings.concat(findings);
}
/** A failure while a prerequisite is not applied yet says nothing about the document. */
function halt(row, why) {
    const isOverLimit = why.findings.some(({ rule }) => rule === 'limit-exceeded');
    if (isOverLimit)
        row.frame.job.overLimit = true;
    row.obstacle = why.obstacle ?? row;
    if (why.status !== 'failed' || row.unapplied === undefined || isOverLimit) {
        markHalted(row, why);
        return;
    }
    const reason = `could not be tested, perhaps because '${row.unapplied.outcome.name}' is not applied yet. ${why.message}`;
    const message = `'${row.outcome.name}' ${reason}`;
    const cause = why.findings[0]?.cause;
    const finding = { rule: 'blocked-instance', ...(0,_row_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(row), message, cause: cause && `blocked ${cause}` };
    markHalted(row, new Halt('blocked', `It ${reason}`, [finding]));
}


/***/ }),

/***/ 79334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bK: () => (/* binding */ literalText),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   pI: () => (/* binding */ literalProperties)
/* harmony export */ });
/* harmony import */ var _expression_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30475);
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34859);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96680);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27902);
/* harmony import */ var _resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63676);
/** Writes a value so that a document's evaluation gives it back unchanged. */





function literalProperties(properties, version) {
    return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(properties).map(([key, value]) => [key, literal(value, version)]));
}
function literal(value, version) {
    if (typeof value === 'string')
        return literalText(value, version);
    if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return literalProperties(value, version);
    if (!Array.isArray(value))
        return value;
    // dsc refuses an array directly inside an array, unless an expression makes it.
    if (!value.some((item) => Array.isArray(item)))
        return value.map((item) => literal(item, version));
    return `[${hasJson(version) ? fromJson(value) : builtUp(value, version)}]`;
}
function literalText(text, version) {
    if (text !== '' && (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .isPlainText */ .K)(text) && !/^\ufeff|\0/.test(text))
        return text;
    if (/^\[[^\0\n]*$/.test(text))
        return `[${text}`;
    if (text === '')
        return "[concat('', '')]";
    return `[${hasJson(version) && text.includes('\0') ? fromJson(text) : `concat(${builtUp(text, version)}, '')`}]`;
}
function hasJson(version) {
    return (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(version, (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .functionIntroducedIn */ .bH)('json'));
}
function quote(text) {
    return `'${text.replaceAll("'", "''")}'`;
}
function fromJson(value) {
    return `json(${quote((0,_source_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringifyJson */ .sd)(value))})`;
}
/** An expression for the value, from the little that every release has. */
function builtUp(value, version) {
    if (typeof value === 'string' && !value.includes('\0'))
        return quote(value);
    if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isInt */ .E6)(value) && value >= -(2 ** 31) && value < 2 ** 31)
        return String(value);
    if (Array.isArray(value) && new Set(value.map(_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)).size <= 1) {
        return `createArray(${value.map((item) => builtUp(item, version)).join(', ')})`;
    }
    const needed = (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .functionIntroducedIn */ .bH)('json');
    throw new _resource_js__WEBPACK_IMPORTED_MODULE_4__/* .ResourceError */ .B(`It exported a value that no document for DSC ${version.release} can hold. Set dsc-version to ${needed} or later.`);
}


/***/ }),

/***/ 53690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ includeOpening),
/* harmony export */   GW: () => (/* binding */ builtinRole),
/* harmony export */   Gh: () => (/* binding */ nestedOpening),
/* harmony export */   LW: () => (/* binding */ resolvedOpening),
/* harmony export */   qY: () => (/* binding */ adapterOpening)
/* harmony export */ });
/* harmony import */ var _model_builtin_types_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63638);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32869);
/* harmony import */ var _model_include_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16581);
/* harmony import */ var _model_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67666);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96680);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36122);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31941);
/* harmony import */ var _taints_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47080);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91782);
/** Which scope an instance holds, for the kinds whose members the engine runs itself. */









/** What an instance is if it needs no resource. */
function builtinRole({ frame, step }) {
    if (frame.adapter !== undefined)
        return undefined;
    return (0,_model_builtin_types_js__WEBPACK_IMPORTED_MODULE_7__/* .containerOf */ .t)(step.instance.type) ?? (step.instance.isGroup === true ? 'group' : undefined);
}
function nestedOpening(row, role, kind) {
    const scope = (0,_model_load_js__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .l)(row.step.instance, kind, row.frame.job.environment.version);
    return scope && { scope, role, anchor: row.frame.anchor };
}
function adapterOpening(row, resource, properties = {}) {
    const opening = resource.member && nestedOpening(row, 'adapter', 'adapter');
    const shared = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .Mc)(properties).filter(([key]) => key !== 'resources'));
    return opening && { ...opening, adapter: { resource, shared } };
}
/** Undefined when the document or its parameters cannot be known yet. */
async function includeOpening(row, properties, taints, isResolved = false) {
    const { configRoot, environment, run } = row.frame.job;
    const { surroundings } = run;
    const { version, sensitive } = environment;
    const options = { configRoot, sources: surroundings.sources, version, sensitive, taints };
    const { scope, parameters, findings } = await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_6__/* .patiently */ .d_)(() => (0,_model_include_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveInclude */ .X)(row.step.instance, properties, options));
    const isOwnFile = scope !== undefined && scope.pointer === '';
    const isLocated = isOwnFile ? surroundings.isInRepository(scope.file) : !isResolved && row.frame.anchor === undefined;
    const anchor = isLocated ? undefined : (0,_row_js__WEBPACK_IMPORTED_MODULE_8__/* .placeOf */ .$t)(row);
    const faults = findings.filter(_model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .isFatal */ .BG);
    if (faults.length > 0)
        throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_4__/* .faulted */ .UQ)(faults, anchor);
    return scope && parameters && { scope, parameters, role: 'importer', anchor, isResolved };
}
/** What an importer resolves is run like an included document. */
async function resolvedOpening(row, { resource, call }) {
    const resolved = await resource.resolve?.(call);
    if (resolved === undefined)
        return undefined;
    const properties = { configurationContent: resolved.configuration, parametersContent: resolved.parameters ?? null };
    // The importer may have passed its own input on as parameters, in any form.
    const taint = (0,_taints_js__WEBPACK_IMPORTED_MODULE_5__/* .strongest */ .yX)(row.outcome.taints?.values() ?? []);
    return includeOpening(row, properties, taint && new Map([['parametersContent', taint]]), true);
}


/***/ }),

/***/ 90734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ cannotEnforce),
/* harmony export */   t: () => (/* binding */ preflight)
/* harmony export */ });
/* harmony import */ var _model_expand_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97176);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96680);
/* harmony import */ var _resource_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63676);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36122);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18490);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31941);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33643);
/* harmony import */ var _visit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61346);
/** All that `apply` can find out before its first change. It only reads. */








/** Rows that were evaluated in full, so that what is found against them stands. */
const evaluated = new WeakSet();
const PREFLIGHT = {
    early: true,
    results: () => _model_expand_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RESULTS */ .j2,
    async walk(frame) {
        for (const row of frame.order) {
            await (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .visit */ .YR)(row, PREFLIGHT);
            if (row.findings.length > 0 && row.findings.every(({ rule }) => isForLater(row, rule)))
                postpone(row);
        }
    },
    async act(row, leaf) {
        const { resource, call } = leaf;
        const { job, asserted, adapter } = row.frame;
        const hasInput = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)([call.properties ?? null, adapter?.shared ?? null]);
        evaluated.add(row);
        await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_3__/* .checkResourceDemand */ .QX)(job, row, leaf, 'test');
        if (hasInput && !mayChange(row))
            await resource.verify(call, (0,_row_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPrerequisite */ .RA)(row));
        if (asserted)
            return;
        const objection = resource.cannotEnforce(call);
        if (objection === undefined)
            await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_3__/* .checkResourceDemand */ .QX)(job, row, leaf, 'enforce');
        else if (hasInput && (await needsChange(row, leaf)))
            throw cannotEnforce(row, objection);
    },
};
/** Whether its resource or its values may be different ones by its turn. */
function mayChange({ frame }) {
    return frame.defers || frame.job.run.surroundings.missedProgram;
}
/** Whether the failure may be gone by the instance's turn. An importer may need what its prerequisites bring. */
function isForLater(row, rule) {
    const lacksType = rule === 'missing-resource' && row.outcome.manifest === undefined;
    if (evaluated.has(row) || lacksType || rule === 'unmet-security-context' || rule === 'limit-exceeded')
        return false;
    const readsSource = rule === 'resource-failed' || rule === 'missing-resource' || rule === 'missing-include';
    return mayChange(row) || (readsSource && (0,_row_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPrerequisite */ .RA)(row));
}
function postpone(row) {
    Object.assign(row.outcome, { status: 'not-reached', reason: undefined });
    row.findings = [];
    row.obstacle = undefined;
}
/** An instance that cannot be set does no harm as long as it complies. One that cannot be tested yet waits its turn. */
async function needsChange(row, { resource, call }) {
    try {
        const tested = await resource.test(call);
        if (tested.verdict !== 'compliant')
            (0,_status_js__WEBPACK_IMPORTED_MODULE_4__/* .recordTest */ .wR)(row, tested);
        return tested.verdict !== 'compliant';
    }
    catch (error) {
        if (error instanceof _resource_js__WEBPACK_IMPORTED_MODULE_7__/* .ResourceError */ .B)
            return false;
        throw error;
    }
}
function cannotEnforce(row, objection) {
    const message = `'${row.outcome.name}' needs a change that cannot be made. ${objection}`;
    return new _halt_js__WEBPACK_IMPORTED_MODULE_2__/* .Halt */ ._V('failed', objection, [{ rule: 'cannot-enforce', ...(0,_row_js__WEBPACK_IMPORTED_MODULE_6__/* .placeOf */ .$t)(row), message }]);
}
/** Whether nothing was found against any document. Otherwise the jobs hold the findings, and are fit to report. */
async function preflight(jobs) {
    for (const job of jobs)
        await (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .runJob */ .b5)(job, PREFLIGHT);
    const rows = jobs.flatMap((job) => (0,_row_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsUnder */ .Ay)(job.frame));
    // Values that only a run can know have no place in a report.
    for (const { outcome } of rows)
        if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(outcome.desiredState ?? null))
            outcome.desiredState = undefined;
    return [...jobs, ...rows].every(({ findings }) => findings.length === 0);
}


/***/ }),

/***/ 18490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ manifestOf),
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   QX: () => (/* binding */ checkResourceDemand),
/* harmony export */   iA: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _expression_evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7230);
/* harmony import */ var _expression_resource_id_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20004);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32869);
/* harmony import */ var _model_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96957);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67429);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96680);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27902);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36122);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53690);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31941);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91782);











/** Throws a Halt or a ResourceError when the instance cannot be run. */
async function prepare(row, pass) {
    const { frame, step, outcome } = row;
    const role = (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .builtinRole */ .GW)(row);
    const results = pass.results(row);
    const found = role === undefined ? await findResource(row, results) : undefined;
    const resource = found === undefined || 'missing' in found ? undefined : found;
    const evaluated = await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_9__/* .patiently */ .d_)(() => (0,_model_step_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluateStep */ ._E)(step, results, { kind: kindFor(row, resource) }));
    rename(row, evaluated.name);
    if (found !== undefined && 'missing' in found) {
        if (!frame.defers)
            throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_7__/* .missing */ .LO)(row, found.missing + whyNeededNow(row, evaluated, pass));
        if (evaluated.runs === true)
            await checkOwnDemand(row);
        if (pass.early)
            return 'unknown';
        if (evaluated.runs === true)
            throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_7__/* .missing */ .LO)(row, found.missing);
    }
    const faults = evaluated.findings.filter(_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .isFatal */ .BG);
    if (evaluated.runs === false && faults.length === 0)
        return 'skipped';
    if (evaluated.runs === true)
        await checkOwnDemand(row);
    if (faults.length > 0)
        throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_7__/* .faulted */ .UQ)(faults, frame.anchor);
    if (evaluated.runs === undefined)
        return 'unknown';
    if (resource === undefined) {
        outcome.manifest = 'built-in';
        const opening = role === 'group' || role === 'assertion'
            ? (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .nestedOpening */ .Gh)(row, role, 'group')
            : await (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .includeOpening */ .F8)(row, evaluated.properties, evaluated.taints);
        return opening ?? 'unknown';
    }
    outcome.manifest = manifestOf(frame.job, resource);
    return (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .adapterOpening */ .qY)(row, resource, evaluated.properties) ?? leafOrResolved(row, resource, evaluated);
}
/** Explains a missing type that the author may think is not needed yet. */
function whyNeededNow(row, { runs }, { early }) {
    const unless = 'unless directives.resourceDiscovery is duringDeployment.';
    if (runs === false)
        return ` dsc needs the type even when the condition is false, ${unless}`;
    if (!(early ? (0,_row_js__WEBPACK_IMPORTED_MODULE_10__/* .hasPrerequisite */ .RA)(row) : row.unapplied !== undefined))
        return '';
    return (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .supports */ .xY)(row.frame.job.environment.version, 'document.directives')
        ? ` apply needs the type before its first change, ${unless}`
        : ' apply needs the type before its first change, unless it is in a group that depends on what installs it.';
}
async function leafOrResolved(row, resource, { properties, taints }) {
    const { frame, step, outcome } = row;
    if (resource.kind !== 'group')
        outcome.desiredState = properties;
    if (taints.size > 0)
        outcome.taints = taints;
    const metadata = frame.adapter === undefined ? step.instance.metadata : frame.owner?.step.instance.metadata;
    const leaf = { resource, call: { ...callOf(frame.job, row), properties, metadata } };
    if (resource.resolve === undefined)
        return leaf;
    return ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(properties ?? null) ? await (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .resolvedOpening */ .LW)(row, leaf) : undefined) ?? 'unknown';
}
function callOf(job, node) {
    const { type, name, desiredState, taints = [] } = node.outcome;
    return {
        properties: desiredState,
        secureProperties: new Set([...taints].filter(([, taint]) => taint.secret).map(([property]) => property)),
        ignored: job.document.ignoredDrift(type, name),
        configRoot: job.configRoot,
        log: (0,_row_js__WEBPACK_IMPORTED_MODULE_10__/* .loggerOf */ .eE)(node),
    };
}
async function findResource({ frame, step, outcome }, results) {
    const { run } = frame.job;
    const { type, requireVersion, requireAdapter } = step.instance;
    if (frame.adapter?.resource.member !== undefined) {
        // To dsc an adapter's members are only properties, so that their types may be computed too.
        if (frame.scope.dialect === 'dsc') {
            const { value } = await (0,_waiting_js__WEBPACK_IMPORTED_MODULE_9__/* .patiently */ .d_)(() => (0,_expression_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._)(type, { ...step.context, results }));
            if (typeof value === 'string')
                outcome.type = value;
        }
        return frame.adapter.resource.member(step.name, outcome.type, frame.adapter.shared);
    }
    if (frame.defers && run.changes > run.changesAtScan) {
        run.changesAtScan = run.changes;
        run.surroundings.rescan();
    }
    return run.resources.find({ type, requireVersion, requireAdapter });
}
/** The kind decides which properties are evaluated. Those of a group are not, nor those of a type that is missing. */
function kindFor(row, resource) {
    if (resource === undefined)
        return (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .builtinRole */ .GW)(row) === 'include' ? 'importer' : 'group';
    const isEvaluatedByParent = !(0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .supports */ .xY)(row.frame.job.environment.version, 'groupsHaveOwnScope');
    return resource.kind === 'group' && isEvaluatedByParent ? 'resource' : resource.kind;
}
function rename(row, name) {
    const { frame, outcome } = row;
    if (name === outcome.name)
        return;
    outcome.name = name;
    frame.renamed.set((0,_expression_resource_id_js__WEBPACK_IMPORTED_MODULE_1__/* .formatResourceId */ .b)(outcome.type, name, frame.job.environment.version), row);
}
function manifestOf({ run }, { manifest }) {
    const { root } = run.request.sources;
    if (manifest === undefined)
        return 'built-in';
    return (0,_source_read_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(root, manifest) ? (0,_source_read_js__WEBPACK_IMPORTED_MODULE_4__/* .reportedPath */ .nD)(root, manifest) : manifest;
}
async function checkOwnDemand(row) {
    const { job } = row.frame;
    const unmet = await job.run.surroundings.unmet(row.step.instance.securityContext);
    if (unmet !== undefined)
        throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_7__/* .unmetDemand */ .FH)(job, (0,_row_js__WEBPACK_IMPORTED_MODULE_10__/* .placeOf */ .$t)(row), `'${row.outcome.name}'`, unmet);
}
/** Throws unless the run has the security context that the resource's manifest demands. */
async function checkResourceDemand(job, node, { resource, call }, purpose) {
    const unmet = await job.run.surroundings.unmet(resource.demands(purpose, call));
    if (unmet !== undefined)
        throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_7__/* .unmetDemand */ .FH)(job, (0,_row_js__WEBPACK_IMPORTED_MODULE_10__/* .placeOf */ .$t)(node), `To ${purpose} an instance, '${resource.type}'`, unmet);
}


/***/ }),

/***/ 95397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ PREVIEW),
/* harmony export */   iP: () => (/* binding */ announce),
/* harmony export */   t6: () => (/* binding */ test)
/* harmony export */ });
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96680);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18490);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32775);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31941);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70363);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33643);
/* harmony import */ var _taints_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47080);
/* harmony import */ var _visit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61346);
/** `test` and `what-if`, and the members of an assertion in any mode. Nothing here can change the machine. */








const PREVIEW = {
    early: false,
    results: (row) => (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .resultsOf */ .qS)(row.frame, row),
    walk: (frame) => (0,_visit_js__WEBPACK_IMPORTED_MODULE_6__/* .overlap */ .EF)(frame, PREVIEW),
    async act(row, leaf) {
        const { job, asserted } = row.frame;
        await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_1__/* .checkResourceDemand */ .QX)(job, row, leaf, 'test');
        await job.run.limit(async () => {
            const tested = await test(row, leaf);
            if (job.run.request.mode === 'what-if' && !asserted)
                return project(row, leaf, tested);
            (0,_taints_js__WEBPACK_IMPORTED_MODULE_5__/* .setState */ .wb)(row, tested.actual);
            row.result = (0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .testResult */ .Ke)(row, leaf.call.properties ?? null, tested.actual);
        });
    },
};
function announce({ request }, { outcome }, action) {
    const { id, name, type } = outcome;
    if (!request.signal.aborted)
        request.progress({ event: 'start', action, id, name, type });
}
async function test(row, { resource, call }) {
    announce(row.frame.job.run, row, 'test');
    const tested = await resource.test(call);
    (0,_status_js__WEBPACK_IMPORTED_MODULE_4__/* .recordTest */ .wR)(row, tested);
    return tested;
}
/** Works out what `apply` would do, and lets later instances see the state that it would leave. */
async function project(row, leaf, tested) {
    const { outcome } = row;
    const desired = leaf.call.properties ?? {};
    const native = tested.verdict === 'compliant' ? undefined : await nativePreview(row, leaf, tested);
    const isInferred = tested.verdict !== 'compliant' && tested.members === undefined;
    const after = native?.after ?? (isInferred ? (0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .projectedState */ .Oe)(desired, tested.actual) : tested.actual);
    if (native !== undefined) {
        (0,_taints_js__WEBPACK_IMPORTED_MODULE_5__/* .learn */ .nB)(row, row.frame.job.environment.sensitive, [native.before, native.after]);
        (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .noteRestarts */ .dc)(row, native.restarts);
        outcome.preview = 'native';
        if (tested.differing.length === 0 && tested.members === undefined) {
            const named = native.changed.filter((key) => (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(desired, key) !== undefined && !leaf.call.ignored.has(key));
            outcome.differences = (0,_status_js__WEBPACK_IMPORTED_MODULE_4__/* .differencesOf */ .g6)(named, desired, native.before);
        }
    }
    (0,_taints_js__WEBPACK_IMPORTED_MODULE_5__/* .setState */ .wb)(row, after);
    row.result = (0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .setResult */ .uN)({ before: tested.actual, after, changed: native?.changed ?? tested.differing });
}
/** Undefined where the change has to be inferred. It also says what would keep `apply` from making it. */
async function nativePreview(row, { resource, call }, tested) {
    const { surroundings } = row.frame.job.run;
    const objection = resource.cannotEnforce(call);
    if (objection !== undefined) {
        row.outcome.reason = objection;
        const message = `apply would refuse '${row.outcome.name}'. ${objection}`;
        row.findings.push({ rule: 'cannot-enforce', ...(0,_row_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(row), message });
        return undefined;
    }
    const unmet = await surroundings.unmet(resource.demands('enforce', call));
    if (unmet !== undefined)
        call.log({ level: 'warning', message: `To enforce it, '${resource.type}' ${unmet}` });
    const mayPreview = (await surroundings.unmet(resource.demands('preview', call))) === undefined;
    return tested.verdict === 'drifted' && mayPreview ? resource.preview(call, tested) : undefined;
}


/***/ }),

/***/ 32775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ unappliedOf),
/* harmony export */   dc: () => (/* binding */ noteRestarts),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* harmony import */ var _expression_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99045);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32869);
/* harmony import */ var _model_parameters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69797);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36122);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91782);
/** What an expression can learn of the instances before it, whether those run one by one or side by side. */





const CHANGING = new Set(['changed', 'drifted', 'always-runs']);
/** The instance that keeps a dependent's failure from counting, if this one is or has one. */
function unappliedOf(row) {
    return row.outcome.status === 'drifted' || row.outcome.status === 'always-runs' ? row : row.unapplied;
}
/** Without `asking`, it serves the frame's outputs, where the result of an instance that has none is unknown. */
function resultsOf(frame, asking) {
    return {
        reference(id) {
            const row = rowWithResult(id, frame, asking);
            if (asking !== undefined && row !== undefined && isGuessed(row))
                asking.guessed ??= row;
            return row === undefined ? _model_parameters_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV : { value: row.state ?? null, taint: row.taint, parts: row.parts };
        },
        stateChanged(id) {
            const row = rowWithResult(id, frame, asking);
            return row === undefined ? _model_parameters_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV : { value: CHANGING.has(row.outcome.status) };
        },
        restartRequired(kind, name) {
            awaitTurn(asking);
            const first = frame.restarts.get(name === undefined ? kind : `${kind} ${name}`) ?? Infinity;
            return { value: first < (asking?.rank ?? Infinity) };
        },
    };
}
function isGuessed({ frame, outcome }) {
    return frame.job.run.request.mode === 'what-if' && CHANGING.has(outcome.status) && outcome.preview !== 'native';
}
/** Waits for all the rows before this one, so that what it sees does not depend on timing. */
function awaitTurn(row) {
    if (row?.turn !== undefined)
        throw new _waiting_js__WEBPACK_IMPORTED_MODULE_4__/* .Wait */ .sn(row.turn.then(() => (row.turn = undefined)));
}
function rowWithResult(id, frame, asking) {
    let row = frame.rows[frame.plan.find(id)?.index ?? -1];
    if (row === undefined) {
        // A name that rests on another instance's result is known only once its own instance has run.
        awaitTurn(asking);
        row = frame.renamed.get(id);
    }
    // dsc evaluates an adapter's members as properties of the adapter, so they can see the instances beside it.
    const { owner } = frame;
    if (row === undefined && owner !== undefined && frame.scope.sharesNames)
        return rowWithResult(id, owner.frame, owner);
    if (row === undefined || row.rank >= (asking?.rank ?? Infinity)) {
        const shown = (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(id, frame.job.environment.sensitive);
        const message = `No adjacent instance ${shown} has run before this point. Correct the name, or add it to dependsOn.`;
        throw new _expression_context_js__WEBPACK_IMPORTED_MODULE_0__/* .ExpressionError */ .t('unresolved-dependency', message);
    }
    if (!row.settled && row.done !== undefined)
        throw new _waiting_js__WEBPACK_IMPORTED_MODULE_4__/* .Wait */ .sn(row.done);
    if (asking !== undefined) {
        asking.dependencies.push(row);
        asking.unapplied ??= unappliedOf(row);
        if (row.obstacle !== undefined)
            throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_3__/* .blockedBy */ .yJ)(row.obstacle);
    }
    if (row.outcome.status === 'skipped' && row.state === undefined) {
        const message = `'${row.outcome.name}' was skipped by its condition, so it has no result. Give both the same condition.`;
        throw new _expression_context_js__WEBPACK_IMPORTED_MODULE_0__/* .ExpressionError */ .t('unresolved-dependency', message);
    }
    return row.state === undefined || row.obstacle !== undefined ? undefined : row;
}
/** Makes a restart known to the instances that come after this one, and after the groups around it. */
function noteRestarts(changed, restarts) {
    if (restarts.length > 0)
        changed.outcome.restarts = restarts;
    for (const restart of restarts) {
        for (let row = changed; row !== undefined; row = row.frame.owner) {
            row.frame.restarts.set(restart, Math.min(row.rank, row.frame.restarts.get(restart) ?? Infinity));
        }
    }
}


/***/ }),

/***/ 31941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Ay: () => (/* binding */ rowsUnder),
/* harmony export */   D1: () => (/* binding */ newNode),
/* harmony export */   RA: () => (/* binding */ hasPrerequisite),
/* harmony export */   eE: () => (/* binding */ loggerOf)
/* harmony export */ });
function newNode(job, place, name, type) {
    job.room--;
    const outcome = {
        id: job.run.rows++,
        dependsOn: [],
        document: job.document.scope.file.path,
        ...place,
        name,
        type,
        status: 'not-reached',
        differences: [],
        messages: [],
    };
    return { outcome, dependencies: [], findings: [] };
}
function placeOf({ outcome }) {
    return { file: outcome.file, pointer: outcome.pointer };
}
/** Adds to an instance's messages. Its several calls often repeat themselves, so each message is kept once. */
function loggerOf({ outcome }) {
    let seen;
    return (message) => {
        const key = `${message.level} ${message.message}`;
        if ((seen ??= new Set()).has(key))
            return;
        seen.add(key);
        outcome.messages.push(message);
    };
}
/** Whether it, or a group around it, depends on another instance. */
function hasPrerequisite(row) {
    return row !== undefined && (row.dependencies.length > 0 || hasPrerequisite(row.frame.owner));
}
/** The rows of a frame and of the frames in it, in document order. The depth is bounded by the limits on nesting. */
function rowsUnder(frame, rows = []) {
    for (const row of frame?.rows ?? []) {
        rows.push(row);
        rowsUnder(row.inner, rows);
    }
    return rows;
}


/***/ }),

/***/ 78220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runEmbedded: () => (/* binding */ runEmbedded)
});

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}

// EXTERNAL MODULE: ./src/model/fault.ts
var fault = __webpack_require__(32869);
// EXTERNAL MODULE: ./src/model/outputs.ts
var outputs = __webpack_require__(36099);
// EXTERNAL MODULE: ./src/source/value.ts
var source_value = __webpack_require__(96680);
// EXTERNAL MODULE: ./src/engine/resources.ts + 16 modules
var engine_resources = __webpack_require__(98258);
// EXTERNAL MODULE: ./src/engine/embedded/halt.ts
var halt = __webpack_require__(36122);
// EXTERNAL MODULE: ./src/engine/embedded/preflight.ts
var preflight = __webpack_require__(90734);
// EXTERNAL MODULE: ./src/engine/embedded/prepare.ts
var prepare = __webpack_require__(18490);
// EXTERNAL MODULE: ./src/engine/embedded/preview.ts
var preview = __webpack_require__(95397);
// EXTERNAL MODULE: ./src/engine/embedded/results.ts
var results = __webpack_require__(32775);
// EXTERNAL MODULE: ./src/engine/embedded/row.ts
var embedded_row = __webpack_require__(31941);
// EXTERNAL MODULE: ./src/engine/embedded/shapes.ts
var shapes = __webpack_require__(70363);
// EXTERNAL MODULE: ./src/engine/embedded/status.ts
var embedded_status = __webpack_require__(33643);
// EXTERNAL MODULE: ./src/engine/embedded/taints.ts
var taints = __webpack_require__(47080);
// EXTERNAL MODULE: ./src/engine/embedded/visit.ts
var visit = __webpack_require__(61346);
;// CONCATENATED MODULE: ./src/engine/embedded/apply.ts










const APPLY = {
    early: false,
    results: (row) => (0,results/* resultsOf */.qS)(row.frame, row),
    walk: (frame) => (frame.asserted ? assert(frame) : (0,visit/* inOrder */.al)(frame, APPLY)),
    async act(row, leaf) {
        const { job } = row.frame;
        await (0,prepare/* checkResourceDemand */.QX)(job, row, leaf, 'test');
        const tested = await (0,preview/* test */.t6)(row, leaf);
        const unchanged = { before: tested.actual, after: tested.actual, changed: [] };
        const changed = tested.verdict === 'compliant' ? unchanged : await enforce(row, leaf, tested);
        // What a change returns is the resource's claim, so only a test that led to no change is up to date.
        row.retest = { leaf, changes: job.run.changes - Number(changed !== unchanged) };
        (0,taints/* setState */.wb)(row, changed.after);
        row.result = (0,shapes/* setResult */.uN)(changed);
    },
};
async function assert(frame) {
    await preview/* PREVIEW */.$y.walk(frame);
    for (const node of frame.rows.flatMap((row) => (0,embedded_status/* nodesUnder */.Mf)(row))) {
        const { name, status, differences } = node.outcome;
        if (status !== 'drifted' || node.members !== undefined)
            continue;
        const message = `The assertion '${name}' fails${inProperties(differences)}, so apply stopped here.`;
        node.findings.push({ rule: 'assertion-failed', ...(0,embedded_row/* placeOf */.$t)(node), message });
    }
}
function inProperties(differences) {
    return differences.length === 0 ? '' : ` in ${differences.map(({ property }) => `'${property}'`).join(', ')}`;
}
async function enforce(row, leaf, tested) {
    const { resource, call } = leaf;
    const { job } = row.frame;
    const { run } = job;
    const objection = resource.cannotEnforce(call);
    if (objection !== undefined)
        throw (0,preflight/* cannotEnforce */.M)(row, objection);
    await (0,prepare/* checkResourceDemand */.QX)(job, row, leaf, 'enforce');
    const hasBegun = !run.request.signal.aborted;
    (0,preview/* announce */.iP)(run, row, 'set');
    run.changes++;
    const changed = await resource.enforce(call, tested).catch((error) => {
        if (hasBegun && run.request.signal.aborted)
            (0,halt/* markHalted */.kk)(row, (0,halt/* interruptedSet */.lN)(row));
        throw error;
    });
    (0,taints/* learn */.nB)(row, job.environment.sensitive, [changed.before, changed.after]);
    (0,results/* noteRestarts */.dc)(row, changed.restarts);
    for (const { outcome } of (0,embedded_status/* nodesUnder */.Mf)(row)) {
        if (outcome.status !== 'compliant')
            Object.assign(outcome, { status: 'changed', beforeState: outcome.actualState });
    }
    if (row.members === undefined)
        Object.assign(row.outcome, { beforeState: changed.before, actualState: changed.after });
    return changed;
}
/** Gives the jobs that ran to their end. */
async function apply(jobs) {
    const finished = [];
    for (const job of jobs) {
        if (!(await (0,visit/* runJob */.b5)(job, APPLY)) || job.frame?.rows.some((row) => row.obstacle !== undefined) === true)
            break;
        finished.push(job);
    }
    const rows = jobs.flatMap((job) => (0,embedded_row/* rowsUnder */.Ay)(job.frame));
    await Promise.all(rows.map(apply_confirm));
    for (const row of rows.reverse())
        if (row.inner !== undefined && row.result !== undefined)
            (0,embedded_status/* summarise */.fS)(row);
    return finished;
}
/** Tests an instance again if anything has changed since its test, for a later instance may undo an earlier one. */
async function apply_confirm(row) {
    const { run } = row.frame.job;
    if (row.retest === undefined || row.retest.changes === run.changes)
        return;
    const { resource, call } = row.retest.leaf;
    try {
        const tested = await run.limit(() => resource.test(call));
        (0,taints/* learn */.nB)(row, row.frame.job.environment.sensitive, [tested.actual, tested.respelt], tested.secretProperties);
        recordRetest(row, row, tested);
    }
    catch (error) {
        const why = (0,halt/* haltOf */.zC)(row, error);
        if (run.request.signal.aborted)
            return;
        // The row keeps saying that it was changed, and the finding fails the run.
        const message = `'${row.outcome.name}' could not be tested after apply. ${why.message}`;
        row.outcome.reason = message;
        row.findings.push({ rule: 'resource-failed', ...(0,embedded_row/* placeOf */.$t)(row), message });
    }
}
function recordRetest(row, node, tested) {
    const { outcome } = node;
    if (node.members !== undefined && tested.members !== undefined) {
        const results = new Map(tested.members.map((member) => [(0,embedded_status/* keyOf */.TN)(member), member.tested]));
        for (const member of node.members) {
            const result = results.get((0,embedded_status/* keyOf */.TN)(member.outcome));
            if (result !== undefined)
                recordRetest(row, member, result);
        }
        (0,embedded_status/* summarise */.fS)(node);
        return;
    }
    // A member of a third-party group has no state of its own from the change.
    if (node !== row)
        outcome.actualState = tested.actual;
    if (tested.verdict !== 'drifted')
        return;
    const restarts = row.outcome.restarts?.join(', ');
    let hint = 'Its resource may report the value in another form, or a later instance may have undone it.';
    if (outcome.status !== 'changed')
        hint = 'It complied at its turn, so a later instance may have undone it.';
    else if (restarts !== undefined)
        hint = `It may need the restart that it asked for: ${restarts}.`;
    const differences = (0,embedded_status/* differencesOf */.g6)(tested.differing, outcome.desiredState, tested.respelt ?? tested.actual);
    Object.assign(outcome, { status: 'drifted', differences, actualState: tested.actual, reason: hint });
    const message = `'${outcome.name}' still drifts${inProperties(differences)} after apply. ${hint}`;
    node.findings.push({ rule: 'not-converged', ...(0,embedded_row/* placeOf */.$t)(node), message });
}

// EXTERNAL MODULE: ./src/model/fields.ts
var fields = __webpack_require__(75140);
// EXTERNAL MODULE: ./src/versions.ts
var versions = __webpack_require__(27902);
// EXTERNAL MODULE: ./src/engine/embedded/literal.ts
var literal = __webpack_require__(79334);
// EXTERNAL MODULE: ./src/model/preview-forms.ts
var preview_forms = __webpack_require__(65879);
;// CONCATENATED MODULE: ./src/engine/embedded/export-document.ts
/** The one document that all exported instances go into. */




/** Names are made unique across types too, since dsc looks for a dependency by its name alone. */
function namedApart(instances) {
    const repeats = new Map();
    return instances.map((instance) => {
        const wanted = (0,fields/* textAt */.$6)(instance, 'name') || ((0,fields/* textAt */.$6)(instance, 'type') ?? '');
        let name = wanted;
        while (repeats.has(name)) {
            const repeat = (repeats.get(wanted) ?? 1) + 1;
            repeats.set(wanted, repeat);
            name = `${wanted}-${repeat}`;
        }
        repeats.set(name, 1);
        return { ...instance, name };
    });
}
function exportedDocument(nodes, version) {
    const sources = nodes.flatMap((node) => (node.exported ?? []).map(() => node));
    const instances = namedApart(nodes.flatMap((node) => node.exported ?? []));
    const names = new Map(instances.map(({ name }, index) => [sources[index], name]));
    const idOf = (node) => `[resourceId(${(0,literal/* quote */.hD)(node.outcome.type)}, ${(0,literal/* quote */.hD)(names.get(node) ?? '')})]`;
    const resources = instances.map((instance, index) => {
        const follows = sources[index]?.follows ?? [];
        const name = (0,versions/* supports */.xY)(version, 'nameExpressions') ? (0,literal/* literalText */.bK)(instance.name, version) : instance.name;
        return { ...instance, name, ...(follows.length > 0 && { dependsOn: follows.map(idOf) }) };
    });
    return { $schema: preview_forms/* DOCUMENT_SCHEMA */.G5, resources };
}

// EXTERNAL MODULE: ./src/expression/context.ts
var expression_context = __webpack_require__(99045);
// EXTERNAL MODULE: ./src/expression/evaluate.ts + 23 modules
var evaluate = __webpack_require__(7230);
// EXTERNAL MODULE: ./src/expression/resource-id.ts
var resource_id = __webpack_require__(20004);
// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(30351);
// EXTERNAL MODULE: ./src/model/builtin-types.ts
var builtin_types = __webpack_require__(63638);
// EXTERNAL MODULE: ./src/engine/resource.ts
var engine_resource = __webpack_require__(63676);
;// CONCATENATED MODULE: ./src/engine/embedded/export.ts
/** `export`: what the resources find, gathered into one configuration document. */



















/** Keys of a state that speak to the engine, and are no properties of the instance. */
const ENGINE_KEYS = new Set(['_name', '_securityContext', '_metadata', '_inDesiredState', '_restartRequired']);
const TYPE_NAME = /^[\p{L}\p{N}_]+(\.[\p{L}\p{N}_]+)*\/[\p{L}\p{N}_]+$/u;
const EXPORT = {
    early: false,
    results: (row) => (0,results/* resultsOf */.qS)(row.frame, row),
    walk: (frame) => (0,visit/* overlap */.EF)(frame, EXPORT),
    async act(row, leaf) {
        const states = await exportLeaf(row.frame.job, row, leaf, 0);
        row.exported = row.exported && reached(row, row.exported);
        (0,taints/* setState */.wb)(row, states);
        row.result = { actualState: states };
    },
};
async function exportLeaf(job, node, leaf, depth) {
    const { resource, call } = leaf;
    const { version, sensitive } = job.environment;
    await (0,prepare/* checkResourceDemand */.QX)(job, node, leaf, 'export');
    const found = await job.run.limit(() => ((0,preview/* announce */.iP)(job.run, node, 'export'), resource.export(call)));
    (0,taints/* learn */.nB)(node, sensitive, found);
    if (!found.every(source_value/* isObject */.Gv))
        throw new engine_resource/* ResourceError */.B(`'${resource.type}' exported something other than an object.`);
    if (found.length > job.room || depth >= limits/* LIMITS */.b.includeDepth) {
        job.overLimit = true;
        const excess = found.length > job.room ? `${limits/* LIMITS */.b.instances} instances` : `${limits/* LIMITS */.b.includeDepth} levels of exporters`;
        throw (0,halt/* failure */.V2)(node, 'limit-exceeded', `The export goes past ${excess}. An exporter may be returning itself.`);
    }
    if (resource.kind === 'exporter')
        await exportInTurn(job, node, found, depth + 1);
    else {
        job.room -= found.length;
        node.exported = found.map((state, index) => instanceOf(resource.type, state, index, version));
        node.outcome.status = 'compliant';
        call.log({ level: 'info', message: `Exported ${found.length} instance${found.length === 1 ? '' : 's'}.` });
    }
    return found;
}
async function exportInTurn(job, exporter, instances, depth) {
    const members = instances.map((instance) => {
        const type = (0,fields/* textAt */.$6)(instance, 'type') ?? '';
        if (!TYPE_NAME.test(type)) {
            throw new engine_resource/* ResourceError */.B(`'${exporter.outcome.type}' exported an instance without a valid 'type'.`);
        }
        const member = (0,embedded_row/* newNode */.D1)(job, (0,embedded_row/* placeOf */.$t)(exporter), (0,fields/* textAt */.$6)(instance, 'name') ?? '', type);
        member.outcome.desiredState = (0,fields/* objectAt */.lJ)(instance, 'properties');
        return member;
    });
    exporter.members = members;
    // Below the first level one at a time, so that an exporter that returns itself meets the limit before it multiplies.
    const kept = new Map();
    const take = async (member, index) => {
        const instance = instances[index] ?? {};
        if (await exportMember(job, member, instance, depth))
            kept.set(member, instance);
    };
    if (depth === 1)
        await Promise.all(members.map(take));
    else
        for (const [index, member] of members.entries())
            if (!job.overLimit)
                await take(member, index);
    linkKept(job, kept);
    (0,embedded_status/* summarise */.fS)(exporter);
}
/** An instance that was exported in turn is no longer there to be depended on. */
function linkKept({ environment }, kept) {
    const { version } = environment;
    const byKey = new Map([...kept.keys()].map((node) => [(0,embedded_status/* keyOf */.TN)(node.outcome), node]));
    const none = () => {
        throw new expression_context/* ExpressionError */.t('invalid-expression', 'An exported instance has no parameters or variables.');
    };
    const context = {
        environment: { ...environment, machine: undefined },
        position: 'instance',
        parameter: none,
        variable: none,
    };
    for (const [node, instance] of kept) {
        node.follows = ((0,fields/* arrayAt */.RD)(instance, 'dependsOn') ?? []).flatMap((item) => {
            const id = typeof item === 'string' ? (0,evaluate/* evaluate */._)(item, context).value : undefined;
            const target = typeof id === 'string' ? (0,resource_id/* parseResourceId */.R)(id, version) : undefined;
            return (target && byKey.get((0,embedded_status/* keyOf */.TN)(target))) ?? [];
        });
    }
}
function asItIs(instance, type, version) {
    const properties = (0,fields/* objectAt */.lJ)(instance, 'properties') ?? {};
    const settings = (0,source_value/* entriesOf */.Mc)(instance).filter(([key]) => key === 'metadata' || key === 'directives');
    return {
        name: (0,fields/* textAt */.$6)(instance, 'name') ?? '',
        type,
        ...(0,source_value/* objectOf */.Xy)(settings.filter(([, value]) => (0,source_value/* isObject */.Gv)(value))),
        // A group's body is a document already.
        properties: (0,builtin_types/* builtinKind */.G)(type) === 'group' ? properties : (0,literal/* literalProperties */.pI)(properties, version),
    };
}
/** Gives whether the instance was kept as it is. */
async function exportMember(job, node, instance, depth) {
    const { outcome } = node;
    const { type } = outcome;
    const requireVersion = (0,fields/* textAt */.$6)(instance, 'requireVersion') ?? (0,fields/* textAt */.$6)(instance, 'apiVersion');
    const query = { type, requireVersion, requireAdapter: (0,fields/* textAt */.$6)(instance.directives, 'requireAdapter') };
    let isKept = false;
    const { resources, request } = job.run;
    try {
        const resource = (0,builtin_types/* containerOf */.t)(type) === undefined ? await resources.find(query) : undefined;
        if (resource === undefined || 'missing' in resource || !resource.canExport) {
            node.exported = [asItIs(instance, type, job.environment.version)];
            isKept = true;
            outcome.status = 'compliant';
            outcome.messages.push({ level: 'info', message: 'Nothing here can export its type, so it is kept as it is.' });
        }
        else {
            outcome.manifest = (0,prepare/* manifestOf */.$V)(job, resource);
            await exportLeaf(job, node, { resource, call: (0,prepare/* callOf */.C8)(job, node) }, depth);
        }
        node.exported &&= node.exported.map((found) => pinned(found, query));
    }
    catch (error) {
        const why = (0,halt/* haltOf */.zC)(node, error);
        if (request.signal.aborted)
            return false;
        (0,halt/* markHalted */.kk)(node, why);
    }
    request.progress({ event: 'finish', instance: outcome });
    return isKept;
}
function instanceOf(type, state, index, version) {
    const stem = (0,versions/* supports */.xY)(version, 'namedExports') ? type.slice(type.indexOf('/') + 1) : type;
    const properties = (0,source_value/* objectOf */.Xy)((0,source_value/* entriesOf */.Mc)(state).filter(([key]) => !ENGINE_KEYS.has(key)));
    const securityContext = (0,fields/* asSecurityContext */.G1)((0,fields/* textAt */.$6)(state, '_securityContext'));
    const instance = { name: (0,fields/* textAt */.$6)(state, '_name') ?? `${stem}-${index}`, type };
    return {
        ...instance,
        ...(securityContext && (0,versions/* supports */.xY)(version, 'instance.directives') && { directives: { securityContext } }),
        properties: (0,literal/* literalProperties */.pI)(properties, version),
    };
}
function pinned(instance, { requireVersion, requireAdapter }) {
    return {
        ...instance,
        ...(requireVersion !== undefined && { requireVersion }),
        ...(requireAdapter !== undefined && { directives: { ...(0,fields/* objectAt */.lJ)(instance, 'directives'), requireAdapter } }),
    };
}
/** The instances, written so that they reach the resource by the same way as the row did. */
function reached({ frame, step }, instances) {
    const { version } = frame.job.environment;
    if (frame.adapter === undefined)
        return instances.map((instance) => pinned(instance, step.instance));
    const members = instances.map((instance) => (0,source_value/* objectOf */.Xy)((0,source_value/* entriesOf */.Mc)(instance).filter(([key]) => key !== 'directives')));
    const properties = {
        ...(0,literal/* literalProperties */.pI)(frame.adapter.shared, version),
        resources: namedApart(members).map((member) => ({ ...member, name: (0,literal/* literalText */.bK)(member.name, version) })),
    };
    return instances.length === 0 ? [] : [{ name: step.name, type: frame.adapter.resource.type, properties }];
}

// EXTERNAL MODULE: ./src/engine/embedded/frame.ts
var embedded_frame = __webpack_require__(4052);
// EXTERNAL MODULE: ./src/model/expand.ts + 1 modules
var expand = __webpack_require__(97176);
// EXTERNAL MODULE: ./src/model/step.ts + 1 modules
var step = __webpack_require__(96957);
// EXTERNAL MODULE: ./src/engine/embedded/members.ts
var members = __webpack_require__(53690);
;// CONCATENATED MODULE: ./src/engine/embedded/outline.ts





async function outline(job) {
    const { scope, parameters } = job.document;
    const environment = { ...job.environment, machine: undefined };
    job.frame ??= (await (0,embedded_frame/* openFrame */.Y)(job, { scope, parameters, role: 'document' }, environment)).frame;
    const frames = [job.frame];
    for (const frame of frames) {
        for (const row of frame.rows) {
            if (!frame.admitted && frame.owner !== undefined)
                inherit(row, frame.owner);
            const { status } = row.outcome;
            const wasRun = status !== 'not-reached' && status !== 'skipped' && status !== 'blocked' && status !== 'failed';
            if (!wasRun && row.members === undefined && !job.overLimit) {
                await openMembers(row, { ...row.step.context, environment });
            }
            if (row.inner !== undefined)
                frames.push(row.inner);
        }
    }
}
/** The members of a group that never began share its fate. */
function inherit({ outcome }, owner) {
    const { status, name } = owner.outcome;
    if (status === 'not-reached')
        return;
    outcome.status = status === 'skipped' ? status : 'blocked';
    outcome.reason = `It is part of '${name}', which ${status === 'failed' ? 'failed' : `is ${status}`}.`;
}
async function openMembers(row, context) {
    const opening = await openingOf(row, context).catch((error) => void (0,halt/* haltOf */.zC)(row, error));
    if (opening === undefined)
        return;
    const { frame } = await (0,embedded_frame/* openFrame */.Y)(row.frame.job, opening, context.environment, { row, context });
    row.inner = frame;
    row.members = frame.rows;
}
async function openingOf(row, context) {
    const { run } = row.frame.job;
    const { type, properties, requireVersion } = row.step.instance;
    const role = (0,members/* builtinRole */.GW)(row);
    if (role === 'include') {
        const evaluated = (0,step/* evaluateStep */._E)({ ...row.step, context }, expand/* NO_RESULTS */.j2, { ignoreCondition: true });
        return (0,members/* includeOpening */.F8)(row, evaluated.properties, evaluated.taints);
    }
    if (role !== undefined)
        return (0,members/* nestedOpening */.Gh)(row, role, 'group');
    if (!Array.isArray(properties?.resources) || row.frame.role === 'adapter')
        return undefined;
    const found = await run.resources.find({ type, requireVersion });
    if ('missing' in found || (found.kind !== 'group' && found.kind !== 'adapter'))
        return undefined;
    return (0,members/* nestedOpening */.Gh)(row, found.kind, found.kind);
}

// EXTERNAL MODULE: ./src/source/read.ts
var read = __webpack_require__(67429);
// EXTERNAL MODULE: ./src/engine/machine.ts
var machine = __webpack_require__(57799);
// EXTERNAL MODULE: ./src/engine/embedded/waiting.ts
var waiting = __webpack_require__(91782);
;// CONCATENATED MODULE: ./src/engine/embedded/surroundings.ts
/** What the model may ask of the world outside a document. Its lookups are for use under `patiently`. */





class Surroundings {
    setup;
    resources;
    /** Whether `tryWhich()` has found nothing, an answer that may change as instances are applied. */
    missedProgram = false;
    #machine;
    #secrets = new waiting/* Answers */.CW();
    #imports = new waiting/* Answers */.CW();
    #elevated;
    constructor(setup, resources) {
        this.setup = setup;
        this.resources = resources;
        this.#machine = (0,machine/* machineOf */.V)(setup.host);
    }
    machineFor(configRoot) {
        const machine = this.#machine;
        const isRoot = (name) => (machine.platform === 'win32' ? name.toUpperCase() : name) === 'DSC_CONFIG_ROOT';
        return {
            ...machine,
            envvar: (name) => (isRoot(name) ? configRoot : machine.envvar(name)),
            which: (executable) => {
                const found = machine.which(executable);
                if (found === null)
                    this.missedProgram = true;
                return found;
            },
            secret: (name, vault) => this.#secrets.get(JSON.stringify([name, vault]), () => this.#secret(name, vault)),
        };
    }
    /** The files that an include can read in a run: also those outside the repository, and those that are imported. */
    get sources() {
        const { sources } = this.setup;
        return {
            root: sources.root,
            otherSpelling: (absolute) => sources.otherSpelling(absolute),
            read: (absolute) => {
                const file = (0,read/* isInside */.FK)(sources.root, absolute) ? sources.read(absolute) : (0,read/* readSource */.o$)(absolute);
                if (typeof file === 'string')
                    return file;
                const text = this.#imports.get(absolute, () => this.resources.importFile(absolute));
                return text === undefined ? file : (0,read/* sourceFromText */.JF)(text, file.path, absolute);
            },
        };
    }
    /** Whether pointers into the file can be located in the repository. */
    isInRepository(file) {
        return this.setup.sources.read(file.absolute) === file;
    }
    /** The end of a sentence that says what is demanded, or undefined if the demand is met. */
    async unmet(demand) {
        if (demand === undefined || demand === 'current')
            return undefined;
        const elevated = await (this.#elevated ??= (0,machine/* isElevated */.J)(this.setup.host));
        if (elevated === (demand === 'elevated'))
            return undefined;
        const user = this.setup.host.platform === 'win32' ? 'an administrator' : 'root';
        return elevated
            ? `demands a restricted security context, but this run is elevated. Run it as a user other than ${user}.`
            : `demands an elevated security context, and dsc-gate never elevates. Run it as ${user}.`;
    }
    /** Looks again for resources and secrets, which a change may have brought. */
    rescan() {
        this.resources.rescan();
        this.#secrets.forget();
        this.#imports.forget();
    }
    async #secret(name, vault) {
        try {
            return await this.resources.secret(name, vault);
        }
        catch (error) {
            throw error instanceof engine_resource/* ResourceError */.B ? new expression_context/* ExpressionError */.t('missing-secret', error.message) : error;
        }
    }
}

;// CONCATENATED MODULE: ./src/engine/embedded/run.ts
/** The embedded engine: runs validated documents, and reports on every instance in document order. */


















async function runEmbedded(request, engine) {
    const { mode, documents, options, signal } = request;
    const resources = engine?.resources ?? (0,engine_resources.openResources)(request);
    const surroundings = new Surroundings(request, resources);
    const limit = pLimit(options.concurrency);
    const run = { request, resources, surroundings, engine, limit, rows: 0, changes: 0, changesAtScan: 0 };
    request.progress({ event: 'plan', mode, documents: documents.map(({ scope }) => scope.file.path) });
    const { jobs, finished } = await runJobs(run);
    const outputs = [];
    if (mode === 'test' || mode === 'apply')
        for (const job of finished)
            outputs.push(await outputsOf(job));
    const isInterrupted = signal.aborted;
    for (const job of jobs)
        await outline(job);
    const nodes = jobs.map((job) => job.frame?.rows.flatMap((row) => (0,embedded_status/* nodesUnder */.Mf)(row)) ?? []);
    const findings = jobs.flatMap((job, index) => findingsOf(job, nodes[index] ?? []));
    if (isInterrupted && !findings.some(({ rule }) => rule === 'interrupted')) {
        const message = 'The run was interrupted. The report shows what had been done by then.';
        findings.push({ rule: 'interrupted', pointer: '', message });
    }
    const result = { findings, instances: numbered(nodes.flat(), mode), outputs: outputs.flat() };
    return mode === 'export' ? { ...result, exported: exportedDocument(nodes.flat(), options.dscVersion) } : result;
}
/** `finished` are the jobs whose outputs can be evaluated. */
async function runJobs(run) {
    const { mode, documents, signal } = run.request;
    const newJobs = () => documents.map((document) => (0,embedded_frame/* newJob */.i)(run, document));
    if (mode === 'apply') {
        const checked = newJobs();
        if (!(await (0,preflight/* preflight */.t)(checked)))
            return { jobs: checked, finished: [] };
        const jobs = newJobs();
        const finished = await apply(jobs);
        return { jobs, finished: signal.aborted ? [] : finished };
    }
    const jobs = newJobs();
    const admitted = await Promise.all(jobs.map((job) => (0,visit/* runJob */.b5)(job, mode === 'export' ? EXPORT : preview/* PREVIEW */.$y)));
    return { jobs, finished: jobs.filter((_, index) => admitted[index] === true && !signal.aborted) };
}
async function outputsOf(job) {
    const { frame } = job;
    if (frame === undefined || frame.scope.outputs.size === 0)
        return [];
    const context = { ...frame.context, results: (0,results/* resultsOf */.qS)(frame) };
    const { values, findings } = await (0,waiting/* patiently */.d_)(() => (0,outputs/* evaluateOutputs */.s)(frame.scope, context));
    // An output may read what only apply brings about.
    const isEarly = job.run.request.mode === 'test' && frame.rows.some((row) => (0,results/* unappliedOf */.Cb)(row) !== undefined);
    if (!isEarly)
        job.findings.push(...(0,halt/* faulted */.UQ)(findings.filter(fault/* isFatal */.BG), undefined).findings);
    return [...values]
        .filter(([, { value, taint }]) => (0,source_value/* isKnown */.qE)(value) && taint?.secret !== true)
        .map(([name, { value, taint }]) => ({ document: frame.scope.file.path, name, value, taint }));
}
function findingsOf(job, nodes) {
    const causes = new Set();
    return [job, ...nodes]
        .flatMap(({ findings }) => findings)
        .flatMap(({ cause: given, ...finding }) => {
        // Overlapped branches may each reach a limit, which stops the whole document.
        const cause = finding.rule === 'limit-exceeded' ? finding.rule : given;
        if (cause !== undefined && causes.has(cause))
            return [];
        if (cause !== undefined)
            causes.add(cause);
        return finding;
    });
}
/** Rows were numbered as they were made, which depends on timing. The report's numbers do not. */
function numbered(nodes, mode) {
    const ids = new Map(nodes.map((node, id) => [node, id]));
    const parents = new Map(nodes.flatMap(({ members = [] }, id) => members.map((member) => [member, id])));
    return nodes.map((node, id) => {
        const { status, preview = 'inferred' } = node.outcome;
        const isPreviewed = mode === 'what-if' && (status === 'compliant' || status === 'drifted' || status === 'always-runs');
        const dependsOn = [...new Set(node.dependencies)].flatMap((dependency) => ids.get(dependency) ?? []);
        return { ...node.outcome, id, parent: parents.get(node), dependsOn, preview: isPreviewed ? preview : undefined };
    });
}


/***/ }),

/***/ 70363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ shapeGroup),
/* harmony export */   Ke: () => (/* binding */ testResult),
/* harmony export */   Oe: () => (/* binding */ projectedState),
/* harmony export */   uN: () => (/* binding */ setResult)
/* harmony export */ });
/* harmony import */ var _model_preview_forms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65879);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96680);
/** What `reference()` gives for an instance. For groups these are dsc's shapes, less the timings. */


/** The state that a change would leave, where the resource has no what-if to say so. */
function projectedState(desired, actual) {
    if (desired._exist === false || !(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(actual))
        return desired;
    const state = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)([...(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(actual), ...(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(desired)]);
    if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(state, '_exist') === false)
        state._exist = true;
    if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(state, '_inDesiredState') === false)
        state._inDesiredState = true;
    return state;
}
function testResult({ outcome }, desiredState, actualState) {
    const differingProperties = outcome.differences.map(({ property }) => property);
    return { desiredState, actualState, inDesiredState: outcome.status !== 'drifted', differingProperties };
}
function setResult({ before, after, changed }) {
    return { beforeState: before, afterState: after, changedProperties: changed.length > 0 ? changed : null };
}
/** Gives a group, assertion, importer or adapter its state, once its members have theirs. */
function shapeGroup(row, frame) {
    const { mode } = frame.job.run.request;
    const members = frame.order.filter((member) => member.result !== undefined);
    const listOf = (fields) => members.map((member) => ({ name: member.outcome.name, type: member.outcome.type, ...fields(member) }));
    const entries = listOf((member) => ({ result: member.result ?? null }));
    const states = listOf((member) => ({ properties: member.state ?? null }));
    const onlyTested = mode === 'test' || row.frame.asserted;
    if (frame.role === 'adapter')
        row.state = { result: states };
    else if (frame.role === 'assertion' && onlyTested) {
        row.state = { $schema: _model_preview_forms_js__WEBPACK_IMPORTED_MODULE_0__/* .DOCUMENT_SCHEMA */ .G5, contentVersion: '1.0.0', resources: states };
    }
    else if (frame.role === 'importer' && onlyTested)
        row.state = members.map((member) => member.result ?? null);
    else
        row.state = entries;
    if (onlyTested) {
        row.result = frame.role === 'importer' ? entries : testResult(row, row.step.instance.properties ?? null, row.state);
    }
    else {
        const stateBefore = ({ result }) => (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(result, 'beforeState') ?? (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(result, 'actualState') ?? null;
        const beforeState = listOf((member) => ({
            result: member.members === undefined ? { actualState: stateBefore(member) } : stateBefore(member),
        }));
        row.result = { beforeState, afterState: row.state, changedProperties: [] };
    }
}


/***/ }),

/***/ 33643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mf: () => (/* binding */ nodesUnder),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   fS: () => (/* binding */ summarise),
/* harmony export */   g6: () => (/* binding */ differencesOf),
/* harmony export */   wR: () => (/* binding */ recordTest)
/* harmony export */ });
/* harmony import */ var _model_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67666);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96680);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31941);
/* harmony import */ var _taints_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47080);
/** From what a resource answered to the statuses of rows. */




/** A group has the first of these that any member has. */
const PRECEDENCE = [
    'failed',
    'blocked',
    'drifted',
    'changed',
    'not-reached',
    'always-runs',
    'compliant',
    'skipped',
];
function summarise({ outcome, members = [] }) {
    const statuses = new Set(members.map((member) => member.outcome.status));
    outcome.status = PRECEDENCE.find((status) => statuses.has(status)) ?? 'compliant';
}
function differencesOf(properties, desired, actual) {
    // An instance exists unless it says otherwise.
    const side = (state, key) => key === '_exist' ? ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(state, key) ?? true) : (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(state, key);
    return properties.map((property) => ({ property, desired: side(desired, property), actual: side(actual, property) }));
}
/** Shows the result of a test on the row and, for a group that runs its members itself, on rows for those. */
function recordTest(row, tested) {
    record(row, row, tested, row.frame.anchor === undefined ? row.step.instance : undefined);
}
/** `written` is the instance in the repository, if the node has one. */
function record(row, node, tested, written) {
    const { job, asserted } = row.frame;
    const { outcome } = node;
    (0,_taints_js__WEBPACK_IMPORTED_MODULE_2__/* .learn */ .nB)(node, job.environment.sensitive, [tested.actual, tested.respelt], tested.secretProperties);
    outcome.status = asserted && tested.verdict === 'always-runs' ? 'compliant' : tested.verdict;
    outcome.reason = reasonFor(outcome.status, tested, asserted);
    if (tested.uncompared.length > 0)
        outcome.uncompared = tested.uncompared;
    if (tested.members === undefined) {
        outcome.actualState = tested.actual;
        outcome.differences = differencesOf(tested.differing, outcome.desiredState, tested.respelt ?? tested.actual);
        return;
    }
    const body = written?.properties?.resources && (0,_model_load_js__WEBPACK_IMPORTED_MODULE_0__/* .membersOf */ .l)(written, 'group', job.environment.version);
    const instances = new Map(body ? body.instances.map((instance) => [keyOf(instance), instance]) : []);
    node.members = tested.members.map((result) => {
        const instance = instances.get(keyOf(result));
        const place = { ...(0,_row_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(node), ...(instance && { pointer: instance.pointer }) };
        const member = (0,_row_js__WEBPACK_IMPORTED_MODULE_3__/* .newNode */ .D1)(job, place, result.name, result.type);
        if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(result.desired) && result.tested.members === undefined)
            member.outcome.desiredState = result.desired;
        record(row, member, result.tested, instance);
        return member;
    });
    summarise(node);
}
function keyOf({ type, name }) {
    return `${type.toLowerCase()}:${name}`;
}
function reasonFor(status, { uncompared, members }, asserted) {
    if (members !== undefined)
        return undefined;
    if (status === 'drifted' && asserted)
        return 'It is an assertion, so apply stops here and does not change it.';
    if (status !== 'always-runs')
        return undefined;
    if (uncompared.length === 0)
        return 'It has no test, so it runs on every apply.';
    return `${uncompared.map((key) => `'${key}'`).join(', ')} cannot be compared, so it runs on every apply.`;
}
/** A node and all that lies under it, each group before its members. */
function nodesUnder(node, nodes = []) {
    nodes.push(node);
    for (const member of node.members ?? [])
        nodesUnder(member, nodes);
    return nodes;
}


/***/ }),

/***/ 47080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nB: () => (/* binding */ learn),
/* harmony export */   wb: () => (/* binding */ setState),
/* harmony export */   yX: () => (/* binding */ strongest)
/* harmony export */ });
/* harmony import */ var _schema_secret_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25770);
/* harmony import */ var _sensitive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91247);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96680);
/** Keeps track of what is sensitive as it passes through a resource. */



/** What dsc's own resources return in place of a secret. */
const REDACTED = '<secureValue>';
function strongest(taints) {
    let found;
    for (const taint of taints)
        found = (0,_sensitive_js__WEBPACK_IMPORTED_MODULE_0__/* .stronger */ .t)(found, taint);
    return found;
}
function leavesOf(value) {
    const leaves = [];
    (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .mapLeaves */ .Lh)(value ?? null, (leaf) => (leaves.push(leaf), leaf));
    return leaves;
}
/**
 * Records the values under an instance's sensitive properties, in each of these states. `secretProperties` are those
 * that its schema marks as secret.
 */
function learn({ outcome }, sensitive, states, secretProperties = []) {
    const taints = new Map(outcome.taints);
    for (const property of secretProperties) {
        const taint = { secret: true, source: `property ${property}` };
        taints.set(property, (0,_sensitive_js__WEBPACK_IMPORTED_MODULE_0__/* .stronger */ .t)(taints.get(property), taint) ?? taint);
        sensitive.add((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(outcome.desiredState, property) ?? null, taint);
    }
    for (const [property, taint] of taints) {
        // The desired value's own tainted parts are known, and its other parts are in the repository for all to read.
        const known = new Set([REDACTED, ...leavesOf((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(outcome.desiredState, property))]);
        for (const leaf of states.flatMap((state) => leavesOf((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(state, property)))) {
            if (!known.has(leaf))
                sensitive.add(leaf, taint);
        }
    }
    if (taints.size > 0)
        outcome.taints = taints;
}
/** Sets what `reference()` gives. A resource may return a sensitive input under any key, so each key is searched. */
function setState(row, state) {
    const { desiredState, taints } = row.outcome;
    const { sensitive } = row.frame.job.environment;
    const given = [...(taints?.keys() ?? [])]
        .flatMap((property) => leavesOf((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(desiredState, property)))
        .filter((leaf) => typeof leaf === 'string')
        .filter((text) => sensitive.all.has(text));
    const heldIn = (value) => {
        if (given.length === 0)
            return undefined;
        const texts = leavesOf(value).filter((leaf) => typeof leaf === 'string');
        const held = given.filter((text) => texts.some((leaf) => leaf.includes(text)));
        return strongest(held.map((text) => sensitive.all.get(text)));
    };
    row.state = state;
    if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(state)) {
        row.taint = strongest(taints?.values() ?? []);
        return;
    }
    const parts = new Map();
    for (const [key, value] of (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(state)) {
        const isNamedSecret = typeof value === 'string' && value !== REDACTED && (0,_schema_secret_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .e)(key);
        const named = isNamedSecret ? { secret: true, source: `property ${key}` } : undefined;
        const taint = strongest([taints?.get(key), named, heldIn(value)]);
        if (taint !== undefined)
            parts.set(key, taint);
    }
    row.parts = parts;
    row.taint = strongest(parts.values());
}


/***/ }),

/***/ 61346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   YR: () => (/* binding */ visit),
/* harmony export */   al: () => (/* binding */ inOrder),
/* harmony export */   b5: () => (/* binding */ runJob)
/* harmony export */ });
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4052);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36122);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18490);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32775);
/* harmony import */ var _row_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31941);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70363);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33643);
/* harmony import */ var _taints_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47080);








/** An importer that resolves to itself twice would double its calls at each level before any reached the limit. */
const OVERLAPPED_RESOLVES = 1;
/** A row that waits for its resource holds memory, so a long scope is taken in stretches of this many. */
const STRETCH = 500;
/** Starts each row as soon as those that it depends on have ended. */
async function overlap(frame, pass) {
    let turn = Promise.resolve();
    for (const row of frame.order) {
        const ready = frame.resolvedDepth > OVERLAPPED_RESOLVES ? turn : Promise.all(row.dependencies.map(endOf));
        row.turn = turn;
        row.done = ready.then(() => visit(row, pass));
        turn = Promise.all([turn, row.done]);
        if ((row.rank + 1) % STRETCH === 0)
            await turn;
    }
    await turn;
}
async function endOf(row) {
    await row.done;
}
/** Runs the rows one by one, up to the first that fails. */
async function inOrder(frame, pass) {
    for (const row of frame.order) {
        await visit(row, pass);
        if (row.obstacle !== undefined)
            return;
    }
}
async function visit(row, pass) {
    const { frame, outcome } = row;
    const { request } = frame.job.run;
    const isInterrupted = () => request.signal.aborted;
    try {
        if (isInterrupted())
            return;
        if (frame.job.overLimit)
            throw new _halt_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V('blocked', 'The document has passed a limit.');
        row.unapplied = frame.owner?.unapplied;
        for (const dependency of pass.early ? [] : row.dependencies) {
            if (dependency.obstacle !== undefined)
                throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_1__/* .blockedBy */ .yJ)(dependency.obstacle);
            row.unapplied ??= (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .unappliedOf */ .Cb)(dependency);
        }
        const prepared = await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_2__/* .prepare */ .iA)(row, pass);
        if (prepared === 'skipped')
            Object.assign(outcome, { status: 'skipped', reason: 'Its condition is false.' });
        else if (prepared === 'unknown') {
            // In a run only a fault that is below the level of an error leaves something unknown.
            if (!pass.early)
                throw unusable(row);
        }
        else if ('scope' in prepared)
            await runMembers(row, prepared, pass);
        else
            await pass.act(row, prepared);
        warnOfGuess(row);
    }
    catch (error) {
        const why = (0,_halt_js__WEBPACK_IMPORTED_MODULE_1__/* .haltOf */ .zC)(row, error);
        if (!isInterrupted())
            (0,_halt_js__WEBPACK_IMPORTED_MODULE_1__/* .halt */ .yj)(row, why);
    }
    finally {
        row.settled = true;
    }
    if (!pass.early && outcome.status !== 'not-reached')
        request.progress({ event: 'finish', instance: outcome });
}
/** A preview must not promise that `apply` leaves an instance alone when that rests on a state it had to guess. */
function warnOfGuess({ outcome, guessed }) {
    if (guessed === undefined || (outcome.status !== 'compliant' && outcome.status !== 'skipped'))
        return;
    const message = `It reads the state of '${guessed.outcome.name}', which is not known until that is applied, so apply may change it too.`;
    outcome.messages.push({ level: 'warning', message });
}
function unusable(row) {
    const message = `'${row.outcome.name}' could not be evaluated. Mend the warnings that validation gives for it.`;
    return new _halt_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V('failed', message, [{ rule: 'resource-failed', ...(0,_row_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(row), message }]);
}
async function runMembers(row, opening, pass) {
    const { job } = row.frame;
    const { frame, faults } = await (0,_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .openFrame */ .Y)(job, opening, job.environment, { row, context: row.step.context });
    row.inner = frame;
    row.members = frame.rows;
    await admit(frame, faults);
    await pass.walk(frame);
    (0,_status_js__WEBPACK_IMPORTED_MODULE_5__/* .summarise */ .fS)(row);
    row.obstacle = frame.rows.find((member) => member.obstacle !== undefined)?.obstacle;
    if (pass.early)
        return;
    if (frame.role === 'assertion' && row.outcome.status === 'drifted') {
        row.obstacle = row;
        row.outcome.reason = 'The assertion fails, which stops apply here.';
    }
    row.taint = (0,_taints_js__WEBPACK_IMPORTED_MODULE_6__/* .strongest */ .yX)(frame.rows.map((member) => member.taint));
    (0,_shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .shapeGroup */ .Bi)(row, frame);
}
/** Throws a Halt unless the scope may be run. */
async function admit(frame, faults) {
    const { job, scope, anchor, role } = frame;
    if (faults.length > 0)
        throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_1__/* .faulted */ .UQ)(faults, anchor);
    const unmet = await job.run.surroundings.unmet(scope.securityContext);
    frame.admitted = unmet === undefined;
    if (unmet === undefined)
        return;
    const key = scope.source.directives === undefined ? 'metadata' : 'directives';
    const place = anchor ?? { file: scope.file.path, pointer: `${scope.pointer}/${key}` };
    throw (0,_halt_js__WEBPACK_IMPORTED_MODULE_1__/* .unmetDemand */ .FH)(job, place, role === 'group' || role === 'assertion' ? 'The group' : 'The document', unmet);
}
/** Opens a selected document and, if nothing stands against it, runs it. False if something did. */
async function runJob(job, pass) {
    const { scope, parameters } = job.document;
    const { frame, faults } = await (0,_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .openFrame */ .Y)(job, { scope, parameters, role: 'document' }, job.environment);
    job.frame = frame;
    try {
        await admit(frame, faults);
    }
    catch (error) {
        if (!(error instanceof _halt_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V))
            throw error;
        if (job.run.request.signal.aborted)
            return false;
        job.findings = error.findings;
        for (const { outcome } of frame.rows)
            Object.assign(outcome, { status: 'blocked', reason: error.message });
        return false;
    }
    await (job.run.engine?.passOf(job, pass) ?? pass).walk(frame);
    return true;
}


/***/ }),

/***/ 91782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ Answers),
/* harmony export */   d_: () => (/* binding */ patiently),
/* harmony export */   sn: () => (/* binding */ Wait)
/* harmony export */ });
/** The model is synchronous. Where it needs an answer that takes time, the lookup throws and the step is repeated. */
class Wait extends Error {
    until;
    constructor(until) {
        super('The evaluation has to wait.');
        this.until = until;
    }
}
async function patiently(evaluate) {
    for (;;) {
        try {
            return evaluate();
        }
        catch (error) {
            if (!(error instanceof Wait))
                throw error;
            await error.until;
        }
    }
}
/** Answers that are asked for once and then given at once. A failure is an answer too. */
class Answers {
    #known = new Map();
    get(key, ask) {
        let known = this.#known.get(key);
        if (known === undefined) {
            known = Promise.allSettled([ask()]).then(([answer]) => void this.#known.set(key, answer));
            this.#known.set(key, known);
        }
        if (known instanceof Promise)
            throw new Wait(known);
        if (known.status === 'rejected')
            throw known.reason;
        return known.value;
    }
    forget() {
        this.#known.clear();
    }
}


/***/ })

};
