/** One long-lived pwsh process, which takes one request at a time. */
import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import { execa } from 'execa';
import { LIMITS } from '../../base/limits.js';
import { commandLine } from '../../process/launcher.js';
import { ABORTED, delayOf, killedBy, OUTPUT_LIMIT, timedOut } from '../../process/run.js';
import type { ProcessFailure, ProcessRequest, ProcessResult } from '../../process/run.js';
import { endWindowsTree, signalGroup } from '../../process/tree.js';
import { bootstrap, HOST_SCRIPT } from './host-script.js';

type RequestLimits = Pick<ProcessRequest, 'timeout' | 'signal'>;

/** `call` takes a command, its stdin, and variables as `NAME=value`, or as `NAME` to remove one. `names` takes code. */
type Verb = 'module-path' | 'names' | 'call';

/** Each runspace leaves some memory behind, so a host takes only this many requests. */
const MOST_REQUESTS = 200;
/** The line that ends an answer lies within this many bytes of the end of its stream. */
const TAIL_BYTES = 64;

const base64 = (text: string): string => Buffer.from(text).toString('base64');

export class PowerShellHost {
  readonly #mark = randomUUID();
  readonly #process: ChildProcess;
  readonly #closed: Promise<unknown>;
  #requests = 0;
  #hasEnded = false;

  /** `args` are those of pwsh, up to and including `-Command`. */
  constructor(private readonly start: Pick<ProcessRequest, 'host' | 'executable' | 'args'>) {
    const { host, executable, args } = start;
    const subprocess = execa(...commandLine(host, executable, [...args, bootstrap(this.#mark)]), {
      cwd: host.cwd,
      env: host.env,
      extendEnv: false,
      detached: host.platform !== 'win32',
      buffer: false,
      reject: false,
    });
    this.#process = subprocess;
    this.#closed = subprocess.then(() => (this.#hasEnded = true));
    this.#process.stdin?.write(`${base64(HOST_SCRIPT)}\n`);
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Never rejects. The host is ended if the request fails, or changes its environment, folder or assemblies. */
  async request(verb: Verb, parts: readonly string[], limits: RequestLimits): Promise<ProcessResult> {
    const { timeout, signal } = limits;
    const { stdin, stdout, stderr } = this.#process;
    let stop: (failure: ProcessFailure) => void = () => undefined;
    const stopped = new Promise<ProcessFailure>((resolve) => (stop = resolve));
    const abort = (): void => stop(ABORTED);
    const timer = setTimeout(() => stop(timedOut(timeout, true)), delayOf(timeout));
    if (signal !== undefined) setMaxListeners(0, signal);
    signal?.addEventListener('abort', abort);
    const out = new StreamAnswer(stdout as Socket, this.#mark, stop);
    const err = new StreamAnswer(stderr as Socket, this.#mark, stop);
    if (signal?.aborted === true) abort();
    else stdin?.write(`${[verb, ...parts.map(base64)].join(' ')}\n`);

    const answered = Promise.all([out.lastLine, err.lastLine]).then(([line]) => line.split(' '));
    const end = await Promise.race([answered, stopped, this.#closed.then(() => undefined)]);
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    const output = { stdout: out.take(), stderr: err.take() };
    if (Array.isArray(end)) {
      const [, code, isUnchanged] = end;
      if (isUnchanged !== 'True' || ++this.#requests >= MOST_REQUESTS) this.end();
      // Between requests, the host does not keep Node running. It ends when its stdin closes.
      for (const part of [this.#process, stdin, stdout, stderr]) (part as Socket).unref();
      return { exitCode: Number(code), ...output };
    }
    this.end();
    if (end === OUTPUT_LIMIT) return { failure: end, stdout: '', stderr: '' };
    const { exitCode, signalCode } = this.#process;
    return { exitCode: exitCode ?? undefined, failure: end ?? killedBy(signalCode), ...output };
  }

  end(): void {
    const { pid } = this.#process;
    if (this.#hasEnded || pid === undefined) return;
    this.#hasEnded = true;
    // The executable may be a shim, whose child is the real pwsh.
    if (this.start.host.platform === 'win32') endWindowsTree(this.start.host, pid);
    else signalGroup(pid, 'SIGKILL');
    this.#process.kill('SIGKILL');
  }
}

/** What one stream of a host carries for one request. */
class StreamAnswer {
  /** The line that ends the answer, from the mark on. */
  readonly lastLine: Promise<string>;
  readonly #chunks: Buffer[] = [];
  #size = 0;
  #onData: (chunk: Buffer) => void = () => undefined;

  constructor(
    private readonly stream: Socket,
    private readonly mark: string,
    stop: (failure: ProcessFailure) => void,
  ) {
    let tail = '';
    this.lastLine = new Promise((resolve) => {
      this.#onData = (chunk) => {
        this.#size += chunk.length;
        if (this.#size > LIMITS.outputBytes + TAIL_BYTES) {
          stop(OUTPUT_LIMIT);
          return;
        }
        this.#chunks.push(chunk);
        tail = (tail + chunk.subarray(-TAIL_BYTES).toString('latin1')).slice(-TAIL_BYTES);
        if (tail.includes(mark) && tail.endsWith('\n')) resolve(tail.slice(tail.indexOf(mark)).trim());
      };
    });
    stream.on('data', this.#onData);
  }

  /** Stops reading, and gives the text before the last line. */
  take(): string {
    this.stream.off('data', this.#onData);
    return Buffer.concat(this.#chunks).toString().split(this.mark)[0] ?? '';
  }
}
