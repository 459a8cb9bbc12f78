/**
 * Standard streams that a child can reopen by name. Node gives its children sockets, and Linux refuses to open a
 * socket as /dev/stdin or /dev/stderr, which scripts that work under dsc often do. Node cannot make a pipe, so these
 * are named pipes, made in memory and unlinked before they are used.
 */
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';

interface Pipe {
  read: number;
  write: number;
}

/** File descriptors, which whoever takes them must close. */
export interface ReopenableStreams {
  /** Part of the path that /proc shows for the child's stdout and stderr, and for no other file. */
  mark: string;
  stdin: Pipe;
  stdout: Pipe;
  stderr: Pipe;
}

/** Making the pipes takes a process, so it is done for several calls at once. */
const BATCH = 24;

/** Linux's flag for a descriptor that only names a file, and so counts as neither a reader nor a writer. */
const O_PATH = 0o10000000;
const WAKE_MILLISECONDS = 20;

const spare: ReopenableStreams[] = [];
let unavailable = false;

function openPipe(file: string): Pipe {
  const read = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  return { read, write: openSync(file, constants.O_WRONLY) };
}

function makeBatch(): void {
  const folder = mkdtempSync('/dev/shm/dsc-gate-');
  try {
    const stems = Array.from({ length: BATCH }, (_, index) => path.join(folder, String(index)));
    const pipes = stems.flatMap((stem) => [stem, `${stem}.out`, `${stem}.err`]);
    execFileSync('mkfifo', pipes, { env: { PATH: '/usr/bin:/bin' }, stdio: 'ignore' });
    for (const stem of stems) {
      const mark = `${path.basename(folder)}/${path.basename(stem)}.`;
      spare.push({ mark, stdin: openPipe(stem), stdout: openPipe(`${stem}.out`), stderr: openPipe(`${stem}.err`) });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives the pipes for one child. Undefined means that Node's own streams are used, which suffice outside Linux. */
export function takeStreams(platform: NodeJS.Platform): ReopenableStreams | undefined {
  if (platform !== 'linux') return undefined;
  try {
    if (spare.length === 0 && !unavailable) makeBatch();
  } catch {
    unavailable = true;
  }
  return spare.pop();
}

/**
 * Unlike an ordinary pipe, a named one makes a child that reopens it wait for a writer, even with the input already in
 * it. So a writer comes and goes from time to time, until the returned function is called.
 */
export function keepReopenable({ write }: Pipe): () => void {
  let name: number;
  try {
    name = openSync(`/proc/self/fd/${write}`, O_PATH);
  } catch {
    // Without /proc there is no /dev/stdin either.
    return () => undefined;
  }
  const timer = setInterval(() => {
    try {
      closeSync(openSync(`/proc/self/fd/${name}`, constants.O_WRONLY | constants.O_NONBLOCK));
    } catch {
      // The pipe has no reader any more.
    }
  }, WAKE_MILLISECONDS).unref();
  return () => {
    clearInterval(timer);
    closeSync(name);
  };
}

/**
 * A service that `set` started may still hold the stream, and SIGPIPE would end it at its first write after we exit.
 * So `cat` takes over as the reader, and ends when the service closes the stream.
 */
export function discardLaterOutput(stream: Socket): void {
  if (stream.destroyed || stream.readableEnded) return;
  const env = { PATH: '/usr/bin:/bin' };
  const reader = spawn('cat', { stdio: [stream, 'ignore', 'ignore'], detached: true, cwd: '/', env });
  reader.on('error', () => undefined).unref();
  if (reader.pid !== undefined) stream.destroy();
}
