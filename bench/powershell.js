// DSC's own PowerShell resources, beside dsc: the adapter's members, class resources at the top level, and scripts.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { action, commandLine, inFolder, once, printHead, printRow } from './measure.js';

const MODULE = {
  'modules/BenchDsc/BenchDsc.psd1':
    "@{ RootModule = 'BenchDsc.psm1'; ModuleVersion = '1.0.0'; DscResourcesToExport = @('Line') }\n",
  'modules/BenchDsc/BenchDsc.psm1': `[DscResource()]
class Line {
  [DscProperty(Key)] [string] $File
  [DscProperty()] [string] $Value

  [Line] Get() {
    $found = if (Test-Path $this.File) { [IO.File]::ReadAllText($this.File) }
    return [Line]@{ File = $this.File; Value = $found }
  }
  [bool] Test() { return $this.Get().Value -ceq $this.Value }
  [void] Set() { Set-Content -Path $this.File -Value $this.Value -NoNewline }
}
`,
};

const line = (file, index) => ({
  name: `line ${index}`,
  type: 'BenchDsc/Line',
  properties: { File: file, Value: 'on' },
});

const SHAPES = {
  'members of one Microsoft.DSC/PowerShell instance': (files) => [
    { name: 'all', type: 'Microsoft.DSC/PowerShell', properties: { resources: files.map(line) } },
  ],
  'class resources at the top level': (files) => files.map(line),
  'PowerShellScript instances': (files) =>
    files.map((file, index) => ({
      name: `script ${index}`,
      type: 'Microsoft.DSC.Transitional/PowerShellScript',
      properties: {
        getScript: `if (Test-Path '${file}') { [IO.File]::ReadAllText('${file}') }`,
        testScript: `Test-Path '${file}'`,
        setScript: `Set-Content -Path '${file}' -Value on -NoNewline`,
      },
    })),
};

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

/** Gives a function that times a contender on `count` instances, which have all drifted or all not. */
function timer(cwd, shape, count, runs) {
  const files = Array.from({ length: count }, (_, index) => join(cwd, 'state', `${index}.txt`));
  const $schema = 'https://aka.ms/dsc/schemas/v3/bundled/config/document.json';
  writeFileSync(join(cwd, 'run.dsc.json'), JSON.stringify({ $schema, resources: shape(files) }));
  return (contender, drifted) => {
    const before = () => {
      rmSync(join(cwd, 'state'), { recursive: true, force: true });
      mkdirSync(join(cwd, 'state'));
      for (const file of drifted ? [] : files) writeFileSync(file, 'on');
    };
    const env = { ...contender.env, PSModulePath: join(cwd, 'modules') };
    return median(Array.from({ length: runs }, () => once({ ...contender, env }, { cwd, before })));
  };
}

/** `runs` is given the usual number of runs, and gives the number to make. */
export function powershell(runs) {
  const [dsc, pwsh] = ['dsc', 'pwsh'].map((program) => which.sync(program, { nothrow: true }));
  if (dsc === null || pwsh === null) return console.log('\nPowerShell is not timed: dsc or pwsh is not on PATH.');
  const peer = (verb) => ({ command: [dsc, 'config', verb, '-f', 'run.dsc.json'] });
  printHead("DSC's PowerShell resources", 'Work', 'dsc', 'Command line', 'Ratio', 'Action', 'Ratio');
  inFolder(MODULE, (cwd) => {
    // This fills the caches of dsc and its adapter, which all contenders share.
    timer(cwd, SHAPES['class resources at the top level'], 1, 1)(peer('test'), false);
    for (const [name, shape] of Object.entries(SHAPES)) {
      const row = (title, time, mode, theirs) => {
        const entries = [commandLine(mode, ['run.dsc.json']), action(cwd, mode, ['run.dsc.json'])];
        const ours = entries.map((entry) => time(entry, mode !== 'test'));
        printRow(title, seconds(theirs), ...ours.flatMap((ms) => [seconds(ms), (ms / theirs).toFixed(2)]));
      };
      const twenty = timer(cwd, shape, 20, runs(1));
      // dsc makes the same calls for a test whether or not there is drift, so that is timed once for both rows.
      const tested = twenty(peer('test'), false);
      row(`\`test\`, 20 ${name}`, twenty, 'test', tested);
      row(`\`what-if\`, 20 drifted ${name}`, twenty, 'what-if', tested);
      const ten = timer(cwd, shape, 10, runs(1));
      row(`\`apply\`, 10 drifted ${name}`, ten, 'apply', ten(peer('set'), true));
    }
  });
}
