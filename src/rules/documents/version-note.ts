import { within, type DscVersion } from '../../dsc/versions.js';
import { BUILTINS } from '../../expression/functions/index.js';
import type { Finding } from '../../findings/finding.js';

/** Adds a sentence to a message that advises a function which the target release lacks. */
export function withVersionNote(finding: Finding, version: DscVersion): Finding {
  const { rule, message } = finding;
  if (rule === 'unsupported-feature' || message.includes('needs DSC')) return finding;
  for (const [, name = ''] of message.matchAll(/\b(\w{1,32})\(/g)) {
    const since = BUILTINS.get(name)?.since;
    if (since === undefined || within(version, since)) continue;
    const note = `Note that ${name}() needs DSC ${since}, and dsc-version is ${version.release}.`;
    return { ...finding, message: `${message} ${note}` };
  }
  return finding;
}
