/** Opens the repository as it is at the base: the working tree, with the changed files put back. */
import { resolve } from 'node:path';
import { isInside, reportedPath } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import { SETTINGS_FILE } from '../../config/settings.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { isNamedLikeParameters } from '../../workspace/names.js';
import { OverlayFileSystem, type FileEdits } from '../../workspace/overlay.js';
import { RepositorySources } from '../../workspace/repository-sources.js';
import type { ValidatedFiles } from './validated.js';
import { committedFiles } from '../gate/public-files.js';
import { openRepository } from '../gate/repository.js';
import type { RuntimeContext } from '../runtime-context.js';
import { Revision } from './revision.js';

/** A file that has not changed is parsed once, for both revisions. */
class BaseSources extends RepositorySources {
  constructor(
    private readonly head: RepositorySources,
    private readonly edits: FileEdits,
  ) {
    super(head.root, new OverlayFileSystem(head.fileSystem, edits), head.eventCommits);
    for (const path of head.uncommitted) if (!edits.has(resolve(head.root, path))) this.uncommitted.add(path);
  }

  override get(name: string): SourceFile | undefined {
    const shared = this.head.get(name);
    return shared !== undefined && !this.edits.has(shared.absolute) ? shared : super.get(name);
  }

  override read(absolute: string): ReturnType<RepositorySources['read']> {
    const known = isInside(this.root, absolute) ? this.get(reportedPath(this.root, absolute)) : undefined;
    return known ?? super.read(absolute);
  }

  override readNamed(absolute: string): SourceFile | 'missing' {
    return this.edits.has(absolute) ? super.readNamed(absolute) : this.head.readNamed(absolute);
  }
}

export function changesSettings(edits: FileEdits, { repository }: ValidatedFiles): boolean {
  const { sources, settings } = repository;
  const names = [settings.path, SETTINGS_FILE, SETTINGS_FILE.replace('.yml', '.yaml')];
  return [...edits.keys()].some((path) => names.includes(reportedPath(sources.root, path)));
}

/** `given` are the user's options, without those of the settings. A base that cannot be used is a UsageError. */
export async function openBase(
  edits: FileEdits,
  given: Options,
  validated: ValidatedFiles,
  { sensitive, hosted }: RuntimeContext,
): Promise<Revision> {
  const sources = new BaseSources(validated.repository.sources, edits);
  const differs = changesSettings(edits, validated) || [...edits.keys()].some(isNamedLikeParameters);
  const opened = differs
    ? await openRepository(given, { fileSystem: sources.fileSystem, hosted })
    : validated.repository;
  if (validated.repository.findings.length > 0) throw new UsageError('The settings are invalid.');
  if (opened.findings.length > 0) throw new UsageError('The base is invalid: its settings have an error.');
  return Revision.open({ ...opened, sources }, validated, sensitive, async (files) => {
    const unchanged = files.filter(({ absolute }) => !edits.has(absolute));
    const fromCommit = files.filter(({ absolute }) => edits.has(absolute));
    return unchanged.length === 0 ? fromCommit : [...fromCommit, ...(await committedFiles(unchanged, sources))];
  });
}
