/** Starts a child process with execa, and begins to write its input. */
import type { ChildProcess } from 'node:child_process';
import { closeSync } from 'node:fs';
import { Socket } from 'node:net';
import type { execa as Execa, Options } from 'execa';
import type { Host } from '../base/host.js';
import { commandLine } from './launcher.js';
import { keepReopenable, takeStreams } from './streams.js';

export interface Start {
  /** Its `env` is the child's whole environment, and its `cwd` the child's working folder. */
  host: Host;
  /** An absolute path, such as `findExecutable` gives. */
  executable: string;
  args: readonly string[];
  /** Written to stdin, which is then closed. Without it the child has no stdin. */
  input?: string;
}

export interface Child {
  process: ChildProcess;
  pid: number;
  /** Identifies the processes that inherited the child's output. See `ReopenableStreams`. */
  mark?: string;
  stdout: Socket;
  stderr: Socket;
  /** Whether the child closed its stdin on an input too large to have been ignored under dsc. */
  refusedInput: boolean;
  /** Gives up on what is left of the input. Call it once. */
  closeInput(): void;
}

/** A pipe takes this much whether or not it is read, so under dsc a resource is free to ignore a smaller input. */
const PIPE_BYTES = 64 * 1024;

const FAILURES: Partial<Record<string, string>> = {
  ENOENT: 'it, its working folder or the interpreter on its first line does not exist',
  EACCES: 'it lacks permission to be executed',
  E2BIG: 'its arguments or environment are longer than the system allows',
  ENAMETOOLONG: 'its arguments are longer than the system allows',
  ERR_INVALID_ARG_VALUE: 'its environment holds a null character',
};

/** Gives the child at once, so that none of its events is missed, or else the cause of the failure, as a clause. */
export function start(execa: typeof Execa, { host, executable, args, input }: Start): Child | Promise<string> {
  const streams = takeStreams(host.platform);
  const stdin = input === undefined ? 'ignore' : (streams?.stdin.read ?? 'pipe');
  let subprocess;
  try {
    subprocess = execa(...commandLine(host, executable, args), {
      cwd: host.cwd,
      env: host.env,
      extendEnv: false,
      stdio: [stdin, streams?.stdout.write ?? 'pipe', streams?.stderr.write ?? 'pipe'] as Options['stdio'],
      detached: host.platform !== 'win32',
      buffer: false,
      reject: false,
    });
  } catch {
    // execa's message would quote the arguments, which may hold a secret.
  }
  if (streams !== undefined)
    for (const fd of [streams.stdin.read, streams.stdout.write, streams.stderr.write]) closeSync(fd);
  if (subprocess?.pid === undefined) {
    if (streams !== undefined)
      for (const fd of [streams.stdin.write, streams.stdout.read, streams.stderr.read]) closeSync(fd);
    return (
      subprocess?.then(({ code = 'unknown cause' }) => FAILURES[code] ?? `the system refused (${code})`) ??
      Promise.resolve('an argument holds a null character, or a line break that a batch file cannot be given')
    );
  }

  const process = subprocess as ChildProcess;
  const output = (name: 'stdout' | 'stderr'): Socket =>
    streams === undefined ? (process[name] as Socket) : new Socket({ fd: streams[name].read, writable: false });
  const child: Child = {
    process,
    pid: subprocess.pid,
    mark: streams?.mark,
    stdout: output('stdout'),
    stderr: output('stderr'),
    refusedInput: false,
    closeInput: () => process.stdin?.destroy(),
  };
  const onWritten = (error?: Error | null): void => {
    child.refusedInput = error != null && (input?.length ?? 0) > PIPE_BYTES;
  };
  if (streams === undefined) process.stdin?.end(input ?? '', onWritten);
  else if (input === undefined) closeSync(streams.stdin.write);
  else {
    const stopReopening = keepReopenable(streams.stdin);
    const pipe = new Socket({ fd: streams.stdin.write, readable: false }).on('error', () => undefined);
    pipe.write(input, (error) => {
      onWritten(error);
      pipe.destroy();
    });
    child.closeInput = () => {
      stopReopening();
      pipe.destroy();
    };
  }
  return child;
}
