import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { evaluate } from '../../src/expression/evaluate.js';
import { BUILTINS } from '../../src/expression/functions/index.js';
import { parse } from '../../src/expression/parser.js';
import { isPlainText } from '../../src/expression/plain-text.js';
import { entriesOf, equal, get, isObject, objectOf, typeOf, Unknown } from '../../src/value/value.js';
import { parseDscVersion, RELEASES } from '../../src/dsc/versions.js';
import { FAMILIES } from './cases/index.js';
import { MACHINE, makeContext } from './fixture.js';

const RUNS = { seed: 20310309, numRuns: 1500 };
const CASES = Object.values(FAMILIES).flat();
const release = fc.constantFrom(...RELEASES);

const fragment = fc.constantFrom(..."[]()',. \n\t-0\0\ufeff\ud800", "''", '[[', 'true', '12', 'my.head', 'lambda(');
const soup = fc.array(fc.oneof(fragment, fragment, fc.constantFrom(...BUILTINS.keys()), fc.string({ maxLength: 2 })));
const damaged = fc
  .tuple(fc.constantFrom(...CASES), fc.nat(60), fc.nat(3), fragment)
  .map(([{ text }, at, removed, inserted]) => text.slice(0, at) + inserted + text.slice(at + removed));
const anyText = fc.oneof(
  soup.map((parts) => `[${parts.join('')}`),
  damaged,
  fc.string({ unit: 'binary' }),
);

function partsOf(node) {
  if (node.kind === 'literal') return [node];
  return [node, ...node.args.flatMap(partsOf), ...node.accessors.flatMap((part) => [part, ...partsOf(part.key)])];
}

test('any text gives a tree or a problem, and every span lies inside it', () => {
  const law = fc.property(anyText, release, (text, version) => {
    const { tree, problems } = parse(text, parseDscVersion(version));
    expect(problems).toHaveLength(tree === undefined ? 1 : 0);
    if (isPlainText(text)) expect(tree.value).toBe(text);
    const spans = [
      ...(tree === undefined ? [] : partsOf(tree).map(({ start, end }) => [start, end])),
      ...evaluate(text, makeContext({ version, machine: MACHINE })).problems.map(({ span }) => span),
    ];
    expect(spans.filter(([start, end]) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
  });
  fc.assert(law, RUNS);
});

test('any text survives being quoted', () => {
  const text = anyText.filter((candidate) => !candidate.includes('\0'));
  const law = fc.property(text, release, (value, version) => {
    const quoted = `[concat('', '${value.replaceAll("'", "''")}')]`;
    expect(evaluate(quoted, makeContext({ version }))).toMatchObject({ value, problems: [] });
  });
  fc.assert(law, { ...RUNS, numRuns: 300 });
});

test('any function, given any arguments, gives a value or a problem', () => {
  const argument = fc.constantFrom(
    ...[
      "''",
      "'a/b'",
      "'{0}'",
      "'::/0'",
      '0',
      '-1',
      '2',
      'true',
      'null()',
      "json('1.5')",
      "json('-9223372036854775808')",
    ],
    ...["parameters('hosts')", "parameters('pool')", "parameters('login')", 'createArray()', "lambda('x', true())"],
    ...['context()', 'context().os', 'systemRoot()', 'createArray(context().os)'],
  );
  const law = fc.property(fc.constantFrom(...BUILTINS.keys()), fc.array(argument, { maxLength: 3 }), (name, args) => {
    const context = makeContext({ version: '3.3', position: 'default', copy: { name: 'a/b', index: 0 } });
    const { value, problems } = evaluate(`[${name}(${args.join()})]`, context);
    expect(value).toBeDefined();
    expect(value).not.toBeNaN();
    expect(problems.filter(({ message }) => !/^[^\n]+[.?]$/.test(message) || /undefined|NaN/.test(message))).toEqual(
      [],
    );
  });
  fc.assert(law, { ...RUNS, numRuns: 3000 });
});

/** Whether `vague` says nothing that is untrue of `exact`. */
function describes(vague, exact) {
  if (vague instanceof Unknown) return vague.type === undefined || vague.type === typeOf(exact);
  if (Array.isArray(vague))
    return vague.length === exact?.length && vague.every((item, i) => describes(item, exact[i]));
  if (!isObject(vague)) return equal(vague, exact);
  const keys = Object.keys(vague);
  return (
    isObject(exact) &&
    keys.length === Object.keys(exact).length &&
    keys.every((key) => describes(vague[key], get(exact, key)))
  );
}

/** Makes the value, or parts of it, unknown. `choose` gives a number from 0 to 3. */
function blur(value, choose) {
  const choice = choose();
  if (choice < 2) return new Unknown(choice === 0 ? undefined : typeOf(value));
  if (Array.isArray(value)) return value.map((item) => blur(item, choose));
  if (choice === 2 || !isObject(value)) return value;
  return objectOf(entriesOf(value).map(([key, member]) => [key, blur(member, choose)]));
}

/** The arguments that stand for a value on their own, which those in a lambda do not. */
function inputsOf(node) {
  if (node.kind === 'literal') return [];
  const args = node.args.filter((arg) => arg.name?.toLowerCase() !== 'lambda');
  return args.flatMap((arg) => [arg, ...inputsOf(arg)]);
}

test('making an input unknown creates no problem, and what is still known stays true', () => {
  const inputs = CASES.filter(({ mark }) => mark === '').flatMap(({ text }) =>
    inputsOf(parse(text, parseDscVersion('3.2')).tree).map(({ start, end }) => ({ text, start, end })),
  );
  const law = fc.property(fc.constantFrom(...inputs), fc.infiniteStream(fc.nat(3)), ({ text, start, end }, choices) => {
    const exact = (expression) => evaluate(expression, makeContext({ machine: MACHINE })).value;
    const input = exact(`[coalesce(${text.slice(start, end)})]`);
    const variables = { input: { value: blur(input, () => choices.next().value) } };
    const vague = evaluate(`${text.slice(0, start)}variables('input')${text.slice(end)}`, makeContext({ variables }));
    expect(vague.problems).toEqual([]);
    expect(describes(vague.value, exact(text))).toBe(true);
  });
  fc.assert(law, { ...RUNS, numRuns: 2500 });
});
