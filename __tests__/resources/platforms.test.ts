import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { osFacts } from '../../src/resources/builtin/os-facts.js';
import { isElevated, machineOf } from '../../src/resources/machine.js';
import { withVariables } from '../../src/process/environment.js';
import { findExecutable } from '../../src/process/lookup.js';
import { makeRepo } from '../support/repo.js';
import { eventually, isRunning, labOf, manifest, op, openLab } from '../support/resources.js';

const windows = (env, cwd = '.') => ({ platform: 'win32', arch: 'x64', env, cwd });
const posix = process.platform === 'win32' ? test.skip : test;

/** A Windows folder whose system programs are shell scripts. */
function systemRoot(programs) {
  const scripts = Object.entries(programs).map(([name, body]) => [`System32/${name}`, `#!/bin/sh\n${body}`]);
  const root = makeRepo(Object.fromEntries(scripts));
  for (const [name] of scripts) chmodSync(join(root, name), 0o755);
  return root;
}

describe('Windows', () => {
  const names = [
    'one/tool',
    'one/tool.js',
    'one/tool.cmd',
    'one/both.cmd',
    'one/both.exe',
    'two words/tool.exe',
    'two words/py3.12.exe',
    'res/own.exe',
    'here.exe',
  ];
  const root = makeRepo(Object.fromEntries(names.map((name) => [name, ''])));
  const env = { Path: `${join(root, 'one')};;"${join(root, 'two words')}"`, PathExt: '.JS;.EXE;.CMD' };

  test.each([
    ['tool', 'one/tool.cmd'],
    ['tool.exe', 'two words/tool.exe'],
    ['both', 'one/both.exe'],
    ['py3.12', 'two words/py3.12.exe'],
    ['own', 'res/own.exe'],
    ['./own', 'res/own.exe'],
    ['here', undefined],
  ])('%s is looked up through PATH and PATHEXT as %s', (name, file) => {
    const found = findExecutable(windows(env, root), name, join(root, 'res'));
    expect(found && relative(root, found).replaceAll('\\', '/')).toBe(file);
  });

  test('names of variables ignore letter case there, and only there', () => {
    expect(withVariables(windows({ Path: 'a', Other: 'b' }), { PATH: 'c' })).toEqual({ PATH: 'c', Other: 'b' });
    expect(machineOf(windows({ SYSTEMDRIVE: 'D:' })).systemRoot()).toBe('D:\\');
    expect(machineOf({ ...windows({ Home: 'x' }), platform: 'linux' }).envvar('HOME')).toBeUndefined();
    expect(machineOf(windows({})).envvar('constructor')).toBeUndefined();
  });

  posix.each([
    ['S-1-16-12288', true],
    ['S-1-16-8192', false],
  ])('the integrity level %s is elevated: %s', async (level, expected) => {
    const SystemRoot = systemRoot({ 'whoami.exe': `echo 'Verbindliche Beschriftung ${level}'` });
    expect(isElevated(windows({ SystemRoot }))).toBe(expected);
  });

  posix.each([
    ['prints nothing', { 'whoami.exe': 'true' }, /printed no integrity level/],
    ['is missing', {}, /ENOENT/],
  ])('elevation is an error, and not restricted, when whoami %s', (_, programs, cause) => {
    const host = windows({ SystemRoot: systemRoot(programs) });
    expect(() => isElevated(host)).toThrow(cause);
    expect(() => machineOf(host).describe()).toThrow(/not known whether this run is elevated/);
  });

  function windowsLab(fields, programs, options) {
    const SystemRoot = systemRoot({ ...programs, 'node.exe': `exec '${process.execPath}' "$@"` });
    const viaExe = (operation) => ({ ...operation, executable: join(SystemRoot, 'System32/node.exe') });
    const operations = Object.fromEntries(Object.entries(fields).map(([name, operation]) => [name, viaExe(operation)]));
    return { SystemRoot, ...labOf(operations, { platform: 'win32', env: { SystemRoot }, ...options }) };
  }

  posix('a tree is ended through taskkill', async () => {
    const lab = windowsLab(
      { get: op('get', 'setInterval(() => {}, 1000)') },
      { 'taskkill.exe': 'echo "$@" > "$SystemRoot/asked"' },
    );
    const result = lab.test({}).catch(String);
    await eventually(() => lab.calls().length > 0);
    lab.abort();
    expect(await result).toContain('interrupted');
    const [{ pid }] = lab.calls();
    expect(readFileSync(join(lab.SystemRoot, 'asked'), 'utf8')).toBe(`/pid ${pid} /t /f\n`);
    expect(await eventually(() => !isRunning(pid))).toBe(true);
  });

  posix('_refreshEnv gives later calls the variables of the registry', async () => {
    const lab = windowsLab(
      {
        get: op('get', 'return { home: process.env.TOOL_HOME ?? null, path: process.env.Path ?? null }'),
        set: op('set', 'return { _metadata: { _refreshEnv: true } }', { return: 'state' }),
      },
      { 'WindowsPowerShell/v1.0/powershell.exe': `echo '{"TOOL_HOME":"/tool","Path":"/tool/bin"}'` },
    );
    expect((await lab.set({})).before.home).toBeNull();
    expect((await lab.test({})).actual).toEqual({ home: '/tool', path: `/tool/bin;${lab.root}` });
  });

  (process.platform === 'win32' ? test : test.skip)("a batch file gets a user's text as text", async () => {
    const get = { executable: 'tool', args: [{ jsonInputArg: '--in' }] };
    const lab = openLab({
      'a.dsc.resource.json': manifest({ get }),
      'tool.cmd': `@"${process.execPath}" -p "process.argv[2]" -- %*\r\n`,
    });
    expect((await lab.test({ text: '" & echo x > planted & %PATH% ^ !a!' })).verdict).toBe('compliant');
    expect(existsSync(join(lab.root, 'planted'))).toBe(false);
  });
});

describe('the facts of each system', () => {
  const system = (text, release, version, machine) => ({
    read: () => text,
    release: () => release,
    version: () => version,
    machine: () => machine,
  });

  test.each([
    [
      'linux',
      'VERSION_ID="24.04"\nVERSION_CODENAME=noble',
      'x86_64',
      { family: 'Linux', version: '24.4.0', codename: 'noble', bitness: 64 },
    ],
    ['linux', 'VERSION_CODENAME=""\nID=arch', 'armv7l', { family: 'Linux', version: 'Unknown', bitness: 32 }],
    [
      'darwin',
      '<key>ProductVersion</key>\n\t<string>15.2</string>',
      'arm64',
      { family: 'macOS', version: '15.2.0', bitness: 64 },
    ],
  ])('%s with %j', (platform, text, architecture, facts) => {
    expect(osFacts({ platform, env: {} }, system(text, '', '', architecture))).toEqual({ ...facts, architecture });
  });

  test.each([
    ['10.0.20348', 'Windows Server 2022 Datacenter', 'Windows Server 2022 Datacenter'],
    ['10.0.22631', 'Windows 11 Pro', 'Windows 11 Professional'],
    ['10.0.22631', 'Windows 10 Home', 'Windows 11 Core'],
    ['10.0.26100', 'Windows Server 2025 Datacenter', 'Windows 11 ServerDatacenter'],
  ])('Windows %s, sold as %s', (version, product, edition) => {
    const facts = osFacts(windows({ PROCESSOR_ARCHITECTURE: 'ARM64' }), system('', version, product, 'unknown'));
    expect(facts).toEqual({ family: 'Windows', version, edition, bitness: 64, architecture: 'aarch64' });
  });
});
