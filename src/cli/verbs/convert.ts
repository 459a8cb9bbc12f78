import { printable } from '../../base/printable.js';
import { OPTIONS } from '../../config/option-table.js';
import type { Options } from '../../config/options.js';
import { parseOptions } from '../../config/parse-options.js';
import { withRuntime } from '../context.js';
import { printOutput } from '../print.js';
import type { CliVerb } from '../verb.js';

const FLAGS = ['working-directory', 'dsc-version', 'config'];

export const convert: CliVerb = {
  name: 'convert',
  summary: 'Write each WinGet 0.1 or 0.2 file as a v3 one, beside it as NAME.v3.winget',
  operand: {
    syntax: '[paths...]',
    description: 'Files, folders or globs (default: every such file in the repository)',
  },
  example: '.config/configuration.winget',
  options: OPTIONS.filter(({ name }) => FLAGS.includes(name)),
  async run({ operands, read }, cli) {
    const options: Options = { ...parseOptions(read, cli.host), mode: 'validate', paths: operands };
    const { convertFiles } = await import('../../commands/convert/convert.js');
    const { lines, hasFailed } = await withRuntime(options, await cli.open(options), (context) =>
      convertFiles(options, context),
    );
    const text = `${lines.map(printable).join('\n')}\n`;
    // In a workflow job, only the log keeps a file's name from being read as a command to the runner.
    if (cli.github === undefined) await printOutput(cli.streams, text);
    else cli.log(text);
    return hasFailed ? 1 : 0;
  },
};
