/** Pairs each instance with what is known of its resource type. */
import type { KnownType, PropertySchema } from '../../catalog/known-type.js';
import { meetsRequirement, type TypeIndex } from '../../catalog/type-index.js';
import type { Mode } from '../../config/options.js';
import { editionOfAdapter } from '../../dsc/powershell-adapters.js';
import type { DscVersion } from '../../dsc/versions.js';
import type { DesiredInstance } from '../../evaluate/desired-state.js';
import type { SchemaProblem } from '../../schema/problem.js';
import { schemaProblemsOf } from './schema-problems.js';

/** An instance with its resource type. */
export interface TypedInstance {
  desired: DesiredInstance;
  index: TypeIndex;
  /** The known versions of its type. */
  candidates: readonly KnownType[];
  /** The first candidate that meets its `requireVersion`. */
  known: KnownType | undefined;
  /** Whether nothing declares its type, not even a broken manifest, and it names no adapter that could supply it. */
  isUndeclared: boolean;
  /** Where its properties break the schema of `known`. */
  schemaProblems: readonly SchemaProblem[];
}

/** A resource type with all of a document's instances of it. */
export interface UsedType {
  known: KnownType;
  schema: PropertySchema | undefined;
  instances: TypedInstance[];
  /** The document's instances of every type, with its groups and includes. */
  document: readonly DesiredInstance[];
}

const NO_PROBLEMS: readonly SchemaProblem[] = [];

export async function typeInstances(
  document: readonly DesiredInstance[],
  index: TypeIndex,
  mode: Mode,
  version: DscVersion,
): Promise<{ instances: TypedInstance[]; types: UsedType[] }> {
  const resources = document.filter(({ instance }) => instance.type !== '' && instance.isGroup !== true);
  const typed = resources.map((desired) => withType(desired, index));
  if (typed.some(mayBePowerShell)) {
    await index.loadModules();
    typed.forEach((instance, at) => {
      if (mayBePowerShell(instance)) typed[at] = withType(instance.desired, index, true);
    });
  }
  const byType = new Map<KnownType, TypedInstance[]>();
  for (const instance of typed) {
    if (instance.known === undefined) continue;
    const sameType = byType.get(instance.known);
    if (sameType === undefined) byType.set(instance.known, [instance]);
    else sameType.push(instance);
  }
  const types: UsedType[] = [];
  for (const [known, instances] of byType) {
    // A group's properties are a document, which the document rules check.
    const schema = known.kind === 'group' ? undefined : await known.schema();
    types.push({ known, schema, instances, document });
    if (schema === undefined) continue;
    const failures = schemaProblemsOf(
      instances.map(({ desired }) => desired),
      known,
      schema,
      mode,
      version,
    );
    if (failures.size === 0) continue;
    for (const instance of instances) instance.schemaProblems = failures.get(instance.desired) ?? NO_PROBLEMS;
  }
  return { instances: typed, types };
}

/** Whether the type may be that of a PowerShell module, and no other adapter is named for it. */
export function mayBePowerShell({ desired, candidates, index }: TypedInstance): boolean {
  const adapter = desired.adapter ?? desired.instance.requireAdapter;
  if (adapter !== undefined) return editionOfAdapter(adapter) !== undefined;
  const { type } = desired.instance;
  return candidates[0]?.isAdapted ?? (index.mayBeInModule(type) && !index.declares(type));
}

function withType(desired: DesiredInstance, index: TypeIndex, withModules = false): TypedInstance {
  const { type, requireVersion, requireAdapter } = desired.instance;
  const needsAdapter = desired.adapter !== undefined || requireAdapter !== undefined;
  let candidates = withModules ? index.adapted(type) : index.candidates(type);
  // An adapter finds its resources itself, so a command resource of the same name says nothing about them.
  if (needsAdapter) candidates = candidates.filter(({ isAdapted }) => isAdapted);
  const known =
    requireVersion === undefined
      ? candidates[0]
      : candidates.find((candidate) => meetsRequirement(candidate, requireVersion));
  const isUndeclared = candidates.length === 0 && !needsAdapter && !index.declares(type);
  return { desired, index, candidates, known, isUndeclared, schemaProblems: NO_PROBLEMS };
}
