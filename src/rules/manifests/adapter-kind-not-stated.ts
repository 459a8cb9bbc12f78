import type { Finding } from '../../findings/finding.js';
import type { ResourceManifest } from '../../manifest/manifest.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'adapter-kind-not-stated',
  level: 'warning',
  summary: "A manifest has an 'adapter' block but no 'kind'.",
  help: "dsc takes it for an adapter, yet never asks it for its resources, so they work only nested in an instance of it. Add 'kind: adapter'.",
};

export function adapterKindNotStated({ kind, kindIsStated, pointer }: ResourceManifest): Finding[] {
  if (kind !== 'adapter' || kindIsStated) return [];
  const message = "dsc lists an adapter's resources only if its manifest states its kind. Add 'kind: adapter'.";
  return [{ rule: rule.id, pointer: `${pointer}/type`, message }];
}
