/** Keeps dsc-gate's comments on a pull request true: this job's is rewritten, and those of older commits are marked. */
import type { Api, ApiPurpose } from './api.js';
import { currentHead } from './changes.js';
import { markOutdated, readMarker, writeMarker, type CommentKey, type Marker } from './comment-marker.js';

/** Characters in a comment, less room for its marker and the notice that it is outdated. */
const TEXT_LIMIT = 65_536 - 512;
const MOST_PAGES = 50;
const PURPOSE: ApiPurpose = { action: 'comment on the pull request', permission: 'pull-requests: write' };

type OwnComment = Marker & { id: number; body: string };

export interface CommentRequest {
  /** The number of the pull request. */
  number: number;
  /** The head of the pull request that this run checked, where the event gives it. */
  commit?: string;
  key: CommentKey;
  /** Whether there is something to say. */
  hasContent: boolean;
  render: (limit: number) => string;
}

/** Brings the job's one comment up to date. With nothing to say none is made, but an old one is still corrected. */
export async function keepComment(api: Api, request: CommentRequest): Promise<void> {
  await api.attempt(PURPOSE, async () => {
    const thread = new Thread(api, request.number, request.commit);
    const comments = await thread.list();
    if (comments.length === 0 && !request.hasContent) return;
    if (await thread.write(request, comments)) {
      // GitHub has no conditional update, and another job may have been editing the same old comment.
      await api.pause();
      await thread.write(request, await thread.list());
    }
    await thread.markOlder(comments);
  });
}

/** Marks the comments on older commits after a run without a report, so that none is taken for this run's verdict. */
export async function markOlderComments(api: Api, number: number, commit: string | undefined): Promise<void> {
  await api.attempt(PURPOSE, async () => {
    const thread = new Thread(api, number, commit);
    await thread.markOlder(await thread.list());
  });
}

class Thread {
  #login?: Promise<string>;
  #currentHead?: Promise<string | undefined>;

  constructor(
    private readonly api: Api,
    private readonly number: number,
    private readonly commit: string | undefined,
  ) {}

  async list(): Promise<OwnComment[]> {
    const comments = await this.api.list(
      (rest, common) => rest.issues.listComments({ ...common, issue_number: this.number }),
      MOST_PAGES,
    );
    const own: OwnComment[] = [];
    for (const { id, body = '', user } of comments) {
      const marker = readMarker(body);
      // Anyone can paste a marker.
      if (marker !== undefined && user?.login === (await (this.#login ??= this.api.login())))
        own.push({ ...marker, id, body });
    }
    return own;
  }

  /** Resolves to whether it replaced a comment that other jobs may edit too. */
  async write({ key, hasContent, render }: CommentRequest, comments: readonly OwnComment[]): Promise<boolean> {
    const head = await this.#head();
    const isLate = this.commit !== undefined && this.commit !== head;
    const isExact = ({ owner, inputs }: OwnComment): boolean => owner === key.owner && inputs === key.inputs;
    // Inputs such as a computed list of paths change from commit to commit, and must not add a comment each time.
    const old =
      comments.find(isExact) ??
      comments.find((one) => one.owner === key.owner && isOlder(one, head)) ??
      comments.find((one) => one.owner === undefined && one.label === key.label);
    if (old === undefined ? !hasContent : isLate && old.commit !== undefined && !describes(old, this.commit))
      return false;

    const text = `${writeMarker(key, this.commit)}\n\n${render(TEXT_LIMIT)}`;
    const body = isLate ? markOutdated(text) : text;
    if (old === undefined) {
      await this.api.add(
        (rest, common) => rest.issues.createComment({ ...common, issue_number: this.number, body }),
        async () => (await this.list()).find(isExact),
      );
    } else if (old.body !== body) await this.#edit(old.id, body);
    return old !== undefined && (old.owner === undefined || isOlder(old, head));
  }

  async markOlder(comments: readonly OwnComment[]): Promise<void> {
    if (comments.length === 0) return;
    const head = await this.#head();
    const needsMark = (one: OwnComment): boolean => !one.isMarked && isOlder(one, head);
    let pending = comments.filter(needsMark).map(({ id }) => id);
    while (pending.length > 0) {
      // The list is read again before each edit, since a comment's own job may have rewritten it meanwhile.
      const [next, ...rest] = (await this.list()).filter((one) => pending.includes(one.id) && needsMark(one));
      if (next !== undefined) await this.#edit(next.id, markOutdated(next.body));
      pending = rest.map(({ id }) => id);
    }
  }

  /** The head as it is now. This run may be a late or repeated one of an older commit. */
  async #head(): Promise<string | undefined> {
    if (this.commit === undefined) return undefined;
    this.#currentHead ??= currentHead(this.api, this.number);
    return (await this.#currentHead) ?? this.commit;
  }

  async #edit(id: number, body: string): Promise<void> {
    await this.api.request((rest, common) => rest.issues.updateComment({ ...common, comment_id: id, body }));
  }
}

function describes({ commit }: Marker, head: string | undefined): boolean {
  return commit !== undefined && head?.startsWith(commit) === true;
}

function isOlder(comment: Marker, head: string | undefined): boolean {
  return head !== undefined && comment.commit !== undefined && !describes(comment, head);
}
