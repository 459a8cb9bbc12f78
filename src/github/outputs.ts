import type { Report } from '../report/report.js';

/** Counts and a path, never text from the run: outputs are small, and one that holds a masked value is dropped. */
export function outputsOf(report: Report, reportFile: string): Record<string, string | number | boolean> {
  const { errors, warnings, drifted, changed, restartRequired } = report.summary;
  return {
    verdict: report.verdict,
    valid: report.valid,
    'has-drift': drifted > 0,
    errors,
    warnings,
    drifted,
    changed,
    'restart-required': restartRequired,
    'report-file': reportFile,
  };
}
