export const id = 8258;
export const ids = [8258];
export const modules = {

/***/ 89364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ osFacts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16953);
/** The operating system, in the words of Microsoft/OSInfo and of `context()`. */



const THIS_SYSTEM = {
    read(file) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8');
        }
        catch {
            return '';
        }
    },
    release: (node_os__WEBPACK_IMPORTED_MODULE_1___default().release),
    version: (node_os__WEBPACK_IMPORTED_MODULE_1___default().version),
    machine: (node_os__WEBPACK_IMPORTED_MODULE_1___default().machine),
};
const WINDOWS_ARCHITECTURES = { AMD64: 'x86_64', ARM64: 'aarch64', X86: 'i386' };
/** Up to three numbers become exactly three, so that `22.04` is `22.4.0`. Anything else stays as it is. */
function versionText(text) {
    if (text === undefined || text === '')
        return 'Unknown';
    if (!/^\d+(\.\d+){0,2}$/.test(text))
        return text;
    return [...text.split('.').map(Number), 0, 0].slice(0, 3).join('.');
}
/** The real resource builds the name of a Windows 11 edition from its id, which is not what the product is called. */
function windowsEdition(product, release) {
    // Windows Server 2025 has the build numbers of Windows 11, and is reported as one of its editions.
    if (Number(release.split('.')[2]) < 22000)
        return product;
    const id = product
        .replace(/^Windows Server \d+/, 'Server')
        .replace(/^Windows 1[01] /, '')
        .replace(/^Pro\b/, 'Professional')
        .replace(/^Home\b/, 'Core')
        .replace('for Workstations', 'Workstation')
        .replace('Azure Edition', '')
        .replace(/ LTSC.*/, 'S')
        .replace('Evaluation', 'Eval');
    return `Windows 11 ${product.includes('Azure Edition') ? 'ServerTurbine' : id.replaceAll(' ', '')}`;
}
function identity(host, system) {
    if (host.platform === 'win32') {
        const release = system.release();
        return { family: 'Windows', version: versionText(release), edition: windowsEdition(system.version(), release) };
    }
    if (host.platform === 'darwin') {
        const plist = system.read('/System/Library/CoreServices/SystemVersion.plist');
        return { family: 'macOS', version: versionText(/>ProductVersion<\/key>\s*<string>([^<]*)/.exec(plist)?.[1]) };
    }
    const release = system.read('/etc/os-release');
    const field = (name) => new RegExp(`^${name}=["']?([^"'\n]+)`, 'm').exec(release)?.[1];
    const codename = field('VERSION_CODENAME');
    return { family: 'Linux', version: versionText(field('VERSION_ID')), ...(codename !== undefined && { codename }) };
}
function osFacts(host, system = THIS_SYSTEM) {
    const processor = (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(host, 'PROCESSOR_ARCHITEW6432') ?? (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(host, 'PROCESSOR_ARCHITECTURE') ?? '';
    const native = host.platform === 'win32' ? WINDOWS_ARCHITECTURES[processor.toUpperCase()] : undefined;
    const architecture = native ?? system.machine();
    return { ...identity(host, system), bitness: /64|s390x/.test(architecture) ? 64 : 32, architecture };
}


/***/ }),

/***/ 82405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isReserved),
/* harmony export */   U: () => (/* binding */ compare)
/* harmony export */ });
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96680);
/** The synthetic test: which of the desired properties an actual state fails to meet. */

/** Objects match on the desired keys alone, arrays as multisets, and numbers by exact value. */
function compare(desired, actual, options = {}) {
    const comparison = { differing: [], uncompared: [] };
    for (const key of comparedKeys(desired)) {
        if (options.ignored?.has(key) === true)
            continue;
        const isSecret = options.secure?.has(key) === true ? secretParts((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(desired, key) ?? null, options) : _source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut;
        const writeOnly = !isReserved(key) && options.writeOnly?.includes(key) === true;
        const result = writeOnly ? 'unsure' : matchMember(desired, actual, key, isSecret);
        if (result !== 'same')
            comparison[result === 'unsure' ? 'uncompared' : 'differing'].push(key);
    }
    return comparison;
}
/** Keys that begin with `_` or `$` speak to the engine or the resource, and are not state. */
function isReserved(key) {
    return key.startsWith('_') || key.startsWith('$');
}
function comparedKeys(desired) {
    // What is meant to be absent has no other state: its remaining keys only identify it.
    if (desired._exist === false)
        return ['_exist'];
    const keys = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(desired).filter((key) => !isReserved(key) || key === '_exist' || key === '_purge');
    return Object.hasOwn(desired, '_exist') ? keys : [...keys, '_exist'];
}
function matchMember(desired, actual, key, isSecret) {
    const wanted = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(desired, key);
    if (key === '_purge')
        return wanted === true ? 'unsure' : 'same';
    if (key !== '_exist')
        return match(wanted ?? null, (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(actual, key), isSecret);
    return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(actual) ? match(wanted ?? true, (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(actual, key) ?? true, _source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut) : 'different';
}
function match(desired, actual, isSecret) {
    if (isSecret(desired))
        return match(bare(desired), bare(actual), () => false) === 'same' ? 'same' : 'unsure';
    if (Array.isArray(desired))
        return Array.isArray(actual) ? matchArrays(desired, actual, isSecret) : 'different';
    if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(desired))
        return actual !== undefined && scalarKey(desired) === scalarKey(actual) ? 'same' : 'different';
    if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(actual))
        return 'different';
    let result = 'same';
    for (const key of comparedKeys(desired)) {
        const member = matchMember(desired, actual, key, isSecret);
        if (member === 'different')
            return member;
        if (member === 'unsure')
            result = member;
    }
    return result;
}
function bare(value) {
    return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut)(value) ? ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(value, 'secureString') ?? (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(value, 'secureObject') ?? null) : value;
}
function leavesOf(value) {
    const isBranch = Array.isArray(value) || ((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && !(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut)(value));
    return isBranch ? Object.values(value).flatMap(leavesOf) : [value];
}
/** The parts of a secure property that hold nothing but secrets; or all of it, when they cannot be told apart. */
function secretParts(property, options) {
    const isSecretLeaf = (leaf) => (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecure */ .Ut)(leaf) ||
        ((typeof leaf === 'string' || typeof leaf === 'number') && options.isSecret?.(String(leaf)) === true);
    if (!leavesOf(property).some(isSecretLeaf))
        return () => true;
    return (part) => {
        // Booleans and nulls are never recorded as secrets, even inside a secure object.
        const leaves = leavesOf(part).filter((leaf) => leaf !== null && typeof leaf !== 'boolean');
        return leaves.length > 0 && leaves.every(isSecretLeaf);
    };
}
/** Equal for equal scalars, whichever way a number is held. Undefined for an array or object. */
function scalarKey(value) {
    if (typeof value === 'string')
        return `"${value}`;
    const plain = value instanceof _source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .WholeFloat */ .wI ? value.value : value;
    if (plain === undefined || (typeof plain === 'object' && plain !== null))
        return undefined;
    return String(typeof plain === 'number' && Number.isInteger(plain) ? BigInt(plain) : plain);
}
function matchArrays(desired, actual, isSecret) {
    if (desired.length !== actual.length)
        return 'different';
    // Scalars cancel out by counting, which leaves only objects, arrays and secrets to be paired.
    const owed = new Map();
    const wanted = desired.filter((item) => {
        const key = isSecret(item) ? undefined : scalarKey(item);
        if (key !== undefined)
            owed.set(key, (owed.get(key) ?? 0) + 1);
        return key === undefined;
    });
    const left = actual.filter((item) => {
        const count = owed.get(scalarKey(item)) ?? 0;
        if (count > 0)
            owed.set(scalarKey(item), count - 1);
        return count === 0;
    });
    if (wanted.length !== left.length)
        return 'different';
    // Items mostly come back in the order given, and then each is compared just once, however deep the nesting.
    const inPlace = wanted.map((item, i) => match(item, left[i], isSecret));
    if (inPlace.every((result) => result === 'same'))
        return 'same';
    const between = (i, j) => i === j ? inPlace[i] : match(wanted[i] ?? null, left[j], isSecret);
    const candidates = candidatesAmong(wanted, left, isSecret);
    if (pairsUp(candidates, (i, j) => between(i, j) === 'same'))
        return 'same';
    return wanted.some((item) => mayBeUnsure(item, isSecret)) &&
        pairsUp(candidates, (i, j) => between(i, j) !== 'different')
        ? 'unsure'
        : 'different';
}
function mayBeUnsure(value, isSecret) {
    if (isSecret(value) || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(value, '_purge') === true)
        return true;
    return (Array.isArray(value) || (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)) && Object.values(value).some((part) => mayBeUnsure(part, isSecret));
}
/** For each desired item, the actual items that share its rarest scalar member, so that long lists pair up quickly. */
function candidatesAmong(desired, actual, isSecret) {
    const labels = (item, keys) => keys.flatMap((key) => {
        const scalar = isReserved(key) ? undefined : scalarKey((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(item, key));
        return scalar === undefined ? [] : [`${key}=${scalar}`];
    });
    const holders = new Map();
    actual.forEach((item, index) => {
        for (const label of labels(item, (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) ? Object.keys(item) : [])) {
            if (holders.get(label)?.push(index) === undefined)
                holders.set(label, [index]);
        }
    });
    const all = [...actual.keys()];
    return desired.map((item) => {
        if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) || isSecret(item))
            return all;
        const keys = comparedKeys(item).filter((key) => !isSecret((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(item, key) ?? null));
        const lists = labels(item, keys).map((label) => holders.get(label) ?? []);
        return lists.reduce((shortest, list) => (list.length < shortest.length ? list : shortest), all);
    });
}
/**
 * Whether each desired item can have an actual item of its own. Taking the first that fits is not enough, since an
 * object matches by subset and may take the only partner of another: earlier items are then moved along.
 */
function pairsUp(candidates, fits) {
    const ownerOf = new Map();
    const partnerOf = new Map();
    const freePartner = (item) => candidates[item]?.find((actual) => !ownerOf.has(actual) && fits(item, actual));
    return candidates.every((_, first) => {
        const wantedBy = new Map();
        const queue = [first];
        for (const item of queue) {
            let taken = freePartner(item);
            if (taken !== undefined) {
                for (let mover = item; mover !== undefined && taken !== undefined;) {
                    const vacated = partnerOf.get(mover);
                    ownerOf.set(taken, mover);
                    partnerOf.set(mover, taken);
                    [taken, mover] = [vacated, vacated === undefined ? undefined : wantedBy.get(vacated)];
                }
                return true;
            }
            for (const actual of candidates[item] ?? []) {
                const owner = ownerOf.get(actual);
                if (owner === undefined || owner === item || wantedBy.has(actual) || !fits(item, actual))
                    continue;
                wantedBy.set(actual, item);
                queue.push(owner);
            }
        }
        return false;
    });
}


/***/ }),

/***/ 3816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ manifestsIn),
/* harmony export */   Ud: () => (/* binding */ manifestPaths),
/* harmony export */   qX: () => (/* binding */ ManifestFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_manifest_forms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38526);
/* harmony import */ var _model_manifest_loader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51258);
/* harmony import */ var _source_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16993);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67429);
/** Manifest files outside the repository's own list. Each is parsed only once its text suggests that it is wanted. */






class ManifestFile {
    absolute;
    decoded;
    version;
    #lowerText;
    #contents;
    constructor(absolute, decoded, version) {
        this.absolute = absolute;
        this.decoded = decoded;
        this.version = version;
        this.#lowerText = decoded.text.toLowerCase();
    }
    mentions(word) {
        return this.#lowerText.includes(word.toLowerCase());
    }
    /** False only when it is certain, without parsing, that the word is not in the file, escaped or not. */
    mayHold(word) {
        return word.split('/').every((part) => this.mentions(part)) || this.#lowerText.includes('\\u');
    }
    get contents() {
        return (this.#contents ??= this.#load());
    }
    #load() {
        const file = (0,_model_manifest_forms_js__WEBPACK_IMPORTED_MODULE_2__/* .asManifestFile */ .q9)((0,_source_read_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSource */ .PJ)(this.decoded, this.absolute, this.absolute));
        const [broken] = file.problems;
        if (broken !== undefined)
            return { manifests: [], problem: broken.message };
        const { manifests, problems } = (0,_model_manifest_loader_js__WEBPACK_IMPORTED_MODULE_3__/* .loadManifests */ .D)(file, this.version);
        const problem = manifests.length > 0 ? undefined : problems.find(({ level }) => level !== 'warning')?.message;
        return { manifests, problem };
    }
}
function manifestsIn(files, word) {
    return files.filter((file) => file.mayHold(word)).flatMap((file) => file.contents.manifests);
}
function namesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder);
    }
    catch {
        // PATH often names folders that are gone or closed to us.
        return [];
    }
}
/** The paths of the manifests directly in some folders, in the order of the folders. */
function manifestPaths(folders) {
    return folders.flatMap((folder) => namesIn(folder)
        .filter((name) => (0,_source_names_js__WEBPACK_IMPORTED_MODULE_5__/* .manifestKindOf */ .DK)(name) !== undefined)
        .sort()
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name)));
}


/***/ }),

/***/ 77259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ realPath),
/* harmony export */   o: () => (/* binding */ searchPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _source_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67429);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96680);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27902);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16953);
/* harmony import */ var _process_lookup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99744);
/** Where installed manifests are looked for, and the PATH that resources get. */







function realPath(file) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file);
    }
    catch {
        return file;
    }
}
/** Packages link `dsc` into a folder on PATH, and keep its resources beside the real file. */
function dscFolder(host) {
    const dsc = (0,_process_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .findExecutable */ .o)(host, 'dsc');
    return dsc && node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(realPath(dsc));
}
/** The folders that the machine's policy, or else the settings of an installed dsc, add to its search. */
function configuredFolders(host, home) {
    // dsc trusts the policy on Windows only where users cannot write it, which we cannot tell.
    for (const folder of host.platform === 'win32' ? [home] : ['/etc/dsc', home]) {
        const file = (0,_source_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readSource */ .o$)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'dsc.settings.json'));
        const directories = file === 'missing' ? undefined : (0,_source_value_js__WEBPACK_IMPORTED_MODULE_3__/* .get */ .Jt)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_3__/* .get */ .Jt)(file.value, 'resourcePath'), 'directories');
        if (Array.isArray(directories))
            return directories.filter((directory) => typeof directory === 'string');
    }
    return [];
}
/** `installed` is the folder of the release that `install-dsc` fetched. */
function searchPath(host, version, installed) {
    const first = installed === undefined ? [] : [installed];
    const onPath = (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)(host, 'PATH') ?? [];
    const result = (folders, executables) => ({
        folders: [...new Set([...first, ...folders])],
        host: executables === onPath && installed === undefined ? host : (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .withPath */ .iD)(host, [...first, ...executables]),
    });
    const restricted = (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .supports */ .xY)(version, 'restrictedPath') ? (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)(host, 'DSC_RESTRICTED_PATH') : undefined;
    if (restricted !== undefined)
        return result(restricted, restricted);
    const chosen = (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)(host, 'DSC_RESOURCE_PATH');
    // dsc 3.1 and 3.2 make this the whole PATH. Keeping the rest after it breaks nothing that works there.
    if (chosen !== undefined) {
        return result(chosen, (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .supports */ .xY)(version, 'resourcePathOverwritesPath') ? [...chosen, ...onPath] : onPath);
    }
    const home = installed ?? dscFolder(host);
    if (home === undefined)
        return result(onPath, onPath);
    const folders = [...configuredFolders(host, home), ...onPath, home];
    return result(folders, onPath.includes(home) ? onPath : folders);
}


