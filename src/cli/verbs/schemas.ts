import { printable } from '../../base/printable.js';
import { UsageError } from '../../base/usage-error.js';
import { OPTIONS } from '../../config/option-table.js';
import type { Options } from '../../config/options.js';
import { parseOptions } from '../../config/parse-options.js';
import { SNAPSHOT_FILE } from '../../config/settings.js';
import type { CliProcess } from '../cli-process.js';
import { withRuntime } from '../context.js';
import { printOutput } from '../print.js';
import type { CliVerb } from '../verb.js';

const FLAGS = [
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
];

export const schemas: CliVerb = {
  name: 'schemas',
  summary: "Save the schemas of this machine's resources, write a schema for editors, or show a type",
  operand: {
    syntax: '[file]',
    description: `Where to save this machine's schemas, for validate to use (default: ${SNAPSHOT_FILE} at the top of the repository)`,
  },
  options: OPTIONS.filter(({ name }) => FLAGS.includes(name)),
  flags: [
    {
      name: 'editor',
      type: 'path',
      value: 'file',
      group: 'Output',
      description: 'Write one JSON Schema for documents, with every type that is known here. Nothing is run.',
    },
    {
      name: 'show',
      type: 'text',
      value: 'type',
      group: 'Output',
      description: "Print a type's properties, and an instance to paste. Nothing is run.",
    },
  ],
  example: '--show Microsoft.Windows/Registry',
  async run({ operands, read }, cli) {
    const [editor, show] = [read('editor'), read('show')];
    if ([operands[0], editor, show].filter((given) => given !== undefined).length > 1)
      throw new UsageError("Give only one of --editor, --show and a file for this machine's schemas.");
    if (editor === '' || show === '')
      throw new UsageError(editor === '' ? '--editor needs a file.' : '--show needs a type.');
    if (editor !== undefined) return writeForEditors(editor, parseOptions(read, cli.host), cli);
    if (show !== undefined) return printType(show, parseOptions(read, cli.host), cli);
    // Saving schemas starts the same programs as a test, so it needs the same trust.
    const options: Options = { ...parseOptions(read, cli.host), mode: 'test' };
    const { saveSchemas } = await import('../../commands/schemas.js');
    const lines = await withRuntime(options, await cli.open(options), (context) =>
      saveSchemas(operands[0], options, context),
    );
    cli.log(`${lines.join('\n')}\n`);
    return 0;
  },
};

async function writeForEditors(file: string, options: Options, cli: CliProcess): Promise<number> {
  const { saveEditorSchema } = await import('../../commands/editor/known-types.js');
  const lines = await withRuntime(options, await cli.open(options), (context) =>
    saveEditorSchema(file, options, context),
  );
  cli.log(`${lines.map(printable).join('\n')}\n`);
  return 0;
}

async function printType(type: string, options: Options, cli: CliProcess): Promise<number> {
  const { showType } = await import('../../commands/editor/known-types.js');
  const text = await withRuntime(options, await cli.open(options), (context) => showType(type, options, context));
  await printOutput(cli.streams, cli.github?.guard(text, 'text') ?? text);
  return 0;
}
