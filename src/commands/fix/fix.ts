/** `validate --fix`: applies the safe fixes or, with `--dry-run`, gives them as a patch. */
import pLimit from 'p-limit';
import { count } from '../../base/count.js';
import { once } from '../../base/once.js';
import { isInside } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import type { GateResult } from '../../report/outcome.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { DISK } from '../../workspace/disk.js';
import { OverlayFileSystem } from '../../workspace/overlay.js';
import { SavedFile } from '../../workspace/saved-file.js';
import type { RuntimeContext } from '../runtime-context.js';
import { findFixes, type Trial } from './trials.js';

/** Validates the selected files, without fixing them. */
type Gate = (context: RuntimeContext) => Promise<GateResult>;

/** Files that are written at once. Each waits for the disk to confirm it. */
const WRITES = 16;

export async function runWithFixes(options: Options, context: RuntimeContext, gate: Gate): Promise<GateResult> {
  if (options.mode !== 'validate' || options.fix !== true) {
    throw new UsageError(
      "--fix works only with validate, and --dry-run only with --fix: 'dsc-gate validate --fix --dry-run'.",
    );
  }
  if (options.dryRun === true && options.format !== 'text') {
    throw new UsageError(`With --dry-run the patch fills standard output. For the report, use --report-file.`);
  }
  const first = await gate(context);
  const files = new Map<string, SavedFile | undefined>();
  const fileAt = (path: string): SavedFile => files.get(path) as SavedFile;
  const mayEdit = (source: SourceFile): boolean =>
    isInside(first.root, source.absolute) && once(files, source.absolute, () => SavedFile.open(source)) !== undefined;
  const validate = (texts: Trial['texts']): Promise<GateResult> => {
    const edits = new Map(Array.from(texts, ([path, text]) => [path, fileAt(path).encode(text)]));
    return gate({ ...context, fileSystem: new OverlayFileSystem(DISK, edits) });
  };
  const { texts, run, fixed } = await findFixes(first, { validate, mayEdit });
  const changes = Array.from(texts, ([path, text]) => ({ file: fileAt(path), text }));
  const summary = `${count(fixed, 'finding')} in ${count(changes.length, 'file')}`;

  if (options.dryRun === true) {
    const { renderPatch } = await import('../../report/patch.js');
    const { patch, notes } = renderPatch(
      first,
      changes.map(({ file, text }) => ({ source: file.source, text })),
    );
    return { ...withNotes(first, [`The patch fixes ${summary}. Nothing was written.`, ...notes]), patch };
  }
  const limit = pLimit(WRITES);
  const failures = await Promise.all(changes.map(({ file, text }) => limit(() => write(file, text))));
  const unwritten = failures.filter((failure) => failure !== undefined);
  if (unwritten.length === 0) return withNotes(run, fixed === 0 ? [] : [`Fixed ${summary}.`]);
  // The report must describe the files as they now are.
  const written = count(changes.length - unwritten.length, 'file');
  return withNotes(await gate(context), [`Fixed ${written}.`, ...unwritten]);
}

/** Gives a sentence if the file could not be written. */
async function write(file: SavedFile, text: string): Promise<string | undefined> {
  try {
    await file.replace(text);
    return undefined;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return `'${file.source.path}' was not fixed: ${code === undefined ? message : `it cannot be written (${code})`}.`;
  }
}

function withNotes(run: GateResult, notes: string[]): GateResult {
  run.outcome.notes = [...run.outcome.notes, ...notes];
  return run;
}
