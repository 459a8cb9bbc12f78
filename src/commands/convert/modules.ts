/** The steps that install PowerShell modules. WinGet installs them itself for a 0.2 file, and not for a v3 one. */
import { cataloguedResources } from '../../catalog/module-catalogue.js';
import { memberNamed } from '../../document/dialects/winget-units.js';
import type { Instance } from '../../document/document.js';
import { nodeOf, type YamlNode } from '../../syntax/yaml-document.js';

/** Resources that files name without their module, which is in no gallery. */
const BARE_RESOURCES = new Map([['powertoysconfigure', 'Microsoft.PowerToys.Configure/PowerToysConfigure']]);
/** Modules that come with Windows or with their application. */
const PREINSTALLED = /^(PSDesiredStateConfiguration|Microsoft\.PowerToys\.Configure)$/i;

/** A unit's type as `Module/Resource`, and whether only Windows PowerShell runs it. Undefined if its module is unknown. */
export function qualify(written: string): { type: string; isDesktop: boolean } | undefined {
  const found = cataloguedResources(written);
  // PSDscResources has the newer form of each resource that it shares with Windows, and is the one that WinGet can fetch.
  const known = found.length === 1 ? found[0] : found.find(({ module }) => module.name === 'PSDscResources');
  const type = known?.type ?? (written.includes('/') ? written : BARE_RESOURCES.get(written.toLowerCase()));
  return type === undefined ? undefined : { type, isDesktop: known?.resource.edition === 'Desktop' };
}

interface ModuleStep {
  name: string;
  module: string;
  isDesktop: boolean;
  allowsPrerelease: boolean;
  version?: string;
  minVersion?: string;
  maxVersion?: string;
  repository?: string;
}

export class ModuleSteps {
  readonly #steps = new Map<string, ModuleStep>();

  /** `taken` has the names that are in use, in lower case. */
  constructor(private readonly taken: Set<string>) {}

  /** The name of the step that installs the unit's module, if it needs one. */
  require({ source }: Instance, type: string, isDesktop: boolean): string | undefined {
    const module = type.slice(0, type.indexOf('/'));
    if (PREINSTALLED.test(module)) return undefined;
    const [version, minVersion, maxVersion, repository] = ['version', 'minVersion', 'maxVersion', 'repository']
      .map((name) => memberNamed(source.directives, name))
      .map((value) => (typeof value === 'string' && value !== '' ? value : undefined));
    const wanted = { module, isDesktop, version, minVersion, maxVersion, repository };
    const key = JSON.stringify(wanted).toLowerCase();
    const step = this.#steps.get(key) ?? { ...wanted, name: this.#nameFor(module), allowsPrerelease: false };
    step.allowsPrerelease ||= memberNamed(source.directives, 'allowPrerelease') === true;
    this.#steps.set(key, step);
    return step.name;
  }

  /** `powerShell` names the instance that installs PowerShell 7, if the file has one. */
  instances(powerShell: string | undefined): YamlNode[] {
    return [...this.#steps.values()].map((step) =>
      nodeOf({
        type: 'Microsoft.DSC.Transitional/RunCommandOnSet',
        name: step.name,
        dependsOn: powerShell === undefined || step.isDesktop ? undefined : [powerShell],
        metadata: {
          description: `Install the module ${step.module}`,
          // The adapter for Windows PowerShell sees only the modules of all users.
          winget: step.isDesktop ? { securityContext: 'elevated' } : undefined,
        },
        properties: {
          executable: step.isDesktop ? 'powershell' : 'pwsh',
          arguments: ['-NoProfile', '-NonInteractive', '-Command', commandOf(step)],
        },
      }),
    );
  }

  #nameFor(module: string): string {
    let name = `${module}.Module`;
    for (let count = 2; this.taken.has(name.toLowerCase()); count++) name = `${module}.Module${count}`;
    this.taken.add(name.toLowerCase());
    return name;
  }
}

/** PowerShell ends a string at a typographic single quote too. */
function literal(text: string): string {
  return `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
}

function option(name: string, value: string | undefined): string {
  return value === undefined ? '' : ` -${name} ${literal(value)}`;
}

function commandOf(step: ModuleStep): string {
  const { module, version, minVersion, maxVersion, repository, allowsPrerelease } = step;
  const range = (minVersion ?? maxVersion) && `[${minVersion ?? ''},${maxVersion?.replaceAll('*', '999999999') ?? ''}]`;
  const which = `${option('Name', module)}${option('Repository', repository)}`;
  const install = step.isDesktop
    ? `Install-PackageProvider -Name NuGet -Force; Install-Module${which}${option('RequiredVersion', version)}${option('MinimumVersion', minVersion)}${option('MaximumVersion', maxVersion)} -Scope AllUsers -Force`
    : `Install-PSResource${which}${option('Version', version ?? range)}${allowsPrerelease ? ' -Prerelease' : ''} -TrustRepository -AcceptLicense`;
  const command = `${install} -ErrorAction Stop`;
  if ((version ?? range) !== undefined) return command;
  return `if (-not (Get-Module -ListAvailable${option('Name', module)})) { ${command} }`;
}
