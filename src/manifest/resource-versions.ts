/** The versions of resources, which are semantic or dates, and the requirements that select them. */
import compare from 'semver/functions/compare.js';
import inRange from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';

const DATE = /^([1-9]\d{3}-\d\d-\d\d)(?:-([A-Za-z]+))?$/;
/** One comparator in Cargo's syntax: operator, version, prerelease and build. */
const COMPARATOR =
  /^(>=|<=|[=><^~])? *((?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){0,2}|(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)|\.[*xX])?\.[*xX])(-[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?(\+[\dA-Za-z.-]+)?$/;

interface Comparator {
  operator: string | undefined;
  core: string;
  prerelease: string;
  build: string | undefined;
}

export function isSemanticVersion(text: string): boolean {
  // semver also accepts a leading `v` and spaces, which dsc refuses.
  return /^\d\S*$/.test(text) && valid(text) !== null;
}

export function isDateVersion(text: string): boolean {
  const day = DATE.exec(text)?.[1];
  return day !== undefined && (new Date(day).toJSON() as string | null)?.startsWith(day) === true;
}

/**
 * Orders versions, oldest first. Any semantic version is newer than any date, and a date is newer than its previews.
 */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [isSemanticVersion(a), isSemanticVersion(b)];
  if (first || second) return first && second ? compare(a, b) : Number(first) - Number(second);
  // `~` sorts after the hyphen that starts a preview's suffix.
  return a === b ? 0 : `${a}~` < `${b}~` ? -1 : 1;
}

function parseComparators(text: string): Comparator[] | undefined {
  const comparators: Comparator[] = [];
  for (const part of text.split(',')) {
    const [, operator, core, prerelease = '', build] = COMPARATOR.exec(part.trim()) ?? [];
    if (core === undefined) return undefined;
    if ((prerelease !== '' || build !== undefined) && !/^\d+\.\d+\.\d+$/.test(core)) return undefined;
    comparators.push({ operator, core, prerelease, build });
  }
  return comparators;
}

function meetsAll(version: string, comparators: Comparator[]): boolean {
  const range = comparators.map(
    ({ operator, core, prerelease }) => (operator ?? (/[*xX]/.test(core) ? '' : '^')) + core + prerelease,
  );
  return isSemanticVersion(version) && inRange(version, range.join(' '));
}

/** Why dsc would refuse this `requireVersion`, as a sentence. */
export function requirementError(text: string): string | undefined {
  if (isDateVersion(text)) return undefined;
  if (DATE.test(text)) return `The version '${text}' is not a date of the calendar.`;
  const comparators = parseComparators(text);
  if (comparators === undefined) {
    return `'${text}' is not a version requirement. Write comparators with commas between them, such as '>=1.2, <2', or a date such as '2026-01-31'.`;
  }
  for (const { operator, core, prerelease, build } of comparators) {
    const version = core + prerelease;
    if (operator === undefined) {
      return `The version '${version}' needs an operator. Write '=${version}' for that version alone, or '^${version}' for any compatible one.`;
    }
    if (/[xX]/.test(core)) return `The only wildcard in a version requirement is '*'. Use it in '${core}'.`;
    if (build !== undefined) return `A version requirement cannot hold build metadata. Remove '${build}'.`;
  }
  return undefined;
}

/** Whether a resource's version meets an instance's `requireVersion`. Nothing meets a malformed one. */
export function satisfies(version: string, requirement: string): boolean {
  if (isDateVersion(requirement)) return version === requirement;
  return requirementError(requirement) === undefined && satisfiesEngine(version, requirement) === true;
}

/** Whether a version meets `directives.version`, which is in plain Cargo syntax. Undefined if that is malformed. */
export function satisfiesEngine(version: string, text: string): boolean | undefined {
  const comparators = /^ *[*xX] *$/.test(text) ? [] : parseComparators(text);
  return comparators && meetsAll(version, comparators);
}
