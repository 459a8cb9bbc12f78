import { supports } from '../../dsc/versions.js';
import type { Rule } from '../rule.js';

export const missingInstanceSchema: Rule = {
  id: 'missing-instance-schema',
  level: 'error',
  summary: 'A manifest gives no way to validate an instance.',
  help: "dsc then fails each call that has input. Add an embedded schema, a schema command or a 'validate' command.",
  checkManifest(manifest, { version, report }) {
    if (manifest.form !== 'resource') return;
    const { kind, schema, validate, kindIsStated, pointer } = manifest;
    if (schema !== undefined || validate !== undefined) return;
    if (manifest.adapter?.inputKind === 'single' && supports(version, 'adaptedSchemaIsApplied')) {
      const message = "Without 'validate', the adapter runs only resources that bring a schema of their own. Add it.";
      report({ pointer: `${pointer}/type`, level: 'warning', message });
      return;
    }
    // dsc asks for the schema only when there is input, or output that it checks.
    const checksOutput = kind === 'resource' && (kindIsStated || supports(version, 'inferredKindIsValidated'));
    const canWork = kind === 'exporter' || (kind === 'resource' && !checksOutput);
    const message = `The manifest has neither 'schema' nor 'validate', so dsc fails every call${canWork ? ' that has input' : ''}. Add one of them.`;
    report({ pointer: `${pointer}/type`, level: canWork ? 'warning' : undefined, message });
  },
};
