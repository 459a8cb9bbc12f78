/** Functions that read the document and the results of its run. */
import { int, typeOf, Unknown, type Value } from '../../value/value.js';
import { supports } from '../../dsc/versions.js';
import { ExpressionError, type Bound } from '../context.js';
import { CallError, type Invocation } from '../invocation.js';
import { formatResourceId } from '../resource-id.js';
import { INT, STRING } from '../signature.js';
import { argumentOf } from '../user-functions.js';
import { nothing, type Builtin, type Family, type Int } from './builtin.js';

const ONE_SLASH = /^[^/]*\/[^/]*$/;
const LOOKUP = { takes: [STRING], needs: 'nothing', effort: 0, makes: nothing } satisfies Partial<Builtin>;

function nameOf(value: Value | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** dsc forgets this rule inside a lambda, and a document that relies on that works. */
function refuseInUserFunction(call: Invocation): void {
  if (call.frame.body === undefined || call.frame.inLambda) return;
  throw call.misuse('misplaced-function', `A user function cannot call ${call.label}. Pass the value as an argument.`);
}

function askResults(id: Value | undefined, method: 'reference' | 'stateChanged', call: Invocation): Bound | undefined {
  const { context, body } = call.frame;
  if (body?.called === false) return undefined;
  if (context.results === undefined) {
    const message = `${call.label} cannot be used here, where no instance has run yet. Use it in an instance's properties or condition, or in an output.`;
    throw call.misuse('misplaced-function', message);
  }
  try {
    return typeof id === 'string' ? context.results[method](id, call.span(0)) : undefined;
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    throw new CallError(error.rule, error.message, call.span(0), call.defaultOf);
  }
}

function copyIndex(args: Value[], call: Invocation): Value {
  const { context, body } = call.frame;
  const [first] = args;
  if (args.length === 2 && typeOf(first as Value) === 'int') {
    throw call.badType(0, 'With two arguments, copyIndex() takes the name of the loop and then the offset.');
  }
  if (args.length === 1 && typeof first !== 'string' && Number(first) < 0) {
    throw call.badValue(
      0,
      "copyIndex() takes a negative offset only after the name of the loop, as in copyIndex('name', -1).",
    );
  }
  if (body?.called === false) return new Unknown('int');
  const { copy } = context;
  if (copy === undefined)
    throw call.misuse('misplaced-function', "copyIndex() works only in an instance that has 'copy'.");
  if (typeof first === 'string' && first !== copy.name) {
    throw call.badArgument(0, `The loop here is named '${copy.name}', not ${call.quote(0, 'this')}.`);
  }
  if (copy.index instanceof Unknown || args.some((arg) => arg instanceof Unknown)) return new Unknown('int');
  const offset = args.find((arg) => typeof arg !== 'string') as Int | undefined;
  return offset === undefined ? copy.index : int(BigInt.asIntN(64, BigInt(copy.index as Int) + BigInt(offset)));
}

export const LOOKUPS: Family = {
  parameters: {
    ...LOOKUP,
    run([name], call) {
      const { context, body } = call.frame;
      return call.adopt(body ? argumentOf(body, nameOf(name), call) : context.parameter(nameOf(name)));
    },
  },
  variables: {
    ...LOOKUP,
    check: (_, call) => refuseInUserFunction(call),
    run: ([name], call) => call.adopt(call.frame.context.variable(nameOf(name))),
  },
  resourceId: {
    takes: [STRING, STRING],
    returns: 'string',
    effort: 4,
    check([type, name], call) {
      if (typeof type === 'string' && !ONE_SLASH.test(type)) {
        throw call.badArgument(
          0,
          `resourceId() needs a type with one '/', such as Owner/Name, not ${call.quote(0, 'this text')}.`,
        );
      }
      if (typeof name === 'string' && name.includes('/') && !supports(call.version, 'encodedResourceIds')) {
        throw call.badArgument(
          1,
          `DSC ${call.version.release} refuses a '/' in the name given to resourceId(). Rename the instance.`,
        );
      }
    },
    run: ([type, name]: [string, string], call) => formatResourceId(type, name, call.version),
  },
  reference: {
    ...LOOKUP,
    check: (_, call) => refuseInUserFunction(call),
    run: ([id], call) => call.adopt(askResults(id, 'reference', call) ?? { value: new Unknown() }),
  },
  stateChanged: {
    ...LOOKUP,
    returns: 'bool',
    run: ([id], call) => call.restOn(askResults(id, 'stateChanged', call) ?? { value: new Unknown('bool') }),
  },
  restartRequired: {
    takes: [STRING, STRING],
    least: 1,
    returns: 'bool',
    check([kind, name], call) {
      if (typeof kind !== 'string') return;
      if (!['system', 'service', 'process'].includes(kind)) {
        throw call.badArgument(0, "The kind given to restartRequired() must be 'system', 'service' or 'process'.");
      }
      if ((kind === 'system') !== (name === undefined)) {
        throw call.badArgument(
          0,
          "restartRequired() takes a name after 'service' or 'process', and none after 'system'.",
        );
      }
    },
    run: ([kind, name]: [string] | [string, string], call) =>
      call.restOn(call.frame.context.results?.restartRequired(kind, name) ?? { value: false }),
  },
  copyIndex: { takes: [STRING | INT, INT], least: 0, returns: 'int', needs: 'nothing', run: copyIndex },
  stdout: {
    takes: [],
    returns: 'string',
    run(_, call) {
      const { stdout } = call.frame.context;
      if (stdout !== undefined) return stdout;
      throw call.misuse('misplaced-function', "stdout() works only in the 'output' of an import extension's manifest.");
    },
  },
};
