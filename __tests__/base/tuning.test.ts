import { execFileSync } from 'node:child_process';
import { describe, expect, it } from '@jest/globals';
import { tuner } from '../../src/base/tuning.js';
import { cli } from '../support/bundle.js';
import { makeRepo } from '../support/repo.js';
import { VALID } from '../support/samples.js';

function flagsAfter(release, lengths) {
  const flags = [];
  lengths.forEach(tuner(release, (flag) => flags.push(flag)));
  return flags;
}

describe("V8's flags", () => {
  it('are set once, when the files add up to enough text', () => {
    expect(flagsAfter('13.6.233', [20_000])).toEqual([]);
    const flags = flagsAfter('13.6.233', [20_000, 20_000]);
    expect(flags).toContain('--no-turbofan');
    expect(flagsAfter('13.6.233', [20_000, 20_000, 900_000])).toEqual(flags);
  });

  it.each(['11.3.244', '14.1.146'])('are left alone in its release %s', (release) => {
    expect(flagsAfter(release, [900_000])).toEqual([]);
  });

  (process.versions.v8.startsWith('13.') ? it : it.skip)('exist', () => {
    const known = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
    for (const flag of flagsAfter(process.versions.v8, [900_000])) {
      expect(known).toContain(`  ${flag.replace('--no-', '--').replace(/=.*/, '')} (`);
    }
  });

  it('change nothing that the command line prints', () => {
    const padded = VALID + '# padding\n'.repeat(10_000);
    expect(cli(makeRepo({ 'a.yaml': padded }), ['validate'])).toEqual(cli(makeRepo({ 'a.yaml': VALID }), ['validate']));
  });
});
