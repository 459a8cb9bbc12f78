/** From a file's value to scopes and instances, in today's forms. It reads whatever can be read, and reports the rest. */
import type { Dialect } from '../dsc/dialect.js';
import type { Kind } from '../dsc/kinds.js';
import { isDated } from '../dsc/preview-forms.js';
import { supports, type DscVersion } from '../dsc/versions.js';
import type { Finding } from '../findings/finding.js';
import type { SourceFile } from '../syntax/source-file.js';
import { textAt } from '../value/fields.js';
import type { Pointer } from '../value/pointer.js';
import { get, isObject, mapLeaves, type Value, type ValueObject } from '../value/value.js';
import { readDeclarations } from './declarations.js';
import { securityContextOf } from './dialects/dsc.js';
import { detectDialect, DIALECTS } from './dialects/index.js';
import type { Instance, Scope } from './document.js';
import { checkStructure } from './structure.js';

interface LoadOptions {
  version: DscVersion;
  dialect?: Dialect;
  owner?: Instance;
  /**
   * A document that is held in a string of the file. Its pointers go on from that string's, and since they lead
   * nowhere, whatever is found in it is located on the string.
   */
  inline?: { value: Value; pointer: Pointer };
}

interface Loaded {
  scope: Scope | undefined;
  dialect: Dialect;
  /** The scope's problems, or the reason that there is no scope. The file's own problems are not repeated. */
  problems: Finding[];
}

type ScopeOrigin = Pick<Scope, 'file' | 'pointer' | 'source' | 'dialect' | 'role' | 'sharesNames' | 'dated' | 'owner'>;

const NONE = new Map<never, never>();

export function loadDocument(file: SourceFile, { version, owner, inline, ...options }: LoadOptions): Loaded {
  const dialect = owner === undefined ? detectDialect(file, options.dialect) : (options.dialect ?? 'dsc');
  const { value: source, pointer } = inline ?? { value: DIALECTS[dialect].parse(file).value, pointer: '' };
  if (source === undefined) return { scope: undefined, dialect, problems: [] };
  if (!isObject(source)) {
    const message = "A configuration document is an object with '$schema' and 'resources', and this is not one.";
    return { scope: undefined, dialect, problems: [{ rule: 'document-schema', file: file.path, pointer, message }] };
  }
  const dated = dialect === 'dsc' && isDated(source.$schema);
  const origin: ScopeOrigin = { file, pointer, source, dialect, role: 'document', sharesNames: false, dated, owner };
  const scope = readScope(origin, version);
  return { scope, dialect, problems: scope.problems };
}

const nested = new WeakMap<Instance, Scope>();

/** The scope that a group, an assertion, a WinGet group or an explicit adapter holds. See its `problems` too. */
export function membersOf(instance: Instance, kind: Kind, version: DscVersion): Scope | undefined {
  const { scope: outer, properties, isGroup = false } = instance;
  const role = kind === 'group' || isGroup ? 'group' : 'adapter';
  if (role === 'adapter' && (kind !== 'adapter' || !Array.isArray(properties?.resources))) return undefined;
  let scope = nested.get(instance);
  if (scope === undefined) {
    // WinGet hands an ordinary group to dsc, which reads the body by its own rules.
    const dialect = role === 'group' && !isGroup ? 'dsc' : outer.dialect;
    const sharesNames = dialect === outer.dialect && (role === 'adapter' || !supports(version, 'groupsHaveOwnScope'));
    const twice = sharesNames && role === 'group' && dialect === 'dsc';
    const source = (twice ? mapLeaves(properties ?? {}, unescaped) : (properties ?? {})) as ValueObject;
    const pointer = `${instance.pointer}/properties`;
    const { file, dated } = outer;
    scope = readScope({ file, pointer, source, dialect, role, sharesNames, dated, owner: instance }, version);
    nested.set(instance, scope);
  }
  return scope;
}

/** Where a group's body is evaluated twice, an escaped expression is the body's own. A space keeps its spans. */
function unescaped(leaf: Value): Value {
  return typeof leaf === 'string' && /^\[\[\s*[a-z]\w*\(/.test(leaf) ? ` ${leaf.slice(1)}` : leaf;
}

function readScope(origin: ScopeOrigin, version: DscVersion): Scope {
  const { file, pointer, source, dialect, role, sharesNames, dated, owner } = origin;
  const definition = DIALECTS[dialect];
  // Spreading `origin` would cost more than reading a small document does.
  const scope: Scope = {
    file,
    pointer,
    source,
    dialect,
    role,
    sharesNames,
    dated,
    owner,
    problems: [],
    instances: [],
    parameters: NONE,
    variables: NONE,
    functions: NONE,
    outputs: NONE,
    defersDiscovery: definition.defersDiscovery || get(source.directives, 'resourceDiscovery') === 'duringDeployment',
  };
  if (definition.hasExpressions && role !== 'adapter') {
    readDeclarations(scope);
    scope.securityContext = securityContextOf(source);
    scope.engineVersion = textAt(source.directives, 'version');
  }
  scope.instances = definition.readInstances(scope);
  checkStructure(scope, version);
  for (const problem of scope.problems) problem.file = file.path;
  return scope;
}
