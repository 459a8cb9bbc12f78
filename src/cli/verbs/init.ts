import { OPTIONS } from '../../config/option-table.js';
import { parseOptions } from '../../config/parse-options.js';
import { withRuntime } from '../context.js';
import { printOutput } from '../print.js';
import type { CliVerb } from '../verb.js';

export const init: CliVerb = {
  name: 'init',
  summary: "Write a workflow, the settings and an editor's settings, and overwrite nothing",
  options: OPTIONS.filter(({ name }) => name === 'working-directory'),
  flags: [
    {
      name: 'action',
      type: 'text',
      value: 'owner/repository@ref',
      group: 'GitHub',
      description: 'Where the workflow takes dsc-gate from. Without it, the owner is left for you to fill in.',
    },
  ],
  async run({ read }, cli) {
    const options = parseOptions(read, cli.host);
    const { initRepository } = await import('../../commands/init/init.js');
    const text = await withRuntime(options, await cli.open(options), (context) =>
      initRepository(read('action'), options, context),
    );
    await printOutput(cli.streams, cli.github?.guard(text, 'text') ?? text);
    return 0;
  },
};
