/** A scope's outputs, evaluated once its instances have run. */
import type { Scope } from '../document/document.js';
import type { Bound, Context, Evaluated } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { addProblems } from '../findings/add-problems.js';
import type { Finding } from '../findings/finding.js';
import type { Pointer } from '../value/pointer.js';
import { typeOf } from '../value/value.js';
import { typeMismatch } from './constraints.js';
import { conditionHolds, type EvaluationOptions } from './expanded-instance.js';

/** The context has `results`. Outputs of a secure type, and those whose condition is not true, give no value. */
export function evaluateOutputs(
  scope: Scope,
  context: Context,
  { onString, ignoreCondition = false }: Omit<EvaluationOptions, 'kind'> = {},
): { values: Map<string, Bound>; findings: Finding[] } {
  const file = scope.file.path;
  const values = new Map<string, Bound>();
  const findings: Finding[] = [];
  const at = (pointer: Pointer, text: string): Evaluated => {
    onString?.(pointer);
    const evaluated = evaluate(text, { ...context, position: 'output' });
    addProblems(findings, evaluated.problems, file, pointer);
    return evaluated;
  };
  for (const [name, { pointer, type, value, condition }] of scope.outputs) {
    const conditionAt = `${pointer}/condition`;
    const wanted =
      condition === undefined || conditionHolds(at(conditionAt, condition), condition, file, conditionAt, findings);
    if ((wanted === false && !ignoreCondition) || value === undefined) continue;
    const result = at(`${pointer}/value`, value);
    if (type === 'secureString' || type === 'secureObject') continue;
    const actual = typeOf(result.value);
    const wrong = actual === 'null' || actual === 'float' ? undefined : typeMismatch(result.value, type, true);
    if (wrong === undefined) values.set(name, result);
    else
      findings.push({
        rule: 'invalid-result-type',
        file,
        pointer: `${pointer}/value`,
        message: `Output '${name}' ${wrong}`,
      });
  }
  return { values, findings };
}
