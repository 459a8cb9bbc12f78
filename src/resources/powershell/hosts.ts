/** The long-lived pwsh processes of a run, and the choice of which calls they take. */
import { foldersIn, variable, withoutVariable } from '../../process/environment.js';
import { hostFor, type ProcessRequest, type ProcessResult } from '../../process/run.js';
import { PowerShellHost } from './host.js';
import { moduleCode, moduleFolders } from './module-code.js';
import { recognise, type ScriptCall } from './recognise.js';
import { canShareProcess, needsOwnProcess } from './screen.js';

/** The variables that differ from call to call. A host serves only calls that agree with it in all others. */
const CALL_VARIABLES = ['DSC_CONFIG_ROOT', 'RUNNER_TRACKING_ID'];
const IDLE_MILLISECONDS = 30_000;

interface Pooled {
  host: PowerShellHost;
  /** All that the process was started with. */
  key: string;
  /** The pool's generation when the process started. */
  generation: number;
  /** The folders of PSModulePath, as pwsh has extended it. */
  moduleRoots: string[];
  idleTimer?: NodeJS.Timeout;
}

export class PowerShellHosts {
  #idle: Pooled[] = [];
  #busy = 0;
  /** A host of an earlier generation may have cached what has changed since. It still screens code, but runs none. */
  #generation = 0;
  /** By the text of a script or module: whether it may share a process. */
  readonly #screened = new Map<string, boolean>();
  /** By a module's name: its code when it was last used. */
  readonly #modules = new Map<string, string>();
  /** The executables that could not run a host, as under a policy that constrains the language. */
  readonly #unable = new Set<string>();

  constructor(private readonly limit: number) {}

  /** Keeps later calls out of the running hosts, after a change that may have altered anything on the machine. */
  outdate(): void {
    this.#generation++;
  }

  /** Runs a command in a host. Undefined means that nothing was run, and that it needs a process of its own. */
  async run(request: ProcessRequest): Promise<ProcessResult | undefined> {
    const call = recognise(request);
    if (call === undefined || needsOwnProcess(request.input ?? '')) return undefined;
    if (call.scripts.some((text) => this.#screened.get(text) === false)) return undefined;
    this.#busy++;
    let pooled = await this.#take(request, call);
    try {
      if (pooled === undefined || !(await this.#mayHost(pooled, request, call))) return undefined;
      while (pooled !== undefined && (pooled.generation < this.#generation || pooled.host.hasEnded)) {
        pooled.host.end();
        pooled = await this.#take(request, call);
      }
      const host = hostFor(request);
      const variables = CALL_VARIABLES.map((name) => [name, variable(host, name) ?? []].flat().join('='));
      return await pooled?.host.request('call', [call.command, request.input ?? '', ...variables], request);
    } finally {
      this.#busy--;
      if (pooled !== undefined) this.#release(pooled);
    }
  }

  async #mayHost({ host, moduleRoots }: Pooled, request: ProcessRequest, call: ScriptCall): Promise<boolean> {
    const texts = [...call.scripts];
    for (const name of call.modules) {
      const code = moduleCode([...moduleFolders(moduleRoots, name), ...call.moduleFolders]);
      if (code === undefined) return false;
      const whole = code.join('\0');
      if ((this.#modules.get(name) ?? whole) !== whole) this.outdate();
      this.#modules.set(name, whole);
      texts.push(...code);
    }
    for (const text of texts) {
      if (!this.#screened.has(text) && !needsOwnProcess(text)) {
        const { stdout, exitCode, failure } = await host.request('names', [text], request);
        const isRead = exitCode === 0 && failure === undefined && !host.hasEnded;
        this.#screened.set(text, isRead && canShareProcess(stdout.split('\0').filter(Boolean)));
      }
      if (this.#screened.get(text) !== true) return false;
    }
    return true;
  }

  async #take(request: ProcessRequest, { flags }: ScriptCall): Promise<Pooled | undefined> {
    const { executable } = request;
    const { env, cwd } = CALL_VARIABLES.reduce(withoutVariable, request.host);
    const key = JSON.stringify([executable, flags, cwd, env]);
    this.#idle = this.#idle.filter(({ host }) => !host.hasEnded);
    // The host that was used last has compiled the most.
    const index = this.#idle.findLastIndex((pooled) => pooled.key === key);
    if (index >= 0) {
      const [pooled] = this.#idle.splice(index, 1);
      clearTimeout(pooled?.idleTimer);
      return pooled;
    }
    if (this.#unable.has(executable)) return undefined;
    if (this.#busy + this.#idle.length > this.limit) this.#idle.shift()?.host.end();

    const generation = this.#generation;
    const host = new PowerShellHost({ host: request.host, executable, args: flags });
    const { stdout } = await host.request('module-path', [], request);
    if (host.hasEnded) {
      this.#unable.add(executable);
      return undefined;
    }
    const moduleRoots = foldersIn({ ...request.host, env: { PSModulePath: stdout } }, 'PSModulePath') ?? [];
    return { host, key, generation, moduleRoots };
  }

  #release(pooled: Pooled): void {
    pooled.idleTimer = setTimeout(() => pooled.host.end(), IDLE_MILLISECONDS).unref();
    this.#idle.push(pooled);
  }
}
