/** Follows an instance of Microsoft.DSC/Include to its document and the parameters that it passes. */
import path from 'node:path';
import { LIMITS } from '../base/limits.js';
import { nearest } from '../base/suggest.js';
import { suggester } from '../base/suggester.js';
import type { Instance, Scope, Supplied } from '../document/document.js';
import { loadDocument } from '../document/load.js';
import { readParameters } from '../document/parameters-file.js';
import { isLookup } from '../dsc/stray-calls.js';
import { releaseNote, type DscVersion } from '../dsc/versions.js';
import type { Finding } from '../findings/finding.js';
import { quoted } from '../secrets/quoted.js';
import type { SensitiveValues, Taint } from '../secrets/sensitive.js';
import type { SourceFile, Sources } from '../syntax/source-file.js';
import { parseYaml } from '../syntax/yaml.js';
import { textAt } from '../value/fields.js';
import { child, type Pointer } from '../value/pointer.js';
import { search } from '../value/search.js';
import { get, keysOf, TYPE_NAMES, typeOf, Unknown, type Value, type ValueObject } from '../value/value.js';
import { mayBeDscFile } from '../workspace/names.js';
import { recordSecrets } from './parameters.js';
import { partialContent } from './partial-content.js';
import { taintBesideSecrets, taintInText } from './passed-taint.js';

export const INCLUDE_KEYS = ['configurationFile', 'configurationContent', 'parametersFile', 'parametersContent'];

interface IncludeOptions {
  /** The folder of the outermost document. */
  configRoot: string;
  sources: Sources;
  version: DscVersion;
  sensitive: SensitiveValues;
  /** The taints and defaults of the evaluated properties, which pass to whatever is read from them. */
  taints?: ReadonlyMap<string, Taint>;
  defaults?: ReadonlyMap<string, string>;
  /** The document may be meant for another system than this one. */
  forAnySystem?: boolean;
  /** Secrets are unknown values, and the known parts of a `parametersContent` that has unknown ones are read. */
  readsInPart?: boolean;
}

export interface Included {
  /** The included document. Undefined when it could not be loaded, or when only a run can know which it is. */
  scope: Scope | undefined;
  /** The values that are passed. Undefined when they could not be read, or when only a run can know them. */
  parameters: Map<string, Supplied> | undefined;
  /** What is wrong with the include, and with the structure of the included document. */
  findings: Finding[];
  /**
   * Every file that the include names, whether or not it exists. A foreign one is in a language that only an import
   * extension reads.
   */
  reads: { absolute: string; kind: 'document' | 'parameters'; isForeign: boolean }[];
}

/** A whole file, or a value that is held in one of its strings. */
interface Content {
  file: SourceFile;
  inline?: { value: Value; pointer: Pointer };
}

/** `properties` are evaluated. An importer's answer can be passed as `configurationContent` and `parametersContent`. */
export function resolveInclude(
  instance: Instance,
  properties: ValueObject | undefined,
  options: IncludeOptions,
): Included {
  return new Resolver(instance, properties ?? {}, options).resolve();
}

class Resolver {
  readonly #included: Included = { scope: undefined, parameters: undefined, findings: [], reads: [] };
  #takesSecrets: boolean | undefined;

  constructor(
    private readonly instance: Instance,
    private readonly properties: ValueObject,
    private readonly options: IncludeOptions,
  ) {}

  resolve(): Included {
    const included = this.#included;
    const documentKey = this.#chosen('configuration');
    const parametersKey = this.#chosen('parameters');
    if (documentKey !== undefined) included.scope = this.#document(documentKey);
    const misspelt = this.#strayKeys();
    if (documentKey === undefined && !misspelt.has('configuration')) {
      this.#report('', "An include needs 'configurationFile' or 'configurationContent'.");
    }
    if (parametersKey !== undefined) included.parameters = this.#parameters(parametersKey);
    else if (!misspelt.has('parameters')) included.parameters = new Map();
    if (included.scope !== undefined && parametersKey !== undefined) this.#match(included.scope, parametersKey);
    return included;
  }

