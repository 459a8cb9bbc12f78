export const id = 6594;
export const ids = [6594,7475];
export const modules = {

/***/ 66594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   saveSchemas: () => (/* binding */ saveSchemas)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98258);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(52018);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36320);
/* harmony import */ var _gate_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35839);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93654);
/* harmony import */ var _gate_select_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70231);
/* harmony import */ var _gate_validate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34017);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(25594);
/* harmony import */ var _schema_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87475);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27100);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67429);
/* harmony import */ var _source_write_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(40422);
/** `dsc-gate schemas`: saves what this machine's resources accept, for `validate` to use anywhere. */













/** Gives the lines to show. */
async function saveSchemas(target, options, surroundings) {
    if (surroundings.refusal !== undefined)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .e(surroundings.refusal);
    const repository = await (0,_gate_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h)(options);
    const [mistake] = repository.findings;
    if (mistake !== undefined)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .e(`${mistake.file ?? ''}: ${mistake.message}`);
    const { sensitive, host } = surroundings;
    const selection = await (0,_gate_select_js__WEBPACK_IMPORTED_MODULE_5__/* .selectFiles */ .A)(options, repository, host.platform);
    const validation = { options, repository, judge: new _gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .Judge */ .I(repository), sensitive, platform: host.platform };
    const manifests = await (0,_gate_validate_js__WEBPACK_IMPORTED_MODULE_6__/* .validateManifests */ .Tu)(selection.manifests, validation);
    const { entries, warnings } = await (0,_engine_resources_js__WEBPACK_IMPORTED_MODULE_1__.collectSchemas)(await (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_4__/* .engineSetup */ .M1)(options, repository, selection, manifests, surroundings));
    if (surroundings.signal.aborted)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .e('Interrupted. No file was written.');
    const { root } = repository.sources;
    const file = target === undefined
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, repository.settings.snapshot ?? _settings_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .SNAPSHOT_FILE */ .QX)
        : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(repository.base, target);
    (0,_source_write_js__WEBPACK_IMPORTED_MODULE_10__/* .writeNamedFile */ .B)(root, 'snapshot', file, (0,_schema_snapshot_js__WEBPACK_IMPORTED_MODULE_7__.renderSnapshot)(entries));
    return [
        ...warnings.map((warning) => `warning: ${warning}`),
        `Saved ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .count */ .U9)(entries.length, 'resource type')} to ${(0,_source_read_js__WEBPACK_IMPORTED_MODULE_9__/* .reportedPath */ .nD)(root, file)}.`,
    ];
}


/***/ }),

/***/ 87475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSnapshot: () => (/* binding */ readSnapshot),
/* harmony export */   renderSnapshot: () => (/* binding */ renderSnapshot)
/* harmony export */ });
/* harmony import */ var _generated_snapshot_cjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);
/* harmony import */ var _generated_snapshot_cjs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(_generated_snapshot_cjs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_manifest_versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43548);
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34859);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96680);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19682);





/** The order is fixed, so that a new snapshot differs from the last only where the machine does. */
function renderSnapshot(entries) {
    const byType = (a, b) => Number(a > b) - Number(a < b);
    const resources = entries
        .toSorted((a, b) => byType(a.type.toLowerCase(), b.type.toLowerCase()) || (0,_model_manifest_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(a.version, b.version))
        .map(({ type, version, kind, capabilities, requireAdapter, schema }) => {
        return { type, version, kind, capabilities, requireAdapter, schema };
    });
    return `${(0,_source_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)({ version: 1, resources }, '  ')}\n`;
}
/** A snapshot with any mistake gives no entries. */
function readSnapshot(value) {
    const all = (0,_explain_js__WEBPACK_IMPORTED_MODULE_4__/* .checkSchema */ ._)((_generated_snapshot_cjs__WEBPACK_IMPORTED_MODULE_0___default()), value, { pointer: '', rule: 'invalid-snapshot', subject: 'the snapshot' });
    // Another format's entries are not mistakes of their own.
    const format = all.filter(({ pointer }) => pointer === '/version');
    const problems = format.length > 0 ? format : all;
    return { entries: problems.length > 0 ? [] : (0,_source_value_js__WEBPACK_IMPORTED_MODULE_3__/* .get */ .Jt)(value, 'resources'), problems };
}


/***/ }),

