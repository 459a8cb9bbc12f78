import { OPTIONS } from '../../config/option-table.js';
import type { Options } from '../../config/options.js';
import { parseOptions } from '../../config/parse-options.js';
import { SNAPSHOT_FILE } from '../../config/settings.js';
import { withRuntime } from '../context.js';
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
  summary: "Save the schemas of this machine's resources, for validate to use",
  operand: {
    syntax: '[file]',
    description: `Where to write them (default: ${SNAPSHOT_FILE} at the top of the repository)`,
  },
  options: OPTIONS.filter(({ name }) => FLAGS.includes(name)),
  async run({ operands, read }, cli) {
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
