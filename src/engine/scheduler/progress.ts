/** Tells the caller which instances have started and finished. */
import { statusOf } from '../status.js';
import type { ResultNode, Run } from './state.js';

export function reportStart(
  { request }: Run,
  { address, details }: ResultNode,
  action: 'test' | 'set' | 'export',
): void {
  if (request.signal.aborted) return;
  request.progress({ event: 'start', action, address, name: details.name, type: details.type });
}

export function reportFinish({ request }: Run, node: ResultNode): void {
  const status = statusOf(node);
  if (status !== 'not-reached') request.progress({ event: 'finish', address: node.address, status });
}
