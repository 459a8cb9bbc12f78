/** Reads an include's `parametersContent` of which only some parts are unknown, so that the others keep their values. */
import { expressionOf, resultOfCall } from '../expression/unknown.js';
import { parseYaml } from '../syntax/yaml.js';
import { search } from '../value/search.js';
import { isObject, keysOf, mapLeaves, Unknown, type Value } from '../value/value.js';

/** Stands in the text for an unknown part while the text is parsed. */
const MARK = 'dscGateUnknownPart';
const MARKS = new RegExp(`${MARK}(\\d+)x`);
/** Variables can share an expression many times over, so the calls that are followed are limited. */
const MOST_CALLS = 1000;

/** The value that the text will parse to. Undefined if an unknown part may be more than a value, or a part of one. */
export function partialContent(content: Unknown): Value | undefined {
  const expression = expressionOf(content);
  const argument = expression?.kind === 'call' && expression.name === 'string' ? expression.args[0]?.value : undefined;
  if (isObject(argument)) return argument;

  const parts: Unknown[] = [];
  const { value, problems } = parseYaml(markedText(content, parts));
  if (!isObject(value) || !isObject(value.parameters) || problems.length > 0) return undefined;
  const hasMarkedKey = (part: Value): boolean => isObject(part) && keysOf(part).some((key) => key.includes(MARK));
  if (search(value, hasMarkedKey).length > 0) return undefined;
  const found = new Set<Unknown | undefined>();
  const restored = mapLeaves(value, (leaf) => {
    if (typeof leaf !== 'string' || !leaf.includes(MARK)) return leaf;
    const pieces = leaf.split(MARKS).flatMap((piece, index): Value[] => {
      if (index % 2 === 0) return piece === '' ? [] : [piece];
      found.add(parts[Number(piece)]);
      return [parts[Number(piece)] ?? piece];
    });
    // The type is left open, because YAML may read the finished text as a number or a boolean.
    return resultOfCall(
      new Unknown(),
      'concat',
      pieces.map((piece) => ({ value: piece })),
    );
  });
  return parts.every((part) => found.has(part)) ? restored : undefined;
}

/** The text that `concat()` and `format()` will give, with a mark for each unknown part. Those are added to `parts`. */
function markedText(content: Unknown, parts: Unknown[]): string {
  let calls = 0;
  const textOf = (value: Value): string => {
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return String(value);
    const expression = ++calls > MOST_CALLS ? undefined : expressionOf(value);
    if (expression?.kind === 'call') {
      const args = expression.args.map((arg) => arg.value);
      const [template, ...rest] = args;
      if (expression.name === 'concat') return args.map(textOf).join('');
      if (expression.name === 'format' && typeof template === 'string' && !/\{\d*:|\{\}/.test(template)) {
        return template.replace(/\{\{|\}\}|\{(\d+)\}/g, (match, index?: string) =>
          index === undefined ? match.charAt(0) : textOf(rest[Number(index)] ?? null),
        );
      }
    }
    const part = value instanceof Unknown ? value : resultOfCall(new Unknown('string'), 'string', [{ value }]);
    return `${MARK}${parts.push(part) - 1}x`;
  };
  return textOf(content);
}
