import { isJson, schemaTagAt } from '../../manifest/forms.js';
import type { Rule } from '../rule.js';

export const untaggedYamlSchema: Rule = {
  id: 'untagged-yaml-schema',
  level: 'error',
  summary: "A YAML manifest gives its 'schema' as an ordinary map.",
  help: "Only the embedded engine loads such a manifest. Write 'schema: !embedded' or 'schema: !command', or use JSON.",
  checkManifest(manifest, { report }) {
    if (manifest.form !== 'resource' || manifest.schema === undefined || isJson(manifest.file)) return;
    const pointer = `${manifest.pointer}/schema`;
    if (schemaTagAt(manifest.file, pointer) !== undefined) return;
    const key = 'embedded' in manifest.schema ? 'embedded' : 'command';
    const message = `dsc fails to load a YAML manifest whose 'schema' is an ordinary map. Write 'schema: !${key}' in place of the '${key}' key, or use JSON.`;
    report({ pointer, onKey: true, message, dscOnly: 'defect' });
  },
};
