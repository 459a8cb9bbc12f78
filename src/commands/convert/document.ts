/** Turns the text of a valid WinGet 0.1 or 0.2 file into that of a v3 file for WinGet. */
import { listOfUnit, memberNamed } from '../../document/dialects/winget-units.js';
import type { Instance, Scope } from '../../document/document.js';
import { UNIT_LISTS, WINGET_SCHEMA } from '../../dsc/winget-format.js';
import {
  addComment,
  asList,
  asMap,
  commentedOut,
  findMember,
  memberOf,
  nodeOf,
  openMap,
  ownComments,
  type YamlList,
  type YamlMap,
  type YamlNode,
} from '../../syntax/yaml-document.js';
import { scalarText } from '../../value/fields.js';
import type { Pointer } from '../../value/pointer.js';
import { ModuleSteps, qualify } from './modules.js';
import { convertUnit, take, type MarkUnequal } from './unit.js';

export interface Converted {
  text: string;
  /** What has no equal in v3, with its place in the old file. The new file has the same sentences as comments. */
  unequal: { pointer: Pointer; message: string }[];
}

const EDITOR_SCHEMA = /(?<=#[ \t]{0,9}yaml-language-server:[ \t]{0,9}\$schema=)\S+/;
/** The resource's `set` does nothing, so its assertion can become an instance without changing a machine. */
const OS_VERSION = 'Microsoft.Windows.Developer/OsVersion';

const LEFT_OUT = {
  assertions:
    'WinGet has no assertions in v3, and would apply this one, so it is left out. The file now runs whether or not it holds.',
  parameters: 'WinGet has no units that are only read in v3, and would apply this one, so it is left out.',
};
const WEAKENED =
  'WinGet has no assertions in v3. This instance reports an older Windows in a test, but does not stop a run.';

/** Undefined if the YAML is too loosely written to be rewritten. */
export async function convertDocument(scope: Scope): Promise<Converted | undefined> {
  const opened = openMap(scope.file.text.replace(EDITOR_SCHEMA, () => WINGET_SCHEMA));
  const outer = opened && findMember(opened.root, 'properties');
  const body = asMap(outer?.value);
  if (opened === undefined || outer === undefined || body === undefined) return undefined;
  const unequal: Converted['unequal'] = [];
  const markAt: (pointer: Pointer) => MarkUnequal =
    (pointer) =>
    (message, leftOut = []) => {
      unequal.push({ pointer, message });
      return [` TODO(convert): ${message.replace(/\p{Cc}|[\u2028\u2029]/gu, ' ')}`, ...leftOut.flatMap(commentedOut)];
    };

  const { root } = opened;
  const [first] = root.items;
  const head = [root.commentBefore ?? [], first?.key.commentBefore ?? []].flat();
  root.commentBefore = undefined;
  if (first !== undefined) first.key.commentBefore = undefined;
  const resources = memberOf('resources', convertUnits(scope, body, markAt));
  const ignored = [
    ...take(root, (key) => key !== 'properties' && key !== '$schema'),
    ...take(body, (key) => key !== 'configurationVersion' && !UNIT_LISTS.some((list) => list === key)),
  ];
  const version = findMember(body, 'configurationVersion');
  addComment(resources.key, [
    ...[...root.items, ...(version === undefined ? [] : [version])].flatMap(ownComments),
    ...ignored.flatMap((member) =>
      markAt('')(`WinGet ignored the key '${member.key.value}', so it is left out.`, [member]),
    ),
  ]);
  const schema = memberOf('$schema', nodeOf(WINGET_SCHEMA));
  addComment(schema.key, head);
  root.items = [schema, memberOf('metadata', nodeOf({ winget: { processor: { identifier: 'dscv3' } } })), resources];
  root.flow = false;
  return { text: await opened.print(), unequal };
}

function convertUnits({ instances }: Scope, body: YamlMap, markAt: (pointer: Pointer) => MarkUnequal): YamlList {
  const isKept = (unit: Instance): boolean =>
    listOfUnit(unit) === 'resources' || (listOfUnit(unit) === 'assertions' && qualify(unit.type)?.type === OS_VERSION);
  const leftOut = new Set(instances.filter((unit) => !isKept(unit)).map(({ name }) => name.toLowerCase()));
  const modules = new ModuleSteps(new Set(instances.map(({ name }) => name.toLowerCase())));
  const checks = instances.filter((unit) => listOfUnit(unit) === 'assertions' && isKept(unit)).map(({ name }) => name);
  const powerShell = instances.find(installsPowerShell);

  const items: YamlNode[] = [];
  /** Comments that belong above the next instance. */
  let pending: string[] = [];
  for (const name of UNIT_LISTS) {
    const member = findMember(body, name);
    const list = asList(member?.value);
    pending.push(
      ...[member?.key.commentBefore, member?.key.comment, list?.commentBefore].flatMap((text) => text ?? []),
    );
    for (const [index, unit] of instances.filter((one) => listOfUnit(one) === name).entries()) {
      const node = list?.items[index] as YamlMap;
      const mark = markAt(unit.pointer);
      if (name !== 'resources' && !isKept(unit)) {
        pending = pending.concat(mark(LEFT_OUT[name]), commentedOut(node));
        continue;
      }
      node.commentBefore = [pending, node.commentBefore ?? []].flat().join('\n') || undefined;
      pending = [];
      if (name === 'assertions') addComment(node, mark(WEAKENED));
      // Assertions ran before every resource. A resource with dependencies waits for them through those.
      const isFirst = name === 'resources' && unit.dependsOn.length === 0 && unit !== powerShell;
      convertUnit(unit, node, { modules, mark, leftOut, after: isFirst ? checks : [] });
      items.push(node);
    }
    pending.push(...[list?.comment ?? []].flat());
  }
  const result = nodeOf([]) as YamlList;
  result.items = [...modules.instances(powerShell?.name), ...items];
  result.comment = pending.join('\n') || undefined;
  return result;
}

/** Whether the unit installs PowerShell 7 and waits for nothing, so that the module steps can wait for it with no cycle. */
function installsPowerShell(unit: Instance): boolean {
  const setting = (name: string): string | undefined => scalarText(memberNamed(unit.properties, name))?.toLowerCase();
  const isPackage = listOfUnit(unit) === 'resources' && /(^|\/)WinGetPackage$/i.test(unit.type);
  return (
    isPackage &&
    setting('id') === 'microsoft.powershell' &&
    setting('ensure') !== 'absent' &&
    unit.dependsOn.length === 0
  );
}
