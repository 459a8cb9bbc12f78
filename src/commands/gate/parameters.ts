/** Parameter values from the options and the settings. */
import { resolve } from 'node:path';
import { didYouMean, nearest } from '../../base/suggest.js';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import { layersFor } from '../../config/settings.js';
import type { Supplied } from '../../document/document.js';
import { readParameters } from '../../document/parameters-file.js';
import type { Finding } from '../../findings/finding.js';
import { tagsOf } from '../../rules/files/yaml-tag.js';
import { isSecretTextName } from '../../secrets/secret-names.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { child } from '../../value/pointer.js';
import { entriesOf, get, isObject } from '../../value/value.js';
import { sourceFromText } from '../../workspace/read.js';
import type { Repository } from './repository.js';

type Values = ReadonlyMap<string, Supplied>;

interface SuppliedName {
  name: string;
  origin: Supplied['origin'];
}

export class SuppliedParameters {
  /** The parameters files that have been read, with their mistakes. */
  readonly #files = new Map<SourceFile, { values: Values; findings: Finding[] }>();
  /** What each option gave, with the text that it was read from. */
  readonly #lists: { values: Values; text: string }[] = [];
  readonly #fromOptions: Values;
  readonly #optionFile: SourceFile | undefined;

  constructor(
    private readonly options: Options,
    private readonly repository: Repository,
  ) {
    const file =
      options.parametersFile === undefined ? undefined : repository.sources.readNamed(options.parametersFile);
    if (file === 'missing') throw new UsageError(`There is no parameters file '${options.parametersFile ?? ''}'.`);
    this.#optionFile = file;
    if (file !== undefined) this.#lists.push({ values: this.#read(file), text: file.text });
    this.#lists.push({ values: this.#inline(), text: options.parameters ?? '' });
    this.#fromOptions = new Map(this.#lists.flatMap(({ values }) => [...values]));
  }

  /** The values on offer to a document, and the files that they come from. Inline beats file beats settings. */
  for(path: string): { values: Values; files: SourceFile[] } {
    const { settings, sources } = this.repository;
    const files = this.#optionFile === undefined ? [] : [this.#optionFile];
    const values = new Map<string, Supplied>();
    for (const layer of layersFor(settings, path)) {
      const file = layer['parameters-file'] && sources.read(resolve(sources.root, layer['parameters-file']));
      if (typeof file === 'object') {
        files.push(file);
        for (const [name, supplied] of this.#read(file)) values.set(name, supplied);
      }
      for (const [name, value] of entriesOf(layer.parameters ?? {})) {
        const origin = { file: settings.path ?? '', pointer: child(`${layer.pointer}/parameters`, name) };
        // The settings are committed, so there is nothing to withhold.
        values.set(name, { value, origin, isPublic: true });
      }
    }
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
  undeclared(documents: readonly { path: string; declares: string[] | undefined }[]): Finding[] {
    // A document that could not be loaded may declare anything.
    if (documents.some(({ declares }) => declares === undefined)) return [];
    const declared = new Set(documents.flatMap(({ declares }) => declares ?? []));
    const typos = documents.flatMap(({ path, declares = [] }) =>
      [...this.for(path).values].filter(([name]) => !declared.has(name) && nearest(name, declares)),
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

  #read(file: SourceFile): Values {
    let read = this.#files.get(file);
    if (read === undefined) {
      const { dscVersion, parameters, engine, mode } = this.options;
      // A run with dsc passes the values on in another shape, and so does a merge with inline values.
      const mayReachDsc = parameters === undefined && (engine !== 'dsc' || mode === 'validate');
      const { values, problems } = readParameters(file, dscVersion, { wrapperOptional: true, mayReachDsc });
      read = {
        values,
        findings: [...file.problems, ...tagsOf(file), ...problems].map((problem) => ({ ...problem, file: file.path })),
      };
      this.#files.set(file, read);
    }
    return read.values;
  }

  #inline(): Values {
    if (this.options.parameters === undefined) return new Map();
    const text = sourceFromText(this.options.parameters, 'parameters', this.repository.sources.root);
    if (text.value !== undefined && !isObject(text.value)) {
      throw new UsageError("The option parameters takes names and values as YAML or JSON, such as 'port: 8080'.");
    }
    const { values, problems } = readParameters(text, this.options.dscVersion, { wrapperOptional: true });
    const [problem] = [...text.problems, ...problems];
    if (problem !== undefined) throw new UsageError(`The option parameters cannot be read. ${problem.message}`);
    if (text.tags.length > 0)
      throw new UsageError("A value in the option parameters starts with '!'. Put quotes around it.");
    return new Map([...values].map(([name, { value }]) => [name, { value }]));
  }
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
