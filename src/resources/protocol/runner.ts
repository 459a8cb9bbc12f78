/**
 * Starts the commands that manifests name, within the concurrency limit, and turns each kind of failure into a
 * ResourceError.
 */
import { isCi } from '../../base/ci.js';
import type { Host } from '../../base/host.js';
import { variable, windowsProgram, withPathExtended, withVariables } from '../../process/environment.js';
import { findExecutable, findUnstartable } from '../../process/lookup.js';
import { ReadWriteLimiter } from '../../process/read-write-limiter.js';
import { runProcess, type ProcessResult } from '../../process/run.js';
import { isObject } from '../../value/value.js';
import type { CallRequest } from '../call-record.js';
import type { PowerShellHosts } from '../powershell/hosts.js';
import { MissingExecutable, ResourceError, type Message } from '../resource.js';
import type { ResourceSetup } from '../setup.js';
import type { CommandInput } from './input.js';
import { BadOutput, readJson } from './output.js';
import { readStderr } from './stderr.js';

export interface CommandCall extends CommandInput {
  /** The subject of each message about the call, such as `The get command of 'Example/File'`. */
  title: string;
  executable: string;
  /** The working folder, which is also searched for the executable. */
  folder: string;
  exitCodes?: Record<string, string>;
  /** The exit code that means success, where that is not 0. */
  expectedExit?: number;
  configRoot?: string;
  mutating?: boolean;
  /** How many instances the call changes. Each adds its time limit. */
  instances?: number;
  /** Whether the command is from one of DSC's own PowerShell manifests, so that a long-lived pwsh may run it. */
  mayBeHosted?: boolean;
  /** Whether stdout is ignored, so that its encoding does not matter. */
  ignoresOutput?: boolean;
  log?(message: Message): void;
  request?: CallRequest;
}

/** Prints the variables that a new session would get. dsc puts the user's PATH before the machine's. */
const REGISTRY_ENVIRONMENT = `
  $all = @{}
  foreach ($scope in 'Machine', 'User') {
    [Environment]::GetEnvironmentVariables($scope).GetEnumerator() | ForEach-Object { $all[$_.Key] = $_.Value }
  }
  $all['Path'] = ('User', 'Machine' | ForEach-Object { [Environment]::GetEnvironmentVariable('Path', $_) }) -join ';'
  $all.Remove('USERNAME')
  $bytes = [Text.Encoding]::UTF8.GetBytes(($all | ConvertTo-Json -Compress))
  [Console]::OpenStandardOutput().Write($bytes, 0, $bytes.Length)`;

/** A failure that is not retried, because running the command with no other call beside it would not help. */
class PermanentFailure extends ResourceError {}

export class Runner {
  readonly #limiter: ReadWriteLimiter;
  readonly #executables = new Map<string, string>();
  #host: Host;
  #powerShell: Promise<PowerShellHosts> | undefined;

