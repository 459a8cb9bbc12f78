import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { progressPrinter } from '../../src/report/text/progress.js';
import { sensitiveOf } from '../support/outcome.js';

const address = { document: 'site.dsc.yaml', scope: [], type: 'Example/File', name: 'Home page' };

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function start(mode, interactive, name = 'Home page') {
  const written = [];
  const printer = progressPrinter({
    write: (text) => written.push(text),
    sensitive: sensitiveOf(['hunter22']),
    interactive,
  });
  printer.progress({ event: 'plan', mode, documents: ['a.dsc.yaml', 'b.dsc.yaml'] });
  printer.progress({ event: 'start', action: mode === 'apply' ? 'set' : 'test', address, name, type: 'Example/File' });
  return { ...printer, written };
}

test.each([true, false])('a quick run prints nothing (terminal: %s)', (interactive) => {
  const { progress, close, written } = start('test', interactive);
  jest.advanceTimersByTime(400);
  progress({ event: 'finish', address, status: 'compliant' });
  close();
  jest.advanceTimersByTime(60_000);
  expect(written).toEqual([]);
});

test('apply lists its documents first, then each change', () => {
  const { progress, written } = start('apply', false, 'Login hunter22\x07');
  progress({ event: 'finish', address, status: 'changed' });
  expect(written.join('')).toBe(`Applying 2 documents:
  a.dsc.yaml
  b.dsc.yaml
Setting Login <secret>\\u0007 (Example/File)
  changed
`);
});

test('a long call has a heartbeat in a job log', () => {
  const { written } = start('test', false);
  jest.advanceTimersByTime(70_000);
  expect(written).toEqual(
    ['5 s', '35 s', '1 min 5 s'].map((time) => `0 instances done; testing Home page (Example/File) for ${time}\n`),
  );
});

test('a terminal has one line, which fits and is erased at the end', () => {
  const { close, written } = start('test', true, 'long '.repeat(40));
  jest.advanceTimersByTime(2000);
  close();
  const frames = written.join('').split('\r\x1b[2K');
  expect(frames[1]).toMatch(/^0 instances done; testing long .* for 0 s$/);
  expect(frames.filter((frame) => frame.length > 80 || frame.includes('\n'))).toEqual([]);
  expect(frames.at(-1)).toBe('');
});
