/** Finds the safe fixes that bring no new error, by validating the repository with them laid over its files. */
import { once } from '../../base/once.js';
import type { Finding } from '../../findings/finding.js';
import { textFixesOf, type TextFix } from '../../report/fixes.js';
import type { GateResult } from '../../report/outcome.js';
import { distinctEdits } from '../../syntax/edit.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { applyTextEdits } from '../../syntax/text-edit.js';

/** A repository with some fixes made. */
export interface Trial {
  /** The new text of each changed file, by its absolute path. */
  texts: ReadonlyMap<string, string>;
  run: GateResult;
  fixed: number;
}

export interface TrialContext {
  validate: (texts: Trial['texts']) => Promise<GateResult>;
  mayEdit: (file: SourceFile) => boolean;
}

/** Each trial validates the whole selection, so their number is bounded. Fixes that are left over stay as findings. */
const MOST_TRIALS = 60;
/** A fix may uncover a mistake that has a safe fix too, as a `dependsOn` that is moved may hold a bare name. */
const MOST_FOLLOW_UPS = 3;

type FileFixes = Map<string, [Finding, TextFix][]>;

export async function findFixes(first: GateResult, context: TrialContext): Promise<Trial> {
  let accepted: Trial = { texts: new Map(), run: first, fixed: 0 };
  const refused = new Set<string>();
  /** For a file whose fixes brought an error together, how many of them to try next. */
  const batchSizes = new Map<string, number>();
  for (let count = 0; count < MOST_TRIALS; count++) {
    const batches = safeFixes(accepted.run, context, (finding) => !refused.has(identityOf(finding)));
    for (const [path, fixes] of batches) batches.set(path, fixes.slice(0, batchSizes.get(path)));
    if (batches.size === 0) break;

    const { trial, errors } = await withFollowUps(accepted, batches, context);
    if (errors.length === 0) {
      accepted = trial;
      continue;
    }
    const blamed = [...batches].filter(([path]) => errors.some(({ file }) => file === path));
    // An error in a file that was not edited may come from any of the others.
    for (const [path, fixes] of blamed.length > 0 ? blamed : await suspects(accepted, batches, context)) {
      if (fixes.length > 1) batchSizes.set(path, fixes.length >> 1);
      else {
        for (const [finding] of fixes) refused.add(identityOf(finding));
        batchSizes.delete(path);
      }
    }
  }
  return accepted;
}

/** Halves the files until one is left whose fixes bring an error. */
async function suspects(base: Trial, batches: FileFixes, context: TrialContext): Promise<FileFixes> {
  if (batches.size === 1) return batches;
  const all = [...batches];
  const half: FileFixes = new Map(all.slice(0, all.length >> 1));
  const { errors } = await withFollowUps(base, half, context);
  return suspects(base, errors.length > 0 ? half : new Map(all.slice(half.size)), context);
}

async function withFollowUps(
  base: Trial,
  batches: FileFixes,
  context: TrialContext,
): Promise<{ trial: Trial; errors: Finding[] }> {
  let trial = await withFixes(base, batches, context);
  for (let round = 0; ; round++) {
    const errors = newErrors(base.run, trial.run);
    const isNew = new Set(errors);
    const followUps = errors.length === 0 ? undefined : safeFixes(trial.run, context, (finding) => isNew.has(finding));
    if (followUps === undefined || followUps.size === 0 || round === MOST_FOLLOW_UPS) return { trial, errors };
    trial = { ...(await withFixes(trial, followUps, context)), fixed: trial.fixed };
  }
}

async function withFixes(base: Trial, batches: FileFixes, { validate }: TrialContext): Promise<Trial> {
  const texts = new Map(base.texts);
  let { fixed } = base;
  for (const fixes of batches.values()) {
    const { file } = (fixes[0] as [Finding, TextFix])[1];
    texts.set(file.absolute, applyTextEdits(file.text, distinctEdits(fixes.flatMap(([, { edits }]) => edits))));
    fixed += fixes.length;
  }
  return { texts, run: await validate(texts), fixed };
}

function safeFixes(run: GateResult, { mayEdit }: TrialContext, isWanted: (finding: Finding) => boolean): FileFixes {
  const byFile: FileFixes = new Map();
  for (const [finding, fix] of textFixesOf(run)) {
    if (fix.safe && isWanted(finding) && mayEdit(fix.file)) once(byFile, fix.file.path, () => []).push([finding, fix]);
  }
  return byFile;
}

function identityOf({ rule, file, pointer, message }: Finding): string {
  return JSON.stringify([rule, file, pointer, message]);
}

/** Errors are told apart without their pointers, which a fix may change. */
function newErrors(before: GateResult, after: GateResult): Finding[] {
  const errorsOf = ({ outcome }: GateResult): Finding[] => outcome.findings.filter(({ level }) => level === 'error');
  const keyOf = (finding: Finding): string => identityOf({ ...finding, pointer: '' });
  const counts = new Map<string, number>();
  for (const key of errorsOf(before).map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return errorsOf(after).filter((finding) => {
    const left = counts.get(keyOf(finding)) ?? 0;
    counts.set(keyOf(finding), left - 1);
    return left <= 0;
  });
}
