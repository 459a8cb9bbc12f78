// Precompiles schemas/catalogue into src/generated: the facts of every type in one small module, and each schema in a
// module of its own, so that a run loads only the types that its documents use. docs/resource-schemas.md has the format.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON Merge Patch (RFC 7396). */
function patched(target, patch) {
  if (!isObject(patch)) return patch;
  const result = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = patched(result[key], value);
  }
  return result;
}

const entries = readdirSync('schemas/catalogue')
  .filter((file) => file.endsWith('.json'))
  .sort()
  .flatMap((file) => JSON.parse(readFileSync(`schemas/catalogue/${file}`, 'utf8')));

function entryOf(type) {
  const { like, ...entry } = entries.find(({ types }) => types.includes(type));
  return like === undefined ? entry : patched(entryOf(like), entry);
}

/** A type's facts in one release. */
function factsOf(type, release) {
  const { changes = {}, ...first } = entryOf(type);
  const applied = Object.entries(changes).filter(([since]) => since <= release);
  const facts = applied.reduce((result, [, patch]) => patched(result, patch), first);
  return JSON.parse(JSON.stringify(facts), (_, value) =>
    value?.['x-like'] === undefined ? value : factsOf(value['x-like'], release).schema,
  );
}

const modules = new Map();
const written = {};
mkdirSync('src/generated/catalogue', { recursive: true });

function moduleOf(schema) {
  const text = JSON.stringify(schema);
  if (!modules.has(text)) {
    const ajv = new Ajv({ allErrors: true, verbose: true, messages: false, strict: false, code: { source: true } });
    modules.set(text, `catalogue/${modules.size}.cjs`);
    writeFileSync(`src/generated/${modules.get(text)}`, standalone(ajv, ajv.compile(schema)));
  }
  return modules.get(text);
}

function recordOf(type, since) {
  const { kind = 'resource', shippedWith = 'DSC', schema, ...facts } = factsOf(type, since);
  const { os, capabilities, deprecation, exportTakesFilters, keys, moduleVersion } = facts;
  const openKeys = schema?.additionalProperties === false ? undefined : Object.keys(schema?.properties ?? {});
  const record = {
    type,
    since,
    kind,
    shippedWith,
    moduleVersion,
    os,
    capabilities,
    deprecation,
    exportTakesFilters,
    keys,
    openKeys,
  };
  written[`${type} ${since}`] = schema;
  const load = schema === undefined ? '' : `,load:()=>import('./${moduleOf(schema)}')`;
  return `${JSON.stringify(record).slice(0, -1)}${load}}`;
}

const records = entries
  .flatMap(({ types }) => types)
  .flatMap((type) => {
    const { since, changes = {} } = entryOf(type);
    return [since, ...Object.keys(changes).filter((release) => release > since)].map((from) => recordOf(type, from));
  });

/** Writes a module with one default export, and the declaration of its type. */
function writeModule(file, expression, declaration) {
  writeFileSync(`src/generated/${file}.js`, `export default ${expression};\n`);
  writeFileSync(`src/generated/${file}.d.ts`, declaration);
}

const parsed = (value) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

writeModule(
  'catalogue-types',
  `[\n${records.join(',\n')}\n]`,
  `import type { CatalogueType } from '../catalog/catalogue.js';
declare const types: readonly CatalogueType[];
export default types;
`,
);

// The schemas as they are written, which only `dsc-gate schemas` loads.
writeModule(
  'catalogue-schemas',
  parsed(written),
  `import type { Value } from '../value/value.js';
declare const schemas: Partial<Record<string, Value>>;
export default schemas;
`,
);

// The facts of PowerShell modules are data, which a run loads only for a type that is not shipped.
const published = readdirSync('schemas/catalogue/modules')
  .sort()
  .map((file) => JSON.parse(readFileSync(`schemas/catalogue/modules/${file}`, 'utf8')));
writeModule(
  'catalogue-modules',
  parsed(published),
  `import type { PowerShellModule } from '../powershell/resource.js';
declare const modules: readonly PowerShellModule[];
export default modules;
`,
);
// The names alone tell whether the facts are worth loading.
writeModule(
  'module-names',
  JSON.stringify(published.map(({ name }) => name.toLowerCase())),
  'declare const names: readonly string[];\nexport default names;\n',
);
