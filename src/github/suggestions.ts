/** Posts the fixes on a pull request's changed lines as suggestions, in one review. */
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { parsePatch, type StructuredPatchHunk } from 'diff';
import { count } from '../base/count.js';
import { once } from '../base/once.js';
import { fence, prose } from '../report/markdown/escape.js';
import { suggestionsOf, type Suggestion } from '../report/suggestions.js';
import type { Api } from './api.js';
import { listPullRequest, type ChangedFile } from './changes.js';
import { pathInCheckout } from './checkout.js';
import { moveToHead } from './head-lines.js';
import type { Publication } from './publish.js';

/** No pull request gets more suggestions than this, over all its pushes. */
const MOST_SUGGESTIONS = 30;
const MOST_PAGES = 30;
const MARKER = /^<!-- dsc-gate-fix (\w+) -->/;

/** A suggestion with its lines on the head commit. */
type PlacedSuggestion = Suggestion & { path: string };

/** Gives false if there was something to suggest and GitHub did not take it. */
export async function suggestFixes({ job, run }: Publication): Promise<boolean> {
  const { api, event } = job;
  const { number, headSha } = event.pullRequest ?? {};
  if (api === undefined || number === undefined || headSha === undefined) return false;
  const suggestions = suggestionsOf(run).flatMap((suggestion) => {
    const path = pathInCheckout(job.checkout, resolve(run.root, suggestion.file));
    return path === undefined ? [] : { ...suggestion, path };
  });
  if (suggestions.length === 0) return true;
  const changed = await listPullRequest(api, event);
  if (typeof changed === 'string') return false;

  const files = new Map(changed.map((file) => [file.filename, file]));
  const inChangedFiles = suggestions.filter(({ path }) => files.get(path)?.patch !== undefined);
  await moveToHead(inChangedFiles, job, changed, (file) => run.source(file)?.text);
  const hunks = new Map<string, StructuredPatchHunk[]>();
  const wanted = inChangedFiles
    .filter((one) =>
      once(hunks, one.path, () => hunksOf(files.get(one.path))).some((hunk) => isOnChangedLines(one, hunk)),
    )
    .sort((a, b) => Number(b.safe) - Number(a.safe));
  if (wanted.length === 0) return true;
  const purpose = { action: 'suggest the fixes', permission: 'pull-requests: write' };
  return (await api.attempt(purpose, () => postReview(api, number, headSha, wanted))) === true;
}

function hunksOf(file: ChangedFile | undefined): StructuredPatchHunk[] {
  try {
    return parsePatch(file?.patch ?? '')[0]?.hunks ?? [];
  } catch {
    // GitHub cuts the patch of a large file short.
    return [];
  }
}

/** GitHub takes a comment only within one hunk. Comparing the text ensures that one click replaces the right lines. */
function isOnChangedLines({ line, before }: Suggestion, { newStart, lines }: StructuredPatchHunk): boolean {
  const onHead = lines.filter((text) => /^[ +]/.test(text));
  const covered = line < newStart ? [] : onHead.slice(line - newStart, line - newStart + before.length);
  const isSameText = before.every((text, index) => covered[index]?.slice(1).replace(/\r$/, '') === text);
  return isSameText && covered.some((text) => text.startsWith('+'));
}

async function postReview(api: Api, number: number, commit: string, wanted: PlacedSuggestion[]): Promise<boolean> {
  const login = await api.login();
  const listOwn = async (): Promise<{ id: number; key: string }[]> => {
    const all = await api.list(
      (rest, common) => rest.pulls.listReviewComments({ ...common, pull_number: number }),
      MOST_PAGES,
    );
    return all.flatMap(({ id, body, user }) => {
      const key = (user as { login: string } | null)?.login === login ? MARKER.exec(body)?.[1] : undefined;
      return key === undefined ? [] : { id, key };
    });
  };
  const posted = new Set((await listOwn()).map(({ key }) => key));
  const fresh = wanted.filter((one) => !posted.has(keyOf(one))).slice(0, Math.max(0, MOST_SUGGESTIONS - posted.size));
  if (fresh.length === 0) return true;

  const keys = new Set(fresh.map(keyOf));
  const body = `dsc-gate suggests ${count(fresh.length, 'change')}. \`dsc-gate validate --fix\` makes the safe ones in your checkout.`;
  const review = {
    pull_number: number,
    commit_id: commit,
    event: 'COMMENT' as const,
    body,
    comments: fresh.map(commentOf),
  };
  await api.add(
    (rest, common) => rest.pulls.createReview({ ...common, ...review }),
    async () => (await listOwn()).find(({ key }) => keys.has(key)),
  );
  // Another job may have posted the same suggestions in the meantime. Both jobs then keep the earliest of each.
  const seen = new Set<string>();
  for (const { id, key } of (await listOwn()).sort((a, b) => a.id - b.id)) {
    if (seen.has(key)) await api.find((rest, common) => rest.pulls.deleteReviewComment({ ...common, comment_id: id }));
    seen.add(key);
  }
  return true;
}

/** The key leaves out line numbers, so that a suggestion is known again after a push has moved it. */
function keyOf({ path, findings: [first] }: PlacedSuggestion): string {
  const identity = JSON.stringify([path, first?.rule, first?.anchor]);
  return createHash('sha256').update(identity).digest('hex').slice(0, 20);
}

interface ReviewComment {
  path: string;
  body: string;
  side: 'RIGHT';
  line: number;
  start_side?: 'RIGHT';
  start_line?: number;
}

function commentOf(suggestion: PlacedSuggestion): ReviewComment {
  const { path, line, before, after, safe, findings } = suggestion;
  const body = [
    `<!-- dsc-gate-fix ${keyOf(suggestion)} -->`,
    ...findings.slice(0, 3).map(({ message, rule }) => `${prose(message)} <sub>${rule}</sub>`),
    ...(safe ? [] : ['This is a guess. Check that it is what you meant.']),
    fence('suggestion', after),
  ].join('\n\n');
  const start = before.length > 1 ? { start_side: 'RIGHT' as const, start_line: line } : {};
  return { path, body, side: 'RIGHT', line: line + before.length - 1, ...start };
}
