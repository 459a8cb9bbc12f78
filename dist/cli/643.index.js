export const id = 643;
export const ids = [643,2794];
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


/***/ }),

/***/ 47141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29073);
/**
 * Users' text as Markdown that stays text. Backslashes would not do: GitHub finds mentions, issue numbers and
 * addresses in the rendered page, and leaves only code alone. So whatever is not an ordinary word is set as code.
 */

const LONGEST_NAME = 200;
const LONGEST_PROSE = 1000;
/** A phrase in quotes, as messages give names; or a run of characters between spaces, those of placeholders aside. */
const TOKEN = /(\(?)'([^']+)'(?=[).,;:?]*(?: |$))([).,;:?]*)|(?:<[\w ]+>|\S)+/g;
const ORDINARY_WORD = /^["'(]*[\p{L}\p{N}]+(?:['’/-][\p{L}\p{N}]+|\.\d{1,2}(?![\p{L}\p{N}]))*["').,;:?!…]*$/u;
/** GitHub links these to commits and issues. */
const REFERENCE = /\b(?:www\b|[\da-f]{7,}|gh-\d+|cve-\d+|ghsa-\w+)\b/i;
function backticksFor(text, fewest) {
    let longest = fewest - 1;
    for (const [run] of text.matchAll(/`+/g))
        longest = Math.max(longest, run.length);
    return '`'.repeat(longest + 1);
}
function span(text) {
    const ticks = backticksFor(text, 1);
    const padding = /^[` ]|[` ]$|^$/.test(text) ? ' ' : '';
    return ticks + padding + text + padding + ticks;
}
function code(text) {
    return span((0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text), LONGEST_NAME));
}
/** A sentence, on one line. */
function prose(text) {
    const line = (0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).replace(/\s+/g, ' ').trim(), LONGEST_PROSE);
    const marked = line.replace(TOKEN, (token, open, quoted, close) => {
        if (quoted !== undefined)
            return open + span(quoted) + close;
        if (ORDINARY_WORD.test(token) && !REFERENCE.test(token))
            return token;
        const stop = /(?<=.)[.,;:]$/.exec(token)?.[0] ?? '';
        return span(token.slice(0, token.length - stop.length)) + stop;
    });
    // At the start of a line, `1.` would open a list.
    return marked.replace(/^(\d+)([.)])/, '$1\\$2');
}
/** The lines must already be printable. */
function fence(language, lines) {
    const body = lines.join('\n');
    const ticks = backticksFor(body, 3);
    return `${ticks}${language}\n${body}\n${ticks}`;
}
/** A path as part of a URL. */
function encodePath(path) {
    return encodeURIComponent(path.toWellFormed())
        .replaceAll('%2F', '/')
        .replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
}


/***/ }),

/***/ 10643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19334);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32794);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47141);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29073);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);
/** SARIF 2.1.0 for code scanning. Give it the published view. */






/** Code scanning keeps no more results than this. With each message cut, they also stay under its 10 MB. */
const MOST_RESULTS = 5000;
const LONGEST_TEXT = 1024;
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
function renderSarif(report, rules) {
    const indexes = new Map(rules.map(({ id }, index) => [id, index]));
    const fingerprint = fingerprinter();
    const located = report.findings.filter(({ file }) => file !== undefined);
    const results = located
        .map((finding) => ({ finding, hash: fingerprint(finding) }))
        .sort((a, b) => _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVEL_RANKS */ .fb[a.finding.level] - _findings_js__WEBPACK_IMPORTED_MODULE_1__/* .LEVEL_RANKS */ .fb[b.finding.level])
        .slice(0, MOST_RESULTS)
        .map(({ finding, hash }) => ({
        ruleId: finding.rule,
        ruleIndex: indexes.get(finding.rule),
        level: LEVELS[finding.level],
        message: messageOf(finding.message),
        locations: [locationOf(finding)],
        partialFingerprints: { primaryLocationLineHash: hash },
    }));
    // Code scanning refuses a result without a location, so findings about the whole run are notifications.
    const notifications = report.findings
        .filter(({ file }) => file === undefined)
        .map(({ rule, level, message }) => ({ level: LEVELS[level], message: messageOf(`${rule}: ${message}`) }));
    if (located.length > results.length) {
        const lost = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(located.length - results.length, 'more finding');
        notifications.push({ level: 'warning', message: messageOf(`Left out to fit code scanning's limit: ${lost}.`) });
    }
    const run = {
        tool: { driver: { name: 'dsc-gate', rules: rules.map(describe) } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
        columnKind: 'utf16CodeUnits',
        results,
    };
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_2__.jsonText)({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
function describe({ id, level, summary, help }) {
    return {
        id,
        shortDescription: { text: (0,_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(summary, LONGEST_TEXT) },
        fullDescription: { text: (0,_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(`${summary} ${help}`, LONGEST_TEXT) },
        help: { text: help },
        defaultConfiguration: { level: LEVELS[level] },
        properties: { tags: ['dsc'], 'problem.severity': level === 'notice' ? 'recommendation' : level },
    };
}
/** SARIF reads `[text](target)` in a message as a link, and `{0}` as an argument. */
function messageOf(message) {
    const text = (0,_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)((0,_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)(message), LONGEST_TEXT);
    const unlinked = text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
    return { text: unlinked.replace(/\{\d+\}/g, '{$&}') };
}
function locationOf({ file = '', line, column, endLine, endColumn }) {
    const region = { startLine: line, startColumn: column, endLine, endColumn };
    return { physicalLocation: { artifactLocation: { uri: (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O0)(file), uriBaseId: '%SRCROOT%' }, region } };
}
/** Neither line numbers nor values go into it: an alert outlives a move, and a secret cannot be guessed from it. */
function fingerprinter() {
    const seen = new Map();
    return ({ rule, file, anchor }) => {
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
            .update(JSON.stringify([rule, file, anchor]))
            .digest('hex')
            .slice(0, 16);
        const occurrence = (seen.get(hash) ?? 0) + 1;
        seen.set(hash, occurrence);
        return `${hash}:${occurrence}`;
    };
}


/***/ })

};
