import type { OptionSpec } from '../config/option-table.js';
import type { CliProcess } from './cli-process.js';

/** What followed the verb on the command line. */
export interface VerbArguments {
  /** The words that are not flags. */
  operands: string[];
  /** Gives an option's text by its name, as `parseOptions` expects. */
  read: (name: string) => string | undefined;
}

/** An option as the command line needs it. */
export type FlagSpec = Omit<OptionSpec, 'key'>;

/** One verb of the command line: its help, its flags and what it does. */
export interface CliVerb {
  name: string;
  summary: string;
  /** The syntax is commander's, such as `[paths...]`. */
  operand?: { syntax: string; description: string };
  /** Replaces the usage line that commander would derive. */
  usage?: string;
  /** The arguments of the example in the verb's help. */
  example?: string;
  options: readonly OptionSpec[];
  /** Flags that only this verb has, and that it reads itself. */
  flags?: readonly FlagSpec[];
  /** Whether an option is accepted but left out of the verb's help. */
  hides?: (option: OptionSpec) => boolean;
  /** Gives the exit code. An error that it throws is logged, and gives the code 2. */
  run: (args: VerbArguments, cli: CliProcess) => Promise<number>;
}
