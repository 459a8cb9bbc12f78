import { describe } from '@jest/globals';
import which from 'which';

/** Like `describe`, but reported as skipped unless all the programs are on PATH. */
export function describeWith(...programs) {
  return programs.every((program) => which.sync(program, { nothrow: true })) ? describe : describe.skip;
}
