/** What `dsc-gate schemas` records of each resource on the machine. */
import { dirname, join } from 'node:path';
import { editionOfAdapter } from '../../dsc/powershell-adapters.js';
import { ModuleReader } from '../../powershell/module.js';
import type { PowerShellModule, PowerShellResource } from '../../powershell/resource.js';
import { DISK } from '../../workspace/disk.js';
import { capabilitiesOf, type ResourceManifest } from '../../manifest/manifest.js';
import type { SnapshotEntry } from '../../catalog/snapshot.js';
import { once } from '../../base/once.js';
import { bareSchema } from '../protocol/adapter.js';
import { subjectOf } from '../protocol/command.js';
import { adaptedType, type Listed } from './adapted-types.js';
import { recordFailureIn } from './extensions.js';
import type { Search } from './search.js';

export async function snapshotOf(search: Search): Promise<{ entries: SnapshotEntry[]; warnings: string[] }> {
  const { sources, callContext } = search.context;
  const entries = new Map<string, Promise<SnapshotEntry>>();
  const modules = new Map<string, PowerShellModule | undefined>();
  const add = ({ type, version }: { type: string; version: string }, make: () => Promise<SnapshotEntry>): void =>
    void once(entries, `${type.toLowerCase()} ${version}`, make);
  const fetchSchema = async (manifest: ResourceManifest, type: string): Promise<SnapshotEntry['schema']> => {
    if (manifest.schema === undefined) return undefined;
    const subject = { ...subjectOf(manifest, callContext.version), resourceTypeArg: type };
    const fetching = search.context.programOf(manifest).fetchSchema(manifest.schema, subject);
    const [schema] = await fetching.then((value) => [value], recordFailureIn(search.failures));
    return schema;
  };
  const addAdapted = (adapted: Listed, requireAdapter: string, adapter?: ResourceManifest): void =>
    add(adapted, async () => {
      const { type, version, capabilities = [] } = adapted;
      // Only a schema command that is told the type can describe it.
      const source = adapter?.adapter?.inputKind === 'single' ? adapter.schema : undefined;
      const args = source !== undefined && 'command' in source ? (source.command.args ?? []) : [];
      const isAsked = adapter !== undefined && args.some((argument) => typeof argument !== 'string');
      const schema = bareSchema(adapted) ?? (isAsked ? await fetchSchema(adapter, type) : undefined);
      const isReadable = schema === undefined && editionOfAdapter(requireAdapter) !== undefined;
      const powerShell = isReadable ? declarationOf(adapted, modules) : undefined;
      return { type, version, kind: 'resource', capabilities, requireAdapter, schema, powerShell };
    });

  for (const manifest of sources.usable(await search.everyManifest())) {
    if (manifest.form === 'adapted') addAdapted(adaptedType(manifest), manifest.requireAdapter);
    if (manifest.form !== 'resource') continue;
    const { type, version, kind } = manifest;
    const capabilities = capabilitiesOf(manifest);
    add(manifest, async () => ({ type, version, kind, capabilities, schema: await fetchSchema(manifest, type) }));
  }
  const lists = sources.adapters().map(async (adapter) => ({ adapter, listed: await search.listOf(adapter) }));
  for (const { adapter, listed } of await Promise.all(lists)) {
    for (const adapted of listed) addAdapted(adapted, adapter.type, adapter);
  }
  return { entries: await Promise.all(entries.values()), warnings: search.failures.toSorted() };
}

/** Reads a listed resource from its module, whose manifest lies beside the listed file or up to two folders above it. */
function declarationOf(
  { type, path }: Listed,
  modules: Map<string, PowerShellModule | undefined>,
): PowerShellResource | undefined {
  if (path === undefined || path === '') return undefined;
  const [moduleName = '', name = ''] = type.split('/');
  return ['.', '..', '../..']
    .map((up) => join(dirname(path), up, `${moduleName}.psd1`))
    .flatMap((manifest) => once(modules, manifest, () => ModuleReader.read(manifest, DISK))?.resources ?? [])
    .find((resource) => resource.name.toLowerCase() === name.toLowerCase());
}
