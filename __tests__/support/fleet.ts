/** Machines' reports, made from one that the built command line wrote. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from './bundle.js';
import { makeRepo, SCHEMA } from './repo.js';
import { makeStore, storeManifest } from './store.js';

export const FLEET_SITE = {
  'store.dsc.resource.json': storeManifest(),
  'site.dsc.yaml': {
    $schema: SCHEMA,
    resources: [{ name: 'motd', type: 'Test/Store', properties: { key: 'motd', value: 'new' } }],
  },
};

const written = new Map();

/** The report file of a real run, on a machine whose `motd` has this value. */
export function realReport(mode, motd) {
  const key = `${mode} ${motd}`;
  if (!written.has(key)) {
    const repo = makeRepo(FLEET_SITE);
    cli(repo, [mode, 'site.dsc.yaml', '--report-file', 'report.json'], makeStore({ motd }).env);
    written.set(key, readFileSync(join(repo, 'report.json'), 'utf8'));
  }
  return JSON.parse(written.get(key));
}

function renamed(report, name, { hosted = false, ...members }) {
  return { ...report, machine: { ...report.machine, name, hosted }, ...members };
}

export const compliant = (name, members = {}) => renamed(realReport('test', 'new'), name, members);

export function drifted(name, { actual = 'old', ...members } = {}) {
  const report = renamed(realReport('test', 'old'), name, members);
  report.instances[0].differences[0].actual = actual;
  return report;
}

export function failed(name, members = {}) {
  const report = compliant(name, { verdict: 'failed', ...members });
  Object.assign(report.instances[0], { status: 'failed', reason: 'the disk is full' });
  return report;
}
