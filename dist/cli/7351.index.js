export const id = 7351;
export const ids = [7351];
export const modules = {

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

/***/ 77351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ hasSomethingToSay),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/report/diff.ts + 2 modules
var diff = __webpack_require__(69138);
// EXTERNAL MODULE: ./src/report/findings.ts
var report_findings = __webpack_require__(19334);
// EXTERNAL MODULE: ./src/report/fixtures.ts
var fixtures = __webpack_require__(25226);
// EXTERNAL MODULE: ./src/report/printable.ts
var printable = __webpack_require__(29073);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/graph.ts


/** A larger picture cannot be read, and Mermaid refuses 500 edges or 50,000 characters. */
const MOST_NODES = 40;
const MOST_EDGES = 100;
const LONGEST_LABEL = 40;
/** Most urgent first. Each box has its own colours, text included, so that it reads on light and dark pages alike. */
const COLOURS = {
    failed: { fill: '#ffd8d6', stroke: '#e5534b' },
    blocked: { fill: '#ffe2c4', stroke: '#e0823d' },
    drifted: { fill: '#fff3bf', stroke: '#d4a72c' },
    changed: { fill: '#d6ecff', stroke: '#4493f8' },
    'always-runs': { fill: '#eddeff', stroke: '#a371f7' },
    'not-reached': { fill: '#eaeef2', stroke: '#8c959f' },
    skipped: { fill: '#eaeef2', stroke: '#8c959f' },
    compliant: { fill: '#d4f6dd', stroke: '#2da44e' },
};
/** Nothing but letters, digits and spaces reaches Mermaid's parser, which sees `direction LR` even in quotes. */
function label(text) {
    const shown = (0,printable/* shorten */.ml)((0,printable/* printable */.g$)(text), LONGEST_LABEL);
    return shown.replace(/[^\p{L}\p{N} ]|(?<=direction) /gu, (character) => `#${character.codePointAt(0) ?? 0};`);
}
function className(status) {
    return status.replace('-', '');
}
/** What needs attention, then its neighbours, then the rest; each with the groups around it. */
function graph_select(instances) {
    const byId = new Map(instances.map((instance) => [instance.id, instance]));
    const urgent = Object.keys(COLOURS).flatMap((status) => status === 'compliant' ? [] : instances.filter((instance) => instance.status === status));
    const urgentIds = new Set(urgent.map(({ id }) => id));
    const dependents = instances.filter(({ dependsOn }) => dependsOn.some((id) => urgentIds.has(id)));
    const wanted = [urgentIds, urgent.flatMap(({ dependsOn }) => dependsOn), dependents.map(({ id }) => id), byId.keys()];
    const chosen = new Set();
    for (const id of wanted.flatMap((ids) => [...ids])) {
        if (chosen.size >= MOST_NODES)
            break;
        const chain = [];
        for (let at = id; at !== undefined && !chosen.has(at); at = byId.get(at)?.parent)
            chain.push(at);
        if (chosen.size + chain.length <= MOST_NODES)
            for (const each of chain)
                chosen.add(each);
    }
    return instances.filter(({ id }) => chosen.has(id));
}
/** Undefined when no instance depends on or contains another, since the picture would say nothing. */
function drawGraph(instances, mode) {
    if (!instances.some(({ parent, dependsOn }) => parent !== undefined || dependsOn.length > 0))
        return undefined;
    const nodes = graph_select(instances);
    const draw = (instance) => {
        const members = nodes.filter(({ parent }) => parent === instance.id);
        const [name, style] = [label(instance.name), className(instance.status)];
        if (members.length === 0)
            return [`n${instance.id}("<b>${name}</b><br>${(0,wording/* statusWord */.Hm)(instance.status, mode)}"):::${style}`];
        const outline = `style n${instance.id} fill:none,stroke:${COLOURS[instance.status].stroke},stroke-width:2px`;
        return [`subgraph n${instance.id}["${name} "]`, 'direction LR', ...members.flatMap(draw), 'end', outline];
    };
    const tops = nodes.filter(({ parent }) => parent === undefined);
    const documents = [...new Set(tops.map(({ document }) => document))];
    const shapes = documents.flatMap((document, i) => {
        const drawn = tops.filter((instance) => instance.document === document).flatMap(draw);
        if (documents.length === 1)
            return drawn;
        const outline = `style d${i} fill:none,stroke:#8c959f,stroke-dasharray:4`;
        return [`subgraph d${i}["${label(document)}"]`, 'direction LR', ...drawn, 'end', outline];
    });
    const ids = new Set(nodes.map(({ id }) => id));
    const edges = nodes.flatMap(({ id, dependsOn }) => [...new Set(dependsOn)].filter((other) => ids.has(other)).map((other) => `n${other} --> n${id}`));
    const classes = [...new Set(nodes.map(({ status }) => status))].map((status) => `classDef ${className(status)} fill:${COLOURS[status].fill},stroke:${COLOURS[status].stroke},color:#1f2328`);
    return {
        lines: ['flowchart LR', ...shapes, ...edges.slice(0, MOST_EDGES), ...classes],
        nodesLeftOut: instances.length - nodes.length,
        edgesLeftOut: Math.max(0, edges.length - MOST_EDGES),
    };
}

