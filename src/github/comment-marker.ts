/** The hidden first line of a comment, which says whose it is and which commit it describes. */
import { createHash } from 'node:crypto';
import type { Options } from '../config/options.js';
import { realPath } from '../base/paths.js';
import { pathInCheckout } from './checkout.js';
import type { Job } from './job.js';

export interface CommentKey {
  /** A hash of the workflow, job, matrix leg, step, mode, label and shard. */
  owner: string;
  /** A hash of what was checked. It separates runs of one owner, such as two calls of a reusable workflow. */
  inputs: string;
  /** The label as a marker of release 0.1 holds it. */
  label: string;
}

/** A marker of release 0.1 has only a label. */
export interface Marker extends Partial<CommentKey> {
  /** The commit that the comment describes, which may be abbreviated. */
  commit?: string;
  /** Whether the comment already says that it is outdated. */
  isMarked: boolean;
}

const MARKER = /^<!-- dsc-gate owner=(\w+) inputs=(\w+)(?: commit=(\w+))? -->/;
const LABEL_MARKER = /^<!-- dsc-gate (?:(\S+) )?-->/;
const OUTDATED = '> [!WARNING]\n> **Outdated.** This comment describes an older commit of the pull request.';

/** Identifies a job's comment. Inline parameters are left out, since a hash would let a weak password be guessed. */
export function commentKey({ env, checkout }: Job, options: Options, label: string | undefined): CommentKey {
  const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@refs\/.*/, '') ?? env.GITHUB_WORKFLOW;
  const { mode, matrix, shard, paths, workingDirectory, config, dscVersion, engine, environment = [] } = options;
  const [parametersFile, ...moreFiles] = options.parametersFiles;
  const files = [workingDirectory, parametersFile, config, ...moreFiles].map(
    (path) => path && pathInCheckout(checkout, realPath(path)),
  );
  return {
    owner: hash([
      workflow,
      env.GITHUB_JOB,
      matrix,
      env.GITHUB_ACTION,
      mode,
      options.label,
      shard,
      ...[environment].flat(),
    ]),
    inputs: hash([paths, files, dscVersion.exact, engine, env.RUNNER_OS, env.RUNNER_ARCH]),
    label: encodeURIComponent(label?.toWellFormed() ?? '').replaceAll('--', '-%2D'),
  };
}

function hash(parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

export function writeMarker({ owner, inputs }: CommentKey, commit: string | undefined): string {
  return `<!-- dsc-gate owner=${owner} inputs=${inputs}${commit === undefined ? '' : ` commit=${commit}`} -->`;
}

export function readMarker(body: string): Marker | undefined {
  const isMarked = /^.*\s+> \[!WARNING\]\s+> \*\*Outdated/.test(body);
  const [, owner, inputs, commit] = MARKER.exec(body) ?? [];
  if (owner !== undefined) return { owner, inputs, commit, isMarked };
  const labelled = LABEL_MARKER.exec(body);
  if (labelled === null) return undefined;
  return { label: labelled[1] ?? '', commit: / · commit `([0-9a-f]{7})`/.exec(body)?.[1], isMarked };
}

export function markOutdated(body: string): string {
  // A comment of release 0.1 may already fill GitHub's limit.
  return body.replace('-->', `-->\n\n${OUTDATED}`).slice(0, 65_536).toWellFormed();
}
