/** A pull request in a real git repository, its shallow clones, and the part of GitHub's API that reads them. */
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { action, pullRequest, REPOSITORY } from '../support/action.js';
import { PROJECT } from '../support/bundle.js';
import { git } from '../support/git.js';
import { makeRepo, writeFiles } from '../support/repo.js';

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed' };

/** An edit is new content, null to remove the file, or a function of its text. */
function commit(repo, edits) {
  for (const [name, edit] of Object.entries(edits)) {
    if (edit === null) rmSync(join(repo, name));
    else writeFiles(repo, { [name]: edit instanceof Function ? edit(readFileSync(join(repo, name), 'utf8')) : edit });
  }
  git(repo, 'add', '--all');
  git(repo, 'commit', '--allow-empty', '--message', 'Edit');
  return git(repo, 'rev-parse', 'HEAD').trim();
}

/** More workers in production, password logins in the shared include, and an instance that is gone. */
export const THREE_CHANGES = {
  'env/prod.parameters.yaml': (text) => text.replace('workers: 8', 'workers: 16'),
  'machines/baseline.dsc.yaml': (text) => text.replace('PasswordAuthentication no', 'PasswordAuthentication yes'),
  'machines/database.dsc.yaml': (text) => text.replace(/\n {2}- name: Nightly backup[^]*/, ''),
};

/**
 * The example fleet and `files`, with a pull request that makes `edits`. The base branch then gets `meanwhile`, of which
 * the event knows nothing.
 */
export function fleetPullRequest(edits, { files = {}, meanwhile = {} } = {}) {
  const repo = makeRepo();
  cpSync(join(PROJECT, 'examples/fleet'), repo, { recursive: true });
  git(repo, 'init', '--initial-branch', 'main');
  const start = commit(repo, files);
  git(repo, 'switch', '--create', 'topic');
  const head = commit(repo, edits);
  git(repo, 'switch', 'main');
  const tip = commit(repo, meanwhile);
  git(repo, 'switch', '--create', 'trial');
  git(repo, 'merge', '--no-ff', '--message', 'Merge', 'topic');
  const merge = git(repo, 'rev-parse', 'HEAD').trim();

  const changedFiles = (range) =>
    git(repo, '-c', 'core.quotePath=false', 'diff', '--name-status', '--find-renames', range)
      .split('\n')
      .filter(Boolean)
      .map((line) => {
        const [status, ...names] = line.split('\t');
        return { status: STATUSES[status[0]], filename: names.pop(), previous_filename: names.pop() };
      });
  const blob = (id) => execFileSync('git', ['cat-file', 'blob', id], { cwd: repo, maxBuffer: 2 ** 26 });
  const content = (path, ref) => {
    const sha = git(repo, 'ls-tree', ref, '--', decodeURIComponent(path)).split(/\s/)[2];
    if (sha === undefined) return undefined;
    const bytes = blob(sha);
    const sent = bytes.length > 2 ** 20 ? ['none', ''] : ['base64', bytes.toString('base64')];
    return { body: { type: 'file', sha, size: bytes.length, encoding: sent[0], content: sent[1] } };
  };
  const compare = (range) => {
    const sha = git(repo, 'merge-base', ...range.split('...')).trim();
    return { body: { merge_base_commit: { sha }, files: changedFiles(range).slice(0, 300) } };
  };
  const parents = (id) => git(repo, 'rev-parse', `${id}^@`).trim().split('\n');
  const routes = (query) => [
    [/^GET compare\/(.+)$/, 'contents', compare],
    [/^GET contents\/(.+)$/, 'contents', (path) => content(path, query.ref)],
    [/^GET git\/blobs\/(\w+)$/, 'contents', (id) => ({ body: { content: blob(id).toString('base64') } })],
    [/^GET git\/commits\/(\w+)$/, 'contents', (id) => ({ body: { parents: parents(id).map((sha) => ({ sha })) } })],
  ];
  const payloadOf = (more) => pullRequest({ head, base: { sha: start, repo: REPOSITORY }, ...more });

  /** As actions/checkout leaves it. A depth of 0 is the whole history. */
  const clone = ({ branch = 'trial', depth = 1, into = makeRepo() } = {}) => {
    git(repo, 'clone', '--branch', branch, ...(depth ? [`--depth=${depth}`] : []), pathToFileURL(repo).href, into);
    git(into, 'remote', 'set-url', 'origin', `https://github.example/${REPOSITORY.full_name}`);
    return into;
  };
  return {
    start,
    head,
    tip,
    merge,
    clone,
    payload: payloadOf(),
    server: { head, routes, files: changedFiles(`${tip}...${head}`) },
    /** Runs the action on the pull request, by default in a new shallow clone of its trial merge. */
    run: (github, inputs, { workspace = clone(), from, env } = {}) =>
      action(workspace, inputs, {
        github,
        event: 'pull_request',
        payload: payloadOf({ from }),
        env: { GITHUB_SHA: merge, ...env },
      }),
  };
}

/** The first line of each change in a page, without its icon. */
export const changesIn = (page) =>
  [...page.matchAll(/^\S+ \*\*(Deleted|Removed|Modified|Added|Renamed)\*\* (.*?)<br>/gm)].map(([, kind, rest]) =>
    `${kind} ${rest}`.replaceAll('`', ''),
  );

export const THREE_LINES = [
  'Removed Nightly backup in staging, prod',
  'Modified Baseline › SSH server in dev, staging, prod',
  'Modified Web server in prod',
];
