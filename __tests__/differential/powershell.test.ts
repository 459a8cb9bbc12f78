/** DSC's own PowerShell resources give the same results in hosts, in processes of their own, and under dsc. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cleanEnv, report } from '../support/bundle.js';
import { example } from '../support/manual.js';
import { makeRepo, SCHEMA, writeFiles } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const moduleOf = (name, code) => ({
  [`modules/${name}/${name}.psd1`]: `@{ RootModule = '${name}.psm1'; ModuleVersion = '1.0.0'; DscResourcesToExport = @('Probe') }`,
  [`modules/${name}/${name}.psm1`]: code,
});

/** A class that complies only if `counter` has not been raised before. Both modules give it the same name. */
const counting = (counter, declaration = '') => `$script:calls = 0
[DscResource()] class Probe {
  [DscProperty(Key)] [string] $Name
  ${declaration}
  [Probe] Get() { return $this }
  [bool] Test() { ${counter} += 1; return ${counter} -eq 1 }
  [void] Set() {}
}`;

const WRITER = `[DscResource()] class Probe {
  [DscProperty(Key)] [string] $File
  [DscProperty()] [string] $Text
  [DscProperty()] [pscredential] $Account
  [Probe] Get() { return [Probe]@{ File = $this.File } }
  [bool] Test() { return Test-Path $this.File }
  [void] Set() { Set-Content $this.File "$($this.Text) $($this.Account.GetNetworkCredential().Password)" -NoNewline }
}`;

const MODULES = {
  ...moduleOf('Scoped', counting('$script:calls')),
  ...moduleOf('Static', counting('[Probe]::Calls', 'static [int] $Calls')),
  ...moduleOf('Writer', WRITER),
};

const script = (name, testScript) => ({
  name,
  type: 'Microsoft.DSC.Transitional/PowerShellScript',
  properties: { testScript },
});
const probe = (module, Name) => ({ name: `${module} ${Name}`, type: `${module}/Probe`, properties: { Name } });
const adapter = (resources) => ({ name: 'all', type: 'Microsoft.DSC/PowerShell', properties: { resources } });

function lab(document) {
  const repo = makeRepo({
    ...MODULES,
    'site.dsc.yaml': typeof document === 'string' ? document : { $schema: SCHEMA, ...document },
  });
  const env = { PSModulePath: join(repo, 'modules'), HOME: repo, LOCALAPPDATA: repo };
  const run = (mode, ...flags) => report(repo, [mode, 'site.dsc.yaml', '--concurrency', '1', ...flags], env);
  const dsc = () => {
    const options = { cwd: repo, env: cleanEnv(env), encoding: 'utf8' };
    const { results } = JSON.parse(
      spawnSync('dsc', ['config', 'test', '-f', 'site.dsc.yaml', '-o', 'json'], options).stdout,
    );
    return results.map(({ result }) => (result.inDesiredState ? 'compliant' : 'drifted'));
  };
  /** The instances of a hosted test, which must equal those of a plain one. */
  const both = () => {
    const { instances } = run('test');
    expect(instances).toEqual(run('test', '--no-powershell-hosting').instances);
    return instances;
  };
  return { repo, run, dsc, both };
}

const statuses = (instances) => instances.map(({ status }) => status);

describeWith('dsc', 'pwsh')("DSC's PowerShell resources", () => {
  test('no script sees what another left', () => {
    const { both, dsc } = lab({
      resources: [
        script('leaves', "$global:left = 1; Set-Location ..; Write-Warning 'café'; $false"),
        script('sets a variable', 'Set-Item env:LEFT 1; $true'),
        script('changes .NET', '$null = [regex]::CacheSize = 3; $true'),
        script('looks', '-not $left -and -not $env:LEFT -and [IO.File]::Exists("$PWD/psscript.ps1")'),
        script('looks at .NET', '3 -ne [regex]::CacheSize'),
      ],
    });
    const expected = ['drifted', 'compliant', 'compliant', 'compliant', 'compliant'];
    expect([statuses(both()), dsc()]).toEqual([expected, expected]);
  }, 300_000);

  test('no class sees what another call left', () => {
    const { both, dsc } = lab({
      resources: [probe('Scoped', 'a'), probe('Scoped', 'b'), probe('Static', 'a'), probe('Static', 'b')],
    });
    const expected = Array(4).fill('compliant');
    expect([statuses(both()), dsc()]).toEqual([expected, expected]);
  }, 300_000);

  test('a failure reads the same, harms no other call, and shows no stack', () => {
    const resources = [
      script('throws', "throw 'The disk is full.'"),
      script('exits', '$null = [Environment]::Exit(4)'),
      script('passes', '$true'),
      adapter([{ name: 'unknown', type: 'Scoped/Other', properties: { Name: 'a' } }]),
    ];
    const instances = lab({ resources }).both();
    expect(statuses(instances)).toEqual(['failed', 'failed', 'compliant', 'failed', 'failed']);
    expect(instances[0].reason).toMatch(/ - The disk is full\.$/);
    expect(instances[4].reason).toMatch(/It said: [^\n]*Scoped\/Other[^\n]*$/);
  }, 300_000);

  test('a string property gets a secure value itself, beside a credential', () => {
    const writer = (name) => ({
      name,
      type: 'Writer/Probe',
      properties: {
        File: `[path(envvar('DSC_CONFIG_ROOT'), '${name}')]`,
        text: "[parameters('key')]",
        Account: "[parameters('account')]",
      },
    });
    const parameters = { key: { type: 'secureString' }, account: { type: 'secureObject' } };
    const { repo, run } = lab({ parameters, resources: [writer('top'), adapter([writer('member')])] });
    const values = { key: 'made-up-key', account: { username: 'deploy', password: 'made-up-password' } };
    const result = run('apply', '--parameters', JSON.stringify(values));
    expect(result.status).toBe(0);
    expect(JSON.stringify(result)).not.toContain('made-up');
    for (const name of ['top', 'member'])
      expect(readFileSync(join(repo, name), 'utf8')).toBe('made-up-key made-up-password');
  }, 300_000);

  test('a class is called in its new version after a set has updated its module', () => {
    const code = (version) => WRITER.replace('$($this.Text) $($this.Account.GetNetworkCredential().Password)', version);
    const inRepo = (file) => `[path(envvar('DSC_CONFIG_ROOT'), '${file}')]`;
    const writer = (name) => ({ name, type: 'Writer/Probe', properties: { File: inRepo(name) } });
    const update = script('update', 'Test-Path "$env:DSC_CONFIG_ROOT/updated"');
    update.properties.setScript = `Set-Location $env:DSC_CONFIG_ROOT
      Copy-Item next.txt modules/Writer/Writer.psm1; Set-Content updated yes`;
    const { repo, run } = lab({ resources: [writer('before'), update, writer('after')] });
    writeFiles(repo, { 'modules/Writer/Writer.psm1': code('one'), 'next.txt': code('two') });
    expect(run('apply').status).toBe(0);
    expect(['before', 'after'].map((name) => readFileSync(join(repo, name), 'utf8'))).toEqual(['one', 'two']);
  }, 300_000);

  test("the manual's example converges", () => {
    const { repo, run } = lab(example('docs/powershell.md', 'Which calls share a process', 'yaml'));
    expect(statuses(run('apply').instances)).toEqual(['changed']);
    expect(readFileSync(join(repo, 'motd.txt'), 'utf8').trim()).toBe('Welcome');
  });
});
