export const id = 9788;
export const ids = [9788,5066];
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


/***/ }),

/***/ 69138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ diffLines),
  z: () => (/* binding */ wholeLines)
});

;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/base.js
class Diff {
    diff(oldStr, newStr, 
    // Type below is not accurate/complete - see above for full possibilities - but it compiles
    options = {}) {
        let callback;
        if (typeof options === 'function') {
            callback = options;
            options = {};
        }
        else if ('callback' in options) {
            callback = options.callback;
        }
        // Allow subclasses to massage the input prior to running
        const oldString = this.castInput(oldStr, options);
        const newString = this.castInput(newStr, options);
        const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
        const newTokens = this.removeEmpty(this.tokenize(newString, options));
        return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
    }
    diffWithOptionsObj(oldTokens, newTokens, options, callback) {
        var _a;
        const done = (value) => {
            value = this.postProcess(value, options);
            if (callback) {
                setTimeout(function () { callback(value); }, 0);
                return undefined;
            }
            else {
                return value;
            }
        };
        const newLen = newTokens.length, oldLen = oldTokens.length;
        let editLength = 1;
        let maxEditLength = newLen + oldLen;
        if (options.maxEditLength != null) {
            maxEditLength = Math.min(maxEditLength, options.maxEditLength);
        }
        const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
        const abortAfterTimestamp = Date.now() + maxExecutionTime;
        const bestPath = [{ oldPos: -1, lastComponent: undefined }];
        // Seed editLength = 0, i.e. the content starts with the same values
        let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
        if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
            // Identity per the equality and tokenizer
            return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
        }
        // Once we hit the right edge of the edit graph on some diagonal k, we can
        // definitely reach the end of the edit graph in no more than k edits, so
        // there's no point in considering any moves to diagonal k+1 any more (from
        // which we're guaranteed to need at least k+1 more edits).
        // Similarly, once we've reached the bottom of the edit graph, there's no
        // point considering moves to lower diagonals.
        // We record this fact by setting minDiagonalToConsider and
        // maxDiagonalToConsider to some finite value once we've hit the edge of
        // the edit graph.
        // This optimization is not faithful to the original algorithm presented in
        // Myers's paper, which instead pointlessly extends D-paths off the end of
        // the edit graph - see page 7 of Myers's paper which notes this point
        // explicitly and illustrates it with a diagram. This has major performance
        // implications for some common scenarios. For instance, to compute a diff
        // where the new text simply appends d characters on the end of the
        // original text of length n, the true Myers algorithm will take O(n+d^2)
        // time while this optimization needs only O(n+d) time.
        let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
        // Main worker method. checks all permutations of a given edit length for acceptance.
        const execEditLength = () => {
            for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
                let basePath;
                const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
                if (removePath) {
                    // No one else is going to attempt to use this value, clear it
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[diagonalPath - 1] = undefined;
                }
                let canAdd = false;
                if (addPath) {
                    // what newPos will be after we do an insertion:
                    const addPathNewPos = addPath.oldPos - diagonalPath;
                    canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
                }
                const canRemove = removePath && removePath.oldPos + 1 < oldLen;
                if (!canAdd && !canRemove) {
                    // If this path is a terminal then prune
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[diagonalPath] = undefined;
                    continue;
                }
                // Select the diagonal that we want to branch from. We select the prior
                // path whose position in the old string is the farthest from the origin
                // and does not pass the bounds of the diff graph
                if (!canRemove || (canAdd && removePath.oldPos < addPath.oldPos)) {
                    basePath = this.addToPath(addPath, true, false, 0, options);
                }
                else {
                    basePath = this.addToPath(removePath, false, true, 1, options);
                }
                newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
                if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
                    // If we have hit the end of both strings, then we are done
                    return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
                }
                else {
                    bestPath[diagonalPath] = basePath;
                    if (basePath.oldPos + 1 >= oldLen) {
                        maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
                    }
                    if (newPos + 1 >= newLen) {
                        minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
                    }
                }
            }
            editLength++;
        };
        // Performs the length of edit iteration. Is a bit fugly as this has to support the
        // sync and async mode which is never fun. Loops over execEditLength until a value
        // is produced, or until the edit length exceeds options.maxEditLength (if given),
        // in which case it will return undefined.
        if (callback) {
            (function exec() {
                setTimeout(function () {
                    if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
                        return callback(undefined);
                    }
                    if (!execEditLength()) {
                        exec();
                    }
                }, 0);
            }());
        }
        else {
            while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
                const ret = execEditLength();
                if (ret) {
                    return ret;
                }
            }
        }
    }
    addToPath(path, added, removed, oldPosInc, options) {
        const last = path.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: last.count + 1, added: added, removed: removed, previousComponent: last.previousComponent }
            };
        }
        else {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: 1, added: added, removed: removed, previousComponent: last }
            };
        }
    }
    extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
        const newLen = newTokens.length, oldLen = oldTokens.length;
        let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
        while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
            newPos++;
            oldPos++;
            commonCount++;
            if (options.oneChangePerToken) {
                basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
            }
        }
        if (commonCount && !options.oneChangePerToken) {
            basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
        basePath.oldPos = oldPos;
        return newPos;
    }
    equals(left, right, options) {
        if (options.comparator) {
            return options.comparator(left, right);
        }
        else {
            return left === right
                || (!!options.ignoreCase && left.toLowerCase() === right.toLowerCase());
        }
    }
    removeEmpty(array) {
        const ret = [];
        for (let i = 0; i < array.length; i++) {
            if (array[i]) {
                ret.push(array[i]);
            }
        }
        return ret;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    castInput(value, options) {
        return value;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    tokenize(value, options) {
        return Array.from(value);
    }
    join(chars) {
        // Assumes ValueT is string, which is the case for most subclasses.
        // When it's false, e.g. in diffArrays, this method needs to be overridden (e.g. with a no-op)
        // Yes, the casts are verbose and ugly, because this pattern - of having the base class SORT OF
        // assume tokens and values are strings, but not completely - is weird and janky.
        return chars.join('');
    }
    postProcess(changeObjects, 
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    options) {
        return changeObjects;
    }
    get useLongestToken() {
        return false;
    }
    buildValues(lastComponent, newTokens, oldTokens) {
        // First we convert our linked list of components in reverse order to an
        // array in the right order:
        const components = [];
        let nextComponent;
        while (lastComponent) {
            components.push(lastComponent);
            nextComponent = lastComponent.previousComponent;
            delete lastComponent.previousComponent;
            lastComponent = nextComponent;
        }
        components.reverse();
        const componentLen = components.length;
        let componentPos = 0, newPos = 0, oldPos = 0;
        for (; componentPos < componentLen; componentPos++) {
            const component = components[componentPos];
            if (!component.removed) {
                if (!component.added && this.useLongestToken) {
                    let value = newTokens.slice(newPos, newPos + component.count);
                    value = value.map(function (value, i) {
                        const oldValue = oldTokens[oldPos + i];
                        return oldValue.length > value.length ? oldValue : value;
                    });
                    component.value = this.join(value);
                }
                else {
                    component.value = this.join(newTokens.slice(newPos, newPos + component.count));
                }
                newPos += component.count;
                // Common case
                if (!component.added) {
                    oldPos += component.count;
                }
            }
            else {
                component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
                oldPos += component.count;
            }
        }
        return components;
    }
}

;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/array.js

class ArrayDiff extends Diff {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}

// EXTERNAL MODULE: ./src/source/json.ts
var json = __webpack_require__(34859);
// EXTERNAL MODULE: ./src/source/value.ts
var source_value = __webpack_require__(96680);
// EXTERNAL MODULE: ./src/report/findings.ts
var findings = __webpack_require__(19334);
// EXTERNAL MODULE: ./src/report/printable.ts
var printable = __webpack_require__(29073);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/diff.ts
/** A difference as the lines of a diff, from what is to what should be. */






const CONTEXT = 2;
const MOST_LINES = 40;
const LONGEST_LINE = 240;
/** Past this many edits the search for the shortest diff, which is quadratic, gives way to showing both sides. */
const MOST_EDITS = 200;
/** Unchanged stretches, long lines and long diffs are cut, and say so. */
function diffLines(difference) {
    const { property, desired, actual } = difference;
    if (fitsOneLine(desired) && fitsOneLine(actual))
        return wholeLines(difference);
    const [before, after] = [linesOf(inOrderOf(desired, actual)), linesOf(desired)];
    const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
    ];
    const lines = changes.flatMap(({ value, added, removed }, i) => {
        if (added || removed)
            return marked(added ? '+' : '-', capped(value, MOST_LINES / 2, 0));
        return marked(' ', capped(value, i === 0 ? 0 : CONTEXT, i === changes.length - 1 ? 0 : CONTEXT, 'unchanged'));
    });
    const rest = lines.slice(MOST_LINES + 2).length;
    const note = changes.some(({ added, removed }) => added || removed) ? '' : ` ${unseenChange(difference)}`;
    return [
        { mark: ' ', text: `${(0,printable/* printable */.g$)(property)}:${note}` },
        ...withinWidth(lines.slice(0, MOST_LINES + 2)),
        ...marked(' ', rest > 0 ? ['… the rest of the diff is cut'] : []),
    ];
}
/** Both sides in full, for values that may not be shown in part. */
function wholeLines({ property, desired, actual }) {
    const side = (mark, value) => {
        const name = (0,printable/* printable */.g$)(property);
        if (typeof value !== 'string' || !value.trimEnd().includes('\n'))
            return [{ mark, text: `${name}: ${(0,findings/* inline */.mG)(value)}` }];
        return [{ mark, text: `${name}:` }, ...marked(mark, (0,printable/* printableLines */.fk)(value))];
    };
    return [...side('-', actual), ...side('+', desired)];
}
function fitsOneLine(value) {
    if (typeof value === 'string')
        return value.length <= LONGEST_LINE && !value.trimEnd().includes('\n');
    return (0,findings/* inline */.mG)(value).length <= 60;
}
function linesOf(value) {
    if (value === undefined)
        return [];
    if (typeof value === 'string')
        return (0,printable/* printableLines */.fk)(value.replace(/\r?\n$/, ''));
    // Without commas, an item added at the end does not change the line before it.
    return (0,printable/* printableLines */.fk)((0,json/* stringifyJson */.sd)(value, '  ')).map((line) => line.replace(/,$/, ''));
}
/** The order of keys is no difference, so it must not look like one. */
function inOrderOf(model, value) {
    if (Array.isArray(model) && Array.isArray(value))
        return value.map((item, i) => inOrderOf(model[i] ?? model[0], item) ?? null);
    if (!(0,source_value/* isObject */.Gv)(model) || !(0,source_value/* isObject */.Gv)(value))
        return value;
    const shared = (0,source_value/* entriesOf */.Mc)(model).filter(([key]) => (0,source_value/* get */.Jt)(value, key) !== undefined);
    return (0,source_value/* objectOf */.Xy)([...shared, ...(0,source_value/* entriesOf */.Mc)(value)].map(([key]) => [key, inOrderOf((0,source_value/* get */.Jt)(model, key), (0,source_value/* get */.Jt)(value, key)) ?? null]));
}
function unseenChange({ desired, actual }) {
    const endings = typeof desired === 'string' && typeof actual === 'string' && desired !== actual;
    return endings ? '(differs only in line endings)' : '(differs in what is not shown)';
}
function marked(mark, lines) {
    return lines.map((text) => ({ mark, text: `  ${text}` }));
}
function capped(lines, head, tail, kind = 'more') {
    const hidden = lines.length - head - tail;
    if (hidden <= 1)
        return lines;
    return [...lines.slice(0, head), `… ${(0,wording/* count */.U9)(hidden, `${kind} line`)}`, ...lines.slice(head + hidden)];
}
/** A long line that was changed is cut around the first place where it differs from its counterpart. */
function withinWidth(lines) {
    return lines.map(({ mark, text }, i) => {
        const other = lines[mark === '-' ? i + 1 : i - 1];
        const paired = mark !== ' ' && other?.mark === (mark === '-' ? '+' : '-');
        return { mark, text: (0,printable/* aroundDifference */.lp)(text, paired ? other.text : '', LONGEST_LINE) };
    });
}


