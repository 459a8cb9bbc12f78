import { DIALECTS } from '../../document/dialects/index.js';
import { CONFIG_ROOT } from '../../document/dialects/winget.js';
import { mayContain } from '../../document/may-contain.js';
import { search } from '../../value/search.js';
import type { Value } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const unexpandedConfigRoot: Rule = {
  id: 'unexpanded-config-root',
  level: 'error',
  summary: '${WinGetConfigRoot} stands where nothing replaces it.',
  help: 'WinGet replaces it only in strings directly under properties, and dsc never does. Under dsc the folder is in the environment variable DSC_CONFIG_ROOT, which a script or envvar() can read.',
  checkScope(evaluated, context) {
    const { scope, containers } = evaluated;
    if (!mayContain(scope, '${')) return;
    const { expandsConfigRoot } = DIALECTS[scope.dialect];
    const key = scope.dialect === 'winget-0.2' ? 'settings' : 'properties';
    for (const instance of scope.instances) {
      if (containers.has(instance)) continue;
      for (const { pointer, value, depth } of search(instance.properties, mentionsRoot)) {
        if (expandsConfigRoot && scope.role !== 'adapter' && depth === 1) continue;
        const { index = 0, 0: text = '' } = CONFIG_ROOT.exec(value as string) ?? {};
        const message = expandsConfigRoot
          ? `WinGet replaces ${text} only in strings directly under '${key}', so inside an array or object it stays as it is. Move it there, or use a full path.`
          : `Only WinGet replaces ${text}, and this is read by dsc. ${replacementIn(value as string, text, pointer)}`;
        const at = `${instance.pointer}/properties${pointer}`;
        context.report({ pointer: at, span: [index, index + text.length], message });
      }
    }
  },
};

/** dsc evaluates only a value that is one whole expression, so a call cannot stand in the middle of text. */
function replacementIn(value: string, root: string, pointer: string): string {
  if (value === root) return `Write "[envvar('DSC_CONFIG_ROOT')]".`;
  if (value.trimEnd().includes('\n') || /script$/i.test(pointer)) {
    return 'Have the script read the environment variable DSC_CONFIG_ROOT: in PowerShell, ${env:DSC_CONFIG_ROOT}, outside single quotes.';
  }
  return `Make the whole value one expression, such as "[concat(envvar('DSC_CONFIG_ROOT'), '/file')]".`;
}

function mentionsRoot(value: Value): boolean {
  return typeof value === 'string' && value.includes('${') && CONFIG_ROOT.test(value);
}
