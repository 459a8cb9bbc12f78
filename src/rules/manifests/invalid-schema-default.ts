import { child } from '../../value/pointer.js';
import type { Rule } from '../rule.js';

export const invalidSchemaDefault: Rule = {
  id: 'invalid-schema-default',
  level: 'warning',
  summary: 'A default in an embedded schema breaks that schema.',
  help: 'dsc does not fill in defaults, but editors offer them, and an instance that takes this one is refused. Fix the default.',
  checkEmbeddedSchema({ compiled, pointer, level }, { report }) {
    if ('error' in compiled) return;
    for (const [part, subschema] of compiled.subschemas) {
      if (subschema.default === undefined) continue;
      const options = { pointer: child(pointer + part, 'default'), rule: this.id, subject: 'the default' };
      for (const problem of compiled.checkPart(part, subschema.default, options))
        report({ ...problem, level: level ?? problem.level });
    }
  },
};
