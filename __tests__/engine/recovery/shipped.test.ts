import { expect, test } from '@jest/globals';
import { doc, run } from '../../support/embedded.js';
import { printing, storeManifest } from '../../support/store.js';

const FEATURES = 'Microsoft.Windows/WindowsFeatureList';
const INPUTS = { enableAll: true, sourcePaths: ['D:/sources'], limitAccess: true };
const feature = (featureName, state, more) => ({ featureName, state, ...more });

test.each([
  [
    'inputs that are never returned',
    [feature('a', 'Installed', INPUTS)],
    [feature('a', 'Installed')],
    'compliant',
    undefined,
  ],
  ['a pending install', [feature('a', 'Installed', INPUTS)], [feature('a', 'InstallPending')], 'compliant', true],
  ['a pending removal', [feature('a', 'Removed')], [feature('a', 'UninstallPending')], 'compliant', true],
  ['the opposite change', [feature('a', 'Installed')], [feature('a', 'UninstallPending')], 'drifted', undefined],
  [
    'drift beside a pending install',
    [feature('a', 'Installed'), feature('b', 'Installed')],
    [feature('a', 'InstallPending'), feature('b', 'NotPresent')],
    'drifted',
    undefined,
  ],
])('apply with %s', async (_, desired, actual, status, restartPending) => {
  const get = printing({ features: actual });
  const set = {
    ...printing({ features: actual, _restartRequired: [{ system: 'here' }] }),
    input: 'stdin',
    return: 'state',
  };
  const manifests = [storeManifest(FEATURES, { get, set })];
  const result = await run('apply', doc([{ name: 'f', type: FEATURES, properties: { features: desired } }]), {
    manifests,
  });
  expect([result.statuses, result.instance('f').restartPending]).toEqual([[`f ${status}`], restartPending]);
  expect(result.rules).toEqual(status === 'drifted' ? ['not-converged'] : []);
  if (restartPending) expect(result.instance('f').restarts).toEqual(['system']);
});
