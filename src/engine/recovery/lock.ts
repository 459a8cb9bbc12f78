/** The lock that lets one `apply` at a time run on a machine. The system releases it when its process ends. */
import { once } from 'node:events';
import { closeSync, constants, openSync } from 'node:fs';
import { unlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '../../base/host.js';
import { printable, shorten } from '../../base/printable.js';
import { variable } from '../../process/environment.js';

export interface MachineLock {
  release(): void;
}

export interface LockWait {
  seconds: number;
  signal: AbortSignal;
  /** Told who holds the lock, each time that changes. */
  onHolder: (holder: string) => void;
}

/** Milliseconds between two attempts, and that a holder has to say who it is. */
const RETRY = 200;
const ANSWER = 1000;
const LONGEST_ANSWER = 300;
/** Releases of Node differ in how they pad a shorter abstract name, and would then not see each other's lock. */
const ABSTRACT_NAME_LENGTH = 108;
/** The flag of macOS and the BSDs that takes a `flock` as a file is opened. Node has no name for it. */
const O_EXLOCK = 0x20;
/** libuv's flag on Windows that opens a file without sharing it. */
const NO_SHARING = 0x10000000;

function lockName(host: Host): string {
  return `dsc-gate-${(variable(host, 'DSC_GATE_LOCK') || 'apply').replace(/[^\w.-]/g, '_').slice(0, 64)}`;
}

/** The socket on which the holder says who it is. On Linux, listening on it is the lock. */
function lockAddress(host: Host): string {
  const name = lockName(host);
  if (host.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return host.platform === 'linux' ? `\0${name}`.padEnd(ABSTRACT_NAME_LENGTH, '~') : `/tmp/${name}.sock`;
}

/** Gives the lock, or who still held it when the time was up or the run was interrupted. */
export async function waitForLock(host: Host, { seconds, signal, onHolder }: LockWait): Promise<MachineLock | string> {
  const deadline = performance.now() + seconds * 1000;
  let holder: string | undefined;
  for (;;) {
    const lock = await tryLock(host).catch((error: unknown) => {
      // Windows denies access to a file that its last holder is just removing.
      if (holder === undefined || (error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
      return undefined;
    });
    if (lock !== undefined) return lock;
    const answer = (await askHolder(lockAddress(host))) ?? holder ?? 'a process that does not say who it is';
    if (answer !== holder) onHolder((holder = answer));
    if (signal.aborted || performance.now() >= deadline) return answer;
    await sleep(RETRY);
  }
}

/** Gives undefined if another process holds the lock. Rejects if the system refuses locks of this kind. */
export async function tryLock(host: Host): Promise<MachineLock | undefined> {
  try {
    if (host.platform !== 'linux') return await lockFile(host);
    const server = await listen(host);
    return { release: () => server.close() };
  } catch (error) {
    if (['EADDRINUSE', 'EAGAIN', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** The lock is an open file that nobody else can open, and the socket only says who holds it. */
async function lockFile(host: Host): Promise<MachineLock> {
  const isWindows = host.platform === 'win32';
  const address = lockAddress(host);
  const folder = isWindows ? (variable(host, 'ProgramData') ?? 'C:\\ProgramData') : '/tmp';
  const path = join(folder, `${lockName(host)}.lock`);
  const { O_RDONLY, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;
  const file = openSync(path, O_RDONLY | O_CREAT | (isWindows ? NO_SHARING : O_NOFOLLOW | O_NONBLOCK | O_EXLOCK));
  // A socket that another user left cannot be replaced, and the lock holds without it.
  if (!isWindows) await unlink(address).catch(() => undefined);
  const server = await listen(host).catch(() => undefined);
  return {
    release() {
      server?.close();
      closeSync(file);
      // Windows refuses this once the next holder has opened the file. Elsewhere it would take that holder's lock away.
      if (isWindows) unlink(path).catch(() => undefined);
    },
  };
}

async function listen(host: Host): Promise<Server> {
  const description = describeProcess(host);
  const server = createServer((socket) => {
    socket.on('error', () => undefined).unref();
    socket.end(description, () => socket.destroy());
  });
  // An abstract socket has no permissions to widen.
  const forAll = host.platform !== 'linux';
  server.listen({ path: lockAddress(host), readableAll: forAll, writableAll: forAll });
  await once(server, 'listening');
  return server.on('error', () => undefined).unref();
}

/** Any user of the machine can read this, so it names no document and no value. */
function describeProcess({ env }: Host): string {
  const user = env.USER ?? env.USERNAME ?? env.LOGNAME;
  const job = env.GITHUB_RUN_ID && env.GITHUB_REPOSITORY && ` in run ${env.GITHUB_RUN_ID} of ${env.GITHUB_REPOSITORY}`;
  const since = new Date().toISOString().replace(/\.\d+/, '');
  return `process ${process.pid}${user ? ` of ${user}` : ''}${job ?? ''}, applying since ${since}`;
}

async function askHolder(path: string): Promise<string | undefined> {
  const socket = connect({ path, signal: AbortSignal.timeout(ANSWER) }).setEncoding('utf8');
  try {
    for await (const text of socket) return shorten(printable(text as string), LONGEST_ANSWER);
  } catch {
    // The holder is busy, or has just ended.
  }
  return undefined;
}
