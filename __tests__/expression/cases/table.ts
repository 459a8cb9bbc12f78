const SHORT_RULES = {
  syntax: 'invalid-expression',
  count: 'invalid-argument-count',
  type: 'invalid-argument-type',
  value: 'invalid-argument-value',
  accessor: 'invalid-accessor',
};

/**
 * An outcome is the value as JSON, `!rule` for a failure, `?rule` and the value for a warning, or `~rule` and the value
 * where dsc goes wrong and the evaluator does what was meant.
 */
export function makeCase(text, outcome) {
  const [, mark = '', rule, json] = /^(?:([!?~])([\w-]+) ?)?(.*)$/su.exec(outcome);
  return { text, mark, rules: rule === undefined ? [] : [SHORT_RULES[rule] ?? rule], json };
}

/** One case a line: an expression without its outer brackets, `=>`, and the outcome. */
export function table({ raw: [lines] }) {
  const rows = lines.split('\n').filter((line) => line.trim() !== '');
  return rows.map((row) => row.trim().split(' => ')).map(([call, outcome]) => makeCase(`[${call}]`, outcome));
}
