/** Hosted calls against plain ones, with a small stand-in for DSC's script resource, so that only pwsh is needed. */
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import which from 'which';
import { runProcess } from '../../../src/process/run.js';
import { PowerShellHosts } from '../../../src/resources/powershell/hosts.js';
import { cleanEnv, CLI, report } from '../../support/bundle.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA, writeFiles } from '../../support/repo.js';
import { describeWith } from '../../support/tools.js';

const TYPE = 'Microsoft.DSC.Transitional/PowerShellScript';
const FLAGS = ['-NoLogo', '-NonInteractive', '-NoProfile', '-Command'];
const ARGS = [...FLAGS, '$input | ./psscript.ps1', 'get'];
/** `unscreened` is code that the screening does not see, for the checks that follow a call. */
const STAND_IN = `param($operation, [Parameter(ValueFromPipeline)] $json)
$given = $json | ConvertFrom-Json
@{ output = @(Invoke-Expression "$($given.unscreened); $($given.getScript)") } | ConvertTo-Json -Compress`;

const isRunning = (pid) => {
  try {
    process.kill(pid, 0);
    return !/\) Z /.test(process.platform === 'linux' ? readFileSync(`/proc/${pid}/stat`, 'utf8') : '');
  } catch {
    return false;
  }
};

async function until(isDone) {
  for (let tries = 0; tries < 600 && !isDone(); tries++) await sleep(50);
  expect(isDone()).toBe(true);
}

