/** What tells an editor to use the schema that `init` writes. */
import { posix } from 'node:path';
import { EDITOR_SCHEMA_FILE } from '../../config/settings.js';

export const EDITOR_SETTINGS_FILE = '.vscode/settings.json';

const USUAL_ENDINGS = ['.dsc.yaml', '.dsc.yml', '.dsc.config.yaml', '.dsc.config.yml', '.winget'];

/** `documents` are the paths of the repository's YAML documents. Those with an unusual name are listed one by one. */
export function renderEditorSettings(documents: readonly string[]): string {
  const others = documents.filter((path) => !USUAL_ENDINGS.some((ending) => path.endsWith(ending)));
  const globs = [
    ...USUAL_ENDINGS.map((ending) => `*${ending}`),
    ...others.map((path) => path.replace(/[!()*?[\]{}]/g, '?')),
  ];
  const settings = {
    'yaml.schemas': { [`./${EDITOR_SCHEMA_FILE}`]: globs },
    'files.associations': { '*.winget': 'yaml' },
  };
  return `${JSON.stringify(settings, null, 2)}\n`;
}

/** The comment that makes yaml-language-server prefer our schema to the one that a document's `$schema` names. */
export function modelineFor(document: string): string {
  const up = posix.dirname(document) === '.' ? './' : '../'.repeat(document.split('/').length - 1);
  return `# yaml-language-server: $schema=${up}${EDITOR_SCHEMA_FILE}`;
}
