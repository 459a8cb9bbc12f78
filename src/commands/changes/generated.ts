/** Files that a build or an earlier step wrote, of which no commit has the base's version. */
import { resolve } from 'node:path';
import { reportedPath } from '../../base/paths.js';
import type { OutcomeComparison } from '../../report/change.js';
import { checkoutOf } from '../../workspace/git/directories.js';
import type { FileEdits } from '../../workspace/overlay.js';
import type { ValidatedFiles } from './validated.js';

/** The selected documents that git does not track and the base's files do not account for. They may have any change. */
export async function generatedDocuments(
  edits: FileEdits,
  { repository: { sources }, checked }: ValidatedFiles,
): Promise<OutcomeComparison['uncompared']> {
  const checkout = checkoutOf(sources.root);
  const state = checkout && (await sources.fileSystem.gitState(checkout));
  if (!checkout || !state) return [];
  return checked.everyDocument.flatMap(({ path, environment }) => {
    const absolute = resolve(sources.root, path);
    if (edits.has(absolute) || state.tracks(reportedPath(checkout, absolute))) return [];
    const reason = 'It is not committed, so it is not known what it was at the base.';
    return { environment: environment?.name, document: path, reason };
  });
}
