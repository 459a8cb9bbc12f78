/**
 * A pull request is checked as its trial merge, but annotations are drawn on its head. Where the base branch changed
 * the same file, the lines differ.
 */
import { createHash } from 'node:crypto';
import { decodeText } from '../workspace/read.js';
import type { ChangedFile } from './changes.js';
import { checkedCommit, type Job } from './job.js';

/** Each file costs a request, out of the 1,000 an hour that a repository's workflows share. */
const MOST_FILES = 50;
/** Lines added and removed. The time of a diff grows with the square of this. */
const MOST_EDITS = 4000;

export interface AnnotationLocation {
  /** As the report names it. */
  file: string;
  /** As GitHub names it. */
  path: string;
  line: number;
  endLine: number;
  column?: number;
  endColumn?: number;
}

/** Moves locations, the most important first, to where they are on the head commit. Others stay as they are. */
export async function moveToHead(
  locations: readonly AnnotationLocation[],
  job: Job,
  changed: readonly ChangedFile[],
  textOf: (file: string) => string | undefined,
): Promise<void> {
  const { api } = job;
  const ref = job.event.pullRequest?.headSha;
  if (api === undefined || ref === undefined || checkedCommit(job) === ref) return;

  const byPath = new Map<string, AnnotationLocation[]>();
  for (const location of locations) {
    if (byPath.has(location.path)) byPath.get(location.path)?.push(location);
    else byPath.set(location.path, [location]);
  }
  const headIds = new Map(changed.map((file) => [file.filename, file.sha]));
  let requests = 0;

  await api.attempt({ action: 'find the lines on the head commit', permission: 'contents: read' }, async () => {
    for (const [path, inFile] of byPath) {
      const merged = textOf(inFile[0]?.file ?? '');
      if (!merged || headIds.get(path) === blobId(merged)) continue;
      if (++requests > MOST_FILES) return;
      // A file that only the base has is not found, and one over 1 MB comes without content.
      const file = await api.find((rest, common) => rest.repos.getContent({ ...common, path, ref }));
      const content = file !== undefined && 'content' in file ? file.content : undefined;
      if (content) await move(inFile, merged, decodeText(Buffer.from(content, 'base64')).text);
    }
  });
}

async function move(locations: readonly AnnotationLocation[], merged: string, head: string): Promise<void> {
  const { diffArrays } = await import('diff');
  // A Windows checkout has CRLF where the commit has LF.
  const parts = diffArrays(merged.split(/\r?\n/), head.split(/\r?\n/), { maxEditLength: MOST_EDITS });
  if (parts === undefined) return;

  // For each line of the merge, its line on the head. A line that only the base has maps to where it was inserted.
  const lines: { line: number; kept: boolean }[] = [];
  let next = 1;
  for (const { added, removed, count } of parts) {
    for (let i = 0; i < count && !added; i++) lines.push({ line: removed ? next : next + i, kept: !removed });
    if (!removed) next += count;
  }
  const last = Math.max(1, next - (head.endsWith('\n') ? 2 : 1));
  for (const location of locations) {
    const [start, end] = [lines[location.line - 1], lines[location.endLine - 1]];
    if (start === undefined) continue;
    if (!start.kept || !end?.kept) location.column = undefined;
    const spansLines = location.endLine > location.line;
    location.line = Math.min(start.line, last);
    location.endLine = spansLines && end?.kept ? Math.min(end.line, last) : location.line;
  }
}

/** The id under which git usually stores this text. */
function blobId(text: string): string {
  const bytes = Buffer.from(text.replaceAll('\r\n', '\n'));
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** GitHub takes columns only for a location within one line. */
export function columnsOf({ line, endLine, column, endColumn = column }: AnnotationLocation): [number, number] | [] {
  return line === endLine && column !== undefined && endColumn !== undefined ? [column, endColumn] : [];
}
