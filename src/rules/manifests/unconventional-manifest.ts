import { valueAt } from '../../schema/certainty.js';
import type { Rule } from '../rule.js';

export const unconventionalManifest: Rule = {
  id: 'unconventional-manifest',
  level: 'warning',
  summary: "A manifest loads, but its '$schema' or type name departs from DSC's documentation.",
  help: "Editors then check it against the wrong schema, or refuse its name. Use the '$schema' of its kind, and at most Owner.Group.Area/Name.",
  checkManifest({ form, type, file, pointer }, { report }) {
    const folder = form === 'extension' ? 'extension' : 'resource';
    const uri = valueAt(file.value ?? null, `${pointer}/$schema`) as string;
    if (
      !new RegExp(`/${form === 'adapted' ? '(adapted)?' : ''}${folder}/manifest(\\.vscode)?\\.(json|yaml)$`, 'i').test(
        uri,
      )
    ) {
      const message = `This is not the '$schema' of ${form === 'extension' ? 'an' : 'a'} ${folder} manifest. Write 'https://aka.ms/dsc/schemas/v3/bundled/${folder}/manifest.json'.`;
      report({ pointer: `${pointer}/$schema`, message });
    }
    if (type.split('.').length > 3) {
      const message = `'${type}' has more parts than Owner.Group.Area/Name. dsc loads it, but other tools may not.`;
      report({ pointer: `${pointer}/type`, message });
    }
  },
};
