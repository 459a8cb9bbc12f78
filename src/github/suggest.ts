import type { Options } from '../config/options.js';
import type { Publication } from './publish.js';

/** Suggests a pull request's fixes. Where that is wanted and cannot be done, it gives a patch to add to the summary. */
export async function offerFixes(publication: Publication, { suggest, comment }: Options): Promise<string> {
  const { job, report, run } = publication;
  const hasFixes = report.findings.some(({ fix }) => fix?.edits !== undefined);
  if (!suggest || !comment || !hasFixes || job.event.pullRequest === undefined) return '';
  if (await (await import('./suggestions.js')).suggestFixes(publication)) return '';
  return (await import('../report/markdown/patch.js')).renderPatchSection(run);
}
