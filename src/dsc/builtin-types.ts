/** The types whose meaning is part of the document language. */
import type { Kind } from './kinds.js';

type BuiltinContainer = 'group' | 'assertion' | 'include';

export function containerOf(type: string): BuiltinContainer | undefined {
  // Nearly every type is told apart by this one character, which spares lowering its case.
  if (type[13] !== '/') return undefined;
  return /^microsoft\.dsc\/(group|assertion|include)$/.exec(type.toLowerCase())?.[1] as BuiltinContainer | undefined;
}

export function builtinKind(type: string): Kind | undefined {
  const container = containerOf(type);
  if (container === undefined) return undefined;
  return container === 'include' ? 'importer' : 'group';
}
