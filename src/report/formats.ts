/** The output formats. To add one, name it in `FORMATS` in config/options.ts and give it an entry here. */
import type { Format } from '../config/options.js';
import { RULES } from '../rules/index.js';
import type { View } from '../secrets/sensitive.js';
import type { GateResult } from './outcome.js';
import type { Report } from './report.js';
import { renderText } from './text/page.js';

export interface RenderOptions {
  /** The view of a JSON report. Text always shows the log view, and the other formats the published one. */
  view: View;
  colour?: boolean;
  label?: string;
}

export interface OutputFormat {
  /** Tells how to escape the output for a workflow's log. JSON must keep its value. */
  syntax: 'text' | 'json';
  render(run: GateResult, options: RenderOptions): Promise<string>;
}

/** GitHub's limit for a job summary. */
const MARKDOWN_BYTES = 1024 * 1024;

/** Each renderer but the default one is loaded when it is first used, so that a clean `validate` pays for none. */
export const OUTPUT_FORMATS: Record<Format, OutputFormat> = {
  text: {
    syntax: 'text',
    render: (run, { colour = false }) => renderText(run, { colour }),
  },
  json: {
    syntax: 'json',
    async render(run, { view }) {
      const { renderJson } = await import('./json.js');
      return renderJson(await reportOf(run, view));
    },
  },
  sarif: {
    syntax: 'json',
    async render(run) {
      const { renderSarif } = await import('./sarif.js');
      return renderSarif(await reportOf(run, 'published'), RULES);
    },
  },
  markdown: {
    syntax: 'text',
    async render(run, { label }) {
      const { renderMarkdown } = await import('./markdown/page.js');
      return renderMarkdown(await reportOf(run, 'published'), { target: 'summary', limit: MARKDOWN_BYTES, label });
    },
  },
};

async function reportOf(run: GateResult, view: View): Promise<Report> {
  const { buildReport } = await import('./build.js');
  return buildReport(run, view);
}
