/** Recognises the commands of DSC's own PowerShell manifests, and says whose code each call would run. */
import path from 'node:path';
import type { ProcessRequest } from '../../process/run.js';
import { entriesOf, get, isObject, type Value } from '../../value/value.js';

export interface ScriptCall {
  /** The arguments of pwsh, up to and including `-Command`. */
  flags: string[];
  command: string;
  /** The inline scripts that the call runs. */
  scripts: string[];
  /** The names of the modules that the call imports. */
  modules: string[];
  /** The folder of a module that the call imports by its path, if it does. */
  moduleFolders: string[];
}

const FLAGS = /^(-NoLogo|-NonInteractive|-NoProfile|-ExecutionPolicy|Bypass)$/i;
const SCRIPT = /^\$input \| \.\/psscript\.ps1 (get|set|test)$/i;
const ADAPTER =
  /^(?:\$input \| )?\.\/psDscAdapter\/powershell\.resource\.ps1 (\w+)(?: -ResourceType ([\w./]+))?(?: -ResourcePath (?:"([^"$`]+)"|([\w./\\:-]+)))?$/i;

/** Gives undefined for any command that must run as it is written. */
export function recognise({ host, executable, args, input = '{}' }: ProcessRequest): ScriptCall | undefined {
  const at = args.indexOf('-Command');
  const isPwsh = /^pwsh(\.exe)?$/i.test(path.win32.basename(executable));
  if (!isPwsh || at < 0 || !args.slice(0, at).every((flag) => FLAGS.test(flag))) return undefined;
  // A profile could do anything to the process.
  if (!args.includes('-NoProfile')) return undefined;
  const command = args.slice(at + 1).join(' ');
  const call = { flags: args.slice(0, at + 1), command, scripts: [], modules: [], moduleFolders: [] };
  const script = SCRIPT.exec(command);
  if (script === null && !ADAPTER.test(command)) return undefined;
  const properties = JSON.parse(input) as Value;

  if (script !== null) {
    const scripts = valuesOf(properties, `${script[1]}Script`);
    return scripts.every((text) => typeof text === 'string') ? { ...call, scripts } : undefined;
  }
  const [, operation = '', type, quoted, bare] = ADAPTER.exec(command) ?? [];
  // The adapter sets PSModulePath for the whole process from a property of that name.
  if (valuesOf(properties, 'psmodulepath').length > 0) return undefined;
  if (/^(List|Validate)$/i.test(operation)) return call;
  const members = [get(properties, 'resources')].flat();
  const types = type === undefined ? members.map((member) => get(member, 'type')) : [type];
  if (!types.every((name) => typeof name === 'string')) return undefined;
  const file = quoted ?? bare;
  const modules = [...new Set(types.map((name) => name.replace(/\/.*/s, '')))];
  if (file === undefined) return { ...call, modules };
  return /\.ps[dm]1$/i.test(file)
    ? { ...call, modules, moduleFolders: [path.resolve(host.cwd, file, '..')] }
    : undefined;
}

/** The values of a property in any letter case, as PowerShell reads it. */
function valuesOf(properties: Value, name: string): Value[] {
  return (isObject(properties) ? entriesOf(properties) : [])
    .filter(([key, value]) => key.toLowerCase() === name.toLowerCase() && value !== null)
    .map(([, value]) => value);
}
