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

writeFileSync('src/generated/catalogue-types.js', `export default [\n${records.join(',\n')}\n];\n`);
writeFileSync(
  'src/generated/catalogue-types.d.ts',
  `import type { CatalogueType } from '../catalog/catalogue.js';
declare const types: readonly CatalogueType[];
export default types;
`,
);

// The schemas as they are written, which only `dsc-gate schemas` loads.
writeFileSync(
  'src/generated/catalogue-schemas.js',
  `export default JSON.parse(${JSON.stringify(JSON.stringify(written))});\n`,
);
writeFileSync(
  'src/generated/catalogue-schemas.d.ts',
  `import type { Value } from '../value/value.js';
declare const schemas: Partial<Record<string, Value>>;
export default schemas;
`,
);

// The facts of PowerShell modules are data, which a run loads only for a type that is not shipped.
const published = readdirSync('schemas/catalogue/modules')
  .sort()
  .map((file) => JSON.parse(readFileSync(`schemas/catalogue/modules/${file}`, 'utf8')));
writeFileSync(
  'src/generated/catalogue-modules.js',
  `export default JSON.parse(${JSON.stringify(JSON.stringify(published))});\n`,
);
writeFileSync(
  'src/generated/catalogue-modules.d.ts',
  `import type { PowerShellModule } from '../powershell/resource.js';
declare const modules: readonly PowerShellModule[];
export default modules;
`,
);
// The names alone tell whether the facts are worth loading.
writeFileSync(
  'src/generated/module-names.js',
  `export default ${JSON.stringify(published.map(({ name }) => name.toLowerCase()))};\n`,
);
writeFileSync('src/generated/module-names.d.ts', 'declare const names: readonly string[];\nexport default names;\n');