/***/ }),

/***/ 57799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isElevated),
/* harmony export */   V: () => (/* binding */ machineOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _builtin_os_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89364);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16953);
/* harmony import */ var _process_lookup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99744);
/** What expressions and security contexts may know of the machine. */




/** The integrity levels of an elevated token and of the system account, which read the same in every language. */
const ELEVATED_LEVELS = /S-1-16-(12288|16384)\b/;
/** It is synchronous because `context()` needs it in the middle of an expression. */
function holdsElevation(host) {
    if (host.platform !== 'win32')
        return process.geteuid?.() === 0;
    const options = { env: host.env, windowsHide: true, timeout: 30_000 };
    return ELEVATED_LEVELS.test(String((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)((0,_process_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .windowsProgram */ .E)(host, 'whoami.exe'), ['/groups'], options).stdout));
}
function isElevated(host) {
    return Promise.resolve(holdsElevation(host));
}
function machineOf(host) {
    let description;
    return {
        platform: host.platform,
        envvar: (name) => (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(host, name),
        which: (executable) => (0,_process_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .findExecutable */ .o)(host, executable) ?? null,
        systemRoot: () => (host.platform === 'win32' ? `${(0,_process_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(host, 'SystemDrive') ?? 'C:'}\\` : '/'),
        describe: () => (description ??= { os: (0,_builtin_os_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .osFacts */ .O)(host), security: holdsElevation(host) ? 'elevated' : 'restricted' }),
        now: () => new Date(),
    };
}


/***/ }),

/***/ 16953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ windowsProgram),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   bv: () => (/* binding */ variable),
/* harmony export */   iD: () => (/* binding */ withPath),
/* harmony export */   sO: () => (/* binding */ withVariables)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/** Environment variables, whose names ignore letter case on Windows. */

function variable({ platform, env }, name) {
    if (Object.hasOwn(env, name))
        return env[name];
    if (platform !== 'win32')
        return undefined;
    return Object.entries(env).find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1];
}
/** The host's variables with others laid over them. Of two names that Windows takes for one, the later wins. */
function withVariables({ platform, env }, extra) {
    if (platform !== 'win32')
        return { ...env, ...extra };
    const entries = [...Object.entries(env), ...Object.entries(extra)];
    return Object.fromEntries(new Map(entries.map((entry) => [entry[0].toUpperCase(), entry])).values());
}
function delimiter({ platform }) {
    return platform === 'win32' ? ';' : ':';
}
/** The absolute folders in a variable such as PATH, or undefined when it is not set. */
function foldersIn(host, name) {
    return variable(host, name)
        ?.split(delimiter(host))
        .map((entry) => (host.platform === 'win32' ? entry.replaceAll('"', '') : entry))
        .filter((entry) => entry !== '')
        .map((entry) => node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(host.cwd, entry));
}
function withPath(host, folders) {
    return { ...host, env: withVariables(host, { PATH: [...new Set(folders)].join(delimiter(host)) }) };
}
/** One of Windows' own programs, by a path that nothing on PATH can stand in for. */
function windowsProgram(host, ...name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join(variable(host, 'SystemRoot') ?? 'C:\\Windows', 'System32', ...name);
}


/***/ }),

/***/ 99744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ findExecutable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16953);
/** Finding executables. The `which` package looks in the current folder first on Windows, which dsc never does. */



/** PATHEXT also names scripts, such as `.js`, which the shell would open with whatever is registered for them. */
const STARTABLE = ['.com', '.exe', '.bat', '.cmd'];
function fileNames(host, name) {
    if (host.platform !== 'win32')
        return [name];
    const listed = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(host, 'PATHEXT')?.toLowerCase().split(';') ?? STARTABLE;
    const extended = listed.filter((suffix) => STARTABLE.includes(suffix)).map((suffix) => name + suffix);
    return STARTABLE.includes(node_path__WEBPACK_IMPORTED_MODULE_1___default().extname(name).toLowerCase()) ? [name] : extended;
}
function isProgram(host, file, modeBits) {
    try {
        // The aliases that Windows makes for packaged programs, such as winget, cannot be followed.
        if (host.platform === 'win32')
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.isDirectory() === false;
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        return stats?.isFile() === true && (stats.mode & modeBits) !== 0;
    }
    catch {
        return false;
    }
}
/** The absolute path of a program: on PATH, else in `folder`. A name with a separator is relative to `folder`. */
function findExecutable(host, name, folder) {
    const names = fileNames(host, name);
    const search = (folders, modeBits) => folders
        .flatMap((candidate) => names.map((file) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(candidate, file)))
        .find((file) => isProgram(host, file, modeBits));
    const isPath = name.includes('/') || (host.platform === 'win32' && name.includes('\\'));
    const onPath = isPath ? undefined : search((0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersIn */ .XL)(host, 'PATH') ?? [], 0o111);
    // A file beside the manifest counts even without permission to run it, so that the failure can say so.
    if (folder !== undefined)
        return onPath ?? search([folder], 0o777);
    return isPath ? search([host.cwd], 0o111) : onPath;
}


/***/ }),

/***/ 62793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ delayOf),
  R: () => (/* binding */ runProcess)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(30351);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
;// CONCATENATED MODULE: ./src/engine/process/streams.ts
/**
 * Standard streams that a child can reopen by name. Node gives its children sockets, and Linux refuses to open a
 * socket as /dev/stdin or /dev/stderr, which scripts that work under dsc often do. Node cannot make a pipe, so these
 * are named pipes, made in memory and unlinked before they are used.
 */



/** Making the pipes takes a process, so it is done for several calls at once. */
const BATCH = 24;
/** Linux's flag for a descriptor that only names a file, and so counts as neither a reader nor a writer. */
const O_PATH = 0o10000000;
const WAKE_MILLISECONDS = 20;
const spare = [];
let unavailable = false;
function openPipe(file) {
    const read = (0,external_node_fs_.openSync)(file, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
    return { read, write: (0,external_node_fs_.openSync)(file, external_node_fs_.constants.O_WRONLY) };
}
function makeBatch() {
    const folder = (0,external_node_fs_.mkdtempSync)('/dev/shm/dsc-gate-');
    try {
        const stems = Array.from({ length: BATCH }, (_, index) => external_node_path_default().join(folder, String(index)));
        const pipes = stems.flatMap((stem) => [stem, `${stem}.out`, `${stem}.err`]);
        (0,external_node_child_process_.execFileSync)('mkfifo', pipes, { env: { PATH: '/usr/bin:/bin' }, stdio: 'ignore' });
        for (const stem of stems) {
            const mark = `${external_node_path_default().basename(folder)}/${external_node_path_default().basename(stem)}.`;
            spare.push({ mark, stdin: openPipe(stem), stdout: openPipe(`${stem}.out`), stderr: openPipe(`${stem}.err`) });
        }
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true });
    }
}
/** Undefined where Node's own streams will have to do, as they can everywhere but on Linux. */
function takeStreams(platform) {
    if (platform !== 'linux')
        return undefined;
    try {
        if (spare.length === 0 && !unavailable)
            makeBatch();
    }
    catch {
        unavailable = true;
    }
    return spare.pop();
}
/**
 * Unlike an ordinary pipe, a named one makes a child that reopens it wait for a writer, even with the input already in
 * it. So a writer comes and goes from time to time, until the returned function is called.
 */
function keepReopenable({ write }) {
    let name;
    try {
        name = (0,external_node_fs_.openSync)(`/proc/self/fd/${write}`, O_PATH);
    }
    catch {
        // Without /proc there is no /dev/stdin either.
        return () => undefined;
    }
    const timer = setInterval(() => {
        try {
            (0,external_node_fs_.closeSync)((0,external_node_fs_.openSync)(`/proc/self/fd/${name}`, external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_NONBLOCK));
        }
        catch {
            // It has no reader any more.
        }
    }, WAKE_MILLISECONDS).unref();
    return () => {
        clearInterval(timer);
        (0,external_node_fs_.closeSync)(name);
    };
}

;// CONCATENATED MODULE: ./src/engine/process/start.ts



/** A pipe takes this much whether or not it is read, so under dsc a resource is free to ignore a smaller input. */
const PIPE_BYTES = 64 * 1024;
const FAILURES = {
    ENOENT: 'it, its working folder or the interpreter on its first line does not exist',
    EACCES: 'it lacks permission to be executed',
    E2BIG: 'its arguments or environment are longer than the system allows',
    ENAMETOOLONG: 'its arguments are longer than the system allows',
    ERR_INVALID_ARG_VALUE: 'its environment holds a null character',
};
/** Gives the child at once, so that none of its events is missed, or else the cause of the failure, as a clause. */
function start(execa, { host, executable, args, input }) {
    const streams = takeStreams(host.platform);
    const stdin = input === undefined ? 'ignore' : (streams?.stdin.read ?? 'pipe');
    let subprocess;
    try {
        // execa's own time limit waits for whoever holds the pipes, and its buffers cost more than the start itself.
        subprocess = execa(executable, args, {
            cwd: host.cwd,
            env: host.env,
            extendEnv: false,
            stdio: [stdin, streams?.stdout.write ?? 'pipe', streams?.stderr.write ?? 'pipe'],
            detached: host.platform !== 'win32',
            buffer: false,
            reject: false,
        });
    }
    catch {
        // execa's message would quote the arguments, which may hold a secret.
    }
    if (streams !== undefined)
        for (const fd of [streams.stdin.read, streams.stdout.write, streams.stderr.write])
            (0,external_node_fs_.closeSync)(fd);
    if (subprocess?.pid === undefined) {
        if (streams !== undefined)
            for (const fd of [streams.stdin.write, streams.stdout.read, streams.stderr.read])
                (0,external_node_fs_.closeSync)(fd);
        return (subprocess?.then(({ code = 'unknown cause' }) => FAILURES[code] ?? `the system refused (${code})`) ??
            Promise.resolve('an argument holds a null character, or a line break that a batch file cannot be given'));
    }
    const process = subprocess;
    const output = (name) => streams === undefined ? process[name] : new external_node_net_.Socket({ fd: streams[name].read, writable: false });
    const child = {
        process,
        pid: subprocess.pid,
        mark: streams?.mark,
        stdout: output('stdout'),
        stderr: output('stderr'),
        refusedInput: false,
        closeInput: () => process.stdin?.destroy(),
    };
    const onWritten = (error) => {
        child.refusedInput = error != null && (input?.length ?? 0) > PIPE_BYTES;
    };
    if (streams === undefined)
        process.stdin?.end(input ?? '', onWritten);
    else if (input === undefined)
        (0,external_node_fs_.closeSync)(streams.stdin.write);
    else {
        const letGo = keepReopenable(streams.stdin);
        const pipe = new external_node_net_.Socket({ fd: streams.stdin.write, readable: false }).on('error', () => undefined);
        pipe.write(input, (error) => (onWritten(error), pipe.destroy()));
        child.closeInput = () => (letGo(), pipe.destroy());
    }
    return child;
}

// EXTERNAL MODULE: ./src/engine/process/environment.ts
var environment = __webpack_require__(16953);
;// CONCATENATED MODULE: ./src/engine/process/tree.ts
/** Ending a child and all that it started. On POSIX each child leads a process group of its own. */



