/** Named files of other formats, which an import extension may turn into documents or parameters. */
import { ResourceError } from '../../resources/resource.js';
import type { ResourceSetup } from '../../resources/setup.js';
import { mayBeDscFile } from '../../workspace/names.js';
import type { RepositorySources } from '../../workspace/repository-sources.js';

/** Each file that an extension claims is replaced, among the sources, by what it made of it. Gives their paths. */
export async function importForeignFiles(
  named: readonly string[],
  sources: RepositorySources,
  setup: () => Promise<ResourceSetup>,
): Promise<Set<string>> {
  const imported = new Set<string>();
  const foreign = named.filter((absolute) => !mayBeDscFile(absolute));
  if (foreign.length === 0) return imported;
  const resources = (await import('../../resources/resources.js')).openResources(await setup());
  for (const absolute of foreign) {
    const decoded = await resources.importFile(absolute).then(
      (text) => (text === undefined ? undefined : { text }),
      (error: unknown) => {
        if (!(error instanceof ResourceError)) throw error;
        return { text: '', failure: { rule: 'unreadable-file' as const, message: error.message } };
      },
    );
    if (decoded !== undefined) imported.add(sources.add(absolute, { ...decoded, encoding: 'utf-8' }).path);
  }
  return imported;
}