/***/ }),

/***/ 25226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ exclusionOf),
/* harmony export */   h: () => (/* binding */ FIXTURE_ADVICE)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29073);
/** Repositories keep broken documents on purpose, for their tests. A first run should say how to leave those out. */

const FIXTURE_FOLDER = /^(?:.*?\/)??(?:_*(?:tests?|fixtures?)_*|test[-_]?(?:data|cases|files|fixtures)|[^/]+\.tests)(?=\/)/i;
const INNER_FOLDER = /^.*?\/(?:_*fixtures?_*|test[-_]?data)(?=\/)/i;
const MOST_GLOBS = 20;
/** The name of the settings file follows. */
const FIXTURE_ADVICE = 'If the files of tests are broken on purpose, leave them out in';
/** The lines of YAML that exclude the folders of fixtures that hold errors. None if there is no such folder. */
function exclusionOf(findings) {
    const files = new Set(findings.filter(({ level }) => level === 'error').map(({ file = '' }) => file));
    const globs = new Set();
    for (const file of files) {
        const folder = (INNER_FOLDER.exec(file) ?? FIXTURE_FOLDER.exec(file))?.[0];
        if (folder !== undefined && !folder.startsWith('../'))
            globs.add(`${folder.replace(/[\\*?[\]{}()!]/g, '\\$&')}/**`);
    }
    const items = [...globs].slice(0, MOST_GLOBS).map((glob) => `  - '${(0,_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(glob).replaceAll("'", "''")}'`);
    return items.length === 0 ? [] : ['exclude:', ...items];
}


