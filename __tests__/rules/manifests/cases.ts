import { adapted, DATED, extension, resource, RUN } from '../../support/manifests.js';

const json = (members) => ({ 'a.dsc.resource.json': resource(members) });
const ext = (members) => ({ 'a.dsc.extension.json': extension(members) });
const adapt = (members) => ({ 'a.dsc.adaptedresource.json': adapted(members) });
const list = (members) => ({ 'a.dsc.manifests.json': members });
const embedded = (schema) => json({ schema: { embedded: schema } });
const property = (schema) => embedded({ properties: { size: schema } });
const args = (...items) => json({ get: { ...RUN, args: items } });
const HEAD = `$schema: ${resource().$schema}\ntype: Acme/Thing\nversion: 1.0.0\nget: {executable: node}\n`;
const yaml = (rest) => ({ 'a.dsc.resource.yaml': HEAD + rest });
const TAGGED = 'schema: !embedded {type: object}\n';
const TEXT = JSON.stringify(resource(), null, 2);
const ADAPTER = { list: { executable: 'node' }, config: 'full' };
const EXIST = 'https://aka.ms/dsc/schemas/v3/resource/properties/exist.json';

/** Manifests without a finding. dsc loads each. */
export const CLEAN = [
  ['C2 the least that a resource needs', json()],
  ['C2 a schema command', json({ schema: { command: { executable: 'node', args: [{ resourceTypeArg: '-t' }] } } })],
  ['C2 a validate command in place of a schema', json({ schema: undefined, validate: RUN })],
  [
    'C3 every optional part',
    json({ set: RUN, test: { ...RUN, return: 'state' }, exitCodes: { '-5': 'x' }, tags: ['a'] }),
  ],
  ['a broken pattern in a definition that nothing uses', embedded({ $defs: { a: { pattern: '(', default: 'x' } } })],
  [
    'one id in two places',
    embedded({ properties: { a: { $id: 'https://a.example/b', type: 'string' }, b: { $id: 'https://a.example/b' } } }),
  ],
  [
    'escaped surrogates and a huge integer in JSON',
    {
      'a.dsc.resource.json': JSON.stringify(
        resource({ description: 'EMOJI', schema: { embedded: { maximum: 1e20 } } }),
      ).replace('EMOJI', '\\ud83d\\ude00'),
    },
  ],
  ['C5 no set', json({ set: undefined })],
  ['K3 an adapter', json({ kind: 'adapter', adapter: ADAPTER, validate: RUN })],
  ['K4 a group', json({ kind: 'group' })],
  ['K5 an importer', json({ kind: 'importer', get: undefined, resolve: RUN })],
  ['K6 an exporter', json({ kind: 'exporter', get: undefined, export: RUN })],
  ['null for optional keys', json({ set: null, kind: null, get: { ...RUN, args: null } })],
  ['a prerelease version with build metadata', json({ version: '1.0.0-beta.1+7' })],
  ['letters beyond ASCII in the type', json({ type: 'Société/Café' })],
  ['a tagged schema in YAML', yaml(TAGGED)],
  ['a tagged schema command in YAML', yaml('schema: !command\n  executable: node\n')],
  ['YAML scalars where text is wanted', yaml(`${TAGGED}description: 5\ntags: [2026]\nexitCodes:\n`)],
  ['a byte-order mark before a YAML comment', { 'a.dsc.resource.yaml': `\ufeff# a\n${HEAD}${TAGGED}` }],
  ['a file name in capitals', { 'A.DSC.Resource.JSON': resource() }],
  [
    'a canonical property that is bundled',
    embedded({ properties: { _exist: { $ref: EXIST } }, $defs: { e: { $id: EXIST } } }),
  ],
  ['a condition', json({ condition: "[not(equals(tryWhich('dsc'), 'x'))]" })],
  ['an extension', ext({ secret: { executable: 'node', args: [{ nameArg: '-n' }, { vaultArg: '-v' }] } })],
  ['an adapted resource', adapt()],
  ['a list', list({ resources: [resource()], extensions: null })],
];

