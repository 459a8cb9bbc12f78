import { firstShipped } from '../../catalog/catalogue.js';
import type { Rule } from '../rule.js';

export const resourceNotShipped: Rule = {
  id: 'resource-not-shipped',
  level: 'warning',
  summary: 'An instance uses a type that DSC ships only in a later release than dsc-version.',
  help: 'Unless the resource is installed separately, it will not be found. Raise dsc-version, or use another resource.',
  checkInstance({ desired: { instance }, isUndeclared }, { version, report }) {
    const shipped = isUndeclared ? firstShipped(instance.type) : undefined;
    if (shipped === undefined) return;
    const message = `'${shipped.type}' ships with DSC ${shipped.since} and later, but dsc-version is ${version.release}. Raise dsc-version, or install the resource separately.`;
    report({ pointer: `${instance.pointer}/type`, message });
  },
};
