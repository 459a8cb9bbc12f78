/** Tells whether a file still holds what was committed, so that everyone who can read the repository knows its content. */
import fs from 'node:fs';
import { readBlob } from 'isomorphic-git';
import { isInside, reportedPath } from '../../base/paths.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { DISK } from '../disk.js';
import { decode } from '../read.js';
import { gitDirectoriesOf, readGitFile, type GitDirectories } from './directories.js';
import { parentsOf, resolveRef } from './refs.js';

/** isomorphic-git keeps the packs that it has opened in here, so that each is read once. */
const CACHE = {};

/**
 * The files that have the bytes of the commit, line ends apart. No filter is applied, so a file that git-crypt decrypted is
 * not among them. Nor is a file of a submodule or another nested checkout, which may have fewer readers.
 */
export async function committedAmong(
  files: readonly SourceFile[],
  checkout: string,
  eventCommits: readonly string[] | undefined,
): Promise<SourceFile[]> {
  const directories = gitDirectoriesOf(checkout);
  const oid = await publicCommit(directories, eventCommits);
  if (oid === undefined) return [];
  const commit = { fs, gitdir: directories.common, cache: CACHE, oid };
  const committed: SourceFile[] = [];
  for (const file of files) {
    const real = DISK.realPath(file.absolute);
    if (real === undefined || !isInside(checkout, real)) continue;
    const found = await readBlob({ ...commit, filepath: reportedPath(checkout, real) }).catch(() => undefined);
    if (found === undefined) continue;
    const { text, encoding, failure } = decode(Buffer.from(found.blob));
    const isSame = encoding === file.encoding && withLineFeeds(text) === withLineFeeds(file.text);
    if (isSame && failure === undefined) committed.push(file);
  }
  return committed;
}

/**
 * `HEAD`, except in a workflow, where an earlier step may have made that commit. There it is a commit of the event. If the
 * checkout has none, the workflow asked for another ref or repository, and it is the commit that was fetched.
 */
async function publicCommit(
  directories: GitDirectories,
  eventCommits: readonly string[] | undefined,
): Promise<string | undefined> {
  const head = await resolveRef(directories, 'HEAD');
  if (head === undefined || eventCommits === undefined || eventCommits.includes(head)) return head;
  for (const oid of eventCommits) if ((await parentsOf(directories, oid)) !== undefined) return oid;
  return /^[\da-f]+/.exec(readGitFile(directories.common, 'FETCH_HEAD'))?.[0] ?? head;
}

function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}
