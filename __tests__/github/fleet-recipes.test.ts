/** The manual's workflows for several machines, under act. Each machine is a store of its own. */
import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { act } from '../support/act.js';
import { example } from '../support/manual.js';
import { makeRepo } from '../support/repo.js';
import { makeStore, OWN_TEST, storeManifest } from '../support/store.js';
import { describeWith } from '../support/tools.js';
import { documentOf, stored } from './site.js';

/** Setting `motd` asks for a restart, and setting `zone` never converges. */
const FILES = {
  'store.dsc.resource.json': storeManifest('Test/Store', OWN_TEST),
  'machines/web.dsc.yaml': documentOf(
    'resources:',
    ...stored('motd', 'new', 'restart: web'),
    ...stored('zone', 'utc', 'stubborn: true'),
  ),
};
const GOOD = { motd: 'new', zone: 'utc' };
const OLD = { motd: 'old', zone: 'utc' };

/** Runs a recipe with each restart command replaced by one that only leaves a file, so that nothing is ever restarted. */
async function runOn(stores, recipe, event, { edit, ...options } = {}) {
  const workflow = parse(recipe);
  const restarts = makeRepo();
  const folders = Object.fromEntries(stores.map(({ env }, i) => [`web-0${i + 1}`, env.STORE]));
  const vars = { MACHINES: JSON.stringify(Object.keys(folders)) };
  const store = `\${{ fromJSON('${JSON.stringify(folders)}')[matrix.machine] }}`;
  for (const job of Object.values(workflow.jobs).filter(({ strategy }) => strategy)) {
    job.env = { STORE: store, DSC_GATE_STATE_DIR: `${store}/journal`, RUNNER_NAME: '${{ matrix.machine }}' };
  }
  for (const step of Object.values(workflow.jobs).flatMap(({ steps }) => steps)) {
    if (step.run && step.run !== 'exit 1') step.run = `touch '${restarts}/${step.name} \${{ matrix.machine }}'`;
  }
  edit?.(workflow.jobs);
  return {
    ...(await act(stringify(workflow), event, FILES, { ...options, vars })),
    restarts: readdirSync(restarts).sort(),
  };
}

describeWith(
  'act',
  'git',
  'tar',
)('under act', () => {
  test('a plan is applied, except on a machine that was changed before the approval', async () => {
    const stores = [makeStore(OLD), makeStore(OLD)];
    const hotFix = { if: "matrix.machine == 'web-02'", run: `echo '{"value":"cet"}' > '${stores[1].fileOf('zone')}'` };
    const recipe = example('docs/recipes.md', 'Plan, approve, apply', 'yaml');
    const run = await runOn(stores, recipe, 'push', { edit: ({ apply }) => apply.steps.unshift(hotFix) });
    expect(stores.map((store) => store.changes())).toEqual([['set motd'], []]);
    expect(run).toMatchObject({ passed: false, restarts: ['Restart Linux web-01'] });
    expect(run.errors.map(({ message }) => message)).toContainEqual(expect.stringContaining("'zone'"));
    expect(run.artifacts).toEqual(
      ['plan', 'preview', 'report'].flatMap((kind) => [`${kind}-web-01`, `${kind}-web-02`]),
    );
  }, 120_000);

  test('a rolling deployment stops at the first failed machine, restarts it, and goes on in a re-run', async () => {
    const stores = [makeStore(GOOD), makeStore(OLD), makeStore(OLD)];
    stores[1].put('zone', { value: 'cet' });
    const [recipe, artifacts] = [example('docs/recipes.md', 'Rolling deployment', 'yaml'), makeRepo()];
    const run = await runOn(stores, recipe, 'push', { artifacts });
    expect([stores[1].value('motd'), stores[2].calls()]).toEqual(['new', []]);
    expect(run).toMatchObject({ passed: false, restarts: ['Restart Linux web-02'] });
    expect(run.summaries.at(-1)).toMatch(/`web-02` \*\*failed[^]*`web-03` \*\*missing[^]*`web-01` \*\*compliant/);

    stores[1].put('zone', { value: 'utc' });
    const rerun = await runOn(stores, recipe, 'push', { artifacts, env: { GITHUB_RUN_ATTEMPT: '2' } });
    expect([rerun.passed, stores[2].changes()]).toEqual([true, ['set motd']]);
  }, 120_000);

  test('nightly drift opens the issue, and closes it when all machines comply', async () => {
    const stores = [makeStore(GOOD), makeStore(OLD), makeStore(OLD)];
    const [recipe, server] = [example('docs/recipes.md', 'Nightly drift of a fleet', 'yaml'), { issues: [] }];
    const run = await runOn(stores, recipe, 'schedule', { server });
    expect([run.passed, run.artifacts.length, stores.flatMap((store) => store.changes())]).toEqual([false, 3, []]);
    expect(server.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('`web-02`, `web-03`') }]);

    for (const store of stores) store.put('motd', { value: 'new' });
    const next = await runOn(stores, recipe, 'workflow_dispatch', { server });
    expect([next.passed, server.issues]).toMatchObject([true, [{ state: 'closed' }]]);
  }, 120_000);
});
