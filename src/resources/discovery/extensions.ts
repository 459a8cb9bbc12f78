/** Calls to the extensions that find manifests, give secrets and import files. */
import path from 'node:path';
import { supports } from '../../dsc/versions.js';
import type { Command, ExtensionManifest } from '../../manifest/manifest.js';
import { asText, stringifyJson } from '../../value/json.js';
import { get, isObject, type Value } from '../../value/value.js';
import { expandArguments, type ArgumentValues } from '../protocol/input.js';
import { BadOutput, readJsonLines } from '../protocol/output.js';
import type { Runner } from '../protocol/runner.js';
import { ResourceError } from '../resource.js';
import type { CallContext } from '../setup.js';
import { evaluateInManifest } from './condition.js';
import { ManifestFile } from './manifest-files.js';
import type { ManifestSources } from './manifest-sources.js';

const MANIFEST_KINDS = ['adaptedresource', 'extension', 'manifests', 'resource'];

/** Returns a handler for `catch` that adds a ResourceError's message to `failures`, and rethrows any other error. */
export function recordFailureIn(failures: string[]): (error: unknown) => [] {
  return (error) => {
    if (!(error instanceof ResourceError)) throw error;
    failures.push(error.message);
    return [];
  };
}

export class Extensions {
  constructor(
    private readonly runner: Runner,
    private readonly callContext: CallContext,
  ) {}

  /** The manifest files that the discover extensions report. An extension that fails adds a sentence to `failures`. */
  async discover(sources: ManifestSources, failures: string[]): Promise<ManifestFile[]> {
    const suffixes = MANIFEST_KINDS.flatMap((kind) => ['json', 'yaml', 'yml'].map((form) => `.dsc.${kind}.${form}`));
    const ask = async (extension: ExtensionManifest): Promise<[ExtensionManifest, Value[]]> => {
      const values = { extensionsArg: suffixes.join(',') };
      return [
        extension,
        await this.#run(extension, 'discover', values, readJsonLines).catch(recordFailureIn(failures)),
      ];
    };
    const answers = await Promise.all(sources.extensions('discover').map(ask));
    const { version } = this.callContext;
    return answers.flatMap(([extension, lines]) =>
      lines.flatMap((line) => {
        const [file, content] = [get(line, 'manifestPath'), get(line, 'manifestContent')];
        if (typeof file === 'string' && path.isAbsolute(file)) return sources.readNew([file]);
        if (isObject(content) && supports(version, 'discoveredContent')) {
          const kind = content.requireAdapter === undefined ? 'resource' : 'adaptedresource';
          const name = path.join(path.dirname(extension.file.absolute), `discovered.dsc.${kind}.json`);
          return new ManifestFile(name, { text: stringifyJson(content), encoding: 'utf-8' }, version);
        }
        const failure = `The discover command of '${extension.type}' printed a line without an absolute 'manifestPath'.`;
        if (!failures.includes(failure)) failures.push(failure);
        return [];
      }),
    );
  }

  async secret(sources: ManifestSources, name: string, vault: string | undefined): Promise<string> {
    const extensions = sources.extensions('secret');
    if (extensions.length === 0) {
      throw new ResourceError(
        `The secret '${name}' cannot be read, because no secret extension was found. ` +
          "Install one, or name its folder in 'resource-path'.",
      );
    }
    const read = (stdout: string): string[] => {
      const lines = stdout === '' ? [] : stdout.replace(/\r?\n$/, '').split(/\r?\n/);
      this.callContext.sensitive.add(lines, { secret: true, source: `secret ${name}` });
      if (lines.length > 1) throw new BadOutput('printed more than one line');
      return lines;
    };
    const failures: string[] = [];
    const ask = (extension: ExtensionManifest): Promise<string[]> =>
      this.#run(extension, 'secret', { nameArg: name, vaultArg: vault }, read, vault).catch(recordFailureIn(failures));
    const [value, other] = new Set((await Promise.all(extensions.map(ask))).flat());
    if (value === undefined) {
      throw new ResourceError([`No secret extension has the secret '${name}'.`, ...failures.sort()].join(' '));
    }
    if (other === undefined) return value;
    throw new ResourceError(`The secret extensions give different values for '${name}'. Name the vault that is meant.`);
  }

  async importFile(sources: ManifestSources, absolute: string): Promise<string | undefined> {
    const failures: string[] = [];
    for (const extension of sources.extensions('import')) {
      if (extension.import?.fileExtensions.includes(path.extname(absolute).slice(1)) !== true) continue;
      const read = (stdout: string): string[] => [this.#imported(extension.import?.output, stdout)];
      const [text] = await this.#run(extension, 'import', { fileArg: absolute }, read).catch(recordFailureIn(failures));
      if (text !== undefined) return text;
    }
    // As in dsc, a YAML or JSON file is read directly when its import fails. For any other file the failure is
    // reported.
    if (failures.length === 0 || /\.(json|ya?ml)$/i.test(absolute)) return undefined;
    throw new ResourceError(failures.join(' '));
  }

  #imported(output: string | undefined, stdout: string): string {
    if (stdout.trim() === '') throw new BadOutput('printed nothing');
    if (output === undefined) return stdout;
    const { value, failure } = evaluateInManifest(output, this.runner.host, this.callContext, stdout);
    if (failure !== undefined) throw new BadOutput("printed what its 'output' cannot use", failure);
    return asText(value);
  }

  #run<T>(
    extension: ExtensionManifest,
    name: 'discover' | 'secret' | 'import',
    values: ArgumentValues,
    read: (stdout: string) => T,
    stdin?: string,
  ): Promise<T> {
    const { executable, args } = extension[name] as Command;
    const invocation = {
      title: `The ${name} command of '${extension.type}'`,
      executable,
      args: expandArguments(args, { resourceTypeArg: extension.type, ...values }),
      stdin,
      folder: path.dirname(extension.file.absolute),
      exitCodes: extension.exitCodes,
    };
    return this.runner.run(invocation, read);
  }
}
