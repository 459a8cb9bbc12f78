/** The types that DSC ships: our stand-ins, and Microsoft's own where they are on PATH. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { machineOf } from '../../src/resources/machine.js';
import { openLab } from '../support/resources.js';
import { describeWith } from '../support/tools.js';

const ECHO = 'Microsoft.DSC.Debug/Echo';
const OS_INFO = 'Microsoft/OSInfo';
const RUN = 'Microsoft.DSC.Transitional/RunCommandOnSet';
const SCRIPT = 'Microsoft.DSC.Transitional/PowerShellScript';

describe.each([
  ['built in', describe, false],
  ["Microsoft's", describeWith('dscecho', 'osinfo', 'runcommandonset'), true],
])('%s', (_, suite, realPath) => {
  suite('resources', () => {
    const lab = openLab({}, { realPath });

    test('are the ones that run', async () => {
      for (const type of [ECHO, OS_INFO, RUN]) expect((await lab.find(type)).manifest !== undefined).toBe(realPath);
    });

    test('Echo returns its input, less its secrets', async () => {
      const echo = lab.of(ECHO);
      const output = [1, { key: { secureString: 's3' } }];
      expect(await echo.test({ output: 'hi' })).toMatchObject({ verdict: 'compliant', actual: { output: 'hi' } });
      expect(await echo.test({ output })).toMatchObject({
        verdict: 'always-runs',
        actual: { output: [1, { key: '<secureValue>' }] },
      });
      expect(await echo.test({ output, showSecrets: true })).toMatchObject({
        verdict: 'compliant',
        actual: { output },
      });
      expect(await echo.export({ output: null })).toEqual([{ output: null }]);
      for (const input of [{}, { output: 1.5 }, { output: 1, extra: 1 }])
        await expect(echo.test(input)).rejects.toThrow('does not accept');
    });

    test('OSInfo gives the facts that context() gives, and only asserts', async () => {
      const { os } = machineOf(lab.setup.host).describe();
      const tested = await lab.of(OS_INFO).test({ family: os.family, version: '0' });
      expect(tested).toMatchObject({ verdict: 'drifted', differing: ['version'] });
      expect(tested.actual).toEqual(os);
      expect(await lab.of(OS_INFO).export(undefined)).toEqual([
        { ...os, _name: `${os.family} ${os.version} ${os.architecture}` },
      ]);
      await expect(lab.of(OS_INFO).set({ version: '0' })).rejects.toThrow('has no set command');
    });

    test('RunCommandOnSet always runs, never in a preview, and must give the expected exit code', async () => {
      const file = join(lab.root, 'ran');
      const running = (code, rest) => ({
        executable: process.execPath,
        arguments: ['-e', `require('fs').writeFileSync(process.argv[1], '${code}'); process.exit(${code})`, file],
        ...rest,
      });
      const run = lab.of(RUN);
      expect((await run.test(running(0, { exitCode: 0 }))).verdict).toBe('always-runs');
      expect(await run.whatIf(running(0))).toBeUndefined();
      expect(existsSync(file)).toBe(false);
      await run.set(running(3, { exitCode: 3 }));
      expect(readFileSync(file, 'utf8')).toBe('3');
      await expect(run.set(running(4))).rejects.toThrow('exited with code 4');
      await expect(run.set(running(0, { exitCode: 3 }))).rejects.toThrow('exited with code 0, where 3 was expected');
    });
  });
});

describe('the built-in OSInfo of other releases', () => {
  test('up to 3.1 the bitness is text', async () => {
    const { actual } = await openLab({}, { version: '3.1' }).of(OS_INFO).test({});
    expect(actual).toMatchObject({ $id: expect.any(String), bitness: expect.stringMatching(/^(32|64)$/) });
  });

  test('from 3.3 a version may be a bound', async () => {
    const info = openLab({}, { version: '3.3' }).of(OS_INFO);
    const { version } = (await info.test({})).actual;
    const verdicts = await Promise.all(
      [version, `>= ${version}`, `>${version}`, '<1'].map((bound) => info.test({ version: bound })),
    );
    const known = version === 'Unknown' ? 'drifted' : 'compliant';
    expect(verdicts.map(({ verdict }) => verdict)).toEqual(['compliant', known, 'drifted', 'drifted']);
  });
});

describeWith('dsctest')("Microsoft's test resources", () => {
  const lab = openLab({}, { realPath: true });

  test.each([
    ['Test/InDesiredState', { _inDesiredState: false, valueOne: 3, valueTwo: 2 }, 'drifted'],
    ['Test/InDesiredState', { _inDesiredState: true, valueOne: 3, valueTwo: 4 }, 'compliant'],
    ['Test/Exist', { _exist: false }, 'compliant'],
    ['Test/Sleep', { seconds: 0 }, 'compliant'],
    ['Test/Version', { version: '2.1.0-preview.2' }, 'compliant'],
    ['Adapted/One', { one: 'value1' }, 'compliant'],
    ['Adapted/Two', { two: 'other' }, 'drifted'],
    ['Adapted/Three', { one: 'value3' }, 'compliant'],
  ])('%s with %j is %s', async (type, desired, verdict) => {
    expect((await lab.of(type).test(desired)).verdict).toBe(verdict);
  });

  test('versions, conditions and exit codes', async () => {
    expect((await lab.of('Test/Version', { requireVersion: '~1.1.0' }).test({ version: '' })).actual).toEqual({
      version: '1.1.3',
    });
    await expect(lab.find('Adapted/Four')).rejects.toThrow('is false on this machine');
    await expect(lab.of('Test/ExitCode').test({ exitCode: 8 })).rejects.toThrow(/exited with code 8 \(\w/);
  });

  test.each([
    ['Test/WhatIf', 'executionType'],
    ['Test/WhatIfArgKind', 'executionType'],
    ['Test/WhatIfReturnDiff', 'fromResource'],
  ])('%s previews natively', async (type, changed) => {
    expect(await lab.of(type).whatIf({ executionType: 'other' })).toMatchObject({
      after: { executionType: 'WhatIf' },
      changed: [changed],
    });
  });

  test('a delete previews natively, and exports give states or instances', async () => {
    expect((await lab.of('Test/WhatIfDelete').whatIf({ _exist: false })).after).toEqual({ _exist: false });
    expect(await lab.of('Test/Export').export({ count: 2 })).toHaveLength(2);
    expect(await lab.of('Test/Exporter').export({ typeNames: ['Lab/One'] })).toMatchObject([{ type: 'Lab/One' }]);
  });
});

describeWith('dsc', 'pwsh')('PowerShell', () => {
  const files = {
    'modules/LabNote/LabNote.psd1': `@{ RootModule = 'LabNote.psm1'; ModuleVersion = '1.0.0'; GUID = '7d0c1c1e-3f5b-4a39-9d57-0c6f1f0b52aa'; DscResourcesToExport = @('Note') }`,
    'modules/LabNote/LabNote.psm1': `
      [DscResource()] class Note {
        [DscProperty(Key)] [string] $Path
        [DscProperty()] [string] $Text
        [Note] Get() {
          $found = if (Test-Path $this.Path) { [IO.File]::ReadAllText($this.Path) } else { '' }
          return [Note]@{ Path = $this.Path; Text = $found }
        }
        [bool] Test() { return $this.Get().Text -ceq $this.Text }
        [void] Set() { [IO.File]::WriteAllText($this.Path, $this.Text) }
      }`,
  };
  // The adapters keep a cache under the home folder.
  const env = (root) => ({
    HOME: root,
    LOCALAPPDATA: root,
    PSModulePath: join(root, 'modules'),
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  });
  const lab = openLab(files, { realPath: true, env });

  test('a script is tested by its testScript, and without one always runs', async () => {
    const input = join(lab.root, 'script.txt');
    const setScript = 'param($file) Set-Content $file done';
    const desired = { input, setScript, TestScript: 'param($file) Test-Path $file' };
    const script = lab.of(SCRIPT);
    expect(await script.test(desired)).toMatchObject({ verdict: 'drifted', differing: [] });
    await script.set(desired);
    expect((await script.test(desired)).verdict).toBe('compliant');
    expect((await script.test({ input, setScript })).verdict).toBe('always-runs');
    await expect(script.test({ testScript: "throw 'no luck'" })).rejects.toThrow('no luck');
  });

  test.each([
    ['the single adapter', () => lab.find('LabNote/Note')],
    ['the full adapter', () => lab.find('LabNote/Note', { requireAdapter: 'Microsoft.DSC/PowerShell' })],
    [
      'an instance of the full adapter',
      async () => (await lab.find('Microsoft.DSC/PowerShell')).member('note', 'LabNote/Note', {}),
    ],
  ])('a class is tested, previewed and set through %s', async (name, find) => {
    const [resource, Path] = [await find(), join(lab.root, name)];
    const call = lab.call({ Path, Text: 'kept' });
    const tested = await resource.test(call);
    expect(tested).toMatchObject({ verdict: 'drifted', differing: ['Text'], actual: { Text: '' } });
    expect(await resource.whatIf(call, tested)).toBeUndefined();
    expect(existsSync(Path)).toBe(false);
    expect(await resource.set(call, tested)).toMatchObject({ after: { Text: 'kept' }, changed: ['Text'] });
    expect((await resource.test(call)).verdict).toBe('compliant');
  });
});
