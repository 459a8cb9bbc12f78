/** Holds `apply` to a reviewed plan: with a test of everything before the first change, and again before each set. */
import type { Finding } from '../../findings/finding.js';
import { collectPlan } from '../collect.js';
import type { PlannedInstance } from '../plan.js';
import { describeInstance } from '../planned.js';
import type { PlanGuard } from '../request.js';
import { InstanceError } from '../scheduler/instance-error.js';
import { newDocumentRun } from '../scheduler/open-scope.js';
import { nodesIn, type DocumentRun, type InstanceRun, type Run } from '../scheduler/state.js';
import { listUnreached } from '../scheduler/unreached.js';
import { previewDocument } from './preview.js';

const ADVICE = 'Make a new plan with what-if, and review it.';

/** Previews all documents as `what-if` did. Gives them, with their findings, if `apply` must not start. */
export async function openingTest(run: Run, guard: PlanGuard): Promise<DocumentRun[] | undefined> {
  const preview = { ...run, request: { ...run.request, mode: 'what-if' as const, progress: () => undefined } };
  const all = run.request.documents.map((document) => newDocumentRun(preview, document));
  await Promise.all(all.map(previewDocument));
  if (run.request.signal.aborted) return all;
  for (const documentRun of all) {
    await listUnreached(documentRun);
    const found = await Promise.all(
      collectPlan([documentRun]).entries.map(async (entry) =>
        (await guard.check(entry, 'opening')).map((difference) => mismatch(entry, difference, 'Nothing was changed.')),
      ),
    );
    documentRun.findings = documentRun.findings.concat(found.flat());
  }
  const findings = all.flatMap((documentRun) => [documentRun, ...nodesIn(documentRun)]).flatMap((one) => one.findings);
  return findings.some(({ rule }) => rule !== 'blocked-instance') ? all : undefined;
}

/** Throws if the run has a plan that does not allow the change which the instance's test has just called for. */
export async function checkAgainstPlan(instance: InstanceRun): Promise<void> {
  const { guard } = instance.scopeRun.documentRun.run.request;
  if (guard === undefined) return;
  const findings: Finding[] = [];
  for (const entry of describeInstance(instance)) {
    const differences = await guard.check(entry, 'turn');
    findings.push(...differences.map((difference) => mismatch(entry, difference, 'apply stopped before setting it.')));
  }
  if (findings.length > 0) throw new InstanceError('failed', 'The plan does not allow its change.', findings);
}

function mismatch({ address, location }: PlannedInstance, difference: string, consequence: string): Finding {
  return { rule: 'plan-mismatch', ...location, message: `'${address.name}' ${difference}. ${consequence} ${ADVICE}` };
}
