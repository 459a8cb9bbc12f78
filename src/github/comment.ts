/** Keeps dsc-gate's comments on a pull request true: this job's is rewritten, and those of older commits are marked. */
import { statusOf } from './api-failure.js';
import type { Api, ApiPurpose } from './api.js';
import { currentHead } from './changes.js';
import { joinComment, markBlock, readBlock, splitComment, type ChangesBlock } from './changes-block.js';
import { markOutdated, readMarker, writeMarker, type CommentKey, type Marker } from './comment-marker.js';

/** Characters in a comment, less room for its marker and the notice that it is outdated. */
const TEXT_LIMIT = 65_536 - 512;
/** The most that the changes take of a comment, and the room that is kept for the changes of other jobs. */
const CHANGES_LIMIT = 48_000;
const CHANGES_RESERVE = 10_000;
/** Of the jobs that write to one comment at the same moment, at least one succeeds in each round. */
const MOST_ROUNDS = 10;
const MOST_PAGES = 50;
const PURPOSE: ApiPurpose = { action: 'comment on the pull request', permission: 'pull-requests: write' };

/** `body` is the job's own report, without the changes. */
type OwnComment = Marker & { id: number; body: string; changes?: ChangesBlock };

export interface CommentRequest {
  /** The number of the pull request. */
  number: number;
  /** The head of the pull request that this run checked, where the event gives it. */
  commit?: string;
  key: CommentKey;
  /** Whether there is something to say. */
  hasContent: boolean;
  render: (limit: number) => string;
  changes?: JobChanges;
}

/** The changes to the desired state that this job found. */
export interface JobChanges {
  /** Whether they are worth a new comment. */
  hasContent: boolean;
  /** One block, of at most `limit` characters, with this job's changes and those of the blocks for the same commit. */
  mergeInto: (blocks: readonly ChangesBlock[], limit: number) => string;
}

/**
 * Brings the job's one comment up to date. With nothing to say none is made, but an old one is still corrected.
 * The changes of all jobs stand in the oldest comment that has any.
 */
