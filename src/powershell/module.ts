/** Reads the resources of a PowerShell module from its files. Nothing is run, and what cannot be read is left out. */
import { basename, dirname, join } from 'node:path';
import { isInside } from '../base/paths.js';
import type { FileSystem } from '../workspace/file-system.js';
import { readText } from '../workspace/read.js';
import { classResources, typeDefinitionsIn, type TypeDefinition } from './classes.js';
import { entriesOfDataFile, statementsOf, stringsOf, type Tokens } from './literals.js';
import { mofResource } from './mof.js';
import type { PowerShellModule, PowerShellResource } from './resource.js';
import { constantText, tokenize } from './tokenizer.js';

export interface ModuleOnDisk extends PowerShellModule {
  /** Whether DSC's adapters would look for resources in it. */
  offersResources: boolean;
  /** The names of the modules that it requires or uses. */
  requires: string[];
  /** The absolute paths of the files that were read. */
  files: string[];
}

export class ModuleReader {
  readonly #files = new Set<string>();
  readonly #requires = new Set<string>();

  /** With a `root`, nothing outside that folder is read. */
  private constructor(
    private readonly fileSystem: FileSystem,
    private readonly root: string | undefined,
  ) {}

  /** Reads the module that a `.psd1` file describes. Undefined if the file is not a module manifest. */
  static read(manifest: string, fileSystem: FileSystem, root?: string): ModuleOnDisk | undefined {
    return new ModuleReader(fileSystem, root).#module(manifest);
  }

  #module(path: string): ModuleOnDisk | undefined {
    const manifest = entriesOfDataFile(this.#tokens(path));
    const version = scalarOf(manifest.get('moduleversion'));
    if (version === undefined) return undefined;
    for (const name of manifest.get('requiredmodules')?.flatMap(moduleNamesIn) ?? []) this.#requires.add(name);
    const edition = parseInt(scalarOf(manifest.get('powershellversion')) ?? '') > 5 ? 'Core' : undefined;
    const classes = this.#scriptsOf(path, manifest).flatMap((script) => {
      const tokens = this.#tokens(script);
      return classResources(typeDefinitionsIn(tokens), this.#importedTypes(script, tokens, new Set([script])));
    });
    const scripted = this.#scriptResources(dirname(path));
    return {
      name: basename(path).slice(0, -'.psd1'.length),
      version,
      resources: [...classes.map((resource): PowerShellResource => ({ ...resource, edition })), ...scripted],
      offersResources: stringsOf(manifest.get('dscresourcestoexport')).length + classes.length + scripted.length > 0,
      requires: [...this.#requires],
      files: [...this.#files],
    };
  }

  /** The scripts that a manifest names as its root module and its nested modules. */
  #scriptsOf(path: string, manifest = entriesOfDataFile(this.#tokens(path))): string[] {
    const names = ['rootmodule', 'moduletoprocess', 'nestedmodules'].flatMap((key) => stringsOf(manifest.get(key)));
    const scripts = names.flatMap(
      (name) => this.#find(dirname(path), /\.psm?1$/i.test(name) ? name : `${name}.psm1`) ?? [],
    );
    return [...new Set(scripts)];
  }

  /** The types of the modules that a script names by their paths in `using module`. */
  #importedTypes(script: string, tokens: Tokens, seen: Set<string>): TypeDefinition[] {
    return statementsOf(tokens).flatMap(([using, kind, target]) => {
      if (`${using?.text} ${kind?.text}`.toLowerCase() !== 'using module' || target === undefined) return [];
      const name = constantText(target) ?? target.text;
      const candidates = [name, `${name}/${name.split(/[\\/]/).at(-1) ?? ''}.psd1`, `${name}.psm1`];
      const found = candidates
        .flatMap((one) => this.#find(dirname(script), one) ?? [])
        .find((one) => /\.ps[dm]1$/i.test(one));
      if (found === undefined) this.#requires.add(name);
      const scripts = found === undefined ? [] : /\.psd1$/i.test(found) ? this.#scriptsOf(found) : [found];
      return scripts.flatMap((path) => {
        if (seen.has(path)) return [];
        const imported = this.#tokens(path);
        return [...this.#importedTypes(path, imported, seen.add(path)), ...typeDefinitionsIn(imported)];
      });
    });
  }

  /** The MOF-based and composite resources, each of which has a folder in `DSCResources`. */
  #scriptResources(moduleFolder: string): PowerShellResource[] {
    const folder = this.#find(moduleFolder, 'DSCResources');
    if (folder === undefined) return [];
    return this.#namesIn(folder).flatMap((name): PowerShellResource[] => {
      const schema = this.#find(folder, `${name}/${name}.schema.mof`);
      if (schema !== undefined) return [mofResource(this.#text(schema)) ?? []].flat();
      const isComposite = this.#find(folder, `${name}/${name}.schema.psm1`) !== undefined;
      return isComposite ? [{ name, implementation: 'composite', properties: [], isOpen: true }] : [];
    });
  }

  /** Follows a relative path as Windows does: with either slash, and in any letter case. */
  #find(folder: string, relative: string): string | undefined {
    let path = folder;
    for (const segment of relative.split(/[\\/]+/)) {
      const names = /^\.{0,2}$/.test(segment) ? [segment] : this.#namesIn(path);
      const name = names.includes(segment) ? segment : names.find((one) => one.toLowerCase() === segment.toLowerCase());
      if (name === undefined) return undefined;
      path = join(path, name);
    }
    return this.#mayRead(path) ? path : undefined;
  }

  #mayRead(path: string): boolean {
    const real = this.fileSystem.realPath(path);
    return real !== undefined && (this.root === undefined || real === this.root || isInside(this.root, real));
  }

  #namesIn(folder: string): string[] {
    try {
      const entries = this.#mayRead(folder) ? this.fileSystem.list(folder) : [];
      return entries.flatMap(({ name, kind }) => (kind === 'other' ? [] : name)).sort();
    } catch {
      // It is a file, or may not be listed.
      return [];
    }
  }

  /** Windows PowerShell's files are often in a legacy code page, whose ASCII part is all that declarations need. */
  #text(path: string): string {
    this.#files.add(path);
    const file = this.#mayRead(path) ? readText(path, this.fileSystem) : 'missing';
    return file === 'missing' || file.failure?.rule === 'limit-exceeded' ? '' : file.text;
  }

  #tokens(path: string): Tokens {
    const { tokens, problem } = tokenize(this.#text(path));
    return problem === undefined ? tokens : [];
  }
}

function scalarOf([token]: Tokens = []): string | undefined {
  return token?.kind === 'number' ? token.text : constantText(token);
}

/** An item of RequiredModules is a name, or a hash table with the key ModuleName. */
function moduleNamesIn(token: Tokens[number]): string[] {
  const items = token.text === '@(' ? token.children : [token];
  return items.flatMap((item) => stringsOf(entriesOfDataFile([item]).get('modulename') ?? [item]));
}
