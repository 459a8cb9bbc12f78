/** Removes findings that repeat an earlier one. */
import type { Finding, Level } from './finding.js';
import { LEVEL_RANKS } from './levels.js';

/** A key that duplicates share. A finding without a key is no duplicate. */
export type DuplicateKey<F = Finding> = (finding: F) => string | undefined;

/** Keeps the first of the findings that share any key, or a later one that states a more severe level. */
export function withoutDuplicates<F extends { level?: Level }>(
  findings: readonly F[],
  ...keys: DuplicateKey<F>[]
): F[] {
  const kept: F[] = [];
  const positions = new Map<string, number>();
  for (const finding of findings) {
    const own = keys.flatMap((keyOf, index) => {
      const key = keyOf(finding);
      return key === undefined ? [] : `${index} ${key}`;
    });
    const earlier = own.map((key) => positions.get(key)).find((position) => position !== undefined);
    if (earlier === undefined) {
      for (const key of own) positions.set(key, kept.length);
      kept.push(finding);
    } else if (isMoreSevere(finding.level, kept[earlier]?.level)) kept[earlier] = finding;
  }
  return kept;
}

function isMoreSevere(level: Level | undefined, other: Level | undefined): boolean {
  return level !== undefined && other !== undefined && LEVEL_RANKS[level] < LEVEL_RANKS[other];
}

/** The same words at the same location, as when several documents include one file. */
export function byText({ rule, file, pointer, span, range, message }: Finding): string {
  return JSON.stringify([rule, file, pointer, span, range, message]);
}

/** The same `cause` within one document's run. Parallel branches may each reach a limit, which is one cause too. */
export function byCause({ rule, cause }: Finding): string | undefined {
  return rule === 'limit-exceeded' ? rule : cause;
}

/** The same rule at the same location. A loop repeats a finding for each copy, in other words each time. */
export function byLocation({ rule, file, pointer, span, range, level, defaultOf, message }: Finding): string {
  // Several keys may be missing from one object, and several parameters from one include.
  const subject = rule === 'document-schema' || rule === 'missing-parameter' ? message : '';
  return JSON.stringify([rule, file, pointer, span ?? range, level, defaultOf, subject]);
}

/** The same words about one value, as when an expression makes one mistake twice, or copies break one keyword. */
export function byValue({ rule, file, pointer, range, level, defaultOf, cause, message }: Finding): string {
  return JSON.stringify([rule, file, pointer, range, level, defaultOf, cause ?? message]);
}
