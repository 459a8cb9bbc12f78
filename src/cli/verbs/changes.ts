/** The verbs that show the desired state, and how it has changed. */
import { UsageError } from '../../base/usage-error.js';
import { OPTIONS } from '../../config/option-table.js';
import { parseOptions } from '../../config/parse-options.js';
import type { CliVerb } from '../verb.js';
import { MODE_VERBS } from './modes.js';

const validate = MODE_VERBS.find(({ name }) => name === 'validate') as CliVerb;

export const diff: CliVerb = {
  ...validate,
  name: 'diff',
  summary: 'Show how the desired state differs from that of a branch, in every environment',
  usage: '--base <ref> [options] [paths...]',
  example: '--base origin/main',
  run(args, cli) {
    if (!args.read('base')) throw new UsageError("diff needs a commit to compare with, as in '--base origin/main'.");
    return validate.run(args, cli);
  },
};

const RENDER_FLAGS = ['working-directory', 'environment', 'parameters', 'parameters-file', 'dsc-version', 'config'];

export const render: CliVerb = {
  name: 'render',
  summary: 'Print the desired state, with parameters bound, loops expanded and includes followed',
  operand: validate.operand,
  example: '--environment prod',
  options: OPTIONS.flatMap((option) => {
    if (option.name !== 'format') return RENDER_FLAGS.includes(option.name) ? option : [];
    return { ...option, description: 'The form of the output: text, which is YAML, or json.' };
  }),
  async run({ operands, read }, cli) {
    const options = { ...parseOptions(read, cli.host), paths: operands };
    return (await import('../render.js')).printDesiredState(options, cli);
  },
};
