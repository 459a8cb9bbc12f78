/** Verbs, flags and help, all from the table of options. */
import { Command, CommanderError, Option } from 'commander';
import { SNAPSHOT_FILE } from '../config/settings.js';
import { MODES, type Mode } from '../config/options.js';
import { OPTIONS, type OptionSpec } from '../config/option-table.js';
import { VERSION } from '../base/product.js';

export interface ParsedArguments {
  command: Mode | 'rules' | 'schemas';
  /** The words after the verb that are no flags. */
  operands: string[];
  /** An option's text by its name, as `parseOptions` wants it. */
  read: (name: string) => string | undefined;
}

const VERBS: Record<Mode, { summary: string; example: string }> = {
  validate: { summary: 'Check documents and manifests, without running anything', example: "configs '!configs/old'" },
  test: {
    summary: 'Compare this machine with the documents, and fail on drift',
    example: '--parameters-file prod.yaml',
  },
  'what-if': { summary: 'Preview what apply would change', example: "site.dsc.yaml --parameters 'port: 8080'" },
  apply: { summary: 'Change this machine to match the documents', example: 'base.dsc.yaml site.dsc.yaml' },
  export: {
    summary: "Write this machine's state as a document",
    example: 'query.dsc.yaml --export-file state.dsc.yaml',
  },
};

const SCHEMAS_FLAGS = new Set([
  'working-directory',
  'dsc-version',
  'config',
  'resource-path',
  'concurrency',
  'timeout',
  'install-dsc',
  'dsc-mirror',
  'dsc-checksum',
  'token',
  'trust-pull-request',
]);

/** For the switches whose `--no-` form is worth listing. */
const NEGATIONS: Partial<Record<string, string>> = {
  comment: 'comment on the pull request',
  'fail-on-drift': 'fail the gate for drift',
};

const EPILOGUE = `
Examples:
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
    .helpCommand('help [command]', 'Print the help of a command')
    .addHelpText('after', EPILOGUE)
    .showHelpAfterError(
      "The command comes first, as in 'dsc-gate validate site.dsc.yaml'. Run 'dsc-gate --help' for more.",
    )
    .exitOverride();
  const add = (name: ParsedArguments['command'], summary: string, specs: readonly OptionSpec[]): Command => {
    const command = program
      .command(name)
      .description(summary)
      .showHelpAfterError(`Run 'dsc-gate ${name} --help' for usage.`);
    // Only the verb that is called needs its flags, and making them all would slow every start.
    if (args.includes(name))
      for (const spec of specs)
        for (const flag of flagsOf(spec, command)) command.addOption(flag.hideHelp(flag.hidden || isIdle(spec, name)));
    return command.action(() => {
      invocation = { command: name, operands: command.args, read: (option) => textOf(command, option) };
    });
  };
  for (const mode of MODES) {
    const isExplicit = mode === 'apply' || mode === 'export';
    const paths = isExplicit
      ? 'Files or globs; ! excludes'
      : 'Files, folders or globs; ! excludes (default: every DSC file in the repository)';
    add(mode, VERBS[mode].summary, OPTIONS)
      .argument('[paths...]', paths)
      .usage(`[options] ${isExplicit ? '<paths...>' : '[paths...]'}`)
      .addHelpText('after', `\nExample:\n  dsc-gate ${mode} ${VERBS[mode].example}`);
  }
  add('rules', 'List the rules, or explain one', []).argument('[rule]', 'The id of a rule');
  add(
    'schemas',
    "Save the schemas of this machine's resources, for validate to use",
    OPTIONS.filter(({ name }) => SCHEMAS_FLAGS.has(name)),
  ).argument('[file]', `Where to write them (default: ${SNAPSHOT_FILE} at the top of the repository)`);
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

/** A flag that does nothing for a verb is left out of its help, but is taken, so that one script can serve every verb. */
function isIdle({ name, group }: OptionSpec, verb: ParsedArguments['command']): boolean {
  if (name === 'export-file') return verb !== 'export';
  return verb === 'validate' && (name === 'fail-on-drift' || (group === 'Running' && name !== 'engine'));
}

function flagsOf(spec: OptionSpec, command: Command): Option[] {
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
    if (previous !== undefined && spec.type !== 'paths')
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
