import { makeMachine, reload, setting } from '../../support/recovery.js';
import { writeFiles } from '../../support/repo.js';

test("another environment's apply does not take the place of a reload that is due", () => {
  const keyed = (instance) => ({
    ...instance,
    properties: { ...instance.properties, key: `[concat('${instance.name}-', parameters('site'))]` },
  });
  const fields = { parameters: { site: { type: 'string' } } };
  const machine = makeMachine([setting('conf'), reload('reload', 'conf')].map(keyed), { fields });
  const environment = (site) => ({ paths: ['site.dsc.json'], parameters: { site } });
  writeFiles(machine.repo, { '.dsc-gate.yml': { environments: { a: environment('a'), b: environment('b') } } });
  const apply = (name, env = {}) => machine.run('apply', env, ['--environment', name]).status;
  expect([apply('a', { FAIL: 'reload-a' }), apply('b'), apply('a')]).toEqual([1, 0, 0]);
  expect(machine.sets()).toEqual(['conf-a', 'conf-b', 'reload-b', 'reload-a']);
});
