/** GitHub's REST API, which may fail without harm: each piece of work either gives its result or leaves a note. */
import { setTimeout as sleep } from 'node:timers/promises';
import { explainFailure, isRefusal } from './api-failure.js';
import type { ApiTimeouts, Octokit, OctokitSettings, RequestState } from './octokit.js';

/** GitHub gives up on a request after 10 seconds, so by 12 it has either acted or never will. */
const TIMEOUTS: ApiTimeouts = { request: 12_000, pause: 1000, outage: 60_000 };
const PAGE_SIZE = 100;

export interface ApiSettings extends Omit<OctokitSettings, 'timeouts'> {
  /** `owner/name` */
  repository: string;
  timeouts?: ApiTimeouts;
}

/** What a piece of work is for, in the words of the warning if it fails. */
export interface ApiPurpose {
  /** Follows "Could not". */
  action: string;
  permission: string;
}

/** Calls one of Octokit's typed methods. It must pass on `common`, which names the repository and any page. */
type ApiCall<T> = (
  rest: Octokit['rest'],
  common: { owner: string; repo: string },
) => Promise<{ data: T; headers: { link?: string } }>;

export class Api {
  /** The work that failed, by cause. */
  readonly #failures = new Map<string, Set<string>>();
  readonly #timeouts: ApiTimeouts;
  #octokit?: Promise<Octokit>;

  constructor(private readonly settings: ApiSettings) {
    this.#timeouts = settings.timeouts ?? TIMEOUTS;
  }

  /** One warning about all the work that failed, or undefined if none did. */
  get warning(): string | undefined {
    const sentences = [...this.#failures].map(
      ([cause, actions]) => `Could not ${[...actions].join(' or ')}: ${cause}.`,
    );
    return sentences.length === 0 ? undefined : `${sentences.join(' ')} The verdict is not affected.`;
  }

  /** Runs work that uses the API. If it fails, or the run was interrupted, the result is undefined. */
  async attempt<T>(purpose: ApiPurpose, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (this.settings.signal?.aborted) return undefined;
      const cause = explainFailure(error, purpose.permission);
      this.#failures.set(cause, (this.#failures.get(cause) ?? new Set<string>()).add(purpose.action));
      return undefined;
    }
  }

  /** Sends a request that is safe to repeat. */
  async request<T>(call: ApiCall<T>): Promise<T> {
    return (await this.#send(call)).data;
  }

  /** Like `request`, but gives undefined when GitHub refuses, as with 404. */
  async find<T>(call: ApiCall<T>): Promise<T | undefined> {
    return unlessRefused(this.request(call));
  }

  /** Sends a request that adds something. It may take effect and still fail, so `findEffect` looks before each retry. */
  async add<T, Found>(call: ApiCall<T>, findEffect: () => Promise<Found | undefined>): Promise<T | Found> {
    const request: RequestState = { findEffect };
    return (await this.#send(call, { request })).data;
  }

  /** The items of every page. Pages are asked for by number, so the token never follows a link elsewhere. */
  async list<T>(call: ApiCall<T[]>, mostPages: number): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; page <= mostPages; page++) {
      const { data, headers } = await this.#send(call, { per_page: PAGE_SIZE, page });
      items.push(...data);
      if (!headers.link?.includes('rel="next"')) return items;
    }
    throw new Error(`the list has more than ${mostPages * PAGE_SIZE} entries`);
  }

  /** Waits for the second that GitHub asks for between the writes of a batch, or for a multiple of it. */
  async pause(factor = 1): Promise<void> {
    await sleep(this.#timeouts.pause * factor, undefined, { signal: this.settings.signal });
  }

  /** The login that the token writes as. */
  async login(): Promise<string> {
    const user = await this.find((rest) => rest.users.getAuthenticated());
    if (user?.login !== undefined) return user.login;
    // An app's token, such as the workflow's own, has no user. Only GraphQL, beside the REST root, tells its name.
    const baseUrl = this.settings.baseUrl?.replace(/\/v3\/?$/, '');
    const query = { query: '{ viewer { login } }', ...(baseUrl && { baseUrl }) };
    const octokit = await this.#load();
    const response = await unlessRefused(octokit.request('POST /graphql', query));
    const app = response?.data as { data?: { viewer?: { login?: string } } } | undefined;
    return `${app?.data?.viewer?.login?.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`;
  }

  async #send<T>(call: ApiCall<T>, parameters: object = {}): ReturnType<ApiCall<T>> {
    const [owner = '', repo = ''] = this.settings.repository.split('/');
    const { rest } = await this.#load();
    return call(rest, { owner, repo, ...parameters });
  }

  #load(): Promise<Octokit> {
    const settings = { ...this.settings, timeouts: this.#timeouts };
    return (this.#octokit ??= import('./octokit.js').then(({ createOctokit }) => createOctokit(settings)));
  }
}

async function unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
