/** The file that `dsc-gate schemas` writes on a real machine, so that validation knows that machine's resources. */
import type { Kind } from '../dsc/kinds.js';
import type { Finding } from '../findings/finding.js';
import { compareVersions } from '../manifest/resource-versions.js';
import type { PowerShellResource } from '../powershell/resource.js';
import { checkSchema } from '../schema/explain.js';
import { stringifyJson } from '../value/json.js';
import { get, type Value } from '../value/value.js';
import validate from '../generated/snapshot.cjs';

export interface SnapshotEntry {
  type: string;
  version: string;
  kind: Kind;
  /** The capabilities as dsc names them, such as `set`, `setHandlesExist` and `delete`. */
  capabilities: string[];
  /** For an adapted resource, the type of its adapter. */
  requireAdapter?: string;
  schema?: Value;
  /** For a PowerShell resource without a schema, what its module declares. */
  powerShell?: PowerShellResource;
}

/** Writes the entries in a fixed order, so that a new snapshot differs from the last only where the machine does. */
export function renderSnapshot(entries: readonly SnapshotEntry[]): string {
  const byType = (a: string, b: string): number => Number(a > b) - Number(a < b);
  const resources = entries
    .toSorted((a, b) => byType(a.type.toLowerCase(), b.type.toLowerCase()) || compareVersions(a.version, b.version))
    .map(({ type, version, kind, capabilities, requireAdapter, schema, powerShell }) => {
      return { type, version, kind, capabilities, requireAdapter, schema, powerShell };
    });
  return `${stringifyJson({ version: 1, resources }, '  ')}\n`;
}

/** A snapshot with any mistake gives no entries. */
export function readSnapshot(value: Value): { entries: SnapshotEntry[]; problems: Finding[] } {
  const all = checkSchema(validate, value, { pointer: '', rule: 'invalid-snapshot', subject: 'the snapshot' });
  // If the format version is wrong, only that is reported, since the entries follow another format.
  const format = all.filter(({ pointer }) => pointer === '/version');
  const problems = format.length > 0 ? format : all;
  return { entries: problems.length > 0 ? [] : (get(value, 'resources') as unknown as SnapshotEntry[]), problems };
}
