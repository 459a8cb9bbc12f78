/** An Octokit whose retries are bounded, can be interrupted, and never double a write. */
import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import Bottleneck from 'bottleneck/light.js';
import { isRefusal, retryAfterSeconds, statusOf } from './api-failure.js';

export type Octokit = ReturnType<typeof getOctokit>;

/** All in milliseconds. */
export interface ApiTimeouts {
  /** The limit of one try of a request. */
  request: number;
  /** The wait before the first retry, which doubles for the second; and the wait between the writes of a batch. */
  pause: number;
  /** The most that a run waits for rate limits in all, and how long an API that is down is left alone. */
  outage: number;
}

export interface OctokitSettings {
  token: string;
  baseUrl?: string;
  signal?: AbortSignal;
  timeouts: ApiTimeouts;
}

/** Octokit's `request` option, which stays the same object through all the tries of a request. */
export interface RequestState {
  /** Looks for the effect of a write before it is repeated. What it finds is taken as the answer. */
  findEffect?: () => Promise<unknown>;
  tries?: number;
  signal?: AbortSignal;
}

const RETRIES = 2;
const NO_CONTENT = 204;
const CLIENT_ERRORS = Array.from({ length: 100 }, (_, index) => 400 + index);

/**
 * The plugins decide what is retried and when a rate limit lifts. Their own timers cannot be cancelled and would keep
 * an interrupted run alive, so those are set to zero and the waiting is done here.
 */
export function createOctokit({ token, baseUrl, signal, timeouts }: OctokitSettings): Octokit {
  let waited = 0;
  /** The latest try got no answer. A read then has a quarter of the time, and its silence ends all retries. */
  let isSilent = false;
  let outage: { until: number; error: unknown } | undefined;
  const currentOutage = (): typeof outage => (outage !== undefined && Date.now() < outage.until ? outage : undefined);

  /** Waits until a rate limit lifts, if the run can afford it. Resolves to whether to try again. */
  async function waitForLimit(seconds: number, options: { request?: RequestState }): Promise<boolean> {
    const wait = seconds * 1000;
    if ((options.request?.tries ?? 0) > RETRIES || waited + wait > timeouts.outage || currentOutage()) return false;
    waited += wait;
    return sleep(wait, true, { signal }).catch(() => false);
  }

  /** The plugin that wraps each single try of a request. */
  function eachTry(octokit: Pick<Octokit, 'hook'>): void {
    octokit.hook.wrap('request', async (send, options) => {
      const state = options.request as RequestState;
      const earlierTries = state.tries ?? 0;
      state.tries = earlierTries + 1;
      signal?.throwIfAborted();
      const down = currentOutage();
      if (down !== undefined) throw down.error;
      if (earlierTries > 0) {
        await sleep(timeouts.pause * earlierTries, undefined, { signal });
        const data = await state.findEffect?.();
        if (data !== undefined) return { data, status: 200, headers: {}, url: options.url };
      }

      const isBrief = isSilent && options.method === 'GET';
      const timeout = AbortSignal.timeout(isBrief ? Math.ceil(timeouts.request / 4) : timeouts.request);
      state.signal = signal ? AbortSignal.any([signal, timeout]) : timeout;
      try {
        const response = await send(options);
        isSilent = false;
        // Octokit returns a body that was cut short as text.
        if (response.status !== NO_CONTENT && typeof response.data !== 'object')
          throw retryable('the answer was not JSON', options);
        return response;
      } catch (error) {
        if (!timeout.aborted || statusOf(error) !== undefined) throw error;
        const silence = retryable(`GitHub gave no answer within ${timeouts.request / 1000} s`, options);
        isSilent = true;
        if (isBrief) outage = { until: Date.now() + timeouts.outage, error: silence };
        throw silence;
      }
    });
  }

  /** The plugin for a rate limit that plugin-throttling does not know, since only its status or Retry-After shows it. */
  function otherLimits(octokit: Pick<Octokit, 'hook'>): void {
    octokit.hook.error('request', async (error, options) => {
      const seconds = retryAfterSeconds(error);
      const shouldRetry = seconds !== undefined && (await waitForLimit(seconds, options));
      if (shouldRetry && 'request' in error) Object.assign(error.request, { request: { retries: RETRIES } });
      throw error;
    });
  }

  // By default plugin-throttling keeps all writes one to three seconds apart. Only batches need that: see `Api.pause`.
  const unpaced = new Bottleneck.Group({});
  const limits = { onRateLimit: waitForLimit, onSecondaryRateLimit: waitForLimit };
  const octokit = getOctokit(
    token,
    {
      ...(baseUrl && { baseUrl: baseUrl.replace(/\/$/, '') }),
      userAgent: 'dsc-gate',
      retry: { retries: RETRIES, doNotRetry: CLIENT_ERRORS, retryAfterBaseValue: 0 },
      throttle: { ...limits, write: unpaced, notifications: unpaced, retryAfterBaseValue: 0 },
    },
    // Each plugin wraps those before it.
    eachTry,
    throttling,
    otherLimits,
    retry,
  );
  // Requests share the default `request` object, and each needs its own to count its tries in.
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request };
  });
  // Once retries have run out, later requests fail at once and for the same cause, so that the waits do not add up.
  octokit.hook.error('request', (error) => {
    if (!isRefusal(error)) outage = currentOutage() ?? { until: Date.now() + timeouts.outage, error };
    throw error;
  });
  return octokit;
}

/** An error in the form that Octokit gives a lost connection, which plugin-retry retries. */
function retryable(message: string, request: object): Error {
  return Object.assign(new Error(message), { status: 500, request: { ...request } });
}