;// CONCATENATED MODULE: ./src/report/markdown-fit.ts
/** Fits a page into a number of bytes by leaving out whole entries, so that what is left is valid Markdown. */
/** Renders items only until they alone overflow the page, so that the time does not grow with what is cut. */
function entriesWithin(limit, items, entryOf) {
    const entries = [];
    let room = limit;
    for (const item of items) {
        if (room < 0)
            break;
        const entry = entryOf(item);
        entries.push(entry);
        room -= bytes(entry);
    }
    return { entries, beyond: items.length - entries.length };
}
const CUT_NOTICE = '> [!NOTE]\n> This report was cut to fit. The log and the JSON report hold all of it.\n\n';
function bytes(text) {
    return Buffer.byteLength(text);
}
function render({ title, folded, entries, beyond = 0 }, shown = entries.length) {
    const blocks = entries.slice(0, shown);
    const hidden = entries.length + beyond - shown;
    if (hidden > 0)
        blocks.push(`_… ${hidden} more not shown._`);
    const isItem = (block) => block?.startsWith('- ') === true;
    const body = blocks.map((block, i) => block + (isItem(block) && isItem(blocks[i + 1]) ? '\n' : '\n\n')).join('');
    return folded === true ? `<details><summary>${title}</summary>\n\n${body}</details>\n\n` : `### ${title}\n\n${body}`;
}
function renderWithin(section, room) {
    const whole = render(section);
    if (bytes(whole) <= room)
        return whole;
    let left = room - bytes(render(section, 0));
    if (left < 0)
        return '';
    const shown = section.entries.findIndex((entry) => (left -= bytes(entry) + 2) < 0);
    return render(section, shown < 0 ? section.entries.length - 1 : shown);
}
/** `head` is a list of blocks. Every section gets a share of the room, so that a long one cannot crowd out the rest. */
function fitPage(head, allSections, limit) {
    const sections = allSections.filter(({ entries }) => entries.length > 0);
    const blocks = head.map((block) => `${block}\n\n`);
    const parts = sections.map((section) => render(section));
    const whole = blocks.join('') + parts.join('');
    if (bytes(whole) <= limit)
        return whole;
    let room = limit - bytes(CUT_NOTICE);
    const kept = blocks.filter((block) => bytes(block) <= room && (room -= bytes(block)) >= 0);
    if (room < 0)
        return '';
    const smallestFirst = sections
        .map((section, index) => ({ section, index, size: bytes(parts[index] ?? '') }))
        .sort((a, b) => a.size - b.size);
    smallestFirst.forEach(({ section, index }, done) => {
        const part = renderWithin(section, Math.floor(room / (sections.length - done)));
        parts[index] = part;
        room -= bytes(part);
    });
    return kept.join('') + parts.join('') + CUT_NOTICE;
}

// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(47141);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
;// CONCATENATED MODULE: ./src/report/markdown.ts








