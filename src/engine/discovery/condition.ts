/** The expressions that a manifest may hold: its `condition`, and the `output` of an import extension. */
import { ExpressionError, type Context } from '../../expression/context.js';
import { evaluate } from '../../expression/evaluate.js';
import type { Host } from '../../host.js';
import { LIMITS } from '../../limits.js';
import type { Value } from '../../source/value.js';
import { machineOf } from '../machine.js';
import type { Surroundings } from '../protocol/command.js';

/** `failure` has no full stop. */
export function evaluateInManifest(
  text: string,
  host: Host,
  { version, sensitive }: Surroundings,
  stdout?: string,
): { value: Value; failure?: string } {
  const absent = (what: string) => (): never => {
    throw new ExpressionError('invalid-expression', `A manifest has no ${what}.`);
  };
  const machine = { ...machineOf(host), secret: absent('secrets') };
  const context: Context = {
    environment: { version, machine, sensitive, budget: { left: LIMITS.expressionWork } },
    position: 'manifest',
    parameter: absent('parameters'),
    variable: absent('variables'),
    stdout,
  };
  const { value, problems } = evaluate(text, context);
  const fatal = problems.find(({ tolerated, level = 'error' }) => tolerated !== true && level === 'error');
  return { value, failure: fatal?.message.replace(/\.$/, '') };
}
