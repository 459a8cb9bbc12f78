/** One child process, from its start to the end of all that it started. */
import { isUtf8 } from 'node:buffer';
import type { ChildProcess } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { Host } from '../../host.js';
import { LIMITS } from '../../limits.js';
import { endWindowsTree, groupsUnder, signalGroup } from './tree.js';

export interface ProcessRequest {
  /** Its `env` is the child's whole environment, and its `cwd` the child's working folder. */
  host: Host;
  /** An absolute path, such as `findExecutable` gives. */
  executable: string;
  args: readonly string[];
  /** Written to stdin, which is then closed. Without it the child has no stdin. */
  input?: string;
  /** In seconds. */
  timeout: number;
  signal?: AbortSignal;
  /** Whether it changes the machine. What it leaves running after a success is then left alone. */
  mutating?: boolean;
  /** Hears stderr as it arrives. */
  onStderr?(chunk: Buffer): void;
}

export interface Fault {
  kind: 'not-started' | 'timeout' | 'aborted' | 'killed' | 'output-limit' | 'input-refused' | 'encoding';
  /** Follows the program's name to make a sentence. It quotes no argument, input or output. */
  text: string;
}

export interface ProcessResult {
  /** Absent when it never started or was ended by a signal. */
  exitCode?: number;
  /** What went wrong, other than an exit code. */
  fault?: Fault;
  stdout: string;
  stderr: string;
}

/** Milliseconds that a child has to tidy up before it is killed, and that its output has to arrive after its exit. */
const GRACE = 700;
/** A pipe takes this much whether or not it is read, so under dsc a resource is free to ignore a smaller input. */
const PIPE_BYTES = 64 * 1024;
const LONGEST_TIMER = 2 ** 31 - 1;

const ABORTED: Fault = { kind: 'aborted', text: 'was stopped because the run was interrupted' };
const START_FAILURES: Partial<Record<string, string>> = {
  ENOENT: 'it, its working folder or the interpreter on its first line does not exist',
  EACCES: 'it lacks permission to be executed',
  E2BIG: 'its arguments or environment are longer than the system allows',
  ENAMETOOLONG: 'its arguments are longer than the system allows',
};

let loading: Promise<typeof import('execa')> | undefined;

/** Never rejects: whatever goes wrong is in the result. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const { execa } = await (loading ??= import('execa'));
  const { host, input } = request;
  if (request.signal?.aborted === true) return { fault: ABORTED, stdout: '', stderr: '' };
  let child;
  try {
    // execa's own time limit waits for whoever holds the pipes, and its buffers cost more than the start itself.
    child = execa(request.executable, request.args, {
      cwd: host.cwd,
      env: host.env,
      extendEnv: false,
      stdin: input === undefined ? 'ignore' : 'pipe',
      detached: host.platform !== 'win32',
      buffer: false,
      reject: false,
    });
  } catch {
    return notStarted('an argument holds a null character, or a line break that a batch file cannot be given');
  }
  if (child.pid !== undefined) return supervise(child as ChildProcess, child.pid, request);
  const { code = 'unknown cause' } = await child;
  if (code === 'ERR_INVALID_ARG_VALUE') return notStarted('its environment holds a null character');
  return notStarted(START_FAILURES[code] ?? `the system refused (${code})`);
}

function notStarted(cause: string): ProcessResult {
  return { fault: { kind: 'not-started', text: `could not be started: ${cause}` }, stdout: '', stderr: '' };
}

/** Resolves with the event, or after the grace period at the latest. */
function withinGrace(event: Promise<unknown>): Promise<unknown> {
  let timer: NodeJS.Timeout;
  const grace = new Promise((resolve) => (timer = setTimeout(resolve, GRACE)));
  return Promise.race([event, grace]).finally(() => clearTimeout(timer));
}

function collect(stream: Readable | null, overflow: () => void, hear?: (chunk: Buffer) => void): Buffer[] {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > LIMITS.outputBytes) return overflow();
    chunks.push(chunk);
    hear?.(chunk);
  });
  return chunks;
}

async function supervise(child: ChildProcess, pid: number, request: ProcessRequest): Promise<ProcessResult> {
  const { host, input, signal, timeout } = request;
  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  const closed = new Promise((resolve) => child.once('close', resolve));
  let fault: Fault | undefined;
  let settle: () => void;
  const over = new Promise<void>((resolve) => (settle = resolve));
  const stop = (cause: Fault): void => {
    fault ??= cause;
    settle();
  };

  const overflow = (): void =>
    stop({ kind: 'output-limit', text: `printed more than ${LIMITS.outputBytes / 2 ** 20} MiB, and was ended` });
  const stdout = collect(child.stdout, overflow);
  const stderr = collect(child.stderr, overflow, (chunk) => request.onStderr?.(chunk));
  const delivery = { refused: false };
  if (input !== undefined) {
    child.stdin?.end(input, (error?: Error | null) => (delivery.refused = error != null && input.length > PIPE_BYTES));
  }

  const timer = setTimeout(() => stop(timedOut(timeout, running())), Math.min(timeout * 1000, LONGEST_TIMER));
  const abort = (): void => stop(ABORTED);
  if (signal !== undefined) setMaxListeners(0, signal);
  signal?.addEventListener('abort', abort);
  child.once('close', () => settle());
  child.once('exit', (code) => {
    // As under dsc, a read-only call's answer is complete only once its output is closed.
    if (code === 0 && request.mutating !== true) return;
    clearTimeout(timer);
    void withinGrace(closed).then(settle);
  });
  await over;
  clearTimeout(timer);
  signal?.removeEventListener('abort', abort);

  const exitCode = child.exitCode ?? undefined;
  if (child.signalCode !== null) fault ??= { kind: 'killed', text: `was ended by the signal ${child.signalCode}` };
  if (host.platform === 'win32') {
    if (running()) endWindowsTree(host, pid);
    child.kill('SIGKILL');
  } else if (fault !== undefined) await endGroups(groupsUnder(host.platform, pid), closed);
  else if (exitCode !== 0 || request.mutating !== true) signalGroup(pid, 'SIGKILL');
  release(child);

  const output = Buffer.concat(stdout);
  if (exitCode === 0 && delivery.refused) {
    fault ??= { kind: 'input-refused', text: 'closed its stdin before it had read all of its input' };
  }
  if (exitCode === 0 && !isUtf8(output)) fault ??= { kind: 'encoding', text: 'printed text that is not valid UTF-8' };
  return { exitCode, fault, stdout: output.toString(), stderr: Buffer.concat(stderr).toString() };
}

function timedOut(seconds: number, running: boolean): Fault {
  const limit = `the time limit of ${seconds} s`;
  const text = running
    ? `did not finish within ${limit}, and was ended`
    : `exited, but left a process that held its output open until ${limit}`;
  return { kind: 'timeout', text };
}

async function endGroups(groups: number[], closed: Promise<unknown>): Promise<void> {
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    for (const group of groups) signalGroup(group, signal);
    await withinGrace(closed);
  }
}

/** Whatever still holds the pipes may go on writing, but is not heard and does not keep us alive. */
function release(child: ChildProcess): void {
  child.stdin?.destroy();
  for (const stream of [child.stdout, child.stderr]) {
    if (stream?.destroyed === false) (stream as Socket).removeAllListeners('data').unref().resume();
  }
  child.unref();
}
