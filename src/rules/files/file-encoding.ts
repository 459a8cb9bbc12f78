import { supports, type DscVersion } from '../../dsc/versions.js';
import { isJson } from '../../manifest/forms.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Rule } from '../rule.js';

/** dsc's YAML parser counts a byte-order mark as a column, which does no harm before a flow map, a comment or a blank line. */
const TOLERATES_MARK = /^[{#\r\n]/;

export const fileEncoding: Rule = {
  id: 'file-encoding',
  level: 'error',
  summary: 'A file has an encoding that dsc cannot read.',
  help: 'Save it as UTF-8 without a byte-order mark. Windows PowerShell writes UTF-16 unless told otherwise.',
  dialect: 'dsc',
  checkFile({ source, kind }, { version, report }) {
    if (source.encoding === 'utf-8') return;
    const message = kind === 'manifest' ? manifestError(source) : documentError(source, version);
    if (message !== undefined) report({ pointer: '', range: [0, 1], message });
  },
};

function documentError({ encoding, text }: SourceFile, version: DscVersion): string | undefined {
  if (encoding === 'utf-16') return 'The file is UTF-16, which dsc cannot read. Save it as UTF-8.';
  if (supports(version, 'byteOrderMark') || TOLERATES_MARK.test(text)) return undefined;
  return `dsc ${version.release} fails on a byte-order mark. Save the file as UTF-8 without one.`;
}

function manifestError(file: SourceFile): string | undefined {
  if (file.value === undefined) return undefined;
  if (file.encoding === 'utf-8-bom' && !isJson(file) && TOLERATES_MARK.test(file.text)) return undefined;
  const what = file.encoding === 'utf-16' ? 'is UTF-16' : 'starts with a byte-order mark';
  return `The manifest ${what}, so dsc skips it. Save it as UTF-8 without a byte-order mark.`;
}
