/** Opens a repository: its root, its settings and the files that may be DSC's. */
import { join } from 'node:path';
import { UsageError } from '../../base/usage-error.js';
import { STANDARD_INPUT, type Options } from '../../config/options.js';
import {
  EDITOR_SCHEMA_FILE,
  NO_SETTINGS,
  SETTINGS_FILE,
  SNAPSHOT_FILE,
  withSettings,
  type Settings,
} from '../../config/settings.js';
import type { Finding } from '../../findings/finding.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { DISK } from '../../workspace/disk.js';
import { findFiles, type FoundFiles } from '../../workspace/find.js';
import { refuseEscapingLink, rootOf } from '../../workspace/path-entries.js';
import { RepositorySources } from '../../workspace/repository-sources.js';
import type { RuntimeContext } from '../runtime-context.js';

export interface Repository extends FoundFiles {
  sources: RepositorySources;
  /** The folder that relative paths start from, free of links. */
  base: string;
  settings: Settings;
  /** The options that it was opened with, and the settings' value for each one that the user did not give. */
  options: Options;
  snapshot?: SourceFile;
  /** Mistakes in the settings. */
  findings: Finding[];
}

export async function openRepository(
  options: Options,
  { fileSystem = DISK, hosted, eventCommits }: Pick<RuntimeContext, 'fileSystem' | 'hosted' | 'eventCommits'> = {},
): Promise<Repository> {
  const base = fileSystem.realPath(options.workingDirectory);
  if (base === undefined || !fileSystem.isFolder(base)) {
    throw new UsageError(`The working directory '${options.workingDirectory}' is not a folder.`);
  }
  const sources = new RepositorySources(rootOf(fileSystem, base, options.paths), fileSystem, eventCommits);
  for (const named of [options.config, ...namedParametersFiles(options)])
    refuseEscapingLink(fileSystem, sources.root, named);
  const { settings, findings } = await loadSettings(sources, options.config);

  const snapshot = sources.read(join(sources.root, settings.snapshot ?? SNAPSHOT_FILE));
  // On a runner that lacks git, the checkout step downloads the commit's files without `.git`.
  const isOnRunner = hosted !== undefined;
  const isOwn = (path: string): boolean =>
    path === settings.path || path === EDITOR_SCHEMA_FILE || path === (settings.snapshot ?? SNAPSHOT_FILE);
  const found = await findFiles(sources, (path) => settings.isExcluded(path) || isOwn(path), isOnRunner);
  return {
    ...found,
    sources,
    base,
    settings,
    options: withSettings(options, settings),
    snapshot: typeof snapshot === 'string' ? undefined : snapshot,
    findings,
  };
}

/** The files that the option `parameters-file` names, without standard input. */
export function namedParametersFiles({ parametersFiles }: Options): string[] {
  return parametersFiles.filter((path) => path !== STANDARD_INPUT);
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
