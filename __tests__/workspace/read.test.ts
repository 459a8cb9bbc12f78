import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { LIMITS } from '../../src/base/limits.js';
import { readText } from '../../src/workspace/read.js';
import { cleanEnv, CLI } from '../support/bundle.js';
import { makeRepo } from '../support/repo.js';
import { VALID } from '../support/samples.js';

describe('reading a file', () => {
  const read = (content) => readText(join(makeRepo({ file: content }), 'file'));

  it('gives the whole text at every size, and nothing of the file before', () => {
    for (const size of [65_535, 65_536, 65_537, 1, 300_000, 0, LIMITS.fileBytes, 2]) {
      const text = `${size}-`.repeat(size / 2 + 1).slice(0, size);
      const { text: found, failure } = read(text);
      expect([size, found === text, failure]).toEqual([size, true, undefined]);
    }
  });

  it('refuses one byte more than the limit, and keeps the start', () => {
    expect(read('start'.padEnd(LIMITS.fileBytes + 1))).toMatchObject({
      text: expect.stringMatching(/^start {0,65536}$/),
      failure: { rule: 'limit-exceeded' },
    });
  });

  it('carries nothing over from a file that ends within a character', () => {
    expect(read(Buffer.from('aé').subarray(0, 2)).failure.rule).toBe('file-encoding');
    expect(read('\ufeffé')).toEqual({ text: 'é', encoding: 'utf-8-bom' });
    expect(read(Buffer.from('\ufeffé', 'utf16le').swap16())).toEqual({ text: 'é', encoding: 'utf-16' });
  });

  it('takes a folder for no file', () => {
    expect(readText(makeRepo())).toBe('missing');
  });
});

(process.platform === 'win32' ? describe.skip : describe)('reading a pipe', () => {
  it('stops at the limit', () => {
    const command = 'yes | "$0" "$1" validate --parameters-file /dev/stdin';
    const options = { cwd: makeRepo({ 'a.yaml': VALID }), env: cleanEnv(), encoding: 'utf8' };
    const { status, stdout } = spawnSync('sh', ['-c', command, process.execPath, CLI], options);
    expect([status, stdout]).toEqual([1, expect.stringContaining('larger than 16 MiB')]);
  });
});