/** A title, the files, whether dsc 3.2 loads them, and the one finding: rule, level, the text of its line, its words. */
// prettier-ignore
export const FLAWED = [
  ['C2 no $schema', json({ $schema: undefined }), false, 'invalid-manifest', 'error', '{', "The manifest needs the key '$schema'"],
  ['C3 an operation without its executable', json({ set: { input: 'stdin' } }), false, 'invalid-manifest', 'error', '"set"', "'set' needs the key 'executable'"],
  ['K1 a kind that does not exist', json({ kind: 'grop' }), false, 'invalid-manifest', 'error', '"kind"', "Did you mean 'group'?"],
  ['a number as the version', json({ version: 1 }), false, 'invalid-manifest', 'error', '"version"', 'a version such as 1.0.0'],
  ['a number as an argument', args(5), false, 'invalid-manifest', 'error', '5', 'Put it in quotes'],
  ['a tag of two words', json({ tags: ['a-b'] }), false, 'invalid-manifest', 'error', '"a-b"', 'one word'],
  ['an exit code in hex', json({ exitCodes: { '0x5': 'a' } }), false, 'invalid-manifest', 'error', '"0x5"', 'in decimal'],
  ['an unsigned exit code', json({ exitCodes: { 2147942405: 'a' } }), false, 'invalid-manifest', 'error', '"2147942405"', '-2147024891'],
  ['both forms of schema', json({ schema: { embedded: {}, command: { executable: 'a' } } }), false, 'invalid-manifest', 'error', '"schema"', 'the one key'],
  ['a schema without its embedded key', json({ schema: { type: 'object', properties: {} } }), false, 'invalid-manifest', 'error', '"schema"', 'the one key'],
  ['an adapter without an input kind', json({ adapter: { list: ADAPTER.list } }), false, 'invalid-manifest', 'error', '"adapter"', "'inputKind' or 'config'"],
  ['an adapter with two input kinds', json({ adapter: { ...ADAPTER, inputKind: 'full' } }), false, 'invalid-manifest', 'error', '"adapter"', 'together'],
  ['an adapted resource without a path', adapt({ path: undefined }), false, 'invalid-manifest', 'error', '{', "'path' or 'content'"],
  ['an import without file extensions', ext({ import: { executable: 'a' } }), false, 'invalid-manifest', 'error', '"import"', 'fileExtensions'],
  ['a list that is no array', list({ resources: resource() }), false, 'invalid-manifest', 'error', '"resources"', 'an array'],
  ['a misspelt top-level key', json({ descripton: 'a' }), false, 'unknown-manifest-key', 'error', '"descripton"', "Did you mean 'description'?"],
  ['a misspelt required key', json({ get: { exectuable: 'a' } }), false, 'unknown-manifest-key', 'error', '"exectuable"', "Did you mean 'executable'?"],
  ['a schema by address', json({ schema: { url: 'a' } }), false, 'unknown-manifest-key', 'error', '"url"', "'embedded' or 'command'"],
  ['a misspelt nested key', json({ set: { ...RUN, implementsPreTest: true } }), true, 'ignored-manifest-key', 'error', '"implementsPreTest"', "silently ignores it. Did you mean 'implementsPretest'?"],
  ['a nested key that means nothing there', json({ get: { ...RUN, return: 'state' } }), true, 'ignored-manifest-key', 'warning', '"return"', "not a key of 'get'"],
  ['the old name of implementsPretest', json({ set: { ...RUN, preTest: true } }), true, 'ignored-manifest-key', 'warning', '"preTest"', "Did you mean 'implementsPretest'?"],
  ['a misspelt key of a list', list({ resources: [resource()], extension: [] }), true, 'ignored-manifest-key', 'error', '"extension"', "Did you mean 'extensions'?"],
  ['C2 a hyphen in the type', json({ type: 'My-Co/Thing' }), false, 'invalid-manifest-type', 'error', '"type"', 'not a type name'],
  ['a version of two numbers', json({ version: '1.0' }), false, 'invalid-manifest-version', 'error', '"version"', 'three numbers'],
  ['a version with a v', json({ version: 'v1.0.0' }), false, 'invalid-manifest-version', 'error', '"version"', 'three numbers'],
  ['a day that is not in the calendar', json({ version: '2026-02-30' }), false, 'invalid-manifest-version', 'error', '"version"', 'three numbers'],
  ['a date as the version of an extension', ext({ version: '2026-02-03' }), false, 'invalid-manifest-version', 'error', '"version"', 'three numbers'],
  ['one bad entry of a list', list({ resources: [resource(), resource({ version: '2' })] }), false, 'invalid-manifest-version', 'error', '"version": "2"', "'2'"],
  ['a what-if argument on get', args({ whatIfArg: '-w' }), false, 'invalid-manifest-argument', 'error', '{', "An argument of 'get'"],
  ['a misspelt argument', args({ jsonInputArgs: '-i' }), false, 'invalid-manifest-argument', 'error', '{', "Did you mean 'jsonInputArg'?"],
  ['an argument of a later release', args({ resourceVersionArg: '-v' }), false, 'unsupported-feature', 'error', '"resourceVersionArg"', 'needs DSC 3.3'],
  ['K1 a capitalised kind under a dated $schema', json({ $schema: DATED, kind: 'Group' }), false, 'preview-form', 'warning', '"kind"', "Write 'group'"],
  ['K1 a capitalised kind under a v3 $schema', json({ kind: 'Group' }), false, 'preview-form', 'error', '"kind"', "Write 'group'"],
  ['C3 provider', json({ $schema: DATED, kind: 'adapter', provider: ADAPTER, validate: RUN }), false, 'preview-form', 'warning', '"provider"', "Write 'adapter'"],
  ['C7 input as arguments', json({ $schema: DATED, get: { ...RUN, input: 'args' } }), false, 'preview-form', 'warning', '"input"', "Write 'stdin'"],
  ['C2 no get', json({ get: undefined, set: RUN }), true, 'kind-method-mismatch', 'error', '"type"', "no 'get'"],
  ['C2 no get, but an export', json({ get: undefined, export: RUN }), true, 'kind-method-mismatch', 'warning', '"type"', "no 'get'"],
  ['K3 an adapter without its block', json({ kind: 'adapter' }), true, 'kind-method-mismatch', 'error', '"kind"', "'adapter' block"],
  ['K3 an adapter without validate', json({ kind: 'adapter', adapter: ADAPTER }), true, 'kind-method-mismatch', 'warning', '"kind"', "'validate'"],
  ['K5 an importer without resolve', json({ kind: 'importer' }), true, 'kind-method-mismatch', 'warning', '"kind"', "'resolve'"],
  ['K6 an exporter without export', json({ kind: 'exporter' }), true, 'kind-method-mismatch', 'error', '"kind"', "'export'"],
  ['an extension without a command', ext({ discover: undefined }), true, 'kind-method-mismatch', 'warning', '"type"', 'does nothing'],
  ['C2 no way to validate', json({ schema: undefined }), true, 'missing-instance-schema', 'error', '"type"', "neither 'schema' nor 'validate'"],
  ['K2 an inferred adapter', json({ adapter: ADAPTER, validate: RUN }), true, 'adapter-kind-not-stated', 'warning', '"type"', "'kind: adapter'"],
  ['a set without input', json({ set: { executable: 'a' } }), true, 'unconnected-command', 'warning', '"set"', 'never receives'],
  ['a test without return', json({ test: RUN }), true, 'unconnected-command', 'warning', '"test"', "'return: state'"],
  ['a type that JSON Schema lacks', property({ type: 'int' }), true, 'invalid-resource-schema', 'error', '"type": "int"', "write 'integer'"],
  ['required as a flag', property({ required: true }), true, 'invalid-resource-schema', 'error', '"required"', 'an array'],
  ['a broken pattern', property({ pattern: '[\\w-.]' }), true, 'invalid-resource-schema', 'error', '"pattern"', 'not a regular expression'],
  ['a reference to nothing', property({ $ref: '#/$defs/size' }), true, 'invalid-resource-schema', 'error', '"$ref"', 'leads nowhere'],
  ['a remote reference', property({ $ref: 'https://example.com/a.json' }), true, 'invalid-resource-schema', 'error', '"$ref"', 'not fetched'],
  ['an unknown draft', embedded({ $schema: 'http://json-schema.org/schema#' }), true, 'invalid-resource-schema', 'error', '"$schema": "http://json', 'a draft'],
  ['a mistake under a YAML tag', yaml('schema: !embedded\n  title: a\n  type: map\n'), true, 'invalid-resource-schema', 'error', 'type: map', 'not a type'],
  ['a default that breaks its schema', property({ minimum: 1, default: 0 }), true, 'invalid-schema-default', 'warning', '"default"', 'The default must be at least 1.'],
  ['a canonical property by address', property({ $ref: EXIST }), true, 'remote-schema-reference', 'warning', '"$ref"', '{"type":"boolean","default":true}'],
  ['an ordinary schema map in YAML', yaml('schema:\n  embedded: {}\n'), false, 'untagged-yaml-schema', 'warning', 'schema:', "'schema: !embedded'"],
  ['a tag among the metadata', yaml(`${TAGGED}metadata: {a: !b c}\n`), false, 'yaml-tag', 'error', 'metadata', "'!b'"],
  ['a comment in JSON', { 'a.dsc.resource.json': `// note\n${TEXT}` }, false, 'syntax', 'error', '// note', 'Remove comments'],
  ['a merge', yaml(`${TAGGED}metadata: {a: &a {executable: node, input: stdin}}\nset: {<<: *a}\n`), false, 'merge-key', 'error', 'set:', 'does not merge'],
  ['one missing file that a list names twice', list({ resources: ['A/One', 'A/Two'].map((type) => resource({ type, get: { ...RUN, executable: './gone' } })) }), true, 'missing-resource-file', 'notice', '"executable"', 'gone'],
  ['a trailing comma in JSON', { 'a.dsc.resource.json': TEXT.replace('"stdin"', '"stdin",') }, false, 'syntax', 'error', '"input"', 'strict JSON'],
  ['a comment in JSON', { 'a.dsc.resource.json': TEXT.replace('"1.0.0",', '"1.0.0", # new') }, false, 'syntax', 'error', '"version"', 'strict JSON'],
  ['a byte-order mark', { 'a.dsc.resource.json': `\ufeff${TEXT}` }, false, 'file-encoding', 'error', '{', 'byte-order mark'],
  ['a repeated key', { 'a.dsc.resource.json': TEXT.replace('"get"', '"version": "2.0.0",\n"get"') }, false, 'duplicate-key', 'error', '"version"', 'version'],
  ['one type and version twice', { ...json(), 'b.dsc.resource.json': resource({ type: 'ACME/thing' }) }, true, 'duplicate-manifest', 'warning', '"type": "ACME', "in 'a.dsc.resource.json'"],
  ["another kind's $schema", ext({ $schema: resource().$schema }), true, 'unconventional-manifest', 'warning', '"$schema"', 'extension/manifest.json'],
  ['C2 more than a group and an area', json({ type: 'A.B.C.D/Thing' }), true, 'unconventional-manifest', 'warning', '"type"', 'more parts'],
  ['a date as the version', json({ version: '2026-02-03-beta' }), true, 'outdated-manifest', 'notice', '"version"', 'a date'],
  ['a whatIf command', json({ whatIf: RUN }), true, 'outdated-manifest', 'notice', '"whatIf"', 'whatIfArg'],
  ['an executable that is not built', json({ get: { executable: './bin/thing' } }), true, 'missing-resource-file', 'notice', '"executable"', './bin/thing'],
  ['an adapted file that is not there', adapt({ path: 'gone.psd1' }), false, 'missing-resource-file', 'notice', '"path"', 'gone.psd1'],
  ['a condition that does not parse', json({ condition: '[not(true) x]' }), false, 'invalid-manifest-condition', 'error', '"condition"', 'skips'],
  ['a condition that reads a parameter', json({ condition: "[parameters('a')]" }), false, 'invalid-manifest-condition', 'error', '"condition"', 'no parameters'],
  ['a condition that is plain text', json({ condition: 'true' }), false, 'invalid-manifest-condition', 'error', '"condition"', 'a string'],
];
