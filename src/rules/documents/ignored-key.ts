import type { Instance, Scope } from '../../document/document.js';
import { arrayAt, hasMisspelt, objectAt } from '../../value/fields.js';
import { child } from '../../value/pointer.js';
import { nearest } from '../../base/suggest.js';
import type { Rule, RuleContext, ScopeSubject } from '../rule.js';

/** The loader reports unknown keys that are ignored. This check reports known keys that stand in the wrong place. */
export const ignoredKey: Rule = {
  id: 'ignored-key',
  level: 'error',
  summary: 'A key is silently ignored where it stands.',
  help: 'The document runs without doing what the key asks. Fix its spelling or indentation. A key that asks for nothing is a warning.',
  checkScope(evaluated, context) {
    const { scope } = evaluated;
    if (scope.role !== 'adapter') checkSecurityKeys(evaluated, context, scope);
    for (const instance of scope.instances) {
      if (hasMisplacedDependencies(instance)) reportMisplacedDependencies(context, instance);
      if (instance.source.metadata !== undefined) checkSecurityKeys(evaluated, context, instance);
      if (scope.role === 'adapter' && scope.dialect === 'dsc') checkMemberKeys(context, instance);
    }
    for (const [name, { pointer, value }] of scope.outputs) {
      if (value !== undefined) continue;
      const source = objectAt(scope.source.outputs, name);
      if (source?.copy !== undefined) {
        const message = "dsc leaves out an output that has 'copy'. Compute the array in 'value', with map().";
        context.report({ pointer: `${pointer}/copy`, onKey: true, message });
      } else if (source !== undefined && source.value === undefined && !hasMisspelt(source, 'value')) {
        context.report({
          rule: 'document-schema',
          pointer,
          onKey: true,
          message: `Output '${name}' needs the key 'value'. Add it.`,
        });
      }
    }
  },
};

const names = new WeakMap<Scope, Set<string>>();

/** Whether `dependsOn` stands under `properties`. A resource may have such a property, so it counts only when it names instances. */
export function hasMisplacedDependencies({ properties, scope }: Instance): boolean {
  if (properties?.dependsOn === undefined) return false;
  const adjacent = names.get(scope) ?? new Set(scope.instances.map(({ name }) => name.toLowerCase()));
  names.set(scope, adjacent);
  return (arrayAt(properties, 'dependsOn') ?? [properties.dependsOn]).some(
    (item) => typeof item === 'string' && (/^\s*\[\s*resourceId\(/.test(item) || adjacent.has(item.toLowerCase())),
  );
}

function reportMisplacedDependencies(context: RuleContext, { pointer }: Instance): void {
  const message =
    "'dependsOn' is indented under 'properties', so it orders nothing. Move it out, beside 'name' and 'type'.";
  context.report({ pointer: `${pointer}/properties/dependsOn`, onKey: true, message });
}

function checkSecurityKeys(evaluated: ScopeSubject, context: RuleContext, { source, pointer }: Scope | Instance): void {
  const holder = evaluated.scope.dialect === 'dsc' ? 'Microsoft.DSC' : 'winget';
  for (const key of Object.keys(objectAt(source.metadata, holder) ?? {})) {
    if (key === 'securityContext' || !(/securityContext/i.test(key) || nearest(key, ['securityContext']))) continue;
    const message = `'${key}' is ignored, so no security context is required. Write 'securityContext'.`;
    context.report({ pointer: child(`${pointer}/metadata/${holder}`, key), onKey: true, message });
  }
}

function checkMemberKeys(context: RuleContext, { source, pointer }: Instance): void {
  for (const key of ['condition', 'copy', 'directives']) {
    if (source[key] == null) continue;
    const message = `dsc ignores '${key}' on an adapter's member. Put it on the adapter's instance, or list this instance outside it.`;
    context.report({ pointer: `${pointer}/${key}`, onKey: true, message });
  }
}
