/** Runs validated documents, and reports on every instance in document order. */
import pLimit from 'p-limit';
import { isFatal } from '../document/fault.js';
import { evaluateOutputs } from '../evaluate/outputs.js';
import type { Finding } from '../findings/finding.js';
import { openResources } from '../resources/resources.js';
import { isKnown } from '../value/value.js';
import { apply } from './apply.js';
import { exportedDocument } from './export-document.js';
import { EXPORT } from './export.js';
import { faulted } from './instance-error.js';
import type { InstanceResult, OutputResult } from './instance-result.js';
import { Lookups } from './lookups.js';
import { newJob } from './open-scope.js';
import { outline } from './outline.js';
import { preflight } from './preflight.js';
import { PREVIEW } from './preview.js';
import type { RunRequest, RunResult } from './request.js';
import { resultsOf, unappliedOf } from './results.js';
import type { DocumentRun, Engine, ResultNode, Run } from './run-state.js';
import { nodesUnder } from './status.js';
import { runJob } from './visit.js';
import { retryWhenReady } from './waiting.js';

/** Without an `engine` to make the calls, the embedded one makes them. */
export async function schedule(request: RunRequest, engine?: Engine): Promise<RunResult> {
  const { mode, documents, options, signal } = request;
  const resources = engine?.resources ?? openResources(request);
  const lookups = new Lookups(request, resources);
  const limit = pLimit(options.concurrency);
  const run: Run = { request, resources, lookups, engine, limit, rows: 0, changes: 0, changesAtScan: 0 };
  request.progress({ event: 'plan', mode, documents: documents.map(({ scope }) => scope.file.path) });

  const { jobs, finished } = await runJobs(run);
  const outputs: OutputResult[][] = [];
  if (mode === 'test' || mode === 'apply') for (const job of finished) outputs.push(await outputsOf(job));
  const isInterrupted = signal.aborted;
  for (const job of jobs) await outline(job);

  const nodes = jobs.map((job) => job.frame?.rows.flatMap((row) => nodesUnder(row)) ?? []);
  const findings = jobs.flatMap((job, index) => findingsOf(job, nodes[index] ?? []));
  if (isInterrupted && !findings.some(({ rule }) => rule === 'interrupted')) {
    const message = 'The run was interrupted. The report shows what had been done by then.';
    findings.push({ rule: 'interrupted', pointer: '', message });
  }
  const result = { findings, instances: numbered(nodes.flat(), mode), outputs: outputs.flat() };
  return mode === 'export' ? { ...result, exported: exportedDocument(nodes.flat(), options.dscVersion) } : result;
}

/** `finished` are the jobs whose outputs can be evaluated. */
async function runJobs(run: Run): Promise<{ jobs: DocumentRun[]; finished: DocumentRun[] }> {
  const { mode, documents, signal } = run.request;
  const newJobs = (): DocumentRun[] => documents.map((document) => newJob(run, document));
  if (mode === 'apply') {
    const checked = newJobs();
    if (!(await preflight(checked))) return { jobs: checked, finished: [] };
    const jobs = newJobs();
    const finished = await apply(jobs);
    return { jobs, finished: signal.aborted ? [] : finished };
  }
  const jobs = newJobs();
  const admitted = await Promise.all(jobs.map((job) => runJob(job, mode === 'export' ? EXPORT : PREVIEW)));
  return { jobs, finished: jobs.filter((_, index) => admitted[index] === true && !signal.aborted) };
}

async function outputsOf(job: DocumentRun): Promise<OutputResult[]> {
  const { frame } = job;
  if (frame === undefined || frame.scope.outputs.size === 0) return [];
  const context = { ...frame.context, results: resultsOf(frame) };
  const { values, findings } = await retryWhenReady(() => evaluateOutputs(frame.scope, context));
  // An output may read what only apply brings about.
  const isEarly = job.run.request.mode === 'test' && frame.rows.some((row) => unappliedOf(row) !== undefined);
  if (!isEarly) job.findings.push(...faulted(findings.filter(isFatal), undefined).findings);
  return [...values]
    .filter(([, { value, taint }]) => isKnown(value) && taint?.secret !== true)
    .map(([name, { value, taint }]) => ({ document: frame.scope.file.path, name, value, taint }));
}

function findingsOf(job: DocumentRun, nodes: readonly ResultNode[]): Finding[] {
  const causes = new Set<string>();
  return [job, ...nodes]
    .flatMap(({ findings }) => findings)
    .flatMap(({ cause: given, ...finding }) => {
      // Overlapped branches may each reach a limit, which stops the whole document.
      const cause = finding.rule === 'limit-exceeded' ? finding.rule : given;
      if (cause !== undefined && causes.has(cause)) return [];
      if (cause !== undefined) causes.add(cause);
      return finding;
    });
}

/** Rows were numbered as they were made, which depends on timing. The report's numbers do not. */
function numbered(nodes: readonly ResultNode[], mode: RunRequest['mode']): InstanceResult[] {
  const ids = new Map(nodes.map((node, id) => [node, id]));
  const parents = new Map(nodes.flatMap(({ members = [] }, id) => members.map((member) => [member, id] as const)));
  return nodes.map((node, id) => {
    const { status, failedAssertion, preview = 'inferred' } = node.outcome;
    const isPreviewed =
      mode === 'what-if' &&
      !failedAssertion &&
      (status === 'compliant' || status === 'drifted' || status === 'always-runs');
    const dependsOn = [...new Set(node.dependencies)].flatMap((dependency) => ids.get(dependency) ?? []);
    return { ...node.outcome, id, parent: parents.get(node), dependsOn, preview: isPreviewed ? preview : undefined };
  });
}
