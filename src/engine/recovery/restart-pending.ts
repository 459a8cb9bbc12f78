import type { ResultNode } from '../scheduler/state.js';

/** Records that the instance reaches its desired state only with these restarts. */
export function recordRestartPending({ details }: ResultNode, restarts: readonly string[] = ['system']): void {
  details.restartPending = true;
  details.restarts = [...new Set([...(details.restarts ?? []), ...restarts])];
  details.reason = `It has a restart pending, and reaches its desired state only after that: ${restarts.join(', ')}.`;
}
