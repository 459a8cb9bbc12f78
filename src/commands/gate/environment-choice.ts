/** Applies the environments, and the option `environment`, to the selected documents. */
import { resolve } from 'node:path';
import { listOf } from '../../base/list.js';
import { once } from '../../base/once.js';
import { UsageError } from '../../base/usage-error.js';
import { hasDocument, type DeploymentEnvironment } from '../../config/environment.js';
import { byText, withoutDuplicates } from '../../findings/duplicates.js';
import type { Finding, LeveledFinding } from '../../findings/finding.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { withoutIncluded } from './documents.js';
import { environmentNamed, environmentsOf } from './environments.js';
import type { Repository } from './repository.js';
import { needsFiles, type Selection } from './select.js';
import type { CheckedDocument } from './validate.js';

export class EnvironmentChoice {
  /** `validate` uses every environment unless the option names one. A run never picks one unasked. */
  static async open(repository: Repository, selection: Selection): Promise<EnvironmentChoice> {
    const { environment: name, mode } = repository.options;
    // Settings with a mistake give no environments, and that mistake is what the user needs to hear of.
    if (repository.findings.length > 0) return new EnvironmentChoice(repository, selection, [], undefined);
    const all = await environmentsOf(repository, name !== undefined);
    const chosen = name === undefined ? undefined : environmentNamed(name, all);
    const checksAll = mode === 'validate' && repository.settings.environments.length > 0;
    return new EnvironmentChoice(repository, selection, checksAll ? all : [chosen ?? []].flat(), chosen);
  }

  private constructor(
    private readonly repository: Repository,
    private readonly selection: Selection,
    readonly environments: readonly DeploymentEnvironment[],
    private readonly chosen: DeploymentEnvironment | undefined,
  ) {}

  /** The environments to check a document in. Undefined stands for none. */
  of(document: SourceFile): (DeploymentEnvironment | undefined)[] {
    const { chosen } = this;
    const own = this.environments.filter((environment) => environment.has(document));
    if (chosen === undefined) return own.length === 0 ? [undefined] : own;
    if (own.includes(chosen)) return [chosen];
    const isValidation = this.repository.options.mode === 'validate';
    if (this.selection.literal.has(document.path) && (own.length > 0 || !isValidation)) {
      throw new UsageError(`'${document.path}' is not a document of the environment '${chosen.name}'.`);
    }
    // A document of another environment is evaluated only to learn which files it includes.
    return isValidation ? [own[0]] : [];
  }

  /** The checked documents that count by themselves, and not through one that includes them. */
  roots(checked: readonly CheckedDocument[]): CheckedDocument[] {
    const { literal } = this.selection;
    if (this.environments.length === 0) return withoutIncluded(checked, (path) => literal.has(path));
    const groups = new Map<DeploymentEnvironment | undefined, CheckedDocument[]>();
    for (const document of checked) once(groups, document.environment, () => []).push(document);
    const included = new Set(
      checked.flatMap(({ environment, includes }) => (environment === undefined ? [] : includes)),
    );
    const roots = new Set(
      [...groups].flatMap(([environment, documents]) => {
        const isLiteral = (path: string): boolean => literal.has(path) || environment?.namesLiterally(path) === true;
        const own = withoutIncluded(documents, isLiteral);
        if (environment === undefined) return own.filter(({ path }) => isLiteral(path) || !included.has(path));
        return (this.chosen ?? environment) === environment ? own : [];
      }),
    );
    return this.#inOrder(checked.filter((document) => roots.has(document)));
  }