export async function keepComment(api: Api, request: CommentRequest): Promise<void> {
  await api.attempt(PURPOSE, async () => {
    const thread = new Thread(api, request.number, request.commit);
    const comments = await thread.list();
    if (comments.length === 0 && !request.hasContent && !request.changes?.hasContent) return;
    const update = async (current: readonly OwnComment[]): Promise<boolean> =>
      (await thread.write(request, current)) || thread.shareChanges(request, current);
    // GitHub has no conditional update, so what other jobs may have overwritten is read again until it stays.
    let mayBeLost = await update(comments);
    for (let round = 1; mayBeLost && round < MOST_ROUNDS; round++) {
      await api.pause(round === 1 ? 1 : 1 + Math.random());
      mayBeLost = await update(await thread.list());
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
  /** The id of the comment that this run made. */
  #made?: number;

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
    for (const { id, body: text = '', user } of comments) {
      const { body, block } = splitComment(text);
      const marker = readMarker(body);
      // Anyone can paste a marker.
      if (marker !== undefined && user?.login === (await (this.#login ??= this.api.login())))
        own.push({ ...marker, id, body, changes: block === undefined ? undefined : readBlock(block) });
    }
    return own;
  }

  /** Writes the job's own comment. Resolves to whether it wrote something that other jobs may write too. */
  async write({ key, hasContent, render, changes }: CommentRequest, comments: readonly OwnComment[]): Promise<boolean> {
    const head = await this.#head();
    const isLate = this.commit !== head;
    const isExact = ({ owner, inputs }: OwnComment): boolean => owner === key.owner && inputs === key.inputs;
    // Inputs such as a computed list of paths change from commit to commit, and must not add a comment each time.
    const old =
      comments.find(isExact) ??
      comments.find((one) => one.owner === key.owner && isOlder(one, head)) ??
      comments.find((one) => one.owner === undefined && one.label === key.label);
    const holder = comments.find((one) => one.changes);
    const own = !isLate && (holder === undefined || holder === old) ? changes : undefined;
    const isWanted = hasContent || own?.hasContent === true;
    if (old === undefined ? !isWanted : isLate && old.commit !== undefined && !describes(old, this.commit))
      return false;

    const block = own?.mergeInto(blocksOf(comments), CHANGES_LIMIT) ?? old?.changes?.text;
    const taken = block === undefined ? 0 : Math.min(CHANGES_LIMIT, block.length + CHANGES_RESERVE);
    const text = `${writeMarker(key, this.commit)}\n\n${render(TEXT_LIMIT - taken)}`;
    const body = isLate ? markOutdated(text) : text;
    if (old === undefined) {
      const comment = { issue_number: this.number, body: joinComment(body, block) };
      const made = await this.api.add(
        (rest, common) => rest.issues.createComment({ ...common, ...comment }),
        async () => (await this.list()).find(isExact),
      );
      this.#made = made.id;
      return block !== undefined;
    }
    const isShared = block !== undefined || old.owner === undefined || isOlder(old, head);
    return (await this.#edit(old, body, block)) && isShared;
  }

  /** Gathers the changes in the oldest comment that has any. Resolves to whether it wrote something. */
  async shareChanges({ changes, hasContent }: CommentRequest, comments: readonly OwnComment[]): Promise<boolean> {
    const [first, ...others] = comments.filter((one) => one.changes);
    if (changes === undefined || first === undefined || this.commit !== (await this.#head())) return false;
    const room = Math.min(CHANGES_LIMIT, TEXT_LIMIT - first.body.length);
    let wrote = await this.#edit(first, first.body, changes.mergeInto(blocksOf(comments), room));

    // Jobs that end at the same moment each make a comment for the changes. All but the first are taken back.
    const spare = comments.find((one) => one.id === this.#made && one !== first && !hasContent);
    if (spare !== undefined) {
      await this.api.find((rest, common) => rest.issues.deleteComment({ ...common, comment_id: spare.id }));
      this.#made = undefined;
      wrote = true;
    }
    for (const other of others) if (other !== spare) wrote = (await this.#edit(other, other.body, undefined)) || wrote;
    return wrote;
  }

  async markOlder(comments: readonly OwnComment[]): Promise<void> {
    if (comments.length === 0) return;
    const head = await this.#head();
    const isStale = (part: Marker | undefined): boolean => part !== undefined && !part.isMarked && isOlder(part, head);
    const needsMark = (one: OwnComment): boolean => isStale(one) || isStale(one.changes);
    let pending = comments.filter(needsMark).map(({ id }) => id);
    while (pending.length > 0) {
      // The list is read again before each edit, since a comment's own job may have rewritten it meanwhile.
      const [next, ...rest] = (await this.list()).filter((one) => pending.includes(one.id) && needsMark(one));
      if (next !== undefined) {
        const { body, changes } = next;
        const block = changes && isStale(changes) ? markBlock(changes.text) : changes?.text;
        await this.#edit(next, isStale(next) ? markOutdated(body) : body, block);
      }
      pending = rest.map(({ id }) => id);
    }
  }

  /** The head as it is now. This run may be a late or repeated one of an older commit. */
  async #head(): Promise<string | undefined> {
    if (this.commit === undefined) return undefined;
    this.#currentHead ??= currentHead(this.api, this.number);
    return (await this.#currentHead) ?? this.commit;
  }

  /** Resolves to whether the comment had to be changed. Another job may have deleted it meanwhile. */
  async #edit(old: OwnComment, body: string, block: string | undefined): Promise<boolean> {
    if (body === old.body && block === old.changes?.text) return false;
    const comment = { comment_id: old.id, body: joinComment(body, block) };
    await this.api
      .request((rest, common) => rest.issues.updateComment({ ...common, ...comment }))
      .catch((error: unknown) => {
        if (old.changes === undefined || statusOf(error) !== 404) throw error;
      });
    return true;
  }
}

function blocksOf(comments: readonly OwnComment[]): ChangesBlock[] {
  return comments.flatMap(({ changes }) => changes ?? []);
}

function describes({ commit }: Marker, head: string | undefined): boolean {
  return commit !== undefined && head?.startsWith(commit) === true;
}

function isOlder(comment: Marker, head: string | undefined): boolean {
  return head !== undefined && comment.commit !== undefined && !describes(comment, head);
}
