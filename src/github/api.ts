/** GitHub's REST API, which may fail without harm: each piece of work either gives its result or leaves a note. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import { explainFailure, isRefusal, rateLimitWait, statusOf } from './api-failure.js';

/** All in milliseconds. */
export interface Patience {
  request: number;
  /** Before the first retry, doubling after it; and between the writes of a batch. */
  pause: number;
  /** All that one run will wait for rate limits to lift, and how long an API that is down is left alone. */
  outage: number;
}

/** GitHub gives up on a request after 10 seconds, so by 12 it has either acted or never will. */
const PATIENCE: Patience = { request: 12_000, pause: 1000, outage: 60_000 };
const RETRIES = 2;
const PAGE_SIZE = 100;

export interface ApiSettings {
  token: string;
  /** `owner/name` */
  repository: string;
  baseUrl?: string;
  signal?: AbortSignal;
  patience?: Patience;
}

/** What a piece of work is for, in the words of the warning if it fails. */
export interface Purpose {
  /** Follows "Could not". */
  action: string;
  permission: string;
}

type Parameters = Record<string, unknown>;

export class Api {
  /** The work that failed, by cause. */
  readonly #failures = new Map<string, Set<string>>();
  readonly #patience: Patience;
  #octokit?: ReturnType<typeof getOctokit>;
  #waited = 0;
  #outage?: { until: number; error: unknown };

  constructor(private readonly settings: ApiSettings) {
    this.#patience = settings.patience ?? PATIENCE;
  }

  /** One text for all that failed, or nothing. */
  get warning(): string | undefined {
    const sentences = [...this.#failures].map(
      ([cause, actions]) => `Could not ${[...actions].join(' or ')}: ${cause}.`,
    );
    return sentences.length === 0 ? undefined : `${sentences.join(' ')} The verdict is not affected.`;
  }

  /** Runs work that uses the API. If it fails, or the run was interrupted, the result is undefined. */
  async attempt<T>(purpose: Purpose, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (this.settings.signal?.aborted) return undefined;
      const cause = explainFailure(error, purpose.permission);
      this.#failures.set(cause, (this.#failures.get(cause) ?? new Set<string>()).add(purpose.action));
      return undefined;
    }
  }

  /** A request that is safe to repeat. `{owner}` and `{repo}` in the route are filled in. */
  async request<T>(route: string, parameters: Parameters = {}): Promise<T> {
    return (await this.#retry(() => this.#send(route, parameters))).data as T;
  }

  /** Like `request`, but a refusal, such as 404, is an answer. */
  async ask<T>(route: string, parameters: Parameters = {}): Promise<T | undefined> {
    try {
      return await this.request<T>(route, parameters);
    } catch (error) {
      if (isRefusal(error)) return undefined;
      throw error;
    }
  }

  /** A request that adds something. It may have taken effect though it failed, so `find` looks before each retry. */
  async add<T>(route: string, parameters: Parameters, find: () => Promise<T | undefined>): Promise<T> {
    return this.#retry(async (attempt) => {
      return (attempt > 1 ? await find() : undefined) ?? ((await this.#send(route, parameters)).data as T);
    });
  }

  /** The items of every page. Pages are asked for by number, so the token never follows a link elsewhere. */
  async list<T>(route: string, parameters: Parameters, mostPages: number): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; page <= mostPages; page++) {
      const { data, link } = await this.#retry(() => this.#send(route, { ...parameters, per_page: PAGE_SIZE, page }));
      items.push(...(data as T[]));
      if (!link?.includes('rel="next"')) return items;
    }
    throw new Error(`the list has more than ${mostPages * PAGE_SIZE} entries`);
  }

  /** GitHub asks for a second between the writes of a batch. */
  async pause(): Promise<void> {
    await sleep(this.#patience.pause, undefined, { signal: this.settings.signal });
  }

  /** The login that the token writes as. */
  async login(): Promise<string> {
    const user = await this.ask<{ login?: string }>('GET /user');
    if (user?.login !== undefined) return user.login;
    // An app's token, which the workflow's own is, has no user. Only GraphQL, beside the REST root, tells its name.
    const baseUrl = this.settings.baseUrl?.replace(/\/v3\/?$/, '');
    const query = { query: '{ viewer { login } }', ...(baseUrl && { baseUrl }) };
    const app = await this.ask<{ data?: { viewer?: { login?: string } } }>('POST /graphql', query);
    return `${app?.data?.viewer?.login?.replace(/\[bot\]$/, '') ?? 'github-actions'}[bot]`;
  }

  async #retry<T>(send: (attempt: number) => Promise<T>): Promise<T> {
    const { signal } = this.settings;
    signal?.throwIfAborted();
    this.#checkOutage();
    const { default: pRetry } = await import('p-retry');
    try {
      return await pRetry(send, {
        retries: RETRIES,
        minTimeout: this.#patience.pause,
        signal,
        shouldRetry: async ({ error }) => {
          this.#checkOutage();
          const wait = rateLimitWait(error) ?? 0;
          if (isRefusal(error) || this.#waited + wait > this.#patience.outage) return false;
          this.#waited += wait;
          return sleep(wait, true, { signal });
        },
      });
    } catch (error) {
      if (!isRefusal(error)) this.#outage = { until: Date.now() + this.#patience.outage, error };
      throw error;
    }
  }

  /** Once retries have run out, later work fails at once and for the same cause, so that the waits do not add up. */
  #checkOutage(): void {
    if (this.#outage !== undefined && Date.now() < this.#outage.until) throw this.#outage.error;
  }

  async #send(route: string, parameters: Parameters): Promise<{ data: unknown; link?: string }> {
    const { token, repository, baseUrl, signal } = this.settings;
    this.#octokit ??= (await import('@actions/github')).getOctokit(token, {
      ...(baseUrl && { baseUrl: baseUrl.replace(/\/$/, '') }),
      userAgent: 'dsc-gate',
    });
    const [owner, repo] = repository.split('/');
    const timeout = AbortSignal.timeout(this.#patience.request);
    try {
      const response = await this.#octokit.request(route, {
        ...(route.includes('{repo}') && { owner, repo }),
        ...parameters,
        request: { signal: signal ? AbortSignal.any([signal, timeout]) : timeout },
      });
      // Octokit passes off a body that was cut short as text.
      if (typeof response.data !== 'object') throw new Error('the answer was not JSON');
      return { data: response.data, link: response.headers.link };
    } catch (error) {
      if (!timeout.aborted || statusOf(error) !== undefined) throw error;
      throw new Error(`GitHub gave no answer within ${this.#patience.request / 1000} s`, { cause: error });
    }
  }
}
