/** What the environment of a run says of its readers, and which of its values may be secrets of the workflow. */
import type { Host } from '../../base/host.js';
import { isSecretTextName } from '../../secrets/secret-names.js';

const CI_MARKERS = ['CI', 'GITHUB_ACTIONS', 'TF_BUILD', 'JENKINS_URL', 'TEAMCITY_VERSION', 'CODEBUILD_BUILD_ID'];

/** Whether the log is kept by a CI system, where more people read it than the one who started the run. */
export function isCi(env: Host['env']): boolean {
  return CI_MARKERS.some((name) => !/^(?:|0|false)$/i.test(env[name] ?? ''));
}

/** The variables that the runner, the system or the shell sets. A workflow may add others that start with `GITHUB_`. */
const PUBLIC = new RegExp(
  `^(?:${[
    'GITHUB_(?:ACTIONS?|ACTOR|API|BASE|EVENT|GRAPHQL|HEAD|JOB|REF|REPOSITORY|RETENTION|RUN|SERVER|SHA|TRIGGERING|WORKFLOW)(?:_\\w+)?',
    'RUNNER_(?:ARCH|DEBUG|ENVIRONMENT|NAME|OS|TRACKING_ID|USER)|Image(?:OS|Version)|CI',
    'USER|LOGNAME|SUDO_USER|HOSTNAME|HOSTTYPE|OSTYPE|SHELL|LANG|LANGUAGE|LC_\\w+|TZ|(?:COLOR)?TERM|TERM_PROGRAM|EDITOR|PAGER',
    'DEBIAN_FRONTEND|XDG_\\w+|DSC_TRACE_\\w+|POWERSHELL_DISTRIBUTION_CHANNEL|npm_(?:command|lifecycle_\\w+|package_\\w+)',
    'USERNAME|USERDOMAIN\\w*|COMPUTERNAME|SESSIONNAME|OS|PATHEXT|PROCESSOR_\\w+|NUMBER_OF_PROCESSORS',
    'PATH|PSModulePath|(?:OLD)?PWD',
  ].join('|')})$`,
  'i',
);
const PATH = /^(?:~?[\\/]|\.{1,2}[\\/]|[a-z]:[\\/])[^\n]*$/i;
/** One base64 value in 64 starts with a slash. */
const BASE64 = /^(?=.*[A-Z])(?=.*[\d+=])(?:\/[A-Za-z\d+]*){1,3}=*$/;
/** A shorter value would be found by chance. */
const SHORTEST = 4;

/** The variables whose values are not published when a resource repeats them. */
export function privateVariables(env: Host['env']): { name: string; value: string }[] {
  return Object.entries(env)
    .map(([name, value = '']) => ({ name, value }))
    .filter(({ name, value }) => {
      if (value.length < SHORTEST || PUBLIC.test(name)) return false;
      return isSecretTextName(name) || !PATH.test(value) || (value.length >= 24 && BASE64.test(value));
    });
}
