import { describeRules } from '../../commands/rules.js';
import { printOutput } from '../print.js';
import type { Verb } from '../verb.js';

export const rules: Verb = {
  name: 'rules',
  summary: 'List the rules, or explain one',
  operand: { syntax: '[rule]', description: 'The id of a rule' },
  options: [],
  async run({ operands }, cli) {
    await printOutput(cli.streams, describeRules(operands[0]));
    return 0;
  },
};