/** How long the programs that list or end processes may take, in milliseconds. */
const HELPER_TIMEOUT = 1500;
function signalGroup(leader, signal) {
    try {
        process.kill(-leader, signal);
    }
    catch {
        // The group is already empty.
    }
}
const leaders = new Map();
function endLeaders() {
    for (const [leader, platform] of leaders)
        for (const group of groupsUnder(platform, leader))
            signalGroup(group, 'SIGKILL');
}
/** Nothing else would end a group of its own if we crashed. Returns the function that lets the group go. */
function endGroupOnExit(platform, leader) {
    if (leaders.size === 0)
        process.once('exit', endLeaders);
    leaders.set(leader, platform);
    return () => {
        leaders.delete(leader);
        if (leaders.size === 0)
            process.off('exit', endLeaders);
    };
}
/** Each process as its id, its parent's id and its group. */
function processTable(platform) {
    if (platform !== 'linux') {
        const listing = (0,external_node_child_process_.spawnSync)('/bin/ps', ['-A', '-o', 'pid=,ppid=,pgid='], { timeout: HELPER_TIMEOUT });
        return String(listing.stdout)
            .split('\n')
            .map((line) => line.trim().split(/\s+/).map(Number));
    }
    return (0,external_node_fs_.readdirSync)('/proc').flatMap((id) => {
        try {
            const stat = (0,external_node_fs_.readFileSync)(`/proc/${id}/stat`, 'utf8');
            const [, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
            return [[id, parent, group].map(Number)];
        }
        catch {
            return [];
        }
    });
}
function writesTo(id, mark) {
    return [1, 2].some((fd) => {
        try {
            return (0,external_node_fs_.readlinkSync)(`/proc/${id}/fd/${fd}`).includes(mark);
        }
        catch {
            return false;
        }
    });
}
/**
 * The leader's group, and the groups that its descendants have made for themselves. One whose parent has gone is known
 * only by the `mark` of the output that it inherited.
 */
function groupsUnder(platform, leader, mark) {
    const table = processTable(platform);
    const groupOf = new Map(table.map(([id, , group]) => [id, group]));
    const groups = new Set([leader]);
    for (const [id = 0, , group = 0] of table)
        if (mark !== undefined && group > 1 && writesTo(id, mark))
            groups.add(group);
    for (const known of groups) {
        for (const [, parent, group = 0] of table)
            if (group > 1 && groupOf.get(parent) === known)
                groups.add(group);
    }
    return [...groups];
}
/** Windows finds the tree through its root, which must still be running. */
function endWindowsTree(host, root) {
    const options = { stdio: 'ignore', windowsHide: true, timeout: HELPER_TIMEOUT, env: host.env };
    (0,external_node_child_process_.spawnSync)((0,environment/* windowsProgram */.E)(host, 'taskkill.exe'), ['/pid', String(root), '/t', '/f'], options);
}

;// CONCATENATED MODULE: ./src/engine/process/run.ts
/** One child process, from its start to the end of all that it started. */





/** Milliseconds that a child has to tidy up before it is killed, and that its output has to arrive after its exit. */
const GRACE = 700;
/** A time limit as a timer's delay. A longer delay than this would make the timer fire at once. */
function delayOf(seconds) {
    return Math.min(seconds * 1000, 2 ** 31 - 1);
}
const ABORTED = { kind: 'aborted', text: 'was stopped because the run was interrupted' };
let loading;
/** Never rejects: whatever goes wrong is in the result. */
async function runProcess(request) {
    const execa = await (loading ??= __webpack_require__.e(/* import() */ 6993).then(__webpack_require__.bind(__webpack_require__, 39374)).then((module) => module.execa));
    if (request.signal?.aborted === true)
        return { fault: ABORTED, stdout: '', stderr: '' };
    const child = start(execa, request);
    if (child instanceof Promise) {
        return { fault: { kind: 'not-started', text: `could not be started: ${await child}` }, stdout: '', stderr: '' };
    }
    const letGo = request.host.platform === 'win32' ? undefined : endGroupOnExit(request.host.platform, child.pid);
    return supervise(child, request).finally(letGo);
}
/** Resolves with the event, or after the grace period at the latest. */
function withinGrace(event) {
    let timer;
    const grace = new Promise((resolve) => (timer = setTimeout(resolve, GRACE)));
    return Promise.race([event, grace]).finally(() => clearTimeout(timer));
}
function collect(stream, overflow, hear) {
    const chunks = [];
    let size = 0;
    stream.on('data', (chunk) => {
        size += chunk.length;
        if (size > limits/* LIMITS */.b.outputBytes)
            overflow();
        else {
            chunks.push(chunk);
            hear?.(chunk);
        }
    });
    return chunks;
}
async function supervise(child, request) {
    const { host, signal, timeout, mutating = false } = request;
    const { process, pid } = child;
    const running = () => process.exitCode === null && process.signalCode === null;
    const closed = Promise.all([process, child.stdout, child.stderr].map((part) => new Promise((resolve) => part.once('close', resolve))));
    let fault;
    let settle;
    const over = new Promise((resolve) => (settle = resolve));
    const stop = (cause) => {
        fault ??= cause;
        settle();
    };
    const overflow = () => stop({ kind: 'output-limit', text: `printed more than ${limits/* LIMITS */.b.outputBytes / 2 ** 20} MiB, and was ended` });
    const stdout = collect(child.stdout, overflow);
    const stderr = collect(child.stderr, overflow, (chunk) => request.onStderr?.(chunk));
    const timer = setTimeout(() => stop(timedOut(timeout, running())), delayOf(timeout));
    const abort = () => stop(ABORTED);
    if (signal !== undefined)
        (0,external_node_events_.setMaxListeners)(0, signal);
    signal?.addEventListener('abort', abort);
    process.once('exit', (code) => {
        // As under dsc, a read-only call's answer is complete only once its output is closed.
        if (code === 0 && !mutating)
            return;
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        void withinGrace(closed).then(settle);
    });
    await Promise.race([closed, over]);
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    const exitCode = process.exitCode ?? undefined;
    if (process.signalCode !== null)
        fault ??= { kind: 'killed', text: `was ended by the signal ${process.signalCode}` };
    if (host.platform === 'win32') {
        if (running())
            endWindowsTree(host, pid);
        process.kill('SIGKILL');
    }
    else if (fault !== undefined)
        await endGroups(groupsUnder(host.platform, pid, child.mark), closed);
    else if (!mutating || exitCode !== (request.expectedExit ?? 0))
        signalGroup(pid, 'SIGKILL');
    release(child);
    // Megabytes of endless output explain nothing, and would take long to read.
    if (fault?.kind === 'output-limit')
        return { exitCode, fault, stdout: '', stderr: '' };
    const output = Buffer.concat(stdout);
    if (exitCode === 0 && child.refusedInput) {
        fault ??= { kind: 'input-refused', text: 'closed its stdin before it had read all of its input' };
    }
    if (exitCode === 0 && !(0,external_node_buffer_.isUtf8)(output))
        fault ??= { kind: 'encoding', text: 'printed text that is not valid UTF-8' };
    return { exitCode, fault, stdout: output.toString(), stderr: Buffer.concat(stderr).toString() };
}
function timedOut(seconds, running) {
    const limit = `the time limit of ${seconds} s`;
    const text = running
        ? `did not finish within ${limit}, and was ended`
        : `exited, but left a process that held its output open until ${limit}`;
    return { kind: 'timeout', text };
}
async function endGroups(groups, closed) {
    for (const signal of ['SIGTERM', 'SIGKILL']) {
        for (const group of groups)
            signalGroup(group, signal);
        await withinGrace(closed);
    }
}
/** Whatever still holds the pipes may go on writing, but is not heard and does not keep us alive. */
function release(child) {
    const { process, stdout, stderr } = child;
    child.closeInput();
    for (const stream of [stdout, stderr])
        if (!stream.destroyed)
            stream.removeAllListeners('data').unref().resume();
    process.unref();
}


/***/ }),

/***/ 55275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ hasWhatIfArgument),
/* harmony export */   cK: () => (/* binding */ deliver),
/* harmony export */   hR: () => (/* binding */ expandArguments)
/* harmony export */ });
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34859);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96680);
/* harmony import */ var _resource_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63676);



const VALUED_KINDS = [
    'jsonInputArg',
    'resourceTypeArg',
    'resourcePathArg',
    'resourceVersionArg',
    'adaptedContentArg',
    'extensionsArg',
    'nameArg',
    'vaultArg',
    'fileArg',
];
function expandArguments(args = [], values, whatIf = false) {
    return args.flatMap((argument) => {
        if (typeof argument === 'string')
            return argument;
        if ('whatIfArg' in argument)
            return whatIf ? argument.whatIfArg : [];
        const fields = argument;
        const kind = VALUED_KINDS.find((known) => known in argument) ?? 'jsonInputArg';
        const [flag = '', value] = [fields[kind], values[kind]];
        if (value === undefined)
            return fields.mandatory === true ? [flag, ''] : [];
        if (kind === 'fileArg' && flag === '')
            return value;
        return [flag, fields.includeQuotes === true ? `"${value}"` : value];
    });
}
function hasWhatIfArgument(operation) {
    return operation?.args?.some((argument) => typeof argument !== 'string' && 'whatIfArg' in argument) === true;
}
function deliver(operation, input, values, whatIf = false) {
    const json = input === undefined ? undefined : (0,_source_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(input);
    const args = expandArguments(operation.args, { ...values, jsonInputArg: json }, whatIf);
    if (operation.input === 'stdin')
        return { args, stdin: json };
    if (operation.input === undefined || !(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(input))
        return { args };
    const pairs = flatten(input, operation.input);
    if (operation.input === 'env')
        return { args, variables: Object.fromEntries(pairs) };
    return { args: [...args, ...pairs.flatMap(([name, text]) => [`--${name}`, text])] };
}
/** Each property as text. Nulls are left out. */
function flatten(input, channel) {
    const text = (scalar) => (typeof scalar === 'string' ? scalar : (0,_source_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(scalar));
    const isListable = (item) => ['string', 'int', 'float'].includes((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)(item) ?? '');
    return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(input)
        .filter(([, value]) => value !== null)
        .map(([name, value]) => {
        if (Array.isArray(value) ? !value.every(isListable) : (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)) {
            throw new _resource_js__WEBPACK_IMPORTED_MODULE_2__/* .ResourceError */ .B(`The resource takes its input as ${channel === 'env' ? 'environment variables' : 'arguments'}, so '${name}' ` +
                'must be a plain string, number or boolean, or an array of strings and numbers.');
        }
        return [name, Array.isArray(value) ? value.map(text).join(',') : text(value)];
    });
}


/***/ }),

/***/ 8291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ EndpointResource),
  q: () => (/* binding */ checkExitCode)
});

// EXTERNAL MODULE: ./src/source/value.ts
var source_value = __webpack_require__(96680);
// EXTERNAL MODULE: ./src/versions.ts
var versions = __webpack_require__(27902);
// EXTERNAL MODULE: ./src/engine/compare.ts
var compare = __webpack_require__(82405);
// EXTERNAL MODULE: ./src/engine/resource.ts
var resource = __webpack_require__(63676);
;// CONCATENATED MODULE: ./src/engine/protocol/export-filter.ts
/** The filtering of exported states that the engine does for a resource that says it cannot. */

/** `*` stands for any text, and letter case is ignored. */
function fitsPattern(text, pattern) {
    const [first = '', ...parts] = pattern.toLowerCase().split('*');
    const [lower, last] = [text.toLowerCase(), parts.pop()];
    if (last === undefined)
        return lower === first;
    let at = first.length;
    for (const part of parts) {
        const found = lower.indexOf(part, at);
        if (found < 0)
            return false;
        at = found + part.length;
    }
    return lower.startsWith(first) && lower.slice(at).endsWith(last);
}
/** A list of objects picks items out of the state's list, and does not judge the state. */
function picksItems(filter) {
    return Array.isArray(filter) && filter.length > 0 && filter.every(source_value/* isObject */.Gv);
}
function fits(actual, filter) {
    if (typeof actual === 'string' && typeof filter === 'string')
        return fitsPattern(actual, filter);
    if ((0,source_value/* isObject */.Gv)(actual) && (0,source_value/* isObject */.Gv)(filter))
        return (0,source_value/* entriesOf */.Mc)(filter).every(([key, part]) => fits((0,source_value/* get */.Jt)(actual, key), part));
    if (!Array.isArray(actual) || !Array.isArray(filter))
        return (0,source_value/* equal */.LC)(actual, filter);
    return picksItems(filter) || filter.every((part) => actual.some((item) => fits(item, part)));
}
function filterExported(states, filter) {
    const narrowed = ([key, value]) => {
        const picks = (0,source_value/* get */.Jt)(filter, key);
        if (!Array.isArray(value) || !picksItems(picks))
            return [key, value];
        return [key, value.filter((item) => picks.some((pick) => fits(item, pick)))];
    };
    return states
        .filter(source_value/* isObject */.Gv)
        .filter((state) => fits(state, filter))
        .map((state) => (0,source_value/* objectOf */.Xy)((0,source_value/* entriesOf */.Mc)(state).map(narrowed)));
}

// EXTERNAL MODULE: ./src/engine/protocol/input.ts
var input = __webpack_require__(55275);
// EXTERNAL MODULE: ./src/engine/protocol/output.ts
var output = __webpack_require__(75246);
// EXTERNAL MODULE: ./src/engine/protocol/verdict.ts
var verdict = __webpack_require__(89030);
;// CONCATENATED MODULE: ./src/engine/protocol/operations.ts








class EndpointResource {
    endpoint;
    surroundings;
    runner;
    type;
    kind;
    manifest;
    canExport;
    resolve;
    member;
    constructor(endpoint, surroundings, runner) {
        this.endpoint = endpoint;
        this.surroundings = surroundings;
        this.runner = runner;
        ({ type: this.type, kind: this.kind, manifest: this.manifest, canExport: this.canExport } = endpoint);
        ({ resolve: this.resolve, member: this.member } = endpoint);
    }
    demands(purpose, call) {
        const { operations } = this.endpoint;
        const needed = {
            test: this.#testReturns() === undefined ? ['test', 'get'] : ['test'],
            preview: [this.#whatIfOperation(call)],
            enforce: [this.#changeOperation(call), 'get'],
            export: [operations.export === undefined ? 'get' : 'export'],
        };
        return needed[purpose]
            .map((name) => name && operations[name]?.requireSecurityContext)
            .find((context) => context !== undefined && context !== 'current');
    }
    cannotEnforce(call) {
        const name = this.#changeOperation(call);
        if (name === undefined) {
            return `'${this.type}' cannot remove anything: it has no delete command, and its set does not handle '_exist'.`;
        }
        if (this.endpoint.operations[name] !== undefined)
            return undefined;
        return `'${this.type}' has no set command, so it can report drift but cannot mend it.`;
    }
    async verify(call, mayBePrepared) {
        const { program } = this.endpoint;
        if (program === undefined)
            return;
        const { test, schema, validate } = program.manifest;
        if (!mayBePrepared)
            program.locate(test === undefined ? 'get' : 'test');
        // A validate command may look at the machine, and a schema command may come from what is about to be installed.
        const isFixed = validate === undefined && !(mayBePrepared && schema !== undefined && 'command' in schema);
        if (isFixed)
            await this.endpoint.open(call.properties ?? {}, call);
    }
    setsUntested(call) {
        return this.#changeOperation(call) === 'delete' || this.endpoint.operations.set?.implementsPretest === true;
    }
    async secretProperties(call) {
        return (await this.endpoint.marks(call)).secret;
    }
    async test(call) {
        this.#warnIfDeprecated(call);
        const { endpoint } = this;
        const session = await endpoint.open(call.properties ?? {}, call);
        const own = endpoint.operations.test && (await session.send('test', this.#testReturns()));
        let answer = own ?? (await session.send('get', 'state'));
        // PowerShell's full adapter answers a test with no state, which leaves nothing to show or to refer to.
        if (own !== undefined && endpoint.adapted === true && (0,source_value/* get */.Jt)(own.state, 'InDesiredState') !== undefined) {
            if (!(0,verdict/* tellsState */.q6)(own.state))
                answer = { ...own, state: (await session.send('get', 'state')).state };
        }
        this.#checkMetadata(answer.state);
        return (0,verdict/* judge */.S4)(answer, { endpoint, call, marks: session.marks, sensitive: this.surroundings.sensitive });
    }
    async preview(call, tested) {
        const name = this.#whatIfOperation(call);
        if (name === undefined)
            return undefined;
        const session = await this.endpoint.open(call.properties ?? {}, call);
        const { whatIfReturns, return: returns } = this.endpoint.operations[name] ?? {};
        const answer = await session.send(name, name === 'delete' ? 'state' : (whatIfReturns ?? returns), true);
        // A what-if that returns nothing has shown that the change would be accepted, but not what it would be.
        if (answer === undefined)
            return undefined;
        for (const message of (0,output/* whatIfNotes */.Bm)(answer.state))
            call.log({ level: 'info', message });
        const before = await this.#before(session, tested);
        return this.#changed(before, name === 'delete' ? { state: { _exist: false } } : answer, call);
    }
    async enforce(call, tested) {
        const refusal = this.cannotEnforce(call);
        if (refusal !== undefined)
            throw new resource/* ResourceError */.B(refusal);
        const session = await this.endpoint.open(call.properties ?? {}, call);
        const before = await this.#before(session, tested);
        const name = this.#changeOperation(call) ?? 'set';
        const returned = await session.send(name, name === 'set' ? this.endpoint.operations.set?.return : undefined);
        const answer = returned ?? (await session.send('get', 'state'));
        if ((0,verdict/* isRunCommand */.jK)(this.type))
            checkExitCode(call.properties, answer.state);
        if ((0,source_value/* get */.Jt)((0,source_value/* get */.Jt)(answer.state, '_metadata'), '_refreshEnv') === true)
            await this.runner.refreshEnvironment();
        return this.#changed(before, answer, call);
    }
    async export(call) {
        this.#warnIfDeprecated(call);
        const { export: exporting, get: getting } = this.endpoint.operations;
        if (exporting === undefined && !(getting && (0,versions/* supports */.xY)(this.surroundings.version, 'exportFallsBackToGet'))) {
            throw new resource/* ResourceError */.B(`'${this.type}' has no export command, so it cannot be exported.`);
        }
        if (exporting?.supportsFiltering !== false || call.properties === undefined) {
            return this.endpoint.export(call.properties, call);
        }
        return filterExported(await this.endpoint.export(undefined, call), call.properties);
    }
    /** An importer's test gives its members' results, whatever its manifest says. */
    #testReturns() {
        const { test } = this.endpoint.operations;
        return test !== undefined && this.kind === 'importer' ? 'state' : test?.return;
    }
    #changeOperation(call) {
        return call.properties?._exist === false ? this.endpoint.removal : 'set';
    }
    /** The only way by which a preview reaches a `set` or a `delete`. */
    #whatIfOperation(call) {
        const { operations } = this.endpoint;
        const name = this.#changeOperation(call);
        if (name !== undefined && (0,input/* hasWhatIfArgument */.DF)(operations[name]))
            return name;
        return name === 'set' && operations.whatIf !== undefined ? 'whatIf' : undefined;
    }
    /** The state that the test saw serves, unless all it gave was a verdict. */
    async #before(session, { actual, members }) {
        if (this.#testReturns() === undefined || members !== undefined || !this.endpoint.operations.get)
            return actual;
        if (!(0,source_value/* isObject */.Gv)(actual) || !(0,verdict/* tellsState */.q6)(actual))
            return (await session.send('get', 'state')).state;
        return (0,source_value/* objectOf */.Xy)((0,source_value/* entriesOf */.Mc)(actual).filter(([key]) => key !== '_inDesiredState'));
    }
    #changed(before, { state: after, names }, call) {
        this.#checkMetadata(after);
        const restarts = (0,output/* restartsOf */.wN)(after);
        if (restarts === undefined) {
            call.log({ level: 'warning', message: "The resource's '_restartRequired' is malformed, and was ignored." });
        }
        const changed = names ?? ((0,source_value/* isObject */.Gv)(after) ? (0,compare/* compare */.U)(after, before).differing : []);
        return { before, after, changed, restarts: restarts ?? [] };
    }
    #checkMetadata(state) {
        const metadata = (0,source_value/* get */.Jt)(state, '_metadata');
        if (metadata !== undefined && !(0,source_value/* isObject */.Gv)(metadata) && (0,versions/* supports */.xY)(this.surroundings.version, 'resultMetadata')) {
            throw new resource/* ResourceError */.B(`'${this.type}' returned a '_metadata' that is not an object.`);
        }
    }
    #warnIfDeprecated(call) {
        const { deprecation } = this.endpoint;
        if (deprecation !== undefined)
            call.log({ level: 'warning', message: `'${this.type}' is deprecated: ${deprecation}` });
    }
}
/** Microsoft's RunCommandOnSet succeeds whatever the command does, and only reports its exit code. */
function checkExitCode(desired, after) {
    const [expected, code] = [desired, after].map((state) => Number((0,source_value/* get */.Jt)(state, 'exitCode') ?? 0));
    if (code !== expected)
        throw new resource/* ResourceError */.B(`The command exited with code ${code}, where ${expected} was expected.`);
}


