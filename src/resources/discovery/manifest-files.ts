/** Installed and discovered manifest files. Each is parsed only if its text may hold the type that is searched for. */
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { asManifestFile } from '../../manifest/forms.js';
import { loadManifests } from '../../manifest/load.js';
import type { Manifest } from '../../manifest/manifest.js';
import { manifestKindOf } from '../../workspace/names.js';
import { parseSource, type Decoded } from '../../workspace/read.js';
import type { DscVersion } from '../../dsc/versions.js';

interface Contents {
  manifests: Manifest[];
  /** Why the file does not load. */
  problem?: string;
}

export class ManifestFile {
  readonly #lowerText: string;
  #contents: Contents | undefined;

  constructor(
    readonly absolute: string,
    private readonly decoded: Decoded,
    private readonly version: DscVersion,
  ) {
    this.#lowerText = decoded.text.toLowerCase();
  }

  mentions(word: string): boolean {
    return this.#lowerText.includes(word.toLowerCase());
  }

  /**
   * Whether the parsed file may hold the word. It is false only when that is certain from the raw text, escapes
   * included.
   */
  mayHold(word: string): boolean {
    return word.split('/').every((part) => this.mentions(part)) || this.#lowerText.includes('\\u');
  }

  get contents(): Contents {
    return (this.#contents ??= this.#load());
  }

  #load(): Contents {
    const file = asManifestFile(parseSource(this.decoded, this.absolute, this.absolute));
    const [broken] = file.problems;
    if (broken !== undefined) return { manifests: [], problem: broken.message };
    const { manifests, problems } = loadManifests(file, this.version);
    const problem = manifests.length > 0 ? undefined : problems.find(({ level }) => level !== 'warning')?.message;
    return { manifests, problem };
  }
}

export function manifestsIn(files: readonly ManifestFile[], word: string): Manifest[] {
  return files.filter((file) => file.mayHold(word)).flatMap((file) => file.contents.manifests);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // PATH often names folders that do not exist or cannot be read.
    return [];
  }
}

/** The paths of the manifests directly in some folders, in the order of the folders. */
export function manifestPaths(folders: readonly string[]): string[] {
  return folders.flatMap((folder) =>
    namesIn(folder)
      .filter((name) => manifestKindOf(name) !== undefined)
      .sort()
      .map((name) => path.join(folder, name)),
  );
}
