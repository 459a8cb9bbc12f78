/** A repository and a machine for tests of plan files, run through the built command line. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, report } from '../../support/bundle.js';
import { doc, filesOf } from '../../support/embedded.js';
import { makeRepo } from '../../support/repo.js';
import { makeStore } from '../../support/store.js';

export function makeSite(resources, values = {}, { fields, manifests, args: common = [] } = {}) {
  const root = makeRepo(filesOf(doc(resources, fields), manifests));
  const store = makeStore(values);
  const env = { ...store.env, RUNNER_NAME: 'web-01' };
  const file = join(root, 'plan.json');
  const argsOf = (mode, args) => [mode, 'doc1.json', '--plan-file', 'plan.json', ...common, ...args];
  return {
    root,
    store,
    env,
    file,
    text: () => readFileSync(file, 'utf8'),
    edit: (edited) => writeFileSync(join(root, 'doc1.json'), JSON.stringify(doc(edited, fields))),
    plan: (...args) => report(root, argsOf('what-if', args), env),
    apply: (...args) => report(root, argsOf('apply', args), env),
    cli: (mode, ...args) => cli(root, argsOf(mode, args), env),
  };
}

/** The first sentence of each difference from the plan. */
export const mismatches = ({ findings }) =>
  findings.filter(({ rule }) => rule === 'plan-mismatch').map(({ message }) => message.split('. ')[0]);
