/** Writes what a resource exported as instances of a configuration document. */
import { builtinKind } from '../../dsc/builtin-types.js';
import { asSecurityContext } from '../../dsc/security-context.js';
import { supports, type DscVersion } from '../../dsc/versions.js';
import type { Query } from '../../resources/resource.js';
import { objectAt, textAt } from '../../value/fields.js';
import { entriesOf, isObject, objectOf, type ValueObject } from '../../value/value.js';
import { literalProperties, literalText } from '../literal.js';
import type { InstanceRun } from '../scheduler/state.js';
import { withUniqueNames } from './document.js';

/** Keys of a state that are meant for the engine, and are no properties of the instance. */
const ENGINE_KEYS = new Set(['_name', '_securityContext', '_metadata', '_inDesiredState', '_restartRequired']);

/** An exporter's instance that no resource can export, as the exporter gave it. */
export function keptInstance(instance: ValueObject, type: string, version: DscVersion): ValueObject {
  const properties = objectAt(instance, 'properties') ?? {};
  const settings = entriesOf(instance).filter(([key]) => key === 'metadata' || key === 'directives');
  return {
    name: textAt(instance, 'name') ?? '',
    type,
    ...objectOf(settings.filter(([, value]) => isObject(value))),
    // A group's body is a document already.
    properties: builtinKind(type) === 'group' ? properties : literalProperties(properties, version),
  };
}

export function instanceOf(type: string, state: ValueObject, index: number, version: DscVersion): ValueObject {
  const stem = supports(version, 'namedExports') ? type.slice(type.indexOf('/') + 1) : type;
  const properties = objectOf(entriesOf(state).filter(([key]) => !ENGINE_KEYS.has(key)));
  const securityContext = asSecurityContext(textAt(state, '_securityContext'));
  const instance = { name: textAt(state, '_name') ?? `${stem}-${index}`, type };
  return {
    ...instance,
    ...(securityContext && supports(version, 'instance.directives') && { directives: { securityContext } }),
    properties: literalProperties(properties, version),
  };
}

/** Adds the version and the adapter that the query required. */
export function pinned(instance: ValueObject, { requireVersion, requireAdapter }: Query): ValueObject {
  return {
    ...instance,
    ...(requireVersion !== undefined && { requireVersion }),
    ...(requireAdapter !== undefined && { directives: { ...objectAt(instance, 'directives'), requireAdapter } }),
  };
}

/** The instances, written so that they reach the resource by the same way as the exported instance did. */
export function viaSameRoute({ scopeRun, expanded }: InstanceRun, instances: ValueObject[]): ValueObject[] {
  const { version } = scopeRun.documentRun.environment;
  if (scopeRun.adapter === undefined) return instances.map((instance) => pinned(instance, expanded.instance));
  const members = instances.map((instance) => objectOf(entriesOf(instance).filter(([key]) => key !== 'directives')));
  const properties = {
    ...literalProperties(scopeRun.adapter.shared, version),
    resources: withUniqueNames(members).map((member) => ({ ...member, name: literalText(member.name, version) })),
  };
  return instances.length === 0 ? [] : [{ name: expanded.name, type: scopeRun.adapter.resource.type, properties }];
}
