import { chmodSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ReadWriteLimiter } from '../../src/process/read-write-limiter.js';
import { MissingExecutable, ResourceError } from '../../src/resources/resource.js';
import { eventually, isRunning, labOf, manifest, op, openLab } from '../support/resources.js';

const posix = process.platform === 'win32' ? test.skip : test;
const HANG = 'setInterval(() => {}, 1000);';

/** Code that starts an idle process and writes its id to a file. */
function leave(options) {
  return `const child = require('child_process').spawn(process.execPath, ['-e', '${HANG}'], ${JSON.stringify(options)});
    fs.writeFileSync('left.tmp', String(child.pid)); fs.renameSync('left.tmp', 'left'); child.unref();`;
}
const leftIn = (lab) => Number(readFileSync(join(lab.root, 'left'), 'utf8'));
const allEnd = (...pids) => eventually(() => !pids.some(isRunning));

describe('faults', () => {
  test('a hang is ended at the time limit with all that it started, and is not tried again', async () => {
    const lab = labOf(
      { get: op('get', `if (!input.hang) return input; ${leave({ stdio: 'inherit' })} ${HANG}`) },
      { timeout: 3 },
    );
    const [hung] = await Promise.allSettled([lab.test({ hang: true }), lab.test({})]);
    expect(hung.reason).toBeInstanceOf(ResourceError);
    expect(hung.reason.message).toBe(
      "The get command of 'Lab/Thing' did not finish within the time limit of 3 s, and was ended. If it needs longer, raise 'timeout'.",
    );
    expect(lab.calls()).toHaveLength(2);
    expect(await allEnd(leftIn(lab), ...lab.calls().map(({ pid }) => pid))).toBe(true);
  });

  posix('a grandchild that holds the pipe of a read-only call is named and ended', async () => {
    // Only Linux can find one that has left the session too.
    const detached = process.platform === 'linux';
    const lab = labOf({ get: op('get', `${leave({ stdio: 'inherit', detached })} return input`) }, { timeout: 3 });
    await expect(lab.test({})).rejects.toThrow('exited, but left a process that held its output open');
    expect(await allEnd(leftIn(lab))).toBe(true);
  });

  posix('an answer that a grandchild prints late is waited for', async () => {
    const late = `['-e', 'setTimeout(() => console.log("{}"), 900)']`;
    const code = `require('child_process').spawn(process.execPath, ${late}, { stdio: 'inherit' }).unref()`;
    expect((await labOf({ get: op('get', code) }).test({})).verdict).toBe('compliant');
  });

  posix('a read-only call that succeeds leaves nothing behind', async () => {
    const lab = labOf({ get: op('get', `${leave({ stdio: 'ignore' })} return input`) });
    expect((await lab.test({})).verdict).toBe('compliant');
    expect(await allEnd(leftIn(lab))).toBe(true);
  });

  test('what a successful set leaves running is left alone, even when it holds the pipe', async () => {
    const started = leave({ stdio: 'inherit', detached: process.platform === 'win32' });
    const lab = labOf({ set: op('set', `${started} return { on: true }`, { return: 'state' }) });
    try {
      expect((await lab.set({})).after).toEqual({ on: true });
      expect(isRunning(leftIn(lab))).toBe(true);
    } finally {
      process.kill(leftIn(lab));
    }
  });

  posix('what a failed set leaves running is ended', async () => {
    const lab = labOf({ set: op('set', `${leave({ stdio: 'inherit' })} process.exit(4)`) });
    await expect(lab.set({})).rejects.toThrow('exited with code 4');
    expect(await allEnd(leftIn(lab))).toBe(true);
  });

  test('an abort ends a tree that ignores SIGTERM and has left the group, and starts nothing more', async () => {
    const code = `process.on('SIGTERM', () => {}); ${leave({ stdio: 'ignore', detached: true })} ${HANG}`;
    const lab = labOf({ get: op('get', code) }, { concurrency: 1 });
    const results = Promise.allSettled([lab.test({}), lab.test({})]);
    await eventually(() => existsSync(join(lab.root, 'left')));
    lab.abort();
    for (const { reason } of await results) expect(reason.message).toContain('the run was interrupted');
    expect(lab.calls()).toHaveLength(1);
    expect(await allEnd(leftIn(lab), lab.calls()[0].pid)).toBe(true);
  });

  posix('death by a signal is named, with the last words', async () => {
    const lab = labOf({ get: op('get', `fs.writeSync(2, 'out of memory'); process.kill(process.pid, 'SIGKILL')`) });
    await expect(lab.test({})).rejects.toThrow('was ended by the signal SIGKILL. It said: out of memory');
  });

  test.each(['stdout', 'stderr'])('endless output on %s is cut off', async (stream) => {
    const code = `const text = 'y'.repeat(65536); const more = () => process.${stream}.write(text, more); more();`;
    const lab = labOf({ get: op('get', code) });
    await expect(lab.test({})).rejects.toThrow(/printed more than 32 MiB, and was ended\.$/);
    expect(await allEnd(lab.calls()[0].pid)).toBe(true);
  });

  test('C8 output that is not UTF-8 is refused, unless nothing reads it', async () => {
    const latin1 = `fs.writeSync(1, Buffer.from('{"a":"caf\\xe9"}', 'latin1'))`;
    await expect(labOf({ get: op('get', latin1) }).test({})).rejects.toThrow('not valid UTF-8');
    expect((await labOf({ set: op('set', latin1) }).set({ a: 1 })).after).toEqual({ a: 1 });
  });

  test('closing stdin early is a failure only for an input that no pipe would have held', async () => {
    const lab = labOf({ get: op('get', '/* unread */ return {}') });
    expect((await lab.test({})).verdict).toBe('compliant');
    await expect(lab.test({ text: 'x'.repeat(4_000_000) })).rejects.toThrow('closed its stdin before');
  });

  test('a large input and a large answer cross whole', async () => {
    expect((await labOf({}).test({ text: 'é'.repeat(500_000) })).verdict).toBe('compliant');
  });

  test('a missing executable is named', async () => {
    const lab = labOf({ get: { executable: 'not-built-yet' } });
    const error = await lab.test({}).catch((reason) => reason);
    expect(error).toBeInstanceOf(MissingExecutable);
    expect(error.message).toContain("needs the executable 'not-built-yet', which was not found");
  });

  test.each([
    ['env', 'its environment holds a null character'],
    ['args', 'an argument holds a null character'],
  ])('a null character that %s cannot carry is refused without quoting the value', async (input, cause) => {
    const $schema =
      'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/bundled/resource/manifest.json';
    const error = await labOf({ $schema, get: op('get', 'return {}', { input }) })
      .test({ a: 'hush\0' })
      .catch(String);
    expect(error).toContain(`could not be started: ${cause}`);
    expect(error).not.toContain('hush');
  });
});

