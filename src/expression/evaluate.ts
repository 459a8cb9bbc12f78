/** The one evaluator. In validation, what only a run can know is an unknown value that flows through it. */
import { LIMITS } from '../base/limits.js';
import { isSecure, Unknown } from '../value/value.js';
import { supports } from '../dsc/versions.js';
import { applyAccessors } from './accessors.js';
import { callBuiltin } from './call.js';
import {
  ExpressionError,
  FollowOnError,
  type Bound,
  type Context,
  type Evaluated,
  type UserFunction,
} from './context.js';
import { problemsOf, report, type Frame } from './frame.js';
import { isLambdaCall } from './functions/lambdas.js';
import { CallError, Invocation } from './invocation.js';
import { parse } from './parser.js';
import { isPlainText } from './plain-text.js';
import type { Call, Literal, Node } from './syntax.js';
import { withoutTainted, WRAPPED } from './taint.js';
import { lacksExpression, resultOfCall } from './unknown.js';
import { callUserFunction, checkBody } from './user-functions.js';
import { COST, LimitError, sizeOf, spend } from './work.js';

const NONE: readonly never[] = [];
/**
 * The deepest nesting of calls. The parser bounds one expression, and a user function adds a second. Only a lambda in
 * a variable can go further.
 */
const DEEPEST = 2 * LIMITS.expressionDepth;

export function evaluate(text: string, context: Context): Evaluated {
  if (isPlainText(text)) return { value: text, problems: NONE };
  const { environment } = context;
  let frame: Frame | undefined;
  try {
    spend(environment, text.length);
    const { tree, problems } = parse(text, environment.version);
    if (tree === undefined) {
      spend(environment, COST.problem);
      return { value: new Unknown(text === '' ? 'string' : undefined), problems };
    }
    frame = { context, text, root: tree, visit, log: {}, depth: 0 };
    const { value, taint, defaultOf, typeVaries } = visit(tree, frame);
    // The caller will walk the whole value, so that work is charged here.
    spend(environment, sizeOf(value));
    return { value, taint, defaultOf, typeVaries, problems: frame.log.problems ? problemsOf(frame) : NONE };
  } catch (error) {
    return stopped(error, text, frame);
  }
}

/**
 * The mistakes that a user function has whatever its arguments, with spans in its body. Validation leaves these out
 * where the function is called.
 */
export function checkUserFunction(name: string, definition: UserFunction, context: Context): Evaluated['problems'] {
  try {
    return checkBody(name, definition, { context, visit, depth: 0 });
  } catch (error) {
    return stopped(error, definition.body).problems;
  }
}

function stopped(error: unknown, text: string, frame?: Frame): Evaluated {
  if (!(error instanceof LimitError)) throw error;
  const limit = { rule: 'limit-exceeded' as const, message: error.message, span: [0, text.length] as const };
  return { value: new Unknown(), problems: [...(frame ? problemsOf(frame) : []), limit] };
}

function visit(node: Node, frame: Frame): Bound {
  if (node.kind === 'literal') return node;
  spend(frame.context.environment, COST.call + node.args.length);
  if (++frame.depth > DEEPEST) {
    throw new LimitError(
      `Calls go more than ${DEEPEST} deep through lambdas and user functions. Remove the recursion.`,
    );
  }
  const result = invoke(node, frame);
  const accessed = node.accessors.length === 0 ? result : applyAccessors(result, node, frame);
  frame.depth--;
  return accessed;
}

function argumentsOf({ args }: Call, frame: Frame): readonly Bound[] {
  return args.every(isLiteral) ? args : args.map((arg) => visit(arg, frame));
}

function isLiteral(node: Node): node is Literal {
  return node.kind === 'literal';
}

function invoke(node: Call, frame: Frame): Bound {
  // As in dsc, every argument is evaluated first: if(), and(), or() and coalesce() do not short-circuit.
  const args = isLambdaCall(node) ? NONE : argumentsOf(node, frame);
  const call = new Invocation(frame, node, args);
  try {
    const value = node.name.includes('.') ? callUserFunction(call) : callBuiltin(call);
    if (call.taint?.secret !== true && isSecure(value) && supports(call.version, 'secureWrappers')) {
      call.conceal(value, WRAPPED);
    }
    call.value = value;
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const { span, defaultOf } = error instanceof CallError ? error : { span: call.span(), defaultOf: call.defaultOf };
    const problem = { rule: error.rule, message: withoutTainted(error.message, call), span, defaultOf };
    report(frame, error instanceof FollowOnError ? { ...problem, isFollowOn: true } : problem);
    call.value = new Unknown();
  }
  if (lacksExpression(call.value)) call.value = resultOfCall(call.value, node.name, args);
  return call;
}
