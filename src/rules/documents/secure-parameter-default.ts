import { isObject, type Value } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const secureParameterDefault: Rule = {
  id: 'secure-parameter-default',
  level: 'warning',
  summary: 'A secure parameter has a default that is written in the document.',
  help: 'Everyone who can read the repository can read the secret. Supply it at run time, or compute the default with secret() or envvar().',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    for (const [name, { secure, defaultValue, pointer }] of evaluated.scope.parameters) {
      if (!secure || defaultValue === undefined || holdsNoSecret(defaultValue)) continue;
      const message = `The secure parameter '${name}' has its default written here, for anyone to read. Remove it, and supply the value at run time.`;
      context.report({ pointer: `${pointer}/defaultValue`, onKey: true, message });
    }
  },
};

function holdsNoSecret(value: Value): boolean {
  if (isObject(value)) return Object.keys(value).length === 0;
  return (
    typeof value === 'string' &&
    (value === '' || /^\s*\[(.*\b(secret|envvar|parameters)\(|concat\('', *''\)\])/s.test(value))
  );
}
