import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { report } from '../support/bundle.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const SCRIPT = `
  param($Operation)
  [Console]::InputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new()
  $desired = [Console]::In.ReadToEnd() | ConvertFrom-Json
  if ($desired.text -eq 'fail') { [Console]::Error.WriteLine('The note is locked.'); exit 3 }
  if ($desired.text -eq 'hang') { Start-Sleep 600 }
  $file = Join-Path $PSScriptRoot 'note.txt'
  if ($Operation -eq 'set') { [IO.File]::WriteAllText($file, $desired.text) }
  @{ text = [IO.File]::ReadAllText($file) } | ConvertTo-Json -Compress`;

function repoWith(text) {
  const method = (operation) => ({
    executable: 'pwsh',
    args: ['-NoProfile', '-File', 'note.ps1', operation],
    input: 'stdin',
  });
  return makeRepo({
    'note.ps1': SCRIPT,
    'note.txt': 'old',
    'note.dsc.resource.json': {
      $schema: MANIFEST_SCHEMA,
      type: 'Lab/Note',
      version: '1.0.0',
      get: method('get'),
      set: { ...method('set'), return: 'state' },
      schema: { embedded: { type: 'object', properties: { text: { type: 'string' } } } },
    },
    'site.dsc.yaml': { $schema: SCHEMA, resources: [{ name: 'note', type: 'Lab/Note', properties: { text } }] },
  });
}

describeWith('pwsh')('a resource written in PowerShell', () => {
  test('gets its input whole, and is compliant after an apply', () => {
    const text = 'Grüße, 世界 "$HOME" `n';
    const repo = repoWith(text);
    expect(report(repo, ['apply', 'site.dsc.yaml']).status).toBe(0);
    expect(readFileSync(join(repo, 'note.txt'), 'utf8')).toBe(text);
    expect(report(repo, ['test']).instances).toMatchObject([{ status: 'compliant' }]);
  });

  test.each([
    ['fail', [], 'The note is locked.'],
    ['hang', ['--timeout', '1'], 'time limit of 1 s'],
  ])('that is told to %s fails with the cause', (text, flags, cause) => {
    const result = report(repoWith(text), ['test', ...flags]);
    expect(result).toMatchObject({ status: 1, instances: [{ status: 'failed' }] });
    expect(JSON.stringify(result)).toContain(cause);
  });
});
