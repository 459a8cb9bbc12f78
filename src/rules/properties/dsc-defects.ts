/** The faults of dsc that show only against a resource's schema. The rule is the document family's. */
import type { KnownType, PropertySchema } from '../../catalog/known-type.js';
import type { DesiredInstance, Instance } from '../../document/document.js';
import { containerOf } from '../../dsc/builtin-types.js';
import { supports, type DscVersion } from '../../dsc/versions.js';
import type { Finding } from '../../findings/finding.js';

const rule = 'dsc-defect';

/** For instances whose evaluated properties pass. */
export function dscDefects(
  instances: readonly DesiredInstance[],
  known: KnownType,
  schema: PropertySchema,
  version: DscVersion,
): [DesiredInstance, Finding[]][] {
  if (!known.isEnforced || known.isAdapted || !instances.some(isExposed)) return [];
  const drifting = supports(version, 'instanceMetadata') ? comparedMetadata(instances, known, schema) : [];
  return [...checkedUnevaluated(instances, known, schema), ...drifting];
}

function isExposed(one: DesiredInstance): boolean {
  return hasExpressionInGroup(one) || getsMetadata(one);
}

/** Whether dsc checks it against its schema as it is written, whatever its condition. Other kinds of group may not. */
export function isCheckedByGroup({ scope }: Instance): boolean {
  const isBuiltin = scope.role === 'group' && containerOf(scope.owner?.type ?? '') !== undefined;
  return isBuiltin && !scope.sharesNames && scope.dialect === 'dsc';
}

function hasExpressionInGroup({ instance, properties }: DesiredInstance): boolean {
  // Properties without expressions are not copied.
  return instance.properties !== properties && isCheckedByGroup(instance);
}

/** dsc checks the members of a group against their schemas before it evaluates their expressions. */
function checkedUnevaluated(
  instances: readonly DesiredInstance[],
  known: KnownType,
  schema: PropertySchema,
): [DesiredInstance, Finding[]][] {
  const members = instances.filter(hasExpressionInGroup);
  const results = schema.checkEach(
    members.map(({ instance }) => instance.properties ?? {}),
    (index) => ({ pointer: `${members[index]?.instance.pointer ?? ''}/properties`, rule }),
  );
  const message = `Inside a group, dsc checks this against the schema of '${known.type}' before evaluating it, and fails because the expression is text. Write the value itself, or move the instance out of the group.`;
  return members.map((one, index) => [
    one,
    (results[index] ?? []).flatMap(({ rule: broken, pointer, onKey }) =>
      broken === rule ? { rule, pointer, onKey, message, dscOnly: 'defect' } : [],
    ),
  ]);
}

function getsMetadata({ instance: { copy, metadata }, properties, skipped }: DesiredInstance): boolean {
  return (copy ?? metadata) !== undefined && properties !== undefined && skipped !== true;
}

/**
 * dsc adds `_metadata` wherever the schema lets it pass, and then compares it like any property. A resource that
 * returns it unchanged comes to no harm, so this is a warning under either engine.
 */
function comparedMetadata(
  instances: readonly DesiredInstance[],
  known: KnownType,
  schema: PropertySchema,
): [DesiredInstance, Finding[]][] {
  if (known.kind !== 'resource' || known.capabilities.includes('test')) return [];
  const members = [...new Map(instances.filter(getsMetadata).map((one) => [one.instance, one])).values()];
  const refusals = schema.checkEach(
    members.map(({ instance, properties }) => ({ ...properties, _metadata: instance.metadata ?? {} })),
    () => ({ pointer: '', rule }),
  );
  return members.flatMap((one, index): [DesiredInstance, Finding[]][] => {
    if (refusals[index]?.length !== 0) return [];
    const [key, what, remedy] =
      one.instance.copy === undefined
        ? ['metadata', 'this', 'Remove it, or make it a comment']
        : ['copy', 'each copy an empty object', 'Write the instances out'];
    const message = `dsc passes ${what} as the property '_metadata' and compares it, so it reports drift each time unless '${known.type}' returns it. ${remedy}.`;
    return [[one, [{ rule, pointer: `${one.instance.pointer}/${key}`, onKey: true, message, level: 'warning' }]]];
  });
}
