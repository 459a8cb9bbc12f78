import { firstShipped } from '../../catalog/catalogue.js';
import type { DesiredInstance } from '../../document/document.js';
import type { DscVersion } from '../../dsc/versions.js';
import type { Finding } from '../../findings/finding.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'resource-not-shipped',
  level: 'warning',
  summary: 'An instance uses a type that DSC ships only in a later release than dsc-version.',
  help: 'Unless the resource is installed separately, it will not be found. Raise dsc-version, or use another resource.',
};

/** For a type that the index does not know. */
export function resourceNotShipped({ instance }: DesiredInstance, version: DscVersion): Finding | undefined {
  const shipped = firstShipped(instance.type);
  if (shipped === undefined) return undefined;
  const message = `'${shipped.type}' ships with DSC ${shipped.since} and later, but dsc-version is ${version.release}. Raise dsc-version, or install the resource separately.`;
  return { rule: rule.id, pointer: `${instance.pointer}/type`, message };
}
