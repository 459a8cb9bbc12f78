import type { Api } from './api.js';

/** Characters in a comment. */
const COMMENT_LIMIT = 65_536;
const MOST_PAGES = 50;
const COMMENTS = '/repos/{owner}/{repo}/issues/{number}/comments';

interface Comment {
  id: number;
  body?: string;
  user?: { login: string } | null;
}

export interface CommentRequest {
  /** The pull request's. */
  number: number;
  label: string | undefined;
  /** Whether there is something to say. */
  news: boolean;
  render: (limit: number) => string;
}

/** Brings the label's one comment up to date. With nothing to say none is made, but an old one is still corrected. */
export async function keepComment(api: Api, { number, label, news, render }: CommentRequest): Promise<void> {
  const marker = markerOf(label);
  const find = async (): Promise<Comment | undefined> => {
    const comments = await api.list<Comment>(`GET ${COMMENTS}`, { number }, MOST_PAGES);
    const marked = comments.filter((comment) => comment.body?.startsWith(marker));
    if (marked.length === 0) return undefined;
    // Anyone can paste the marker.
    const login = await api.login();
    return marked.find((comment) => comment.user?.login === login);
  };

  await api.attempt({ action: 'comment on the pull request', permission: 'pull-requests: write' }, async () => {
    const old = await find();
    if (old === undefined && !news) return;
    const body = `${marker}\n\n${render(COMMENT_LIMIT - marker.length - 2)}`;
    if (old === undefined) await api.add(`POST ${COMMENTS}`, { number, body }, find);
    else if (old.body !== body)
      await api.request('PATCH /repos/{owner}/{repo}/issues/comments/{id}', { id: old.id, body });
  });
}

/** Encoded, so that no label can end the HTML comment. */
function markerOf(label: string | undefined): string {
  if (label === undefined) return '<!-- dsc-gate -->';
  return `<!-- dsc-gate ${encodeURIComponent(label.toWellFormed()).replaceAll('--', '-%2D')} -->`;
}
