// npm run bench -- [validate] [runs] [powershell] [fleet] [scaling] [limits] [--schema document.json] [--runs n]
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import which from 'which';
import { changes } from './changes.js';
import { fix } from './fix.js';
import { fleet } from './fleet.js';
import { brokenDocument, mixedDocument, mixedDocuments, nestedGroups, runnable } from './inputs.js';
import { action, commandLine, cost, inFolder, printHead, printRow, race, ratio } from './measure.js';
import { powershell } from './powershell.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { schema: { type: 'string' }, runs: { type: 'string' } },
});
const runs = (usual) => Number(values.runs ?? usual);

function ajvCli() {
  const folder = join(tmpdir(), 'dsc-gate-bench-peer');
  const entry = join(folder, 'node_modules/ajv-cli/dist/index.js');
  if (!existsSync(entry)) execSync(`npm install --silent --prefix "${folder}" ajv-cli@5.0.0 ajv-formats@3.0.1`);
  const flags = ['--spec=draft2020', '--strict=false', '-c', 'ajv-formats', '-s', resolve(values.schema)];
  return { command: [process.execPath, entry, 'validate', ...flags, '-d', 'configs/*.yaml'] };
}

function validate() {
  if (values.schema === undefined) {
    console.log(
      "\nValidation is timed without its peer. Pass --schema with a copy of Microsoft's bundled document schema.",
    );
  }
  const manifest = readFileSync(new URL('../examples/resources/file/file.dsc.resource.json', import.meta.url), 'utf8');
  const ownResource = {
    'site.dsc.resource.json': JSON.stringify({
      ...JSON.parse(manifest),
      type: 'Contoso.Web/Site',
      schema: { embedded: { type: 'object', required: ['siteName'] } },
    }),
  };
  const cases = {
    '1 document': mixedDocuments(1, 20),
    '100 documents of 20 instances': mixedDocuments(100, 20),
    '1,000 documents of 20 instances': mixedDocuments(1000, 20),
    '1 document of 20,000 instances': mixedDocuments(1, 20_000),
    '1 document, and a manifest whose schema is compiled': { ...mixedDocuments(1, 20), ...ownResource },
  };
  printHead('validate', 'Work', 'ajv-cli', 'Command line', 'Ratio', 'Action', 'Ratio');
  for (const [name, files] of Object.entries(cases)) {
    inFolder(files, (cwd) => {
      const peers = values.schema === undefined ? [] : [ajvCli()];
      const [cli, step, peer] = race([commandLine('validate'), action(cwd, 'validate'), ...peers], { cwd }, runs(31));
      printRow(
        name,
        peer ? cost(peer) : '',
        cost(cli),
        peer ? ratio(cli, peer) : '',
        cost(step),
        peer ? ratio(step, peer) : '',
      );
    });
  }
}

const RUN_CASES = [
  ['`test`, 20 instances, embedded schema', 'test', { instances: 20 }],
  ['`test`, 20 instances, schema command', 'test', { instances: 20, schemaCommand: true }],
  ['`what-if`, 20 drifted, schema command', 'what-if', { instances: 20, schemaCommand: true, drifted: true }],
  ['`test`, 10 groups of 5', 'test', { instances: 5, groups: 10 }],
  ['`apply`, 20 drifted, schema command', 'apply', { instances: 20, schemaCommand: true, drifted: true }],
  ['`test`, 200 instances of a one-line shell resource', 'test', { instances: 200, language: 'shell' }],
];
const DSC_VERBS = { test: ['test'], 'what-if': ['set', '--what-if'], apply: ['set'] };

