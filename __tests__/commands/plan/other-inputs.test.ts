import { after, item } from '../../support/embedded.js';
import { ADAPTER, storeManifest } from '../../support/store.js';
import { makeSite, mismatches } from './site.js';

test("an instance's metadata is held to the plan, apart from its description", () => {
  const withMetadata = (metadata) => [item('a', {}, { metadata })];
  const site = makeSite(withMetadata({ timeout: 5, password: 'made-up-word', description: 'first' }));
  expect(site.plan().status).toBe(0);
  expect(site.text()).not.toContain('made-up-word');
  site.edit(withMetadata({ timeout: 6, password: 'made-up-word', force: true }));
  expect(mismatches(site.apply())).toEqual([
    "'a' has another desired value for 'metadata.timeout' than the plan",
    "'a' has the property 'metadata.force', which the plan lacks",
  ]);
  expect(site.store.changes()).toEqual([]);
  site.edit(withMetadata({ description: 'second', password: 'made-up-word', timeout: 5 }));
  expect(site.apply().status).toBe(0);
});

describe("an adapter's own properties", () => {
  const adapter = (shared, fields) => ({
    name: 'adapter',
    type: 'Test/StoreAdapter',
    properties: { ...shared, resources: [item('m', {}, { type: 'Adapted/Store' })] },
    ...fields,
  });
  const manifests = [storeManifest(), ADAPTER];

  test('are held to the plan, which shows no supplied value', () => {
    const fields = { parameters: { root: { type: 'string' }, pin: { type: 'secureString' } } };
    const shared = { root: "[parameters('root')]", login: "[parameters('pin')]" };
    const site = makeSite([adapter(shared)], {}, { fields, manifests });
    const given = (root, pin) => ['--parameters', JSON.stringify({ root, pin })];
    expect(site.plan(...given('first-root', 'first-pin')).status).toBe(0);
    expect(site.text()).not.toMatch(/first-/);
    expect(mismatches(site.apply(...given('second-root', 'first-pin')))).toEqual([
      "'m' has another desired value for 'adapter.root' than the plan",
    ]);
    expect(site.store.changes()).toEqual([]);
    expect(site.apply(...given('first-root', 'second-pin')).status).toBe(0);
  });

  test('may come from an instance that will change', () => {
    const root = (key) => `[reference(resourceId('Test/Store', 'a')).${key}]`;
    const resources = (key) => [item('a'), adapter({ root: root(key) }, after('a'))];
    const site = makeSite(resources('value'), { a: 'old' }, { manifests });
    expect(site.plan().status).toBe(0);
    site.edit(resources('key'));
    expect(mismatches(site.apply())).toEqual(["'m' has another desired value for 'adapter.root' than the plan"]);
    site.edit(resources('value'));
    expect(site.apply().status).toBe(0);
  });
});
