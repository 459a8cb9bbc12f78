/** Starts Microsoft's executable. No value ever goes on its command line, which other users of the machine can read. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Host } from '../../../base/host.js';
import { supports } from '../../../dsc/versions.js';
import { withVariables } from '../../../process/environment.js';
import { delayOf, runProcess, type ProcessResult } from '../../../process/run.js';
import type { ResourceSetup } from '../../../resources/setup.js';
import { looksSecret } from '../../../secrets/secret-names.js';
import type { SensitiveValues } from '../../../secrets/sensitive.js';
import { stringifyJson } from '../../../value/json.js';
import { objectOf, type Value } from '../../../value/value.js';
import type { RunDocument } from '../../request.js';
import type { BackendFailure } from '../backend.js';
import { Transcript, type Listener, type TranscriptEntry } from './transcript.js';

export type ConfigVerb = 'test' | 'set' | 'export';

/** A selected document; or a document, or the properties of an include, that is no file. */
export type DscInput = RunDocument | { inline: Value; configRoot: string; asInclude?: boolean };

interface SessionListener extends Listener {
  /** How many instances the entry that has just started stands for. Each of them gets the time limit. */
  size?(): number;
}

export interface DscSession {
  /** The instances that dsc finished or skipped, in its order. */
  entries: TranscriptEntry[];
  failure?: Omit<BackendFailure, 'at'> & { at?: TranscriptEntry };
  stdout: string;
}

export class Dsc {
  readonly #interrupt = new AbortController();
  #holds = 0;

  constructor(
    private readonly executable: string,
    private readonly host: Host,
    private readonly setup: Pick<ResourceSetup, 'options' | 'signal' | 'sensitive' | 'onCall'>,
  ) {
    setup.signal.addEventListener('abort', () => this.#passOnInterrupt(), { once: true });
    this.#passOnInterrupt();
  }

  /** The scheduler's signal. It follows the run's own signal, which ends dsc, once dsc's results are recorded. */
  get interrupted(): AbortSignal {
    return this.#interrupt.signal;
  }

  async uninterrupted<T>(work: () => Promise<T>): Promise<T> {
    this.#holds++;
    try {
      return await work();
    } finally {
      this.#holds--;
      this.#passOnInterrupt();
    }
  }

  #passOnInterrupt(): void {
    if (this.setup.signal.aborted && this.#holds === 0) this.#interrupt.abort();
  }

  async config(verb: ConfigVerb, input: DscInput, listener: SessionListener = {}): Promise<DscSession> {
    const run = (flags: string[], file: string, stdin?: string, configRoot?: string): Promise<DscSession> => {
      const args = ['-t', 'json', '-p', 'json', 'config', ...flags, verb, '-f', file, '-o', 'json'];
      return this.#run(verb, args, stdin, configRoot, listener);
    };
    if ('inline' in input) {
      return run(input.asInclude === true ? ['--as-include'] : [], '-', yamlSafe(input.inline), input.configRoot);
    }
    const { absolute } = input.scope.file;
    if (input.parameters.size === 0) return run([], absolute);

    const { dscVersion } = this.setup.options;
    // In the plain shape 3.2 takes a one-item array, or an object with a `value` key, for an entry of the ARM shape.
    const shaped = (value: Value): Value => (supports(dscVersion, 'armParameters') ? { value } : value);
    const text = yamlSafe({
      parameters: objectOf([...input.parameters].map(([name, { value }]) => [name, shaped(value)])),
    });
    if (supports(dscVersion, 'parametersOnStdin')) return run(['--parameters-file', '-'], absolute, text);
    const folder = await mkdtemp(path.join(this.host.env.RUNNER_TEMP ?? tmpdir(), 'dsc-gate-'));
    try {
      const file = path.join(folder, 'parameters.json');
      await writeFile(file, text, { mode: 0o600 });
      return await run(['--parameters-file', file], absolute);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async #run(
    verb: ConfigVerb,
    args: string[],
    input: string | undefined,
    configRoot: string | undefined,
    listener: SessionListener,
  ): Promise<DscSession> {
    const { options, signal } = this.setup;
    const mutating = verb === 'set';
    // The limit is for one instance, so the clock starts anew whenever dsc moves on.
    const clock = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    let seconds = 0;
    const restartTimer = (instances: number): void => {
      seconds = Math.max(1, instances) * (mutating ? options.applyTimeout : options.timeout);
      clearTimeout(timer);
      timer = setTimeout(() => clock.abort(), delayOf(seconds));
    };
    const transcript = new Transcript({
      start(entry) {
        listener.start?.(entry);
        restartTimer(listener.size?.() ?? 1);
      },
      finish(entry) {
        restartTimer(1);
        listener.finish?.(entry);
      },
    });
    // At finer levels dsc logs secure values.
    const env = withVariables(this.host, { DSC_CONFIG_ROOT: configRoot, DSC_TRACE_LEVEL: 'warn' });
    restartTimer(1);
    const started = performance.now();
    const result = await runProcess({
      host: { ...this.host, env },
      executable: this.executable,
      args,
      input,
      mutating,
      timeout: Infinity,
      signal: AbortSignal.any([signal, clock.signal]),
      onStderr: (chunk) => transcript.write(chunk),
    });
    const call = { title: 'dsc', executable: this.executable, request: { operation: verb, args } };
    this.setup.onCall?.({ ...result, ...call, milliseconds: performance.now() - started });
    const succeeded = result.exitCode === 0 && result.failure === undefined;
    if (succeeded) transcript.close();
    clearTimeout(timer);

    const session = { entries: transcript.entries, stdout: result.stdout };
    if (succeeded) return session;
    const { unfinished: at, explanation } = transcript.closeAfterFailure();
    registerQuotedSecrets(explanation, this.setup.sensitive);
    if (signal.aborted) return { ...session, failure: { at, cause: 'interrupt', message: 'The run was interrupted.' } };
    const what = clock.signal.aborted
      ? `did not finish within the time limit of ${seconds} s, and was ended. If it needs longer, raise '${mutating ? 'apply-timeout' : 'timeout'}'`
      : howItEnded(result);
    const message = `dsc ${what}.${explanation === '' ? '' : ` It said: ${explanation}`}`;
    return { ...session, failure: { at, cause: result.failure === undefined ? 'error' : 'aborted', message } };
  }
}

/** A schema error may quote a whole state, which no result has shown. */
function registerQuotedSecrets(text: string, sensitive: SensitiveValues): void {
  for (const [, name = '', value = ''] of text.matchAll(/"(\w+)": ?"((?:[^"\\]|\\.)*)"/g)) {
    if (looksSecret(name, value)) sensitive.add(value, { secret: true, source: `property ${name}` });
  }
}

export function howItEnded({ failure: fault, exitCode = 0 }: ProcessResult): string {
  return fault?.text ?? `exited with code ${exitCode}`;
}

/** dsc reads JSON with a YAML parser, which refuses some characters and takes others for line breaks. */
function yamlSafe(value: Value): string {
  return stringifyJson(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
