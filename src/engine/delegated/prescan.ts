/** Evaluates a document before the back end starts on it, so that each secret is known before it can be printed. */
import { addressKey } from '../../evaluate/address.js';
import { NO_RESULTS } from '../../evaluate/expand.js';
import { registerSecrets } from '../../resources/protocol/schemas.js';
import type { DocumentBackend } from '../backends/backend.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { cannotSet, stopInstance } from '../scheduler/instance-error.js';
import { newDocumentRun } from '../scheduler/open-scope.js';
import { instancesUnder, type DocumentRun, type InstanceRun, type Pass, type ScopeRun } from '../scheduler/state.js';
import { registerStates } from '../scheduler/taints.js';
import { runDocument, visit } from '../scheduler/visit.js';

/** Runs a fresh copy of the document, which reaches neither the report nor the progress, and gives its scope. */
export async function runUnreported(
  { run, document }: DocumentRun,
  walk: (root: ScopeRun) => Promise<void>,
): Promise<ScopeRun> {
  const request = { ...run.request, mode: 'test' as const, progress: () => undefined };
  const copy = newDocumentRun({ ...run, request }, document);
  await runDocument(copy, walk);
  return copy.root as ScopeRun;
}

type CallListener = (instance: InstanceRun, call: InstanceCall) => void;

export function prescanPass(onCall?: CallListener): Pass {
  const pass: Pass = {
    isPreflight: true,
    results: () => NO_RESULTS,
    async walk(scopeRun) {
      for (const instance of scopeRun.order) await visit(instance, pass);
    },
    async act(instance, call) {
      onCall?.(instance, call);
      const { sensitive } = instance.scopeRun.documentRun.environment;
      const secret = await call.resource.secretProperties(call.input);
      registerSecrets(call.input.properties, { secret, writeOnly: [] }, sensitive);
      registerStates(instance, sensitive, [], secret);
    },
  };
  return pass;
}

export function prescan(documentRun: DocumentRun, onCall?: CallListener): Promise<ScopeRun> {
  return runUnreported(documentRun, (root) => prescanPass(onCall).walk(root));
}

/** Part of the preflight: fails each instance that the back end could not get past when it sets the document. */
export async function refuseUnsettable(backend: DocumentBackend, root: ScopeRun): Promise<void> {
  const refusals = new Map<string, string | undefined>();
  await prescan(root.documentRun, ({ scopeRun }, call) => {
    if (!scopeRun.isAsserted) refusals.set(addressKey(call.address), backend.whyNotSettable(call));
  });
  for (const instance of instancesUnder(root)) {
    const refusal = refusals.get(addressKey(instance.address));
    if (refusal !== undefined && instance.findings.length === 0) stopInstance(instance, cannotSet(instance, refusal));
  }
}
