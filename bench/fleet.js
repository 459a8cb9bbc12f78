// `report` on 1,000 reports of 200 instances, against a process that only reads and parses them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { action, commandLine, cost, inFolder, printHead, printRow, race, ratio } from './measure.js';

const [MACHINES, INSTANCES] = [1000, 200];
const RELEASED = new URL('../__tests__/report/fixtures/format-1/report.json', import.meta.url);
const PARSE_ONLY = `for (const name of fs.readdirSync('reports')) JSON.parse(fs.readFileSync('reports/' + name, 'utf8'))`;

/** `actualOf` gives a drifted instance's value, and undefined for one that complies. */
function reportOf(template, machine, actualOf) {
  const file = 'machines/web.dsc.yaml';
  const instances = Array.from({ length: INSTANCES }, (_, id) => {
    const actual = actualOf(machine, id);
    return {
      ...{ id, dependsOn: [], document: file, file, line: 3 + 5 * id, scope: [] },
      ...{ name: `Setting ${id}`, type: 'Example/File', manifest: 'resources/file.dsc.resource.json' },
      status: actual === undefined ? 'compliant' : 'drifted',
      differences: actual === undefined ? [] : [{ property: 'content', desired: 'on', actual }],
      actualState: { path: `settings/${id}.conf`, content: actual ?? 'on' },
      messages: [],
    };
  });
  const findings = instances
    .filter(({ status }) => status === 'drifted')
    .map(({ id, name, line }) => ({
      ...{ rule: 'drift', level: 'error', message: `'${name}' has drifted in 'content'.` },
      ...{ file, line, column: 7, endLine: line, endColumn: 14, instance: id },
    }));
  const verdict = findings.length > 0 ? 'failed' : 'passed';
  const facts = { name: `web-${machine}`, os: 'linux x64', engine: 'embedded', hosted: false };
  return JSON.stringify({ ...template, mode: 'test', verdict, machine: facts, findings, instances }, null, 2);
}

export function fleet(runs) {
  const template = JSON.parse(readFileSync(RELEASED, 'utf8'));
  const cases = [
    ['All comply', () => undefined, 0],
    ['One instance in twenty has drifted', (machine, id) => ((machine + id) % 20 === 0 ? 'off' : undefined), 1],
    ['All have drifted, to another value on each machine', (machine, id) => `${machine}-${id}`, 1],
  ];
  printHead('1,000 reports of 200 instances', 'Fleet', 'JSON.parse', 'Command line', 'Ratio', 'Action', 'Ratio');
  for (const [name, actualOf, status] of cases) {
    inFolder({}, (cwd) => {
      mkdirSync(join(cwd, 'reports'));
      for (let machine = 0; machine < MACHINES; machine++) {
        writeFileSync(join(cwd, `reports/${machine}.json`), reportOf(template, machine, actualOf));
      }
      const contenders = [
        { command: [process.execPath, '-e', PARSE_ONLY] },
        commandLine('report', ['reports'], status),
        action(cwd, 'report', ['reports'], status),
      ];
      const [peer, cli, step] = race(contenders, { cwd }, runs);
      printRow(name, cost(peer), cost(cli), ratio(cli, peer), cost(step), ratio(step, peer));
    });
  }
}
