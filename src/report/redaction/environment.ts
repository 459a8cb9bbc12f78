/** Tells which of a run's environment variables may hold secrets of the workflow. */
import type { Host } from '../../base/host.js';
import { isSecretTextName } from '../../secrets/secret-names.js';

/** The variables that the runner, the system or the shell sets. A workflow may add others that start with `GITHUB_`. */
const PUBLIC = new RegExp(
  `^(?:${[
    'GITHUB_(?:ACTIONS|ACTION(?:_REF|_REPOSITORY)?|(?:TRIGGERING_)?ACTOR|ACTOR_ID|(?:API|GRAPHQL|SERVER)_URL|EVENT_NAME|JOB|SHA)',
    'GITHUB_(?:(?:BASE|HEAD)_REF|REF(?:_NAME|_PROTECTED|_TYPE)?|REPOSITORY(?:_OWNER)?(?:_ID)?|RETENTION_DAYS)',
    'GITHUB_(?:RUN_(?:ATTEMPT|ID|NUMBER)|WORKFLOW(?:_REF|_SHA)?)',
    'RUNNER_(?:ARCH|DEBUG|ENVIRONMENT|NAME|OS|TRACKING_ID|USER)|Image(?:OS|Version)|CI',
    'USER|LOGNAME|SUDO_USER|HOSTNAME|HOSTTYPE|OSTYPE|SHELL|LANG|LANGUAGE|LC_\\w+|TZ|(?:COLOR)?TERM|TERM_PROGRAM|EDITOR|PAGER',
    'DEBIAN_FRONTEND|XDG_\\w+|DSC_TRACE_\\w+|POWERSHELL_DISTRIBUTION_CHANNEL|npm_(?:command|lifecycle_\\w+|package_\\w+)',
    'USERNAME|USERDOMAIN\\w*|COMPUTERNAME|SESSIONNAME|OS|PATHEXT|PROCESSOR_\\w+|NUMBER_OF_PROCESSORS',
    'PATH|PSModulePath',
  ].join('|')})$`,
  'i',
);
/** The variables in which the runner or the shell names a folder. */
const FOLDER = /^(?:(?:OLD)?PWD|HOME|TMPDIR|GITHUB_WORKSPACE|RUNNER_(?:TEMP|TOOL_CACHE|WORKSPACE))$/i;
/** A drive, a share, or one of the usual top-level folders. */
const ROOTED_PATH =
  /^(?:[a-z]:[\\/]|\\\\[\w.-]+\\|\/(?:__\w|s?bin|dev|etc|github|home|lib|mnt|nix|opt|private|root|run|snap|srv|tmp|usr|var|Applications|Library|Users|Volumes)\/).*$/i;
/** Any other path is made of words, unlike a password or base64 that happens to start with a slash. */
const PATH_OF_WORDS = /^(?:~|\.{1,2})?[\\/]\.?[A-Za-z][a-z_.-]*(?:[\\/](?:[A-Z]?[a-z_.-]+)?(?:\d[\d.]{0,8})?)*$/;
/** The shortest value that is withheld. A shorter one would be found by chance. */
const SHORTEST = 4;

const SETTING_NAME = /(?:^|_)(?:ENV|ENVIRONMENT|STAGE|TIER|MODE|PORT|HOST|REGION|ZONE|LEVEL|LOCALE|VERSION|NAME)$/i;
const SETTING_VALUE =
  /^(?:\d{1,5}|v?\d+(?:\.\d+){1,3}|prod(?:uction)?|development|staging|test(?:ing)?|local(?:host)?|default|debug|release|info|warn(?:ing)?|error|main|master|latest|stable|auto|utf-?8)$/i;

export interface Variable {
  name: string;
  value: string;
}

/** The variables whose values are not published when a resource repeats them. */
export function privateVariables(env: Host['env']): Variable[] {
  const variables = Object.entries(env).map(([name, value = '']) => ({ name, value }));
  const folders = variables.filter(({ name }) => FOLDER.test(name)).map(({ value }) => `${value}/`);
  const isPath = (value: string): boolean =>
    ROOTED_PATH.test(value) ||
    PATH_OF_WORDS.test(value) ||
    folders.some((folder) => folder.length > 2 && value.startsWith(folder));
  return variables.filter(({ name, value }) => {
    if (value.length < SHORTEST || FOLDER.test(name)) return false;
    return isSecretTextName(name) || !(PUBLIC.test(name) || isPath(value));
  });
}

/** Whether a variable is an everyday setting, such as `NODE_ENV=production`, whose value a machine has by coincidence. */
export function isEverydaySetting({ name, value }: Variable): boolean {
  if (isSecretTextName(name)) return false;
  return SETTING_VALUE.test(value) || (SETTING_NAME.test(name) && /^[\w.-]{1,24}$/.test(value));
}
