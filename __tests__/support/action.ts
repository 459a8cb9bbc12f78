import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ACTION, cleanEnv, PROJECT } from './bundle.js';
import { makeRepo } from './repo.js';

export const METADATA = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));
export const REPOSITORY = { id: 1, full_name: 'acme/machines' };
export const FORK = { id: 2, full_name: 'visitor/machines' };
export const HEAD_SHA = 'a'.repeat(40);
export const BASE_SHA = 'b'.repeat(40);
export const MERGE_SHA = 'c'.repeat(40);
export const TOKEN = 'workflow-token-0123456789';

/** The payload of an event about pull request 7. */
export function pullRequest({ from = REPOSITORY, head = HEAD_SHA, action = 'synchronize', ...more } = {}) {
  const pull = { number: 7, head: { sha: head, repo: from }, base: { sha: BASE_SHA, repo: REPOSITORY }, ...more };
  return { action, repository: REPOSITORY, pull_request: pull };
}

/**
 * The variables of a job on a hosted runner. With `github`, a server from `startGithub`, the event is by default a
 * pull request whose head is checked out; without, it is a push.
 */
export function jobEnv(workspace, { github, event = github ? 'pull_request' : 'push', payload, env } = {}) {
  const temp = makeRepo({ 'event.json': payload ?? (event === 'push' ? {} : pullRequest()), output: '', summary: '' });
  return {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: REPOSITORY.full_name,
    GITHUB_SHA: HEAD_SHA,
    GITHUB_RUN_ID: '99',
    GITHUB_SERVER_URL: 'https://github.example',
    // Never the default, so that no test can reach the real API.
    GITHUB_API_URL: github?.url ?? 'none:',
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
    RUNNER_ENVIRONMENT: 'github-hosted',
    ...env,
  };
}

const unescape = (text) => text.replace(/%(25|0D|0A|3A|2C)/g, (code) => decodeURIComponent(code));

/** The workflow commands that the runner would find in a stream, in either form. */
export function commandsIn(stream) {
  return stream.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, list = '', message] =
      /^[\s\u0085]*::(\S+?)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([^\s\]]+)(?: (.*?))?\](.*)$/s.exec(line) ?? [];
    if (name === undefined) return [];
    const properties = [...list.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => {
      return [key, /line|col/i.test(key) ? Number(value) : unescape(value)];
    });
    return [{ name, ...Object.fromEntries(properties), message: unescape(message) }];
  });
}

/**
 * Runs the built action as the runner does: `inputs` over the defaults of action.yml, and the rest as for `jobEnv`.
 * It has a token only when there is a `github` to use it on. `started` is given the process.
 *
 * `log` is both streams less the commands that register masks, and nothing in it is masked.
 */
export async function action(workspace, inputs = {}, { bundle = ACTION, started, ...job } = {}) {
  const defaults = Object.entries(METADATA.inputs).map(([name, input]) => [name, input.default ?? '']);
  const given = { ...Object.fromEntries(defaults), token: job.github ? TOKEN : '', ...inputs };
  const variables = Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]);
  const env = cleanEnv({ ...Object.fromEntries(variables), ...jobEnv(workspace, job) });

  const child = spawn(process.execPath, [bundle], { cwd: workspace, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const streams = { stdout: '', stderr: '' };
  for (const name in streams) child[name].setEncoding('utf8').on('data', (text) => (streams[name] += text));
  const [[status]] = await Promise.all([once(child, 'close'), started?.(child)]);

  const both = streams.stdout + streams.stderr;
  const commands = commandsIn(both);
  const records = readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2\r?$/gm);
  const outputs = Object.fromEntries([...records].map(([, name, , value]) => [name, value]));
  const reportText = existsSync(outputs['report-file'] ?? '') ? readFileSync(outputs['report-file'], 'utf8') : '';
  return {
    status,
    ...streams,
    log: both.replace(/^::add-mask::.*\r?\n/gm, ''),
    commands,
    masks: commands.filter(({ name }) => name === 'add-mask').map(({ message }) => message),
    annotations: commands
      .filter(({ name }) => ['error', 'warning', 'notice'].includes(name))
      .map(({ name, ...rest }) => ({ level: name, ...rest })),
    outputs,
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    report: reportText === '' ? undefined : JSON.parse(reportText),
  };
}
