/**
 * Starts some programs on Windows through a second Node process, the launcher, for two reasons.
 *
 * Each child gets a hidden console of its own, at the machine's OEM code page, and PowerShell reads and writes its
 * streams in that code page. Only a process that is attached to the console can change it. The launcher does so before
 * the program starts, which serves `-File`, `$input` and a PowerShell that dsc or a batch file starts alike.
 *
 * An app execution alias cannot be followed, so execa would hand it to cmd.exe, which takes no argument of several
 * lines. The launcher starts it as it does any other executable.
 */
import { statSync } from 'node:fs';
import path from 'node:path';
import crossSpawn from 'cross-spawn';
import type { Host } from '../base/host.js';
import { windowsProgram } from './environment.js';

/** 9009 is Windows' exit code for a command that cannot be started. The error's message would quote the arguments. */
const LAUNCHER = `
const { spawnSync } = require('child_process');
const [, chcp, quoting, file, ...args] = process.argv;
spawnSync(chcp, ['65001'], { stdio: 'ignore' });
const { status, error } = spawnSync(file, args, { stdio: 'inherit', windowsVerbatimArguments: quoting === 'verbatim' });
if (error) console.error("Windows could not start '" + file + "' (" + error.code + ').');
process.exitCode = (status ?? 9009) | 0;`;

/** The function through which execa escapes a batch file's arguments for cmd.exe. cross-spawn's types leave it out. */
interface CrossSpawn {
  _parse(file: string, args: readonly string[], options: object): { command: string; args: string[] };
}

const BATCH_FILE = /\.(bat|cmd)$/i;
const POWERSHELL_OR_ITS_PARENT = /^(pwsh(-preview)?|powershell|dsc(-preview)?|cmd)\.exe$/i;

/** What to give execa in order to start a program. Throws if a batch file cannot be given an argument. */
export function commandLine(
  host: Host,
  executable: string,
  args: readonly string[],
): [file: string, args: readonly string[]] {
  if (host.platform !== 'win32') return [executable, args];
  const launched = (quoting: 'quoted' | 'verbatim', ...command: string[]): [string, string[]] => [
    process.execPath,
    ['--input-type=commonjs', '-e', LAUNCHER, '--', windowsProgram(host, 'chcp.com'), quoting, ...command],
  ];
  if (BATCH_FILE.test(executable)) {
    const shell = (crossSpawn as unknown as CrossSpawn)._parse(executable, args, { cwd: host.cwd, env: host.env });
    // Without /q, cmd.exe would print each line of the batch file to stdout.
    return launched('verbatim', shell.command, '/q', ...shell.args);
  }
  const isLaunched = POWERSHELL_OR_ITS_PARENT.test(path.win32.basename(executable)) || !canBeFollowed(executable);
  return isLaunched ? launched('quoted', executable, ...args) : [executable, args];
}

function canBeFollowed(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
