/** What an evaluation may ask of the machine. Its lookups may throw a `Wait`, so they need `retryWhenReady`. */
import { isInside } from '../../base/paths.js';
import type { SecurityContext } from '../../dsc/security-context.js';
import { ExpressionError, type Machine } from '../../expression/context.js';
import { isElevated, machineOf } from '../../resources/machine.js';
import { ResourceError, type Resources } from '../../resources/resource.js';
import type { ResourceSetup } from '../../resources/setup.js';
import type { SourceFile, Sources } from '../../syntax/source-file.js';
import { readSource, sourceFromText } from '../../workspace/read.js';
import { Answers } from './waiting.js';

export class Lookups {
  /** Whether `tryWhich()` has found nothing, an answer that may change as instances are applied. */
  missedProgram = false;
  readonly #machine: Omit<Machine, 'secret'>;
  readonly #secrets = new Answers<string>();
  readonly #imports = new Answers<string | undefined>();
  #elevated: boolean | undefined;

  constructor(
    private readonly setup: ResourceSetup,
    private readonly resources: Resources,
  ) {
    this.#machine = machineOf(setup.host);
  }

  machineFor(configRoot: string): Machine {
    const machine = this.#machine;
    const isRoot = (name: string): boolean =>
      (machine.platform === 'win32' ? name.toUpperCase() : name) === 'DSC_CONFIG_ROOT';
    return {
      ...machine,
      envvar: (name) => (isRoot(name) ? configRoot : machine.envvar(name)),
      which: (executable) => {
        const found = machine.which(executable);
        if (found === null) this.missedProgram = true;
        return found;
      },
      secret: (name, vault) => this.#secrets.get(JSON.stringify([name, vault]), () => this.#secret(name, vault)),
    };
  }

  /** The files that an include can read in a run: also those outside the repository, and those that are imported. */
  get sources(): Sources {
    const { sources } = this.setup;
    return {
      root: sources.root,
      otherSpelling: (absolute) => sources.otherSpelling(absolute),
      read: (absolute) => {
        const file = isInside(sources.root, absolute) ? sources.read(absolute) : readSource(absolute);
        if (typeof file === 'string') return file;
        const text = this.#imports.get(absolute, () => this.resources.importFile(absolute));
        return text === undefined ? file : sourceFromText(text, file.path, absolute);
      },
    };
  }

  /** Whether pointers into the file can be located in the repository. */
  isInRepository(file: SourceFile): boolean {
    return this.setup.sources.read(file.absolute) === file;
  }

  /** The end of a sentence that says what is required, or undefined if the run has that security context. */
  unmetSecurityContext(required: SecurityContext | undefined): string | undefined {
    if (required === undefined || required === 'current') return undefined;
    const elevated = (this.#elevated ??= isElevated(this.setup.host));
    if (elevated === (required === 'elevated')) return undefined;
    const user = this.setup.host.platform === 'win32' ? 'an administrator' : 'root';
    return elevated
      ? `requires a restricted security context, but this run is elevated. Run it as a user other than ${user}.`
      : `requires an elevated security context, and dsc-gate never elevates. Run it as ${user}.`;
  }

  /** Looks again for resources and secrets, which a change may have brought. */
  rescan(): void {
    this.resources.rescan();
    this.#secrets.forget();
    this.#imports.forget();
  }

  async #secret(name: string, vault: string | undefined): Promise<string> {
    try {
      return await this.resources.secret(name, vault);
    } catch (error) {
      throw error instanceof ResourceError ? new ExpressionError('missing-secret', error.message) : error;
    }
  }
}
