/**
 * Runs one child process, and ends all that it started.
 *
 * The limits are enforced here because execa's `timeout`, `cancelSignal` and `maxBuffer` do not cover a process tree.
 * The first two kill the child alone, after which its descendants cannot be found, and `maxBuffer` sees only the
 * streams that execa made, which on Linux are replaced by real pipes.
 */
import { isUtf8 } from 'node:buffer';
import { setMaxListeners } from 'node:events';
import type { Readable } from 'node:stream';
import type { execa as Execa } from 'execa';
import { LIMITS } from '../base/limits.js';
import { withoutVariable } from './environment.js';
import { start, type Child, type Start } from './start.js';
import { discardLaterOutput } from './streams.js';
import { endGroupOnExit, endWindowsTree, groupsUnder, signalGroup } from './tree.js';

export interface ProcessRequest extends Start {
  /** The time limit, in seconds. */
  timeout: number;
  signal?: AbortSignal;
  /** Whether the child changes the machine. If so, what it leaves running after a success is not ended. */
  mutating?: boolean;
  /** The exit code that means success, where that is not 0. */
  expectedExit?: number;
  /** Called with each chunk of stderr as it arrives. */
  onStderr?(chunk: Buffer): void;
}

export interface ProcessFailure {
  kind: 'not-started' | 'timeout' | 'aborted' | 'killed' | 'output-limit' | 'input-refused' | 'encoding';
  /** Follows the program's name to make a sentence. It quotes no argument, input or output. */
  text: string;
}

export interface ProcessResult {
  /** Absent when the child never started or was ended by a signal. */
  exitCode?: number;
  /** What went wrong, other than an exit code. */
  failure?: ProcessFailure;
  stdout: string;
  stderr: string;
}

/** Milliseconds that a child has to tidy up before it is killed, and that its output has to arrive after its exit. */
const GRACE = 700;

/** A time limit as a timer's delay. A longer delay than this would make the timer fire at once. */
export function delayOf(seconds: number): number {
  return Math.min(seconds * 1000, 2 ** 31 - 1);
}

export const ABORTED: ProcessFailure = { kind: 'aborted', text: 'was stopped because the run was interrupted' };
export const OUTPUT_LIMIT: ProcessFailure = {
  kind: 'output-limit',
  text: `printed more than ${LIMITS.outputBytes / 2 ** 20} MiB, and was ended`,
};

export function killedBy(signal: NodeJS.Signals | null): ProcessFailure | undefined {
  return signal === null ? undefined : { kind: 'killed', text: `was ended by the signal ${signal}` };
}

/** The request's host, with the environment that the child gets. */
export function hostFor({ host, mutating }: ProcessRequest): Start['host'] {
  // When a job ends, GitHub's runner kills every process that has this variable, even a service that `set` started.
  return mutating === true ? withoutVariable(host, 'RUNNER_TRACKING_ID') : host;
}

let loading: Promise<typeof Execa> | undefined;

/** Runs a child to its end. The promise never rejects: any failure is in the result. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const execa = await (loading ??= import('execa').then((module) => module.execa));
  if (request.signal?.aborted === true) return { failure: ABORTED, stdout: '', stderr: '' };
  const child = start(execa, { ...request, host: hostFor(request) });
  if (child instanceof Promise) {
    return { failure: { kind: 'not-started', text: `could not be started: ${await child}` }, stdout: '', stderr: '' };
  }
  const unregister = request.host.platform === 'win32' ? undefined : endGroupOnExit(request.host.platform, child.pid);
  return supervise(child, request).finally(unregister);
}

/** Resolves with the event, or after the grace period at the latest. */
function withinGrace(event: Promise<unknown>): Promise<unknown> {
  let timer: NodeJS.Timeout;
  const grace = new Promise((resolve) => (timer = setTimeout(resolve, GRACE)));
  return Promise.race([event, grace]).finally(() => clearTimeout(timer));
}

function collect(stream: Readable, overflow: () => void, onChunk?: (chunk: Buffer) => void): Buffer[] {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > LIMITS.outputBytes) overflow();
    else {
      chunks.push(chunk);
      onChunk?.(chunk);
    }
  });
  return chunks;
}

async function supervise(child: Child, request: ProcessRequest): Promise<ProcessResult> {
  const { host, signal, timeout, mutating = false } = request;
  const { process, pid } = child;
  const running = (): boolean => process.exitCode === null && process.signalCode === null;
  const closed = Promise.all(
    [process, child.stdout, child.stderr].map((part) => new Promise((resolve) => part.once('close', resolve))),
  );
  let fault: ProcessFailure | undefined;
  let settle: () => void;
  const over = new Promise<void>((resolve) => (settle = resolve));
  const stop = (cause: ProcessFailure): void => {
    fault ??= cause;
    settle();
  };

  const overflow = (): void => stop(OUTPUT_LIMIT);
  const stdout = collect(child.stdout, overflow);
  const stderr = collect(child.stderr, overflow, (chunk) => request.onStderr?.(chunk));
  const timer = setTimeout(() => stop(timedOut(timeout, running())), delayOf(timeout));
  const abort = (): void => stop(ABORTED);
  if (signal !== undefined) setMaxListeners(0, signal);
  signal?.addEventListener('abort', abort);
  process.once('exit', (code) => {
    // As under dsc, a read-only call's answer is complete only once its output is closed.
    if (code === 0 && !mutating) return;
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    void withinGrace(closed).then(settle);
  });
  await Promise.race([closed, over]);
  clearTimeout(timer);
  signal?.removeEventListener('abort', abort);

  const exitCode = process.exitCode ?? undefined;
  fault ??= killedBy(process.signalCode);
  if (host.platform === 'win32') {
    if (running()) endWindowsTree(host, pid);
    process.kill('SIGKILL');
  } else if (fault !== undefined) await endGroups(groupsUnder(host.platform, pid, child.mark), closed);
  else if (!mutating || exitCode !== (request.expectedExit ?? 0)) signalGroup(pid, 'SIGKILL');
  else for (const stream of [child.stdout, child.stderr]) discardLaterOutput(stream);
  release(child);

  // Megabytes of endless output explain nothing, and would take long to read.
  if (fault?.kind === 'output-limit') return { exitCode, failure: fault, stdout: '', stderr: '' };
  const output = Buffer.concat(stdout);
  if (exitCode === 0 && child.refusedInput) {
    fault ??= { kind: 'input-refused', text: 'closed its stdin before it had read all of its input' };
  }
  if (exitCode === 0 && !isUtf8(output)) fault ??= { kind: 'encoding', text: 'printed text that is not valid UTF-8' };
  return { exitCode, failure: fault, stdout: output.toString(), stderr: Buffer.concat(stderr).toString() };
}

export function timedOut(seconds: number, running: boolean): ProcessFailure {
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

/** Detaches from a child. A process that still holds its pipes may go on writing, but does not keep Node running. */
function release(child: Child): void {
  const { process, stdout, stderr } = child;
  child.closeInput();
  for (const stream of [stdout, stderr]) if (!stream.destroyed) stream.removeAllListeners('data').unref().resume();
  process.unref();
}
