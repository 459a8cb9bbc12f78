/** Builds the located and redacted report of a run, for one view. */
import type { InstanceResult } from '../engine/instance-result.js';
import type { View } from '../secrets/sensitive.js';
import { locatorOf } from '../syntax/locate.js';
import type { Value } from '../value/value.js';
import { buildChanges } from './changes.js';
import { findingsOf } from './findings.js';
import { withFixes } from './fixes.js';
import type { GateResult } from './outcome.js';
import { redactorOf } from './redaction/redactor.js';
import type { Report, ReportInstance } from './report.js';
import { summarise } from './summary.js';
import { PARTIAL_RUN } from './wording.js';

const reports: Record<View, WeakMap<GateResult, Report>> = { log: new WeakMap(), published: new WeakMap() };

/** The report for a view. It is built once, however many outputs read it. */
export function buildReport(run: GateResult, view: View): Report {
  let report = reports[view].get(run);
  if (report === undefined) reports[view].set(run, (report = reportOf(run, view)));
  return report;
}

function reportOf(run: GateResult, view: View): Report {
  const { outcome } = run;
  const redactor = redactorOf(run);
  const findings = withFixes(findingsOf(run, view), run);
  const fixable = findings.filter(({ fix }) => fix?.safe === true).length;
  const instances = buildInstances(run, view);
  const identifier = (text: string): string => redactor.identifier(text);
  const { time, commit, label, environment } = outcome.provenance ?? {};
  return {
    version: 1,
    mode: outcome.mode,
    verdict: outcome.verdict,
    valid: outcome.valid,
    partial: outcome.partial,
    dscVersion: outcome.dscVersion,
    time,
    commit,
    label: label && identifier(label),
    environment: environment && identifier(environment),
    machine: outcome.machine && { ...outcome.machine, name: redactor.text(outcome.machine.name, view) },
    summary: { ...summarise(findings, instances, outcome.silenced), ...(fixable > 0 && { fixable }) },
    files: outcome.files.map((file) => ({
      ...file,
      path: identifier(file.path),
      reason: file.reason && redactor.prose(file.reason, view),
    })),
    findings,
    instances,
    ...buildChanges(run, view),
    outputs: outcome.outputs.map((output) => ({
      document: identifier(output.document),
      name: identifier(output.name),
      value: redactor.output(output, view),
    })),
    restarts: [
      ...new Set([
        ...instances.flatMap(({ restarts = [] }) => restarts),
        ...(outcome.restarts ?? []).map((restart) => redactor.prose(restart, view)),
      ]),
    ],
    uncheckedTypes: outcome.uncheckedTypes.map((entry) => ({ ...entry, type: identifier(entry.type) })),
    notes: [...outcome.notes, ...(outcome.partial ? [PARTIAL_RUN] : [])].map((note) => redactor.prose(note, view)),
  };
}

function buildInstances(run: GateResult, view: View): ReportInstance[] {
  const redactor = redactorOf(run);
  const groups = new Set(run.outcome.instances.map(({ parent }) => parent));
  const scopes = new Map<number | undefined, string[]>();

  const build = (instance: InstanceResult): ReportInstance => {
    const { id, parent, dependsOn, status, preview } = instance;
    const name = redactor.text(instance.name, view);
    const scope = scopes.get(parent) ?? [];
    if (groups.has(id)) scopes.set(id, [...scope, name]);
    // A group's state is left out: it repeats its members' states, but lacks the taints that mark their secrets.
    const state = (value: Value | undefined): Value | undefined =>
      value === undefined || groups.has(id) ? undefined : redactor.state(value, instance, view);
    return {
      id,
      parent,
      dependsOn,
      document: redactor.identifier(instance.document),
      file: redactor.identifier(instance.file),
      line: locatorOf(run.source(instance.file) ?? { text: '' }).position(instance).line,
      scope,
      name,
      type: redactor.identifier(instance.type),
      manifest: instance.manifest && redactor.identifier(instance.manifest),
      status,
      failedAssertion: instance.failedAssertion,
      mayChange: instance.mayChange,
      reason: instance.reason && redactor.prose(instance.reason, view),
      preview,
      differences: instance.differences.map((difference) => redactor.difference(difference, instance, view)),
      otherChanges: instance.otherChanges?.map(({ property, change }) => ({
        property: redactor.text(property, view),
        change,
      })),
      uncompared: instance.uncompared?.map((property) => redactor.property(property, instance, view)),
      actualState: state(instance.actualState),
      beforeState: state(instance.beforeState),
      restartPending: instance.restartPending,
      restarts: instance.restarts?.map((restart) => redactor.prose(restart, view)),
      messages: instance.messages.map(({ level, message }) => ({ level, message: redactor.prose(message, view) })),
    };
  };
  return run.outcome.instances.map(build);
}
