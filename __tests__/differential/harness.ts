/** Lays the cases out as a repository, and runs them through dsc-gate or through dsc alone. */
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { cleanEnv, report } from '../support/bundle.js';
import { makeRepo } from '../support/repo.js';
import { documentOf, STORE_FILES } from '../support/store-resources.js';
import apply from './cases/apply.js';
import comparison from './cases/comparison.js';
import language from './cases/language.js';
import nesting from './cases/nesting.js';
import protocol from './cases/protocol.js';

export const CASES = Object.entries({ comparison, protocol, language, nesting, apply }).flatMap(([topic, cases]) =>
  cases.map((entry, i) => ({ mode: 'test', ...entry, folder: `${topic}-${i}` })),
);

const PATH_NAME = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH');
// With PowerShell in reach, each start of dsc would spend half a second on looking for its modules.
const folders = process.env[PATH_NAME].split(delimiter).filter(
  (folder) => !['pwsh', 'pwsh.exe'].some((name) => existsSync(join(folder, name))) || existsSync(join(folder, 'dsc')),
);
const ENV = { [PATH_NAME]: [makeRepo(STORE_FILES), ...folders].join(delimiter), STORE_GREETING: 'good morning' };

const pathOf = (entry) => `${entry.folder}/main.dsc.yaml`;

function layOut(cases) {
  const files = cases.flatMap((entry) =>
    Object.entries({
      'main.dsc.yaml': entry.text ?? documentOf(entry.resources, entry.head),
      'state.json': entry.state ?? {},
      'calls.log': '',
      ...entry.files,
    }).map(([name, content]) => [`${entry.folder}/${name}`, content]),
  );
  return makeRepo(Object.fromEntries(files));
}

const callsOf = (root, entry) => readFileSync(join(root, entry.folder, 'calls.log'), 'utf8').match(/.+/g) ?? [];
const row = (status, properties) => [status, ...(/drifted|changed/.test(status) ? properties : [])].join(' ');

/** Few runs for many cases: only a failing `apply` needs its own, since it stops all other documents. */
export function runThroughGate(cases, engine) {
  const batchOf = (entry) => (entry.mode === 'apply' && fails(entry) ? entry.folder : entry.mode);
  const results = new Map();
  for (const name of new Set(cases.map(batchOf))) {
    const batch = cases.filter((entry) => batchOf(entry) === name);
    const root = layOut(batch);
    const parameters = Object.assign({}, ...batch.map((entry) => entry.parameters));
    const flags = ['--engine', engine, '--parameters', JSON.stringify({ parameters })];
    const { instances, findings } = report(root, [batch[0].mode, ...batch.map(pathOf), ...flags], ENV);
    for (const entry of batch) {
      const own = ({ file }) => file?.startsWith(`${entry.folder}/`);
      const rows = leafRows(instances.filter(own));
      const refusals = findings.filter((finding) => own(finding) && finding.level === 'error');
      const ran = Object.keys(rows).length > 0;
      results.set(entry, { rows: ran ? rows : refusals.map(({ message }) => message), calls: callsOf(root, entry) });
    }
  }
  return results;
}

function leafRows(instances) {
  const owners = new Set(instances.map(({ scope }) => scope.join('/')));
  const rows = instances.map(({ scope, name, status, differences }) => [
    [...scope, name].join('/'),
    row(
      status,
      differences.map(({ property }) => property),
    ),
  ]);
  return Object.fromEntries(rows.filter(([path]) => !owners.has(path)));
}

export const fails = (entry) => Object.values(entry.dsc).includes('failed');

/** What dsc itself says, read without any of dsc-gate's code: the instances that it finished, and whether it failed. */
export async function runThroughDsc(entry) {
  const root = layOut([entry]);
  const values = Object.entries(entry.parameters ?? {}).map(([name, value]) => [name, { value }]);
  const parameters = values.length > 0 ? ['-p', JSON.stringify({ parameters: Object.fromEntries(values) })] : [];
  const args = ['-p', 'json', 'config', ...parameters, entry.mode === 'apply' ? 'set' : 'test', '-f', pathOf(entry)];
  const { failed, stderr } = await execa('dsc', args, {
    cwd: root,
    env: cleanEnv(ENV),
    extendEnv: false,
    reject: false,
  });
  const finished = stderr
    .split('\n')
    .filter((line) => line.startsWith('{"id"') && line.includes('"result"'))
    .map((line) => JSON.parse(line))
    .map(({ resourceName, resourceType, result }) => ({ name: resourceName, type: resourceType, result }));
  return {
    failed,
    rows: Object.fromEntries(finished.flatMap((item) => dscRows(item, ''))),
    calls: callsOf(root, entry),
  };
}

function dscRows({ name, type, result }, prefix) {
  const state = result.afterState ?? result.actualState ?? result;
  const inner = `${prefix}${name}/`;
  if (Array.isArray(state)) return state.flatMap((member) => dscRows(member, inner));
  if (type === 'Microsoft.DSC/Assertion') return state.resources.map((member) => [inner + member.name, 'compliant']);
  if (result.inDesiredState === false) return [[prefix + name, row('drifted', result.differingProperties)]];
  const changed = result.changedProperties ?? [];
  return [[prefix + name, row(changed.length > 0 ? 'changed' : 'compliant', changed)]];
}
