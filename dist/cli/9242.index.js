export const id = 9242;
export const ids = [9242];
export const modules = {

/***/ 79242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderExport: () => (/* binding */ renderExport)
/* harmony export */ });
/* harmony import */ var _schema_secret_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25770);
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34859);
/* harmony import */ var _source_scalar_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88685);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96680);
/* harmony import */ var _needles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18102);
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73084);






async function renderExport(run) {
    const { exported } = run.outcome;
    return exported && (await toYaml(new Exporter((0,_redactor_js__WEBPACK_IMPORTED_MODULE_4__/* .redactorOf */ .y)(run)).document(exported)));
}
class Exporter {
    redactor;
    #parameters = {};
    #parameterName = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_4__/* .uniqueNames */ .uZ)('');
    constructor(redactor) {
        this.redactor = redactor;
    }
    document(exported) {
        const declared = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .get */ .Jt)(exported, 'parameters');
        for (const [name, definition] of (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(declared) ? (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(declared) : []) {
            (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .set */ .hZ)(this.#parameters, this.#parameterName(name), this.redactor.value(definition, 'published'));
        }
        const resources = this.#instances((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .get */ .Jt)(exported, 'resources') ?? [], true);
        const others = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(exported)
            .filter(([key]) => key !== 'parameters' && key !== 'resources')
            .map(([key, value]) => [key, key === '$schema' ? value : this.redactor.value(value, 'published')]);
        const parameters = Object.keys(this.#parameters).length === 0 ? [] : [['parameters', this.#parameters]];
        return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)([...others, ...parameters, ['resources', resources]]);
    }
    /** A group cannot see the document's parameters, so its members keep placeholders. */
    #instances(list, top) {
        if (!Array.isArray(list))
            return this.redactor.value(list, 'published');
        const unique = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_4__/* .uniqueNames */ .uZ)();
        const identifier = (text) => this.redactor.identifier(text);
        const member = (key, value) => {
            if (key === 'name' && typeof value === 'string') {
                const name = this.redactor.text(value, 'published');
                return name === value ? name : unique(name);
            }
            // A type, a version or the name of a property must stay as it is for the document to be valid.
            if (key !== 'properties' || !(0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
                return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .mapLeaves */ .Lh)(value, (leaf) => (typeof leaf === 'string' ? identifier(leaf) : leaf));
            return (0,_redactor_js__WEBPACK_IMPORTED_MODULE_4__/* .mapMembers */ .Mz)(value, identifier, (name, property) => {
                if (name === 'resources' && listsInstances(property))
                    return this.#instances(property, false);
                return this.#value(name, property, top);
            });
        };
        return list.map((instance) => (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(instance)
            ? (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(instance).map(([key, value]) => [key, member(key, value)]))
            : this.redactor.value(instance, 'published'));
    }
    #value(key, value, top, inArray = false) {
        const secret = (0,_redactor_js__WEBPACK_IMPORTED_MODULE_4__/* .looksSecret */ .n0)(key, value) || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecure */ .Ut)(value) || hidesSecretKey(value);
        if (!secret && Array.isArray(value))
            return value.map((item) => this.#value(key, item, top, true));
        const redact = (text) => this.redactor.text(text, 'published');
        if (!secret && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
            return (0,_redactor_js__WEBPACK_IMPORTED_MODULE_4__/* .mapMembers */ .Mz)(value, redact, (name, member) => this.#value(name, member, top));
        const shown = secret ? _needles_js__WEBPACK_IMPORTED_MODULE_3__/* .SECRET */ .bB : this.redactor.value(value, 'published');
        if (shown === value || typeof shown !== 'string' || !top)
            return shown;
        const name = this.#parameterName(redact(key).replace(/\W/g, '') || 'value');
        const type = parameterType(value, inArray);
        (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .set */ .hZ)(this.#parameters, name, { type, description: 'Withheld from the export. Supply it when you run this.' });
        return `[parameters('${name}')]`;
    }
}
/** An array in an array can be written only as an expression, which holds its keys as text. */
function isArrayExpression(value) {
    return typeof value === 'string' && /^\[(?:json\('\[|createArray\()/.test(value);
}
function hidesSecretKey(value) {
    return isArrayExpression(value) && (value.match(/(?<=")[\w-]+(?=":)/g) ?? []).some(_schema_secret_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecretName */ .e);
}
function listsInstances(value) {
    return (Array.isArray(value) && value.every((item) => (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .get */ .Jt)(item, 'type') !== undefined && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .get */ .Jt)(item, 'name') !== undefined));
}
/**
 * A secure parameter reaches the resource in a wrapper, which only one that returned a wrapper is known to accept.
 * dsc cannot pass one as an item of an array.
 */
function parameterType(value, inArray) {
    if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecure */ .Ut)(value) && !inArray)
        return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .get */ .Jt)(value, 'secureString') === undefined ? 'secureObject' : 'secureString';
    if (isArrayExpression(value))
        return 'array';
    const type = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(value);
    return type === 'int' || type === 'array' || type === 'object' ? type : 'string';
}
async function toYaml(document) {
    const { Scalar, stringify } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    const node = (value) => {
        if (Array.isArray(value))
            return value.map(node);
        if ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
            return new Map((0,_source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(value).map(([key, member]) => [node(key), node(member)]));
        if (value instanceof _source_value_js__WEBPACK_IMPORTED_MODULE_2__/* .WholeFloat */ .wI) {
            return Object.assign(new Scalar(value.value), (0,_source_json_js__WEBPACK_IMPORTED_MODULE_0__/* .formatFloat */ .kr)(value.value).includes('e') ? { format: 'EXP' } : { minFractionDigits: 1 });
        }
        // dsc takes some text for a number that YAML 1.2 does not, such as `0b11`.
        const misread = typeof value === 'string' && (value === '<<' || (0,_source_scalar_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePlain */ .R)(value) !== value);
        return misread ? Object.assign(new Scalar(value), { type: Scalar.QUOTE_DOUBLE }) : value;
    };
    return stringify(node(document), { lineWidth: 0, aliasDuplicateObjects: false });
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


/***/ })

};
