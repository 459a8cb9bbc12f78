/** What is read from PowerShell's text without running it. */
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { hasEmptyValidate } from '../../../src/resources/powershell/empty-validate.js';
import { unwrapForStrings } from '../../../src/resources/powershell/secure-values.js';
import { readStderr } from '../../../src/resources/protocol/stderr.js';
import { makeRepo } from '../../support/repo.js';

test.each([
  ['only answers', '# Nothing to check.\r\n @{ valid = $true }', true],
  ['checks something', 'Assert-Input\r\n @{ valid = $true }', false],
])("an adapter's validate that %s", (_, body, isEmpty) => {
  const repo = makeRepo({
    'psDscAdapter/powershell.resource.ps1': `switch ($a) {\r\n 'Validate' {\r\n ${body}\r\n }\r\n}`,
  });
  const validate = { args: ['-Command', '$Input | ./psDscAdapter/powershell.resource.ps1 Validate'] };
  expect(hasEmptyValidate({ validate, file: { absolute: join(repo, 'a.dsc.resource.json') } })).toBe(isEmpty);
});

test('only the string properties of a class are sent a bare secure value', () => {
  const repo = makeRepo({
    'Lab.psm1': `class Base { [DscProperty()] [string[]] $Keys }
      [DscResource()] class Vault : Base { [DscProperty(Key)] [string] $Text; [DscProperty()] [securestring] $Pin }`,
  });
  const secure = { secureString: 'made-up' };
  const sent = unwrapForStrings(
    { text: secure, Keys: ['a', secure], Pin: secure },
    'Lab/vault',
    join(repo, 'Lab.psm1'),
  );
  expect(sent).toEqual({ text: 'made-up', Keys: ['a', 'made-up'], Pin: secure });
});

describe('the explanation of a failure', () => {
  const explain = (...errors) => readStderr(errors.map((error) => JSON.stringify({ error })).join('\n')).explanation;
  const frames = '\n   at Lab.Disk.Write(String path)\n   --- End of inner exception stack trace ---\n   at Lab.Run()';

  test("is a script's line and sentence", () => {
    const start = 'Script failed with terminating error at line 2 for statement `Save` - ';
    expect(explain(`${start}System.IO.IOException: The disk is full.${frames}`)).toBe(`${start}The disk is full.`);
  });

  test("is an error record's sentence, once", () => {
    const record = `\nException    : System.IO.IOException: The disk is full.${frames}\nTargetObject : \nCategoryInfo : None\n`;
    const again = 'Exception calling "Invoke" with "1" argument(s): "The disk is full."';
    const last = 'Errors were captured during script execution. Check previous error traces for details.';
    expect(explain(record, again, last)).toBe('The disk is full.');
  });

  test('keeps prose that starts with "at"', () => {
    expect(explain('It failed\n  at noon (twice)')).toBe('It failed\n  at noon (twice)');
  });
});
