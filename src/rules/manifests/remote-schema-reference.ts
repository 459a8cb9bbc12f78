import { stringifyJson } from '../../value/json.js';
import type { Rule } from '../rule.js';

export const remoteSchemaReference: Rule = {
  id: 'remote-schema-reference',
  level: 'error',
  summary: "An embedded schema refers to one of DSC's canonical properties by its address.",
  help: 'dsc fetches nothing, so it fails every call. Only the embedded engine knows the address. Write the definition in place.',
  checkEmbeddedSchema({ compiled, pointer, level }, { report }) {
    if ('error' in compiled) return;
    for (const reference of compiled.remoteReferences) {
      const message = `dsc does not fetch this reference, and fails every call to the resource. Write ${stringifyJson(reference.replacement)} in its place.`;
      report({ pointer: pointer + reference.pointer, level, dscOnly: 'defect', message });
    }
  },
};
