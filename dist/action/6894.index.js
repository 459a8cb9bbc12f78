export const id = 6894;
export const ids = [6894];
export const modules = {

/***/ 96894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readIgnoreComments: () => (/* binding */ readIgnoreComments)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14410);
/* harmony import */ var _source_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91867);
/** Comments of the form `# dsc-gate-ignore <rule>: reason`. */



const DIRECTIVE = /^#\s*dsc-gate-ignore([\w-]*)([^:]*)(?::(.*))?/;
const NO_VARIANTS = "This comment silences nothing, as 'dsc-gate-ignore' takes no suffix. Write '# dsc-gate-ignore <rule>: why' on or above the line.";
function readIgnoreComments(file) {
    const locator = (0,_source_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .locatorOf */ .e)(file);
    const rulesByLine = new Map();
    let target = 0;
    const problems = [];
    for (const { text, range } of commentsOf(file.text)) {
        const [directive, suffix = '', list = '', reason = ''] = DIRECTIVE.exec(text) ?? [];
        if (directive === undefined)
            continue;
        const rules = list.split(/[\s,]+/).filter((id) => id !== '');
        const message = suffix === '' ? faultOf(rules, reason) : NO_VARIANTS;
        if (message !== undefined) {
            problems.push({ rule: 'invalid-ignore', message, pointer: '', range });
            continue;
        }
        // A comment is about its own line or, if it stands alone, the next one that is not blank.
        target = Math.max(target, locator.position({ pointer: '', range }).line);
        while (target < locator.lineCount && isBlank(locator.line(target)))
            target++;
        rulesByLine.set(target, new Set([...(rulesByLine.get(target) ?? []), ...rules]));
    }
    const blocks = new Map();
    for (const [first, rules] of rulesByLine) {
        const last = endOfBlock(locator, first);
        for (const rule of rules) {
            const lines = blocks.get(rule) ?? new Set();
            for (let line = first; line <= last; line++)
                lines.add(line);
            blocks.set(rule, lines);
        }
    }
    return { problems, silences: (problem) => blocks.get(problem.rule)?.has(locator.position(problem).line) === true };
}
function faultOf(rules, reason) {
    if (rules.length === 0 || reason.trim() === '') {
        return "This comment silences nothing until it names a rule and a reason. Write '# dsc-gate-ignore <rule>: why'.";
    }
    return rules.map(_rules_index_js__WEBPACK_IMPORTED_MODULE_1__.whyNotAdjustable).find((fault) => fault !== undefined);
}
/** The lexer's marks for the start of a document, the end of a flow collection and a scalar. They take up no text. */
const SCALAR_MARK = '\x1f';
const MARKS = new Set(['\x02', '\x18', SCALAR_MARK]);
/** True comments only: a line of a script in a block scalar may start with `#` too. */
function* commentsOf(source) {
    let offset = 0;
    let previous = '';
    for (const token of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(source)) {
        if (token.startsWith('#') && previous !== SCALAR_MARK)
            yield { text: token, range: [offset, offset + token.length] };
        if (!MARKS.has(token))
            offset += token.length;
        previous = token;
    }
}
function isBlank(line) {
    return /^\s*(#|$)/.test(line);
}
/** The last line that is nested under a line. A list may stand at the indentation of its key. */
function endOfBlock(locator, first) {
    const indent = locator.line(first).search(/\S/);
    const startsItem = (line) => /^-(\s|$)/.test(line.slice(indent, indent + 2));
    const isKey = !startsItem(locator.line(first));
    const isNested = (line) => isBlank(line) || line.search(/\S/) > indent || (isKey && line.search(/\S/) === indent && startsItem(line));
    let last = first;
    while (last < locator.lineCount && isNested(locator.line(last + 1)))
        last++;
    return last;
}


/***/ })

};
