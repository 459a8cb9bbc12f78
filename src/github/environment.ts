import type { Host } from '../base/host.js';

const TOKENS = ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'GITHUB_TOKEN'];

/** The services that those tokens open, and the files through which a process commands the runner. */
const CHANNELS = [
  'ACTIONS_ID_TOKEN_REQUEST_URL',
  'ACTIONS_RUNTIME_URL',
  'ACTIONS_RESULTS_URL',
  'ACTIONS_CACHE_URL',
  'GITHUB_ENV',
  'GITHUB_OUTPUT',
  'GITHUB_PATH',
  'GITHUB_STATE',
  'GITHUB_STEP_SUMMARY',
];
/** The runner gains command files from time to time, as it did GITHUB_ARTIFACTS, and keeps them all in this folder. */
const COMMAND_FOLDER = '_runner_file_commands';

/**
 * Splits the environment into what resources and `envvar()` may see, and the job's tokens.
 * RUNNER_TRACKING_ID stays: the runner finds the orphans of read-only calls by it.
 */
export function screenEnvironment(host: Host, token: string | undefined): { env: Host['env']; tokens: string[] } {
  const variables = Object.entries(host.env).map(([name, value = '']) => {
    return { name, value, key: host.platform === 'win32' ? name.toUpperCase() : name };
  });
  const given = variables.filter(({ key }) => TOKENS.includes(key)).map(({ value }) => value);
  const tokens = [token ?? '', ...given].filter((text) => text !== '');
  const visible = variables.filter(({ key, value }) => {
    if (key.startsWith('INPUT_') || TOKENS.includes(key) || CHANNELS.includes(key)) return false;
    return !tokens.includes(value) && !value.includes(COMMAND_FOLDER);
  });
  return { env: Object.fromEntries(visible.map(({ name, value }) => [name, value])), tokens };
}
