/** The repository at one revision, the working tree or the base, with its documents evaluated to be shown or compared. */
import { resolve } from 'node:path';
import type { DeploymentEnvironment } from '../../config/environment.js';
import { settingFor } from '../../config/settings.js';
import type { DesiredState } from '../../evaluate/desired-state.js';
import type { EvaluationRequest } from '../../evaluate/document-evaluator.js';
import { evaluateDocument } from '../../evaluate/evaluate-document.js';
import type { Cause } from '../../evaluate/changes/cause.js';
import { withholdSecret } from '../../evaluate/withheld-secrets.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { locatorOf } from '../../syntax/locate.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { environmentsOf } from '../gate/environments.js';
import { listEvaluations, type Evaluation, type Evaluations } from '../gate/evaluations.js';
import type { PublicFiles } from '../gate/public-files.js';
import type { Repository } from '../gate/repository.js';
import type { ValidatedFiles } from './validated.js';

export class Revision {
  /** The environments of the documents that include each document. */
  readonly #includedIn = new Map<string, Set<string | undefined>>();

  static async open(
    repository: Repository,
    validated: ValidatedFiles,
    sensitive: SensitiveValues,
    publicFiles?: PublicFiles,
  ): Promise<Revision> {
    // A file that an include reads is no environment, and nor is any other once the user has named the file to use.
    const { parametersFiles, environment } = repository.options;
    const ofIncludes = new Set(validated.checked.everyDocument.flatMap(({ includeReads }) => includeReads));
    const isChosen = parametersFiles.length > 0 && environment === undefined;
    const candidates = isChosen ? [] : repository.candidates.filter(({ absolute }) => !ofIncludes.has(absolute));
    const evaluations = await listEvaluations({ ...repository, candidates }, publicFiles);
    const isDeclared = repository.settings.environments.length > 0;
    const found = isDeclared ? [] : await environmentsOf({ ...repository, candidates }, true);
    const options = { ...repository.options, environment: undefined };
    const plain = isDeclared
      ? undefined
      : await listEvaluations({ ...repository, options, candidates: [] }, publicFiles);
    return new Revision(repository, evaluations, validated, sensitive, found, plain);
  }

  private constructor(
    readonly repository: Repository,
    readonly evaluations: Evaluations,
    private readonly validated: ValidatedFiles,
    private readonly sensitive: SensitiveValues,
    /** The parameters files that stand for environments. */
    private readonly found: readonly DeploymentEnvironment[],
    /** The evaluations without those files. Undefined where the settings declare environments. */
    private readonly plain: Evaluations | undefined,
  ) {}

  /**
   * A document in an environment that it has only at the other revision. A parameters file that sets none of a
   * document's parameters leaves their defaults in force, and does not end the document's deployment.
   */
  withDefaults(document: SourceFile, environment: string | undefined): Evaluation | undefined {
    const files = this.found.find(({ name }) => name === environment)?.files;
    const isInOthers = this.found.some((other) => other.has(document));
    const [evaluation] = files === undefined && isInOthers ? [] : (this.plain?.of(document) ?? []);
    return evaluation && { ...evaluation, environment, files: [...evaluation.files, ...(files ?? [])] };
  }

  file(path: string): SourceFile | undefined {
    const { sources } = this.repository;
    const file = sources.get(path) ?? sources.readNamed(resolve(sources.root, path));
    return file === 'missing' ? undefined : file;
  }

  lineOf({ file, pointer, span }: Cause): number {
    return locatorOf(this.file(file) ?? { text: '' }).position({ pointer, span }).line;
  }

  evaluate({ document, values, environment }: Evaluation): DesiredState {
    const { options, sources, settings } = this.repository;
    const request: EvaluationRequest = {
      version: options.dscVersion,
      mode: 'validate',
      parameters: values,
      sources,
      kindOf: (type) => this.validated.manifests.index.kindOf(type),
      sensitive: this.sensitive,
      withhold: withholdSecret,
    };
    const state = evaluateDocument(
      document,
      request,
      settingFor(settings, document.path, (layer) => layer.dialect),
    );
    this.addIncludes(
      state.includes.filter((path) => path !== document.path),
      environment,
    );
    return state;
  }

  addIncludes(paths: readonly string[], environment: string | undefined): void {
    for (const path of paths) this.#includedIn.set(path, (this.#includedIn.get(path) ?? new Set()).add(environment));
  }

  /** Whether a document is deployed by itself. Ask once the includes of every document have been added. */
  isRoot(path: string, { environment, isLiteral }: Pick<Evaluation, 'environment' | 'isLiteral'>): boolean {
    const includers = this.#includedIn.get(path);
    if (includers === undefined || isLiteral || this.validated.selection.literal.has(path)) return true;
    return environment !== undefined && this.repository.settings.environments.length > 0 && !includers.has(environment);
  }
}
