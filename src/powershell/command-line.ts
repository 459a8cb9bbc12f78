/** Reads the arguments of `pwsh` and `powershell`. */

export type PowerShellProgram = 'pwsh' | 'powershell';

export interface PowerShellCommandLine {
  /** With `command`, the arguments from `index` on are joined by spaces. With `file`, the one at `index` is a path. */
  runs: 'command' | 'file';
  index: number;
  /** An option changes the working folder, and with it what a relative path means. */
  changesFolder: boolean;
}

const PROGRAM = /(?:^|[\\/])(pwsh|powershell)(?:\.exe)?$/i;
const SWITCH = /^(?:no[eilnp]\w*|[sm]ta|l|login)$/;
const TAKES_VALUE = /^(?:ep|ex\w*|w|win\w*|if|inp\w*|o|of|out\w*|settings\w*)$/;
const WORKING_FOLDER = /^w(?:d|o\w*)$/;

export function powerShellProgram(executable: string): PowerShellProgram | undefined {
  return PROGRAM.exec(executable)?.[1]?.toLowerCase() as PowerShellProgram | undefined;
}

/** Undefined where the arguments hold no script, or have an option whose meaning is not certain. */
export function readCommandLine(
  program: PowerShellProgram,
  args: readonly unknown[],
): PowerShellCommandLine | undefined {
  let changesFolder = false;
  for (let index = 0; index < args.length; index++) {
    const argument = args[index];
    if (typeof argument !== 'string') return undefined;
    const option = /^(?:--?|\/)(\w+)$/.exec(argument)?.[1]?.toLowerCase();
    if (option === undefined) {
      if (/^[-\u2013-\u2015]/.test(argument)) return undefined;
      return { runs: program === 'pwsh' ? 'file' : 'command', index, changesFolder };
    }
    const runs = (['command', 'file'] as const).find((name) => name.startsWith(option));
    if (runs !== undefined) return args[index + 1] === '-' ? undefined : { runs, index: index + 1, changesFolder };
    changesFolder ||= WORKING_FOLDER.test(option);
    if (TAKES_VALUE.test(option) || WORKING_FOLDER.test(option)) index++;
    else if (!SWITCH.test(option)) return undefined;
  }
  return undefined;
}
