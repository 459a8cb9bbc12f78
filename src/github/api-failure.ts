/** Reads the errors of Octokit. */

interface ApiFailure {
  message?: string;
  response?: {
    status: number;
    headers: Record<string, string | undefined>;
    data?: { message?: string; errors?: ({ message?: string } | string)[] } | null;
  };
}

/** GitHub's advice for a rate limit that names no time. */
const DEFAULT_WAIT = 60_000;

/** Undefined when no answer came. */
export function statusOf(error: unknown): number | undefined {
  return (error as ApiFailure).response?.status;
}

/** For how many milliseconds a rate limit holds; undefined for any other failure. */
export function rateLimitWait(error: unknown): number | undefined {
  const { status, headers = {}, data } = (error as ApiFailure).response ?? {};
  if (status !== 403 && status !== 429) return undefined;
  const after = Number(headers['retry-after']);
  if (after >= 0) return after * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) return Math.max(0, reset * 1000 - Date.now());
  return status === 429 || /rate limit/i.test(data?.message ?? '') ? DEFAULT_WAIT : undefined;
}

/** Whether GitHub answered no, so that asking again cannot help. */
export function isRefusal(error: unknown): boolean {
  const status = statusOf(error);
  return status !== undefined && status < 500 && rateLimitWait(error) === undefined;
}

/** The cause, as the end of a sentence. */
export function explainFailure(error: unknown, permission: string): string {
  const { response, message } = error as ApiFailure;
  if (response === undefined) return `the request to the API failed (${String(message)})`;
  const { status, data } = response;
  if (rateLimitWait(error) !== undefined) return `the API's rate limit was reached (HTTP ${status})`;
  if (status === 401) return 'GitHub does not accept the token (HTTP 401)';
  if (status === 404) return `GitHub answered HTTP 404, as it does when the token lacks the permission '${permission}'`;
  const details = [data?.message, ...(data?.errors ?? []).map((one) => (typeof one === 'string' ? one : one.message))];
  const answer = [`HTTP ${status}`, ...details].filter(Boolean).join(': ');
  if (status === 403) return `the token needs the permission '${permission}' (${answer})`;
  return status >= 500 ? `GitHub kept failing (${answer})` : `GitHub refused the request (${answer})`;
}
