export const id = 738;
export const ids = [738];
export const modules = {

/***/ 50738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkManifests: () => (/* binding */ checkManifests)
/* harmony export */ });
/* harmony import */ var _model_manifest_forms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38526);
/* harmony import */ var _model_manifest_loader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51258);
/* harmony import */ var _saved_form_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51087);
/* harmony import */ var _adapter_kind_not_stated_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49222);
/* harmony import */ var _duplicate_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64101);
/* harmony import */ var _embedded_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95220);
/* harmony import */ var _file_form_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90417);
/* harmony import */ var _invalid_manifest_condition_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46027);
/* harmony import */ var _kind_method_mismatch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40735);
/* harmony import */ var _missing_instance_schema_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92850);
/* harmony import */ var _missing_resource_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59962);
/* harmony import */ var _outdated_manifest_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(60208);
/* harmony import */ var _unconnected_command_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78880);
/* harmony import */ var _unconventional_manifest_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(83415);














/** Only the embedded engine copes with what these report. */
const FATAL_TO_DSC = new Set(['preview-form', 'untagged-yaml-schema', 'remote-schema-reference']);
async function checkManifests(files, request) {
    const checked = { findings: [], manifests: [], declared: [] };
    for (const file of files.map(_model_manifest_forms_js__WEBPACK_IMPORTED_MODULE_0__/* .asManifestFile */ .q9)) {
        const { manifests, problems, declared } = (0,_model_manifest_loader_js__WEBPACK_IMPORTED_MODULE_1__/* .loadManifests */ .D)(file, request.version);
        const found = [(0,_file_form_js__WEBPACK_IMPORTED_MODULE_6__/* .checkFileForm */ .VN)(file), problems.filter((problem) => !(0,_saved_form_js__WEBPACK_IMPORTED_MODULE_2__/* .followsFromMerge */ .pR)(file, problem))];
        const namedFiles = new Set();
        for (const manifest of manifests) {
            checked.manifests.push(manifest);
            found.push(checkManifest(manifest, request), await (0,_embedded_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .checkEmbeddedSchemas */ .Z)(manifest, request.version));
            found.push((0,_missing_resource_file_js__WEBPACK_IMPORTED_MODULE_10__/* .missingResourceFile */ .Z)(manifest, request.sources.root, namedFiles));
        }
        for (const one of declared)
            checked.declared.push({ ...one, file: file.path });
        for (const problem of found.flat()) {
            const level = problem.level ?? (request.engine === 'dsc' && FATAL_TO_DSC.has(problem.rule) ? 'error' : undefined);
            checked.findings.push({ ...problem, level, file: file.path, pointer: (0,_model_manifest_forms_js__WEBPACK_IMPORTED_MODULE_0__/* .pointerAsWritten */ .Jo)(file, problem.pointer) });
        }
    }
    checked.findings = checked.findings.concat((0,_duplicate_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .duplicateManifest */ .p)(checked.manifests));
    return checked;
}
function checkManifest(manifest, { version, sensitive, engine }) {
    const problems = [
        (0,_file_form_js__WEBPACK_IMPORTED_MODULE_6__/* .untaggedYamlSchema */ ._H)(manifest),
        (0,_invalid_manifest_condition_js__WEBPACK_IMPORTED_MODULE_7__/* .invalidManifestCondition */ .A)(manifest, { version, sensitive }, engine),
        (0,_kind_method_mismatch_js__WEBPACK_IMPORTED_MODULE_8__/* .kindMethodMismatch */ .I)(manifest),
        (0,_outdated_manifest_js__WEBPACK_IMPORTED_MODULE_11__/* .outdatedManifest */ .G)(manifest, version),
        (0,_unconventional_manifest_js__WEBPACK_IMPORTED_MODULE_13__/* .unconventionalManifest */ .V)(manifest),
    ];
    if (manifest.form === 'resource') {
        problems.push((0,_missing_instance_schema_js__WEBPACK_IMPORTED_MODULE_9__/* .missingInstanceSchema */ .X)(manifest, version), (0,_adapter_kind_not_stated_js__WEBPACK_IMPORTED_MODULE_3__/* .adapterKindNotStated */ .s)(manifest), (0,_unconnected_command_js__WEBPACK_IMPORTED_MODULE_12__/* .unconnectedCommand */ .o)(manifest));
    }
    return problems.flat();
}


/***/ })

};
