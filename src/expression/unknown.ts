/** Unknown values that keep the expression which a run will compute them from. Known values carry nothing extra. */
import type { Taint } from '../secrets/sensitive.js';
import { Unknown, type Value, type ValueObject, type ValueType } from '../value/value.js';

/** An input of a pending expression: a known value, or an unknown one with an expression of its own. */
export interface Operand {
  value: Value;
  taint?: Taint;
}

/**
 * What is left of an expression once everything known has been put in. Variables, parameters with values, loop indexes
 * and user functions are replaced by what they give, so moving a literal into a variable leaves it the same.
 */
export type PendingExpression =
  | { kind: 'call'; name: string; args: readonly Operand[] }
  | { kind: 'access'; container: Operand; key: Operand }
  /** Text in which the program that reads the document replaces a placeholder, such as `${WinGetConfigRoot}`. */
  | { kind: 'template'; text: string };

class PendingValue extends Unknown {
  /** Private, so that code which walks the members of values never enters it. */
  readonly #expression: PendingExpression | undefined;

  constructor(type: ValueType | undefined, expression: PendingExpression | undefined) {
    super(type);
    this.#expression = expression;
  }

  get expression(): PendingExpression | undefined {
    return this.#expression;
  }
}

/** An object that only a run can know, but that has no other members than these. Some of them may be absent. */
export class UnknownObject extends PendingValue {
  constructor(
    readonly members: ValueObject,
    expression?: PendingExpression,
  ) {
    super('object', expression);
  }
}

/** Undefined for a known value, and for the result of an expression that could not be parsed or passed a limit. */
export function expressionOf(value: Value | undefined): PendingExpression | undefined {
  return value instanceof PendingValue ? value.expression : undefined;
}

/** Whether the value is unknown and has no expression yet. */
export function lacksExpression(value: Value): value is Unknown {
  return value instanceof Unknown && expressionOf(value) === undefined;
}

export function withExpression(unknown: Unknown, expression: PendingExpression): Unknown {
  if (unknown instanceof UnknownObject) return new UnknownObject(unknown.members, expression);
  return new PendingValue(unknown.type, expression);
}

/** The same unknown value, now that its type is declared. */
export function withType(unknown: Unknown, type: ValueType): Unknown {
  return new PendingValue(type, expressionOf(unknown));
}

/** The unknown result of a call. Only the value and taint of each argument are kept, so that the rest can be freed. */
export function resultOfCall(unknown: Unknown, name: string, args: readonly Operand[]): Unknown {
  return withExpression(unknown, { kind: 'call', name, args: args.map(operandOf) });
}

/** The unknown result of reading a member or an item. */
export function resultOfAccess(unknown: Unknown, container: Operand, key: Operand): Unknown {
  return withExpression(unknown, { kind: 'access', container: operandOf(container), key: operandOf(key) });
}

function operandOf({ value, taint }: Operand): Operand {
  return { value, taint };
}
