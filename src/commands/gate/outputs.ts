/** Refuses an output file that would replace an input, another output or a file of another kind. */
import { readFileSync, type BigIntStats } from 'node:fs';
import { resolve } from 'node:path';
import { isInside, realPath, reportedPath } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import { get, type Value } from '../../value/value.js';
import { DISK } from '../../workspace/disk.js';
import { readEntries, rootOf } from '../../workspace/path-entries.js';
import { readText } from '../../workspace/read.js';
import {
  checkWritable,
  destinationOf,
  isStream,
  refuseLink,
  statOf,
  writeFailure,
  type OutputFile,
} from '../../workspace/write.js';
import { EXPORT_MARKER } from '../export.js';
import { PLAN_FORMAT } from '../plan/marker.js';
import { filesOnlyModeOf } from './select.js';

export interface CheckedOutput extends OutputFile {
  /** What an earlier file must be, to be replaced, in the words of a message. */
  kind: string;
  isOfKind: (path: string) => boolean;
}

export type OutputOptions = Pick<Options, 'reportFile' | 'sarifFile' | 'exportFile' | 'planFile'> &
  Partial<Pick<Options, 'mode'>>;

/** No report is larger, so a larger file is refused unread. */
const MOST_BYTES = 2 ** 29;

export function outputsOf({ reportFile, sarifFile, exportFile, planFile, mode }: OutputOptions): CheckedOutput[] {
  return [
    { option: 'report-file', path: reportFile, kind: 'a dsc-gate report', isOfKind: isReport },
    { option: 'sarif-file', path: sarifFile, kind: 'a SARIF file from dsc-gate', isOfKind: isOwnSarif },
    { option: 'export-file', path: exportFile, kind: 'an earlier export', isOfKind: isExport },
    { option: 'plan-file', path: mode === 'what-if' ? planFile : undefined, kind: 'a dsc-gate plan', isOfKind: isPlan },
  ].flatMap(({ path, ...output }) => (path === undefined ? [] : { ...output, path }));
}

/** Checks the output files before anything runs, so that `apply` cannot change a machine and then lose its report. */
export async function checkOutputOptions(options: Options, platform: NodeJS.Platform): Promise<void> {
  // The gate itself reports a working directory that is missing.
  if (statOf(options.workingDirectory)?.isDirectory() !== true) return;
  const base = realPath(options.workingDirectory);
  const root = rootOf(DISK, base, options.paths);
  const filesOnlyFor = filesOnlyModeOf(options);
  const { entries, isLeftOut } = await readEntries(options.paths, {
    fileSystem: DISK,
    root,
    base,
    platform,
    filesOnlyFor,
  });
  // An earlier export is a document, so a glob that matches it makes it an input.
  const exported = options.exportFile === undefined ? [] : [reportedPath(root, realPath(options.exportFile))];
  const matched = exported.filter((path) => entries.some((entry) => entry.matches(path)));
  const selected = [...entries.flatMap(({ file }) => file ?? []), ...matched].filter((path) => !isLeftOut(path));
  const inputs = [options.parametersFiles, options.config ?? [], selected.map((path) => resolve(root, path))];
  if (options.mode === 'apply') inputs.push(options.planFile ?? []);
  checkOutputs(root, outputsOf(options), inputs.flat(), platform);
}

/** `inputs` are absolute paths. */
export function checkOutputs(
  root: string,
  outputs: readonly CheckedOutput[],
  inputs: readonly string[],
  platform: NodeJS.Platform,
): void {
  const files = outputs.filter(({ path }) => !isStream(path));
  for (const output of files) {
    const other = files.find((one) => one !== output && overlaps(output.path, one.path, platform));
    if (other !== undefined) {
      throw new UsageError(`The ${output.option} and the ${other.option} are both '${output.path}'. Name two files.`);
    }
    refuseReplacing(root, output, inputs);
  }
  for (const output of outputs) checkWritable(root, output);
}

export function refuseReplacing(root: string, output: CheckedOutput, inputs: readonly string[]): void {
  const { option, path, kind, isOfKind } = output;
  refuseLink(root, output);
  const stats = statOf(path);
  if (stats?.isFile() !== true || isStream(path)) return;
  const subject = `The ${option} '${path}'`;
  if (inputs.some((input) => isSameFile(stats, statOf(input)) || realPath(input) === realPath(path))) {
    throw new UsageError(`${subject} is an input of this run, so it was not replaced. Name another file.`);
  }
  if ([1, 2].some((fd) => isSameFile(stats, statOf(fd)))) {
    throw new UsageError(`${subject} is the file that the command's own output goes to. Name another file.`);
  }
  try {
    if (stats.size <= MOST_BYTES && (isBlank(path, stats) || isOfKind(path))) return;
  } catch (error) {
    throw writeFailure(subject, error);
  }
  throw new UsageError(
    `${subject} exists and is not ${kind}, so it was not replaced. Name another file, or delete that one if you do not need it.`,
  );
}

/** Some network file systems give every file the number 0. */
function isSameFile(a: BigIntStats | undefined, b: BigIntStats | undefined): boolean {
  return a !== undefined && a.ino !== 0n && a.ino === b?.ino && a.dev === b.dev;
}

/** Whether the second path is the first, or needs the first to be a folder. */
function overlaps(a: string, b: string, platform: NodeJS.Platform): boolean {
  const ignoresCase = platform === 'win32' || platform === 'darwin';
  const name = (path: string): string => (ignoresCase ? destinationOf(path).toLowerCase() : destinationOf(path));
  const stats = statOf(a);
  return stats?.isDirectory() !== true && (isInside(name(a), name(b)) || isSameFile(stats, statOf(b)));
}

/** `mktemp` and `echo >` make such files for a command to fill. */
function isBlank(path: string, { size }: BigIntStats): boolean {
  return size <= 8 && readFileSync(path, 'utf8').trim() === '';
}

/** A report may be larger than `readText` accepts. */
function readJson(path: string): Value {
  const bytes = readFileSync(path);
  try {
    return JSON.parse(new TextDecoder().decode(bytes)) as Value;
  } catch {
    return null;
  }
}

function isReport(path: string): boolean {
  const report = readJson(path);
  return ['version', 'mode', 'verdict'].every((key) => get(report, key) !== undefined);
}

function isPlan(path: string): boolean {
  return get(readJson(path), 'format') === PLAN_FORMAT;
}

function isOwnSarif(path: string): boolean {
  const runs = get(readJson(path), 'runs');
  return Array.isArray(runs) && runs.every((run) => get(get(get(run, 'tool'), 'driver'), 'name') === 'dsc-gate');
}

function isExport(path: string): boolean {
  const decoded = readText(path);
  return decoded !== 'missing' && decoded.text.startsWith(EXPORT_MARKER);
}
