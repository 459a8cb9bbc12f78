/** Rewrites one unit of a 0.2 file as an instance of a v3 one, in place. */
import type { Instance } from '../../document/document.js';
import {
  addComment,
  asList,
  asMap,
  findMember,
  memberOf,
  nodeOf,
  ownComments,
  replaceValue,
  textOf,
  unfold,
  type YamlMap,
  type YamlMember,
} from '../../syntax/yaml-document.js';
import { qualify, type ModuleSteps } from './modules.js';
import { hasNativeType, toNative } from './native.js';

/** Marks in the new file, and reports, something that has no equal in v3. Gives the lines of the mark. */
export type MarkUnequal = (message: string, leftOut?: YamlMember[]) => string[];

export interface UnitConversion {
  modules: ModuleSteps;
  mark: MarkUnequal;
  /** The names, in lower case, of the units that are left out. */
  leftOut: ReadonlySet<string>;
  /** Names to add to the unit's dependencies. */
  after: string[];
}

const NEW_KEYS = new Map([
  ['resource', 'type'],
  ['id', 'name'],
  ['dependsOn', 'dependsOn'],
  ['directives', 'metadata'],
  ['settings', 'properties'],
]);
/** The directives that the step which installs the module takes over. */
const MODULE_DIRECTIVE = /^(module|allowPrerelease|repository|(min|max)?Version)$/i;
/** Directives that have no equal, or whose key would mean something else under `metadata`. */
const UNEQUAL_DIRECTIVE = /^(moduleGuid|isGroup|winget)$/i;

export function convertUnit(unit: Instance, node: YamlMap, conversion: UnitConversion): void {
  const mark = (...args: Parameters<MarkUnequal>): void => {
    addComment(node, conversion.mark(...args));
  };
  unfold(node);
  for (const member of take(node, (key) => !NEW_KEYS.has(key))) {
    mark(`WinGet ignored the key '${member.key.value}', so it is left out.`, [member]);
  }
  for (const { key } of node.items) key.value = NEW_KEYS.get(key.value) ?? key.value;

  const { type, moduleStep } = convertType(unit, node, conversion.modules, mark);
  put(node, 'type', type);
  if (!textOf(findMember(node, 'name')?.value)) put(node, 'name', unit.name, 'type');
  convertDirectives(unit, node, mark);
  convertDependencies(node, [...conversion.after, ...(moduleStep === undefined ? [] : [moduleStep])], conversion, mark);
}

type MarkUnit = (...args: Parameters<MarkUnequal>) => void;

function convertType(
  unit: Instance,
  node: YamlMap,
  modules: ModuleSteps,
  mark: MarkUnit,
): { type: string; moduleStep?: string } {
  const qualified = qualify(unit.type);
  if (qualified === undefined) {
    mark(
      `A v3 type names its module, and that of '${unit.type}' is not known. Correct the part before the slash, and add a step that installs the module.`,
    );
    return { type: `${unit.type}/${unit.type}` };
  }
  const { type, isDesktop } = qualified;
  const native = toNative(type, asMap(findMember(node, 'properties')?.value), unit.properties);
  if (native !== undefined) {
    for (const member of native.removed)
      mark(`'${native.type}' has no '${member.key.value}', so it is left out.`, [member]);
    return { type: native.type };
  }
  if (hasNativeType(type)) mark('These settings have no equal in the native type, so the PowerShell resource is kept.');
  if (isDesktop) {
    mark(
      `In v3, '${type}' runs in Windows PowerShell 5.1, and only when elevated. Check that it works there, or use a native type.`,
    );
  }
  if (Object.keys(unit.source.directives ?? {}).some((key) => /^(max)?Version$/i.test(key))) {
    mark("The module's version is installed as it was given, but v3 uses the highest version on the machine.");
  }
  return { type, moduleStep: modules.require(unit, type, isDesktop) };
}

function convertDirectives({ securityContext }: Instance, node: YamlMap, mark: MarkUnit): void {
  const metadata = asMap(findMember(node, 'metadata')?.value);
  if (metadata === undefined) return;
  addComment(node, take(metadata, (key) => MODULE_DIRECTIVE.test(key)).flatMap(ownComments));
  for (const member of take(metadata, (key) => UNEQUAL_DIRECTIVE.test(key))) {
    mark(`v3 has no equal for the directive '${member.key.value}', so it is left out.`, [member]);
  }
  const context = findMember(metadata, 'securityContext');
  if (context !== undefined && securityContext !== undefined) {
    const winget = nodeOf({}) as YamlMap;
    replaceValue(context, nodeOf(securityContext));
    winget.items.push(context);
    metadata.items[metadata.items.indexOf(context)] = memberOf('winget', winget);
    unfold(metadata);
  }
  removeIfEmpty(node, 'metadata', metadata);
}

function convertDependencies(node: YamlMap, added: string[], { leftOut }: UnitConversion, mark: MarkUnit): void {
  const list = asList(findMember(node, 'dependsOn')?.value);
  if (list === undefined) {
    if (added.length > 0) put(node, 'dependsOn', added, 'name');
    return;
  }
  list.items = list.items.filter((item) => {
    const name = textOf(item) ?? '';
    if (leftOut.has(name.toLowerCase())) mark(`It no longer waits for '${name}', which is left out.`);
    return !leftOut.has(name.toLowerCase());
  });
  list.items.push(...added.map(nodeOf));
  removeIfEmpty(node, 'dependsOn', list);
}

/** Removes the members whose keys pass the test, and gives them. */
export function take(map: YamlMap, test: (key: string) => boolean): YamlMember[] {
  const taken = map.items.filter(({ key }) => test(key.value));
  map.items = map.items.filter(({ key }) => !test(key.value));
  return taken;
}

function removeIfEmpty(node: YamlMap, name: string, collection: { items: unknown[] }): void {
  if (collection.items.length === 0) addComment(node, take(node, (key) => key === name).flatMap(ownComments));
}

/** Sets a member. A new one goes below the member `after`. */
function put(node: YamlMap, key: string, value: string | string[], after?: string): void {
  const member = findMember(node, key);
  if (member !== undefined) replaceValue(member, nodeOf(value));
  else node.items.splice(node.items.findIndex((one) => one.key.value === after) + 1, 0, memberOf(key, nodeOf(value)));
}
