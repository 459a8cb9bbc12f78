/** DSC's PowerShell adapters have a `validate` command that accepts everything, and takes as long as any other call. */
import path from 'node:path';
import type { ResourceManifest } from '../../manifest/manifest.js';
import { readText } from '../../workspace/read.js';

const SCRIPT = 'psDscAdapter/powershell.resource.ps1';
/** The script's branch for the operation, when it holds only comments and the answer. */
const EMPTY_BRANCH = /^\s*'Validate' \{\s*(#.*\n\s*)*@\{ valid = \$true \}( \| ConvertTo-Json)?\s*\}/m;

/** Whether the manifest's `validate` command runs DSC's script, and the installed release of that checks nothing. */
export function hasEmptyValidate({ validate, file }: ResourceManifest): boolean {
  if (validate?.args?.at(-1) !== `$Input | ./${SCRIPT} Validate`) return false;
  const script = readText(path.join(path.dirname(file.absolute), SCRIPT));
  return script !== 'missing' && EMPTY_BRANCH.test(script.text.replaceAll('\r', ''));
}
