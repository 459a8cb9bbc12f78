import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { action } from '../../support/action.js';
import { after, group, item, reference, STORE } from '../../support/embedded.js';
import { OWN_GROUP, storeManifest } from '../../support/store.js';
import { describeWith } from '../../support/tools.js';
import { makeSite, mismatches } from './site.js';

const overwrites = (store, key) => ({ writes: { [store.fileOf(key)]: '{"value":"reset"}' } });

function hotFixStory(args) {
  test('a hot-fix after the preview ends with nothing changed, and names the instance', () => {
    const site = makeSite([item('a'), item('b'), item('c')], { a: 'old', c: 'new' }, { args });
    expect(site.plan().status).toBe(0);
    site.store.put('c', { value: 'hot-fix' });
    const refused = site.apply('--fail-on', 'never');
    expect(refused.status).toBe(1);
    expect(mismatches(refused)).toEqual(["'c' would be set in 'value', but the plan has no change to it"]);
    expect(site.store.changes()).toEqual([]);

    site.store.put('c', { value: 'new' });
    site.store.put('a', { value: 'new' });
    expect(site.apply().status).toBe(0);
    expect(site.store.changes()).toEqual(['set b']);
  });

  test('a dependent may be set after its dependency, and any other instance that drifts stops the run', () => {
    const site = makeSite([], { b: 'new', c: 'new' }, { args });
    const writes = { ...overwrites(site.store, 'b').writes, ...overwrites(site.store, 'c').writes };
    site.edit([item('a', { writes }), item('b', {}, after('a')), item('c'), item('d')]);
    expect(site.plan().instances.map(({ mayChange }) => mayChange)).toEqual([undefined, true, undefined, undefined]);
    const applied = site.apply();
    expect(applied.status).toBe(1);
    expect(mismatches(applied)).toEqual(["'c' would be set in 'value', but the plan has no change to it"]);
    expect(site.store.changes()).toEqual(['set a', 'set b']);
  });
}

describe('on the embedded engine', () => hotFixStory([]));
describeWith('dsc')('on dsc', () => hotFixStory(['--engine', 'dsc']));

test('every kind of difference is named in one run', () => {
  const values = { moved: 'old', edited: 'old', gone: 'old', early: 'new', retargeted: 'old', other: 'old' };
  const resources = [
    item('moved'),
    item('edited'),
    item('gone'),
    item('early', {}, after('moved')),
    item('retargeted'),
  ];
  const site = makeSite([...resources, item('wider', { mode: 1 })], values);
  site.store.put('wider', { value: 'old', mode: 1 });
  site.plan();
  site.store.put('moved', { value: 'third' });
  site.store.put('early', { value: 'third' });
  site.store.put('wider', { value: 'old', mode: 2 });
  site.edit([
    resources[0],
    item('edited', { value: 'newer' }),
    item('gone', { _exist: false }),
    resources[3],
    item('retargeted', { key: 'other' }),
    item('wider', { mode: 1 }),
  ]);
  expect(mismatches(site.apply())).toEqual([
    "'moved' now holds neither the previewed value of 'value' nor the desired one",
    "'edited' has another desired value for 'value' than the plan",
    "'gone' would be deleted, but the plan's action for it is set",
    "'early' would be set in 'value' already, but the plan allows that only as a result of an earlier change",
    "'retargeted' has another desired value for 'key' than the plan",
    "'wider' would also change in 'mode', which the plan does not",
  ]);
  expect(site.store.changes()).toEqual([]);
});

test('another machine and another version of the resource are refused', () => {
  const site = makeSite([item('a')]);
  site.plan();
  site.env.RUNNER_NAME = 'web-02';
  expect(mismatches(site.apply())).toEqual([expect.stringMatching(/for the machine 'web-01' .* this is 'web-02'/)]);
  site.env.RUNNER_NAME = 'WEB-01';
  const newer = storeManifest(STORE, { version: '2.0.0' });
  writeFileSync(join(site.root, 'resources/r0.dsc.resource.json'), JSON.stringify(newer));
  expect(mismatches(site.apply())).toEqual([expect.stringContaining('version 2.0.0 of its resource')]);
  expect(site.store.changes()).toEqual([]);
});

