export const id = 510;
export const ids = [510];
export const modules = {

/***/ 510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compileSchema: () => (/* binding */ compileSchema)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/formats.js
var dist_formats = __webpack_require__(10779);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2019.js
var _2019 = __webpack_require__(60878);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(52210);
// EXTERNAL MODULE: ./src/source/pointer.ts
var pointer = __webpack_require__(79832);
// EXTERNAL MODULE: ./src/source/value.ts
var source_value = __webpack_require__(96680);
// EXTERNAL MODULE: ./src/schema/explain.ts + 1 modules
var explain = __webpack_require__(19682);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./src/schema/guard.ts
/** Bounds the work that one schema may cause, however it is written. */


/** Processor time that a schema starts with, and what each check and each part of its values add. Honest schemas need far less. */
const BASE_MILLISECONDS = 1000;
const MILLISECONDS_PER_CHECK = 2;
const MILLISECONDS_PER_PART = 0.05;
/** Subschemas that one check may visit, beyond applying each of them to each part of the value. */
const BASE_STEPS = 100_000;
let timer;
/** Only a script's timeout can interrupt a regular expression. It costs a thread, so give it work in batches. */
function withinTime(milliseconds, work) {
    timer ??= { script: new external_node_vm_.Script('work()'), context: (0,external_node_vm_.createContext)() };
    timer.context.work = work;
    return timer.script.runInContext(timer.context, { timeout: Math.ceil(milliseconds) });
}
function partsOf(value) {
    if (!Array.isArray(value) && !(0,source_value/* isObject */.Gv)(value))
        return 1;
    return Object.values(value).reduce((sum, member) => sum + partsOf(member), 1);
}
class Guard {
    subschemas;
    needsTimer;
    #millisecondsLeft = BASE_MILLISECONDS;
    #stepsLeft = 0;
    #gaveUp = false;
    /** Without patterns and the like, counting steps is enough, and `needsTimer` is false. */
    constructor(subschemas, needsTimer) {
        this.subschemas = subschemas;
        this.needsTimer = needsTimer;
    }
    /** For the validator to call in each subschema. It bounds memory, which a timer does not. */
    step = () => {
        if (--this.#stepsLeft < 0)
            throw new RangeError('too many steps');
        return true;
    };
    /** Undefined when the work on these values ran out of time, steps or stack, and from then on. */
    run(values, work) {
        const parts = partsOf(values);
        const earned = MILLISECONDS_PER_CHECK + parts * MILLISECONDS_PER_PART;
        this.#millisecondsLeft = Math.min(this.#millisecondsLeft, BASE_MILLISECONDS) + earned;
        // The timer follows the clock, so on a busy machine it can fire with most of the processor time unused.
        while (!this.#gaveUp && this.#millisecondsLeft > BASE_MILLISECONDS / 2) {
            this.#stepsLeft = BASE_STEPS + this.subschemas * parts;
            const start = process.cpuUsage();
            try {
                return this.needsTimer ? withinTime(this.#millisecondsLeft, work) : work();
            }
            catch (error) {
                if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                    break;
            }
            finally {
                const { user, system } = process.cpuUsage(start);
                if (this.needsTimer)
                    this.#millisecondsLeft -= (user + system) / 1000;
            }
        }
        this.#gaveUp = true;
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/schema/pattern.ts
/** dsc matches patterns with Rust's regular expressions. This gives the nearest JavaScript one. */
const POSIX_CLASSES = {
    alnum: 'A-Za-z0-9',
    alpha: 'A-Za-z',
    ascii: '\\x00-\\x7f',
    blank: ' \\t',
    cntrl: '\\x00-\\x1f\\x7f',
    digit: '0-9',
    graph: '!-~',
    lower: 'a-z',
    print: ' -~',
    punct: '!-\\/:-@\\[-`\\{-~',
    space: '\\s',
    upper: 'A-Z',
    word: '\\w',
    xdigit: '0-9A-Fa-f',
};
/** What JavaScript lacks or refuses: flags in mid-pattern, atomic groups, possessive repeats, some escapes. */
const RUST_ONLY = /\(\?[a-zA-Z-]+[:)]|\(\?[>#]|[*+?}]\+|\{,|\[:\^?[a-z]+:\]|\\[apPhKGUZ]/;
/** What JavaScript would read differently: set operations, and classes that nest or start with a bracket. */
const RUST_CLASSES = /&&|\[\^?\][^\]]*\]|\[[^\]\\]*\[[^\]\\]*\][^[\]\\]*\]/;
const TOKENS = /\\[pPx]\{[^}]*\}|\\[pP][A-Z]|\\[^]|\[:[a-z]+:\]|\(\?P</gu;
function translate(token) {
    if (token === '(?P<')
        return '(?<';
    if (token.startsWith('[:'))
        return POSIX_CLASSES[token.slice(2, -2)] ?? token;
    if (token === '\\A')
        return '(?<![\\s\\S])';
    if (token === '\\z')
        return '(?![\\s\\S])';
    if (token.startsWith('\\x{'))
        return `\\u${token.slice(2)}`;
    if (/^\\[pP][A-Z]$/.test(token))
        return `${token.slice(0, 2)}{${token.slice(2)}}`;
    // Rust lets any punctuation be escaped, and JavaScript's Unicode mode does not.
    return /^\\[ -/:-@[-`{-~]$/.test(token) ? `\\x${token.charCodeAt(1).toString(16)}` : token;
}
/** Rust's dot stops only at a line feed, and JavaScript's at a carriage return too. */
function withRustDots(source) {
    return source.replace(/\\[^]|\[(?:\\[^]|[^\]\\])*\]?|\./g, (token) => (token === '.' ? '[^\\n]' : token));
}
/** Undefined for a pattern that is broken. One that only Rust can run matches everything, so that it blames nobody. */
function compilePattern(pattern) {
    const [prefix = '', flags = ''] = /^(?:\^(?=\(\?[ims]+\)))?\(\?([ims]+)\)/.exec(pattern) ?? [];
    const body = pattern.slice(prefix.length).replace(TOKENS, translate);
    const source = (prefix.startsWith('^') ? '^' : '') + (flags.includes('s') ? body : withRustDots(body));
    // ajv tells patterns apart by their text.
    const anything = { test: () => true, toString: () => pattern };
    if (RUST_CLASSES.test(source))
        return anything;
    try {
        return new RegExp(source, `${flags}u`);
    }
    catch (error) {
        return RUST_ONLY.test(source) || error.message.endsWith('Lone quantifier brackets')
            ? anything
            : undefined;
    }
}

// EXTERNAL MODULE: ./src/schema/wording.ts
var wording = __webpack_require__(16407);
;// CONCATENATED MODULE: ./src/schema/prepare.ts
/** Rewrites a resource's schema so that ajv reads it as dsc's validator does, and finds what that one refuses. */




/** Stands in every subschema, so that a check can count its steps. */
const STEP_KEYWORD = 'x-step';
class SchemaError extends Error {
    pointer;
    constructor(message, pointer) {
        super(message);
        this.pointer = pointer;
    }
}
const CANONICAL_URI = /(?:dsc\/schemas|DSC\/main\/schemas)\/.+(\/resource\/properties\/(\w+)\.json)#?$/i;
const CANONICAL = new Map([
    ['exist', { type: 'boolean', default: true }],
    ['inDesiredState', { type: ['boolean', 'null'], readOnly: true }],
    ['purge', { type: ['boolean', 'null'], writeOnly: true }],
    ['rebootRequested', { type: ['boolean', 'null'], readOnly: true }],
    ['ensure', { type: 'string', enum: ['Absent', 'Present'] }],
    ['name', { type: 'string' }],
]);
const TYPES = ['array', 'boolean', 'integer', 'null', 'number', 'object', 'string'];
const ONE_SCHEMA = /^((additional|unevaluated)(Items|Properties)|items|contains|propertyNames|not|if|then|else|contentSchema)$/;
const SCHEMA_LIST = /^(allOf|anyOf|oneOf|prefixItems)$/;
const SCHEMA_MAP = /^(properties|patternProperties|definitions|\$defs|dependentSchemas|dependencies)$/;
/** ajv gives these a meaning that they do not have in JSON Schema. */
const DROPPED = new Set(['$schema', '$async', 'id', 'nullable', STEP_KEYWORD]);
const isStrings = (value) => Array.isArray(value) && value.every((item) => typeof item === 'string');
const SHAPES = [
    [
        /^(min|max)(Length|Items|Properties|Contains)$/,
        (v) => Number.isInteger(v) && v >= 0,
        'a count of 0 or more',
    ],
    [/^(minimum|maximum|exclusiveM(in|ax)imum)$/, (v) => typeof v === 'number', 'a number'],
    [/^multipleOf$/, (v) => typeof v === 'number' && v > 0, 'a number above 0'],
    [/^required$/, (v) => isStrings(v) && new Set(v).size === v.length, 'an array that names each property once'],
    [/^(enum|examples)$/, Array.isArray, 'an array'],
    [/^(\$(ref|id|anchor|comment)|pattern|format|title|description)$/, (v) => typeof v === 'string', 'a string'],
    [/^(uniqueItems|readOnly|writeOnly|deprecated)$/, (v) => typeof v === 'boolean', 'true or false'],
    [/^type$/, (v) => !Array.isArray(v) || (v.length > 0 && new Set(v).size === v.length), 'one or more different types'],
    [/^dependentRequired$/, (v) => (0,source_value/* isObject */.Gv)(v) && Object.values(v).every(isStrings), 'an object of arrays of names'],
    [SCHEMA_LIST, (v) => Array.isArray(v) && v.length > 0, 'an array of one or more schemas'],
    [SCHEMA_MAP, source_value/* isObject */.Gv, 'an object'],
];
function draftOf(schema) {
    const uri = (0,source_value/* get */.Jt)(schema, '$schema');
    if (typeof uri !== 'string')
        return 2020;
    const name = /^https?:\/\/json-schema\.org\/draft(?:-0([467])|\/(2019)-09|\/(2020)-12)\/schema#?$/.exec(uri);
    if (name !== null)
        return Number(name[1] ?? name[2] ?? name[3]);
    const today = 'https://json-schema.org/draft/2020-12/schema';
    throw new SchemaError(`'$schema' must name a draft of JSON Schema, such as '${today}'`, '/$schema');
}
/** Throws a SchemaError, whose message can follow `The schema does not compile: `. */
function prepare(written) {
    const draft = draftOf(written);
    const subschemas = new Map();
    const copies = new Map();
    const ids = new Set();
    const brokenPatterns = new Map();
    const visit = (schema, at) => {
        if (typeof schema === 'boolean')
            return schema;
        if (!(0,source_value/* isObject */.Gv)(schema))
            throw new SchemaError('a schema must be an object, such as {"type": "string"}', at);
        subschemas.set(at, schema);
        const entries = (0,source_value/* entriesOf */.Mc)(draft === 4 ? fromDraft4(schema) : schema).filter(([keyword]) => !DROPPED.has(keyword));
        const copy = (0,source_value/* objectOf */.Xy)(entries.map(([keyword, value]) => [keyword, visitKeyword(keyword, value, at)]));
        if (Array.isArray(copy.enum) && copy.enum.length === 0) {
            delete copy.enum;
            copy.not = {};
        }
        // A generator may inline one definition in several places, with its id. dsc takes that, and ajv does not.
        if (typeof copy.$id === 'string' && copy.$id.includes('://')) {
            if (ids.has(copy.$id) && at !== '')
                delete copy.$id;
            else
                ids.add(copy.$id);
        }
        // dsc has the meta-schemas built in. Loading them is not worth what they could find.
        if (typeof copy.$ref === 'string' && /^https?:\/\/json-schema\.org\//.test(copy.$ref))
            delete copy.$ref;
        copy[STEP_KEYWORD] = true;
        copies.set(at, copy);
        return copy;
    };
    const visitKeyword = (keyword, value, parent) => {
        const at = (0,pointer/* child */.j)(parent, keyword);
        checkKeyword(keyword, value, at);
        for (const pattern of patternsOf(keyword, value)) {
            if (compilePattern(pattern) !== undefined)
                continue;
            const error = new SchemaError(`'${pattern}' is not a regular expression`, at);
            // The older meta-schemas check every pattern that they know of, used or not.
            if (draft <= 7 && !at.includes('/$defs/'))
                throw error;
            brokenPatterns.set(pattern, error);
        }
        if (Array.isArray(value) && keyword === 'items' && draft === 2020) {
            throw new SchemaError("'items' takes one schema in draft 2020-12; a list belongs under 'prefixItems'", at);
        }
        if (Array.isArray(value) && (SCHEMA_LIST.test(keyword) || keyword === 'items')) {
            return value.map((item, index) => visit(item, (0,pointer/* child */.j)(at, index)));
        }
        if (ONE_SCHEMA.test(keyword))
            return visit(value, at);
        if (!SCHEMA_MAP.test(keyword) || !(0,source_value/* isObject */.Gv)(value))
            return value;
        const isNames = (member) => keyword === 'dependencies' && isStrings(member);
        return (0,source_value/* objectOf */.Xy)((0,source_value/* entriesOf */.Mc)(value).map(([key, one]) => [key, isNames(one) ? one : visit(one, (0,pointer/* child */.j)(at, key))]));
    };
    const schema = visit((0,source_value/* toPlain */.Ul)(written), '');
    return { draft, schema, subschemas, remoteReferences: inlineCanonical(copies), brokenPatterns };
}
function fromDraft4(schema) {
    const copy = (0,source_value/* objectOf */.Xy)((0,source_value/* entriesOf */.Mc)(schema));
    if (typeof copy.id === 'string')
        copy.$id = copy.id;
    for (const [flag, limit] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
        if (copy[flag] === true && copy[limit] !== undefined)
            copy[flag] = copy[limit];
        else if (typeof copy[flag] === 'boolean')
            Reflect.deleteProperty(copy, flag);
    }
    return copy;
}
function checkKeyword(keyword, value, at) {
    const shape = SHAPES.find(([keywords]) => keywords.test(keyword));
    if (shape !== undefined && !shape[1](value))
        throw new SchemaError(`'${keyword}' must be ${shape[2]}`, at);
    if (keyword !== 'type')
        return;
    const wrong = [value].flat().find((type) => typeof type !== 'string' || !TYPES.includes(type));
    if (wrong === undefined)
        return;
    const meant = typeof wrong === 'string' ? TYPES.find((type) => type.startsWith(wrong.toLowerCase())) : undefined;
    const choices = meant === undefined ? (0,wording/* listOf */.c3)(TYPES.map(wording/* quote */.hD)) : `'${meant}'`;
    throw new SchemaError(`${(0,wording/* quote */.hD)(wrong)} is not a type; write ${choices}`, at);
}
function patternsOf(keyword, value) {
    if (keyword === 'pattern')
        return [value];
    return keyword === 'patternProperties' ? Object.keys(value) : [];
}
function inlineCanonical(copies) {
    const ids = [...copies.values()].flatMap(({ $id }) => (typeof $id === 'string' ? [$id] : []));
    const inlined = [];
    for (const [at, copy] of copies) {
        const [, ending = '', name = ''] = (typeof copy.$ref === 'string' && CANONICAL_URI.exec(copy.$ref)) || [];
        const replacement = CANONICAL.get(name);
        if (replacement === undefined || ids.some((id) => id.endsWith(ending)))
            continue;
        delete copy.$ref;
        Object.assign(copy, replacement);
        inlined.push({ pointer: (0,pointer/* child */.j)(at, '$ref'), replacement });
    }
    return inlined;
}

// EXTERNAL MODULE: ./src/schema/secret-names.ts
var secret_names = __webpack_require__(25770);
;// CONCATENATED MODULE: ./src/schema/compile.ts
/** Compiles a resource's own schema as dsc does. This loads ajv's compiler, so import it only when it is needed. */











const COMPILE_MILLISECONDS = 10_000;
const VALUES_PER_BATCH = 1000;
const ROOT = 'resource-schema';
/** Those that dsc enforces, and only up to draft-07. */
const FORMATS = 'date date-time time email hostname ipv4 ipv6 uri uri-reference uri-template json-pointer';
function createAjv({ draft, brokenPatterns }, step) {
    const formats = FORMATS.split(' ').map((name) => [name, dist_formats/* fullFormats */.U9[name]]);
    const matcherOf = (pattern) => {
        const broken = brokenPatterns.get(pattern);
        if (broken !== undefined)
            throw broken;
        return compilePattern(pattern) ?? new RegExp(pattern);
    };
    const options = {
        allErrors: true,
        verbose: true,
        messages: false,
        strict: false,
        logger: false,
        // Loading the meta-schemas and optimising the code would double the time that a short run takes.
        meta: false,
        validateSchema: false,
        code: { optimize: false, regExp: Object.assign(matcherOf, { code: '' }) },
        ownProperties: true,
        multipleOfPrecision: 9,
        validateFormats: draft <= 7,
        formats: Object.fromEntries(formats),
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- it is what the older drafts prescribe, and dsc follows them
        ignoreKeywordsWithRef: draft <= 7,
        keywords: [{ keyword: STEP_KEYWORD, validate: step, errors: false }],
    };
    if (draft <= 7)
        return new ajv.Ajv(options);
    return draft === 2019 ? new _2019.Ajv2019(options) : new _2020.Ajv2020(options);
}
class GuardedSchema {
    subschemas;
    remoteReferences;
    writeOnly = [];
    secret = [];
    #ajv;
    #validate;
    #guard;
    constructor(prepared) {
        const { schema, subschemas, remoteReferences } = prepared;
        this.subschemas = subschemas;
        this.remoteReferences = remoteReferences;
        const needsTimer = /"(pattern|patternProperties|format|uniqueItems|\$\w*[rR]ef)":/.test(JSON.stringify(schema));
        this.#guard = new Guard(subschemas.size, needsTimer);
        this.#ajv = createAjv(prepared, this.#guard.step);
        this.#validate = this.#ajv.addSchema(schema, ROOT).getSchema(ROOT);
        const properties = (0,source_value/* get */.Jt)(schema, 'properties');
        for (const [name, property] of (0,source_value/* isObject */.Gv)(properties) ? (0,source_value/* entriesOf */.Mc)(properties) : []) {
            const forms = [property, this.#target(property)];
            if (forms.some((form) => (0,source_value/* get */.Jt)(form, 'writeOnly') === true))
                this.writeOnly.push(name);
            if ((0,secret_names/* isSecretName */.e)(name) || forms.some(marksSecret))
                this.secret.push(name);
        }
    }
    check(value, pointer, options) {
        const all = { pointer, rule: 'property-schema-mismatch', mayQuote: () => false, ...options };
        return this.checkEach([value], () => all).flat();
    }
    checkEach(values, optionsFor) {
        const results = [];
        for (let start = 0; start < values.length; start += VALUES_PER_BATCH) {
            const batch = values.slice(start, start + VALUES_PER_BATCH);
            const inBatch = (index) => optionsFor(start + index);
            const checked = this.#guard.run(batch, () => (0,explain/* checkEach */.Q)(this.#validate, batch, inBatch));
            results.push(...(checked ?? batch.map((_, index) => [tooCostly(inBatch(index).pointer)])));
        }
        return results;
    }
    checkPart(part, value, options) {
        const problems = this.#guard.run([value], () => {
            const validate = this.#validatorOf(part);
            return validate === undefined ? [] : (0,explain/* checkSchema */._)(validate, value, options);
        });
        return problems ?? [];
    }
    /** Undefined for a definition that does not compile. Nothing uses it, or the whole would not have compiled. */
    #validatorOf(part) {
        try {
            return this.#ajv.getSchema(`${ROOT}#${part.split('/').map(encodeURIComponent).join('/')}`);
        }
        catch {
            return undefined;
        }
    }
    /** What a reference within the schema leads to. */
    #target(schema) {
        const reference = (0,source_value/* get */.Jt)(schema, '$ref');
        if (typeof reference !== 'string')
            return null;
        if (reference.startsWith('#'))
            return this.subschemas.get(reference.slice(1)) ?? null;
        return [...this.subschemas.values()].find(({ $id }) => typeof $id === 'string' && $id.endsWith(reference)) ?? null;
    }
}
function tooCostly(pointer) {
    const message = "The resource's schema takes too long to apply, so the properties were not checked. Look in it for a pattern with nested repeats, or for references that loop.";
    return { rule: 'schema-too-costly', pointer, message };
}
function marksSecret(schema) {
    if ((0,source_value/* get */.Jt)(schema, 'format') === 'password')
        return true;
    const properties = (0,source_value/* get */.Jt)(schema, 'properties');
    return (0,source_value/* get */.Jt)(properties, 'secureString') !== undefined || (0,source_value/* get */.Jt)(properties, 'secureObject') !== undefined;
}
/** The manifest rules, the property rules and the engine all ask for the same schema. */
const compiled = new WeakMap();
function compileSchema(schema) {
    if (!(0,source_value/* isObject */.Gv)(schema))
        return compileAnew(schema);
    const result = compiled.get(schema) ?? compileAnew(schema);
    compiled.set(schema, result);
    return result;
}
function compileAnew(schema) {
    let prepared;
    try {
        return withinTime(COMPILE_MILLISECONDS, () => new GuardedSchema((prepared = prepare(schema))));
    }
    catch (error) {
        if (error instanceof SchemaError)
            return { error: error.message, pointer: error.pointer };
        if (error instanceof ajv.MissingRefError && prepared !== undefined)
            return missingReference(error, prepared);
        const { name, message } = error;
        return { error: name === 'RangeError' ? 'its references form a loop' : message, pointer: '' };
    }
}
function missingReference({ missingRef }, { subschemas }) {
    for (const [at, { $ref }] of subschemas) {
        if (typeof $ref !== 'string' || $ref === '#' || !missingRef.endsWith($ref.replace(/^[./]+|#$/g, '')))
            continue;
        const cause = $ref.startsWith('#') ? 'leads nowhere' : "is not fetched; copy its target under '$defs'";
        return { error: `the reference '${$ref}' ${cause}`, pointer: (0,pointer/* child */.j)(at, '$ref') };
    }
    return { error: `the reference '${missingRef}' leads nowhere`, pointer: '' };
}


/***/ })

};
