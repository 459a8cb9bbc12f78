import type { Instance, Scope } from '../../document/document.js';
import { arrayAt, hasMisspelt, objectAt } from '../../value/fields.js';
import { child } from '../../value/pointer.js';
import { nearest } from '../../base/suggest.js';
import type { DocumentRule, Visit } from './visit.js';

const RULE = 'ignored-key';

/** Unknown keys that are skipped are found with the document's structure. These are keys in the wrong place. */
export const ignoredKey: DocumentRule = {
  id: RULE,
  level: 'error',
  summary: 'A key is silently ignored where it stands.',
  help: 'The document runs without doing what the key asks. Fix its spelling or indentation. A key that asks for nothing is a warning.',
  check(visit) {
    const { scope } = visit;
    if (scope.role !== 'adapter') securityKeys(visit, scope);
    for (const instance of scope.instances) {
      if (hasMisplacedDependencies(instance)) misplacedDependencies(visit, instance);
      if (instance.source.metadata !== undefined) securityKeys(visit, instance);
      if (scope.role === 'adapter' && scope.dialect === 'dsc') memberKeys(visit, instance);
    }
    for (const [name, { pointer, value }] of scope.outputs) {
      if (value !== undefined) continue;
      const source = objectAt(scope.source.outputs, name);
      if (source?.copy !== undefined) {
        const message = "dsc leaves out an output that has 'copy'. Compute the array in 'value', with map().";
        visit.report({ rule: RULE, pointer: `${pointer}/copy`, onKey: true, message });
      } else if (source !== undefined && source.value === undefined && !hasMisspelt(source, 'value')) {
        visit.report({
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

/** A resource may have a property of this name, so it counts only when it names instances. */
export function hasMisplacedDependencies({ properties, scope }: Instance): boolean {
  if (properties?.dependsOn === undefined) return false;
  const adjacent = names.get(scope) ?? new Set(scope.instances.map(({ name }) => name.toLowerCase()));
  names.set(scope, adjacent);
  return (arrayAt(properties, 'dependsOn') ?? [properties.dependsOn]).some(
    (item) => typeof item === 'string' && (/^\s*\[\s*resourceId\(/.test(item) || adjacent.has(item.toLowerCase())),
  );
}

function misplacedDependencies(visit: Visit, { pointer }: Instance): void {
  const message =
    "'dependsOn' is indented under 'properties', so it orders nothing. Move it out, beside 'name' and 'type'.";
  visit.report({ rule: RULE, pointer: `${pointer}/properties/dependsOn`, onKey: true, message });
}

function securityKeys(visit: Visit, { source, pointer }: Scope | Instance): void {
  const holder = visit.scope.dialect === 'dsc' ? 'Microsoft.DSC' : 'winget';
  for (const key of Object.keys(objectAt(source.metadata, holder) ?? {})) {
    if (key === 'securityContext' || !(/securityContext/i.test(key) || nearest(key, ['securityContext']))) continue;
    const message = `'${key}' is ignored, so no security context is required. Write 'securityContext'.`;
    visit.report({ rule: RULE, pointer: child(`${pointer}/metadata/${holder}`, key), onKey: true, message });
  }
}

function memberKeys(visit: Visit, { source, pointer }: Instance): void {
  for (const key of ['condition', 'copy', 'directives']) {
    if (source[key] == null) continue;
    const message = `dsc ignores '${key}' on an adapter's member. Put it on the adapter's instance, or list this instance outside it.`;
    visit.report({ rule: RULE, pointer: `${pointer}/${key}`, onKey: true, message });
  }
}