describe('shell scripts', () => {
  function scriptLab(files, executable, options) {
    const get = { executable, input: 'stdin' };
    const lab = openLab(
      { ...files, 'res/thing.dsc.resource.json': manifest({ get }) },
      { path: ['bin', 'res'], realPath: true, ...options },
    );
    for (const name of Object.keys(files)) chmodSync(join(lab.root, name), name.includes('plain') ? 0o644 : 0o755);
    return lab;
  }
  const from = (place) => `#!/bin/sh\necho '{"from":"${place}"}'`;

  posix.each([
    [
      'on PATH before the folder of the manifest',
      { 'bin/tool': from('path'), 'res/tool': from('folder') },
      'tool',
      'path',
    ],
    ['in the folder of the manifest', { 'res/tool': from('folder') }, 'tool', 'folder'],
    ['relative to the manifest', { 'res/sub/tool': from('folder'), 'sub/tool': from('cwd') }, './sub/tool', 'folder'],
  ])('an executable is found %s', async (_, files, executable, place) => {
    const lab = scriptLab(files, executable, { path: ['bin'], resourcePath: ['res'] });
    expect((await lab.test({})).actual).toEqual({ from: place });
  });

  posix.each([
    ['plain', from(''), 'it lacks permission to be executed'],
    ['orphan', '#!/no/such/shell\n', 'the interpreter on its first line does not exist'],
  ])('the script %s cannot start, and the cause is named', async (name, text, cause) => {
    await expect(scriptLab({ [`res/${name}`]: text }, name).test({})).rejects.toThrow(cause);
  });

  posix('the standard streams can be opened by name, as under dsc', async () => {
    const script = `#!/bin/sh\necho '{"warn":"one"}' >/dev/stderr\necho '{"warn":"two"}' >/dev/stderr\ncat /dev/stdin >/dev/stdout`;
    const lab = scriptLab({ 'res/tool': script }, 'tool');
    const results = await Promise.all(Array.from({ length: 30 }, (_, n) => lab.test({ n })));
    expect(results.map(({ actual }) => actual.n)).toEqual([...results.keys()]);
    expect(lab.messages.slice(0, 2).map(({ message }) => message)).toEqual(['one', 'two']);
  });

  posix.each([10, 200_000])('an input of %d characters comes through a pipe that can be opened late', async (size) => {
    const lab = scriptLab(
      { 'res/tool': '#!/bin/sh\nsleep 0.1\n[ -p /dev/stdin ] || [ "$(uname)" != Linux ] && cat /dev/stdin' },
      'tool',
    );
    expect((await lab.test({ text: 'x'.repeat(size) })).verdict).toBe('compliant');
  });

  test("a command runs in its manifest's folder", async () => {
    const get = op('get', 'return { cwd: process.cwd() }');
    const lab = openLab({ 'res/a.dsc.resource.json': manifest({ get }) }, { path: ['res'] });
    expect(realpathSync.native((await lab.test({})).actual.cwd)).toBe(join(lab.root, 'res'));
  });
});