test('the order of instances and keys does not count, nor that of the items on the machine, nor its other keys', () => {
  const site = makeSite([item('a', { value: [{ id: 3 }] }), item('b')], { a: [{ id: 1, at: 1 }, { id: 2 }] });
  site.plan();
  site.store.put('a', { value: [{ id: 2 }, { id: 1, at: 2 }] });
  site.edit([{ ...item('b'), properties: { value: 'new', key: 'b' } }, item('a', { value: [{ id: 3 }] })]);
  expect(site.apply().status).toBe(0);
  expect(site.store.changes()).toEqual(['set b', 'set a']);
});

test('what only an earlier change decides is applied: a reference, a blocked test and a condition', () => {
  const changed = (name) => ({ ...after(name), condition: `[stateChanged(resourceId('${STORE}', '${name}'))]` });
  const site = makeSite([], { kept: 'new' }, { args: ['--dsc-version', '3.3'] });
  site.store.put('a', { value: 'old', id: 'stale' });
  site.edit([
    item('a', overwrites(site.store, 'kept')),
    item('new'),
    item('projected', { value: reference('a', '.id') }, after('a')),
    item('unknown', { value: reference('new', '.id') }, after('new')),
    item('blocked', { needs: 'new' }, after('new')),
    group('behind', [item('member')], after('blocked')),
    item('kept', {}, after('a')),
    item('reload', {}, changed('kept')),
  ]);
  expect(site.plan().status).toBe(0);
  const applied = site.apply();
  expect(mismatches(applied)).toEqual([]);
  expect(applied.status).toBe(0);
  expect(['projected', 'unknown', 'member', 'reload'].map(site.store.value)).toEqual(['id-a', 'id-new', 'new', 'new']);
});

test("a member of a resource's own group cannot join the change of another", () => {
  const resources = [group('g', [item('a'), item('b')], { type: 'Test/Group' })];
  const site = makeSite(resources, { b: 'new' }, { manifests: [storeManifest(), OWN_GROUP] });
  site.plan();
  site.store.put('b', { value: 'hot-fix' });
  expect(mismatches(site.apply())).toEqual(["'b' would be set in 'value', but the plan has no change to it"]);
  site.store.put('b', { value: 'new' });
  expect(site.apply().status).toBe(0);
});

test('the action writes a plan and keeps to it', async () => {
  const { root, store, env } = makeSite([item('a'), item('b', {}, after('a'))], { b: 'new' });
  const step = (mode) => action(root, { mode, paths: 'doc1.json', 'plan-file': 'plan.json' }, { env });
  expect((await step('what-if')).summary).toMatch(/What would change[^]*`b`\*\* may change[^]*All instances/);
  store.put('a', { value: 'hot-fix' });
  const refused = await step('apply');
  expect(refused.status).toBe(1);
  expect(refused.annotations).toContainEqual(expect.objectContaining({ message: expect.stringContaining("'a' now") }));
  expect(store.changes()).toEqual([]);
});

test('apply never sets an address outside its plan, and keeps to a plan that nothing has outdated', () => {
  const state = fc.constantFrom('new', 'old', 'other');
  const instance = fc.record({
    before: state,
    later: fc.option(state, { freq: 2 }),
    isRemoved: fc.constantFrom(false, false, false, true),
    dependsOnPrevious: fc.boolean(),
    resetsNext: fc.boolean(),
  });
  const property = fc.property(
    fc.array(instance, { minLength: 2, maxLength: 4, size: 'max' }),
    fc.boolean(),
    (list, drifts) => {
      const site = makeSite([], Object.fromEntries(list.map(({ before }, i) => [`i${i}`, before])));
      site.edit(
        list.map(({ isRemoved, dependsOnPrevious, resetsNext }, i) =>
          item(
            `i${i}`,
            isRemoved ? { _exist: false } : resetsNext ? overwrites(site.store, `i${i + 1}`) : {},
            dependsOnPrevious && i > 0 ? after(`i${i - 1}`) : {},
          ),
        ),
      );
      site.plan();
      const planned = JSON.parse(site.text()).instances.filter(({ action }) => action !== 'none');
      const allowed = planned.map(({ action, address }) => `${action === 'delete' ? action : 'set'} ${address.name}`);
      for (const [i, { later }] of list.entries())
        if (drifts && later !== null) site.store.put(`i${i}`, { value: later });
      const applied = site.apply();
      expect(site.store.changes().filter((change) => !allowed.includes(change))).toEqual([]);
      const isRefused = applied.findings.some(({ message }) => message.includes('Nothing was changed'));
      if (isRefused) expect(site.store.changes()).toEqual([]);
      if (!drifts) expect(isRefused).toBe(false);
    },
  );
  fc.assert(property, { seed: 15, numRuns: 12, endOnFailure: true });
}, 240_000);
