export const id = 9334;
export const ids = [9334];
export const modules = {

/***/ 19334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ locateFindings),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   fb: () => (/* binding */ LEVEL_RANKS),
/* harmony export */   mG: () => (/* binding */ inline)
/* harmony export */ });
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34859);
/* harmony import */ var _source_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91867);
/* harmony import */ var _source_pointer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79832);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96680);
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29073);
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73084);






const LEVEL_RANKS = { error: 0, warning: 1, notice: 2 };
const LONGEST_VALUE = 200;
const locatedByRun = new WeakMap();
/** Both views list these, in this order. */
function locateFindings(run) {
    let located = locatedByRun.get(run);
    if (located !== undefined)
        return located;
    const unique = new Map();
    for (const origin of run.outcome.findings) {
        const placed = place(origin, run);
        const key = [origin.file, placed.line, placed.column, origin.rule, placed.instance, origin.message].join('\0');
        if (!unique.has(key))
            unique.set(key, { placed, origin });
    }
    locatedByRun.set(run, (located = [...unique.values()].sort((a, b) => byPlace(a.placed, b.placed))));
    return located;
}
function byPlace(a, b) {
    if (a.file !== b.file)
        return (a.file ?? '') < (b.file ?? '') ? -1 : 1;
    return ((a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0) || LEVEL_RANKS[a.level] - LEVEL_RANKS[b.level]);
}
/** The message is left to the view. */
function place(finding, run) {
    const { rule, level, file, drift } = finding;
    if (file === undefined)
        return { rule, level, message: '' };
    const redactor = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_3__/* .redactorOf */ .y)(run);
    const source = run.source(file);
    return {
        rule,
        level,
        message: '',
        file: redactor.identifier(file),
        ...(0,_source_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .locatorOf */ .e)(source ?? { text: '' }).position(finding),
        anchor: anchorOf(source?.value, finding.pointer, (name) => redactor.text(name, 'published')),
        instance: drift?.instance.id,
    };
}
function findingsOf(run, view) {
    const redactor = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_3__/* .redactorOf */ .y)(run);
    return locateFindings(run).map(({ placed, origin: { message, drift } }) => {
        const sentence = redactor.prose(message, view);
        if (drift === undefined)
            return { ...placed, message: sentence };
        const published = redactor.difference(drift.difference, drift.instance, 'published');
        const inView = view === 'log' ? redactor.difference(drift.difference, drift.instance, view) : published;
        const [desired, actual] = brief(inView, published);
        return { ...placed, message: `${sentence.replace(/\.$/, '')}. Desired: ${desired}. Actual: ${actual}.` };
    });
}
/** Only the published form is ever cut, so that a supplied value is whole or absent. */
function brief(inView, published) {
    const [desired, actual] = [inline(published.desired), inline(published.actual)];
    const side = (whole, text, other) => whole.length <= LONGEST_VALUE ? whole : (0,_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .aroundDifference */ .lp)(text, other, LONGEST_VALUE);
    return [side(inline(inView.desired), desired, actual), side(inline(inView.actual), actual, desired)];
}
/** A value on one line. */
function inline(value) {
    if (value === undefined)
        return '(not set)';
    if (typeof value === 'string' && /^<(?:secret|not named|compared with|parameter|envvar)\b[^<>\n]*>$/.test(value)) {
        return (0,_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)(value);
    }
    // Doubled backslashes would make Windows paths hard to read.
    return (0,_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)(typeof value === 'string' && !/["\t\r\n]/.test(value) ? `"${value}"` : (0,_source_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(value));
}
function anchorOf(root, pointer, redact) {
    const parts = [];
    let value = root;
    let listsInstances = false;
    for (const segment of (0,_source_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .segmentsOf */ .O)(pointer)) {
        const next = Array.isArray(value) ? value[Number(segment)] : (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .get */ .Jt)(value, segment);
        const name = listsInstances ? ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .get */ .Jt)(next, 'name') ?? (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .get */ .Jt)(next, 'type')) : undefined;
        if (typeof name === 'string')
            parts.push((0,_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(redact(name), LONGEST_VALUE));
        else
            parts.push(Array.isArray(value) ? segment : redact(segment));
        listsInstances = segment === 'resources' && Array.isArray(next);
        value = next;
    }
    return parts.join('/');
}


/***/ }),

