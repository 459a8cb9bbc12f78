/** Marks the properties that a resource's schema calls secret. Validation has not seen the values that the base gives them. */
import { once } from '../../base/once.js';
import type { TypeIndex } from '../../catalog/type-index.js';
import type { ShownInstance } from '../../report/change.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { get } from '../../value/value.js';

export async function markSecretProperties(
  instances: readonly ShownInstance[],
  index: TypeIndex,
  sensitive: SensitiveValues,
): Promise<void> {
  const names = new Map<string, Promise<string[]>>();
  const namesOf = async (type: string): Promise<string[]> => {
    const candidates = new Set([...index.candidates(type), ...index.adapted(type)]);
    const schemas = await Promise.all([...candidates].map((known) => known.schema()));
    return schemas.flatMap((schema) => schema?.secret ?? []);
  };
  for (const instance of instances) {
    const { type } = instance.address;
    for (const name of await once(names, type, () => namesOf(type))) {
      const value = get(instance.properties, name);
      if (value === undefined || typeof value === 'boolean') continue;
      const taint = { secret: true, source: `property ${name}` };
      sensitive.add(value, taint);
      instance.taints = new Map(instance.taints).set(name, taint);
    }
  }
}
