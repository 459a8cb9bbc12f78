/** What a verb is given: the host, the streams, and a log that keeps secrets out of errors. */
import type { Host } from '../base/host.js';
import { interruptSignal } from '../base/interrupt.js';
import { describeFailure } from '../base/usage-error.js';
import type { Options } from '../config/options.js';
import type { GithubContext } from '../github/runtime-context.js';
import { redactText } from '../secrets/redact.js';
import { SensitiveValues } from '../secrets/sensitive.js';
import type { EntryContext } from './context.js';
import type { Streams } from './print.js';

export class CliProcess {
  /** Set by `open` when the command line runs in a workflow job. */
  github?: GithubContext;
  #sensitive = new SensitiveValues();

  constructor(
    readonly host: Host,
    readonly streams: Streams,
  ) {}

  /** Writes to standard error, with every secret that is known by now redacted. */
  log(text: string): void {
    const write = this.github?.log ?? this.#write;
    write(redactText(text, this.#sensitive, 'log'));
  }

  /** Logs an error, and gives the exit code for it. */
  fail(error: unknown): number {
    this.log(`error: ${describeFailure(error)}\n`);
    return 2;
  }

  /** Prepares for a command that reads the repository or runs resources. */
  async open(options: Options): Promise<EntryContext> {
    const { host } = this;
    // Validation starts no process, so a signal may end it at once.
    const signal = options.mode === 'validate' ? new AbortController().signal : interruptSignal();
    if (host.env.GITHUB_ACTIONS === 'true') {
      const { githubContext } = await import('../github/runtime-context.js');
      // No masks are sent: a step that pipes our output into a file would save the secrets with them.
      this.github = await githubContext(options, host, this.#write, { signal, masks: false });
      this.#sensitive = this.github.sensitive;
      return { ...this.github, ownHost: host, signal, interactive: false };
    }
    const sensitive = this.#sensitive;
    if (options.token !== undefined) sensitive.add(options.token, { secret: true, source: 'token' });
    return { host, ownHost: host, sensitive, signal, log: this.#write, interactive: this.streams.stderr.isTTY };
  }

  readonly #write = (text: string): void => {
    this.streams.stderr.write(text);
  };
}
