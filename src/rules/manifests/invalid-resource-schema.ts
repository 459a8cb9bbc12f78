import type { Rule } from '../rule.js';

export const invalidResourceSchema: Rule = {
  id: 'invalid-resource-schema',
  level: 'error',
  summary: "A manifest's embedded schema does not compile.",
  help: 'dsc loads the manifest and then fails every call to the resource. Fix the keyword that the message names.',
  checkEmbeddedSchema({ compiled, pointer, level }, { report }) {
    if (!('error' in compiled)) return;
    report({ pointer: pointer + compiled.pointer, level, message: `The schema does not compile: ${compiled.error}.` });
  },
};
