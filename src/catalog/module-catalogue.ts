/** The published PowerShell modules that the catalogue knows. The facts are written in schemas/catalogue/modules. */
import type { PowerShellModule, PowerShellResource } from '../powershell/resource.js';
import MODULES from '../generated/catalogue-modules.js';

export interface CataloguedResource {
  /** `Module/Resource`, as the module spells them. */
  type: string;
  module: PowerShellModule;
  resource: PowerShellResource;
}

export const CATALOGUED_RESOURCES: readonly CataloguedResource[] = MODULES.flatMap((module) =>
  module.resources.map((resource) => ({ type: `${module.name}/${resource.name}`, module, resource })),
);

/** Like every look-up here, this ignores letter case. */
export function cataloguedModule(name: string): PowerShellModule | undefined {
  return MODULES.find((module) => module.name.toLowerCase() === name.toLowerCase());
}

/** The resources with this name: at most one for `Module/Resource`, and that of each module for a bare `Resource`. */
export function cataloguedResources(name: string): CataloguedResource[] {
  const wanted = name.toLowerCase();
  return CATALOGUED_RESOURCES.filter(
    ({ type, resource }) => (name.includes('/') ? type : resource.name).toLowerCase() === wanted,
  );
}
