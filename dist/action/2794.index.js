export const id = 2794;
export const ids = [2794];
export const modules = {

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jsonText: () => (/* binding */ jsonText),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34859);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29073);


/** JSON leaves some control characters as they are, and a terminal would act on them. */
function jsonText(value) {
    return `${(0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .spellControls */ .hZ)((0,_source_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value, '  '))}\n`;
}
function renderJson(report) {
    return jsonText(report);
}


/***/ })

};
