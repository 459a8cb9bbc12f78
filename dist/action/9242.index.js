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


/***/ })

};
