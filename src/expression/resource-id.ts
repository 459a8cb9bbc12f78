import { supports, type DscVersion } from '../dsc/versions.js';
import { percentDecode, percentEncode } from './percent.js';

/** Writes and reads the ids that `resourceId()` gives. */
export function formatResourceId(type: string, name: string, version: DscVersion): string {
  return `${type}:${supports(version, 'encodedResourceIds') ? percentEncode(name) : name}`;
}

/** Reads an id as `dependsOn` does: it has exactly one colon. */
export function parseResourceId(id: string, version: DscVersion): { type: string; name: string } | undefined {
  const colon = id.indexOf(':');
  if (colon < 0 || id.includes(':', colon + 1)) return undefined;
  const written = id.slice(colon + 1);
  const name = supports(version, 'encodedResourceIds') ? percentDecode(written) : written;
  return name === undefined ? undefined : { type: id.slice(0, colon), name };
}