  /**
   * Reports the keys that dsc ignores. Returns 'configuration' or 'parameters' where one of that pair's keys is
   * misspelt.
   */
  #strayKeys(): Set<string> {
    const stems = new Set<string>();
    for (const key of keysOf(this.properties)) {
      // Another rule finds dependencies that are indented too far.
      if (INCLUDE_KEYS.includes(key) || /^(_.*|\$.*|dependsOn|<<)$/.test(key)) continue;
      const meant = key === 'parameters' ? 'parametersContent' : nearest(key, INCLUDE_KEYS);
      if (meant !== undefined) stems.add(meant.replace(/File|Content/, ''));
      if (meant?.startsWith('parameters') === true) this.#mayBeSecret(this.properties[key]);
      const advice = meant === undefined ? 'Remove it.' : `Did you mean '${meant}'?`;
      this.#report(key, `'${key}' is not a property of an include, so dsc silently ignores it. ${advice}`, {
        rule: 'ignored-key',
        onKey: true,
        level: meant === undefined && key !== 'resources' ? 'warning' : undefined,
        defaultOf: undefined,
      });
    }
    return stems;
  }

  #chosen(stem: string): string | undefined {
    const [first, second] = keysOf(this.properties).filter(
      (key) => (key === `${stem}File` || key === `${stem}Content`) && this.properties[key] !== null,
    );
    if (second !== undefined) {
      const message = `dsc uses '${first ?? ''}', which comes first, and ignores '${second}'. Keep one of them.`;
      this.#report(second, message, { rule: 'ignored-key', onKey: true });
    }
    return first;
  }

  #document(key: string): Scope | undefined {
    const content = this.#content(key, 'document');
    if (content === undefined || this.#recurses(key, content)) return undefined;
    const { file, inline } = content;
    const { scope, problems } = loadDocument(file, { version: this.options.version, owner: this.instance, inline });
    this.#included.findings = this.#included.findings.concat(problems);
    return scope;
  }

  #recurses(key: string, { file, inline }: Content): boolean {
    const chain: Scope[] = [];
    for (let scope: Scope | undefined = this.instance.scope; scope !== undefined; scope = scope.owner?.scope) {
      if (scope.role === 'document') chain.push(scope);
    }
    const files = chain.filter((scope) => scope.pointer === '').map((scope) => scope.file.path);
    const start = inline === undefined ? files.indexOf(file.path) : -1;
    if (start >= 0) {
      const cycle = [...files.slice(0, start + 1).reverse(), file.path].map((name) => `'${name}'`).join(' -> ');
      this.#report(key, `These files include each other without end: ${cycle}. Remove one include.`, {
        rule: 'include-cycle',
      });
    } else if (chain.length > LIMITS.includeDepth) {
      this.#report(key, `Includes are nested more than ${LIMITS.includeDepth} deep. Flatten them.`, {
        rule: 'limit-exceeded',
      });
    }
    return start >= 0 || chain.length > LIMITS.includeDepth;
  }

  #parameters(key: string): Map<string, Supplied> | undefined {
    const content = this.#content(key, 'parameters');
    if (content === undefined) {
      if (typeof this.properties[key] !== 'string') this.#mayBeSecret(this.properties[key]);
      return undefined;
    }
    const { values, problems } = readParameters(content.file, this.options.version, { inline: content.inline });
    this.#included.findings.push(...problems);
    if (values.size === 0 && problems.length > 0) {
      this.#mayBeSecret(content.inline?.value ?? content.file.value);
      return undefined;
    }
    // What is committed is public already. Computed text keeps the taint and default of what went into it.
    const passed = content.inline && this.options.taints?.get(key);
    // Where secrets are unknown values, the known parts of a text hold none.
    const isPartial = passed?.secret === true && this.properties[key] instanceof Unknown;
    const written = textAt(this.instance.properties, key) ?? '';
    const { sensitive } = this.options;
    const defaultOf = content.inline && this.options.defaults?.get(key);
    const isPublic = content.inline !== undefined || this.options.sources.uncommitted?.has(content.file.path) !== true;
    for (const [name, given] of values) {
      const taint = isPartial
        ? taintBesideSecrets(given.value, sensitive)
        : taintInText(given.value, passed, written, sensitive);
      values.set(name, { ...given, isPublic, taint, defaultOf });
      if (taint !== undefined) sensitive.add(given.value, taint);
      else if (given.origin !== undefined && search(given.value, isLookup).length > 0) {
        const message = `dsc never evaluates the values that an include passes, so '${name}' gets this expression as text. Compute the whole of 'parametersContent' with string() and createObject().${releaseNote(this.options.version, 'string', 'createObject')}`;
        this.#included.findings.push({ rule: 'unevaluated-expression', ...given.origin, message });
      }
    }
    return values;
  }

  #match(scope: Scope, key: string): void {
    const { parameters, findings } = this.#included;
    if (parameters === undefined) return;
    recordSecrets(scope, parameters, this.options.sensitive);
    const name = scope.pointer === '' ? `'${scope.file.path}'` : 'The included document';
    if (parameters.size === 0 && get(scope.source, 'parameters') == null) {
      this.#report(key, `${name} declares no parameters, so dsc refuses even an empty set. Remove '${key}'.`);
    }
    const suggest = suggester(() => scope.parameters.keys());
    for (const [given, { origin, value }] of parameters) {
      if (scope.parameters.has(given) || origin === undefined) continue;
      this.#mayBeSecret(value);
      const message = `${name} declares no parameter '${given}', and dsc refuses a value for it.${suggest(given) || ' Remove it.'}`;
      findings.push({
        rule: 'undeclared-parameter',
        ...origin,
        pointer: origin.pointer.replace(/(\/parameters\/[^/]+)\/value$/, '$1'),
        onKey: true,
        message,
      });
    }
  }

  /** A value that reaches no parameter may be meant for a secure one, and the finding about it shows its line. */
  #mayBeSecret(value: Value | undefined): void {
    this.#takesSecrets ??= [...(this.#included.scope?.parameters.values() ?? [])].some(({ secure }) => secure);
    if (this.#takesSecrets) this.options.sensitive.add(value ?? null, { secret: true, source: 'included parameter' });
  }

  #content(key: string, kind: 'document' | 'parameters'): Content | undefined {
    const text = this.properties[key] ?? null;
    if (typeof text === 'string') return key.endsWith('File') ? this.#file(key, text, kind) : this.#inline(key, text);
    const isPartial = this.options.readsInPart === true && key === 'parametersContent' && text instanceof Unknown;
    const value = isPartial ? partialContent(text) : undefined;
    if (value !== undefined) return this.#held(key, value);
    const type = typeOf(text) ?? 'string';
    if (type !== 'string') {
      const effect = kind === 'parameters' ? 'silently ignores' : 'refuses';
      const hint = key.endsWith('Content') ? " Write it as a block of text, after '|'." : '';
      this.#report(key, `'${key}' must be a string, and dsc ${effect} ${TYPE_NAMES[type]}.${hint}`);
    }
    return undefined;
  }

  #inline(key: string, text: string): Content | undefined {
    const { value, problems, tags } = parseYaml(text);
    const secret = this.options.taints?.has(key) === true;
    for (const { rule, message, level } of problems) {
      this.#report(key, secret ? `The text of '${key}' is not valid YAML or JSON.` : `In '${key}': ${message}`, {
        rule,
        level,
      });
    }
    if (tags.length > 0) this.#report(key, `The text of '${key}' has a YAML tag, which dsc refuses. Remove it.`);
    return value === undefined ? undefined : this.#held(key, value);
  }

  #held(key: string, value: Value): Content {
    const { scope, pointer } = this.instance;
    return { file: scope.file, inline: { value, pointer: `${pointer}/properties/${key}` } };
  }

  #file(key: string, written: string, kind: 'document' | 'parameters'): Content | undefined {
    const { configRoot, sources, sensitive } = this.options;
    const shown = quoted(written, sensitive);
    const slashed = written.replaceAll('\\', '/');
    const isAbsolute = path.win32.isAbsolute(slashed);
    if (!isAbsolute && slashed.split('/').includes('..')) {
      this.#report(key, `dsc refuses '..' in the path ${shown}. Move the file under the outermost document's folder.`);
      return undefined;
    }
    const named = path.resolve(configRoot, slashed);
    const isElsewhere = isAbsolute && !path.isAbsolute(slashed);
    const absolute = isElsewhere ? named : this.#spelling(key, named, shown);
    const file = isElsewhere ? 'outside' : sources.read(absolute);
    const section = kind === 'document' ? 'resources' : 'parameters';
    const isForeign = typeof file !== 'string' && !mayBeDscFile(slashed) && get(file.value, section) === undefined;
    if (file !== 'outside') this.#included.reads.push({ absolute, kind, isForeign });
    if (file === 'missing') {
      const base =
        this.instance.scope.owner === undefined ? "this document's folder" : "the outermost document's folder";
      this.#report(key, `The file ${shown} does not exist.${isAbsolute ? '' : ` The path is relative to ${base}.`}`, {
        rule: 'missing-include',
      });
    } else if (file === 'outside') {
      const message = `The file ${shown} lies outside the repository${isAbsolute ? '' : ', behind a link'}, so it is not read.`;
      this.#report(key, message, isAbsolute ? { rule: 'unchecked-include', level: 'warning' } : {});
    } else if (isForeign) {
      const message = `The file ${shown} is no YAML or JSON, so it is not checked. The embedded engine needs an import extension for it, and dsc fails here, as its includes use none.`;
      this.#report(key, message, { rule: 'unchecked-include', level: 'warning' });
    } else if (file.value === undefined) {
      this.#included.findings.push(...file.problems.map((problem) => ({ ...problem, file: file.path })));
    } else {
      if (file.encoding === 'utf-8-bom' && !/^\s*[#{]/.test(file.text)) {
        const message =
          'dsc fails on the byte-order mark of a YAML file that an include reads. Save it as UTF-8 without one.';
        this.#included.findings.push({ rule: 'file-encoding', file: file.path, pointer: '', range: [0, 1], message });
      }
      return { file };
    }
    return undefined;
  }

  /** The path of the file that is meant, which Windows and macOS open whatever its letter case. */
  #spelling(key: string, named: string, shown: string): string {
    const { sources, forAnySystem } = this.options;
    const other = forAnySystem === true && sources.read(named) === 'missing' ? sources.otherSpelling(named) : undefined;
    if (other === undefined || sources.read(other) === 'missing') return named;
    const message = `The path ${shown} differs from the file's in letter case, so it works only on Windows and macOS. Write it as the file is named.`;
    this.#report(key, message, { rule: 'missing-include', level: 'warning' });
    return other;
  }

  #report(key: string, message: string, extra: Partial<Finding> = {}): void {
    const { scope, pointer } = this.instance;
    const location = {
      file: scope.file.path,
      pointer: key === '' ? `${pointer}/properties` : child(`${pointer}/properties`, key),
    };
    const defaultOf = this.options.defaults?.get(key);
    this.#included.findings.push({ rule: 'invalid-include', ...location, message, defaultOf, ...extra });
  }
}
