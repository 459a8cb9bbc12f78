/** Downloads a file, through the proxy that `https_proxy`, `http_proxy` and `no_proxy` choose. */
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { HttpClient } from '@actions/http-client';
import pRetry from 'p-retry';
import { Agent, request, type Dispatcher } from 'undici';

const MOST_REDIRECTS = 20;

export interface DownloadRequest {
  url: string;
  file: string;
  signal: AbortSignal;
  /** A bearer token. It is sent only to the origin of `url`. */
  token?: string;
}

export class HttpStatusError extends Error {
  constructor(readonly status: number) {
    super(`the server answered ${status}`);
  }
}

/** A server error or a lost connection is retried twice, after one and two seconds. */
export async function download(wanted: DownloadRequest): Promise<void> {
  await pRetry(() => follow(wanted), {
    retries: 2,
    signal: wanted.signal,
    shouldRetry: ({ error }) =>
      !(error instanceof HttpStatusError) || error.status >= 500 || error.status === 408 || error.status === 429,
  });
}

/** Redirects are followed here, because each address may need another proxy. */
async function follow(wanted: DownloadRequest): Promise<void> {
  let url = new URL(wanted.url);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const next = await save(url, wanted);
    if (next === undefined) return;
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new Error('it redirects from https to http');
    url = next;
  }
  throw new Error('it redirects too many times');
}

/** Saves the body at `url`, or gives the address that it redirects to. */
async function save(url: URL, { url: first, file, signal, token }: DownloadRequest): Promise<URL | undefined> {
  signal.throwIfAborted();
  const proxy: Dispatcher | undefined = new HttpClient().getAgentDispatcher(url.href);
  const dispatcher = proxy ?? new Agent();
  // The signal alone does not end a request that is still waiting for its connection.
  const close = (): void => void dispatcher.destroy();
  signal.addEventListener('abort', close);
  const sendsToken = token && url.origin === new URL(first).origin;
  const headers = { 'user-agent': 'dsc-gate', ...(sendsToken && { authorization: `Bearer ${token}` }) };
  try {
    const response = await request(url, { dispatcher, headers, signal });
    const { statusCode, body } = response;
    if (statusCode === 200) {
      await pipeline(body, createWriteStream(file));
      return undefined;
    }
    body.on('error', () => undefined).destroy();
    const { location } = response.headers;
    if (statusCode >= 300 && statusCode < 400 && typeof location === 'string') return new URL(location, url);
    throw new HttpStatusError(statusCode);
  } finally {
    signal.removeEventListener('abort', close);
    close();
  }
}