/***/ }),

/***/ 75246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bm: () => (/* binding */ whatIfNotes),
/* harmony export */   F1: () => (/* binding */ readItems),
/* harmony export */   JN: () => (/* binding */ readAnswer),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   lE: () => (/* binding */ BadOutput),
/* harmony export */   sS: () => (/* binding */ readJsonLines),
/* harmony export */   wN: () => (/* binding */ restartsOf),
/* harmony export */   wk: () => (/* binding */ readVerdict)
/* harmony export */ });
/* harmony import */ var _source_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34859);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96680);
/* harmony import */ var _stderr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67203);



/** Output that breaks the protocol. The message follows the command's name to make a sentence. */
class BadOutput extends Error {
}
const LONGEST_QUOTE = 200;
function readJson(stdout) {
    // Windows PowerShell starts redirected UTF-8 with a byte-order mark.
    const text = stdout.trim();
    if (text === '')
        throw new BadOutput('printed nothing, where JSON was expected');
    try {
        return (0,_source_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    }
    catch (error) {
        // A line that looks like state may hold secrets that are not known as such yet, so only prose is quoted.
        const [first = ''] = (0,_stderr_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .D)(text);
        const quote = first.length <= LONGEST_QUOTE && !/[{["=]/.test(first) ? `. It begins '${first}'` : '';
        throw new BadOutput(`printed output that cannot be read: ${error.message}${quote}`);
    }
}
function readJsonLines(stdout) {
    return (0,_stderr_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .D)(stdout).map(readJson);
}
/** An adapter may answer with one value, with one array or with JSON lines. */
function readItems(stdout) {
    try {
        return [readJson(stdout)].flat();
    }
    catch {
        return readJsonLines(stdout);
    }
}
function readAnswer(stdout, returns) {
    if (returns === 'state')
        return { state: readJson(stdout) };
    const [stateLine = '', namesLine] = (0,_stderr_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .D)(stdout);
    const state = readJson(stateLine);
    const names = namesLine === undefined ? undefined : readJson(namesLine);
    if (!Array.isArray(names) || !names.every((name) => typeof name === 'string')) {
        throw new BadOutput("printed no second line with an array of property names, which 'stateAndDiff' calls for");
    }
    return { state, names };
}
function readVerdict(state) {
    const verdict = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(state, '_inDesiredState');
    if (verdict === undefined || typeof verdict === 'boolean')
        return verdict;
    throw new BadOutput("returned an '_inDesiredState' that is not true or false");
}
/** The sentences of `_metadata.whatIf`, in which a resource tells what it would do. */
function whatIfNotes(state) {
    return [(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(state, '_metadata'), 'whatIf')].flat().filter((note) => typeof note === 'string');
}
/** The entries of `_restartRequired`, or undefined when it is malformed. */
function restartsOf(state) {
    const entries = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(state, '_restartRequired') ?? [];
    if (!Array.isArray(entries))
        return undefined;
    const restarts = entries.map((entry) => {
        const [service, name] = [(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(entry, 'service'), (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(entry, 'process'), 'name')];
        if (typeof (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(entry, 'system') === 'string')
            return 'system';
        if (typeof service === 'string')
            return `service ${service}`;
        return typeof name === 'string' ? `process ${name}` : undefined;
    });
    return restarts.every((restart) => restart !== undefined) ? [...new Set(restarts)] : undefined;
}


/***/ }),

/***/ 57703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ objection),
/* harmony export */   DE: () => (/* binding */ NO_MARKS),
/* harmony export */   fS: () => (/* binding */ summarise),
/* harmony export */   un: () => (/* binding */ learnSecrets),
/* harmony export */   wE: () => (/* binding */ compile)
/* harmony export */ });
/* harmony import */ var _schema_secret_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25770);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96680);
/* harmony import */ var _resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63676);



const NO_MARKS = { writeOnly: [], secret: [] };
const MOST_PROBLEMS = 3;
/** The compiler is loaded while the schema is still on its way. */
async function compile(type, source) {
    const [schema, { compileSchema }] = await Promise.all([source, Promise.all(/* import() */[__webpack_require__.e(7419), __webpack_require__.e(510)]).then(__webpack_require__.bind(__webpack_require__, 510))]);
    const compiled = compileSchema(schema);
    if ('error' in compiled)
        throw new _resource_js__WEBPACK_IMPORTED_MODULE_1__/* .ResourceError */ .B(`The schema of '${type}' cannot be used: ${compiled.error}.`);
    return compiled;
}
/** Why the value does not meet the schema, or undefined when it does. */
function objection(schema, value) {
    return summarise(schema.check(value, '', { subject: 'the value' }).map(({ message }) => message));
}
function summarise(messages) {
    if (messages.length === 0)
        return undefined;
    const more = messages.length - MOST_PROBLEMS;
    return messages.slice(0, MOST_PROBLEMS).join(' ') + (more > 0 ? ` There are ${more} more such problems.` : '');
}
/** Learns the secrets in an input or state before any message can quote them. */
function learnSecrets(value, marks, sensitive) {
    if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return;
    for (const [name, member] of (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(value)) {
        const isSecret = marks.secret.includes(name) || (typeof member === 'string' && (0,_schema_secret_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .e)(name));
        if (isSecret)
            sensitive.add(member, { secret: true, source: `property ${name}` });
    }
}


/***/ }),

/***/ 67203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ linesOf),
/* harmony export */   F: () => (/* binding */ readStderr)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96680);
/** What a resource says on stderr, in each of the forms that DSC's releases and its reference have used. */


/** Debug and trace lines are known, and dropped. */
const LEVELS = new Map([
    ['error', 'error'],
    ['warn', 'warning'],
    ['warning', 'warning'],
    ['info', 'info'],
    ['information', 'info'],
    ['debug', 'detail'],
    ['trace', 'detail'],
]);
const MOST_MESSAGES = 100;
const MOST_QUOTED_LINES = 12;
const LONGEST_LINE = 4000;
function linesOf(text) {
    return text.split(/\r?\n/).filter((line) => line.trim() !== '');
}
/** A line is given whole or not at all, since a secret that is cut in two can no longer be redacted. */
function whole(line) {
    return line.length > LONGEST_LINE ? `(${line.length} characters left out)` : (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line).trim();
}
function logEntry(line) {
    if (!/^\s*\{\s*"/.test(line))
        return undefined;
    let record;
    try {
        record = JSON.parse(line);
    }
    catch {
        return undefined;
    }
    const fields = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(record, 'fields');
    const forms = [
        [(0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(record, 'level'), (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(fields, 'message') ?? (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(fields, 'trace_message') ?? (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(record, 'message')],
        ...[...LEVELS.keys()].map((key) => [
            key,
            (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(record, key) ?? (0,_source_value_js__WEBPACK_IMPORTED_MODULE_1__/* .get */ .Jt)(record, key.charAt(0).toUpperCase() + key.slice(1)),
        ]),
    ];
    for (const [name, message] of forms) {
        const level = typeof name === 'string' ? LEVELS.get(name.toLowerCase()) : undefined;
        if (level !== undefined && typeof message === 'string')
            return { level, message };
    }
    return undefined;
}
function readStderr(stderr) {
    const messages = [];
    const quoted = [];
    for (const line of linesOf(stderr)) {
        const entry = logEntry(line);
        if (entry === undefined || entry.level === 'error')
            quoted.push(entry?.message ?? line);
        if (entry !== undefined && entry.level !== 'detail')
            messages.push({ level: entry.level, message: entry.message });
    }
    return {
        messages: ends(messages, MOST_MESSAGES, (message) => ({ level: 'info', message })).map(({ level, message }) => ({
            level,
            message: whole(message),
        })),
        explanation: ends(quoted, MOST_QUOTED_LINES, String).map(whole).join('\n'),
    };
}
/** The first and the last of too many lines: some programs name the cause first, and others last. */
function ends(lines, most, note) {
    if (lines.length <= most)
        return lines;
    return [...lines.slice(0, most / 2), note(`(${lines.length - most} lines left out)`), ...lines.slice(-most / 2)];
}


/***/ }),

/***/ 89030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ RUN_COMMAND),
/* harmony export */   C7: () => (/* binding */ memberResult),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   jK: () => (/* binding */ isRunCommand),
/* harmony export */   q6: () => (/* binding */ tellsState)
/* harmony export */ });
/* harmony import */ var _source_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96680);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82405);