/***/ 25404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sw: () => (/* binding */ forEachLiteral),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   oy: () => (/* binding */ forEachText)
/* harmony export */ });
/* harmony import */ var _schema_secret_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25770);
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34859);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96680);
/** Secrets that nothing marked as such, told by where they are written. */



/** An expression that only names where a value comes from. */
const LOOKUP = /^\[(?:parameters|variables|envvar|secret)\('[^']*'(?:, ?'[^']*')?\)[\w.]*\]$/;
/** What a parameter's definition or a property's schema says about a value without giving it. */
const DESCRIPTIVE = /^(?:type|title|description|metadata|format|\$ref|required|(?:min|max)(?:Length|Value|imum))$/;
/** The public half of a credential. An account such as `Administrator` is named all over a document. */
const ACCOUNT = /^(?:user(?:_?name)?|domain)$/i;
/** A secure type, even misspelt, but not a group or a log of the type `Security`. */
const SECURE_TYPE = /^secur(?!ity)\w+$/i;
/** The text of a string or number. Nothing else can be searched for. */
function textOf(leaf) {
    if (typeof leaf === 'string')
        return leaf;
    return leaf === null || typeof leaf === 'boolean' ? undefined : (0,_source_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(leaf);
}
function forEachText(value, visit) {
    if (Array.isArray(value) || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        for (const member of Object.values(value))
            forEachText(member, visit);
    else {
        const text = textOf(value);
        if (text !== undefined)
            visit(text);
    }
}
/** Visits each text in a secure wrapper, under a secret-looking key, or in the definition of a secure parameter. */
function forEachLiteral(value, visit, secret = false) {
    if (Array.isArray(value))
        for (const item of value)
            forEachLiteral(item, visit, secret);
    else if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        visitMembers(value, visit, secret);
    else if (secret && !(typeof value === 'string' && LOOKUP.test(value)))
        forEachText(value, visit);
}
function visitMembers(object, visit, secret) {
    const type = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(object, 'type');
    const secure = typeof type === 'string' && SECURE_TYPE.test(type);
    for (const [key, member] of Object.entries(object)) {
        if ((secret || secure) && (DESCRIPTIVE.test(key) || ACCOUNT.test(key)))
            continue;
        // In an extension's manifest, this is the command that fetches secrets.
        if (key === 'secret' && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(member, 'executable') !== undefined)
            continue;
        const secureObject = (secure && key === 'defaultValue') || (key === 'secureObject' && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecure */ .Ut)(object));
        // A default that has slipped out of its definition may be a secure parameter's.
        const stray = type === undefined && key === 'defaultValue';
        if (secureObject && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(member))
            forEachText(member, visit);
        else
            forEachLiteral(member, visit, secret || secure || stray || (0,_schema_secret_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .e)(key));
    }
}


/***/ }),

/***/ 73084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ mapMembers),
/* harmony export */   n0: () => (/* binding */ looksSecret),
/* harmony export */   uZ: () => (/* binding */ uniqueNames),
/* harmony export */   y: () => (/* binding */ redactorOf)
/* harmony export */ });
/* unused harmony export Redactor */
/* harmony import */ var _schema_secret_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25770);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96680);
/* harmony import */ var _literals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25404);
/* harmony import */ var _needles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18102);
/* harmony import */ var _redact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20649);





