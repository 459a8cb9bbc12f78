/** Runs the documents in the requested mode, and collects the result. */
import pLimit from 'p-limit';
import type { Backend } from './backends/backend.js';
import { collectFindings, collectInstances, collectOutputs, collectPlan } from './collect.js';
import { exportedDocument } from './export/document.js';
import { exportDocument } from './export/pass.js';
import type { OutputResult } from './instance-result.js';
import { findLeftOut } from './only.js';
import { apply } from './passes/apply.js';
import { openingTest } from './passes/plan-check.js';
import { preflight } from './passes/preflight.js';
import { previewDocument } from './passes/preview.js';
import type { RunRequest, RunResult } from './request.js';
import { Lookups } from './scheduler/lookups.js';
import { newDocumentRun } from './scheduler/open-scope.js';
import { listUnreached } from './scheduler/unreached.js';
import { nodesIn, type DocumentRun, type Run } from './scheduler/state.js';

export async function runOnBackend(requested: RunRequest, backend: Backend): Promise<RunResult> {
  const refusal = requested.guard?.refusal;
  if (refusal !== undefined) {
    return { findings: [{ rule: 'plan-mismatch', pointer: '', message: refusal }], instances: [], outputs: [] };
  }
  const { signal, dscVersion } = backend;
  const request = { ...requested, signal, options: { ...requested.options, dscVersion } };
  const { mode, documents } = request;
  const lookups = new Lookups(request, backend.resources);
  const limit = pLimit(request.options.concurrency);
  request.progress({ event: 'plan', mode, documents: documents.map(({ scope }) => scope.file.path) });

  const run: Run = { request, backend, lookups, limit, setCount: 0, setCountAtScan: 0 };
  if (request.only !== undefined) run.leftOut = await findLeftOut(run, request.only);
  const { all, finished } = await runDocuments(run);
  const outputs: OutputResult[][] = [];
  if ((mode === 'test' || mode === 'apply') && !signal.aborted && request.only === undefined) {
    for (const documentRun of finished) outputs.push(await collectOutputs(documentRun));
  }
  const isInterrupted = signal.aborted;
  for (const documentRun of all) await listUnreached(documentRun);

  const nodes = all.flatMap(nodesIn);
  const findings = all.flatMap(collectFindings);
  if (isInterrupted && !findings.some(({ rule }) => rule === 'interrupted')) {
    const message = 'The run was interrupted. The report shows what had been done by then.';
    findings.push({ rule: 'interrupted', pointer: '', message });
  }
  const result = { findings, instances: collectInstances(nodes, mode), outputs: outputs.flat() };
  if (mode === 'export') return { ...result, exported: exportedDocument(nodes, dscVersion) };
  return mode === 'test' ? result : { ...result, plan: collectPlan(all) };
}

/** `finished` are the documents whose outputs can be evaluated. */
async function runDocuments(run: Run): Promise<{ all: DocumentRun[]; finished: DocumentRun[] }> {
  const { mode, documents } = run.request;
  const newDocumentRuns = (): DocumentRun[] => documents.map((document) => newDocumentRun(run, document));
  if (mode === 'apply') {
    const checked = newDocumentRuns();
    if (!(await preflight(checked)) || (await run.request.isRefused?.()) === true)
      return { all: checked, finished: [] };
    const refused = run.request.guard && (await openingTest(run, run.request.guard));
    if (refused !== undefined) return { all: refused, finished: [] };
    const all = newDocumentRuns();
    return { all, finished: await apply(all) };
  }
  const all = newDocumentRuns();
  const wasRun = await Promise.all(all.map(mode === 'export' ? exportDocument : previewDocument));
  return { all, finished: all.filter((_, index) => wasRun[index]) };
}