const RUN_COMMAND = 'Microsoft.DSC.Transitional/RunCommandOnSet';
const SCRIPTS = /^Microsoft\.DSC\.Transitional\/(Windows)?PowerShellScript$/i;
function isRunCommand(type) {
    return type.toLowerCase() === RUN_COMMAND.toLowerCase();
}
/** Whether the resource reports compliance without having looked. */
function cannotBeTested(type, desired) {
    const hasTest = () => (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(desired).some(([key, value]) => /^testScript$/i.test(key) && value !== null);
    return isRunCommand(type) || (SCRIPTS.test(type) && !hasTest());
}
/** Whether a test gave the instance's state, and not only its verdict, as scripts and PowerShell's adapter do. */
function tellsState(state) {
    const isState = (key) => key === '_exist' || !((0,_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .isReserved */ .B)(key) || key === 'InDesiredState');
    return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(state) && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(state).some(isState);
}
/** The state with its top-level keys spelt as the document spells them. */
function respell(state, desired) {
    if (!(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(state))
        return state;
    const spellings = new Map((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(desired).map((key) => [key.toLowerCase(), key]));
    return (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectOf */ .Xy)((0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(state).map(([key, value]) => [spellings.get(key.toLowerCase()) ?? key, value]));
}
function judge(answer, evidence) {
    const { endpoint, call, marks } = evidence;
    const desired = call.properties ?? {};
    const hasOwnVerdict = answer.inDesiredState !== undefined || answer.names !== undefined;
    const respelt = hasOwnVerdict && endpoint.adapted === true ? respell(answer.state, desired) : undefined;
    const tested = { actual: answer.state, ...(respelt !== undefined && { respelt }), secretProperties: marks.secret };
    const members = ['group', 'importer'].includes(endpoint.kind) ? membersIn(answer.state, desired) : undefined;
    if (members !== undefined)
        return groupResult(answer.state, members);
    const { differing, uncompared, drifted } = findDrift({ ...answer, state: respelt ?? answer.state }, hasOwnVerdict, evidence);
    if (drifted)
        return { ...tested, verdict: 'drifted', differing, uncompared };
    // What cannot be set is not set on each apply either.
    const isUnsure = uncompared.length > 0 && endpoint.operations.set !== undefined;
    const alwaysRuns = isUnsure || cannotBeTested(endpoint.type, desired);
    return { ...tested, verdict: alwaysRuns ? 'always-runs' : 'compliant', differing: [], uncompared };
}
function findDrift(answer, hasOwnVerdict, { endpoint, call, marks, sensitive }) {
    const { state, names, inDesiredState } = answer;
    const desired = call.properties ?? {};
    const isAbsentAsWanted = desired._exist === false && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(state, '_exist') === false;
    const isSettled = inDesiredState ?? (isAbsentAsWanted || names?.length === 0 || isRunCommand(endpoint.type));
    if (isSettled)
        return { differing: [], uncompared: [], drifted: false };
    const found = names !== undefined || (hasOwnVerdict && !tellsState(state))
        ? { differing: names ?? [], uncompared: [] }
        : (0,_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .compare */ .U)(desired, state, {
            writeOnly: marks.writeOnly,
            secure: call.secureProperties,
            isSecret: (text) => sensitive.all.get(text)?.secret === true,
        });
    const counts = (key) => !call.ignored.has(key);
    const [differing, uncompared] = [found.differing.filter(counts), found.uncompared.filter(counts)];
    // A resource's own "no" stands unless ignored properties account for it, and nothing unseen could.
    const isExplained = found.differing.length > 0 && uncompared.length === 0;
    return { differing, uncompared, drifted: differing.length > 0 || (hasOwnVerdict && !isExplained) };
}
function groupResult(actual, members) {
    const has = (verdict) => members.some(({ tested }) => tested.verdict === verdict);
    const verdict = ['drifted', 'always-runs'].find(has) ?? 'compliant';
    return { verdict, actual, differing: [], uncompared: [], secretProperties: [], members };
}
function memberKey(instance) {
    const [name, type] = [(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(instance, 'name'), (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(instance, 'type')];
    return typeof name === 'string' && typeof type === 'string' ? `${type.toLowerCase()}:${name}` : undefined;
}
/** The nested results of a group that runs its members itself, or undefined when the answer is an ordinary state. */
function membersIn(answer, body) {
    const entries = Array.isArray(answer) ? answer : (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(answer, 'results');
    const isEntry = (entry) => memberKey(entry) !== undefined && (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(entry, 'result') !== undefined;
    if (!Array.isArray(entries) || !entries.every(isEntry))
        return undefined;
    const written = [(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(body, 'resources') ?? []].flat();
    const bodies = new Map(written.map((instance) => [memberKey(instance), (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(instance, 'properties')]));
    return entries.map((entry) => {
        const result = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(entry, 'result') ?? null;
        const desired = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(result, 'desiredState') ?? bodies.get(memberKey(entry));
        const { name, type } = entry;
        return { name, type, desired, tested: memberResult(type, result, desired) };
    });
}
function memberResult(type, result, desired) {
    const actual = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(result, 'actualState') ?? result;
    const members = membersIn(actual, desired);
    if (members !== undefined)
        return groupResult(actual, members);
    const properties = (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(desired) ? desired : {};
    const [said, names] = [(0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(result, 'inDesiredState'), (0,_source_value_js__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(result, 'differingProperties')];
    const differing = Array.isArray(names)
        ? names.filter((name) => typeof name === 'string')
        : (0,_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .compare */ .U)(properties, actual).differing;
    const known = { actual, uncompared: [], secretProperties: [] };
    if (!(typeof said === 'boolean' ? said : differing.length === 0)) {
        return { ...known, verdict: 'drifted', differing: tellsState(actual) ? differing : [] };
    }
    return { ...known, verdict: cannotBeTested(type, properties) ? 'always-runs' : 'compliant', differing: [] };
}


/***/ }),

/***/ 98258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  collectSchemas: () => (/* binding */ collectSchemas),
  openResources: () => (/* binding */ openResources)
});

// EXTERNAL MODULE: ./src/schema/catalogue.ts + 1 modules
var catalogue = __webpack_require__(82250);
// EXTERNAL MODULE: ./src/source/json.ts
var json = __webpack_require__(34859);
// EXTERNAL MODULE: ./src/source/value.ts
var source_value = __webpack_require__(96680);
// EXTERNAL MODULE: ./src/versions.ts
var versions = __webpack_require__(27902);
// EXTERNAL MODULE: ./src/engine/resource.ts
var resource = __webpack_require__(63676);
// EXTERNAL MODULE: ./src/engine/protocol/output.ts
var protocol_output = __webpack_require__(75246);
// EXTERNAL MODULE: ./src/engine/protocol/schemas.ts
var schemas = __webpack_require__(57703);
;// CONCATENATED MODULE: ./src/engine/protocol/command.ts






function withMember(object, key, value) {
    return (0,source_value/* objectOf */.Xy)([...(0,source_value/* entriesOf */.Mc)(object), [key, value]]);
}
function refuseInput(type, reason) {
    if (reason !== undefined)
        throw new resource/* ResourceError */.B(`'${type}' does not accept these properties. ${reason}`);
}
/** The calls that one program makes for one type. */
class Commands {
    program;
    subject;
    surroundings;
    constructor(program, subject, surroundings) {
        this.program = program;
        this.subject = subject;
        this.surroundings = surroundings;
    }
    marks(call) {
        return this.program.marks({ subject: this.subject, call });
    }
    /** `own` is the schema that an adapted type brings, which then says what is write-only or secret. */
    async open(properties, call, own) {
        const marks = own ?? (await this.marks(call));
        (0,schemas/* learnSecrets */.un)(properties, marks, this.surroundings.sensitive);
        const input = (await this.#withMetadata(properties, call, own)) ?? properties;
        await this.accept(input, call);
        const send = async (name, returns, whatIf) => {
            const request = { subject: this.subject, input, call, whatIf };
            if (returns === undefined)
                return this.program.run(name, request);
            const answer = await this.program.run(name, request, (stdout) => {
                const read = (0,protocol_output/* readAnswer */.JN)(stdout, returns);
                return name === 'test' ? { ...read, inDesiredState: (0,protocol_output/* readVerdict */.wk)(read.state) } : read;
            });
            if (name !== 'delete')
                await this.#checkState(name, answer.state, marks, call);
            return answer;
        };
        return { marks, send: send };
    }
    async accept(input, call, forExport = false) {
        const reason = await this.program.objection(input, { subject: this.subject, call }, forExport);
        refuseInput(this.subject.resourceTypeArg, reason);
    }
    async export(filter, call) {
        const { kind } = this.program.manifest;
        const marks = kind === 'resource' ? await this.marks(call) : schemas/* NO_MARKS */.DE;
        (0,schemas/* learnSecrets */.un)(filter, marks, this.surroundings.sensitive);
        if (filter !== undefined)
            await this.accept(filter, call, true);
        const request = { subject: this.subject, input: filter, call };
        const states = this.program.manifest.export === undefined
            ? [await this.program.run('get', request, protocol_output/* readJson */.Vh)]
            : await this.program.run('export', request, kind === 'adapter' ? protocol_output/* readItems */.F1 : protocol_output/* readJsonLines */.sS);
        await Promise.all(states.map((state) => this.#checkState('export', state, marks, call)));
        return states;
    }
    async resolve(call) {
        const input = call.properties ?? {};
        await this.accept(input, call);
        return this.program.run('resolve', { subject: this.subject, input, call }, (stdout) => {
            const resolved = (0,protocol_output/* readJson */.Vh)(stdout);
            const [configuration, parameters = null] = [(0,source_value/* get */.Jt)(resolved, 'configuration'), (0,source_value/* get */.Jt)(resolved, 'parameters')];
            if (typeof configuration !== 'string' && !(0,source_value/* isObject */.Gv)(configuration))
                throw new protocol_output/* BadOutput */.lE("printed no 'configuration'");
            const text = (value) => (typeof value === 'string' ? value : (0,json/* stringifyJson */.sd)(value));
            if (parameters === null)
                return { configuration: text(configuration) };
            const isBare = (0,source_value/* isObject */.Gv)(parameters) && !(0,source_value/* isObject */.Gv)((0,source_value/* get */.Jt)(parameters, 'parameters'));
            return { configuration: text(configuration), parameters: text(isBare ? { parameters } : parameters) };
        });
    }
    /** The properties with the instance's metadata, if it has any and the resource accepts it. */
    async #withMetadata(properties, call, own) {
        if (call.metadata === undefined || !(0,versions/* supports */.xY)(this.surroundings.version, 'instanceMetadata'))
            return undefined;
        const input = withMember(properties, '_metadata', call.metadata);
        if (this.subject.resourceTypeArg !== this.program.manifest.type) {
            return own !== undefined && (0,schemas/* objection */.C4)(own, input) === undefined ? input : undefined;
        }
        // A validate command may also refuse by failing, which the call without metadata then reports if it matters.
        const quiet = { configRoot: call.configRoot, log: () => undefined };
        const reason = await this.program.objection(input, { subject: this.subject, call: quiet }).catch(String);
        return reason === undefined ? input : undefined;
    }
    async #checkState(name, state, marks, call) {
        const { type, kind, kindIsStated } = this.program.manifest;
        const { version, sensitive } = this.surroundings;
        (0,schemas/* learnSecrets */.un)(state, marks, sensitive);
        const isValidated = kind === 'resource'
            ? kindIsStated || (0,versions/* supports */.xY)(version, 'inferredKindIsValidated')
            : kind === 'adapter' && name === 'test' && (0,versions/* supports */.xY)(version, 'singleAdapterOutputIsValidated');
        const reason = isValidated ? await this.program.objection(state, { subject: this.subject, call }) : undefined;
        if (reason !== undefined) {
            throw new resource/* ResourceError */.B(`The ${name} command of '${type}' returned a state that its own schema refuses. ${reason}`);
        }
    }
}
function ownSubject({ type, version, file }, dscVersion) {
    const resourcePathArg = (0,versions/* supports */.xY)(dscVersion, 'manifestPathFallback') ? file.absolute : undefined;
    return { resourceTypeArg: type, resourceVersionArg: version, resourcePathArg };
}
function commandEndpoint(program, surroundings) {
    const { manifest } = program;
    const commands = new Commands(program, ownSubject(manifest, surroundings.version), surroundings);
    const deletes = manifest.delete === undefined ? undefined : 'delete';
    return {
        type: manifest.type,
        kind: manifest.kind,
        manifest: manifest.file.absolute,
        program,
        operations: manifest,
        canExport: manifest.export !== undefined,
        removal: manifest.set?.handlesExist === true ? 'set' : deletes,
        deprecation: manifest.deprecationMessage,
        marks: (call) => commands.marks(call),
        open: (properties, call) => commands.open(properties, call),
        export: (filter, call) => commands.export(filter, call),
        resolve: manifest.kind === 'importer' && manifest.resolve !== undefined ? (call) => commands.resolve(call) : undefined,
    };
}

;// CONCATENATED MODULE: ./src/engine/builtin/echo.ts


function withoutSecrets(value) {
    if ((0,source_value/* isSecure */.Ut)(value))
        return '<secureValue>';
    if (Array.isArray(value))
        return value.map(withoutSecrets);
    return (0,source_value/* isObject */.Gv)(value) ? (0,source_value/* objectOf */.Xy)((0,source_value/* entriesOf */.Mc)(value).map(([key, member]) => [key, withoutSecrets(member)])) : value;
}
function echo(version) {
    const hidesSecrets = (0,versions/* supports */.xY)(version, 'echoShowSecrets');
    const get = ({ output = null, showSecrets = null }) => ({
        output: hidesSecrets && showSecrets !== true ? withoutSecrets(output) : output,
        ...(showSecrets !== null && { showSecrets }),
    });
    return {
        type: 'Microsoft.DSC.Debug/Echo',
        version: '1.0.0',
        get,
        set: (input) => Promise.resolve(get(input)),
        export: (0,versions/* supports */.xY)(version, 'exportFallsBackToGet') ? get : undefined,
    };
}

// EXTERNAL MODULE: ./src/engine/builtin/os-facts.ts
var os_facts = __webpack_require__(89364);
;// CONCATENATED MODULE: ./src/engine/builtin/os-info.ts


/** Releases that give the bitness as text also name their data type. */
const OLD_ID = 'https://developer.microsoft.com/json-schemas/dsc/os_info/20230303/Microsoft.Dsc.OS_Info.schema.json';
/** A version, which may follow one of `=`, `<`, `<=`, `>` and `>=`. */
function meetsVersion(actual, constraint) {
    const [, operator = '=', wanted = constraint.trim()] = /^\s*([<>]=?|=)\s*(\d.*?)\s*$/.exec(constraint) ?? [];
    if (operator === '=')
        return actual === wanted;
    const [have, want] = [actual.split('.').map(Number), wanted.split('.').map(Number)];
    const gaps = Array.from({ length: Math.max(have.length, want.length) }, (_, i) => (have[i] ?? 0) - (want[i] ?? 0));
    const gap = gaps.find((difference) => difference !== 0) ?? 0;
    return gap === 0 ? operator.endsWith('=') : operator.startsWith('>') ? gap > 0 : gap < 0;
}
function osInfo(host, version) {
    const isNumeric = (0,versions/* supports */.xY)(version, 'bitnessIsNumber');
    const get = () => {
        const facts = (0,os_facts/* osFacts */.O)(host);
        return isNumeric ? facts : { $id: OLD_ID, ...facts, bitness: JSON.stringify(facts.bitness) };
    };
    const test = (desired) => {
        const facts = get();
        // A fact that this system lacks, such as a codename on Windows, fails nothing.
        const meets = ([key, fact]) => {
            const wanted = desired[key] ?? fact;
            return key === 'version' ? meetsVersion(fact, wanted) : wanted === fact;
        };
        return { ...facts, _inDesiredState: Object.entries(facts).every(meets) };
    };
    const named = () => {
        const facts = get();
        return { ...facts, _name: [facts.family, facts.version, facts.architecture].join(' ') };
    };
    return {
        type: 'Microsoft/OSInfo',
        version: '0.1.0',
        get,
        test: (0,versions/* supports */.xY)(version, 'osInfoTest') ? test : undefined,
        export: (0,versions/* supports */.xY)(version, 'namedExports') ? named : get,
    };
}

// EXTERNAL MODULE: ./src/engine/protocol/verdict.ts
var verdict = __webpack_require__(89030);
;// CONCATENATED MODULE: ./src/engine/builtin/run-command.ts

function runCommandOnSet(runner) {
    return {
        type: verdict/* RUN_COMMAND */.C0,
        version: '0.1.0',
        get: (input) => input,
        async set(input, call) {
            const { executable, arguments: args = [], exitCode, } = input;
            const { configRoot, log } = call;
            // Microsoft's runs the command in DSC's own folder. With no such folder, the document's is what an author means.
            const place = { folder: configRoot, configRoot };
            const command = { title: 'The command', executable, args, expectedExit: exitCode, ...place, log };
            await runner.run({ ...command, mutating: true, ignoresOutput: true }, () => undefined);
            return input;
        },
    };
}

;// CONCATENATED MODULE: ./src/engine/builtin/index.ts







function builtIns(runner, version) {
    return [echo(version), osInfo(runner.host, version), runCommandOnSet(runner)];
}
function builtInEndpoint(builtIn, version) {
    const { type, test, set, export: exporting } = builtIn;
    const accept = async (input) => refuseInput(type, (0,schemas/* summarise */.fS)(await (0,catalogue/* checkShippedInput */.iH)(type, version, input)));
    const open = async (input, call) => {
        const send = async (name) => {
            const state = name === 'set' ? await set?.(input, call) : name === 'test' ? test?.(input) : builtIn.get(input);
            return { state: state ?? null, inDesiredState: (0,protocol_output/* readVerdict */.wk)(state) };
        };
        await accept(input);
        return { marks: schemas/* NO_MARKS */.DE, send };
    };
    const returning = { return: 'state' };
    return {
        type,
        kind: 'resource',
        operations: { get: {}, test: test && returning, set: set && returning, export: exporting && {} },
        canExport: exporting !== undefined,
        removal: undefined,
        marks: () => Promise.resolve(schemas/* NO_MARKS */.DE),
        open,
        async export(filter) {
            if (filter !== undefined)
                await accept(filter);
            return [(exporting ?? builtIn.get)(filter ?? {})];
        },
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/engine/protocol/input.ts
var protocol_input = __webpack_require__(55275);
// EXTERNAL MODULE: ./src/expression/context.ts
var expression_context = __webpack_require__(99045);
// EXTERNAL MODULE: ./src/expression/evaluate.ts + 23 modules
var evaluate = __webpack_require__(7230);
// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(30351);
// EXTERNAL MODULE: ./src/engine/machine.ts
var engine_machine = __webpack_require__(57799);
;// CONCATENATED MODULE: ./src/engine/discovery/condition.ts
/** The expressions that a manifest may hold: its `condition`, and the `output` of an import extension. */




/** `failure` has no full stop. */
function evaluateInManifest(text, host, { version, sensitive }, stdout) {
    const absent = (what) => () => {
        throw new expression_context/* ExpressionError */.t('invalid-expression', `A manifest has no ${what}.`);
    };
    const machine = { ...(0,engine_machine/* machineOf */.V)(host), secret: absent('secrets') };
    const context = {
        environment: { version, machine, sensitive, budget: { left: limits/* LIMITS */.b.expressionWork } },
        position: 'manifest',
        parameter: absent('parameters'),
        variable: absent('variables'),
        stdout,
    };
    const { value, problems } = (0,evaluate/* evaluate */._)(text, context);
    const fatal = problems.find(({ tolerated, level = 'error' }) => tolerated !== true && level === 'error');
    return { value, failure: fatal?.message.replace(/\.$/, '') };
}

// EXTERNAL MODULE: ./src/engine/discovery/manifest-files.ts
var manifest_files = __webpack_require__(3816);
;// CONCATENATED MODULE: ./src/engine/discovery/extensions.ts
/** Calls to the extensions that find manifests, give secrets and import files. */









const MANIFEST_KINDS = ['adaptedresource', 'extension', 'manifests', 'resource'];
/** A resource's or an extension's failure becomes a note, and any other error stays one. */
function noting(notes) {
    return (error) => {
        if (!(error instanceof resource/* ResourceError */.B))
            throw error;
        notes.push(error.message);
        return [];
    };
}
class Extensions {
    runner;
    surroundings;
    constructor(runner, surroundings) {
        this.runner = runner;
        this.surroundings = surroundings;
    }
    /** The manifest files that the discover extensions know of. Those that fail add to `failures`. */
    async discover(shelves, failures) {
        const suffixes = MANIFEST_KINDS.flatMap((kind) => ['json', 'yaml', 'yml'].map((form) => `.dsc.${kind}.${form}`));
        const ask = async (extension) => {
            const values = { extensionsArg: suffixes.join(',') };
            return [extension, await this.#run(extension, 'discover', values, protocol_output/* readJsonLines */.sS).catch(noting(failures))];
        };
        const answers = await Promise.all(shelves.extensions('discover').map(ask));
        const { version } = this.surroundings;
        return answers.flatMap(([extension, lines]) => lines.flatMap((line) => {
            const [file, content] = [(0,source_value/* get */.Jt)(line, 'manifestPath'), (0,source_value/* get */.Jt)(line, 'manifestContent')];
            if (typeof file === 'string' && external_node_path_default().isAbsolute(file))
                return shelves.readNew([file]);
            if ((0,source_value/* isObject */.Gv)(content) && (0,versions/* supports */.xY)(version, 'discoveredContent')) {
                const kind = content.requireAdapter === undefined ? 'resource' : 'adaptedresource';
                const name = external_node_path_default().join(external_node_path_default().dirname(extension.file.absolute), `discovered.dsc.${kind}.json`);
                return new manifest_files/* ManifestFile */.qX(name, { text: (0,json/* stringifyJson */.sd)(content), encoding: 'utf-8' }, version);
            }
            const failure = `The discover command of '${extension.type}' printed a line without an absolute 'manifestPath'.`;
            if (!failures.includes(failure))
                failures.push(failure);
            return [];
        }));
    }
    async secret(shelves, name, vault) {
        const extensions = shelves.extensions('secret');
        if (extensions.length === 0) {
            throw new resource/* ResourceError */.B(`The secret '${name}' cannot be read, because no secret extension was found. ` +
                "Install one, or name its folder in 'resource-path'.");
        }
        const read = (stdout) => {
            const lines = stdout === '' ? [] : stdout.replace(/\r?\n$/, '').split(/\r?\n/);
            this.surroundings.sensitive.add(lines, { secret: true, source: `secret ${name}` });
            if (lines.length > 1)
                throw new protocol_output/* BadOutput */.lE('printed more than one line');
            return lines;
        };
        const failures = [];
        const ask = (extension) => this.#run(extension, 'secret', { nameArg: name, vaultArg: vault }, read, vault).catch(noting(failures));
        const [value, other] = new Set((await Promise.all(extensions.map(ask))).flat());
        if (value === undefined) {
            throw new resource/* ResourceError */.B([`No secret extension has the secret '${name}'.`, ...failures.sort()].join(' '));
        }
        if (other === undefined)
            return value;
        throw new resource/* ResourceError */.B(`The secret extensions give different values for '${name}'. Name the vault that is meant.`);
    }
    async importFile(shelves, absolute) {
        const failures = [];
        for (const extension of shelves.extensions('import')) {
            if (extension.import?.fileExtensions.includes(external_node_path_default().extname(absolute).slice(1)) !== true)
                continue;
            const read = (stdout) => [this.#imported(extension.import?.output, stdout)];
            const [text] = await this.#run(extension, 'import', { fileArg: absolute }, read).catch(noting(failures));
            if (text !== undefined)
                return text;
        }
        // Like dsc, we go on to read a YAML or JSON file ourselves. For any other, the failure is all there is to tell.
        if (failures.length === 0 || /\.(json|ya?ml)$/i.test(absolute))
            return undefined;
        throw new resource/* ResourceError */.B(failures.join(' '));
    }
    #imported(output, stdout) {
        if (stdout.trim() === '')
            throw new protocol_output/* BadOutput */.lE('printed nothing');
        if (output === undefined)
            return stdout;
        const { value, failure } = evaluateInManifest(output, this.runner.host, this.surroundings, stdout);
        if (failure !== undefined)
            throw new protocol_output/* BadOutput */.lE(`printed what its 'output' cannot use: ${failure}`);
        return typeof value === 'string' ? value : (0,json/* stringifyJson */.sd)(value);
    }
    #run(extension, name, values, read, stdin) {
        const { executable, args } = extension[name];
        const invocation = {
            title: `The ${name} command of '${extension.type}'`,
            executable,
            args: (0,protocol_input/* expandArguments */.hR)(args, { resourceTypeArg: extension.type, ...values }),
            stdin,
            folder: external_node_path_default().dirname(extension.file.absolute),
            exitCodes: extension.exitCodes,
        };
        return this.runner.run(invocation, read);
    }
}

// EXTERNAL MODULE: ./src/suggest.ts
var suggest = __webpack_require__(42969);
// EXTERNAL MODULE: ./src/model/manifest-versions.ts
var manifest_versions = __webpack_require__(43548);
// EXTERNAL MODULE: ./src/source/read.ts
var read = __webpack_require__(67429);
;// CONCATENATED MODULE: ./src/engine/once.ts
/** The value kept under a key, made on first use. A kept promise lets callers that overlap share one piece of work. */
function once(kept, key, make) {
    if (!kept.has(key))
        kept.set(key, make());
    return kept.get(key);
}
/** Like `once`, but a failure is shared only while it is under way, since a later change may remove its cause. */
function onceItWorks(kept, key, make) {
    return once(kept, key, () => make().catch((error) => {
        kept.delete(key);
        throw error;
    }));
}

// EXTERNAL MODULE: ./src/engine/discovery/search-path.ts
var search_path = __webpack_require__(77259);
;// CONCATENATED MODULE: ./src/engine/discovery/shelves.ts
/** The manifests within reach at one moment, in the order in which they are tried. Folders are read when first needed. */






function sameType(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}
/** The highest version that meets the requirement. On a tie the first wins. */
function newest(candidates, requirement) {
    let best;
    for (const candidate of candidates) {
        if (requirement !== undefined && !(0,manifest_versions/* satisfies */.ib)(candidate.version, requirement))
            continue;
        if (best === undefined || (0,manifest_versions/* compareVersions */.Zy)(candidate.version, best.version) > 0)
            best = candidate;
    }
    return best;
}
class Shelves {
    setup;
    installed;
    surroundings;
    #files = new Map();
    #seen = new Set();
    #hidden = new Map();
    constructor(setup, installed, surroundings) {
        this.setup = setup;
        this.installed = installed;
        this.surroundings = surroundings;
    }
    /**
     * Each shelf's manifests, less some that cannot hold the word. Conditions are not applied. The repository comes
     * last, so that a fixture cannot replace a real resource.
     */
    *holding(word) {
        yield (0,manifest_files/* manifestsIn */.IK)(this.#filesIn(this.setup.options.resourcePath), word);
        yield (0,manifest_files/* manifestsIn */.IK)(this.#filesIn(this.installed.folders), word);
        yield this.setup.manifests;
    }
    /** Every file outside the repository's own list. */
    files() {
        return [...this.#filesIn(this.setup.options.resourcePath), ...this.#filesIn(this.installed.folders)];
    }
    /** Reads the files that have not been found already, under this or any other path. */
    readNew(paths) {
        return paths.flatMap((absolute) => {
            const real = (0,search_path/* realPath */.Y)(absolute);
            if (this.#seen.has(real) || this.setup.isExcluded?.(real) === true)
                return [];
            this.#seen.add(real);
            const decoded = (0,read/* readText */.yR)(absolute);
            return decoded === 'missing' ? [] : new manifest_files/* ManifestFile */.qX(absolute, decoded, this.surroundings.version);
        });
    }
    /** What its `condition` says against it, as a clause, or undefined when it may be used. */
    whyHidden(manifest) {
        const { condition } = manifest;
        if (condition === undefined)
            return undefined;
        return once(this.#hidden, manifest, () => {
            const { value, failure } = evaluateInManifest(condition, this.installed.host, this.surroundings);
            if (failure !== undefined)
                return `its condition fails: ${failure}`;
            if (value === true)
                return undefined;
            return `its condition, ${condition}, is ${value === false ? 'false on this machine' : 'not true or false'}`;
        });
    }
    usable(manifests) {
        return manifests.filter((manifest) => this.whyHidden(manifest) === undefined);
    }
    /** By name, as dsc asks them. */
    adapters() {
        const isAdapter = (manifest) => manifest.form === 'resource' && manifest.kind === 'adapter';
        return this.#oneOfEach([...this.holding('')].map((shelf) => shelf.filter(isAdapter)));
    }
    /** The repository's own extensions run only when `resource-path` names their folder. */
    extensions(ability) {
        const isAble = (manifest) => manifest.form === 'extension' && manifest[ability] !== undefined;
        const [named = [], installed = []] = [...this.holding(ability)].map((shelf) => shelf.filter(isAble));
        const own = new Set(this.setup.manifests.map(({ file }) => file.absolute));
        return this.#oneOfEach([named, installed.filter(({ file }) => !own.has((0,search_path/* realPath */.Y)(file.absolute)))]);
    }
    /** Of each type, the newest on the first shelf that has it. */
    #oneOfEach(shelves) {
        const chosen = new Map();
        for (const shelf of shelves.map((manifests) => this.usable(manifests))) {
            for (const { type } of shelf) {
                once(chosen, type.toLowerCase(), () => newest(shelf.filter((other) => sameType(other.type, type))));
            }
        }
        return [...chosen.keys()].sort().flatMap((type) => chosen.get(type) ?? []);
    }
    #filesIn(folders) {
        return once(this.#files, folders, () => this.readNew((0,manifest_files/* manifestPaths */.Ud)(folders)));
    }
}

;// CONCATENATED MODULE: ./src/engine/discovery/missing.ts




const SYSTEMS = {
    windows: { platform: 'win32', name: 'Windows' },
    linux: { platform: 'linux', name: 'Linux' },
    macos: { platform: 'darwin', name: 'macOS' },
};
/** Modules that no catalogue lists in full, and that hold nothing for other systems. */
const WINDOWS_MODULES = /^Microsoft\.(Windows|WinGet)\b|^PSDesiredStateConfiguration\//i;
function explainMissing(query, clues, host, version) {
    const { type, requireVersion, requireAdapter } = query;
    const [obstacle] = clues.obstacles;
    if (obstacle === undefined && requireVersion !== undefined && clues.versions.length > 0) {
        const versions = [...new Set(clues.versions)].join(', ');
        return `No version of '${type}' meets the requirement '${requireVersion}'. This machine has ${versions}.`;
    }
    const through = requireAdapter === undefined ? '' : ` through the adapter '${requireAdapter}'`;
    const cause = otherSystem(requireAdapter ?? type, host) ??
        obstacle ??
        [notInstalled(type, version) ?? slipOrAdvice(type, clues), ...clues.failures.toSorted()].join(' ');
    return `The resource type '${type}' was not found${through}. ${cause}`;
}
function otherSystem(type, host) {
    const names = (0,catalogue/* firstShipped */.iG)(type)?.os ?? (WINDOWS_MODULES.test(type) ? ['windows'] : undefined);
    const systems = names?.map((name) => SYSTEMS[name]);
    if (systems === undefined || systems.some(({ platform }) => platform === host.platform))
        return undefined;
    const where = systems.map(({ name }) => name).join(' and ');
    return `It exists only on ${where}. Run the document there, or give it an 'os' in the settings file.`;
}
function notInstalled(type, version) {
    const shipped = (0,catalogue/* firstShipped */.iG)(type);
    if (shipped === undefined)
        return undefined;
    if (shipped.shippedWith === 'WinGet')
        return 'It comes with WinGet. Install WinGet, or update it.';
    return (0,versions/* within */.ux)(version, shipped.since)
        ? "It ships with DSC. Set 'install-dsc' to fetch it."
        : `It ships with DSC ${shipped.since} and later. Raise 'dsc-version', and set 'install-dsc' to fetch it.`;
}
function slipOrAdvice(type, { knownTypes }) {
    const others = [...knownTypes, ...catalogue/* CATALOGUE */.yh.map((shipped) => shipped.type)].filter((known) => !sameType(known, type));
    return (0,suggest/* didYouMean */.a)(type, others).trim() || "Install it, or name the folder of its manifest in 'resource-path'.";
}

;// CONCATENATED MODULE: ./src/engine/discovery/search.ts
/** One search of the machine. Processes are started, once each, only for what no file or built-in resource supplies. */









class Search {
    means;
    /** Sentences about the extensions and lists that failed. */
    failures = [];
    #lists = new Map();
    #discovery;
    constructor(means) {
        this.means = means;
    }
    async find(query) {
        const { shelves, builtIns, surroundings } = this.means;
        const clues = { obstacles: [], versions: [], failures: this.failures, knownTypes: [] };
        const pick = (candidates) => {
            const ofType = candidates.filter(({ type }) => sameType(type, query.type));
            for (const { version } of ofType)
                clues.versions.push(version);
            return newest(ofType, query.requireVersion);
        };
        const among = async (manifests) => {
            const manifest = pick(manifests.filter((candidate) => this.#serves(candidate, query, clues)));
            if (manifest?.form === 'adapted')
                return this.#throughAdapter(manifest, clues);
            return manifest?.form === 'resource' ? { form: 'command', manifest } : undefined;
        };
        for (const shelf of shelves.holding(query.type)) {
            const found = await among(shelf);
            if (found !== undefined)
                return found;
        }
        const builtIn = query.requireAdapter === undefined ? pick(builtIns) : undefined;
        if (builtIn !== undefined)
            return { form: 'built-in', builtIn };
        const discovered = await among((0,manifest_files/* manifestsIn */.IK)(await this.#discovered(), query.type));
        if (discovered !== undefined)
            return discovered;
        for (const adapter of await this.#adaptersFor(query, clues)) {
            const listed = await this.listOf(adapter);
            const adapted = pick(listed);
            if (adapted === undefined)
                clues.knownTypes = clues.knownTypes.concat(listed.map(({ type }) => type));
            else if ((0,versions/* supports */.xY)(surroundings.version, 'implicitAdapters'))
                return { form: 'adapted', adapter, adapted };
            else
                clues.obstacles.push(`Under DSC 3.0 it must be one of the 'resources' of an instance of '${adapter.type}'.`);
        }
        return this.#withFileClues(query, clues);
    }
    listOf(adapter) {
        return once(this.#lists, adapter, async () => {
            const list = adapter.adapter?.list;
            if (list === undefined)
                return [];
            const request = { subject: ownSubject(adapter, this.means.surroundings.version), input: undefined };
            const program = this.means.programOf(adapter);
            const entries = await program.start('list', list, request, readList).catch(noting(this.failures));
            return entries.flatMap(listedType);
        });
    }
    /** Every manifest, whether or not its condition holds, in order of precedence. */
    async everyManifest() {
        return [...this.means.shelves.holding(''), (0,manifest_files/* manifestsIn */.IK)(await this.#discovered(), '')].flat();
    }
    #discovered() {
        return (this.#discovery ??= this.means.extensions.discover(this.means.shelves, this.failures));
    }
    #serves(manifest, { type, requireAdapter }, clues) {
        if (manifest.form === 'extension' || !sameType(manifest.type, type))
            return false;
        const adapter = manifest.form === 'adapted' ? manifest.requireAdapter : '';
        if (requireAdapter !== undefined && !sameType(adapter, requireAdapter))
            return false;
        const hidden = this.means.shelves.whyHidden(manifest);
        if (hidden === undefined)
            return true;
        clues.obstacles.push(`Its manifest '${manifest.file.path}' is not used, because ${hidden}.`);
        return false;
    }
    async #throughAdapter(manifest, clues) {
        const adapter = await this.#adapterNamed(manifest.requireAdapter, clues);
        return adapter && { form: 'adapted', adapter, adapted: adaptedType(manifest) };
    }
    async #adaptersFor({ requireAdapter }, clues) {
        if (requireAdapter === undefined)
            return this.means.shelves.adapters();
        const adapter = await this.#adapterNamed(requireAdapter, clues);
        return adapter === undefined ? [] : [adapter];
    }
    /** An adapter is always a command resource, so the search for one cannot lead back to itself. */
    async #adapterNamed(type, clues) {
        const about = { ...clues, obstacles: [] };
        const among = (manifests) => newest(manifests
            .filter((manifest) => manifest.form === 'resource')
            .filter((manifest) => manifest.kind === 'adapter' && this.#serves(manifest, { type }, about)));
        const adapter = [...this.means.shelves.holding(type)].map(among).find((found) => found !== undefined) ??
            among((0,manifest_files/* manifestsIn */.IK)(await this.#discovered(), type));
        const advice = about.obstacles[0] ?? "Install it, or set 'install-dsc' if it ships with DSC.";
        if (adapter === undefined)
            clues.obstacles.push(`It needs the adapter '${type}', which was not found. ${advice}`);
        return adapter;
    }
    async #withFileClues({ type }, clues) {
        const { shelves, builtIns } = this.means;
        for (const file of [...shelves.files(), ...(await this.#discovered())]) {
            const { problem } = file.contents;
            if (problem !== undefined && file.mentions(type)) {
                clues.obstacles.push(`The manifest '${file.absolute}' names it, but does not load. ${problem}`);
            }
        }
        const manifests = (await this.everyManifest()).filter(({ form }) => form !== 'extension');
        return { ...clues, knownTypes: [...manifests, ...builtIns].map((known) => known.type).concat(clues.knownTypes) };
    }
}
/** As under dsc, a line that cannot be read costs only itself. */
function readList(stdout) {
    try {
        return (0,protocol_output/* readItems */.F1)(stdout);
    }
    catch (error) {
        const entries = stdout.split('\n').flatMap((line) => {
            try {
                return (0,protocol_output/* readItems */.F1)(line);
            }
            catch {
                return [];
            }
        });
        if (entries.length === 0)
            throw error;
        return entries;
    }
}
function listedType(entry) {
    const [type, version, file, schema] = ['type', 'version', 'path', 'schema'].map((key) => (0,source_value/* get */.Jt)(entry, key));
    if (typeof type !== 'string' || typeof version !== 'string')
        return [];
    const capabilities = [(0,source_value/* get */.Jt)(entry, 'capabilities')].flat().filter((name) => typeof name === 'string');
    const details = { path: typeof file === 'string' ? file : undefined, schema: (0,source_value/* isObject */.Gv)(schema) ? schema : undefined };
    return [{ type, version, capabilities, ...details }];
}
function adaptedType(manifest) {
    const { type, version, capabilities, content, schema, file, deprecationMessage: deprecation } = manifest;
    const target = manifest.path === undefined ? file.absolute : external_node_path_default().resolve(external_node_path_default().dirname(file.absolute), manifest.path);
    return { type, version, capabilities, content, schema, deprecation, path: target, manifest: file.absolute };
}

;// CONCATENATED MODULE: ./src/engine/protocol/adapter.ts






function adaptedEndpoint(program, adapted, surroundings, membership = { name: adapted.type, shared: {} }) {
    const { manifest } = program;
    const isSingle = manifest.adapter?.inputKind === 'single';
    const calls = (isSingle ? singleCalls : listCalls)(program, adapted, surroundings, membership);
    const applied = (0,versions/* supports */.xY)(surroundings.version, 'adaptedSchemaIsApplied');
    let schema;
    // Where dsc does not apply the schema, one that does not compile must not fail the resource.
    const compiled = () => (schema ??= ownSchema(adapted).catch((error) => {
        if (applied)
            throw error;
        return undefined;
    }));
    return {
        type: adapted.type,
        kind: 'resource',
        manifest: adapted.manifest ?? manifest.file.absolute,
        program,
        operations: manifest,
        canExport: manifest.export !== undefined && adapted.capabilities?.includes('export') !== false,
        removal: removalOf(program, adapted),
        adapted: true,
        deprecation: adapted.deprecation,
        marks: async (call) => (await compiled()) ?? calls.marks(call),
        async open(properties, call) {
            const own = await compiled();
            (0,schemas/* learnSecrets */.un)(properties, own ?? schemas/* NO_MARKS */.DE, surroundings.sensitive);
            if (own !== undefined && applied)
                refuseInput(adapted.type, (0,schemas/* objection */.C4)(own, properties));
            return calls.open(properties, call, own);
        },
        export: calls.export,
    };
}
/** Manifests in use write the schema bare, as dsc expects, or under `embedded`, as a command resource would. */
function bareSchema({ schema }) {
    return (0,source_value/* get */.Jt)(schema, 'embedded') ?? schema;
}
async function ownSchema(adapted) {
    const schema = bareSchema(adapted);
    return schema === undefined ? undefined : (0,schemas/* compile */.wE)(adapted.type, schema);
}
function removalOf({ manifest }, { capabilities }) {
    const byDelete = manifest.adapter?.inputKind === 'single' ? manifest.delete && 'delete' : 'set';
    if (capabilities === undefined)
        return manifest.set?.handlesExist === true ? 'set' : (byDelete ?? 'set');
    if (capabilities.includes('setHandlesExist'))
        return 'set';
    return capabilities.includes('delete') ? byDelete : undefined;
}
function singleCalls(program, adapted, surroundings, { shared }) {
    const subject = {
        resourceTypeArg: adapted.type,
        resourceVersionArg: adapted.version,
        resourcePathArg: adapted.path,
        adaptedContentArg: adapted.content && (0,json/* stringifyJson */.sd)(adapted.content),
    };
    const commands = new Commands(program, subject, surroundings);
    return {
        open: (properties, call, own) => commands.open((0,source_value/* objectOf */.Xy)([...(0,source_value/* entriesOf */.Mc)(shared), ...(0,source_value/* entriesOf */.Mc)(properties)]), call, own),
        marks: (call) => commands.marks(call),
        export: (filter, call) => commands.export(filter, call),
    };
}
/** The input of a `full` adapter says that it comes from a configuration, and not from `dsc resource`. */
function withMarker(program, { version }, input, call) {
    const inputKind = program.manifest.adapter?.inputKind;
    if (inputKind !== 'full' && !(inputKind === 'sequence' && (0,versions/* supports */.xY)(version, 'sequenceAdapterMarker')))
        return input;
    return withMember(input, 'metadata', withMember(call.metadata ?? {}, 'Microsoft.DSC', { context: 'configuration' }));
}
/** The calls of a `full` or `sequence` adapter, which takes a list of instances and answers with one. */
function listCalls(program, { type }, surroundings, membership) {
    const subject = ownSubject(program.manifest, surroundings.version);
    const commands = new Commands(program, subject, surroundings);
    const wrap = async (properties, call) => {
        const instance = { name: membership.name, type, ...(properties && { properties }) };
        const input = withMarker(program, surroundings, withMember(membership.shared, 'resources', [instance]), call);
        await commands.accept(input, call);
        return input;
    };
    return {
        marks: () => Promise.resolve(schemas/* NO_MARKS */.DE),
        async open(properties, call, own) {
            const input = await wrap(properties, call);
            const send = async (name, returns, whatIf) => {
                const request = { subject, input, call, whatIf };
                if (returns === undefined)
                    return program.run(name, request);
                const answer = await program.run(name, request, (stdout) => unwrap(stdout, returns, name === 'test'));
                (0,schemas/* learnSecrets */.un)(answer.state, own ?? schemas/* NO_MARKS */.DE, surroundings.sensitive);
                return answer;
            };
            return { marks: own ?? schemas/* NO_MARKS */.DE, send: send };
        },
        async export(filter, call) {
            const name = program.manifest.export === undefined ? 'get' : 'export';
            const items = await program.run(name, { subject, input: await wrap(filter, call), call }, protocol_output/* readItems */.F1);
            return items.flatMap(entriesIn).map(stateOf);
        },
    };
}
function entriesIn(item) {
    const list = (0,source_value/* get */.Jt)(item, 'result') ?? (0,source_value/* get */.Jt)(item, 'resources');
    return Array.isArray(list) ? list : [item];
}
/** An entry is an instance with its properties, or the bare state. */
function stateOf(entry) {
    const properties = (0,source_value/* get */.Jt)(entry, 'properties');
    return (0,source_value/* isObject */.Gv)(properties) && (0,source_value/* get */.Jt)(entry, 'type') !== undefined ? properties : entry;
}
/** The names of `stateAndDiff` are those of the list's own keys, and so say nothing of the instance. */
function unwrap(stdout, returns, isTest) {
    const [whole] = returns === 'state' ? (0,protocol_output/* readItems */.F1)(stdout) : [(0,protocol_output/* readAnswer */.JN)(stdout, returns).state];
    const [entry] = whole === undefined ? [] : entriesIn(whole);
    if (entry === undefined)
        throw new protocol_output/* BadOutput */.lE('returned no result for the instance');
    const state = stateOf(entry);
    return { state, inDesiredState: isTest ? ((0,protocol_output/* readVerdict */.wk)(whole) ?? (0,protocol_output/* readVerdict */.wk)(state)) : undefined };
}

;// CONCATENATED MODULE: ./src/engine/discovery/snapshot.ts






function capabilitiesOf(manifest) {
    const own = ['get', 'set', 'test', 'delete', 'export', 'resolve'].filter((name) => manifest[name]);
    return [
        ...own,
        ...(manifest.set?.handlesExist === true ? ['setHandlesExist'] : []),
        ...(manifest.whatIf !== undefined || (0,protocol_input/* hasWhatIfArgument */.DF)(manifest.set) ? ['whatIf'] : []),
    ];
}
async function snapshotOf(search) {
    const { shelves, surroundings } = search.means;
    const entries = new Map();
    const add = ({ type, version }, make) => void once(entries, `${type.toLowerCase()} ${version}`, make);
    const fetchSchema = async (manifest, type) => {
        if (manifest.schema === undefined)
            return undefined;
        const subject = { ...ownSubject(manifest, surroundings.version), resourceTypeArg: type };
        const fetching = search.means.programOf(manifest).fetchSchema(manifest.schema, subject);
        const [schema] = await fetching.then((value) => [value], noting(search.failures));
        return schema;
    };
    const addAdapted = (adapted, requireAdapter, adapter) => add(adapted, async () => {
        const { type, version, capabilities = [] } = adapted;
        // Only a schema command that is told the type can describe it.
        const source = adapter?.adapter?.inputKind === 'single' ? adapter.schema : undefined;
        const args = source !== undefined && 'command' in source ? (source.command.args ?? []) : [];
        const isAsked = adapter !== undefined && args.some((argument) => typeof argument !== 'string');
        const schema = bareSchema(adapted) ?? (isAsked ? await fetchSchema(adapter, type) : undefined);
        return { type, version, kind: 'resource', capabilities, requireAdapter, schema };
    });
    for (const manifest of shelves.usable(await search.everyManifest())) {
        if (manifest.form === 'adapted')
            addAdapted(adaptedType(manifest), manifest.requireAdapter);
        if (manifest.form !== 'resource')
            continue;
        const { type, version, kind } = manifest;
        const capabilities = capabilitiesOf(manifest);
        add(manifest, async () => ({ type, version, kind, capabilities, schema: await fetchSchema(manifest, type) }));
    }
    const lists = shelves.adapters().map(async (adapter) => ({ adapter, listed: await search.listOf(adapter) }));
    for (const { adapter, listed } of await Promise.all(lists)) {
        for (const adapted of listed)
            addAdapted(adapted, adapter.type, adapter);
    }
    return { entries: await Promise.all(entries.values()), warnings: search.failures.toSorted() };
}

// EXTERNAL MODULE: ./src/engine/protocol/operations.ts + 1 modules
var operations = __webpack_require__(8291);
;// CONCATENATED MODULE: ./src/engine/protocol/program.ts
/** The commands of one resource manifest, with the schemas and verdicts of validation that they have given. */








class Program {
    manifest;
    runner;
    #schemas = new Map();
    #objections = new Map();
    constructor(manifest, runner) {
        this.manifest = manifest;
        this.runner = runner;
    }
    async run(name, request, read) {
        const operation = this.manifest[name];
        if (operation === undefined)
            throw new resource/* ResourceError */.B(`'${this.manifest.type}' has no ${name} command.`);
        return this.start(name, operation, request, read);
    }
    /** Runs any command of the manifest, such as an adapter's `list`. */
    start(name, command, request, read) {
        const { subject, input, call, whatIf = false } = request;
        const invocation = {
            ...(0,protocol_input/* deliver */.cK)(command, input, subject, whatIf),
            ...this.#placeOf(name, command),
            exitCodes: this.manifest.exitCodes,
            configRoot: call?.configRoot,
            mutating: (name === 'set' || name === 'delete') && !whatIf,
            ignoresOutput: read === undefined,
            log: call?.log,
        };
        return this.runner.run(invocation, read ?? (() => undefined));
    }
    /** Throws a MissingExecutable if the command could not be started now. */
    locate(name) {
        const operation = this.manifest[name];
        if (operation !== undefined)
            this.runner.locate(this.#placeOf(name, operation));
    }
    #placeOf(name, { executable }) {
        const { type, file } = this.manifest;
        return { title: `The ${name} command of '${type}'`, executable, folder: external_node_path_default().dirname(file.absolute) };
    }
    async fetchSchema(source, subject, call) {
        if ('embedded' in source)
            return source.embedded;
        return this.start('schema', source.command, { subject, input: undefined, call }, protocol_output/* readJson */.Vh);
    }
    /** Why the manifest's `validate` command or else its schema refuses a value, or undefined when it is accepted. */
    async objection(value, request, forExport = false) {
        const { type, validate, schema, export: exporting } = this.manifest;
        const own = forExport ? exporting?.schema : undefined;
        if (own !== undefined || validate === undefined) {
            const source = own ?? schema;
            if (source === undefined)
                throw new resource/* ResourceError */.B(`The manifest of '${type}' has neither 'schema' nor 'validate'.`);
            return (0,schemas/* objection */.C4)(await this.#schema(source, request), value);
        }
        const key = [request.subject.resourceTypeArg, request.call?.configRoot, (0,json/* stringifyJson */.sd)(value)].join('\0');
        const ask = () => this.run('validate', { ...request, input: value }, readValidity);
        const reason = await onceItWorks(this.#objections, key, ask);
        // The command may look at the machine, so a refusal may not hold after the next change.
        if (reason !== undefined)
            this.#objections.delete(key);
        return reason;
    }
    async marks(request) {
        const { schema, validate } = this.manifest;
        if (schema === undefined)
            return schemas/* NO_MARKS */.DE;
        // Beside a validate command dsc never uses the schema, so a broken one must not fail the resource.
        return this.#schema(schema, request).catch((error) => {
            if (validate === undefined)
                throw error;
            return schemas/* NO_MARKS */.DE;
        });
    }
    #schema(source, { subject, call }) {
        // An adapter's schema command may answer differently for each type.
        const key = `${String(source === this.manifest.schema)} ${'command' in source ? subject.resourceTypeArg : ''}`;
        const keep = 'command' in source ? onceItWorks : once;
        return keep(this.#schemas, key, () => (0,schemas/* compile */.wE)(this.manifest.type, this.fetchSchema(source, subject, call)));
    }
}
function readValidity(stdout) {
    const verdict = (0,protocol_output/* readJson */.Vh)(stdout);
    const [valid, reason] = [(0,source_value/* get */.Jt)(verdict, 'valid'), (0,source_value/* get */.Jt)(verdict, 'reason')];
    if (typeof valid !== 'boolean')
        throw new protocol_output/* BadOutput */.lE("printed no 'valid' of true or false");
    if (valid)
        return undefined;
    return typeof reason === 'string' && reason.trim() !== '' ? reason.trim() : 'Its validate command gave no reason.';
}

// EXTERNAL MODULE: ./src/engine/process/environment.ts
var environment = __webpack_require__(16953);
;// CONCATENATED MODULE: ./src/engine/process/lanes.ts
/** Who may run when: read-only calls side by side up to a limit, and anything else alone. First come, first served. */
class Lanes {
    limit;
    #running = new Set();
    #waiting = [];
    /** Index of the first turn that still waits. Shifting a long array would take quadratic time. */
    #next = 0;
    constructor(limit) {
        this.limit = limit;
    }
    /** Resources may take locks, so a task that fails while overlapped gets one more try alone. */
    async shared(task, mayRetry) {
        const turn = await this.#take(false);
        try {
            return await task();
        }
        catch (error) {
            if (!turn.overlapped || !mayRetry(error))
                throw error;
        }
        finally {
            this.#give(turn);
        }
        return this.alone(task);
    }
    async alone(task) {
        const turn = await this.#take(true);
        try {
            return await task();
        }
        finally {
            this.#give(turn);
        }
    }
    #take(alone) {
        return new Promise((resolve) => {
            const turn = { alone, overlapped: false, start: () => resolve(turn) };
            this.#waiting.push(turn);
            this.#admit();
        });
    }
    #give(turn) {
        this.#running.delete(turn);
        this.#admit();
    }
    #admit() {
        for (let turn = this.#waiting[this.#next]; turn !== undefined; turn = this.#waiting[++this.#next]) {
            const [other] = this.#running;
            if (other !== undefined) {
                if (turn.alone || other.alone || this.#running.size >= this.limit)
                    return;
                // Any further running turns have already overlapped with this other one.
                turn.overlapped = other.overlapped = true;
            }
            this.#running.add(turn);
            turn.start();
        }
        this.#waiting.length = this.#next = 0;
    }
}

// EXTERNAL MODULE: ./src/engine/process/lookup.ts
var lookup = __webpack_require__(99744);
// EXTERNAL MODULE: ./src/engine/process/run.ts + 3 modules
var run = __webpack_require__(62793);
// EXTERNAL MODULE: ./src/engine/protocol/stderr.ts
var stderr = __webpack_require__(67203);
;// CONCATENATED MODULE: ./src/engine/protocol/runner.ts








/** Prints the variables that a new session would get. dsc puts the user's PATH before the machine's. */
const REGISTRY_ENVIRONMENT = `
  $all = @{}
  foreach ($scope in 'Machine', 'User') {
    [Environment]::GetEnvironmentVariables($scope).GetEnumerator() | ForEach-Object { $all[$_.Key] = $_.Value }
  }
  $all['Path'] = ('User', 'Machine' | ForEach-Object { [Environment]::GetEnvironmentVariable('Path', $_) }) -join ';'
  $all.Remove('USERNAME')
  $bytes = [Text.Encoding]::UTF8.GetBytes(($all | ConvertTo-Json -Compress))
  [Console]::OpenStandardOutput().Write($bytes, 0, $bytes.Length)`;
/** A failure that running alone would not mend. */
class LastingFailure extends resource/* ResourceError */.B {
}
class Runner {
    setup;
    #lanes;
    #executables = new Map();
    #host;
    constructor(setup, host) {
        this.setup = setup;
        this.#lanes = new Lanes(setup.options.concurrency);
        this.#host = {
            ...host,
            env: (0,environment/* withVariables */.sO)(host, { DSC_TRACE_LEVEL: (0,environment/* variable */.bv)(host, 'DSC_TRACE_LEVEL') ?? 'warn' }),
        };
    }
    /** The machine as children see it. */
    get host() {
        return this.#host;
    }
    /** `read` makes sense of stdout, and throws BadOutput where it cannot. */
    async run(invocation, read) {
        let messages = [];
        const attempt = async () => {
            const result = await this.#start(invocation);
            const said = (0,stderr/* readStderr */.F)(result.stderr);
            messages = said.messages;
            try {
                const failure = failureOf(result, invocation);
                if (failure !== undefined)
                    throw new protocol_output/* BadOutput */.lE(failure);
                return read(result.stdout);
            }
            catch (error) {
                if (!(error instanceof protocol_output/* BadOutput */.lE))
                    throw error;
                // The error lines are part of the failure's message, and would otherwise be shown twice.
                messages = messages.filter(({ level }) => level !== 'error');
                const isLasting = ['timeout', 'aborted', 'not-started'].includes(result.fault?.kind ?? '');
                const words = said.explanation === '' ? '' : ` It said: ${said.explanation}`;
                throw new (isLasting ? LastingFailure : resource/* ResourceError */.B)(`${invocation.title} ${error.message}.${words}`);
            }
        };
        try {
            if (invocation.mutating === true)
                return await this.#lanes.alone(attempt);
            return await this.#lanes.shared(attempt, (error) => !(error instanceof LastingFailure || error instanceof resource/* MissingExecutable */.Z));
        }
        finally {
            for (const message of messages)
                invocation.log?.(message);
        }
    }
    /** Takes up what an installer has written to the registry, as a resource on Windows may ask. */
    async refreshEnvironment() {
        if (this.#host.platform !== 'win32')
            return;
        const invocation = {
            title: 'The reading of the environment from the registry',
            executable: (0,environment/* windowsProgram */.E)(this.#host, 'WindowsPowerShell', 'v1.0', 'powershell.exe'),
            args: ['-NoProfile', '-NonInteractive', '-Command', REGISTRY_ENVIRONMENT],
            folder: this.#host.cwd,
        };
        const found = await this.run(invocation, protocol_output/* readJson */.Vh);
        const fresh = (0,source_value/* isObject */.Gv)(found) ? found : {};
        // The old PATH stays at the end, since it holds folders that only this run knows, such as that of `install-dsc`.
        const paths = [fresh.Path, (0,environment/* variable */.bv)(this.#host, 'PATH')].filter(Boolean);
        this.#host = { ...this.#host, env: (0,environment/* withVariables */.sO)(this.#host, { ...fresh, Path: paths.join(';') }) };
        this.#executables.clear();
    }
    #start(invocation) {
        const { args, stdin, folder, mutating, expectedExit, configRoot } = invocation;
        const { options, signal } = this.setup;
        const executable = this.locate(invocation);
        // A change may put another program first on PATH.
        if (mutating === true)
            this.#executables.clear();
        const env = (0,environment/* withVariables */.sO)(this.#host, {
            ...(configRoot !== undefined && { DSC_CONFIG_ROOT: configRoot }),
            ...invocation.variables,
        });
        const timeout = mutating === true ? options.applyTimeout : options.timeout;
        const host = { ...this.#host, env, cwd: folder };
        return (0,run/* runProcess */.R)({ host, executable, args, input: stdin, timeout, signal, mutating, expectedExit });
    }
    /** Throws a MissingExecutable if there is none. */
    locate({ title, executable, folder }) {
        const key = `${folder}\0${executable}`;
        const found = this.#executables.get(key) ?? (0,lookup/* findExecutable */.o)(this.#host, executable, folder);
        if (found === undefined) {
            throw new resource/* MissingExecutable */.Z(`${title} needs the executable '${executable}', which was not found on PATH or in its working folder. ` +
                'Build or install it before this step, or depend on the instance that installs it.');
        }
        this.#executables.set(key, found);
        return found;
    }
}
function failureOf({ fault, exitCode = 0 }, invocation) {
    if (fault?.kind === 'timeout') {
        return `${fault.text}. If it needs longer, raise '${invocation.mutating === true ? 'apply-timeout' : 'timeout'}'`;
    }
    if (fault !== undefined && !(fault.kind === 'encoding' && invocation.ignoresOutput === true))
        return fault.text;
    // Windows gives exit codes unsigned, whereas manifests write an HRESULT as a negative number.
    const code = exitCode | 0;
    const expected = (invocation.expectedExit ?? 0) | 0;
    if (code === expected)
        return undefined;
    if (expected !== 0)
        return `exited with code ${code}, where ${expected} was expected`;
    const meaning = invocation.exitCodes?.[code];
    return `exited with code ${code}${meaning === undefined || meaning === 'Error' ? '' : ` (${meaning})`}`;
}

;// CONCATENATED MODULE: ./src/engine/resources.ts













function openResources(setup) {
    return new MachineResources(setup);
}
function collectSchemas(setup) {
    return snapshotOf(new MachineResources(setup).search);
}
class MachineResources {
    setup;
    #surroundings;
    #runner;
    #extensions;
    /** By the manifest's place and text, so that schemas outlive a rescan unless their manifest has changed. */
    #programs = new Map();
    #found = new Map();
    #secrets = new Map();
    #search;
    constructor(setup) {
        this.setup = setup;
        const { host, options, installed, sensitive } = setup;
        this.#surroundings = { version: options.dscVersion, sensitive };
        this.#runner = new Runner(setup, (0,search_path/* searchPath */.o)(host, options.dscVersion, installed).host);
        this.#extensions = new Extensions(this.#runner, this.#surroundings);
    }
    get search() {
        return (this.#search ??= this.#newSearch());
    }
    find(query) {
        const key = [query.type, query.requireVersion, query.requireAdapter].join('\0');
        return once(this.#found, key, async () => {
            const found = await this.search.find(query);
            return 'form' in found
                ? this.#resource(this.#endpoint(found))
                : { missing: explainMissing(query, found, this.#runner.host, this.#surroundings.version) };
        });
    }
    rescan() {
        this.#search = undefined;
        this.#found.clear();
        this.#secrets.clear();
    }
    secret(name, vault) {
        const key = JSON.stringify([name, vault]);
        return once(this.#secrets, key, () => this.#extensions.secret(this.search.means.shelves, name, vault));
    }
    importFile(absolute) {
        return this.#extensions.importFile(this.search.means.shelves, absolute);
    }
    #newSearch() {
        const { version } = this.#surroundings;
        const { host } = this.#runner;
        const { folders } = (0,search_path/* searchPath */.o)(host, version, this.setup.installed);
        return new Search({
            shelves: new Shelves(this.setup, { folders, host }, this.#surroundings),
            extensions: this.#extensions,
            builtIns: builtIns(this.#runner, version),
            surroundings: this.#surroundings,
            programOf: (manifest) => this.#program(manifest),
        });
    }
    #program(manifest) {
        const { file, pointer } = manifest;
        return once(this.#programs, [file.absolute, pointer, file.text].join('\0'), () => new Program(manifest, this.#runner));
    }
    #resource(endpoint) {
        return new operations/* EndpointResource */.c(endpoint, this.#surroundings, this.#runner);
    }
    #endpoint(found) {
        if (found.form === 'built-in')
            return builtInEndpoint(found.builtIn, this.#surroundings.version);
        if (found.form === 'adapted')
            return adaptedEndpoint(this.#program(found.adapter), found.adapted, this.#surroundings);
        const program = this.#program(found.manifest);
        const endpoint = commandEndpoint(program, this.#surroundings);
        if (found.manifest.kind !== 'adapter')
            return endpoint;
        return {
            ...endpoint,
            open: (properties, call) => endpoint.open(withMarker(program, this.#surroundings, properties, call), call),
            member: (name, type, shared) => this.#member(program, name, type, shared),
        };
    }
    async #member(program, name, type, shared) {
        const { manifest } = program;
        let adapted = { type };
        // A single adapter may need the type's path, which only a search gives. The others find their types themselves.
        if (manifest.adapter?.inputKind === 'single') {
            const found = await this.search.find({ type, requireAdapter: manifest.type });
            if ('adapted' in found)
                adapted = found.adapted;
        }
        return this.#resource(adaptedEndpoint(program, adapted, this.#surroundings, { name, shared }));
    }
}


/***/ })

};
