import type { TypeIndex } from '../../catalog/type-index.js';
import type { DesiredInstance } from '../../document/document.js';
import type { Finding } from '../../findings/finding.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'unknown-resource-type',
  level: 'warning',
  summary: "An instance's type is unknown, and nearly the name of a known one.",
  help: "Fix the name. If the type is real, commit a snapshot from 'dsc-gate schemas', which also gets its properties checked.",
};

export function unknownResourceType({ instance }: DesiredInstance, index: TypeIndex): Finding | undefined {
  // A malformed name is the document rules' to report.
  const meant = /^[\w.]{1,200}\/\w{1,200}$/.test(instance.type) ? index.nearMiss(instance.type) : undefined;
  if (meant === undefined) return undefined;
  const message = `The resource type '${instance.type}' is not known. Did you mean '${meant}'?`;
  return { rule: rule.id, pointer: `${instance.pointer}/type`, message };
}
