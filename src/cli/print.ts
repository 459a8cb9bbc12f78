/** The report on standard output, in the format that was asked for. */
import { fstatSync } from 'node:fs';
import type { GithubSurroundings } from '../github/surroundings.js';
import type { Host } from '../host.js';
import type { Options } from '../options/options.js';
import type { GateResult } from '../outcome.js';
import { renderText } from '../report/text.js';
import { RULES } from '../rules/index.js';

export type Streams = Pick<NodeJS.Process, 'stdout' | 'stderr'>;

interface Terminal {
  streams: Streams;
  env: Host['env'];
  /** Present in a workflow job, whose runner reads both streams for commands. */
  guard?: GithubSurroundings['guard'];
}

export async function printResult(run: GateResult, options: Options, { streams, env, guard }: Terminal): Promise<void> {
  const print = (stream: Streams[keyof Streams], text: string, form: 'text' | 'json'): void => {
    // The runner cannot read what goes to a file, and a guard would alter an exported document.
    stream.write(guard === undefined || (stream === streams.stdout && isExportToFile()) ? text : guard(text, form));
  };
  const isExportToFile = (): boolean => options.mode === 'export' && fstatSync(streams.stdout.fd).isFile();
  const printText = async (stream: Streams[keyof Streams]): Promise<void> => {
    const colour = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : !env.NO_COLOR && stream.isTTY && env.TERM !== 'dumb';
    print(stream, await renderText(run, { colour }), 'text');
  };

  if (options.format === 'text') {
    if (options.mode !== 'export' || options.exportFile !== undefined) return printText(streams.stdout);
    const { renderExport } = await import('../report/export.js');
    print(streams.stdout, (await renderExport(run)) ?? '', 'text');
    return printText(streams.stderr);
  }
  print(streams.stdout, await render(run, options), options.format === 'markdown' ? 'text' : 'json');
}

/** Only JSON is for the reader of the log. The others are made to be passed on. */
async function render(run: GateResult, { format, label }: Options): Promise<string> {
  const report = (await import('../report/build.js')).buildReport(run, format === 'json' ? 'log' : 'published');
  if (format === 'json') return (await import('../report/json.js')).renderJson(report);
  if (format === 'sarif') return (await import('../report/sarif.js')).renderSarif(report, RULES);
  const { renderMarkdown } = await import('../report/markdown.js');
  return renderMarkdown(report, { target: 'summary', limit: 1024 * 1024, label });
}
