/** What WinGet requires of the units of a 0.1 or 0.2 file, beyond their structure. `wrong-dialect` runs these checks. */
import { nearest } from '../../base/suggest.js';
import { listOfUnit, memberNamed } from '../../document/dialects/winget-units.js';
import type { Instance, Scope } from '../../document/document.js';
import { UNIT_LISTS } from '../../dsc/winget-format.js';
import { objectAt, textAt } from '../../value/fields.js';
import { child } from '../../value/pointer.js';
import { entriesOf, type Value } from '../../value/value.js';
import type { RuleContext } from '../rule.js';

const VERSION_DIRECTIVES = ['version', 'minVersion', 'maxVersion'];
const TEXT_DIRECTIVES = ['module', 'moduleGuid', 'repository', ...VERSION_DIRECTIVES];
const DIRECTIVES = ['securityContext', 'allowPrerelease', ...TEXT_DIRECTIVES];
/** The owners of DSC v3's and WinGet's command resources. No PowerShell module has such a name. */
const COMMAND_TYPE = /^Microsoft(\.(WinGet|Windows|DSC(\.Transitional|\.Debug)?))?\//i;

export function checkUnits({ source, instances }: Scope, context: RuleContext): void {
  const isFirstFormat = /^v?0+\.0*1(?!\d)/i.test(textAt(source.properties, 'configurationVersion') ?? '');
  const byId = new Map(instances.toReversed().map((unit) => [unit.name.toLowerCase(), unit]));
  for (const unit of instances) {
    checkResource(unit, isFirstFormat, context);
    checkPhases(unit, byId, context);
    for (const [key, value] of entriesOf(objectAt(unit.source, 'directives') ?? {})) {
      checkDirective(unit, key, value, context);
    }
    if (isFirstFormat && unit.securityContext === 'elevated') {
      const message = "WinGet does not elevate in format 0.1. Write 'configurationVersion: 0.2.0'.";
      context.report({ pointer: `${unit.pointer}/directives/securityContext`, message, level: 'warning' });
    }
  }
}

function checkResource({ source, pointer, type }: Instance, isFirstFormat: boolean, { report }: RuleContext): void {
  const at = `${pointer}/resource`;
  if (COMMAND_TYPE.test(type)) {
    const advice = /\/Package$/i.test(type) ? "Write 'Microsoft.WinGet.DSC/WinGetPackage'" : "Name a module's resource";
    const message = `'${type}' is a DSC v3 resource, and this format runs only PowerShell resources. ${advice}, or move it to a v3 file.`;
    report({ pointer: at, message });
  } else if (isFirstFormat && type !== '' && textAt(source, 'resource')?.includes('/') === true) {
    const message =
      "In format 0.1, WinGet takes all of this for the resource's name, and finds none. Write 'configurationVersion: 0.2.0'.";
    report({ pointer: at, message });
  }
}

/** WinGet finishes each list before it starts the next, so a dependency on a later list is never met. */
function checkPhases(unit: Instance, byId: ReadonlyMap<string, Instance>, { report }: RuleContext): void {
  const list = listOfUnit(unit);
  unit.dependsOn.forEach((id, item) => {
    const target = id === undefined ? undefined : byId.get(id.toLowerCase());
    if (target === undefined || UNIT_LISTS.indexOf(listOfUnit(target)) <= UNIT_LISTS.indexOf(list)) return;
    const message = `WinGet runs all '${list}' before any '${listOfUnit(target)}', so this dependency is never met. Remove it.`;
    report({ rule: 'invalid-dependency', pointer: `${unit.pointer}/dependsOn/${item}`, message });
  });
}

function checkDirective(unit: Instance, key: string, value: Value, { report }: RuleContext): void {
  const pointer = child(`${unit.pointer}/directives`, key);
  const known = DIRECTIVES.find((name) => name.toLowerCase() === key.toLowerCase());
  const ignored = (message: string, level?: 'warning'): void => {
    report({ rule: 'ignored-key', pointer, onKey: true, message, level });
  };
  if (/^(dependsOn|settings)$/i.test(key)) {
    ignored(`'${key}' is indented under 'directives', so WinGet ignores it. Move it out, beside 'resource'.`);
  } else if (known === undefined || (known === 'securityContext' && key !== known)) {
    const meant = known ?? nearest(key, DIRECTIVES);
    const level = meant === 'securityContext' ? undefined : 'warning';
    if (meant !== undefined) ignored(`WinGet ignores the directive '${key}'. Did you mean '${meant}'?`, level);
  } else if (known === 'allowPrerelease' && typeof value !== 'boolean') {
    ignored(`WinGet ignores '${key}' unless it is true or false, without quotes.`, 'warning');
  } else if (TEXT_DIRECTIVES.includes(known) && typeof value !== 'string') {
    ignored(`WinGet ignores '${key}' unless it is text. Put quotes around it.`);
  } else if (typeof value === 'string' && value !== '' && VERSION_DIRECTIVES.includes(known)) {
    const hasRange = VERSION_DIRECTIVES.slice(1).some((name) => Boolean(memberNamed(unit.source.directives, name)));
    const rule = 'invalid-version-requirement';
    if (!/^\s*(\d+(\.(\d+|\*)){1,3}|\d*\*)(-.*)?\s*$/.test(value)) {
      report({ rule, pointer, message: "WinGet cannot read this as a module's version. Write one such as '1.2.0'." });
    } else if (known === 'version' && hasRange) {
      const message = "PowerShell refuses an exact version together with 'minVersion' or 'maxVersion'. Keep one.";
      report({ rule, pointer, message });
    }
  }
}
