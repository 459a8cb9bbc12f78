/** Carries out one call of the command line, and gives its exit code. */
import type { Host } from '../base/host.js';
import { interruptSignal } from '../base/interrupt.js';
import { tuner } from '../base/tuning.js';
import { describeFailure, UsageError } from '../base/usage-error.js';
import { hasOutputFiles, runForOutput } from '../commands/gate/deliver.js';
import { describeRules } from '../commands/rules.js';
import type { RuntimeContext } from '../commands/runtime-context.js';
import type { Options } from '../config/options.js';
import { parseOptions } from '../config/parse-options.js';
import type { GithubContext } from '../github/runtime-context.js';
import { progressPrinter } from '../report/text/progress.js';
import { redactText } from '../secrets/redact.js';
import { SensitiveValues } from '../secrets/sensitive.js';
import type { ParsedArguments } from './arguments.js';
import { printOutput, printResult, type Streams } from './print.js';

export async function runCommand(invocation: ParsedArguments, host: Host, streams: Streams): Promise<number> {
  const { command, operands } = invocation;
  const write = (text: string): unknown => streams.stderr.write(text);
  let sensitive = new SensitiveValues();
  let log: (text: string) => void = write;
  const fail = (error: unknown): number => {
    log(`error: ${redactText(describeFailure(error), sensitive, 'log')}\n`);
    return 2;
  };
  process.on('uncaughtException', (error) => process.exit(fail(error)));

  try {
    if (command === 'rules') {
      await printOutput(streams, describeRules(operands[0]));
      return 0;
    }
    const options = optionsOf(invocation, host);
    if (options.mode === 'export' && options.format !== 'text' && options.exportFile === undefined) {
      throw new UsageError(
        `With --format ${options.format} the report fills standard output. Add --export-file for the document.`,
      );
    }
    // Validation starts nothing, so the usual quick end on a signal suits it.
    const signal = options.mode === 'validate' ? new AbortController().signal : interruptSignal();
    let github: GithubContext | undefined;
    if (host.env.GITHUB_ACTIONS === 'true') {
      // No masks are sent: a step that pipes our output into a file would save the secrets with them.
      github = (await import('../github/runtime-context.js')).githubContext(options, host, write, {
        signal,
        masks: false,
      });
      ({ sensitive, log } = github);
    } else if (options.token !== undefined) sensitive.add(options.token, { secret: true, source: 'token' });

    const printer = progressPrinter({
      write: log,
      sensitive,
      interactive: github === undefined && streams.stderr.isTTY,
    });
    const surroundings: RuntimeContext = {
      host,
      sensitive,
      ...github,
      signal,
      progress: (progress) => printer.progress(progress),
      onText: tuner(),
      install: async () => (await import('../install/install.js')).installDsc(options, host, { signal }),
    };
    if (command === 'schemas') {
      const lines = await (await import('../commands/schemas.js')).saveSchemas(operands[0], options, surroundings);
      log(redactText(`${lines.join('\n')}\n`, sensitive, 'log'));
      return 0;
    }

    const run = await runForOutput(options, surroundings)
      .finally(() => printer.close())
      .catch(async (error: unknown) => {
        if (github !== undefined && options.comment)
          await (await import('../github/publish.js')).outdateComments(github.job);
        throw error;
      });
    // An output that cannot be written must not cost the other records of what an apply did.
    let code = run.outcome.verdict === 'passed' ? 0 : 1;
    const note = (error: unknown): void => void (code = fail(error));
    await printResult(run, options, { streams, env: host.env, guard: github?.guard }).catch(note);
    if (hasOutputFiles(options))
      await (
        await import('../commands/gate/write-outputs.js')
      )
        .writeReportFiles(run, options, github?.guard)
        .catch(note);
    if (github !== undefined && options.token !== undefined && !signal.aborted) {
      await (await import('../github/publish.js')).publishComment(run, options, github.job, log);
    }
    return code;
  } catch (error) {
    return fail(error);
  }
}

function optionsOf({ command, operands, read }: ParsedArguments, host: Host): Options {
  // Saving schemas starts what a test starts, so it is trusted as one.
  if (command === 'schemas') return { ...parseOptions(read, host.cwd), mode: 'test' };
  return { ...parseOptions((name) => (name === 'mode' ? command : read(name)), host.cwd), paths: operands };
}