const UNNAMED = '<not named in the document>';
const FOUND_SECRET = { secret: true, source: 'secret' };
const redactors = new WeakMap();
function redactorOf(run) {
    let redactor = redactors.get(run);
    if (redactor === undefined)
        redactors.set(run, (redactor = new Redactor(run)));
    return redactor;
}
class Redactor {
    texts;
    /** Secrets that were told by their place, however short. */
    literals = new Set();
    /** Texts that are withheld from sentences only, since another value that equals one gives nothing away. */
    #inProse = { log: new _needles_js__WEBPACK_IMPORTED_MODULE_2__/* .Needles */ .ZX(), published: new _needles_js__WEBPACK_IMPORTED_MODULE_2__/* .Needles */ .ZX() };
    /** A value is asked for by its finding, its diff and its state, and a key by every instance of its type. */
    #shown = { log: new Map(), published: new Map() };
    #identifiers = new Map();
    constructor(run) {
        const { instances, findings, outputs, exported } = run.outcome;
        this.texts = (0,_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .textsOf */ .CB)(run.sensitive);
        for (const instance of instances)
            this.#learnFrom(instance);
        for (const { name, value, taint } of outputs) {
            (taint?.secret === true || (0,_schema_secret_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecretName */ .e)(name) ? _literals_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachText */ .oy : _literals_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachLiteral */ .Sw)(value, this.#learnSecret);
        }
        (0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachLiteral */ .Sw)(exported ?? null, this.#learnSecret);
        for (const file of new Set([...findings, ...instances].map(({ file }) => file))) {
            if (file !== undefined)
                (0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachLiteral */ .Sw)(run.source(file)?.value ?? null, this.#learnSecret);
        }
    }
    #learnSecret = (text) => {
        if (this.literals.has(text))
            return;
        this.literals.add(text);
        if ((0,_needles_js__WEBPACK_IMPORTED_MODULE_2__/* .isDistinctive */ .jh)(text))
            this.texts.add(text, FOUND_SECRET);
        else
            this.#inProse.log.addQuoted(text, FOUND_SECRET);
    };
    /** A resource may repeat in a message what is withheld from its state. */
    #learnFrom({ desiredState, actualState, beforeState, differences, taints }) {
        const sides = differences.flatMap(({ property, desired = null, actual = null }) => [
            (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)([[property, desired]]),
            (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)([[property, actual]]),
        ]);
        const states = [desiredState, actualState, beforeState, ...sides];
        for (const state of states)
            (0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachLiteral */ .Sw)(state ?? null, this.#learnSecret);
        for (const [property, taint] of taints ?? []) {
            // The tainted parts of the desired value are known already, and its other parts are in the repository.
            const known = new Set();
            (0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachText */ .oy)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(desiredState, property) ?? null, (text) => known.add(text));
            const values = states.map((state) => (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(state, property) ?? null);
            (0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .forEachText */ .oy)(taint.secret ? values : values.filter(holdsText), (text) => {
                if (known.has(text))
                    return;
                if (taint.secret)
                    this.#learnSecret(text);
                else if ((0,_needles_js__WEBPACK_IMPORTED_MODULE_2__/* .isDistinctive */ .jh)(text))
                    this.#inProse.published.add(text, comparedWith(taint));
            });
        }
    }
    /** A name, a key or a string value. */
    text(text, view) {
        let shown = this.#shown[view].get(text);
        if (shown === undefined)
            this.#shown[view].set(text, (shown = (0,_needles_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutHits */ .h8)(text, this.texts.find(text, view))));
        return shown;
    }
    /** A path, a type or the name of a property: what the repository spells out. */
    identifier(text) {
        let shown = this.#identifiers.get(text);
        if (shown === undefined)
            this.#identifiers.set(text, (shown = this.texts.identifier(text)));
        return shown;
    }
    /** A sentence, ours or a resource's. */
    prose(text, view) {
        const { log, published } = this.#inProse;
        return (0,_needles_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutHits */ .h8)(text, this.texts.find(text, view).concat(log.find(text), view === 'log' ? [] : published.find(text)));
    }
    /** Whatever holds nothing to withhold comes back equal. */
    value(value, view, taint) {
        if (taint?.secret === true || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut)(value))
            return _needles_js__WEBPACK_IMPORTED_MODULE_2__/* .SECRET */ .bB;
        if (taint !== undefined && view === 'published' && holdsText(value))
            return (0,_needles_js__WEBPACK_IMPORTED_MODULE_2__/* .placeholderOf */ .hx)(taint);
        if (Array.isArray(value))
            return value.map((item) => this.value(item, view));
        if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)) {
            const rename = (key) => this.text(key, view);
            return mapMembers(value, rename, (key, member) => this.#member(key, member, view));
        }
        const text = (0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value);
        if (text === undefined)
            return value;
        // A number may be a supplied string that `int()` has read, but a small one equals such a string by chance.
        const shown = this.text(text, typeof value === 'string' || (0,_needles_js__WEBPACK_IMPORTED_MODULE_2__/* .isDistinctive */ .jh)(text) ? view : 'log');
        return shown === text ? value : shown;
    }
    #member(key, value, view, taint) {
        return looksSecret(key, value) ? _needles_js__WEBPACK_IMPORTED_MODULE_2__/* .SECRET */ .bB : this.value(value, view, taint);
    }
    /** A top-level property's name, which the document spells out unless only the resource knows it. */
    property(name, instance, view) {
        return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(instance.desiredState, name) === undefined ? this.text(name, view) : this.identifier(name);
    }
    /** Only the log view, which reaches the reader as JSON on request, has the keys that the document does not name. */
    state(state, instance, view) {
        if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(state) || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut)(state))
            return view === 'log' ? this.value(state, view) : undefined;
        const unique = uniqueNames();
        const shown = {};
        for (const [key, member] of (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(state)) {
            const desired = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(instance.desiredState, key);
            if (view === 'published' && desired === undefined)
                continue;
            const named = view === 'log' ? member : namedPart(member, desired);
            (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .set */ .hZ)(shown, unique(this.property(key, instance, view)), this.#actual(key, named, desired, instance, view));
        }
        return shown;
    }
    difference({ property, desired, actual }, instance, view) {
        const written = instance.desiredState === undefined ? desired : (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(instance.desiredState, property);
        const taint = instance.taints?.get(property);
        // A native preview may name any property. Whether the thing exists gives nothing away.
        const named = (side) => written === undefined && property !== '_exist' ? UNNAMED : namedPart(side, written);
        const shown = { property: this.property(property, instance, view) };
        if (desired !== undefined)
            shown.desired = this.#member(property, named(desired), view, taint);
        if (actual !== undefined)
            shown.actual = this.#actual(property, named(actual), written, instance, view);
        // Without this, a difference that lies wholly in what was left out would show two equal sides.
        if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(shown.actual) && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .equal */ .LC)(shown.desired, shown.actual) && !(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .equal */ .LC)(actual, named(actual ?? null))) {
            (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .set */ .hZ)(shown.actual, '…', UNNAMED);
        }
        return shown;
    }
    /** What a withheld value is compared with is withheld too: it is that value's last one, or the same. */
    #actual(key, actual, desired, instance, view) {
        const taint = instance.taints?.get(key);
        if (desired !== undefined && this.#holdsSecret(desired))
            return _needles_js__WEBPACK_IMPORTED_MODULE_2__/* .SECRET */ .bB;
        return this.#member(key, actual, view, taint && comparedWith(taint));
    }
    /** Whether there is a secret in the value that no key marks, so that its counterpart cannot be told by its key. */
    #holdsSecret(value) {
        if (typeof value === 'string')
            return this.texts.holdsSecret(value);
        if (Array.isArray(value))
            return value.some((item) => this.#holdsSecret(item));
        if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
            return false;
        return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut)(value) || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(value).some(([key, member]) => !(0,_schema_secret_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecretName */ .e)(key) && this.#holdsSecret(member));
    }
}
/** A switch such as `requirePassword: true` holds no secret. */
function looksSecret(key, value) {
    return value !== null && typeof value !== 'boolean' && (0,_schema_secret_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isSecretName */ .e)(key);
}
/** Keeps apart the names that redaction has made the same. */
function uniqueNames(separator = ' ') {
    const uses = new Map();
    return (name) => {
        let unique = name;
        while (uses.has(unique)) {
            const count = (uses.get(name) ?? 0) + 1;
            uses.set(name, count);
            unique = `${name}${separator}${count}`;
        }
        uses.set(unique, 1);
        return unique;
    };
}
function mapMembers(object, rename, show) {
    const unique = uniqueNames();
    return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(object).map(([key, member]) => [unique(rename(key)), show(key, member)]));
}
function comparedWith({ secret, source }) {
    return { secret, source: `compared with ${source}` };
}
function holdsText(value) {
    return Array.isArray(value) ? value.some(holdsText) : typeof value === 'string' || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value);
}
/** The value less the keys, at any depth, that the desired value does not name. */
function namedPart(value, desired) {
    return prune(value, shapeOf(desired));
}
/** The items of an array match in any order, so they share one shape. */
function shapeOf(value, shape = new Map()) {
    if (Array.isArray(value))
        for (const item of value)
            shapeOf(item, shape);
    else if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        for (const [key, member] of (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(value))
            shape.set(key, shapeOf(member, shape.get(key)));
    return shape;
}
function prune(value, shape) {
    if (Array.isArray(value))
        return value.map((item) => prune(item, shape));
    if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut)(value))
        return value;
    return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(value).flatMap(([key, member]) => {
        const inner = shape.get(key);
        return inner === undefined ? [] : [[key, prune(member, inner)]];
    }));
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
