/** dsc checks the members of a group against their schemas before it evaluates their expressions. */
import type { Problem } from '../../finding.js';
import type { FoldedInstance } from '../../model/document.js';
import type { KnownType, PropertySchema } from '../../schema/known-type.js';

function hasExpressionInGroup({ instance: { scope, properties: written }, properties }: FoldedInstance): boolean {
  // Properties without expressions are not copied.
  return scope.role === 'group' && !scope.sharesNames && scope.dialect === 'dsc' && written !== properties;
}

/** For instances whose evaluated properties pass. The rule is the document family's. */
export function expressionInGroup(
  instances: readonly FoldedInstance[],
  known: KnownType,
  schema: PropertySchema,
  engine: 'embedded' | 'dsc' | undefined,
): [FoldedInstance, Problem[]][] {
  const members = known.isEnforced && !known.isAdapted ? instances.filter(hasExpressionInGroup) : [];
  const rule = 'dsc-defect';
  const results = schema.checkEach(
    members.map(({ instance }) => instance.properties ?? {}),
    (index) => ({ pointer: `${members[index]?.instance.pointer ?? ''}/properties`, rule }),
  );
  const message = `Inside a group, dsc checks this against the schema of '${known.type}' before evaluating it, and fails because the expression is text. Write the value itself, or move the instance out of the group.`;
  const level = engine === 'dsc' ? 'error' : undefined;
  return members.map((one, index) => [
    one,
    (results[index] ?? []).flatMap((problem) => (problem.rule === rule ? { ...problem, message, level } : [])),
  ]);
}
