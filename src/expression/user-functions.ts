/** The functions that a document defines under `functions`. */
import { get, isSecure, TYPE_NAMES, typeOf, Unknown, type Value } from '../value/value.js';
import { didYouMean } from '../base/suggest.js';
import { introducedIn, supports, type DscVersion } from '../dsc/versions.js';
import type { Bound, ExpressionProblem, ParameterType, UserFunction } from './context.js';
import { keyOf, problemsOf, report, type Frame } from './frame.js';
import type { Invocation } from './invocation.js';
import { parse } from './parser.js';
import { countOf, describe } from './signature.js';
import { fitsType, VALUE_TYPES } from './types.js';
import { withType } from './unknown.js';
import { spend } from './work.js';

type Caller = Pick<Frame, 'context' | 'visit' | 'depth' | 'local'>;
type Body = NonNullable<Frame['body']>;

function isSecureType(type: ParameterType): boolean {
  return type === 'secureString' || type === 'secureObject';
}

export function callUserFunction(call: Invocation): Value {
  const { frame } = call;
  const { name } = call.node;
  const definition = find(call);
  if (call.args.length !== definition.parameters.length) {
    const message = `${call.label} takes ${countOf(definition.parameters.length)}, but is given ${call.args.length}.`;
    throw call.misuse('invalid-argument-count', message);
  }
  const args = new Map(definition.parameters.map(({ name, type }, index) => [name, bindArgument(type, index, call)]));
  const { result, problems } = runBody(definition, { name, args, called: true }, frame);
  const isValidation = call.environment.machine === undefined;
  const inBody = new Set(isValidation && problems.length > 0 ? checkBody(name, definition, frame).map(keyOf) : []);
  for (const problem of problems) {
    if (inBody.has(keyOf(problem))) continue;
    report(frame, { ...problem, message: `In ${call.label}: ${problem.message}`, span: call.span() });
  }
  const value = call.restOn(result);
  if (isSecureType(definition.outputType)) call.conceal(value, { secret: true, source: `function ${name}` });
  return value instanceof Unknown ? withType(value, VALUE_TYPES[definition.outputType]) : value;
}

/** Evaluates the body with arguments that are unknown but for their types. */
export function checkBody(name: string, definition: UserFunction, caller: Caller): readonly ExpressionProblem[] {
  const args = new Map<string, Bound>();
  for (const parameter of definition.parameters) {
    const value = new Unknown(VALUE_TYPES[parameter.type]);
    args.set(parameter.name, { value: isSecureType(parameter.type) ? { [parameter.type]: value } : value });
  }
  return runBody(definition, { name, args, called: false }, { ...caller, local: undefined }).problems;
}

/** `parameters()` in a body, where it sees only the function's own. */
export function argumentOf(body: Body, name: string | undefined, call: Invocation): Bound {
  const bound = name === undefined ? { value: new Unknown() } : body.args.get(name);
  if (bound !== undefined) return bound;
  const advice =
    didYouMean(name ?? '', body.args.keys()) || " It cannot see the document's: pass the value as an argument.";
  throw call.misuse(
    'undefined-parameter',
    `${body.name}() has no parameter ${call.quote(0, 'of this name')}.${advice}`,
  );
}

function find(call: Invocation): UserFunction {
  const { context, body } = call.frame;
  if (!supports(call.version, 'freeFunctionNames')) {
    const message = `User functions need DSC ${introducedIn('freeFunctionNames')}, and the target is ${call.version.release}. Raise dsc-version, or write the expression out.`;
    throw call.misuse('unsupported-feature', message);
  }
  if (body !== undefined) {
    throw call.misuse(
      'misplaced-function',
      'A user function cannot call a user function. Pass the value as an argument.',
    );
  }
  if (context.userFunction === undefined) {
    const message = 'User functions can be called only in instances and outputs. Move the call there.';
    throw call.misuse('misplaced-function', message);
  }
  const definition = context.userFunction(call.node.name);
  if (definition !== undefined) return definition;
  throw call.misuse(
    'unknown-function',
    `No function '${call.node.name}' is defined here. Define it under 'functions'.`,
  );
}

/** The argument as `parameters()` gives it in the body. */
function bindArgument(type: ParameterType, index: number, call: Invocation): Bound {
  const arg = call.args[index] as Bound;
  if (!fitsArgument(arg.value, type, call.version)) {
    const bare = TYPE_NAMES[VALUE_TYPES[type]];
    const wanted = takesWrapper(type, call.version) ? `a ${type} value` : bare;
    throw call.badType(
      index,
      `Argument ${index + 1} of ${call.label} must be ${wanted}, but is ${describe(arg.value)}.`,
    );
  }
  const typed = arg.value instanceof Unknown ? withType(arg.value, VALUE_TYPES[type]) : arg.value;
  if (!isSecureType(type)) return { value: typed, taint: arg.taint, defaultOf: arg.defaultOf };
  const taint = arg.taint?.secret ? arg.taint : { secret: true, source: `function ${call.node.name}` };
  const value = takesWrapper(type, call.version) && isSecure(typed) ? typed : { [type]: typed };
  return { value: call.conceal(value, taint), taint, defaultOf: arg.defaultOf };
}

function takesWrapper(type: ParameterType, version: DscVersion): boolean {
  return isSecureType(type) && supports(version, 'secureArgumentsAreWrapped');
}

function fitsArgument(value: Value, type: ParameterType, version: DscVersion): boolean {
  if (!takesWrapper(type, version)) return fitsType(value, type);
  if (value instanceof Unknown) return (typeOf(value) ?? 'object') === 'object';
  return isSecure(value) && get(value, type) !== undefined;
}

function runBody(
  definition: UserFunction,
  body: Body,
  { context, visit, depth, local }: Caller,
): { result: Bound; problems: readonly ExpressionProblem[] } {
  const { body: text, outputType } = definition;
  spend(context.environment, text.length);
  const { tree, problems } = parse(text, context.environment.version);
  if (tree === undefined) return { result: { value: new Unknown() }, problems };
  const frame: Frame = { context, text, root: tree, visit, log: {}, depth, local, body };
  const result = visit(tree, frame);
  if (fitsType(result.value, outputType)) return { result, problems: problemsOf(frame) };
  report(frame, {
    rule: 'invalid-function-result',
    message: `The output's type is ${outputType}, but its value is ${describe(result.value)}. Change one of the two.`,
    span: [tree.start, tree.end],
    defaultOf: result.typeVaries ? result.defaultOf : undefined,
  });
  return { result: { value: new Unknown() }, problems: problemsOf(frame) };
}
