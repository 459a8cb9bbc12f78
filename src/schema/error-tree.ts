/** ajv lists errors flat, each branch's before the keyword that holds the branches. This puts them back in a tree. */
import type { ErrorObject } from 'ajv';

export interface SchemaFailure {
  error: ErrorObject;
  /** What failed inside `anyOf`, `oneOf`, `if`, `contains` or `propertyNames`. */
  causes: SchemaFailure[];
}

const HOLDERS = new Set(['anyOf', 'oneOf', 'if', 'contains', 'propertyNames']);

export function treeOf(errors: readonly ErrorObject[]): SchemaFailure[] {
  const failures: SchemaFailure[] = [];
  for (const error of errors) {
    let first = failures.length;
    if (HOLDERS.has(error.keyword)) {
      const holds = ownership(error);
      while (first > 0 && holds((failures[first - 1] as SchemaFailure).error)) first--;
    }
    failures.push({ error, causes: failures.splice(first) });
  }
  return failures;
}

function ownership(holder: ErrorObject): (error: ErrorObject) => boolean {
  const { keyword, instancePath, schemaPath, params, parentSchema } = holder;
  if (keyword === 'propertyNames') return (error) => error.propertyName === params.propertyName;
  const branch = keyword === 'if' ? (params.failingKeyword as string) : keyword;
  const prefix = `${schemaPath.slice(0, -keyword.length)}${branch}/`;
  return (error) => {
    if (error.instancePath !== instancePath && !error.instancePath.startsWith(`${instancePath}/`)) return false;
    if (error.schemaPath.startsWith(prefix)) return true;
    // Behind a $ref the schema path starts afresh, so any error counts as a cause unless it comes from a sibling
    // keyword.
    const isSibling = error.parentSchema === parentSchema && error.instancePath === instancePath;
    return !isSibling && hasReference(parentSchema?.[branch]);
  };
}

const references = new WeakMap<object, boolean>();

function hasReference(schema: unknown): boolean {
  if (typeof schema !== 'object' || schema === null) return false;
  let found = references.get(schema);
  if (found === undefined) {
    found = Object.entries(schema).some(([key, member]) => /^\$\w*ref$/i.test(key) || hasReference(member));
    references.set(schema, found);
  }
  return found;
}

/** Names the branch of an `anyOf` or `oneOf` that a failure came from, unless references hide it. */
export function branchOf(holder: ErrorObject, { error: { schemaPath } }: SchemaFailure): string | undefined {
  if (schemaPath.startsWith(`${holder.schemaPath}/`)) return schemaPath.slice(holder.schemaPath.length).split('/')[1];
  return /^#\/(?:\$defs|definitions)\/[^/]+/.exec(schemaPath)?.[0];
}

/**
 * Groups the causes of an `anyOf` or `oneOf` by branch. The result is empty if a reference hides any cause's branch.
 */
export function byBranch(holder: ErrorObject, causes: readonly SchemaFailure[]): SchemaFailure[][] {
  const branches = new Map<string, SchemaFailure[]>();
  for (const cause of causes) {
    const name = branchOf(holder, cause);
    if (name === undefined) return [];
    const branch = branches.get(name) ?? [];
    branch.push(cause);
    branches.set(name, branch);
  }
  return [...branches.values()];
}
