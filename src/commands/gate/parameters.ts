/** Parameter values from the options and the settings. */
import { resolve } from 'node:path';
import { didYouMean, nearest } from '../../base/suggest.js';
import { UsageError } from '../../base/usage-error.js';
import type { DeploymentEnvironment } from '../../config/environment.js';
import { STANDARD_INPUT } from '../../config/options.js';
import { layersFor, type Layer } from '../../config/settings.js';
import type { Parameter, Scope, Supplied } from '../../document/document.js';
import { readParameters } from '../../document/parameters-file.js';
import { hasMisspeltDefault } from '../../evaluate/include-parameters.js';
import type { Finding } from '../../findings/finding.js';
import { tagsOf } from '../../rules/files/yaml-tag.js';
import { isSecretTextName } from '../../secrets/secret-names.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { child } from '../../value/pointer.js';
import { entriesOf, get, isObject } from '../../value/value.js';
import { sourceFromText } from '../../workspace/read.js';
import { committedFiles } from './public-files.js';
import type { Repository } from './repository.js';

type Values = ReadonlyMap<string, Supplied>;

interface SuppliedName {
  name: string;
  origin: Supplied['origin'];
}

/** The values on offer to a document, and the files that they come from. */
export interface Offered {
  values: Values;
  files: SourceFile[];
}

export class SuppliedParameters {
  /** The parameters files that have been read, with their mistakes. */
  readonly #files = new Map<SourceFile, { values: Values; findings: Finding[] }>();
  /** What each option gave, with the text that it was read from. */
  readonly #lists: { values: Values; text: string }[] = [];
  readonly #fromOptions: Values;
  readonly #optionFiles: SourceFile[];

  /** Git is read only if there is a parameters file. By default the files that are as committed are public. */
  static async open(
    repository: Repository,
    environments: readonly DeploymentEnvironment[],
    publicFiles = committedFiles,
  ): Promise<SuppliedParameters> {
    const { options, settings, sources } = repository;
    const named: (SourceFile | string)[] = [];
    for (const path of options.parametersFiles) {
      const file = path === STANDARD_INPUT ? undefined : sources.readNamed(path);
      if (file === 'missing') throw new UsageError(`There is no parameters file '${path}'.`);
      named.push(file ?? (await pipedText()));
    }
    const ofLayers = settings.layers.map((layer) => fileOf(layer, repository));
    const all = [...named, ...ofLayers, ...environments.flatMap(({ files }) => files)];
    const files = [...new Set(all.filter((file) => typeof file === 'object'))];
    const open = files.length === 0 ? [] : await publicFiles(files, sources);
    return new SuppliedParameters(repository, named, new Set(open.map(({ path }) => path)));
  }

  /** `named` has the files of the option `parameters-file`, with the text of standard input in the place of `-`. */
  private constructor(
    private readonly repository: Repository,
    named: readonly (SourceFile | string)[],
    private readonly publicPaths: ReadonlySet<string>,
  ) {
    this.#optionFiles = named.filter((file) => typeof file === 'object');
    for (const file of named) {
      if (typeof file === 'string') this.#addText(file, 'standard input');
      else this.#lists.push({ values: this.valuesIn(file), text: file.text });
    }
    const { parameters } = repository.options;
    if (parameters !== undefined) this.#addText(parameters, 'the option parameters');
    this.#fromOptions = new Map(this.#lists.flatMap(({ values }) => [...values]));
  }

