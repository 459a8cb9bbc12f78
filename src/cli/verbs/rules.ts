import { printOutput } from '../print.js';
import type { CliVerb } from '../verb.js';

export const rules: CliVerb = {
  name: 'rules',
  summary: 'List the rules, or explain one',
  operand: { syntax: '[rule]', description: 'The id of a rule' },
  options: [],
  async run({ operands }, cli) {
    const { describeRules } = await import('../../commands/rules.js');
    await printOutput(cli.streams, describeRules(operands[0]));
    return 0;
  },
};
