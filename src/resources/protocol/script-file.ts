/** Finds the script file that a command is sure to need. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import { powerShellProgram, readCommandLine } from '../../powershell/command-line.js';
import type { ResourceInput } from '../resource.js';
import type { Endpoint } from './endpoint.js';
import { isRunCommand } from './test-result.js';

const INTERPRETER = /(?:^|[\\/])(?:node|python[\d.]*|py|(?:ba|da|z)?sh|ruby|perl)(?:\.exe)?$/i;
const SCRIPT = /^[^-].*\.(?:[cm]?[jt]s|py|sh|rb|pl|ps1|cmd|bat)$/i;
/** Options of interpreters that take no further argument, and leave the next one a script. */
const PLAIN_OPTION = /^(?:-[uB3]|--no-warnings|--[\w-]+=.*)$/;
const CALLS_FILE = /^\s*(?:\$input\s*\|\s*)?(?:[&.]\s+)?(\.{1,2}[\\/][\w./\\-]+\.ps1)(?:\s|$)/i;

/** The path as the command writes it. Undefined wherever an argument might be anything but the script. */
export function scriptFileOf(executable: string, args: readonly unknown[]): string | undefined {
  if (SCRIPT.test(executable)) return /[\\/]/.test(executable) ? executable : undefined;
  const program = powerShellProgram(executable);
  let file: unknown;
  if (program !== undefined) {
    const line = readCommandLine(program, args);
    file = line?.changesFolder === false ? args[line.index] : undefined;
    if (line?.runs === 'command' && typeof file === 'string') file = CALLS_FILE.exec(file)?.[1];
  } else if (INTERPRETER.test(executable)) {
    file = args.find((argument) => typeof argument !== 'string' || !PLAIN_OPTION.test(argument));
  }
  return typeof file === 'string' && SCRIPT.test(file) ? file : undefined;
}

/** The command's script file, if that is not there. Without a working folder, only an absolute path is looked for. */
function missingScriptFile(
  executable: string,
  args: readonly unknown[],
  folder: string | undefined,
): string | undefined {
  const file = scriptFileOf(executable, args);
  if (file === undefined) return undefined;
  // A path of another system, as for the bash of Git for Windows, may be translated by its interpreter.
  const isForeign = path.sep === '/' ? /^[a-z]:|^\\/i.test(file) : file.startsWith('/');
  if (isForeign || (folder === undefined && !path.isAbsolute(file))) return undefined;
  const exists = (spelling: string): boolean => existsSync(path.resolve(folder ?? '', spelling));
  return exists(file) || exists(file.replaceAll('\\', '/')) ? undefined : file;
}

/** Why the operation is sure to fail for want of its script file, unless an earlier change may bring that. */
export function whyScriptIsMissing(
  { type, program }: Endpoint,
  name: 'set' | 'delete',
  { properties, configRoot, secureProperties, mayBePrepared = false }: ResourceInput,
): string | undefined {
  if (mayBePrepared) return undefined;
  const advice = 'Fix the path, or depend on the instance that creates the file.';
  if (isRunCommand(type)) {
    const { executable, arguments: args = [] } = properties ?? {};
    if (typeof executable !== 'string' || !Array.isArray(args)) return undefined;
    // Only the built-in resource runs its command in the document's folder.
    const file = missingScriptFile(executable, args, program === undefined ? configRoot : undefined);
    const script = secureProperties.size > 0 ? 'a script file' : `the script '${file ?? ''}'`;
    return file && `Its command runs ${script}, which does not exist. ${advice}`;
  }
  const command = program?.manifest[name];
  if (program === undefined || command === undefined) return undefined;
  const file = missingScriptFile(command.executable, command.args ?? [], path.dirname(program.manifest.file.absolute));
  return file && `The ${name} command of '${type}' runs the script '${file}', which does not exist. ${advice}`;
}