const LEVEL_ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const STATUS_ICONS = {
    compliant: '🟢',
    drifted: '🟡',
    'always-runs': '🟣',
    changed: '🔵',
    failed: '🔴',
    blocked: '🟠',
    skipped: '⚪',
    'not-reached': '⚪',
};
const CHANGE_TITLES = { 'what-if': 'What would change', apply: 'What changed' };
const PREVIEWS = { native: 'native preview', inferred: 'inferred from the test' };
const MOST_DIFF_LINES = 120;
/** A longer list of what was not checked is folded. */
const MOST_OPEN_GAPS = 8;
/** Whether the report is worth a new comment on a pull request. */
function hasSomethingToSay({ verdict, summary, instances }) {
    const eventful = instances.some(({ status }) => status !== 'compliant' && status !== 'skipped');
    return verdict === 'failed' || summary.errors + summary.warnings > 0 || eventful;
}
function renderMarkdown(report, options) {
    const page = new Page(report, options);
    const sections = [page.problems(), page.exclusion(), page.changes(), page.outputs(), page.messages(), page.gaps()];
    if (options.target === 'summary')
        sections.push(page.graph(), page.inventory());
    return fitPage(page.head(), sections, options.limit);
}
class Page {
    report;
    options;
    #instances;
    /** All but drift, which is shown by instance. */
    #findings;
    constructor(report, options) {
        this.report = report;
        this.options = options;
        this.#instances = (0,summary/* ownStatus */.b)(report.instances);
        this.#findings = report.findings.filter(({ rule }) => rule !== 'drift');
    }
    head() {
        const { mode, verdict, machine, dscVersion, restarts, notes } = this.report;
        const { label, runUrl, commit, target, notAnnotated = 0 } = this.options;
        const title = `## ${verdict === 'passed' ? '✅' : '❌'} dsc-gate ${mode} ${verdict}`;
        const where = machine === undefined
            ? 'Nothing was run'
            : `Ran on ${(0,markdown_text/* code */.aY)(machine.name)} (${(0,markdown_text/* prose */.CS)(machine.os)}) with the ${machine.engine} engine`;
        const facts = [where, `DSC ${dscVersion}`];
        if (commit !== undefined)
            facts.push(`commit ${(0,markdown_text/* code */.aY)(commit.slice(0, 7))}`);
        if (runUrl !== undefined && target !== 'summary')
            facts.push(`[full report](${runUrl})`);
        const blocks = [
            label === undefined || label === '' ? title : `${title} · ${(0,markdown_text/* code */.aY)(label)}`,
            `**${(0,wording/* totals */.Sd)(this.report).replace(/^n/, 'N')}**`,
            facts.join(' · '),
        ];
        if (machine?.hosted === true)
            blocks.push(`> ${wording/* FRESH_MACHINE */.bD}`);
        if (restarts.length > 0)
            blocks.push(`🔁 **Restart required:** ${restarts.map(markdown_text/* code */.aY).join(', ')}`);
        if (notAnnotated > 0)
            blocks.push(`${(0,wording/* count */.U9)(notAnnotated, 'finding')} could not be annotated, since GitHub limits annotations.`);
        return blocks.concat(notes.map(markdown_text/* prose */.CS));
    }
    #place(file, line = 1) {
        const { linkBase } = this.options;
        const text = (0,markdown_text/* code */.aY)(`${file}:${line}`);
        // Not every file that an option names is in the repository.
        if (linkBase === undefined || /^(?:\.\.\/|\/|[a-z]:\/|<)/i.test(file))
            return text;
        return `[${text}](${linkBase.replace(/\/$/, '')}/${(0,markdown_text/* encodePath */.O0)(file)}#L${line})`;
    }
    problems() {
        const entry = ({ level, file, line, message, rule }) => {
            const place = file === undefined ? '' : `${this.#place(file, line)} · `;
            return `- ${LEVEL_ICONS[level]} ${place}${(0,markdown_text/* prose */.CS)(message)} <sub>${rule}</sub>`;
        };
        const findings = this.#findings.toSorted((a, b) => report_findings/* LEVEL_RANKS */.fb[a.level] - report_findings/* LEVEL_RANKS */.fb[b.level]);
        return { title: 'What is wrong', ...entriesWithin(this.options.limit, findings, entry) };
    }
    exclusion() {
        const lines = (0,fixtures/* exclusionOf */.a)(this.#findings);
        const advice = `${fixtures/* FIXTURE_ADVICE */.h} \`.dsc-gate.yml\`:\n\n${(0,markdown_text/* fence */.EU)('yaml', lines)}`;
        return { title: 'Errors in test fixtures', entries: lines.length === 0 ? [] : [advice] };
    }
    changes() {
        const instances = ['drifted', 'changed', 'always-runs'].flatMap((wanted) => this.#instances.filter(({ status }) => status === wanted));
        const entries = entriesWithin(this.options.limit, instances, (instance) => this.#change(instance));
        return { title: CHANGE_TITLES[this.report.mode] ?? 'Drift', ...entries };
    }
    #heading(instance, between = ' · ') {
        const { status, type, file, line } = instance;
        const what = `${STATUS_ICONS[status]} **${(0,markdown_text/* code */.aY)((0,wording/* fullName */.fq)(instance))}** ${(0,wording/* statusWord */.Hm)(status, this.report.mode)}`;
        return `${what}${between}${(0,markdown_text/* code */.aY)(type)} · ${this.#place(file, line)}`;
    }
    #change(instance) {
        const { preview, differences, reason, uncompared = [] } = instance;
        const blocks = [this.#heading(instance, `${preview === undefined ? '' : ` · _${PREVIEWS[preview]}_`}<br>`)];
        const lines = differences.flatMap(diff/* diffLines */.P).map(({ mark, text }) => `${mark} ${text}`);
        if (lines.length > MOST_DIFF_LINES)
            lines.splice(MOST_DIFF_LINES, lines.length, '  … the rest of the diff is cut');
        if (lines.length > 0)
            blocks.push((0,markdown_text/* fence */.EU)('diff', lines));
        const remarks = reason === undefined ? [] : [(0,markdown_text/* prose */.CS)(reason)];
        if (lines.length === 0 && reason === undefined && instance.status === 'drifted') {
            remarks.push('The resource does not say which properties differ.');
        }
        if (uncompared.length > 0)
            remarks.push(`Not compared: ${(0,markdown_text/* code */.aY)(uncompared.join(', '))}`);
        if (remarks.length > 0)
            blocks.push(remarks.map((remark) => `> ${remark}`).join('\\\n'));
        return blocks.join('\n\n');
    }
    outputs() {
        const entries = this.report.outputs.map(({ document, name, value }) => `- ${(0,markdown_text/* code */.aY)(name)} of ${(0,markdown_text/* code */.aY)(document)} is ${(0,markdown_text/* code */.aY)((0,report_findings/* inline */.mG)(value))}`);
        return { title: 'Outputs', entries };
    }
    messages() {
        const entries = this.report.instances.flatMap((instance) => instance.messages.map(({ level, message }) => `- ${(0,markdown_text/* code */.aY)((0,wording/* fullName */.fq)(instance))} ${level}: ${(0,markdown_text/* prose */.CS)(message)}`));
        return { title: `Messages from resources (${entries.length})`, folded: true, entries };
    }
    gaps() {
        const untested = this.#instances
            .filter(({ status }) => status === 'blocked' || status === 'not-reached' || status === 'skipped')
            .map((instance) => `- ${this.#heading(instance)}${instance.reason === undefined ? '' : ` · ${(0,markdown_text/* prose */.CS)(instance.reason)}`}`);
        const others = (0,wording/* gapsOf */.dc)(this.report).map(({ subject, text }) => `- ${subject === undefined ? '' : `${(0,markdown_text/* code */.aY)(subject)} `}${(0,markdown_text/* prose */.CS)(text)}`);
        const entries = untested.concat(others);
        const folded = entries.length > MOST_OPEN_GAPS;
        return { title: folded ? `What was not checked (${entries.length})` : 'What was not checked', folded, entries };
    }
    graph() {
        const graph = drawGraph(this.report.instances, this.report.mode);
        if (graph === undefined)
            return { title: 'Dependencies', entries: [] };
        const leftOut = Object.entries({ instance: graph.nodesLeftOut, arrow: graph.edgesLeftOut })
            .filter(([, number]) => number > 0)
            .map(([noun, number]) => (0,wording/* count */.U9)(number, noun));
        const note = leftOut.length === 0 ? '' : `\n\n_Trimmed to what most needs attention: ${leftOut.join(' and ')} not drawn._`;
        return { title: 'Dependencies', entries: [(0,markdown_text/* fence */.EU)('mermaid', graph.lines) + note] };
    }
    inventory() {
        const entries = entriesWithin(this.options.limit, this.#instances, (instance) => {
            const served = instance.manifest === undefined ? '' : ` · served by ${(0,markdown_text/* code */.aY)(instance.manifest)}`;
            return `- ${this.#heading(instance)}${served}`;
        });
        return { title: `All instances (${this.#instances.length})`, folded: true, ...entries };
    }
}


/***/ })

};
