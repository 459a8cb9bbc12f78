/** The expressions that a manifest may hold: its `condition`, and the `output` of an import extension. */
import type { Host } from '../../base/host.js';
import { LIMITS } from '../../base/limits.js';
import { contextWithoutNames, ExpressionError } from '../../expression/context.js';
import { evaluate } from '../../expression/evaluate.js';
import { isFatal } from '../../findings/levels.js';
import type { Value } from '../../value/value.js';
import { machineOf } from '../machine.js';
import type { CallContext } from '../setup.js';

/** Evaluates an expression of a manifest. `failure` says why that failed, in whole sentences. */
export function evaluateInManifest(
  text: string,
  host: Host,
  { version, sensitive }: CallContext,
  stdout?: string,
): { value: Value; failure?: string } {
  const secret = (): never => {
    throw new ExpressionError('invalid-expression', 'A manifest has no secrets.');
  };
  const machine = { ...machineOf(host), secret };
  const environment = { version, machine, sensitive, budget: { left: LIMITS.expressionWork } };
  const { value, problems } = evaluate(text, { ...contextWithoutNames(environment, 'manifest', 'A manifest'), stdout });
  const fatal = problems.find(isFatal);
  return { value, failure: fatal?.message };
}