function runsAgainstDsc() {
  const [dsc, pwsh] = ['dsc', 'pwsh'].map((program) => which.sync(program, { nothrow: true }));
  if (dsc === null) return console.log('\nRuns are not timed: dsc is not on PATH.');
  if (pwsh === null) console.log('\nThe columns with PowerShell are not timed: pwsh is not on PATH.');
  const others = process.env.PATH.split(delimiter).filter(
    (folder) => !which.sync('pwsh', { path: folder, nothrow: true }),
  );
  const columns = [
    ['Node resource, `pwsh` on PATH', 'node', true],
    ['Node resource, no `pwsh`', 'node', false],
    ['PowerShell resource', 'powershell', true],
  ].filter(([, , needsPwsh]) => pwsh !== null || !needsPwsh);
  for (const [title, language, withPwsh] of columns) {
    printHead(title, 'Work', 'dsc', 'Command line', 'Ratio', 'Action', 'Ratio');
    for (const [name, mode, shape] of RUN_CASES.filter(
      ([, , shape]) => !(shape.language && language === 'powershell'),
    )) {
      inFolder(runnable(shape.language ?? language, shape), (cwd) => {
        const path = [
          join(cwd, 'resource'),
          dirname(process.execPath),
          ...(withPwsh ? [dirname(pwsh)] : []),
          ...others,
        ].join(delimiter);
        const before = () => {
          rmSync(join(cwd, 'resource/state'), { recursive: true, force: true });
          mkdirSync(join(cwd, 'resource/state'));
        };
        const paths = ['run.dsc.yaml'];
        const contenders = [
          commandLine(mode, paths),
          action(cwd, mode, paths),
          { command: [dsc, 'config', ...DSC_VERBS[mode], '-f', ...paths] },
        ];
        const [cli, step, peer] = race(contenders, { cwd, path, before }, runs(language === 'powershell' ? 3 : 11));
        printRow(name, cost(peer), cost(cli), ratio(cli, peer), cost(step), ratio(step, peer));
      });
    }
  }
}

function scaling() {
  const one = (text) => ({ 'site.dsc.yaml': text });
  const cases = [
    ['files', 300, (count) => mixedDocuments(count, 20)],
    ['instances', 4000, (count) => one(mixedDocument(count))],
    ['dependencies', 10_000, (count) => one(mixedDocument(1000, { dependencies: count / 1000 }))],
    ['findings', 2000, (count) => one(brokenDocument(count + 1)), 1],
    ['nested groups', 3000, (count) => one(nestedGroups(count / 3))],
  ];
  printHead('Ten times the input', 'Input', 'Small', 'Large', 'Growth', 'Large, in the action');
  for (const [name, count, make, status] of cases) {
    const [[small], [large, step]] = [count, 10 * count].map((size) =>
      inFolder(make(size), (cwd) =>
        race([commandLine('validate', [], status), action(cwd, 'validate', [], status)], { cwd }, runs(5)),
      ),
    );
    printRow(
      `${count.toLocaleString('en-US')} ${name}`,
      cost(small),
      cost(large),
      (large.ms / small.ms).toFixed(1),
      cost(step),
    );
  }
}

function limits() {
  const aliases = Array.from({ length: 20 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]\n`).join('');
  const cases = {
    'An alias bomb': `a0: &a0 x\n${aliases}`,
    '10,000 levels of nesting': '['.repeat(10_000) + ']'.repeat(10_000),
    'A loop of a billion copies': `${mixedDocument(1)}  copy: {name: all, count: 1000000000}\n`,
    'A file of 100 MB': mixedDocument(1) + '# padding\n'.repeat(10_000_000),
  };
  printHead('Refusals', 'Input', 'Command line');
  for (const [name, text] of Object.entries(cases)) {
    inFolder({ 'site.dsc.yaml': text }, (cwd) =>
      printRow(name, cost(race([commandLine('validate', [], 1)], { cwd }, runs(3))[0])),
    );
  }
}

const SUITES = {
  validate,
  runs: runsAgainstDsc,
  powershell: () => powershell(runs),
  diff: () => changes(runs),
  fix: () => fix(runs(5)),
  fleet: () => fleet(runs(5)),
  scaling,
  limits,
};
const unknown = positionals.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark '${unknown}'. Choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}
console.log(
  `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0].model}`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) SUITES[name]();
