/** The sentence that tells why a type was not found. */
import type { Host } from '../../base/host.js';
import { CATALOGUE, firstShipped } from '../../catalog/catalogue.js';
import { didYouMean } from '../../base/suggest.js';
import { introducedIn, supports, within, type DscVersion } from '../../dsc/versions.js';
import { findExecutable } from '../../process/lookup.js';
import type { Query } from '../resource.js';
import { sameType } from './manifest-sources.js';

/** What a search learnt without finding a usable resource. */
export interface LookupFailure {
  /** Sentences about manifests of this very type: a false condition, an error, an adapter that is missing. */
  causes: string[];
  /** The versions of the type that could be used, were it not for the requirement. */
  versions: string[];
  /** Sentences about extensions and adapter lists that failed. */
  failures: string[];
  knownTypes: string[];
}

/** A failed search, with what was available to it, so that no advice names a step that has already been taken. */
export interface NotFound extends LookupFailure {
  installsDsc: boolean;
  hasAdapters: boolean;
  /** The types of the discover extensions. */
  extensions: string[];
}

const SYSTEMS = {
  windows: { platform: 'win32', name: 'Windows' },
  linux: { platform: 'linux', name: 'Linux' },
  macos: { platform: 'darwin', name: 'macOS' },
};
/** Windows-only modules whose types the catalogue does not list in full. */
const WINDOWS_MODULES = /^Microsoft\.(Windows|WinGet)\b|^PSDesiredStateConfiguration\//i;
const APPX_EXTENSION = 'Microsoft.Windows.Appx/Discover';

export function explainMissing(query: Query, failure: NotFound, host: Host, version: DscVersion): string {
  const { type, requireVersion, requireAdapter } = query;
  const [firstCause] = failure.causes;
  if (firstCause === undefined && requireVersion !== undefined && failure.versions.length > 0) {
    const versions = [...new Set(failure.versions)].join(', ');
    return `No version of '${type}' meets the requirement '${requireVersion}'. This machine has ${versions}.`;
  }
  const through = requireAdapter === undefined ? '' : ` through the adapter '${requireAdapter}'`;
  const cause =
    otherSystem(requireAdapter ?? type, host) ??
    firstCause ??
    [notInstalled(type, failure, host, version) ?? typoOrAdvice(type, failure), ...failure.failures.toSorted()].join(
      ' ',
    );
  return `The resource type '${type}' was not found${through}. ${cause}`;
}

function otherSystem(type: string, host: Host): string | undefined {
  const names = firstShipped(type)?.os ?? (WINDOWS_MODULES.test(type) ? (['windows'] as const) : undefined);
  const systems = names?.map((name) => SYSTEMS[name]);
  if (systems === undefined || systems.some(({ platform }) => platform === host.platform)) return undefined;
  const where = systems.map(({ name }) => name).join(' and ');
  return `It exists only on ${where}. Run the document there. To leave it out here when others run, give it an 'os' in the settings file.`;
}

function notInstalled(type: string, failure: NotFound, host: Host, version: DscVersion): string | undefined {
  const shipped = firstShipped(type);
  if (shipped === undefined) return undefined;
  if (shipped.shippedWith === 'WinGet') return wingetAdvice(failure, host, version);
  if (shipped.moduleVersion !== undefined) {
    return `It ships with the module ${shipped.shippedWith} ${shipped.moduleVersion}. Install that module.`;
  }
  if (!within(version, shipped.since)) {
    return `It ships with DSC ${shipped.since} and later. Raise 'dsc-version', and set 'install-dsc' to fetch it.`;
  }
  return failure.installsDsc
    ? `DSC ${version.exact}, which 'install-dsc' fetched, does not include it. Try a later 'dsc-version'.`
    : "It ships with DSC. Set 'install-dsc' to fetch it.";
}

/** WinGet keeps its manifests inside its Appx package, where only DSC's Appx extension looks. */
function wingetAdvice({ extensions }: NotFound, host: Host, version: DscVersion): string {
  if (extensions.some((extension) => sameType(extension, APPX_EXTENSION))) {
    return 'It comes with WinGet. Install WinGet for the account that runs this job, or update it.';
  }
  const fetch = supports(version, 'file.extension')
    ? "Set 'install-dsc' to fetch the extension"
    : `Raise 'dsc-version' to ${introducedIn('file.extension')} or later, and set 'install-dsc' to fetch the extension`;
  const winget = findExecutable(host, 'winget') === undefined ? ', and install WinGet if this account lacks it' : '';
  return `It comes with WinGet, and is found through DSC's extension '${APPX_EXTENSION}', which is missing. ${fetch}${winget}.`;
}

function typoOrAdvice(type: string, { knownTypes, hasAdapters, installsDsc }: NotFound): string {
  const others = [...knownTypes, ...CATALOGUE.map((shipped) => shipped.type)].filter((known) => !sameType(known, type));
  const install = "Install it, or name the folder of its manifest in 'resource-path'.";
  const adapters =
    hasAdapters || installsDsc
      ? ''
      : " A resource in a PowerShell module also needs DSC's adapters, which 'install-dsc' fetches.";
  return didYouMean(type, others).trim() || install + adapters;
}
