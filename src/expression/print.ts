/** Writes a value in the syntax of expressions, with each unknown part as its pending expression. */
import { LIMITS } from '../base/limits.js';
import type { Taint } from '../secrets/sensitive.js';
import { entriesOf, isObject, Unknown, WholeFloat, type Value } from '../value/value.js';
import { expressionOf, type Operand, type PendingExpression } from './unknown.js';

/** Variables can share an expression many times over, so that it is far longer written out than in memory. */
const LONGEST_TEXT = 16 * 1024;
const OMITTED = '…';

/**
 * Such as `[concat('web-', envvar('HOST'))]`. A tainted value is written as its source, unless `mayShow` allows it.
 * What is too long or too deep is left out, and marked with an ellipsis.
 */
export function printExpression(operand: Operand, mayShow: (taint: Taint) => boolean = () => false): string {
  const printer = new Printer(mayShow);
  printer.operand(operand, 0);
  const { text } = printer;
  return `[${text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT) + OMITTED : text}]`;
}

class Printer {
  text = '';

  constructor(private readonly mayShow: (taint: Taint) => boolean) {}

  operand({ value, taint }: Operand, depth: number): void {
    const expression = expressionOf(value);
    const part = (member: Value): Operand => ({ value: member, taint });
    if (depth > LIMITS.expressionDepth) this.text += OMITTED;
    // The operands of an expression have taints of their own.
    else if (expression !== undefined) this.#expression(expression, depth);
    else if (taint !== undefined && !this.mayShow(taint)) this.text += `<from ${taint.source}>`;
    else if (Array.isArray(value)) this.#call('createArray', value.map(part), depth);
    else if (isObject(value)) this.#call('createObject', entriesOf(value).flat().map(part), depth);
    else if (value instanceof Unknown) this.text += '<unknown>';
    else if (value instanceof WholeFloat) this.text += `${value.value}.0`;
    else if (typeof value === 'string') this.text += `'${value.slice(0, LONGEST_TEXT).replaceAll("'", "''")}'`;
    else this.text += value === null ? 'null()' : String(value);
  }

  #expression(expression: PendingExpression, depth: number): void {
    if (expression.kind === 'call') this.#call(expression.name, expression.args, depth);
    else if (expression.kind === 'template') this.operand({ value: expression.text }, depth);
    else {
      this.operand(expression.container, depth + 1);
      this.#accessor(expression.key, depth);
    }
  }

  #accessor(key: Operand, depth: number): void {
    if (this.text.length > LONGEST_TEXT) return;
    if (key.taint === undefined && typeof key.value === 'string' && /^[a-z]\w*$/i.test(key.value)) {
      this.text += `.${key.value}`;
      return;
    }
    this.text += '[';
    this.operand(key, depth + 1);
    this.text += ']';
  }

  #call(name: string, args: readonly Operand[], depth: number): void {
    this.text += `${name}(`;
    for (const [index, arg] of args.entries()) {
      if (this.text.length > LONGEST_TEXT) return;
      if (index > 0) this.text += ', ';
      this.operand(arg, depth + 1);
    }
    this.text += ')';
  }
}
