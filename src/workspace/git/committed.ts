/** Tells whether a file still holds what was committed, so that everyone who can read the repository knows its content. */
import fs from 'node:fs';
import { readBlob } from 'isomorphic-git';
import { isInside, reportedPath } from '../../base/paths.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { DISK } from '../disk.js';
import { decode } from '../read.js';
import { gitDirectoriesOf } from './directories.js';
import { resolveRef } from './refs.js';

/** isomorphic-git keeps the packs that it has opened in here, so that each is read once. */
const CACHE = {};

/**
 * The files that have the bytes of `HEAD`, line ends apart. No filter is applied, so a file that git-crypt decrypted is not
 * among them. Nor is a file of a submodule or another nested checkout, which may have fewer readers.
 */
export async function committedAmong(files: readonly SourceFile[], checkout: string): Promise<SourceFile[]> {
  const directories = gitDirectoriesOf(checkout);
  const oid = await resolveRef(directories, 'HEAD');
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

function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}
