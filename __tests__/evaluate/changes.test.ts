import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { parseOptions } from '../../src/config/parse-options.js';
import { compareEntries } from '../../src/evaluate/changes/compare.js';
import { entriesOfState } from '../../src/evaluate/changes/entries.js';
import { evaluateDocument } from '../../src/evaluate/evaluate-document.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { sourceFromText } from '../../src/workspace/read.js';
import { RepositorySources } from '../../src/workspace/repository-sources.js';
import { SCHEMA } from '../support/repo.js';

const RUNS = { seed: 14, numRuns: 100 };
const root = process.cwd();
const { dscVersion: version } = parseOptions(() => undefined, { platform: process.platform, env: {}, cwd: root });

function entries(text) {
  const request = {
    version,
    mode: 'validate',
    parameters: new Map(),
    sources: new RepositorySources(root),
    kindOf: () => undefined,
    sensitive: new SensitiveValues(),
  };
  return entriesOfState(evaluateDocument(sourceFromText(text, 'a.dsc.yaml', root), request));
}
const changes = (before, after) => compareEntries(entries(before), entries(after), () => false);

const word = fc.stringMatching(/^[a-z][a-z0-9 ]{0,6}$/);
const unknown = word.map((name) => `[concat('${name}', envvar('HOST'))]`);
const leaf = fc.oneof(word, fc.integer(), fc.boolean(), unknown);
const value = fc.oneof(leaf, fc.array(word, { maxLength: 3 }), fc.dictionary(word, leaf, { maxKeys: 3 }));
const instances = fc.array(
  fc.record({ properties: fc.dictionary(word, value, { minKeys: 1, maxKeys: 4 }), isGrouped: fc.boolean() }),
  { minLength: 1, maxLength: 6 },
);

function documentOf(list) {
  const resources = list.map(({ properties, isGrouped }, index) => {
    const instance = { name: `Item ${index}`, type: 'Example/Item', properties };
    const body = { $schema: SCHEMA, resources: [instance] };
    return isGrouped ? { name: `Group ${index}`, type: 'Microsoft.DSC/Group', properties: body } : instance;
  });
  return { $schema: SCHEMA, resources };
}

const style = fc.record({
  indent: fc.integer({ min: 2, max: 6 }),
  sortMapEntries: fc.boolean(),
  collectionStyle: fc.constantFrom('block', 'flow'),
  defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
  newline: fc.constantFrom('\n', '\r\n'),
});
const reformatted = (document, options) =>
  `# A comment\n${stringify({ ...document, resources: document.resources.toReversed() }, options)}`.replaceAll(
    '\n',
    options.newline,
  );

test('a reformatted copy has no change', () => {
  fc.assert(
    fc.property(instances, style, (list, options) => {
      const text = reformatted(documentOf(list), options);
      expect(entries(text).length).toBeGreaterThanOrEqual(list.length);
      expect(changes(JSON.stringify(documentOf(list)), text)).toEqual([]);
    }),
    RUNS,
  );
});

test('a reformatted copy with one value changed has exactly that change', () => {
  const replacement = fc.constantFrom('NEW', "[concat('NEW', envvar('HOST'))]", 0.5, ['NEW']);
  fc.assert(
    fc.property(instances, style, fc.nat(), fc.nat(), replacement, (list, options, i, k, after) => {
      const index = i % list.length;
      const keys = Object.keys(list[index].properties);
      const key = keys[k % keys.length];
      const copy = list.with(index, { ...list[index], properties: { ...list[index].properties, [key]: after } });
      const found = changes(JSON.stringify(documentOf(list)), reformatted(documentOf(copy), options));
      expect(
        found.map((each) => [
          each.action,
          each.after.desired.address.name,
          each.differences.map(({ property }) => property),
        ]),
      ).toEqual([['modified', `Item ${index}`, [key]]]);
    }),
    RUNS,
  );
});
