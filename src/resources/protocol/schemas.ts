/** Checking inputs and states against a resource's JSON Schema. */
import type { ResourceSchema } from '../../catalog/resource-schema.js';
import { looksSecret } from '../../secrets/secret-names.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { entriesOf, get, isObject, type Value } from '../../value/value.js';
import { ResourceError } from '../resource.js';

/** What a resource's schema says about its top-level properties. */
export type PropertyAnnotations = Pick<ResourceSchema, 'writeOnly' | 'secret'> & {
  /** The schema's `properties`. */
  declared?: Value;
};

export const NO_ANNOTATIONS: PropertyAnnotations = { writeOnly: [], secret: [] };

const MOST_PROBLEMS = 3;

/**
 * Compiles a resource's schema or throws a ResourceError. The compiler loads while a schema command is still running.
 */
export async function compile(
  type: string,
  source: Value | Promise<Value>,
): Promise<ResourceSchema & PropertyAnnotations> {
  const [schema, { compileResourceSchema }] = await Promise.all([source, import('../../catalog/resource-schema.js')]);
  const compiled = compileResourceSchema(schema);
  if ('error' in compiled) throw new ResourceError(`The schema of '${type}' cannot be used: ${compiled.error}.`);
  return Object.assign(compiled, { declared: get(schema, 'properties') });
}

/** Why the value does not meet the schema, or undefined when it does. */
export function validationError(schema: ResourceSchema, value: Value): string | undefined {
  return summarise(schema.check(value, '', { subject: 'the value' }).map(({ message }) => message));
}

export function summarise(messages: readonly string[]): string | undefined {
  if (messages.length === 0) return undefined;
  const more = messages.length - MOST_PROBLEMS;
  return messages.slice(0, MOST_PROBLEMS).join(' ') + (more > 0 ? ` There are ${more} more such problems.` : '');
}

/** Registers the secrets in an input or state, so that no later message can quote them. */
export function registerSecrets(
  value: Value | undefined,
  annotations: PropertyAnnotations,
  sensitive: SensitiveValues,
): void {
  if (!isObject(value)) return;
  for (const [name, member] of entriesOf(value)) {
    const isSecret =
      annotations.secret.includes(name) || (typeof member === 'string' && looksSecret(name, member, value));
    if (isSecret) sensitive.add(member, { secret: true, source: `property ${name}` });
  }
}
