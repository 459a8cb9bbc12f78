/** Named files of other formats, which an import extension may turn into documents or parameters. */
import type { EngineSetup } from '../engine/request.js';
import { ResourceError } from '../engine/resource.js';
import { mayBeDscFile } from '../source/names.js';
import type { RepositorySources } from '../source/read.js';
import type { Selection } from './select.js';

/** Each file that an extension claims is replaced, among the sources, by what the extension made of it. */
export async function importForeignFiles(
  selection: Selection,
  parametersFile: string | undefined,
  sources: RepositorySources,
  setup: () => Promise<EngineSetup>,
): Promise<void> {
  const paths = selection.foreign.map((file) => file.absolute);
  if (parametersFile !== undefined && !mayBeDscFile(parametersFile)) paths.push(parametersFile);
  if (paths.length === 0) return;
  const resources = (await import('../engine/resources.js')).openResources(await setup());
  for (const absolute of paths) {
    const decoded = await resources.importFile(absolute).then(
      (text) => (text === undefined ? undefined : { text }),
      (error: unknown) => {
        if (!(error instanceof ResourceError)) throw error;
        return { text: '', failure: { rule: 'unreadable-file', message: error.message } };
      },
    );
    if (decoded === undefined) continue;
    const file = sources.add(absolute, { ...decoded, encoding: 'utf-8' });
    if (absolute === parametersFile) continue;
    selection.documents.push(file);
    selection.unchecked = selection.unchecked.filter(({ path }) => path !== file.path);
  }
}
