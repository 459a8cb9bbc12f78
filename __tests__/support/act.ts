/** Runs a workflow, unchanged, under act on this machine. All that it would fetch comes from a folder or from loopback. */
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect } from '@jest/globals';
import { parse } from 'yaml';
import { METADATA, pullRequest, REPOSITORY, TOKEN } from './action.js';
import { cleanEnv, PROJECT } from './bundle.js';
import { startGithub } from './github.js';
import { makeRepo, writeFiles } from './repo.js';

/** Host mode, with no container, no look-up on the network, and no server beyond loopback. */
const OFFLINE = [
  ...['ubuntu-latest', 'windows-latest', 'self-hosted'].flatMap((label) => ['-P', `${label}=-self-hosted`]),
  ...['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
  ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
];

/** act itself stands in for this one, by copying the folder. */
const CHECKOUT = 'actions/checkout@v7';

/** Notes which Node runs the action, and gives each job a tool cache of its own: act's jobs would race for one. */
const PROBE = `
  const fs = require('node:fs');
  if (process.env.INPUT_MODE) {
    fs.writeFileSync(__dirname + '/node', process.version);
    process.env.RUNNER_TOOL_CACHE = fs.mkdtempSync(__dirname + '/tools-');
  }`;

/**
 * Stands in for an action that uploads the JSON file that `input` names, if it exists. Its output `upload` has that and
 * its inputs. An upload with a name is kept for `downloader`.
 */
function uploader(folder, input, ...others) {
  const names = [input, ...others];
  return makeRepo({
    [`${folder}/action.yml`]: {
      inputs: Object.fromEntries(names.map((name) => [name, {}])),
      runs: { using: 'node24', main: 'upload.cjs' },
    },
    [`${folder}/upload.cjs`]: `
      const fs = require('node:fs');
      const inputs = ${JSON.stringify(names)}.map((name) => [name, process.env['INPUT_' + name.toUpperCase()]]);
      if (!fs.existsSync(inputs[0][1])) process.exit();
      const { ARTIFACTS, INPUT_NAME } = process.env;
      if (INPUT_NAME) fs.cpSync(inputs[0][1], [ARTIFACTS, INPUT_NAME, require('node:path').basename(inputs[0][1])].join('/'));
      const upload = { ...Object.fromEntries(inputs), content: JSON.parse(fs.readFileSync(inputs[0][1], 'utf8')) };
      fs.appendFileSync(process.env.GITHUB_OUTPUT, 'upload=' + JSON.stringify(upload) + '\\n');`,
  });
}

/** Stands in for actions/download-artifact, given a `name`, or a `pattern` that ends in `*` and `merge-multiple`. */
function downloader() {
  return makeRepo({
    'action.yml': {
      inputs: { name: {}, pattern: {}, path: {}, 'merge-multiple': {} },
      runs: { using: 'node24', main: 'download.cjs' },
    },
    'download.cjs': `
      const fs = require('node:fs');
      const { ARTIFACTS, INPUT_NAME, INPUT_PATTERN, INPUT_PATH } = process.env;
      const matches = (name) => name.startsWith(INPUT_PATTERN.slice(0, -1));
      for (const name of INPUT_NAME ? [INPUT_NAME] : fs.readdirSync(ARTIFACTS).filter(matches)) {
        fs.cpSync(ARTIFACTS + '/' + name, INPUT_PATH, { recursive: true });
      }`,
  });
}

const mirrors = [];
afterEach(() => mirrors.splice(0).forEach((server) => server.close().closeAllConnections()));

/** A mirror of DSC's releases, whose every archive holds these files. */
async function startMirror(files) {
  const folder = makeRepo({ dsc: '', ...files });
  chmodSync(join(folder, 'dsc'), 0o755);
  const archive = execFileSync('tar', ['-czf', '-', '.'], { cwd: folder });
  const server = createServer((_, response) => response.end(archive));
  mirrors.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const checksum = createHash('sha256').update(archive).digest('hex');
  return { checksum, url: `http://127.0.0.1:${server.address().port}` };
}

/** The built action. Its defaults name the mirror and the checksum, so that install-dsc asks no other host. */
function ourAction(mirror) {
  const metadata = structuredClone(METADATA);
  metadata.inputs['dsc-mirror'].default = mirror.url;
  metadata.inputs['dsc-checksum'].default = mirror.checksum;
  const folder = makeRepo({ 'action.yml': metadata });
  cpSync(join(PROJECT, 'dist'), join(folder, 'dist'), { recursive: true });
  return folder;
}

/**
 * Runs a workflow on an event, in a repository with `files`. The token has the permissions of the workflow's jobs and
 * no more. `changed` lists the pull request's files, and `release` holds the files that install-dsc gets.
 * `checkout` is a clone to run in, and `server` holds more settings of the mock of GitHub. `artifacts` is the folder
 * of uploads, which a re-run shares with the first attempt.
 */
export async function act(
  workflow,
  event,
  files,
  { changed = [], release, payload, secrets, vars = {}, env, checkout, server, artifacts = makeRepo() } = {},
) {
  const { permissions, jobs } = parse(workflow);
  const allJobs = Object.values(jobs);
  const repositories = {
    'OWNER/dsc-gate@v0': ourAction(await startMirror(release)),
    'actions/upload-artifact@v7': uploader('.', 'path', 'name'),
    'actions/download-artifact@v8': downloader(),
    'github/codeql-action@v4': uploader('upload-sarif', 'sarif_file', 'category'),
  };
  // act would try to fetch any other action.
  const wanted = allJobs
    .flatMap(({ steps }) => steps)
    .flatMap(({ uses }) => uses?.replace(/^([^/]+\/[^/]+)\/.*@/, '$1@') ?? []);
  expect(wanted.filter((name) => name !== CHECKOUT && !(name in repositories))).toEqual([]);

  const granted = Object.assign({}, ...allJobs.map((job) => job.permissions ?? permissions));
  const github = await startGithub({ permissions: granted, files: changed, ...server });
  const home = makeRepo({
    'event.json': payload ?? (event === 'pull_request' ? pullRequest() : {}),
    'probe.cjs': PROBE,
  });
  const cwd = checkout ?? makeRepo();
  writeFiles(cwd, { ...files, '.github/workflows/workflow.yml': workflow });
  execFileSync('git', ['init', '-q'], { cwd });

  const variables = {
    GITHUB_REPOSITORY: REPOSITORY.full_name,
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.url,
    ARTIFACTS: artifacts,
    RUNNER_ENVIRONMENT: allJobs[0]['runs-on'].includes('self-hosted') ? 'self-hosted' : 'github-hosted',
    NODE_OPTIONS: `--require ${join(home, 'probe.cjs')}`,
    ...env,
  };
  const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  // With act's masks off, the log shows any secret that the action prints.
  const args = [
    ...[event, '--json', '--insecure-secrets', '-e', join(home, 'event.json'), ...OFFLINE],
    ...flags('--local-repository', repositories),
    ...flags('--secret', { GITHUB_TOKEN: TOKEN, ...secrets }),
    ...flags('--var', vars),
    ...flags('--env', variables),
  ];
  const own = { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_STATE_HOME: home };
  const options = {
    cwd,
    env: cleanEnv({ ...own, ACT_DISABLE_VERSION_CHECK: '1', DOCKER_HOST: `unix://${home}/none.sock` }),
    maxBuffer: 2 ** 26,
  };
  const [error, log, stderr] = await new Promise((done) => execFile('act', args, options, (...result) => done(result)));

  if (!existsSync(join(home, 'node'))) throw new Error(`The action never started.\n${log}${stderr}`);
  expect(readFileSync(join(home, 'node'), 'utf8')).toBe(process.version);
  const records = log.match(/^\{.*/gm).map((line) => JSON.parse(line));
  const of = (command) => records.filter((record) => record.command === command);
  const annotations = (level) => of(level).map(({ kvPairs, arg }) => ({ ...kvPairs, message: arg }));
  const { upload, ...outputs } = Object.fromEntries(of('set-output').map(({ name, arg }) => [name, arg]));
  return {
    passed: error === null,
    log: records.flatMap((record) => (record.raw_output ? record.msg : [])).join(''),
    errors: annotations('error'),
    warnings: annotations('warning'),
    summaries: of('summary').map(({ content }) => content),
    outputs,
    upload: upload && JSON.parse(upload),
    artifacts: readdirSync(artifacts).sort(),
    github,
    comments: github.comments.map(({ body }) => body),
  };
}
