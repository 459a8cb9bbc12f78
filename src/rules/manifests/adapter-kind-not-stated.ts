import type { Rule } from '../rule.js';

export const adapterKindNotStated: Rule = {
  id: 'adapter-kind-not-stated',
  level: 'warning',
  summary: "A manifest has an 'adapter' block but no 'kind'.",
  help: "dsc takes it for an adapter, yet never asks it for its resources, so they work only nested in an instance of it. Add 'kind: adapter'.",
  checkManifest(manifest, { report }) {
    if (manifest.form !== 'resource') return;
    const { kind, kindIsStated, pointer } = manifest;
    if (kind !== 'adapter' || kindIsStated) return;
    const message = "dsc lists an adapter's resources only if its manifest states its kind. Add 'kind: adapter'.";
    report({ pointer: `${pointer}/type`, message });
  },
};
