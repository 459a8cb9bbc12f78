/**
 * Standard streams that a child can reopen by name. Node gives its children sockets, and Linux refuses to open a
 * socket as /dev/stdin or /dev/stderr, which scripts that work under dsc often do. Node cannot make a pipe, so these
 * are named pipes and a file, made in memory and unlinked before they are used.
 */
import { execFileSync } from 'node:child_process';
import { constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import path from 'node:path';

interface Pipe {
  read: number;
  write: number;
}

/** File descriptors, which whoever takes them must close. */
export interface ReopenableStreams {
  /** An empty file. A named pipe would block a child that reopens it once all the input has been written. */
  stdin: number;
  stdout: Pipe;
  stderr: Pipe;
}

/** Making the pipes takes a process, so it is done for several calls at once. */
const BATCH = 24;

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
    const pipes = stems.flatMap((stem) => [`${stem}.out`, `${stem}.err`]);
    execFileSync('mkfifo', pipes, { env: { PATH: '/usr/bin:/bin' }, stdio: 'ignore' });
    for (const stem of stems) {
      spare.push({ stdin: openSync(stem, 'w+'), stdout: openPipe(`${stem}.out`), stderr: openPipe(`${stem}.err`) });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Undefined where Node's own streams will have to do, as they can everywhere but on Linux. */
export function takeStreams(platform: NodeJS.Platform): ReopenableStreams | undefined {
  if (platform !== 'linux') return undefined;
  try {
    if (spare.length === 0 && !unavailable) makeBatch();
  } catch {
    unavailable = true;
  }
  return spare.pop();
}
