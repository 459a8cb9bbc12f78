/** Evaluates every string in an instance's properties. */
import { mergeTaints, type Taint } from '../secrets/sensitive.js';
import { child, type Pointer } from '../value/pointer.js';
import { entriesOf, isObject, isSecure, objectOf, set, typeOf, Unknown } from '../value/value.js';
import type { Value, ValueObject } from '../value/value.js';
import { releaseNote, supports } from '../dsc/versions.js';
import type { Context, ExpressionProblem } from './context.js';
import { evaluate } from './evaluate.js';
import { isPlainText } from './plain-text.js';
import { describe } from './signature.js';
import { WRAPPED } from './taint.js';
import { OUT_OF_WORK } from './work.js';

export interface EvaluatedProperties {
  /** The evaluated properties. Parts that hold no expression are not copied. */
  value: ValueObject;
  /** The taint of each top-level property, and below it the parameter whose default each is computed from. */
  taints: ReadonlyMap<string, Taint>;
  defaults: ReadonlyMap<string, string>;
  /** The expressions that rest on a default, but give the same type with any other value of the parameter. */
  fixedTypes?: ReadonlySet<Pointer>;
  /** An empty span stands for the whole value. */
  problems: (ExpressionProblem & { pointer: Pointer })[];
}

const NO_ENTRIES: ReadonlyMap<string, never> = new Map<string, never>();
/** Walking is far cheaper than evaluating, but a loop repeats it. Plain text is scanned at this many characters a unit. */
const WALK_COST = 4;
const SCAN_RATE = 64;

/**
 * Problems have pointers that start with `base`. `onString` is called with each expression's pointer before it is
 * evaluated.
 */
export function evaluateProperties(
  properties: ValueObject,
  context: Context,
  base: Pointer = '',
  onString?: (pointer: Pointer) => void,
): EvaluatedProperties {
  const { budget } = context.environment;
  const walk = new PropertyWalk(context, base, onString);
  const value =
    budget.left < 0 ? objectOf(entriesOf(properties).map(([key]) => [key, new Unknown()])) : walk.object(properties);
  if (budget.left < 0 && !walk.problems.some((problem) => problem.rule === 'limit-exceeded')) {
    walk.report({ rule: 'limit-exceeded', message: OUT_OF_WORK, span: [0, 0] });
  }
  const { taints = NO_ENTRIES, defaults = NO_ENTRIES, fixedTypes, problems } = walk;
  return { value, taints, defaults, fixedTypes, problems };
}

/** Spreading is far quicker, but loses the written order of keys that look like integers. Those are listed first. */
function copyOf(object: ValueObject): ValueObject {
  for (const first in object) return first.charCodeAt(0) > 0x39 ? { ...object } : objectOf(entriesOf(object));
  return {};
}

class PropertyWalk {
  readonly problems: EvaluatedProperties['problems'] = [];
  taints: Map<string, Taint> | undefined;
  defaults: Map<string, string> | undefined;
  fixedTypes: Set<Pointer> | undefined;
  private brokenArray: Pointer | undefined;
  /** The keys that lead to the current value. A pointer is made from them only when one is needed. */
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly context: Context,
    private readonly base: Pointer,
    private readonly onString: ((pointer: Pointer) => void) | undefined,
  ) {}

  object(object: ValueObject): ValueObject {
    let copy: ValueObject | undefined;
    for (const key in object) {
      const member = object[key] as Value;
      const value = this.member(key, member);
      if (value !== member) set((copy ??= copyOf(object)), key, value);
    }
    return copy ?? object;
  }

  report(problem: ExpressionProblem): void {
    this.problems.push({ ...problem, pointer: this.pointer() });
  }

  private member(key: string | number, member: Value): Value {
    const { budget } = this.context.environment;
    budget.left -= typeof member === 'string' ? WALK_COST + Math.floor(member.length / SCAN_RATE) : WALK_COST;
    if (typeof member === 'string' ? isPlainText(member) : typeof member !== 'object') return member;
    if (budget.left < 0) return new Unknown();
    this.path.push(key);
    let value = member;
    if (typeof member === 'string') value = this.expression(member, typeof key === 'number');
    else if (Array.isArray(member)) value = this.array(member);
    else if (isObject(member)) value = this.concealed(this.object(member));
    this.path.pop();
    return value;
  }

  private array(items: Value[]): Value[] {
    // Only the first of the outermost is reported, since one change fixes them all.
    const first = typeof this.path.at(-1) === 'number' ? -1 : items.findIndex(Array.isArray);
    if (first >= 0) {
      const message =
        'dsc refuses an array directly inside an array in properties. Move the outer array into a variable, and read it with variables(). If it holds expressions, build it with createArray() instead.';
      this.problems.push({ rule: 'nested-array', message, span: [0, 0], pointer: child(this.pointer(), first) });
    }
    let copy: Value[] | undefined;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Value;
      const value = this.member(index, item);
      if (value !== item) (copy ??= items.slice())[index] = value;
    }
    return copy ?? items;
  }

  private expression(text: string, isItem: boolean): Value {
    this.onString?.(this.pointer());
    const { value, taint, defaultOf, typeVaries, problems } = evaluate(text, this.context);
    for (const problem of problems) this.report(problem);
    if (taint !== undefined) this.taint(taint);
    const key = this.path[0] as string;
    if (defaultOf !== undefined && this.defaults?.has(key) !== true) (this.defaults ??= new Map()).set(key, defaultOf);
    if (defaultOf !== undefined && typeVaries !== true) (this.fixedTypes ??= new Set()).add(this.pointer());
    if (!isItem || (typeOf(value) ?? 'string') === 'string') return value;
    // One change fixes all the items of an array.
    const array = this.path.slice(0, -1).reduce<Pointer>(child, '');
    if (array === this.brokenArray) return new Unknown();
    if (typeVaries !== true || defaultOf === undefined) this.brokenArray = array;
    this.report({
      rule: 'invalid-array-item',
      message: `An expression that is an item of an array must give a string, but this gives ${describe(value)}. Build the whole array in one expression: with createArray() if all its items are of one type other than boolean, and else by passing its JSON text to json().${releaseNote(this.context.environment.version, 'json')}`,
      span: [0, text.length],
      defaultOf: typeVaries ? defaultOf : undefined,
    });
    return new Unknown();
  }

  /** dsc takes a wrapper that is written by hand for a secure value too. */
  private concealed(object: ValueObject): ValueObject {
    const { version, sensitive } = this.context.environment;
    if (isSecure(object) && supports(version, 'secureWrappers')) {
      sensitive.add(object, WRAPPED);
      this.taint(WRAPPED);
    }
    return object;
  }

  private taint(taint: Taint): void {
    const key = this.path[0] as string;
    this.taints ??= new Map();
    this.taints.set(key, mergeTaints(this.taints.get(key), taint) ?? taint);
  }

  private pointer(): Pointer {
    return this.path.reduce<Pointer>(child, this.base);
  }
}
