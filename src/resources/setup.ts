import type { Host } from '../base/host.js';
import type { Options } from '../config/options.js';
import type { Environment } from '../expression/context.js';
import type { Manifest } from '../manifest/manifest.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { Sources } from '../syntax/source-file.js';
import type { CallRecord } from './call-record.js';

/** What it takes to find and call resources. */
export interface ResourceSetup {
  /** The host, whose environment already lacks the variables that resources may not see. */
  host: Host;
  options: Pick<
    Options,
    'dscVersion' | 'resourcePath' | 'concurrency' | 'powershellHosting' | 'timeout' | 'applyTimeout'
  >;
  sources: Sources;
  /** The repository's manifests that have no error and are not excluded. */
  manifests: readonly Manifest[];
  /** Whether the settings exclude a file, which is then not found on any path either. */
  isExcluded?(absolute: string): boolean;
  /** The folder of the release that `install-dsc` fetched. It is searched before PATH. */
  installed?: string;
  sensitive: SensitiveValues;
  /** On abort, children are ended and the engine returns what it has. */
  signal: AbortSignal;
  /** Receives each call when it has ended. */
  onCall?: (call: CallRecord) => void;
}

/** What every call of a resource or an extension must know. */
export type CallContext = Pick<Environment, 'version' | 'sensitive'>;
