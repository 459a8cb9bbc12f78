import { openJob } from '../../src/github/job.js';
import { parseOptions } from '../../src/config/parse-options.js';
import { jobEnv, TOKEN } from '../support/action.js';
import { makeRepo } from '../support/repo.js';

const QUICK = { request: 20_000, pause: 1, outage: 60_000 };

/** The options and host of a job, for tests that stay in this process. */
export function setting({ workspace = makeRepo(), inputs = {}, platform = 'linux', ...job } = {}) {
  const given = { token: job.github && TOKEN, ...inputs };
  const options = parseOptions((name) => given[name], { cwd: workspace, platform: process.platform });
  return { options, host: { platform, arch: 'x64', cwd: workspace, env: jobEnv(workspace, job) } };
}

/** A job that does not pause between requests. */
export function quickJob({ signal, timeouts, ...rest } = {}) {
  const { options, host } = setting(rest);
  return openJob(options, host, signal, { ...QUICK, ...timeouts });
}
