/** The types whose meaning is part of the document language. */
import type { Kind } from './kinds.js';

type BuiltinContainer = 'group' | 'assertion' | 'include';

const CONTAINERS = new Map<string, BuiltinContainer>([
  ['microsoft.dsc/group', 'group'],
  ['microsoft.dsc/assertion', 'assertion'],
  ['microsoft.dsc/include', 'include'],
]);

export function containerOf(type: string): BuiltinContainer | undefined {
  return CONTAINERS.get(type.toLowerCase());
}

export function builtinKind(type: string): Kind | undefined {
  const container = containerOf(type);
  if (container === undefined) return undefined;
  return container === 'include' ? 'importer' : 'group';
}
