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
  const { buildReport } = await import('../report/build.js');
  switch (options.format) {
    case 'json': {
      const { renderJson } = await import('../report/json.js');
      return print(streams.stdout, renderJson(buildReport(run, 'log')), 'json');
    }
    case 'sarif': {
      const { renderSarif } = await import('../report/sarif.js');
      return print(streams.stdout, renderSarif(buildReport(run, 'published'), RULES), 'json');
    }
    case 'markdown': {
      const { renderMarkdown } = await import('../report/markdown.js');
      const markdown = renderMarkdown(buildReport(run, 'published'), {
        target: 'summary',
        limit: 1024 * 1024,
        label: options.label,
      });
      return print(streams.stdout, markdown, 'text');
    }
  }
}