  constructor(
    private readonly setup: Pick<ResourceSetup, 'options' | 'signal' | 'onCall'>,
    host: Host,
  ) {
    this.#limiter = new ReadWriteLimiter(setup.options.concurrency);
    this.#host = {
      ...host,
      env: withVariables(host, { DSC_TRACE_LEVEL: variable(host, 'DSC_TRACE_LEVEL') ?? 'warn' }),
    };
  }

  /** The host, with the environment that child processes get. */
  get host(): Host {
    return this.#host;
  }

  /** Runs a command. `read` parses its stdout, and throws BadOutput where it cannot. */
  async run<T>(invocation: CommandCall, read: (stdout: string) => T): Promise<T> {
    let messages: Message[] = [];
    const attempt = async (): Promise<T> => {
      const started = performance.now();
      const result = await this.#start(invocation);
      const { title, executable, request } = invocation;
      this.setup.onCall?.({ ...result, title, executable, request, milliseconds: performance.now() - started });
      const stderr = readStderr(result.stderr);
      messages = stderr.messages;
      try {
        const failure = failureOf(result, invocation);
        if (failure !== undefined) throw new BadOutput(failure);
        return read(result.stdout);
      } catch (error) {
        if (!(error instanceof BadOutput)) throw error;
        // The error lines are part of the failure's message, and would otherwise be shown twice.
        messages = messages.filter(({ level }) => level !== 'error');
        const isPermanent = ['timeout', 'aborted', 'not-started'].includes(result.failure?.kind ?? '');
        const quote = error.firstLine === undefined || isCi(this.#host.env) ? '' : ` It begins '${error.firstLine}'.`;
        const words = quote + (stderr.explanation === '' ? '' : ` It said: ${stderr.explanation}`);
        const thrown = new (isPermanent ? PermanentFailure : ResourceError)(`${title} ${error.message}${words}`);
        thrown.wasCutShort = ['timeout', 'aborted', 'killed', 'output-limit'].includes(result.failure?.kind ?? '');
        throw thrown;
      }
    };
    try {
      if (invocation.mutating === true) return await this.#limiter.alone(attempt);
      return await this.#limiter.shared(
        attempt,
        (error) => !(error instanceof PermanentFailure || error instanceof MissingExecutable),
      );
    } finally {
      for (const message of messages) invocation.log?.(message);
    }
  }

  /** Adds folders to the end of the PATH that child processes get. */
  extendPath(folders: readonly string[]): void {
    this.#host = withPathExtended(this.#host, folders);
  }

  /** Reloads the environment from the Windows registry, as a resource may ask after it has run an installer. */
  async refreshEnvironment(): Promise<void> {
    if (this.#host.platform !== 'win32') return;
    const invocation = {
      title: 'The reading of the environment from the registry',
      executable: windowsProgram(this.#host, 'WindowsPowerShell', 'v1.0', 'powershell.exe'),
      args: ['-NoProfile', '-NonInteractive', '-Command', REGISTRY_ENVIRONMENT],
      folder: this.#host.cwd,
    };
    const found = await this.run(invocation, readJson);
    const fresh = isObject(found) ? (found as Record<string, string>) : {};
    // The old PATH stays at the end, since it holds folders that only this run knows, such as that of `install-dsc`.
    const paths = [fresh.Path, variable(this.#host, 'PATH')].filter(Boolean);
    this.#host = { ...this.#host, env: withVariables(this.#host, { ...fresh, Path: paths.join(';') }) };
    this.#executables.clear();
  }

  async #start(invocation: CommandCall): Promise<ProcessResult> {
    const { args, stdin, folder, mutating, expectedExit, configRoot } = invocation;
    const { options, signal } = this.setup;
    const executable = this.locate(invocation);
    // A change may put another program first on PATH.
    if (mutating === true) this.#executables.clear();
    const env = withVariables(this.#host, {
      ...(configRoot !== undefined && { DSC_CONFIG_ROOT: configRoot }),
      ...invocation.variables,
    });
    const timeout = mutating === true ? options.applyTimeout * (invocation.instances ?? 1) : options.timeout;
    const host = { ...this.#host, env, cwd: folder };
    const request = { host, executable, args, input: stdin, timeout, signal, mutating, expectedExit };
    if (invocation.mayBeHosted === true && options.powershellHosting) {
      this.#powerShell ??= import('../powershell/hosts.js').then(
        ({ PowerShellHosts }) => new PowerShellHosts(options.concurrency),
      );
      const result = await (await this.#powerShell).run(request);
      if (result !== undefined) return result;
    }
    if (mutating === true) (await this.#powerShell)?.outdate();
    return runProcess(request);
  }

  /** The path of a command's executable. Throws a MissingExecutable if there is none. */
  locate({ title, executable, folder }: Pick<CommandCall, 'title' | 'executable' | 'folder'>): string {
    const key = `${folder}\0${executable}`;
    const found = this.#executables.get(key) ?? findExecutable(this.#host, executable, folder);
    if (found === undefined) {
      const script = findUnstartable(this.#host, executable, folder);
      if (script !== undefined) {
        const example = /\.ps1$/i.test(script) ? ", such as 'pwsh'," : '';
        // Another instance may yet install `name.exe`, but nothing makes `name.ps1` a program.
        throw new (/\.ps1$/i.test(executable) ? PermanentFailure : MissingExecutable)(
          `${title} needs the executable '${executable}'. '${script}' exists, but Windows can start only .exe, .com, ` +
            `.bat and .cmd files. Name the file's interpreter${example} in 'executable', and the file in 'args'.`,
        );
      }
      throw new MissingExecutable(
        `${title} needs the executable '${executable}', which was not found on PATH or in its working folder. ` +
          'Build or install it before this step, or depend on the instance that installs it.',
      );
    }
    this.#executables.set(key, found);
    return found;
  }
}

function failureOf({ failure: fault, exitCode = 0 }: ProcessResult, invocation: CommandCall): string | undefined {
  if (fault?.kind === 'timeout') {
    return `${fault.text}. If it needs longer, raise '${invocation.mutating === true ? 'apply-timeout' : 'timeout'}'`;
  }
  if (fault !== undefined && !(fault.kind === 'encoding' && invocation.ignoresOutput === true)) return fault.text;
  // Windows gives exit codes unsigned, whereas manifests write an HRESULT as a negative number.
  const code = exitCode | 0;
  const expected = (invocation.expectedExit ?? 0) | 0;
  if (code === expected) return undefined;
  if (expected !== 0) return `exited with code ${code}, where ${expected} was expected`;
  const meaning = invocation.exitCodes?.[code];
  return `exited with code ${code}${meaning === undefined || meaning === 'Error' ? '' : ` (${meaning})`}`;
}
