export const id = 9788;
export const ids = [9788];
export const modules = {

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
// EXTERNAL MODULE: ./src/report/diff.ts
var diff = __webpack_require__(20227);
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