  /** Options beat the environment, which beats the overrides. In each of them, inline values beat files. */
  for(path: string, environment?: DeploymentEnvironment): Offered {
    const { settings } = this.repository;
    const files = [...this.#optionFiles];
    const values = new Map<string, Supplied>();
    const take = (own: readonly SourceFile[], { parameters, pointer }: Pick<Layer, 'parameters' | 'pointer'>): void => {
      files.push(...own);
      for (const file of own) for (const [name, supplied] of this.valuesIn(file)) values.set(name, supplied);
      for (const [name, value] of entriesOf(parameters ?? {})) {
        const origin = { file: settings.path ?? '', pointer: child(`${pointer}/parameters`, name) };
        values.set(name, { value, origin, isPublic: true });
      }
    };
    for (const layer of layersFor(settings, path)) take([fileOf(layer, this.repository) ?? []].flat(), layer);
    if (environment !== undefined) take(environment.files, environment);
    for (const [name, supplied] of this.#fromOptions) values.set(name, supplied);
    for (const [name, supplied] of values) {
      if (settings.publicParameters.has(name)) values.set(name, { ...supplied, isPublic: true });
    }
    return { values, files };
  }

  findingsIn(file: SourceFile): Finding[] {
    return this.#files.get(file)?.findings ?? [];
  }

  /** Names that none of these documents declares. The settings also serve documents that are not selected. */
  undeclared(
    documents: readonly { path: string; declares: string[] | undefined; environment?: DeploymentEnvironment }[],
  ): Finding[] {
    // A document that could not be loaded may declare anything.
    if (documents.some(({ declares }) => declares === undefined)) return [];
    const declared = new Set(documents.flatMap(({ declares }) => declares ?? []));
    const typos = documents.flatMap(({ path, declares = [], environment }) =>
      [...this.for(path, environment).values].filter(([name]) => !declared.has(name) && nearest(name, declares)),
    );
    const undeclared = [...new Map([...typos, ...this.#fromOptions])].filter(([name]) => !declared.has(name));
    if (undeclared.length === 0) return [];
    const { sources } = this.repository;
    const secure = new Set(
      documents.flatMap(({ path }) => secureNamesIn(sources.readNamed(resolve(sources.root, path)))),
    );
    const tails = new Map(
      this.#lists.flatMap(({ values, text }) => [...possibleTails(values, text, declared, secure)]),
    );
    return undeclared.map(([name, { origin }]) => {
      const level = this.#fromOptions.has(name) ? undefined : 'warning';
      return {
        rule: 'undeclared-option-parameter',
        level,
        pointer: '',
        onKey: true,
        ...describeUndeclared(name, origin, declared, tails.get(name)),
      };
    });
  }

  valuesIn(file: SourceFile): Values {
    let read = this.#files.get(file);
    if (read === undefined) {
      const { dscVersion, parameters, parametersFiles, engine, mode } = this.repository.options;
      // A run with dsc passes the values on in another shape, and so does a merge with other values.
      const isMerged = parameters !== undefined || parametersFiles.length > 1;
      const mayReachDsc = !isMerged && (engine !== 'dsc' || mode === 'validate');
      const { values, problems } = readParameters(file, dscVersion, { wrapperOptional: true, mayReachDsc });
      if (this.publicPaths.has(file.path)) for (const supplied of values.values()) supplied.isPublic = true;
      read = {
        values,
        findings: [...file.problems, ...tagsOf(file), ...problems].map((problem) => ({ ...problem, file: file.path })),
      };
      this.#files.set(file, read);
    }
    return read.values;
  }

  /** Takes values that are in no file. They have no origin, so that no finding shows their text. */
  #addText(text: string, from: string): void {
    const { sources, options } = this.repository;
    const subject = from.charAt(0).toUpperCase() + from.slice(1);
    const source = sourceFromText(text, 'parameters', sources.root);
    if (source.value !== undefined && !isObject(source.value)) {
      throw new UsageError(`${subject} takes names and values as YAML or JSON, such as 'port: 8080'.`);
    }
    const { values, problems } = readParameters(source, options.dscVersion, { wrapperOptional: true });
    const [problem] = [...source.problems, ...problems];
    if (problem !== undefined) throw new UsageError(`${subject} cannot be read. ${problem.message}`);
    if (source.tags.length > 0) throw new UsageError(`A value in ${from} starts with '!'. Put quotes around it.`);
    this.#lists.push({ values: new Map([...values].map(([name, { value }]) => [name, { value }])), text });
  }
}

/** A secure parameter is expected to get its value only when the document is run. */
export function isRequiredAndPlain({ defaultValue, secure }: Parameter): boolean {
  return defaultValue === undefined && !secure;
}

/** The warnings for the parameters that an environment leaves without a value. */
export function unsetParameters(scope: Scope, values: Values): Finding[] {
  return [...scope.parameters].flatMap(([name, parameter]): Finding[] => {
    if (values.has(name) || !isRequiredAndPlain(parameter) || hasMisspeltDefault(scope, name)) return [];
    const message = `Parameter '${name}' has no default, and the environment leaves it unset. Set it there, or supply it to each run.`;
    return [
      {
        rule: 'missing-parameter',
        level: 'warning',
        file: scope.file.path,
        pointer: parameter.pointer,
        onKey: true,
        message,
      },
    ];
  });
}

function fileOf(layer: Layer, { sources }: Repository): SourceFile | undefined {
  const file = layer['parameters-file'] && sources.read(resolve(sources.root, layer['parameters-file']));
  return typeof file === 'object' ? file : undefined;
}

/** Empty input is refused, because it usually means that the command before the pipe has failed. */
async function pipedText(): Promise<string> {
  const { text, failure } = await (await import('../../workspace/standard-input.js')).readStandardInput();
  if (failure !== undefined) throw new UsageError(`Standard input cannot be read. ${failure.message}`);
  if (text.trim() === '') throw new UsageError("The option parameters-file is '-', but standard input is empty.");
  return text;
}

/** A name that may hold part of a value is in neither the message nor the pointer. `previous` is given for such a tail. */
function describeUndeclared(
  name: string,
  origin: SuppliedName['origin'],
  declared: ReadonlySet<string>,
  previous: SuppliedName | undefined,
): Pick<Finding, 'message'> & Partial<Finding> {
  const head = /^[\w.-]+(?=[:=\s])/.exec(name)?.[0];
  if (head !== undefined && (declared.has(head) || (previous === undefined && /[:=]/.test(name)))) {
    const message = `The entry that starts with '${head}' is read as one name. Write a colon and a space between the name and its value.`;
    return { ...origin, pointer: '', message };
  }
  const hint = didYouMean(name, declared);
  if (previous !== undefined && hint === '') {
    const message = `An entry after '${previous.name}' names a parameter that no selected document declares. The name is withheld, since it may be the rest of a value. Put quotes around the value of '${previous.name}', or remove the entry.`;
    return { ...previous.origin, message };
  }
  const message = `A value is supplied for '${name}', but no selected document declares that parameter.${hint || ' Remove the value, or declare it.'}`;
  return { ...origin, message };
}

function secureNamesIn(document: SourceFile | 'missing'): string[] {
  const parameters = document === 'missing' ? undefined : get(document.value, 'parameters');
  return (isObject(parameters) ? entriesOf(parameters) : []).flatMap(([name, definition]) => {
    const type = get(definition, 'type');
    return typeof type === 'string' && /^secure/i.test(type) ? name : [];
  });
}

/**
 * The undeclared names that may be the rest of a value, as `def` is in `{password: abc,def}`, each with the entry that
 * it follows. A value's comma starts a new entry between braces, and its line break does so anywhere.
 */
function possibleTails(
  values: Values,
  text: string,
  declared: ReadonlySet<string>,
  secure: ReadonlySet<string>,
): Map<string, SuppliedName> {
  const tails = new Map<string, SuppliedName>();
  let previous: (Supplied & { name: string }) | undefined;
  for (const [name, supplied] of values) {
    if (previous === undefined || declared.has(name)) {
      previous = { ...supplied, name };
      continue;
    }
    const followsSecret = secure.has(previous.name) || isSecretTextName(previous.name);
    const followsText = typeof previous.value === 'string' && /^\s*(?:parameters:\s*)?\{/.test(text);
    const isWrittenAsName = supplied.value !== null && text.includes(`"${name}"`);
    if (followsSecret || (!isWrittenAsName && (supplied.value === null || followsText))) {
      tails.set(name, { name: previous.name, origin: previous.origin });
    }
  }
  return tails;
}