/***/ 5650:
/***/ ((module) => {

module.exports = validate156;module.exports["default"] = validate156;const schema53 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"dsc-gate schema snapshot","type":"object","required":["version","resources"],"properties":{"version":{"const":1,"x-expects":"1, the only format that this release of dsc-gate reads"},"resources":{"type":"array","items":{"type":"object","required":["type","version","kind","capabilities"],"properties":{"type":{"type":"string"},"version":{"type":"string"},"kind":{"enum":["resource","adapter","group","importer","exporter"]},"capabilities":{"type":"array","items":{"type":"string"}},"requireAdapter":{"type":"string"},"schema":{}}}}}};function validate156(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.version === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},schema:schema53.required,parentSchema:schema53,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.resources === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "resources"},schema:schema53.required,parentSchema:schema53,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.version !== undefined){let data0 = data.version;if(1 !== data0){const err2 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema53.properties.version,data:data0};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.resources !== undefined){let data1 = data.resources;if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.type === undefined){const err3 = {instancePath:instancePath+"/resources/" + i0,schemaPath:"#/properties/resources/items/required",keyword:"required",params:{missingProperty: "type"},schema:schema53.properties.resources.items.required,parentSchema:schema53.properties.resources.items,data:data2};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data2.version === undefined){const err4 = {instancePath:instancePath+"/resources/" + i0,schemaPath:"#/properties/resources/items/required",keyword:"required",params:{missingProperty: "version"},schema:schema53.properties.resources.items.required,parentSchema:schema53.properties.resources.items,data:data2};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data2.kind === undefined){const err5 = {instancePath:instancePath+"/resources/" + i0,schemaPath:"#/properties/resources/items/required",keyword:"required",params:{missingProperty: "kind"},schema:schema53.properties.resources.items.required,parentSchema:schema53.properties.resources.items,data:data2};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data2.capabilities === undefined){const err6 = {instancePath:instancePath+"/resources/" + i0,schemaPath:"#/properties/resources/items/required",keyword:"required",params:{missingProperty: "capabilities"},schema:schema53.properties.resources.items.required,parentSchema:schema53.properties.resources.items,data:data2};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data2.type !== undefined){let data3 = data2.type;if(typeof data3 !== "string"){const err7 = {instancePath:instancePath+"/resources/" + i0+"/type",schemaPath:"#/properties/resources/items/properties/type/type",keyword:"type",params:{type: "string"},schema:schema53.properties.resources.items.properties.type.type,parentSchema:schema53.properties.resources.items.properties.type,data:data3};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data2.version !== undefined){let data4 = data2.version;if(typeof data4 !== "string"){const err8 = {instancePath:instancePath+"/resources/" + i0+"/version",schemaPath:"#/properties/resources/items/properties/version/type",keyword:"type",params:{type: "string"},schema:schema53.properties.resources.items.properties.version.type,parentSchema:schema53.properties.resources.items.properties.version,data:data4};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data2.kind !== undefined){let data5 = data2.kind;if(!(((((data5 === "resource") || (data5 === "adapter")) || (data5 === "group")) || (data5 === "importer")) || (data5 === "exporter"))){const err9 = {instancePath:instancePath+"/resources/" + i0+"/kind",schemaPath:"#/properties/resources/items/properties/kind/enum",keyword:"enum",params:{allowedValues: schema53.properties.resources.items.properties.kind.enum},schema:schema53.properties.resources.items.properties.kind.enum,parentSchema:schema53.properties.resources.items.properties.kind,data:data5};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data2.capabilities !== undefined){let data6 = data2.capabilities;if(Array.isArray(data6)){const len1 = data6.length;for(let i1=0; i1<len1; i1++){let data7 = data6[i1];if(typeof data7 !== "string"){const err10 = {instancePath:instancePath+"/resources/" + i0+"/capabilities/" + i1,schemaPath:"#/properties/resources/items/properties/capabilities/items/type",keyword:"type",params:{type: "string"},schema:schema53.properties.resources.items.properties.capabilities.items.type,parentSchema:schema53.properties.resources.items.properties.capabilities.items,data:data7};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}}else {const err11 = {instancePath:instancePath+"/resources/" + i0+"/capabilities",schemaPath:"#/properties/resources/items/properties/capabilities/type",keyword:"type",params:{type: "array"},schema:schema53.properties.resources.items.properties.capabilities.type,parentSchema:schema53.properties.resources.items.properties.capabilities,data:data6};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data2.requireAdapter !== undefined){let data8 = data2.requireAdapter;if(typeof data8 !== "string"){const err12 = {instancePath:instancePath+"/resources/" + i0+"/requireAdapter",schemaPath:"#/properties/resources/items/properties/requireAdapter/type",keyword:"type",params:{type: "string"},schema:schema53.properties.resources.items.properties.requireAdapter.type,parentSchema:schema53.properties.resources.items.properties.requireAdapter,data:data8};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}else {const err13 = {instancePath:instancePath+"/resources/" + i0,schemaPath:"#/properties/resources/items/type",keyword:"type",params:{type: "object"},schema:schema53.properties.resources.items.type,parentSchema:schema53.properties.resources.items,data:data2};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}}else {const err14 = {instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type: "array"},schema:schema53.properties.resources.type,parentSchema:schema53.properties.resources,data:data1};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}}else {const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema53.type,parentSchema:schema53,data};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}validate156.errors = vErrors;return errors === 0;}

/***/ })

};