/***/ }),

/***/ 59788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderDetails: () => (/* binding */ renderDetails)
});

// EXTERNAL MODULE: ./src/source/value.ts
var value = __webpack_require__(96680);
// EXTERNAL MODULE: ./src/report/build.ts
var build = __webpack_require__(95066);
// EXTERNAL MODULE: ./src/report/diff.ts + 2 modules
var diff = __webpack_require__(69138);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/schema/secret-names.ts
var secret_names = __webpack_require__(25770);
// EXTERNAL MODULE: ./src/source/events.ts
var events = __webpack_require__(78552);
// EXTERNAL MODULE: ./src/source/locate.ts
var locate = __webpack_require__(91867);
// EXTERNAL MODULE: ./src/source/scalar.ts
var scalar = __webpack_require__(88685);
// EXTERNAL MODULE: ./src/report/literals.ts
var literals = __webpack_require__(25404);
// EXTERNAL MODULE: ./src/report/printable.ts
var printable = __webpack_require__(29073);
// EXTERNAL MODULE: ./src/report/redactor.ts
var report_redactor = __webpack_require__(73084);
;// CONCATENATED MODULE: ./src/report/excerpt.ts
/** The source lines under a finding in the terminal. A line is shown only when it is known to hold no secret. */









const MOST_LINES = 4;
const WIDTH = 160;
class Excerpts {
    run;
    #tests = new Map();
    #kinds;
    constructor(run) {
        this.run = run;
        this.#kinds = new Map(run.outcome.files.map(({ path, kind }) => [path, kind]));
    }
    /** Empty when it is withheld. */
    at(path, position) {
        const file = this.run.source(path);
        if (file === undefined)
            return [];
        let isSafe = this.#tests.get(file);
        if (isSafe === undefined)
            this.#tests.set(file, (isSafe = this.#testFor(file)));
        const lines = [];
        for (let number = position.line; number <= position.endLine && lines.length < MOST_LINES; number++) {
            if (!isSafe(number))
                return [];
            const text = (0,locate/* locatorOf */.e)(file).line(number);
            const from = number === position.line ? position.column - 1 : text.length - text.trimStart().length;
            lines.push(fitted(number, text, from, number === position.endLine ? position.endColumn - 1 : text.length));
        }
        return lines.some(({ text }) => text.trim() !== '') ? lines : [];
    }
    #testFor(file) {
        const redactor = (0,report_redactor/* redactorOf */.y)(this.run);
        const kind = this.#kinds.get(file.path) ?? ((0,value/* get */.Jt)(file.value, 'resources') === undefined ? 'unknown' : 'document');
        if (kind !== 'document' && kind !== 'manifest' && kind !== 'snapshot')
            return () => false;
        // Where the file's value is not all of its text, nothing says which lines belong to a secret.
        if (file.problems.length > 0 || file.value === undefined) {
            const safe = !redactor.texts.hasSecrets && !mayHoldSecret(file.text, redactor);
            return () => safe;
        }
        const unsafe = linesWithSecrets(file, redactor);
        const verdicts = new Map();
        return (number) => {
            const safe = verdicts.get(number) ?? (!unsafe.has(number) && isPlainLine((0,locate/* locatorOf */.e)(file).line(number), redactor));
            verdicts.set(number, safe);
            return safe;
        };
    }
}
function namesSecret(text, words) {
    for (const [word] of text.matchAll(words))
        if ((0,secret_names/* isSecretName */.e)(word))
            return true;
    return false;
}
const WORDS = /[\w-]+/g;
/** A word that is given a value, as in a connection string, a command line or an inline document. */
const ASSIGNED = /(?<![\w-])(?:[\w-]+(?=["']?[ \t]?[:=])|-[\w-]+(?= ))/g;
function mayHoldSecret(text, redactor) {
    if (/secure|parametersContent|\\[xu][\da-f]{2}/i.test(text))
        return true;
    return namesSecret(text, WORDS) || redactor.texts.find(text, 'published').length > 0;
}
/** Comments are in no value, so the line is judged as it is written too. */
function isPlainLine(text, redactor) {
    const comment = /(?:^|\s)#.*/s.exec(text)?.[0] ?? '';
    return !namesSecret(comment, WORDS) && redactor.texts.find(text, 'published').length === 0;
}
/** Each scalar is judged by what it means, so folding, escapes and aliases hide nothing. */
function linesWithSecrets(file, redactor) {
    const lines = new Set();
    let previous = '';
    for (const event of (0,events/* readEvents */.wj)(file.text)) {
        if (event.type !== js_yaml/* EVENT_ID */.hy.SCALAR || event.valueStart < 0)
            continue;
        const text = (0,js_yaml/* getScalarValue */.KE)(file.text, event);
        const unsafe = previous === 'parametersContent' || isSensitiveScalar(text, redactor);
        previous = text;
        if (!unsafe)
            continue;
        const { line, endLine } = (0,locate/* locatorOf */.e)(file).position({ pointer: '', range: [event.valueStart, event.valueEnd] });
        for (let number = line; number <= endLine; number++)
            lines.add(number);
    }
    return lines;
}
function isSensitiveScalar(text, redactor) {
    const resolved = (0,literals/* textOf */.b6)((0,scalar/* resolvePlain */.R)(text) ?? null) ?? text;
    for (const form of resolved === text ? [text] : [text, resolved]) {
        if (redactor.literals.has(form) || redactor.texts.find(form, 'published').length > 0)
            return true;
    }
    if (!/[\s:=]/.test(text))
        return false;
    return /secure(?:string|object)/i.test(text) || namesSecret(text, ASSIGNED);
}
/** A long line, as in minified JSON, is cut to the part around the mark. */
function fitted(number, line, from, to) {
    const start = line.length > WIDTH && from > WIDTH / 2 ? from - WIDTH / 4 : 0;
    const end = start + WIDTH;
    const show = (a, b) => (0,printable/* printable */.g$)(line.slice(a, b).toWellFormed()).replaceAll('\t', '  ');
    const stop = Math.max(from, Math.min(to, end));
    const before = (start > 0 ? '…' : '') + show(start, from);
    const marked = show(from, stop);
    const text = before + marked + show(stop, end) + (end < line.length ? '…' : '');
    return { number, text, from: before.length, to: before.length + Math.max(1, marked.length) };
}

// EXTERNAL MODULE: ./src/report/findings.ts
var report_findings = __webpack_require__(19334);
// EXTERNAL MODULE: ./src/report/fixtures.ts
var fixtures = __webpack_require__(25226);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/text-details.ts









const LEVEL_COLOURS = { error: 'red', warning: 'yellow', notice: 'cyan' };
const STATUS_STYLES = {
    compliant: ['✔', 'green'],
    drifted: ['~', 'yellow'],
    'always-runs': ['↻', 'magenta'],
    changed: ['●', 'cyan'],
    failed: ['✖', 'red'],
    blocked: ['!', 'red'],
    skipped: ['-', 'dim'],
    'not-reached': ['-', 'dim'],
};
const STATUS_WIDTH = 'would change'.length;
/** In a larger run, instances with nothing to say are only counted. */
const MOST_QUIET_ROWS = 50;
/** A longer list is searched and not read, so each finding gets one line. */
const MOST_EXCERPTS = 500;
const LONGEST_WHOLE_DIFF = 4000;
function renderDetails(run, colours) {
    const report = (0,build.buildReport)(run, 'log');
    const printer = new Printer(run, report, colours);
    const isLong = report.findings.length > MOST_EXCERPTS;
    const findings = (0,report_findings/* locateFindings */.Hf)(run).map(({ origin }, i) => printer.finding(report.findings[i], origin, !isLong));
    const blocks = [...(isLong ? [findings.flat()] : findings), ...printer.documents(), ...printer.results()];
    return { report, text: blocks.map((lines) => `${lines.join('\n')}\n\n`).join('') };
}
class Printer {
    run;
    report;
    colours;
    #excerpts;
    /** The differences that a finding has shown. */
    #shown = new Set();
    /** The last error on each line, by `file:line`. */
    #errors = new Map();
    constructor(run, report, colours) {
        this.run = run;
        this.report = report;
        this.colours = colours;
        this.#excerpts = new Excerpts(run);
    }
    finding(shown, origin, withSource) {
        const { bold, dim } = this.colours;
        const paint = this.colours[LEVEL_COLOURS[shown.level]];
        const place = shown.file === undefined ? '' : `${(0,printable/* printable */.g$)(shown.file)}:${shown.line ?? 1}:${shown.column ?? 1}: `;
        // A diff shows the values better than the message's last sentences would.
        const message = origin.drift === undefined ? shown.message : (0,report_redactor/* redactorOf */.y)(this.run).prose(origin.message, 'log');
        const text = (0,printable/* printableLines */.fk)(message.trimEnd()).join('\n    ');
        const lines = [`${bold(place)}${bold(paint(shown.level))}: ${text} ${dim(`[${shown.rule}]`)}`];
        if (shown.level === 'error')
            this.#errors.set(`${shown.file ?? ''}:${shown.line ?? 1}`, shown.message);
        const excerpt = origin.file === undefined || !withSource ? [] : this.#excerpts.at(origin.file, shown);
        const width = Math.max(4, String(shown.endLine).length + 1);
        for (const { number, text, from, to } of excerpt) {
            lines.push(`${dim(`${String(number).padStart(width)} |`)} ${text}`);
            lines.push(`${dim(`${' '.repeat(width)} |`)} ${' '.repeat(from)}${paint('^'.repeat(to - from))}`);
        }
        if (origin.drift === undefined)
            return lines;
        this.#shown.add(origin.drift.difference);
        return lines.concat(this.#diff(origin.drift.difference, origin.drift.instance, ' '.repeat(width + 1)));
    }
    /** A supplied value is shown whole or not at all, so that a runner's mask for it matches. */
    #diff(difference, instance, margin) {
        const redactor = (0,report_redactor/* redactorOf */.y)(this.run);
        const inLog = redactor.difference(difference, instance, 'log');
        const published = redactor.difference(difference, instance, 'published');
        const supplied = !(0,value/* equal */.LC)(inLog.desired, published.desired) || !(0,value/* equal */.LC)(inLog.actual, published.actual);
        const whole = supplied && (0,report_findings/* inline */.mG)(inLog.desired).length + (0,report_findings/* inline */.mG)(inLog.actual).length <= LONGEST_WHOLE_DIFF;
        const paints = { '-': this.colours.red, '+': this.colours.green, ' ': this.colours.dim };
        return (whole ? (0,diff/* wholeLines */.z)(inLog) : (0,diff/* diffLines */.P)(published)).map(({ mark, text }) => margin + paints[mark](`${mark} ${text}`));
    }
    documents() {
        const { instances } = this.report;
        const groups = new Set(instances.map(({ parent }) => parent));
        const blocks = new Map();
        instances.forEach((instance, i) => {
            const block = blocks.get(instance.document) ?? {
                lines: [this.colours.bold((0,printable/* printable */.g$)(instance.document))],
                quiet: 0,
            };
            blocks.set(instance.document, block);
            const lines = this.#instance(instance, this.run.outcome.instances[i]);
            const quiet = instance.status === 'compliant' && lines.length === 1 && instances.length > MOST_QUIET_ROWS;
            if (!quiet)
                for (const line of lines)
                    block.lines.push(line);
            else if (!groups.has(instance.id))
                block.quiet++;
        });
        return Array.from(blocks.values(), ({ lines, quiet }) => quiet === 0 ? lines : [...lines, this.colours.dim(`  ✔ ${(0,wording/* count */.U9)(quiet, 'compliant instance')}`)]);
    }
    #instance(instance, origin) {
        const { dim } = this.colours;
        const [symbol, colour] = STATUS_STYLES[instance.status];
        const status = this.colours[colour](`${symbol} ${(0,wording/* statusWord */.Hm)(instance.status, this.report.mode).padEnd(STATUS_WIDTH)}`);
        const nesting = '  '.repeat(instance.scope.length);
        const margin = `${' '.repeat(STATUS_WIDTH + 8)}${nesting}`;
        const previewed = instance.preview !== undefined && instance.differences.length > 0;
        const kind = previewed ? `${instance.type}, ${instance.preview}` : instance.type;
        const { file, line, reason = '' } = instance;
        const remarks = [
            this.#errors.get(`${file}:${line}`)?.includes(reason) === true ? '' : reason,
            instance.uncompared?.length ? `Not compared: ${instance.uncompared.join(', ')}` : '',
            ...instance.messages.map(({ level, message }) => `${level}: ${message}`),
        ];
        return [
            `  ${status}  ${nesting}${(0,printable/* printable */.g$)(instance.name)} ${dim(`(${(0,printable/* printable */.g$)(kind)})`)}`,
            ...origin.differences.flatMap((each) => (this.#shown.has(each) ? [] : this.#diff(each, origin, margin))),
            ...remarks.flatMap((remark) => remark === '' ? [] : (0,printable/* printableLines */.fk)(remark.trimEnd()).map((text) => margin + dim(text))),
        ];
    }
    results() {
        const { findings, outputs, restarts, machine } = this.report;
        const { bold, dim, yellow } = this.colours;
        const blocks = [];
        if (outputs.length > 0) {
            const rows = outputs.map(({ document, name, value }) => `  ${(0,printable/* printable */.g$)(name)}: ${(0,report_findings/* inline */.mG)(value)} ${dim(`(${(0,printable/* printable */.g$)(document)})`)}`);
            blocks.push([bold('Outputs'), ...rows]);
        }
        const exclusion = (0,fixtures/* exclusionOf */.a)(findings);
        if (exclusion.length > 0)
            blocks.push([`${fixtures/* FIXTURE_ADVICE */.h} .dsc-gate.yml:`, ...exclusion]);
        if (restarts.length > 0)
            blocks.push([yellow(`Restart required: ${(0,printable/* printable */.g$)(restarts.join(', '))}`)]);
        if (machine !== undefined) {
            const where = (0,printable/* printable */.g$)(`Ran on ${machine.name} (${machine.os}) with the ${machine.engine} engine.`);
            blocks.push([dim(machine.hosted ? `${where} ${wording/* FRESH_MACHINE */.bD}` : where)]);
        }
        return blocks;
    }
}


/***/ })

};
