/** The settings file that `init` writes, with an environment for each parameters file. */
import { join } from 'node:path';
import { SETTINGS_FILE } from '../../config/settings.js';
import type { Options } from '../../config/options.js';
import type { LeveledFinding } from '../../findings/finding.js';
import { toYaml } from '../../syntax/parsers.js';
import { objectOf } from '../../value/value.js';
import { OverlayFileSystem } from '../../workspace/overlay.js';
import { checkRepository, type CheckedRepository } from '../gate.js';
import { environmentsOfFiles } from '../gate/found-parameters.js';
import type { RuntimeContext } from '../runtime-context.js';

export interface FoundEnvironment {
  name: string;
  paths: string[];
  parametersFile: string;
}

const HEADER = '# The settings of dsc-gate. Paths start at the top of the repository.\n';
const EXAMPLE = { name: 'prod', paths: ['machines'], parametersFile: 'env/prod.parameters.yaml' };

/** A file that an include or the settings already use is no environment, and an included document is not deployed itself. */
export function findEnvironments({ repository, checked }: CheckedRepository): FoundEnvironment[] {
  const inUse = new Set(checked.everyDocument.flatMap(({ files }) => files.map(({ path }) => path)));
  const documents = checked.documents.flatMap(({ path }) => {
    const file = repository.sources.read(join(repository.sources.root, path));
    return typeof file === 'object' ? file : [];
  });
  return environmentsOfFiles(repository).flatMap((environment) => {
    const parametersFile = environment.files[0]?.path ?? '';
    const paths = documents.filter((document) => environment.has(document)).map(({ path }) => path);
    return inUse.has(parametersFile) || paths.length === 0 ? [] : { name: environment.name, paths, parametersFile };
  });
}

export async function renderEnvironments(environments: readonly FoundEnvironment[]): Promise<string> {
  const entries = environments.map(
    ({ name, paths, parametersFile }) => [name, { paths, 'parameters-file': parametersFile }] as const,
  );
  return toYaml({ environments: objectOf(entries) });
}

async function renderSettings(declared: FoundEnvironment[], refused: FoundEnvironment[]): Promise<string> {
  const commented = (text: string): string => text.replace(/^(?=.)/gm, '# ');
  if (declared.length + refused.length === 0) {
    const advice = '# To check documents with the values that they are deployed with, declare environments:\n';
    return `${HEADER}\n${advice}${commented(await renderEnvironments([EXAMPLE]))}`;
  }
  const rest = refused.length === 0 ? '' : await renderEnvironments(refused);
  if (declared.length === 0) return HEADER + commented(rest);
  return HEADER + (await renderEnvironments(declared)) + commented(rest.replace(/^.*\n/, ''));
}

/** An environment that would give `validate` a new error is written as a comment, and listed in `refused`. */
export async function proposeSettings(
  before: CheckedRepository,
  options: Options,
  context: RuntimeContext,
): Promise<{ text: string; declared: FoundEnvironment[]; refused: FoundEnvironment[] }> {
  const { root, fileSystem } = before.repository.sources;
  const errorsOf = ({ checked }: CheckedRepository): LeveledFinding[] =>
    checked.findings.filter(({ level }) => level === 'error');
  const keyOf = ({ rule, file, pointer }: LeveledFinding): string => JSON.stringify([rule, file, pointer]);
  const known = new Set(errorsOf(before).map(keyOf));
  const found = findEnvironments(before);

  for (let declared = found; ;) {
    const refused = found.filter((environment) => !declared.includes(environment));
    const text = await renderSettings(declared, refused);
    if (declared.length === 0) return { text, declared, refused };
    const trial = new OverlayFileSystem(fileSystem, new Map([[join(root, SETTINGS_FILE), Buffer.from(text)]]));
    const after = await checkRepository(options, { ...context, fileSystem: trial });
    const added = errorsOf(after).filter((finding) => !known.has(keyOf(finding)));
    if (added.length === 0) return { text, declared, refused };
    const sound = declared.filter(
      ({ name, parametersFile }) =>
        !added.some(({ file, environments }) => file === parametersFile || environments?.includes(name) === true),
    );
    declared = sound.length < declared.length ? sound : [];
  }
}
