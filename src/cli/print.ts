/** The report on standard output, in the format that was asked for. */
import type { GithubContext } from '../github/runtime-context.js';
import type { Host } from '../base/host.js';
import type { Options } from '../config/options.js';
import type { GateResult } from '../report/outcome.js';
import { OUTPUT_FORMATS } from '../report/formats.js';
import { statOf, writeFailure, writeStream } from '../workspace/write.js';

export type Streams = Pick<NodeJS.Process, 'stdout' | 'stderr'>;

interface Terminal {
  streams: Streams;
  env: Host['env'];
  /** Present in a workflow job, whose runner reads both streams for commands. */
  guard?: GithubContext['guard'];
}

export async function printOutput({ stdout }: Streams, text: string): Promise<void> {
  await writeStream(stdout, text).catch((error: unknown) => {
    throw writeFailure('Standard output', error);
  });
}

function hasColour({ isTTY }: { isTTY?: boolean }, { FORCE_COLOR, NO_COLOR, TERM }: Host['env']): boolean {
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  // A file or a pipe has no isTTY, and picocolors would take undefined as leave to guess.
  return isTTY === true && !NO_COLOR && TERM !== 'dumb';
}

export async function printResult(run: GateResult, options: Options, { streams, env, guard }: Terminal): Promise<void> {
  const print = async (stream: Streams[keyof Streams], text: string, form: 'text' | 'json'): Promise<void> => {
    // The runner cannot read what goes to a file, and a guard would alter an exported document or a patch.
    const guarded = guard === undefined || (stream === streams.stdout && isSavedToFile()) ? text : guard(text, form);
    if (stream === streams.stdout) await printOutput(streams, guarded);
    else stream.write(guarded);
  };
  const isSavedToFile = (): boolean =>
    (options.mode === 'export' || run.patch !== undefined) && statOf(streams.stdout.fd)?.isFile() === true;
  const format = OUTPUT_FORMATS[options.format];
  const printReport = async (stream: Streams[keyof Streams]): Promise<void> => {
    await print(
      stream,
      await format.render(run, { view: 'log', colour: hasColour(stream, env), label: options.label }),
      format.syntax,
    );
  };

  if (run.patch !== undefined) {
    await print(streams.stdout, run.patch, 'text');
    return printReport(streams.stderr);
  }
  if (options.format !== 'text' || options.mode !== 'export' || options.exportFile !== undefined) {
    return printReport(streams.stdout);
  }
  // An export without a file prints its document, so the report goes to standard error.
  const { renderExport } = await import('../report/export.js');
  const document = await renderExport(run);
  if (document !== undefined) await print(streams.stdout, document, 'text');
  return printReport(streams.stderr);
}
