name: dsc-gate
description: Validate Microsoft DSC v3 configurations, preview their drift on the runner, and apply them.
branding:
  icon: check-circle
  color: blue

inputs:
  mode:
    description: 'What to do: validate, test, what-if, apply, export or report.'
    default: validate
  paths:
    description: Files, folders or globs, one a line, with ! to exclude. By default, every DSC file in the repository.
      apply and export need files or globs.
  working-directory:
    description: The folder that relative paths start from, such as the path that the repository was checked out to.
  parameters:
    description: Parameter values as YAML or JSON. They beat the parameters file.
  parameters-file:
    description: 'YAML or JSON files of parameter values, one a line. A later file beats an earlier one, and - is standard input.'
  environment:
    description: 'The environment of the settings to use, with its documents and parameter values. By default validate checks all, and a run uses none.'
  dsc-version:
    description: 'The DSC release that the files are meant for: 3.0, 3.1, 3.2, 3.3 or an exact version. By default, that of the settings, or else 3.2.'
  config:
    description: The settings file. By default, .dsc-gate.yml at the top of the repository, if it is there.
  shard:
    description: Take share i of n of the documents, for a job matrix.
  engine:
    description: "Who runs the documents: embedded, which needs nothing installed and runs unless you name another, or dsc, Microsoft's executable. What only dsc fails on is an error, unless you name embedded."
  plan-file:
    description: Where what-if writes its plan. Given to apply, the plan that it must not exceed.
  only:
    description: Run only the instances of these names, one a line, with all that they depend on.
  resource-path:
    description: More folders to search for manifests, one a line. They beat installed resources.
  concurrency:
    description: How many read-only resource calls may run at once. By default, two for each core.
  powershell-hosting:
    description: Run DSC's own PowerShell scripts in long-lived pwsh processes where that cannot change a result. When false, each call starts its own.
    default: 'true'
  timeout:
    description: The time limit of one read-only resource call, in seconds.
    default: '300'
  apply-timeout:
    description: The time limit of one set or delete, in seconds.
    default: '7200'
  lock-timeout:
    description: How long apply waits for another apply on this machine to end, in seconds.
    default: '1800'
  verbose:
    description: Log each resource call, redacted. The runner's debug logging does the same.
    default: 'false'
  install-dsc:
    description: Download the official release of dsc-version, verify its checksum, cache it and use the resources that it ships.
    default: 'false'
  dsc-mirror:
    description: A base URL that install-dsc downloads from in place of GitHub.
  dsc-checksum:
    description: The SHA-256 that the archive of install-dsc must have.
  fail-on:
    description: 'The lowest level of finding that fails the gate: error, warning or never. By default, that of the settings, or else error.'
  fail-on-drift:
    description: Whether drift fails the gate. By default it does in test and apply, and not in what-if.
  expect:
    description: 'For report: the machines that must have reported, by name or label, separated by commas or lines.'
  report-file:
    description: Where to write the JSON report.
  sarif-file:
    description: Where to write SARIF for code scanning.
  export-file:
    description: Where export writes its configuration document.
  changed-only:
    description: Take only the documents that the pull request, push or merge group affects.
    default: 'false'
  comment:
    description: Keep one comment on the pull request up to date.
    default: 'true'
  show-changes:
    description: On a pull request, show how it changes the desired state, in the summary and the comment.
    default: 'true'
  drift-issue:
    description: 'For report: keep one issue open while any machine does not comply.'
    default: 'false'
  suggest:
    description: On a pull request, post the fixes on changed lines as suggestions. Only the action does this.
    default: 'true'
  label:
    description: A name for the run, in its report and in the comment's title. Runs with different labels never share a comment.
  matrix:
    description: The matrix leg as JSON, which gives each leg its own comment. The action fills it in.
    default: ${{ toJSON(matrix) }}
  token:
    description: The token for GitHub's API. Without one there is no comment.
    default: ${{ github.token }}
  trust-pull-request:
    description: "Allow what is refused by default: running a fork's code with privileges, and apply on a pull request."
    default: 'false'

outputs:
  verdict:
    description: passed or failed.
  valid:
    description: true if validation found no error, else false.
  has-drift:
    description: true if any instance has drifted, else false.
  has-changes:
    description: false if the pull request leaves the desired state as it is, else true. It is true when there is no base to compare with.
  environments:
    description: A JSON list of the environments that the pull request affects. It lists all of them when there is no base to compare with.
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  drifted:
    description: The number of instances that have drifted.
  changed:
    description: The number of instances that apply changed.
  restart-required:
    description: true if a resource asked for a restart, else false.
  report-file:
    description: The path of the JSON report, which is always written.
  export-file:
    description: The path of the configuration document that export wrote. Empty in other modes.
  dsc-folder:
    description: The folder of the release that install-dsc fetched. Empty when nothing was installed, as in validate.

runs:
  using: node24
  main: dist/action/index.js
