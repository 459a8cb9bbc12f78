// Precompiles schemas/*.schema.json into src/generated, so that a run does not pay for loading ajv's compiler.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const SUFFIX = '.schema.json';
const DECLARATION = `import type { ValidateFunction } from 'ajv';
declare const validate: ValidateFunction;
export = validate;
`;

/** Descriptions are for editors. A property of that name has a schema for its value, and stays. */
function withoutProse(key, value) {
  return key === 'description' && typeof value === 'string' ? undefined : value;
}

/** ajv copies its list of errors for each faulty item behind a $ref, which is quadratic in a long list of instances. */
function linear(code) {
  return code.replace(/vErrors\.concat\(([\w.]+)\)/g, '($1.forEach((error) => vErrors.push(error)), vErrors)');
}

/** A class of letters in all scripts takes milliseconds to compile, so its ASCII part is tried first. */
function asciiFirst(code) {
  const letters = String.raw`[\\p{L}\\p{M}\\p{Nd}\\p{Pc}]`;
  return code.replace(/new RegExp\(("[^"]*"), "u"\)/g, (full, pattern) => {
    if (!pattern.includes(letters)) return full;
    const ascii = `new RegExp(${pattern.replaceAll(letters, String.raw`\\w`)}, "u")`;
    return `((ascii, full) => ({ test: (text) => ascii.test(text) || (full ??= ${full}).test(text) }))(${ascii})`;
  });
}

// Inlining each $ref would make the code several times longer, and every start has to read it.
const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  messages: false,
  strict: false,
  inlineRefs: false,
  code: { source: true },
});
const files = readdirSync('schemas').filter((file) => file.endsWith(SUFFIX));
for (const file of files) ajv.addSchema(JSON.parse(readFileSync(`schemas/${file}`, 'utf8'), withoutProse), file);

rmSync('src/generated', { recursive: true, force: true });
mkdirSync('src/generated');
for (const file of files) {
  const name = file.slice(0, -SUFFIX.length);
  // CommonJS, because ajv's output calls require() for its helpers even when asked for a module.
  writeFileSync(`src/generated/${name}.cjs`, asciiFirst(linear(standalone(ajv, ajv.getSchema(file)))));
  writeFileSync(`src/generated/${name}.d.cts`, DECLARATION);
}
