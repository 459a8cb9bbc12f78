import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import which from 'which';
import { realPath } from '../../src/base/paths.js';
import { committed } from '../support/git.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA, writeFiles } from '../support/repo.js';
import { describeWith } from '../support/tools.js';
import { describeOnWindowsNode, windowsPath, windowsReport } from '../support/windows.js';

const TEXT = 'café Ж 日本 😀';
const PWSH = ['-NoLogo', '-NoProfile', '-NonInteractive', '-ExecutionPolicy', 'Bypass'];

const document = (...resources) => ({ $schema: SCHEMA, resources });
const instance = (name, properties = {}) => ({ name, type: `Test/${name}`, properties });
const resource = (name, operations) => ({
  [`${name}.dsc.resource.json`]: {
    $schema: MANIFEST_SCHEMA,
    type: `Test/${name}`,
    version: '1.0.0',
    schema: { embedded: { type: 'object' } },
    ...operations,
  },
});
const errors = ({ findings }) => findings.filter(({ level }) => level === 'error').map(({ message }) => message);

describeOnWindowsNode("the bundle on Windows' Node", () => {
  test('text beyond ASCII reaches PowerShell and returns, however PowerShell is started', () => {
    // The length shows that the text was right inside PowerShell, and not only corrupted alike in both directions.
    const body = '$t = ($input | ConvertFrom-Json).text; @{ text = $t; length = $t.Length } | ConvertTo-Json -Compress';
    const get = (executable, ...args) => ({ get: { executable, args, input: 'stdin' } });
    const names = ['Command', 'File', 'Batch'];
    const repo = makeRepo({
      ...resource('Command', get('pwsh', ...PWSH, '-Command', `# two lines\n${body}`)),
      ...resource('File', get('pwsh', ...PWSH, '-File', 'get.ps1')),
      ...resource('Batch', get('wrapper')),
      'get.ps1': body,
      'wrapper.cmd': `pwsh ${PWSH.join(' ')} -File get.ps1\r\n`,
      'a.dsc.json': document(...names.map((name) => instance(name, { text: TEXT, length: TEXT.length }))),
    });
    const result = windowsReport(repo, ['test', 'a.dsc.json']);
    expect(errors(result)).toEqual([]);
    expect(result.instances.map(({ status }) => status)).toEqual(names.map(() => 'compliant'));
  });

  test("a launched program's exit code and error text arrive", () => {
    const args = [...PWSH, '-Command', `[Console]::Error.WriteLine('${TEXT}'); exit -2147024891`];
    const repo = makeRepo({
      ...resource('Denied', { get: { executable: 'pwsh', args }, exitCodes: { '-2147024891': 'Access denied' } }),
      'a.dsc.json': document(instance('Denied')),
    });
    expect(errors(windowsReport(repo, ['test', 'a.dsc.json']))).toEqual([
      expect.stringContaining(`code -2147024891 (Access denied). It said: ${TEXT}`),
    ]);
  });

  test('a program that cannot be followed, as an app execution alias, gets an argument of several lines', () => {
    const text = 'one\n"two" & %PATH% \\';
    const args = ['-p', 'JSON.stringify({ text: process.argv[1] })', text];
    const repo = makeRepo({
      ...resource('Alias', { get: { executable: 'node', args } }),
      'a.dsc.json': document(instance('Alias', { text })),
      // Only Windows can make an alias, so `stat` is made to fail as it does on one. The launcher's own path still works.
      'alias.cjs': `const fs = require('fs'), { statSync } = fs, real = process.execPath;
        process.execPath = real.replace(/node\\.exe$/i, 'NODE.EXE');
        fs.statSync = (file, ...rest) => {
          if (String(file).endsWith('node.exe')) throw Object.assign(new Error('EACCES'), { code: 'EACCES' });
          return statSync(file, ...rest);
        };
        require('module').syncBuiltinESMExports();`,
    });
    const result = windowsReport(repo, ['test', 'a.dsc.json'], ['--require', './alias.cjs']);
    expect(errors(result)).toEqual([]);
    expect(result.instances).toMatchObject([{ status: 'compliant' }]);
  });

  test('a script as the executable is said to be one that Windows cannot start', () => {
    const repo = makeRepo({
      ...resource('Script', { get: { executable: 's.ps1' } }),
      's.ps1': "'{}'",
      'a.dsc.json': document(instance('Script')),
    });
    expect(errors(windowsReport(repo, ['test', 'a.dsc.json']))).toEqual([
      expect.stringMatching(/s\.ps1' exists, but Windows can start only .* such as 'pwsh'/),
    ]);
  });

  test('environments and diff work in nested folders of a checkout with CRLF line ends', () => {
    const files = (workers) => ({
      '.dsc-gate.yml': ['dev', 'prod'].reduce(
        (text, name) => `${text}  ${name}:\n    paths: [web sites]\n    parameters-file: env/${name}.yaml\n`,
        'environments:\n',
      ),
      'env/dev.yaml': 'workers: 1\n',
      'env/prod.yaml': `workers: ${workers}\n`,
      'web sites/é.dsc.yaml': `$schema: ${SCHEMA}
parameters: { workers: { type: int } }
resources:
  - { name: Pool, type: Microsoft.DSC.Debug/Echo, properties: { output: "[parameters('workers')]" } }\n`,
    });
    const repo = committed(files(2));
    const withCrlf = Object.entries(files(8)).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]);
    writeFiles(repo, Object.fromEntries(withCrlf));
    expect(windowsReport(repo, ['diff', '--base', 'HEAD']).changes).toMatchObject([
      { environment: 'prod', action: 'modified', name: 'Pool', file: 'env/prod.yaml' },
    ]);
    expect(windowsReport(repo, ['test', '.\\web sites\\é.dsc.yaml', '--environment', 'prod']).instances).toMatchObject([
      { file: 'web sites/é.dsc.yaml', actualState: { output: 8 } },
    ]);
  });

  describeWith('dsc')("with DSC's own script resource", () => {
    test.each(['true', 'false'])('apply writes text as it was given, with powershell-hosting %s', (hosting) => {
      const repo = makeRepo();
      const file = `'${windowsPath(join(repo, 'out.txt'))}'`;
      const properties = { testScript: `Test-Path ${file}`, setScript: `Set-Content ${file} '${TEXT}' -NoNewline` };
      const folder = makeRepo({
        'a.dsc.json': document({ name: 'a', type: 'Microsoft.DSC.Transitional/PowerShellScript', properties }),
      });
      const shipped = windowsPath(dirname(realPath(which.sync('dsc'))));
      const flags = [
        '--resource-path',
        shipped,
        hosting === 'true' ? '--powershell-hosting' : '--no-powershell-hosting',
      ];
      const result = windowsReport(folder, ['apply', 'a.dsc.json', ...flags]);
      expect(errors(result)).toEqual([]);
      expect(readFileSync(join(repo, 'out.txt'), 'utf8')).toBe(TEXT);
    });
  });
});
