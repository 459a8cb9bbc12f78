import type { Host } from './host.js';

const CI_MARKERS = ['CI', 'GITHUB_ACTIONS', 'TF_BUILD', 'JENKINS_URL', 'TEAMCITY_VERSION', 'CODEBUILD_BUILD_ID'];

/** Whether the log is kept by a CI system, where more people read it than the one who started the run. */
export function isCi(env: Host['env']): boolean {
  return CI_MARKERS.some((name) => !/^(?:|0|false)$/i.test(env[name] ?? ''));
}
