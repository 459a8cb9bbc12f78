import type { KnownType } from '../../catalog/known-type.js';
import type { DesiredInstance } from '../../document/document.js';
import type { Finding } from '../../findings/finding.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'deprecated-resource',
  level: 'warning',
  summary: 'An instance uses a resource type that is deprecated.',
  help: 'It works today, but a later release may drop it. Move to the type that replaces it.',
};

export function deprecatedResource(
  { instance }: DesiredInstance,
  { type, deprecation }: KnownType,
): Finding | undefined {
  if (deprecation === undefined) return undefined;
  return { rule: rule.id, pointer: `${instance.pointer}/type`, message: `'${type}' is deprecated. ${deprecation}` };
}
