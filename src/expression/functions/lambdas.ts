/** Lambdas. As in dsc a lambda is a string that names it, so a variable can hold one. */
import { typeOf, Unknown, type Value } from '../../value/value.js';
import { didYouMean } from '../../base/suggest.js';
import type { Bound, Environment } from '../context.js';
import { problemsOf, report, type Frame, type Local } from '../frame.js';
import { CallError, type Invocation } from '../invocation.js';
import { ARRAY, describe, LAMBDA, LAMBDA_PREFIX, STRING } from '../signature.js';
import type { Call, Literal, Node } from '../syntax.js';
import { resultOfCall } from '../unknown.js';
import { nothing, type Builtin, type Family } from './builtin.js';

interface Lambda {
  node: Call;
  text: string;
  root: Node;
}

/** The lambdas that are the whole value of a variable or a default, by the string that stands for them. */
const stored = new WeakMap<Environment, Map<string, Lambda>>();

/**
 * Whether the call is of `lambda()`, whose arguments are not evaluated. It is the one function whose name may be in
 * any letter case.
 */
export function isLambdaCall({ name }: Call): boolean {
  return name.length === 'lambda'.length && name.toLowerCase() === 'lambda';
}

function defineLambda(call: Invocation): Value {
  const { node, frame, environment } = call;
  const last = node.args.length - 1;
  if (last < 1)
    throw call.misuse('invalid-argument-count', 'lambda() takes the name of its variable and then its body.');
  const stray = node.args.findIndex(
    (arg, index) => index < last && (arg.kind === 'call' || typeof arg.value !== 'string'),
  );
  if (stray >= 0) {
    throw call.misuse('invalid-lambda', "The names of a lambda's variables must be written out, in quotes.", stray);
  }
  if (node.args[last]?.kind !== 'call') {
    throw call.misuse('invalid-lambda', 'The body of a lambda must be a function call, not a plain value.', last);
  }
  // As an argument, it is read from the tree by the function that takes it.
  if (node !== frame.root) return LAMBDA_PREFIX;
  if (frame.context.position !== 'variable' && frame.context.position !== 'default') {
    throw call.misuse('invalid-lambda', 'A lambda is no value. Pass it to map() or filter().');
  }
  const lambdas = stored.get(environment) ?? new Map<string, Lambda>();
  const id = `${LAMBDA_PREFIX}${lambdas.size}`;
  stored.set(environment, lambdas.set(id, { node, text: frame.text, root: frame.root }));
  return id;
}

function lambdaOf(id: string, call: Invocation): Lambda | undefined {
  const { frame, environment } = call;
  const node = call.node.args[1];
  if (node?.kind === 'call' && isLambdaCall(node)) return { node, text: frame.text, root: frame.root };
  return stored.get(environment)?.get(id);
}

/** Gives the function that applies the call's lambda to one item. */
function applier(id: string, call: Invocation, log = call.frame.log): (item: Value, index: Value) => Bound {
  const lambda = lambdaOf(id, call);
  if (lambda === undefined) throw call.badType(1, `Argument 2 of ${call.label} must be a lambda().`);
  const { node, text, root } = lambda;
  const names = node.args.slice(0, -1).map((name) => (name as Literal).value as string);
  const body = node.args.at(-1) as Call;
  if (names.length > 2) {
    throw call.misuse(
      'invalid-lambda',
      `A lambda for ${call.label} has one or two variables: the item and its index.`,
      1,
    );
  }
  const outer = call.frame;
  const anchor = root === outer.root ? outer.anchor : call.span(1);
  const frame: Frame = { ...outer, text, root, log, anchor, inLambda: true };
  const { taint, defaultOf } = call.args[0] as Bound;
  const [itemName = '', indexName] = names;
  return (value, index) => {
    const item: Local = { name: itemName, bound: { value, taint, defaultOf, typeVaries: true }, outer: outer.local };
    frame.local = indexName === undefined ? item : { name: indexName, bound: { value: index }, outer: item };
    const result = frame.visit(body, frame);
    call.restOn(result);
    return result;
  };
}

/** `map` and `filter`. `check` checks each result of the lambda, and `collect` makes the answer from them all. */
function iteration(
  collect: (items: Value[], results: Value[]) => Value,
  check?: (result: Bound, call: Invocation) => void,
): Builtin {
  return {
    takes: [ARRAY, LAMBDA],
    returns: 'array',
    needs: 'nothing',
    makes: nothing,
    run([items, id], call) {
      if (typeof id !== 'string') return new Unknown('array');
      const apply = applier(id, call);
      const checked = (item: Value, index: Value): Value => {
        const result = apply(item, index);
        check?.(result, call);
        return result.value;
      };
      if (!Array.isArray(items)) return pendingIteration(id, call, checked(new Unknown(), new Unknown('int')));
      if (items.length === 0 && call.environment.machine === undefined) checkUnusedBody(id, call);
      const results = items.map(checked);
      const collected = collect(items, results);
      return collected instanceof Unknown ? pendingIteration(id, call, results) : collected;
    },
  };
}

/** The unknown result of `map` or `filter`. `body` is what the lambda gives for any item, or else for each item. */
function pendingIteration(id: string, call: Invocation, body: Value): Unknown {
  const names = (lambdaOf(id, call)?.node.args.slice(0, -1) ?? []) as Literal[];
  const lambda = resultOfCall(new Unknown(), 'lambda', [...names, { value: body, taint: call.taint }]);
  return resultOfCall(new Unknown('array'), call.node.name, [call.args[0] as Bound, { value: lambda }]);
}

/** With no items the body never runs, so its mistakes break nothing yet. Its lookups still count as uses. */
function checkUnusedBody(id: string, call: Invocation): void {
  const log = {};
  applier(id, call, log)(new Unknown(), new Unknown('int'));
  for (const { rule, message, span, isFollowOn } of problemsOf({ ...call.frame, log })) {
    report(call.frame, { rule, message, span, isFollowOn, level: 'warning' });
  }
}

function checkPredicate({ value, defaultOf, typeVaries }: Bound, call: Invocation): void {
  if ((typeOf(value) ?? 'bool') === 'bool') return;
  const message = `The lambda of filter() must give a boolean, but gives ${describe(value)}.`;
  throw new CallError('invalid-lambda', message, call.span(1), typeVaries ? defaultOf : undefined);
}

export const LAMBDAS: Family = {
  lambda: { takes: [], effort: 0, run: (_, call) => defineLambda(call) },
  lambdaVariables: {
    takes: [STRING],
    effort: 0,
    makes: nothing,
    run([name]: [string], call) {
      const names: string[] = [];
      for (let local = call.frame.local; local !== undefined; local = local.outer) {
        if (local.name === name) return call.adopt(local.bound);
        names.push(local.name);
      }
      const message =
        names.length === 0
          ? 'lambdaVariables() works only inside a lambda().'
          : `No enclosing lambda has a variable ${call.quote(0, 'of this name')}.${didYouMean(name, names)}`;
      throw call.misuse('invalid-lambda', message);
    },
  },
  map: iteration((_, results) => results),
  filter: iteration(
    (items, keeps) =>
      keeps.some((keep) => keep instanceof Unknown) ? new Unknown('array') : items.filter((_, i) => keeps[i]),
    checkPredicate,
  ),
};
