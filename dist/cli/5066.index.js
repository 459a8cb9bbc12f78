export const id = 5066;
export const ids = [5066];
export const modules = {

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
