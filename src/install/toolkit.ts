/** Makes @actions/tool-cache, which takes a runner for granted, fit for a terminal and for a deadline. */
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { downloadTool, HTTPError } from '@actions/tool-cache';

/**
 * The toolkit finds its cache only through the process's environment, and prints workflow commands and the
 * command line of tar on stdout, where they would spoil a JSON report.
 */
export async function withToolCache<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const { env, stdout } = process;
  const [cache, write] = [env.RUNNER_TOOL_CACHE, stdout.write.bind(stdout)];
  env.RUNNER_TOOL_CACHE = folder;
  stdout.write = () => true;
  try {
    return await work();
  } finally {
    stdout.write = write;
    if (cache === undefined) delete env.RUNNER_TOOL_CACHE;
    else env.RUNNER_TOOL_CACHE = cache;
  }
}

/** A status that the toolkit does not retry. */
const CLIENT_GAVE_UP = 499;

/** `downloadTool`, which has no way to cancel, with its connections ended when the signal aborts. */
export async function download(url: string, file: string, signal: AbortSignal, authorization?: string): Promise<void> {
  const open: (ClientRequest | IncomingMessage)[] = [];
  const cancel = (): void => {
    for (const stream of open.splice(0).reverse()) stream.destroy(new HTTPError(CLIENT_GAVE_UP));
  };
  const track = (event: unknown): void => {
    const { request, response } = event as { request: ClientRequest; response?: IncomingMessage };
    open.push(response?.on('error', () => undefined) ?? request);
    if (signal.aborted) cancel();
  };
  const channels = ['http.client.request.start', 'http.client.response.finish'];
  for (const channel of channels) subscribe(channel, track);
  signal.addEventListener('abort', cancel);
  try {
    await downloadTool(url, file, authorization);
  } finally {
    // The toolkit leaves the body of a refusal unread, which would keep the process alive.
    cancel();
    signal.removeEventListener('abort', cancel);
    for (const channel of channels) unsubscribe(channel, track);
  }
}
