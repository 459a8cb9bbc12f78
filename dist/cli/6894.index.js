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


/***/ }),

/***/ 91867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ locatorOf)
/* harmony export */ });
/* unused harmony export Locator */
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78552);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79832);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89094);
/** From a spot in a file's value to its line and column. */




const locators = new WeakMap();
/** The file is parsed again on first use, so that files without findings never pay for positions. */
function locatorOf(file) {
    let locator = locators.get(file);
    if (locator === undefined)
        locators.set(file, (locator = new Locator(file.text)));
    return locator;
}
class Locator {
    text;
    #lineStarts;
    #tree;
    constructor(text) {
        this.text = text;
        this.#lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
    }
    get lineCount() {
        return this.#lineStarts.length;
    }
    position(spot) {
        const [from, to] = spot.range ?? (this.#tree ??= new Tree(this.text)).range(spot);
        const start = this.#point(from);
        const last = this.#point(Math.max(from, to - 1));
        const endColumn = Math.min(last.column, this.line(last.line).length) + 1;
        return { ...start, endLine: last.line, endColumn };
    }
    /** The text of a line, without its line break. */
    line(number) {
        return this.text
            .slice(this.#lineStarts[number - 1] ?? this.text.length, this.#lineStarts[number])
            .replace(/\r?\n?$/, '');
    }
    /** The end of the file counts as its last character, so that no position names a line that is not there. */
    #point(offset) {
        const at = Math.max(0, Math.min(offset, this.text.length - 1));
        const line = (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .countUpTo */ .MJ)(this.#lineStarts, at);
        return { line, column: Math.min(at - (this.#lineStarts[line - 1] ?? 0), this.line(line).length) + 1 };
    }
}
class Tree {
    text;
    #events = [];
    /** For each collection, the index after its end. For each alias, the index of what it stands for. */
    #links;
    #members = new Map();
    #glyphs = new Map();
    constructor(text) {
        this.text = text;
        try {
            this.#events = (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .readEvents */ .wj)(text);
        }
        catch (error) {
            if (!(error instanceof _events_js__WEBPACK_IMPORTED_MODULE_1__/* .ParseError */ .mB))
                throw error;
        }
        this.#links = new Int32Array(this.#events.length);
        const open = [];
        const anchors = new Map();
        this.#events.forEach((event, index) => {
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP)
                this.#links[open.pop() ?? 0] = index + 1;
            else if (event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
                open.push(index);
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT || event.anchorStart < 0)
                return;
            const name = text.slice(event.anchorStart, event.anchorEnd);
            if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
                this.#links[index] = anchors.get(name) ?? index;
            else
                anchors.set(name, index);
        });
    }
    range(spot) {
        if (this.#events.length === 0)
            return [0, 1];
        let member = { value: 1 };
        let outer = member;
        let reached = true;
        for (const segment of (0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .segmentsOf */ .O)(spot.pointer)) {
            const next = this.#membersOf(this.#target(member.value)).get(segment);
            reached = next !== undefined;
            if (next === undefined)
                break;
            [outer, member] = [member, next];
        }
        const target = this.#node(this.#target(member.value));
        if (reached && spot.span !== undefined && target.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && target.valueStart >= 0) {
            return this.#spanIn(target, spot.span);
        }
        const value = this.#node(member.value);
        const standsAlone = value.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && value.valueStart >= 0 && value.style < js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.LITERAL_BLOCK;
        if (member.key !== undefined && (spot.onKey === true || !standsAlone))
            return this.#extent(this.#node(member.key));
        return this.#extent((0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .startOf */ .GH)(value) < 0 ? this.#node(outer.value) : value);
    }
    #node(index) {
        return this.#events[index];
    }
    /** What lies behind an alias is located at its anchor, where it can be mended. */
    #target(index) {
        return this.#node(index).type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS ? (this.#links[index] ?? index) : index;
    }
    #after(index) {
        const { type } = this.#node(index);
        return type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR || type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS ? index + 1 : (this.#links[index] ?? 0);
    }
    #membersOf(index) {
        let members = this.#members.get(index);
        if (members !== undefined)
            return members;
        this.#members.set(index, (members = new Map()));
        const isMapping = this.#node(index).type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING;
        for (let at = index + 1, end = this.#after(index) - 1; at < end; at = this.#after(at)) {
            if (!isMapping)
                members.set(String(members.size), { value: at });
            else {
                const [key, name] = [at, this.#node(this.#target(at))];
                at = this.#after(at);
                if (name.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
                    members.set((0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, name), { key, value: at });
            }
        }
        return members;
    }
    /** A scalar with its quotes, or the first line of anything else. */
    #extent(event) {
        const start = Math.max(0, (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .startOf */ .GH)(event));
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && event.style < js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.LITERAL_BLOCK) {
            const quote = event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN ? 0 : 1;
            return [start - quote, event.valueEnd + quote];
        }
        return [start, start + (/^.*/.exec(this.text.slice(start, start + 200))?.[0].trimEnd().length ?? 0)];
    }
    /** Folding and indentation change only white space, so the nth visible character of the value is the file's nth. */
    #spanIn(event, [from, to]) {
        let glyphs = this.#glyphs.get(event);
        if (glyphs === undefined)
            this.#glyphs.set(event, (glyphs = this.#glyphsOf(event)));
        const first = Math.min((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .countUpTo */ .MJ)(glyphs.inValue, from - 1), glyphs.starts.length - 1);
        const last = Math.max(first, (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .countUpTo */ .MJ)(glyphs.inValue, to - 1) - 1);
        return [glyphs.starts[first] ?? event.valueStart, glyphs.ends[last] ?? event.valueEnd];
    }
    #glyphsOf(event) {
        const visible = (text) => Array.from(text.matchAll(/\S/g), (match) => match.index);
        const glyphs = { inValue: visible((0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event)), starts: [], ends: [] };
        const units = UNITS[event.style] ?? /\S/g;
        for (const { 0: unit, index } of this.text.slice(event.valueStart, event.valueEnd).matchAll(units)) {
            const valueStart = event.valueStart + index;
            const valueEnd = valueStart + unit.length;
            const count = unit.length === 1 ? 1 : visible((0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, { ...event, valueStart, valueEnd })).length;
            for (let i = 0; i < count; i++) {
                glyphs.starts.push(valueStart);
                glyphs.ends.push(valueEnd);
            }
        }
        return glyphs;
    }
}
/** One character of a quoted value as the file spells it. */
const UNITS = {
    [js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.SINGLE_QUOTED]: /''|\S/g,
    [js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.DOUBLE_QUOTED]: /\\(?:x..|u.{4}|U.{8}|.)|[^\s\\]/g,
};


/***/ })

};
