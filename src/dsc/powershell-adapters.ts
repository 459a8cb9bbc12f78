/** DSC's adapters for PowerShell resources. */

const EDITIONS = new Map<string, 'Core' | 'Desktop'>([
  ['microsoft.dsc/powershell', 'Core'],
  ['microsoft.adapter/powershell', 'Core'],
  ['microsoft.windows/windowspowershell', 'Desktop'],
  ['microsoft.adapter/windowspowershell', 'Desktop'],
]);

/** `Core` for an adapter that runs PowerShell 7, `Desktop` for Windows PowerShell, and undefined for any other type. */
export function editionOfAdapter(type: string): 'Core' | 'Desktop' | undefined {
  return EDITIONS.get(type.toLowerCase());
}
