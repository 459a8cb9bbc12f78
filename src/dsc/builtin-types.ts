/** The types whose meaning is part of the document language. */
import type { Kind } from './kinds.js';

type BuiltinContainer = 'group' | 'assertion' | 'include';

const CONTAINERS = new Map<string, BuiltinContainer>([
  ['microsoft.dsc/group', 'group'],
  ['microsoft.dsc/assertion', 'assertion'],
  ['microsoft.dsc/include', 'include'],
]);

/** Each instance's type is looked up several times, and few have this owner. */
const BUILTIN_OWNER = /^microsoft\.dsc\//i;

export function containerOf(type: string): BuiltinContainer | undefined {
  return BUILTIN_OWNER.test(type) ? CONTAINERS.get(type.toLowerCase()) : undefined;
}

export function builtinKind(type: string): Kind | undefined {
  const container = containerOf(type);
  if (container === undefined) return undefined;
  return container === 'include' ? 'importer' : 'group';
}
