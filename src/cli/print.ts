/** The report on standard output, in the format that was asked for. */
import type { GithubContext } from '../github/runtime-context.js';
import type { Host } from '../base/host.js';
import type { Options } from '../config/options.js';
import type { GateResult } from '../report/outcome.js';
import { renderText } from '../report/text/page.js';
import { RULES } from '../rules/index.js';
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
    // The runner cannot read what goes to a file, and a guard would alter an exported document.
    const guarded = guard === undefined || (stream === streams.stdout && isExportToFile()) ? text : guard(text, form);
    if (stream === streams.stdout) await printOutput(streams, guarded);
    else stream.write(guarded);
  };
  const isExportToFile = (): boolean => options.mode === 'export' && statOf(streams.stdout.fd)?.isFile() === true;
  const printText = async (stream: Streams[keyof Streams]): Promise<void> => {
    await print(stream, await renderText(run, { colour: hasColour(stream, env) }), 'text');
  };

  if (options.format === 'text') {
    if (options.mode !== 'export' || options.exportFile !== undefined) return printText(streams.stdout);
    const { renderExport } = await import('../report/export.js');
    const document = await renderExport(run);
    if (document !== undefined) await print(streams.stdout, document, 'text');
    return printText(streams.stderr);
  }
  await print(streams.stdout, await render(run, options), options.format === 'markdown' ? 'text' : 'json');
}

/** Only JSON is for the reader of the log. The others are made to be passed on. */
async function render(run: GateResult, { format, label }: Options): Promise<string> {
  const report = (await import('../report/build.js')).buildReport(run, format === 'json' ? 'log' : 'published');
  if (format === 'json') return (await import('../report/json.js')).renderJson(report);
  if (format === 'sarif') return (await import('../report/sarif.js')).renderSarif(report, RULES);
  const { renderMarkdown } = await import('../report/markdown/page.js');
  return renderMarkdown(report, { target: 'summary', limit: 1024 * 1024, label });
}
