/** The action's entry: inputs in, report out. */
import * as core from '@actions/core';
import { exitAfter } from './base/exit.js';
import { currentHost } from './base/host.js';
import { interruptSignal } from './base/interrupt.js';
import { describeFailure } from './base/usage-error.js';
import { runMode } from './cli/context.js';
import { REPORT_MODE } from './config/options.js';
import { parseOptions } from './config/parse-options.js';
import { openJob } from './github/job.js';
import { guardText } from './github/log.js';
import { outdateComments } from './github/publish.js';
import { reportToRunner } from './github/runner.js';
import { baseReaderOf, githubContext } from './github/runtime-context.js';
import { renderText } from './report/text/page.js';
import { redactText } from './secrets/redact.js';
import { SensitiveValues } from './secrets/sensitive.js';

/** The secrets known so far. They are kept outside `main`, so that the message of any crash is redacted too. */
let sensitive = new SensitiveValues();

const host = currentHost();
const signal = interruptSignal();

async function main(): Promise<number> {
  const options = parseOptions((name) => core.getInput(name, { trimWhitespace: false }), host);
  const github = await githubContext(options, host, (text) => process.stdout.write(text), { signal });
  sensitive = github.sensitive;

  if (options.mode === REPORT_MODE) return (await import('./github/fleet-runner.js')).reportFleet(options, github);

  let dscFolder = '';
  const onInstalled = (folder: string): void => {
    dscFolder = folder;
  };
  const base = baseReaderOf(github.job, options);
  const run = await runMode(options, { ...github, base, ownHost: host, signal, interactive: false, onInstalled });
  github.log(await renderText(run, { colour: false }));
  await reportToRunner(run, options, github);
  core.setOutput('dsc-folder', dscFolder);
  await run.onDelivered?.();
  return run.outcome.verdict === 'passed' ? 0 : 1;
}

function fail(error: unknown): number {
  core.error(guardText(redactText(describeFailure(error), sensitive, 'log'), sensitive), { title: 'dsc-gate' });
  try {
    core.setOutput('verdict', 'failed');
  } catch {
    // The outputs' file may be the very thing that failed.
  }
  return 2;
}

/** The inputs are read one by one, since their parsing may be what failed. */
async function failAndOutdate(error: unknown): Promise<number> {
  const code = fail(error);
  if (core.getInput('comment').toLowerCase() !== 'false') {
    await outdateComments(await openJob({ token: core.getInput('token'), workingDirectory: host.cwd }, host, signal));
  }
  return code;
}

process.on('uncaughtException', (error) => process.exit(fail(error)));
exitAfter(main().catch(failAndOutdate));
