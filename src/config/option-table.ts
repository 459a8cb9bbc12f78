/** Every option, once. The action's inputs and the command line's flags are both read from here. */
import { listOf } from '../base/list.js';
import { FORMATS, MODES, REPORT_MODE, type Options } from './options.js';

export interface OptionSpec {
  /** The action's input. The flag is the same with `--` in front. */
  name: string;
  key: keyof Options;
  type: 'text' | 'path' | 'lines' | 'paths' | 'switch' | 'count' | 'seconds' | 'version' | 'shard' | readonly string[];
  description: string;
  /** The default, as a user would write it. */
  default?: string;
  /** What the help calls its value. */
  value?: string;
  /** The heading that the help lists it under. Without one it is no flag, but a verb or an argument. */
  group?: 'Input' | 'Running' | 'Verdict' | 'Output' | 'GitHub';
  commandLineOnly?: boolean;
}

// prettier-ignore
export const OPTIONS: readonly OptionSpec[] = [
  { name: 'mode', key: 'mode', type: [...MODES, REPORT_MODE], default: 'validate',
    description: 'What to do: validate, test, what-if, apply, export or report.' },
  { name: 'paths', key: 'paths', type: 'lines',
    description: 'Files, folders or globs, one a line, with ! to exclude. By default, every DSC file in the repository. apply and export need files or globs.' },
  { name: 'working-directory', key: 'workingDirectory', type: 'path', value: 'folder', group: 'Input',
    description: 'The folder that relative paths start from, such as the path that the repository was checked out to.' },
  { name: 'parameters', key: 'parameters', type: 'text', value: 'yaml', group: 'Input',
    description: 'Parameter values as YAML or JSON. They beat the parameters file.' },
  { name: 'parameters-file', key: 'parametersFiles', type: 'paths', value: 'file', group: 'Input',
    description: 'YAML or JSON files of parameter values, one a line. A later file beats an earlier one, and - is standard input.' },
  { name: 'environment', key: 'environment', type: 'text', value: 'name', group: 'Input',
    description: 'The environment of the settings to use, with its documents and parameter values. By default validate checks all, and a run uses none.' },
  { name: 'dsc-version', key: 'dscVersion', type: 'version', value: 'version', group: 'Input',
    description: 'The DSC release that the files are meant for: 3.0, 3.1, 3.2, 3.3 or an exact version. By default, that of the settings, or else 3.2.' },
  { name: 'config', key: 'config', type: 'path', value: 'file', group: 'Input',
    description: 'The settings file. By default, .dsc-gate.yml at the top of the repository, if it is there.' },
  { name: 'base', key: 'base', type: 'text', value: 'ref', group: 'Input', commandLineOnly: true,
    description: 'A branch, tag or commit. The report shows how the desired state differs from that at its merge base with HEAD, and changed-only takes what has changed since then.' },
  { name: 'shard', key: 'shard', type: 'shard', value: 'i/n', group: 'Input',
    description: 'Take share i of n of the documents, for a job matrix.' },
  { name: 'engine', key: 'namedEngine', type: ['embedded', 'dsc'], value: 'name', group: 'Running',
    description: "Who runs the documents: embedded, which needs nothing installed and runs unless you name another, or dsc, Microsoft's executable. What only dsc fails on is an error, unless you name embedded." },
  { name: 'plan-file', key: 'planFile', type: 'path', value: 'file', group: 'Running',
    description: 'Where what-if writes its plan. Given to apply, the plan that it must not exceed.' },
  { name: 'only', key: 'only', type: 'lines', value: 'name', group: 'Running',
    description: 'Run only the instances of these names, one a line, with all that they depend on.' },
  { name: 'resource-path', key: 'resourcePath', type: 'paths', value: 'folder', group: 'Running',
    description: 'More folders to search for manifests, one a line. They beat installed resources.' },
  { name: 'concurrency', key: 'concurrency', type: 'count', value: 'n', group: 'Running',
    description: 'How many read-only resource calls may run at once. By default, two for each core.' },
  { name: 'powershell-hosting', key: 'powershellHosting', type: 'switch', default: 'true', group: 'Running',
    description: "Run DSC's own PowerShell scripts in long-lived pwsh processes where that cannot change a result. When false, each call starts its own." },
  { name: 'timeout', key: 'timeout', type: 'seconds', default: '300', value: 'seconds', group: 'Running',
    description: 'The time limit of one read-only resource call, in seconds.' },
  { name: 'apply-timeout', key: 'applyTimeout', type: 'seconds', default: '7200', value: 'seconds', group: 'Running',
    description: 'The time limit of one set or delete, in seconds.' },
  { name: 'lock-timeout', key: 'lockTimeout', type: 'seconds', default: '1800', value: 'seconds', group: 'Running',
    description: 'How long apply waits for another apply on this machine to end, in seconds.' },
  { name: 'verbose', key: 'verbose', type: 'switch', default: 'false', group: 'Running',
    description: "Log each resource call, redacted. The runner's debug logging does the same." },
  { name: 'install-dsc', key: 'installDsc', type: 'switch', default: 'false', group: 'Running',
    description: 'Download the official release of dsc-version, verify its checksum, cache it and use the resources that it ships.' },
  { name: 'dsc-mirror', key: 'dscMirror', type: 'text', value: 'url', group: 'Running',
    description: 'A base URL that install-dsc downloads from in place of GitHub.' },
  { name: 'dsc-checksum', key: 'dscChecksum', type: 'text', value: 'sha256', group: 'Running',
    description: 'The SHA-256 that the archive of install-dsc must have.' },
  { name: 'fail-on', key: 'failOn', type: ['error', 'warning', 'never'], value: 'level', group: 'Verdict',
    description: 'The lowest level of finding that fails the gate: error, warning or never. By default, that of the settings, or else error.' },
  { name: 'fail-on-drift', key: 'failOnDrift', type: 'switch', group: 'Verdict',
    description: 'Whether drift fails the gate. By default it does in test and apply, and not in what-if.' },
  { name: 'expect', key: 'expect', type: 'text', value: 'names', group: 'Verdict',
    description: 'For report: the machines that must have reported, by name or label, separated by commas or lines.' },
  { name: 'format', key: 'format', type: FORMATS, default: 'text', value: 'name', group: 'Output', commandLineOnly: true,
    description: `The form of the report on standard output: ${listOf(FORMATS)}.` },
  { name: 'fix', key: 'fix', type: 'switch', group: 'Output', commandLineOnly: true,
    description: 'For validate: apply the safe fixes to the files.' },
  { name: 'dry-run', key: 'dryRun', type: 'switch', group: 'Output', commandLineOnly: true,
    description: 'With fix: print the fixes as a patch, and write nothing.' },
  { name: 'report-file', key: 'reportFile', type: 'path', value: 'file', group: 'Output',
    description: 'Where to write the JSON report.' },
  { name: 'sarif-file', key: 'sarifFile', type: 'path', value: 'file', group: 'Output',
    description: 'Where to write SARIF for code scanning.' },
  { name: 'export-file', key: 'exportFile', type: 'path', value: 'file', group: 'Output',
    description: 'Where export writes its configuration document.' },
  { name: 'changed-only', key: 'changedOnly', type: 'switch', default: 'false', group: 'GitHub',
    description: 'Take only the documents that the pull request, push or merge group affects.' },
  { name: 'comment', key: 'comment', type: 'switch', default: 'true', group: 'GitHub',
    description: 'Keep one comment on the pull request up to date.' },
  { name: 'show-changes', key: 'showChanges', type: 'switch', default: 'true', group: 'GitHub',
    description: 'On a pull request, show how it changes the desired state, in the summary and the comment.' },
  { name: 'drift-issue', key: 'driftIssue', type: 'switch', default: 'false', group: 'GitHub',
    description: 'For report: keep one issue open while any machine does not comply.' },
  { name: 'suggest', key: 'suggest', type: 'switch', default: 'true', group: 'GitHub',
    description: 'On a pull request, post the fixes on changed lines as suggestions. Only the action does this.' },
  { name: 'label', key: 'label', type: 'text', value: 'name', group: 'GitHub',
    description: "A name for the run, in its report and in the comment's title. Runs with different labels never share a comment." },
  { name: 'matrix', key: 'matrix', type: 'text', value: 'json', group: 'GitHub',
    description: 'The matrix leg as JSON, which gives each leg its own comment. The action fills it in.' },
  { name: 'token', key: 'token', type: 'text', value: 'token', group: 'GitHub',
    description: "The token for GitHub's API. Without one there is no comment." },
  { name: 'trust-pull-request', key: 'trustPullRequest', type: 'switch', default: 'false', group: 'GitHub',
    description: "Allow what is refused by default: running a fork's code with privileges, and apply on a pull request." },
];