  /** Unless the option `paths` gives an order, an environment's documents run in the order of its own `paths`. */
  #inOrder(documents: CheckedDocument[]): CheckedDocument[] {
    const { options, settings } = this.repository;
    const declared = settings.environments.find(({ name }) => name === this.chosen?.name);
    if (declared === undefined || options.paths.some((path) => !path.startsWith('!'))) return documents;
    const ranks = new Map(
      documents.map(({ path }) => [path, declared.paths.findIndex((entry) => entry.matches(path))]),
    );
    return documents.sort((a, b) => (ranks.get(a.path) ?? 0) - (ranks.get(b.path) ?? 0));
  }

  /** The entries of the environments' `paths` that select nothing, and the documents that `apply` refuses. */
  findings(roots: readonly CheckedDocument[], checked: readonly CheckedDocument[]): Finding[] {
    const { options, settings } = this.repository;
    if (settings.environments.length === 0) return [];
    return options.mode === 'apply' && this.chosen === undefined ? this.#refusals(roots) : this.#emptyEntries(checked);
  }

  #refusals(documents: readonly CheckedDocument[]): Finding[] {
    return documents.flatMap(({ path }) => {
      const owners = this.repository.settings.environments.filter((environment) => hasDocument(environment, path));
      if (owners.length === 0) return [];
      const message = `This document belongs to ${describe(owners.map(({ name }) => name))}, so apply does not run it without the option environment.`;
      return { rule: 'run-refused', file: path, pointer: '', message };
    });
  }

  #emptyEntries(checked: readonly CheckedDocument[]): Finding[] {
    const { options, settings, sources, candidates } = this.repository;
    const names = new Set((this.chosen === undefined ? this.environments : [this.chosen]).map(({ name }) => name));
    // The option `paths` may have left an environment's documents unopened.
    const paths = [...new Set((options.paths.length === 0 ? checked : candidates).map(({ path }) => path))];
    const known = new Set([...paths, ...this.selection.literal]);
    return settings.environments
      .filter(({ name }) => names.has(name))
      .flatMap(({ name, pointer, paths: entries }) =>
        entries.flatMap(({ written, matches }, index): Finding[] => {
          if (known.has(written) || paths.some((path) => matches(path))) return [];
          const isGone = !/[*?[{(]/.test(written) && !sources.exists(resolve(sources.root, written));
          const message = `'${written}' selects no DSC v3 document for the environment '${name}'. Correct it, or remove it. Files that are excluded, or ignored and untracked, are left out.`;
          const level = isGone || needsFiles(options) ? 'error' : undefined;
          return [
            { rule: 'missing-document', level, file: settings.path, pointer: `${pointer}/paths/${index}`, message },
          ];
        }),
      );
  }
}

/** Joins the checks of one document in several environments. Each finding is kept once for each of them. */
export function onePerPath(documents: readonly CheckedDocument[]): CheckedDocument[] {
  const byPath = new Map<string, CheckedDocument[]>();
  for (const document of documents) once(byPath, document.path, () => []).push(document);
  return Array.from(byPath.values(), (all) => {
    const [first] = all as [CheckedDocument];
    if (all.length === 1) return first;
    const union = <T>(pick: (document: CheckedDocument) => T[]): T[] => [...new Set(all.flatMap(pick))];
    return {
      ...first,
      environment: undefined,
      findings: all.flatMap(({ findings }) => findings),
      files: [...new Map(all.flatMap(({ files }) => files).map((file) => [file.path, file])).values()],
      reads: union(({ reads }) => reads),
      includeReads: union(({ includeReads }) => includeReads),
      includes: union(({ includes }) => includes),
      moduleFolders: union(({ moduleFolders }) => moduleFolders),
      manifests: union(({ manifests }) => manifests),
      unchecked: [...new Set(all.flatMap(({ unchecked }) => unchecked))].flatMap((type) =>
        all
          .map(({ unchecked }) => unchecked.filter((each) => each === type))
          .reduce((a, b) => (b.length > a.length ? b : a)),
      ),
    };
  });
}

/** Each finding once, with the environments that have it. */
export function withEnvironmentsNamed(findings: readonly LeveledFinding[]): LeveledFinding[] {
  const names = new Map<string, Set<string>>();
  for (const finding of findings) {
    for (const name of finding.environments ?? []) once(names, byText(finding), () => new Set()).add(name);
  }
  return withoutDuplicates(findings, byText).map((finding) => {
    const environments = [...(names.get(byText(finding)) ?? [])];
    return environments.length === 0 ? finding : { ...finding, environments };
  });
}

function describe(names: readonly string[]): string {
  return `the environment${names.length === 1 ? '' : 's'} ${listOf(
    names.map((name) => `'${name}'`),
    'and',
  )}`;
}
