import { EventEmitter } from 'node:events';
import { expect, it } from '@jest/globals';
import { exitAfter } from '../../src/base/exit.js';

async function processAfter(work) {
  const own = Object.assign(new EventEmitter(), { codes: [], exit: (code) => own.codes.push(code) });
  exitAfter(work, own);
  await new Promise(setImmediate);
  return own;
}

it('exits with the code of the work, but not before all else is done', async () => {
  const own = await processAfter(Promise.resolve(1));
  expect(own.codes).toEqual([]);
  own.emit('beforeExit');
  expect(own.codes).toEqual([1]);
});

it('takes work that never finishes for a fault', async () => {
  const own = await processAfter(new Promise(() => undefined));
  expect(() => own.emit('beforeExit')).toThrow('can no longer happen');
  expect(own.codes).toEqual([]);
});
