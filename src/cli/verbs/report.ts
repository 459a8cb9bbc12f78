import { OPTIONS } from '../../config/option-table.js';
import { parseOptions } from '../../config/parse-options.js';
import type { CliVerb } from '../verb.js';

const FLAGS = 'working-directory expect fail-on fail-on-drift format report-file drift-issue label token'.split(' ');

export const report: CliVerb = {
  name: 'report',
  summary: 'Join the JSON reports of many machines into one overview',
  operand: { syntax: '[paths...]', description: 'Reports, folders of them or globs; ! excludes' },
  usage: '[options] <paths...>',
  example: 'reports --expect web-01,web-02',
  options: OPTIONS.filter(({ name }) => FLAGS.includes(name)),
  async run({ operands, read }, cli) {
    // A blank `expect`, as an unset variable gives, must not pass for one that was left out.
    const options = { ...parseOptions(read, cli.host), paths: operands, expect: read('expect') };
    const { printOverview } = await import('../print-overview.js');
    return printOverview(options, cli);
  },
};
