/** Turns the table of verbs into commander's commands, flags and help. */
import { Command, CommanderError, Option } from 'commander';
import { VERSION } from '../base/product.js';
import type { CliVerb, FlagSpec, VerbArguments } from './verb.js';
import { VERBS } from './verbs/index.js';

export interface ParsedArguments extends VerbArguments {
  verb: CliVerb;
}

/** The switches whose `--no-` form is listed in the help, each with the words that follow "Do not". */
const NEGATIONS: Partial<Record<string, string>> = {
  comment: 'comment on the pull request',
  'fail-on-drift': 'fail the gate for drift',
};

/** The headings of the help, each with its verbs. */
const TASKS: Record<string, string[]> = {
  'Set up and write:': ['init', 'schemas', 'convert'],
  'Check and review:': ['validate', 'diff', 'render', 'rules'],
  'Run on a machine:': ['test', 'what-if', 'apply', 'export'],
  'Report on a fleet:': ['report'],
};
const OTHER_TASKS = 'Other commands:';

const EPILOGUE = `
Examples:
  dsc-gate init                      set this repository up
  dsc-gate validate                  check every DSC file in the repository
  dsc-gate what-if site.dsc.yaml     preview one document on this machine
  dsc-gate what-if --help            list the options

Exit codes:
  0  the gate passed
  1  the gate failed
  2  misuse, or a fault of the tool`;

/** A number is the exit code of a call that is already answered, such as --help or a misspelt flag. */
export function parseArguments(args: string[]): ParsedArguments | number {
  let invocation: ParsedArguments | number = 2;
  const program = new Command('dsc-gate')
    .description('Validate, preview and apply Microsoft DSC v3 configurations.')
    .version(VERSION, '-V, --version', 'Print the version')
    .helpOption('-h, --help', 'Print help')
    .commandsGroup(OTHER_TASKS)
    .helpCommand('help [command]', 'Print the help of a command')
    .addHelpText('after', EPILOGUE)
    .showHelpAfterError(
      "The command comes first, as in 'dsc-gate validate site.dsc.yaml'. Run 'dsc-gate --help' for more.",
    )
    .exitOverride();
  const order = Object.values(TASKS).flat();
  for (const verb of VERBS.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name))) {
    const command = addVerb(program, verb);
    // Only the verb that is called needs its flags, and making them all would slow every start.
    if (args.includes(verb.name)) addFlags(command, verb);
    command.action(() => {
      invocation = { verb, operands: command.args, read: (option) => textOf(command, option) };
    });
  }
  // Asked for help on an unknown command, commander would print the usage and not name the word.
  const isUnknownTopic =
    args[0] === 'help' && args.length > 1 && !program.commands.some((one) => one.name() === args[1]);
  try {
    program.parse(isUnknownTopic ? args.slice(1, 2) : args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
  return invocation;
}

function addVerb(program: Command, { name, summary, operand, usage, example }: CliVerb): Command {
  const command = program
    .command(name)
    .description(summary)
    .helpGroup(Object.keys(TASKS).find((task) => TASKS[task]?.includes(name)) ?? OTHER_TASKS)
    .showHelpAfterError(`Run 'dsc-gate ${name} --help' for usage.`);
  if (operand !== undefined) command.argument(operand.syntax, operand.description);
  if (usage !== undefined) command.usage(usage);
  if (example !== undefined) command.addHelpText('after', `\nExample:\n  dsc-gate ${name} ${example}`);
  return command;
}

function addFlags(command: Command, { options, flags = [], hides }: CliVerb): void {
  for (const flag of flags.flatMap((spec) => flagsOf(spec, command))) command.addOption(flag);
  for (const option of options) {
    for (const flag of flagsOf(option, command)) command.addOption(hides?.(option) ? flag.hideHelp() : flag);
  }
}

function flagsOf(spec: FlagSpec, command: Command): Option[] {
  if (spec.group === undefined) return [];
  const heading = `${spec.group}:`;
  if (spec.type === 'switch') {
    const on = new Option(`--${spec.name}`, spec.description).helpGroup(heading);
    const off = new Option(`--no-${spec.name}`, `Do not ${NEGATIONS[spec.name] ?? spec.name}.`).helpGroup(heading);
    return [on, off.hideHelp(NEGATIONS[spec.name] === undefined)];
  }
  const description = spec.description.replace(', one a line', ', one for each use of the flag');
  const flag = new Option(
    `--${spec.name} <${spec.value ?? 'value'}>`,
    description + (spec.default ? ` (default: ${spec.default})` : ''),
  );
  const collect = (value: string, previous: string | undefined): string => {
    // Keeping only the last value would silently drop a file of parameters.
    if (previous !== undefined && spec.type !== 'paths' && spec.type !== 'lines')
      command.error(`error: --${spec.name} is given twice, and takes one value`);
    return previous === undefined ? value : `${previous}\n${value}`;
  };
  return [flag.helpGroup(heading).argParser(collect)];
}

function textOf(command: Command, name: string): string | undefined {
  const flag = command.options.find((option) => option.long === `--${name}`);
  const value = flag && (command.getOptionValue(flag.attributeName()) as string | boolean | undefined);
  return value === undefined ? undefined : String(value);
}
