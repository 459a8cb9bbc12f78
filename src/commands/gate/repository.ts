/** Opens a repository: its root, its settings and the files that may be DSC's. */
import { realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reportedPath } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import { NO_SETTINGS, SETTINGS_FILE, SNAPSHOT_FILE, type Settings } from '../../config/settings.js';
import type { Finding } from '../../findings/finding.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { mayBeDscFile } from '../../workspace/names.js';
import { RepositorySources } from '../../workspace/repository-sources.js';
import { walk, type Found } from '../../workspace/walk.js';
import type { RuntimeContext } from '../runtime-context.js';
import { refuseEscapingLink, rootOf } from './paths.js';

export interface Candidate extends Found {
  /** As reports give it. */
  path: string;
}

export interface Repository {
  sources: RepositorySources;
  /** The folder that relative paths start from, free of links. */
  base: string;
  settings: Settings;
  snapshot?: SourceFile;
  /** Tracked or not ignored by git, and not excluded by the settings. */
  candidates: Candidate[];
  /** Folders that could not be listed. */
  unreadable: string[];
  /** Mistakes in the settings. */
  findings: Finding[];
  /** Sentences about how the files were found. */
  notes: string[];
}

export async function openRepository(
  options: Options,
  { onText, hosted }: Pick<RuntimeContext, 'onText' | 'hosted'> = {},
): Promise<Repository> {
  if (statSync(options.workingDirectory, { throwIfNoEntry: false })?.isDirectory() !== true) {
    throw new UsageError(`The working directory '${options.workingDirectory}' is not a folder.`);
  }
  const base = realpathSync.native(options.workingDirectory);
  const sources = new RepositorySources(rootOf(base, options.paths), onText);
  for (const named of [options.config, options.parametersFile]) refuseEscapingLink(sources.root, named);
  const { settings, findings } = await loadSettings(sources, options.config);

  const snapshot = sources.read(join(sources.root, settings.snapshot ?? SNAPSHOT_FILE));
  // On a runner that lacks git, the checkout step downloads the commit's files without `.git`.
  const isOnRunner = hosted !== undefined;
  const { files, unreadable, withoutIndex } = await walk(sources.root, mayBeDscFile, isOnRunner);
  const isOwn = (path: string): boolean => path === settings.path || path === (settings.snapshot ?? SNAPSHOT_FILE);
  const candidates = files
    .map((found) => ({ ...found, path: reportedPath(sources.root, found.absolute) }))
    .filter(({ path }) => !settings.isExcluded(path) && !isOwn(path));
  return {
    sources,
    base,
    settings,
    snapshot: typeof snapshot === 'string' ? undefined : snapshot,
    candidates,
    unreadable: unreadable
      .map((folder) => reportedPath(sources.root, folder))
      .filter((path) => !settings.isExcluded(path)),
    findings,
    notes: withoutIndex.map((folder) => noIndexNote(reportedPath(sources.root, folder))),
  };
}

function noIndexNote(folder: string): string {
  const where = folder === '' ? '' : ` in '${folder}'`;
  return `Git's index${where} could not be read, so files that .gitignore matches were checked too. To leave some out, list them under 'exclude' in the settings.`;
}

async function loadSettings(
  sources: RepositorySources,
  named: string | undefined,
): Promise<{ settings: Settings; findings: Finding[] }> {
  const usual = [SETTINGS_FILE, SETTINGS_FILE.replace('.yml', '.yaml')].map((name) => join(sources.root, name));
  const file =
    named === undefined
      ? usual.map((path) => sources.read(path)).find((read) => read !== 'missing')
      : sources.readNamed(named);
  if (file === undefined) return { settings: NO_SETTINGS, findings: [] };
  if (file === 'missing') throw new UsageError(`There is no settings file '${named ?? ''}'.`);
  if (file === 'outside') {
    throw new UsageError(
      `${SETTINGS_FILE} is a link that leads out of the repository. Name it with the option config.`,
    );
  }
  const { readSettings } = await import('../../config/read-settings.js');
  const { settings, problems } = await readSettings(file, sources);
  return { settings, findings: problems.map((problem) => ({ ...problem, rule: 'invalid-settings', file: file.path })) };
}