describeWith('pwsh')('a PowerShell host', () => {
  const cwd = makeRepo({ 'psscript.ps1': STAND_IN, 'psDscAdapter/powershell.resource.ps1': '$PID' });
  const inherited = cleanEnv({ PSModulePath: join(cwd, 'modules') });
  const hosts = new PowerShellHosts(1);
  const request = (getScript, { unscreened, env, ...rest } = {}) => ({
    host: { platform: process.platform, cwd, env: { ...inherited, ...env } },
    ...{ executable: which.sync('pwsh'), args: ARGS, input: JSON.stringify({ getScript, unscreened }), timeout: 60 },
    ...rest,
  });
  const output = async (...given) => JSON.parse((await hosts.run(request(...given))).stdout).output;
  const pid = async () => (await output('$PID'))[0];

  test.each([
    ['text and messages', 'Write-Host one; Write-Warning two; [Math]::Max(1, 2); "caf$([char]0xe9)".Length'],
    ['an exit code', 'exit 3'],
  ])('gives %s as a process of its own does', async (_, script) => {
    const plain = await runProcess(request(script));
    expect({ failure: undefined, ...(await hosts.run(request(script))) }).toEqual(plain);
  });

  test('passes text beyond ASCII in both directions', async () => {
    expect(await output("'café 日本 🙂'; 'é'.Length")).toEqual(['café 日本 🙂', 1]);
  });

  test('is used again, without the variables, functions or folder of an earlier call', async () => {
    const [first] = await output('$global:left = 1; function global:Get-Left {}; Set-Location ..; $PID');
    const look = '$PID; $null -eq $left; Test-Path function:Get-Left; (Get-Location).Path';
    expect(await output(look)).toEqual([first, true, false, cwd]);
  });

  test('gives each call its own DSC_CONFIG_ROOT', async () => {
    expect(await output('$env:DSC_CONFIG_ROOT', { env: { DSC_CONFIG_ROOT: '/é=1' } })).toEqual(['/é=1']);
    expect(await output('Test-Path env:DSC_CONFIG_ROOT')).toEqual([false]);
  });

  test.each([
    'Add-Type "public class A {}"',
    'class A { static [int] $Count }',
    '[Console]::WriteLine(1)',
    '[Console]::In.ReadLine()',
    'Read-Host',
    '[Environment]::Exit(0)',
    '[System.Net.ServicePointManager]::DefaultConnectionLimit = 1',
    '[regex]::CacheSize++',
    "[AppDomain]::CurrentDomain.SetData('a', 1)",
    "$type = 'Console' -as [type]; $type::Beep()",
    "''.GetType().Assembly.GetType('System.Console')::Title",
    "[IO.File]::Open('a', 'Create')",
    '(Get-Item a).OpenRead()',
    'New-Object Threading.Mutex $true, a',
    '$env:A = 1',
    "$PSStyle.OutputRendering = 'Ansi'",
    'Import-Module A',
    'using module A',
    '. ./a.ps1',
    '& $command',
    'iex $code',
    'git status',
    'Start-Process a',
    '1 | ForEach-Object -Parallel {}',
    'Get-Date &',
    'Get-Content /dev/stdin',
    'if (',
  ])('leaves %s to a process of its own', async (script) => {
    expect(await hosts.run(request(script))).toBeUndefined();
  });

  test.each([
    'using namespace System.IO; enum E { A }; [Path]::Combine("a", "b"); [E]::A',
    'class A { [int] Two() { return 2 } static [A] Make() { return [A]::new() } }; [A]::Make().Two()',
    'function Get-A { [Collections.Generic.List[string]]::new().Add("a") }; Get-A; New-Object psobject',
  ])('takes %s', async (script) => {
    expect(await hosts.run(request(script))).toBeDefined();
  });

  test('leaves a command that it does not recognise alone', async () => {
    expect(await hosts.run(request('1', { args: [...FLAGS, '$input | ./other.ps1', 'get'] }))).toBeUndefined();
    expect(await hosts.run(request('1', { args: ARGS.filter((flag) => flag !== '-NoProfile') }))).toBeUndefined();
  });

  test.each([
    ['changes the environment', () => hosts.run(request('Set-Item env:LEFT 1'))],
    ['loads an assembly', () => hosts.run(request('', { unscreened: 'Add-Type "public class A {}"' }))],
    ['may have changed the machine', () => hosts.outdate()],
    [
      'exits',
      async () =>
        expect(await hosts.run(request('', { unscreened: '[Environment]::Exit(7)' }))).toMatchObject({ exitCode: 7 }),
    ],
    [
      'hangs',
      async () => expect((await hosts.run(request('Start-Sleep 99', { timeout: 3 }))).failure.kind).toBe('timeout'),
    ],
  ])('is replaced after a call that %s', async (_, call) => {
    const before = await pid();
    await call();
    expect(await pid()).not.toBe(before);
    await until(() => !isRunning(before));
  });

  test("screens a class's module each time, and is replaced when that changes", async () => {
    const args = [...FLAGS, '$Input | ./psDscAdapter/powershell.resource.ps1', 'Get', '-ResourceType', 'Lab/A'];
    const call = async (code, more = '') => {
      writeFiles(cwd, {
        'modules/Lab/1.0/Lab.psm1': code,
        'modules/Lab/1.0/Lab.psd1': `@{ RootModule = 'Lab.psm1'; ${more} }`,
      });
      return (await hosts.run(request('', { args })))?.stdout;
    };
    const first = await call('class A {}');
    expect(first).toMatch(/^\d+/);
    expect(await call('class A {}', 'RequiredModules = @()')).toBe(first);
    expect(await call('class A { $B }')).not.toBe(first);
    expect(await call('class A { $B }', "RequiredModules = @('Other')")).toBeUndefined();
    expect(await call('class A { static $B }')).toBeUndefined();
  });

  function repoWith(...scripts) {
    const get = { executable: 'pwsh', args: ARGS, input: 'stdin' };
    return makeRepo({
      'lab/psscript.ps1': STAND_IN,
      'lab/script.dsc.resource.json': {
        $schema: MANIFEST_SCHEMA,
        type: TYPE,
        version: '9.0.0',
        get,
        schema: { embedded: {} },
      },
      'site.dsc.json': {
        $schema: SCHEMA,
        resources: scripts.map((getScript, index) => ({ name: `s${index}`, type: TYPE, properties: { getScript } })),
      },
    });
  }
  const RUN = ['test', 'site.dsc.json', '--resource-path', 'lab', '--concurrency', '1'];

  test.each([
    [[], 1],
    [['--no-powershell-hosting'], 2],
  ])('with %j, two calls take %i processes, which end with the run', async (flags, count) => {
    const pids = report(repoWith('$PID', '$PID'), [...RUN, ...flags]).instances.map(
      ({ actualState }) => actualState.output[0],
    );
    expect(new Set(pids).size).toBe(count);
    await until(() => !pids.some(isRunning));
  });

  test('ends in the middle of a call when the run is killed', async () => {
    const repo = repoWith('Set-Content pid.tmp $PID; Move-Item pid.tmp pid.txt; Start-Sleep 99');
    const run = spawn(process.execPath, [CLI, ...RUN], { cwd: repo, env: cleanEnv(), stdio: 'ignore' });
    await until(() => existsSync(join(repo, 'lab/pid.txt')));
    run.kill('SIGKILL');
    await until(() => !isRunning(Number(readFileSync(join(repo, 'lab/pid.txt'), 'utf8'))));
  });
});
