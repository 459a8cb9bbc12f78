import { readFileSync } from 'node:fs';
import type { Host } from '../base/host.js';

export interface PullRequest {
  /** Absent where the event names no single pull request, as in a merge queue. */
  number?: number;
  headSha?: string;
  /** The `owner/name` that the head comes from. */
  headRepository?: string;
  /** The tip of the base branch, which may have moved on since. */
  baseSha?: string;
  mergeSha?: string;
  changedFiles?: number;
  /** An origin that the event does not give counts as a fork. */
  origin: 'same' | 'fork' | 'unknown';
  /** Whether this is the `closed` event of a merged pull request. */
  justMerged?: boolean;
}

/** What started the workflow. */
export interface WorkflowEvent {
  name: string;
  /** Present on every event that is about a pull request. */
  pullRequest?: PullRequest;
  /** The commits before and after a push, or the base and head of a merge group. */
  range?: { base: string; head: string };
}

interface EventRepository {
  id?: number;
  full_name?: string;
}

/** The parts of a payload that we read. Any may be missing: a deleted fork, for one, has a null repository. */
interface Payload {
  action?: string;
  before?: string;
  after?: string;
  repository?: EventRepository;
  pull_request?: {
    number?: number;
    merged?: boolean;
    merge_commit_sha?: string | null;
    changed_files?: number;
    head?: { sha?: string; repo?: EventRepository | null };
    base?: { sha?: string; repo?: EventRepository };
  };
  issue?: { number?: number; pull_request?: object };
  merge_group?: { base_sha?: string; head_sha?: string };
  workflow_run?: { event?: string; head_repository?: EventRepository | null; repository?: EventRepository };
}

export function readEvent(env: Host['env']): WorkflowEvent {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const { base_sha: base = payload.before, head_sha: head = payload.after } = payload.merge_group ?? {};
  const ranged = (name === 'push' || name === 'merge_group') && base !== undefined && head !== undefined;
  return { name, pullRequest: pullRequestOf(name, payload), range: ranged ? { base, head } : undefined };
}

/** Reads the event's payload. One that cannot be read counts as empty, which is never trusted. */
function readPayload(path: string | undefined): Payload {
  try {
    return (JSON.parse(readFileSync(path ?? '', 'utf8')) as Payload | null) ?? {};
  } catch {
    return {};
  }
}

function isPullRequestEvent(name: string): boolean {
  return name.startsWith('pull_request') || name === 'merge_group';
}

function pullRequestOf(name: string, payload: Payload): PullRequest | undefined {
  if (name === 'issue_comment') {
    const { issue } = payload;
    return issue && !issue.pull_request ? undefined : { number: issue?.number, origin: 'unknown' };
  }
  if (name === 'workflow_run') {
    const { event = '', head_repository: head, repository = payload.repository } = payload.workflow_run ?? {};
    // These two run on the default branch, so their head says nothing of the pull request that they are about.
    const origin = event === 'issue_comment' || event === 'merge_group' ? 'unknown' : originOf(head, repository);
    return origin === 'same' && !isPullRequestEvent(event) ? undefined : { origin };
  }
  if (!isPullRequestEvent(name)) return undefined;
  const pull = payload.pull_request;
  return {
    number: pull?.number,
    headSha: pull?.head?.sha,
    headRepository: pull?.head?.repo?.full_name,
    baseSha: pull?.base?.sha,
    mergeSha: pull?.merge_commit_sha ?? undefined,
    changedFiles: pull?.changed_files,
    origin: originOf(pull?.head?.repo, pull?.base?.repo ?? payload.repository),
    justMerged: payload.action === 'closed' && pull?.merged === true,
  };
}

/** Names can be given up and taken over, so only ids are compared. */
function originOf(head: EventRepository | null | undefined, base: EventRepository | undefined): PullRequest['origin'] {
  if (head?.id === undefined || base?.id === undefined) return 'unknown';
  return head.id === base.id ? 'same' : 'fork';
}
