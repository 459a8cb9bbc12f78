/** The dialect that dsc itself reads. */
import { asSecurityContext, type SecurityContext } from '../../dsc/security-context.js';
import validate from '../../generated/document.cjs';
import { objectAt, scalarText, textAt } from '../../value/fields.js';
import type { Pointer } from '../../value/pointer.js';
import { entriesOf, isObject, objectOf, type ValueObject } from '../../value/value.js';
import type { Instance, Scope } from '../document.js';
import type { DialectDefinition } from './definition.js';
import { todaysResourceType } from './preview.js';
import { EFFECTIVE_KEYS, readResources } from './resources.js';

export const DSC: DialectDefinition = {
  program: 'dsc',
  validate,
  hasExpressions: true,
  identifiesByName: false,
  defersDiscovery: false,
  ignoresUnknownKeys: false,
  effectiveKeys: EFFECTIVE_KEYS,
  expandsConfigRoot: false,
  parse: (file) => file,
  listsInstances: ({ resources }) => Array.isArray(resources),
  readInstances: (scope) => readResources(scope, readInstance),
};

const NO_DEPENDENCIES: readonly string[] = [];

function readInstance(source: ValueObject, pointer: Pointer, scope: Scope): Instance {
  const { type, properties, dependsOn } = source;
  const instance: Instance = {
    scope,
    pointer,
    source,
    name: scalarText(source.name) ?? '',
    type: typeof type === 'string' ? todaysResourceType(type, pointer, scope) : '',
    properties: isObject(properties) ? properties : undefined,
    dependsOn: Array.isArray(dependsOn)
      ? dependsOn.map((item) => (typeof item === 'string' ? item : undefined))
      : NO_DEPENDENCIES,
  };
  if (scope.role !== 'adapter') readEngineKeys(instance);
  return instance;
}

function readEngineKeys(instance: Instance): void {
  const { condition, copy, requireVersion, apiVersion, directives, metadata } = instance.source;
  const requirement = requireVersion ?? apiVersion;
  if (typeof condition === 'string') instance.condition = condition;
  if (isObject(copy)) instance.copy = { name: textAt(copy, 'name') ?? '', count: copy.count ?? null };
  if (typeof requirement === 'string') instance.requireVersion = requirement;
  if (directives === undefined && metadata === undefined) return;
  instance.requireAdapter = textAt(directives, 'requireAdapter');
  instance.securityContext = securityContextOf(instance.source);
  if (isObject(metadata)) instance.metadata = objectOf(entriesOf(metadata).filter(([key]) => key !== 'Microsoft.DSC'));
}

/** The security context that a document, a group's body or an instance requires. */
export function securityContextOf({ directives, metadata }: ValueObject): SecurityContext | undefined {
  const old = textAt(objectAt(metadata, 'Microsoft.DSC'), 'securityContext');
  return asSecurityContext(textAt(directives, 'securityContext') ?? old);
}
