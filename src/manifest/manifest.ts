/** The types of loaded manifests, which have the current form whichever release they were written for. */
import type { Kind } from '../dsc/kinds.js';
import type { SecurityContext } from '../dsc/security-context.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Pointer } from '../value/pointer.js';
import type { Value, ValueObject } from '../value/value.js';

export type ReturnKind = 'state' | 'stateAndDiff';

export type Argument =
  | string
  | { jsonInputArg: string; mandatory?: boolean }
  | { resourceTypeArg: string }
  | { resourcePathArg: string; includeQuotes?: boolean }
  | { resourceVersionArg: string }
  | { adaptedContentArg: string }
  | { whatIfArg: string }
  | { extensionsArg: string; includeQuotes?: boolean }
  | { nameArg: string }
  | { vaultArg: string }
  | { fileArg: string };

export interface Command {
  executable: string;
  args?: Argument[];
}

export type SchemaSource = { embedded: Value } | { command: Command };

export interface Operation extends Command {
  input?: 'stdin' | 'env' | 'args';
  return?: ReturnKind;
  whatIfReturns?: ReturnKind;
  implementsPretest?: boolean;
  handlesExist?: boolean;
  requireSecurityContext?: SecurityContext;
  /** The schema of the filter. Only `export` has one. */
  schema?: SchemaSource;
  supportsFiltering?: boolean;
}

export const OPERATIONS = ['get', 'set', 'whatIf', 'test', 'delete', 'export', 'validate', 'resolve'] as const;
export type OperationName = (typeof OPERATIONS)[number];

interface ManifestBase {
  file: SourceFile;
  /** The manifest's location in its file: the root, or an entry of a list. */
  pointer: Pointer;
  type: string;
  version: string;
  condition?: string;
  deprecationMessage?: string;
}

export interface ResourceManifest extends ManifestBase, Partial<Record<OperationName, Operation>> {
  form: 'resource';
  kind: Kind;
  /** Whether the manifest has a `kind`. If not, the kind was inferred. */
  kindIsStated: boolean;
  schema?: SchemaSource;
  adapter?: { list?: Command; inputKind: 'full' | 'sequence' | 'single' };
  exitCodes?: Record<string, string>;
}

export interface ExtensionManifest extends ManifestBase {
  form: 'extension';
  discover?: Command;
  secret?: Command;
  import?: Command & { fileExtensions: string[]; output?: string };
  exitCodes?: Record<string, string>;
}

export interface AdaptedManifest extends ManifestBase {
  form: 'adapted';
  requireAdapter: string;
  capabilities: string[];
  /** The path of the resource's implementation, relative to the manifest's folder. */
  path?: string;
  content?: ValueObject;
  schema: Value;
}

export type Manifest = ResourceManifest | ExtensionManifest | AdaptedManifest;

export function hasWhatIfArgument(operation: Pick<Operation, 'args'> | undefined): boolean {
  return operation?.args?.some((argument) => typeof argument !== 'string' && 'whatIfArg' in argument) === true;
}

/** A resource's capabilities, named as `dsc resource list` names them. */
export function capabilitiesOf(manifest: ResourceManifest): string[] {
  const own = (['get', 'set', 'test', 'delete', 'export', 'resolve'] as const).filter((name) => manifest[name]);
  return [
    ...own,
    ...(manifest.set?.handlesExist === true ? ['setHandlesExist'] : []),
    ...(manifest.whatIf !== undefined || hasWhatIfArgument(manifest.set) ? ['whatIf'] : []),
  ];
}
