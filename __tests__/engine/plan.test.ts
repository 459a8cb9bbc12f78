import { applyEntries } from '../../src/engine/plan.js';
import { formatAddress } from '../../src/evaluate/address.js';
import { after, assertion, doc, echo, group, item, run, STORE } from '../support/embedded.js';
import { storeManifest } from '../support/store.js';

const actions = ({ plan }) => plan.entries.map(({ address, action }) => `${address.name} ${action}`);

test('what-if plans an action for each instance that holds no others', async () => {
  const { store } = await run('apply', doc([item('kept'), item('old'), item('dependent')]));
  const resources = [
    item('kept'),
    group('g', [item('new')]),
    item('old', { _exist: false }),
    item('dependent', {}, after('old')),
    item('skipped', {}, { condition: '[false()]' }),
    assertion('check', [item('asserted')]),
    { name: 'unknown', type: 'Test/Missing' },
  ];
  expect(actions(await run('what-if', doc(resources), { store }))).toEqual([
    'kept none',
    'new set',
    'old delete',
    'dependent undecided',
    'skipped none',
    'asserted none',
    'unknown undecided',
  ]);
});

test('an entry has the address, the changes and the version of the resource', async () => {
  const { store } = await run('apply', doc([item('a', { value: 'old' })]));
  const { plan, instances } = await run('what-if', doc([group('g', [item('a')])]), { store });
  expect(plan.entries).toMatchObject([
    {
      address: instances[1].address,
      action: 'set',
      changes: [{ property: 'value', desired: 'new', actual: 'old' }],
      resource: { type: STORE, version: storeManifest().version },
    },
  ]);
  expect(formatAddress(instances[1].address)).toBe('doc1.json > Microsoft.DSC/Group "g" > Test/Store "a"');
});

test('apply decides the plan that what-if made, when nothing has changed in between', async () => {
  const document = doc([item('a'), echo('e', 'text'), group('g', [item('a', { key: 'b' })])]);
  const { plan, store } = await run('what-if', document);
  const applied = await run('apply', document, { store });
  expect(JSON.stringify(applied.plan)).toBe(JSON.stringify(plan));
  expect(actions(applied)).toEqual(['a set', 'e none', 'a set']);
});

test.each([
  [['none', 'undecided'], undefined],
  [['none', 'set'], 'called'],
  [['delete'], 'called'],
])('the back end is asked to set the entries %j only if one is a change', async (planned, result) => {
  const entries = planned.map((action) => ({ action }));
  expect(await applyEntries(entries, async () => 'called')).toBe(result);
});
