/** The sentence that tells why a type was not found. */
import type { Host } from '../../host.js';
import { didYouMean } from '../../suggest.js';
import { findExecutable } from '../process/lookup.js';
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

const SYSTEMS: [types: RegExp, platform: NodeJS.Platform, name: string][] = [
  [/^Microsoft\.(Windows|WinGet)\b|^Microsoft\.[^/]+\/Windows|^PSDesiredStateConfiguration\//i, 'win32', 'Windows'],
  [/^DSC\.PackageManagement\/Apt$/i, 'linux', 'Linux'],
  [/^DSC\.PackageManagement\/Brew$/i, 'darwin', 'macOS'],
];
const SHIPPED = /^(Microsoft\.(DSC(\.Transitional)?|Adapter|Windows|OpenSSH\.SSHD)|DSC\.PackageManagement)\//i;

export function explainMissing({ type, requireVersion, requireAdapter }: Query, clues: Clues, host: Host): string {
  const [obstacle] = clues.obstacles;
  if (obstacle === undefined && requireVersion !== undefined && clues.versions.length > 0) {
    const versions = [...new Set(clues.versions)].join(', ');
    return `No version of '${type}' meets the requirement '${requireVersion}'. This machine has ${versions}.`;
  }
  const through = requireAdapter === undefined ? '' : ` through the adapter '${requireAdapter}'`;
  const cause =
    otherSystem(requireAdapter ?? type, host) ??
    obstacle ??
    [likelyCause(type, clues, host), ...clues.failures.toSorted()].join(' ');
  return `The resource type '${type}' was not found${through}. ${cause}`;
}

function otherSystem(type: string, host: Host): string | undefined {
  const [, platform = host.platform, system = ''] = SYSTEMS.find(([types]) => types.test(type)) ?? [];
  if (platform === host.platform) return undefined;
  return `It exists only on ${system}. Run the document there, or give it an 'os' in the settings file.`;
}

function likelyCause(type: string, { knownTypes }: Clues, host: Host): string {
  const others = knownTypes.filter((known) => !sameType(known, type));
  const slip = didYouMean(type, others).trim();
  if (slip !== '') return slip;
  if (SHIPPED.test(type) && findExecutable(host, 'dsc') === undefined) {
    return "Types of this name ship with DSC, which is not installed. Set 'install-dsc' to fetch it.";
  }
  return "Install it, or name the folder of its manifest in 'resource-path'.";
}
