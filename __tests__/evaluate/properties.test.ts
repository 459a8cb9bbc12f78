import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'yaml';
import { orderInstances } from '../../src/evaluate/order.js';
import { RELEASES } from '../../src/dsc/versions.js';
import { checkFiles, filesOf } from '../support/documents.js';
import { makeRepo, writeFiles } from '../support/repo.js';
import { CASES } from '../rules/documents/cases/index.js';

const KEYS =
  'name type properties resources dependsOn copy count condition parameters variables functions outputs metadata directives defaultValue __proto__ $schema configurationContent parametersContent treatAsArray 0';
const TEXTS = [
  '',
  '[',
  'Microsoft.DSC/Group',
  'Microsoft.DSC/Include',
  'Acme/Adapter',
  'secureString',
  'A/B:a',
  "[parameters('p')]",
  '[copyIndex()]',
  "[reference('A/B:a')]",
  '[null()]',
  'resources: [1, {}]',
];

/** Every place in a value, as its holder and key. */
function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

test('no mutation of a document throws, and every finding lies inside its file', () => {
  const root = makeRepo();
  const key = fc.constantFrom(...KEYS.split(' '));
  const leaf = fc.constantFrom(null, true, 0, -1, 3, 1.5, ...TEXTS);
  const value = fc.oneof(leaf, fc.array(leaf, { maxLength: 2 }), fc.dictionary(key, leaf, { maxKeys: 2 }));
  const mutation = fc.record({
    at: fc.nat(),
    from: fc.nat(),
    how: fc.constantFrom('replace', 'remove', 'add', 'graft'),
    key,
    value,
  });
  const examples = Object.values(CASES).flatMap((cases) => cases.map(([, example]) => example));
  const setting = fc.record({
    version: fc.constantFrom(...RELEASES),
    mode: fc.constantFrom('validate', 'apply'),
    dialect: fc.constantFrom(undefined, undefined, 'winget'),
  });
  const property = fc.property(
    fc.constantFrom(...examples),
    fc.array(mutation, { minLength: 1, maxLength: 4 }),
    setting,
    (example, mutations, options) => {
      const files = filesOf(example);
      const [name] = Object.keys(files);
      const document = parse(files[name]);
      for (const { at, from, how, key, value } of mutations) {
        const places = placesIn(document);
        if (places.length === 0) break;
        const [holder, member] = places[at % places.length];
        const [donor, organ] = places[from % places.length];
        if (how === 'remove') Reflect.deleteProperty(holder, member);
        else
          Object.defineProperty(holder, how === 'add' ? key : member, {
            value: structuredClone(how === 'graft' ? donor[organ] : value),
            enumerable: true,
            configurable: true,
          });
      }
      writeFiles(root, { ...files, [name]: document });
      const { findings, sources } = checkFiles(files, { ...options, root });
      for (const { file, line, column, endLine, message } of findings) {
        const lines = sources.get(file).text.split('\n');
        expect(line >= 1 && line <= endLine && endLine <= lines.length).toBe(true);
        expect(column >= 1 && column <= lines[line - 1].length + 1).toBe(true);
        expect(message).not.toMatch(/undefined|\[object/);
      }
    },
  );
  fc.assert(property, { seed: 11, numRuns: 600 });
});

const graph = fc.array(fc.uniqueArray(fc.nat(11), { maxLength: 3 }), { minLength: 12, maxLength: 12 });

function stepsOf(edges) {
  const steps = edges.map((_, index) => ({ index, dependsOn: [] }));
  edges.forEach((targets, index) => (steps[index].dependsOn = targets.map((target) => steps[target])));
  return steps;
}

test('the order is always the first instance of the document whose dependencies have run', () => {
  const ranks = fc.shuffledSubarray([...Array(12).keys()], { minLength: 12 });
  const property = fc.property(graph, ranks, (edges, rank) => {
    const steps = stepsOf(edges.map((targets, index) => targets.filter((target) => rank[target] < rank[index])));
    const expected = [];
    const isReady = (step) => !expected.includes(step) && step.dependsOn.every((other) => expected.includes(other));
    while (expected.length < steps.length) expected.push(steps.find(isReady));
    const { order, cycles } = orderInstances(steps);
    expect([order.map(({ index }) => index), cycles]).toEqual([expected.map(({ index }) => index), []]);
  });
  fc.assert(property, { seed: 12, numRuns: 500 });
});

test('every reported cycle is real, and every instance outside them runs after its dependencies', () => {
  const property = fc.property(graph, (edges) => {
    const { order, cycles } = orderInstances(stepsOf(edges));
    expect(new Set(order).size).toBe(12);
    for (const cycle of cycles)
      cycle.forEach((step, i) => expect(step.dependsOn.includes(cycle[(i + 1) % cycle.length])).toBe(true));
    for (const step of order.filter((step) => !cycles.flat().includes(step))) {
      expect(step.dependsOn.every((other) => order.indexOf(other) < order.indexOf(step))).toBe(true);
    }
  });
  fc.assert(property, { seed: 13, numRuns: 500 });
});