describe('overlap', () => {
  test('a call that fails on a lock is tried once more alone, and only the last try is heard', async () => {
    const code = `try { fs.mkdirSync('lock') } catch { console.error('{"warn":"busy"}'); fs.writeFileSync('met', ''); process.exit(1) }
      while (!fs.existsSync('met')) await new Promise((resolve) => setTimeout(resolve, 10));
      fs.rmdirSync('lock'); return input`;
    const lab = labOf({ get: op('get', code) });
    const results = await Promise.all([lab.test({ n: 1 }), lab.test({ n: 2 })]);
    expect(results.map(({ verdict }) => verdict)).toEqual(['compliant', 'compliant']);
    expect(lab.calls()).toHaveLength(3);
    expect(lab.messages).toEqual([]);
  });

  test('a call that fails alone is not tried again', async () => {
    const lab = labOf({ get: op('get', 'process.exit(1)') });
    await expect(lab.test({})).rejects.toThrow('exited with code 1');
    expect(lab.calls()).toHaveLength(1);
  });

  test('a set waits for the calls before it, and the calls after it wait for the set', async () => {
    const span = (
      name,
    ) => `fs.appendFileSync('spans', '<${name}'); await new Promise((resolve) => setTimeout(resolve, 100));
      fs.appendFileSync('spans', '${name}>'); return input`;
    const lab = labOf({ get: op('get', span('g')), set: op('set', span('s'), { return: 'state' }) });
    const resource = await lab.find();
    const tested = await lab.test({});
    await Promise.all([lab.test({}), resource.set(lab.call({}), tested), lab.test({}), lab.test({})]);
    const [before, after] = readFileSync(join(lab.root, 'spans'), 'utf8').split('<ss>');
    for (const part of [before, after]) expect(part.split('<').length).toBe(part.split('>').length);
  });

  test('limiter fill up to the limit, keep their order, and run a lone task with nothing else', async () => {
    const limiter = new ReadWriteLimiter(3);
    const seen = [];
    let running = 0;
    const task = (name) => async () => {
      seen.push(`${name}${++running}`);
      await new Promise((resolve) => setImmediate(resolve));
      running--;
    };
    await Promise.all(
      [...'abcdXef'].map((name) => (name === 'X' ? limiter.alone(task(name)) : limiter.shared(task(name), () => true))),
    );
    expect(seen).toEqual(['a1', 'b2', 'c3', 'd3', 'X1', 'e1', 'f2']);
  });
});
