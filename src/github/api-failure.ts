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
const DEFAULT_WAIT_SECONDS = 60;

/** The HTTP status of a failure, or undefined when no answer came. */
export function statusOf(error: unknown): number | undefined {
  return (error as ApiFailure).response?.status;
}

function isRateLimit(error: unknown): boolean {
  const { status, headers = {}, data } = (error as ApiFailure).response ?? {};
  if (status !== 403) return status === 429;
  return (
    'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(data?.message ?? '')
  );
}

/** The wait for a rate limit that has no reset time. Undefined for any other failure. */
export function retryAfterSeconds(error: unknown): number | undefined {
  if (!isRateLimit(error)) return undefined;
  const headers = (error as ApiFailure).response?.headers ?? {};
  const seconds = Number(headers['retry-after']);
  if (seconds >= 0) return seconds;
  return headers['x-ratelimit-remaining'] === '0' ? undefined : DEFAULT_WAIT_SECONDS;
}

/** Whether GitHub answered no, so that asking again cannot help. */
export function isRefusal(error: unknown): boolean {
  const status = statusOf(error);
  return status !== undefined && status < 500 && !isRateLimit(error);
}

/** The cause of a failure, worded to end a sentence. */
export function explainFailure(error: unknown, permission: string): string {
  const { response, message } = error as ApiFailure;
  if (response === undefined) return `the request to the API failed (${String(message)})`;
  const { status, data } = response;
  if (isRateLimit(error)) return `the API's rate limit was reached (HTTP ${status})`;
  if (status === 401) return 'GitHub does not accept the token (HTTP 401)';
  if (status === 404) return `GitHub answered HTTP 404, as it does when the token lacks the permission '${permission}'`;
  const details = [data?.message, ...(data?.errors ?? []).map((one) => (typeof one === 'string' ? one : one.message))];
  const answer = [`HTTP ${status}`, ...details].filter(Boolean).join(': ');
  if (status === 403) return `the token needs the permission '${permission}' (${answer})`;
  return status >= 500 ? `GitHub kept failing (${answer})` : `GitHub refused the request (${answer})`;
}
