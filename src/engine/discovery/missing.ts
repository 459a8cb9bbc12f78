/** The sentence that tells why a type was not found. */
import type { Host } from '../../host.js';
import { CATALOGUE, firstShipped } from '../../schema/catalogue.js';
import { didYouMean } from '../../suggest.js';
import { within, type DscVersion } from '../../versions.js';
import type { Query } from '../resource.js';
import { sameType } from './shelves.js';

/** What a search came across without finding a resource that it could use. */
export interface Clues {
  /** Sentences about manifests of this very type: a false condition, an error, an adapter that is missing. */
  obstacles: string[];
  /** The versions of the type that could be used, were it not for the requirement. */
  versions: string[];
  /** Sentences about extensions and adapter lists that failed. */
  failures: string[];
  knownTypes: string[];
}

const SYSTEMS = {
  windows: { platform: 'win32', name: 'Windows' },
  linux: { platform: 'linux', name: 'Linux' },
  macos: { platform: 'darwin', name: 'macOS' },
};
/** Modules that no catalogue lists in full, and that hold nothing for other systems. */
const WINDOWS_MODULES = /^Microsoft\.(Windows|WinGet)\b|^PSDesiredStateConfiguration\//i;

export function explainMissing(query: Query, clues: Clues, host: Host, version: DscVersion): string {
  const { type, requireVersion, requireAdapter } = query;
  const [obstacle] = clues.obstacles;
  if (obstacle === undefined && requireVersion !== undefined && clues.versions.length > 0) {
    const versions = [...new Set(clues.versions)].join(', ');
    return `No version of '${type}' meets the requirement '${requireVersion}'. This machine has ${versions}.`;
  }
  const through = requireAdapter === undefined ? '' : ` through the adapter '${requireAdapter}'`;
  const cause =
    otherSystem(requireAdapter ?? type, host) ??
    obstacle ??
    [notInstalled(type, version) ?? slipOrAdvice(type, clues), ...clues.failures.toSorted()].join(' ');
  return `The resource type '${type}' was not found${through}. ${cause}`;
}

function otherSystem(type: string, host: Host): string | undefined {
  const names = firstShipped(type)?.os ?? (WINDOWS_MODULES.test(type) ? (['windows'] as const) : undefined);
  const systems = names?.map((name) => SYSTEMS[name]);
  if (systems === undefined || systems.some(({ platform }) => platform === host.platform)) return undefined;
  const where = systems.map(({ name }) => name).join(' and ');
  return `It exists only on ${where}. Run the document there, or give it an 'os' in the settings file.`;
}

function notInstalled(type: string, version: DscVersion): string | undefined {
  const shipped = firstShipped(type);
  if (shipped === undefined) return undefined;
  if (shipped.shippedWith === 'WinGet') return 'It comes with WinGet. Install WinGet, or update it.';
  return within(version, shipped.since)
    ? "It ships with DSC. Set 'install-dsc' to fetch it."
    : `It ships with DSC ${shipped.since} and later. Raise 'dsc-version', and set 'install-dsc' to fetch it.`;
}

function slipOrAdvice(type: string, { knownTypes }: Clues): string {
  const others = [...knownTypes, ...CATALOGUE.map((shipped) => shipped.type)].filter((known) => !sameType(known, type));
  return didYouMean(type, others).trim() || "Install it, or name the folder of its manifest in 'resource-path'.";
}
