import type { Instance } from '../../document/document.js';
import { within, type DscVersion } from '../../dsc/versions.js';
import { editionOfAdapter } from '../../dsc/powershell-adapters.js';
import type { Rule } from '../rule.js';

export const wrongAdapter: Rule = {
  id: 'wrong-adapter',
  level: 'error',
  summary: 'A PowerShell resource is given to an adapter that cannot run it.',
  help: 'MOF-based resources run only in Windows PowerShell, and some modules only in PowerShell 7. Use the adapter that the message names.',
  checkInstance({ desired: { instance, adapter = instance.requireAdapter, skipped }, known }, { version, report }) {
    const needed = known?.powerShell?.edition;
    if (needed === undefined || adapter === undefined || (editionOfAdapter(adapter) ?? needed) === needed) return;
    const why = needed === 'Core' ? 'needs PowerShell 7' : 'is a MOF-based resource, which needs Windows PowerShell';
    report({
      pointer: `${instance.pointer}/type`,
      level: skipped ? 'warning' : undefined,
      message: `'${instance.type}' ${why}, so '${adapter}' cannot run it. ${adviceFor(needed, instance, version)}`,
    });
  },
};

function adviceFor(edition: 'Core' | 'Desktop', { scope }: Instance, version: DscVersion): string {
  const [single, group] =
    edition === 'Core'
      ? ['Microsoft.Adapter/PowerShell', 'Microsoft.DSC/PowerShell']
      : ['Microsoft.Adapter/WindowsPowerShell', 'Microsoft.Windows/WindowsPowerShell'];
  // WinGet passes no directives on to dsc.
  if (scope.dialect !== 'dsc' || !within(version, '3.2'))
    return `Put it in the 'resources' of an instance of '${group}'.`;
  return `Write it as an instance of its own, with '${single}' as its requireAdapter directive.`;
}
