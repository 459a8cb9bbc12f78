/** The part of the rule dsc-defect that needs a resource's schema. */
import { UNWRAP_IT } from '../../catalog/dsc-hints.js';
import type { KnownType, PropertySchema } from '../../catalog/known-type.js';
import type { Instance } from '../../document/document.js';
import type { DesiredInstance } from '../../evaluate/desired-state.js';
import { containerOf } from '../../dsc/builtin-types.js';
import { supports } from '../../dsc/versions.js';
import type { PowerShellResource } from '../../powershell/resource.js';
import { child } from '../../value/pointer.js';
import { entriesOf, get, isSecure, type Value } from '../../value/value.js';
import type { RuleContext } from '../rule.js';
import type { UsedType } from './typed-instances.js';

const rule = 'dsc-defect';

/** Checks the instances whose evaluated properties pass the schema. */
export function checkDefectsOfType({ known, schema, instances }: UsedType, context: RuleContext): void {
  if (known.powerShell?.implementation === 'class') checkSecureText(instances, known.powerShell, context);
  if (schema === undefined || context.mode === 'export' || !known.isEnforced || known.isAdapted) return;
  const exposed = instances
    .filter(
      ({ desired, schemaProblems }) =>
        schemaProblems.length === 0 && (hasExpressionInGroup(desired) || getsMetadata(desired)),
    )
    .map(({ desired }) => desired);
  if (exposed.length === 0) return;
  checkUnevaluated(exposed, known, schema, context);
  if (supports(context.version, 'instanceMetadata')) checkComparedMetadata(exposed, known, schema, context);
}

/** dsc's adapters make a hash table of a secure value's wrapper, and PowerShell makes text of that. */
function checkSecureText(
  instances: UsedType['instances'],
  resource: PowerShellResource,
  { report }: RuleContext,
): void {
  const texts = new Set(
    resource.properties.filter(({ type }) => type === 'string').map(({ name }) => name.toLowerCase()),
  );
  const isSecureText = (value: Value): boolean => isSecure(value) && get(value, 'secureString') !== undefined;
  for (const { instance, properties = {}, skipped } of instances.map(({ desired }) => desired)) {
    for (const [key, value] of skipped ? [] : entriesOf(properties)) {
      if (!texts.has(key.toLowerCase()) || ![value].flat().some(isSecureText)) continue;
      report({
        file: instance.scope.file.path,
        pointer: child(`${instance.pointer}/properties`, key),
        message: `'${key}' is a plain string in the class '${resource.name}', so under dsc it gets text such as 'System.Collections.Hashtable' in place of the secret. ${UNWRAP_IT}`,
        dscOnly: 'defect',
      });
    }
  }
}

/** Whether dsc checks an instance against its schema as it is written, whatever its condition. Other kinds of group may not. */
export function isCheckedByGroup({ scope }: Instance): boolean {
  const isBuiltin = scope.role === 'group' && containerOf(scope.owner?.type ?? '') !== undefined;
  return isBuiltin && !scope.sharesNames && scope.dialect === 'dsc';
}

function hasExpressionInGroup({ instance, properties }: DesiredInstance): boolean {
  // Properties without expressions are not copied.
  return instance.properties !== properties && isCheckedByGroup(instance);
}

/** dsc checks the members of a group against their schemas before it evaluates their expressions. */
function checkUnevaluated(
  instances: readonly DesiredInstance[],
  known: KnownType,
  schema: PropertySchema,
  { report }: RuleContext,
): void {
  const members = instances.filter(hasExpressionInGroup);
  const results = schema.checkEach(
    members.map(({ instance }) => instance.properties ?? {}),
    (index) => ({ pointer: `${members[index]?.instance.pointer ?? ''}/properties`, rule }),
  );
  const message = `Inside a group, dsc checks this against the schema of '${known.type}' before evaluating it, and fails because the expression is text. Write the value itself, or move the instance out of the group.`;
  members.forEach(({ instance }, index) => {
    for (const { rule: broken, pointer, onKey } of results[index] ?? []) {
      if (broken === rule) report({ file: instance.scope.file.path, pointer, onKey, message, dscOnly: 'defect' });
    }
  });
}

function getsMetadata({ instance: { copy, metadata }, properties, skipped }: DesiredInstance): boolean {
  return (copy ?? metadata) !== undefined && properties !== undefined && !skipped;
}

/**
 * dsc adds `_metadata` wherever the schema lets it pass, and then compares it like any property. A resource that
 * returns it unchanged comes to no harm, so this is a warning under either engine.
 */
function checkComparedMetadata(
  instances: readonly DesiredInstance[],
  known: KnownType,
  schema: PropertySchema,
  { report }: RuleContext,
): void {
  if (known.kind !== 'resource' || known.capabilities.includes('test')) return;
  const members = [...new Map(instances.filter(getsMetadata).map((one) => [one.instance, one])).values()];
  const refusals = schema.checkEach(
    members.map(({ instance, properties }) => ({ ...properties, _metadata: instance.metadata ?? {} })),
    () => ({ pointer: '', rule }),
  );
  members.forEach(({ instance }, index) => {
    if (refusals[index]?.length !== 0) return;
    const [key, what, remedy] =
      instance.copy === undefined
        ? ['metadata', 'this', 'Remove it, or make it a comment']
        : ['copy', 'each copy an empty object', 'Write the instances out'];
    const message = `dsc passes ${what} as the property '_metadata' and compares it, so it reports drift each time unless '${known.type}' returns it. ${remedy}.`;
    report({
      file: instance.scope.file.path,
      pointer: `${instance.pointer}/${key}`,
      onKey: true,
      message,
      level: 'warning',
    });
  });
}
