/** The lock that lets one `apply` at a time run on a machine. The system releases it when its process ends. */
import { once } from 'node:events';
import { closeSync, constants, openSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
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
  onHolder(holder: string): void;
}

/** Milliseconds between two attempts, and that a holder has to say who it is. */
const RETRY = 200;
const ANSWER = 1000;
const LONGEST_ANSWER = 300;
/** Releases of Node differ in how they pad a shorter abstract name, and would then not see each other's lock. */
const ABSTRACT_NAME_LENGTH = 108;
/** The flag of macOS and the BSDs that takes a `flock` as a file is opened. Node has no name for it. */
const O_EXLOCK = 0x20;

/** The socket on which the holder listens. On Linux and Windows, listening on it is the lock. */
export function lockAddress(host: Host): string {
  const name = `dsc-gate-${(variable(host, 'DSC_GATE_LOCK') || 'apply').replace(/[^\w.-]/g, '_').slice(0, 64)}`;
  if (host.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return host.platform === 'linux' ? `\0${name}`.padEnd(ABSTRACT_NAME_LENGTH, '~') : `/tmp/${name}.sock`;
}

/** Gives the lock, or who still held it when the time was up or the run was interrupted. */
export async function waitForLock(host: Host, { seconds, signal, onHolder }: LockWait): Promise<MachineLock | string> {
  const deadline = performance.now() + seconds * 1000;
  let holder: string | undefined;
  for (;;) {
    const lock = await tryLock(host);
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
    if (host.platform !== 'linux' && host.platform !== 'win32') return await lockFile(host);
    const server = await listen(host);
    return { release: () => server.close() };
  } catch (error) {
    if (['EADDRINUSE', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** A socket's file outlives a killed process, so here the socket only says who the holder is. */
async function lockFile(host: Host): Promise<MachineLock> {
  const address = lockAddress(host);
  const { O_RDONLY, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;
  const file = openSync(`${address}.lock`, O_RDONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_EXLOCK, 0o444);
  let server: Server | undefined;
  try {
    rmSync(address, { force: true });
    server = await listen(host);
  } catch {
    // The socket that another user left cannot be replaced. The lock holds without it.
  }
  return {
    release() {
      server?.close();
      closeSync(file);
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
