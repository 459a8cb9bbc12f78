/** DSC's resources that run a script or a command from the document. */

const TRANSITIONAL = /^Microsoft\.DSC\.Transitional\/(?:(RunCommandOnSet)|(Windows)?PowerShellScript)$/i;

/** For a script resource, the program that runs its scripts. For RunCommandOnSet, `command`. */
export function runnerOfType(type: string): 'pwsh' | 'powershell' | 'command' | undefined {
  const match = TRANSITIONAL.exec(type);
  if (match === null) return undefined;
  if (match[1] !== undefined) return 'command';
  return match[2] === undefined ? 'pwsh' : 'powershell';
}
