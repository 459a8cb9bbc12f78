/** One call of a function: its evaluated arguments, and the taint and default that its result will carry. */
import type { DscVersion } from '../dsc/versions.js';
import type { Span } from '../findings/finding.js';
import type { RuleId } from '../findings/rule-ids.js';
import { mergeTaints, type Taint } from '../secrets/sensitive.js';
import type { Value } from '../value/value.js';
import { ExpressionError, type Bound, type Environment, type ExpressionProblem } from './context.js';
import { report, spanOf, type Frame } from './frame.js';
import type { Call } from './syntax.js';
import { sizeOf, spend } from './work.js';

/** A failure with its span, and the parameter whose default causes it, if any. */
export class CallError extends ExpressionError {
  constructor(
    rule: RuleId,
    message: string,
    readonly span: Span,
    readonly defaultOf?: string,
  ) {
    super(rule, message);
  }
}

/** Longer values are not worth repeating in a message. */
const LONGEST_QUOTE = 100;

export class Invocation implements Bound {
  value: Value = null;
  taint: Taint | undefined = undefined;
  defaultOf: string | undefined = undefined;
  typeVaries = false;
  parts: Bound['parts'] = undefined;

  constructor(
    readonly frame: Frame,
    readonly node: Call,
    readonly args: readonly Bound[],
  ) {
    for (let index = 0; index < args.length; index++) this.restOn(args[index] as Bound);
  }

  get environment(): Environment {
    return this.frame.context.environment;
  }

  get version(): DscVersion {
    return this.environment.version;
  }

  /** The function's name, for messages. */
  get label(): string {
    return `${this.node.name}()`;
  }

  /** Makes the result carry the taint and default of a value that it depends on, and gives that value. */
  restOn(bound: Bound): Value {
    if (bound.taint !== undefined) this.taint = mergeTaints(this.taint, bound.taint);
    this.defaultOf ??= bound.defaultOf;
    return bound.value;
  }

  /** Makes a value that was looked up the result, with its taints and default. */
  adopt(bound: Bound): Value {
    this.typeVaries = bound.typeVaries === true || this.defaultOf !== undefined;
    if (this.taint === undefined) this.parts = bound.parts;
    return this.restOn(bound);
  }

  /** Records the result as sensitive, whatever the arguments' taints are. */
  conceal(value: Value, taint: Taint): Value {
    this.spend(sizeOf(value));
    this.environment.sensitive.add(value, taint);
    return this.restOn({ value, taint });
  }

  spend(work: number): void {
    spend(this.environment, work);
  }

  /** The span of one argument, or of the call without its accessors. */
  span(index?: number): Span {
    const arg = index === undefined ? undefined : this.node.args[index];
    return spanOf(this.frame, arg ?? { start: this.node.start, end: this.node.close });
  }

  /** A string argument in quotes, or else `otherwise` where it may not be shown. */
  quote(index: number, otherwise: string): string {
    const { value, taint } = this.args[index] ?? {};
    return taint === undefined && typeof value === 'string' && value.length <= LONGEST_QUOTE ? `'${value}'` : otherwise;
  }

  /** The error for a call that is wrong whatever the values are. */
  misuse(rule: RuleId, message: string, index?: number): CallError {
    return new CallError(rule, message, this.span(index));
  }

  /** The error for an argument's value. `cause` is the value at fault, where the other arguments play no part. */
  badValue(index: number, message: string, cause: Bound = this): CallError {
    return new CallError('invalid-argument-value', message, this.span(index), cause.defaultOf);
  }

  /** The error for an argument that is wrong whatever the others are. */
  badArgument(index: number, message: string): CallError {
    return this.badValue(index, message, this.args[index]);
  }

  /** The error for an argument's type. A parameter's default is named as the cause only where the type can vary. */
  badType(index: number, message: string, other = index): CallError {
    const cause = [this.args[index], this.args[other]].find((arg) => arg?.typeVaries === true);
    return new CallError('invalid-argument-type', message, this.span(index), cause?.defaultOf);
  }

  /** Reports something that does not stop the call. */
  remark(index: number, problem: Omit<ExpressionProblem, 'span'>): void {
    report(this.frame, { ...problem, span: this.span(index) });
  }
}
