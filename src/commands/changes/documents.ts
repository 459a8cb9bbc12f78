/** Evaluates the documents that a change can affect at both revisions, one at a time, and collects their changes. */
import { DIALECTS } from '../../document/dialects/index.js';
import { once } from '../../base/once.js';
import type { DesiredState } from '../../evaluate/desired-state.js';
import { isFatal } from '../../findings/levels.js';
import type { RuleId } from '../../findings/rule-ids.js';
import type { OutcomeChange, OutcomeComparison } from '../../report/change.js';
import { forEachLiteral } from '../../secrets/literals.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Evaluation } from '../gate/evaluations.js';
import { describeChanges, type Revisions } from './describe.js';
import type { Revision } from './revision.js';

/** Errors after which instances or values are missing from a desired state, so that a comparison would mislead. */
const LOSES_STATE = new Set<RuleId>([
  'syntax',
  'unreadable-file',
  'limit-exceeded',
  'missing-include',
  'invalid-include',
  'include-cycle',
  'invalid-parameters-file',
  'invalid-parameter-value',
]);

/** What is kept of an evaluation, so that memory does not grow with the documents. */
interface EvaluationSummary extends Pick<Evaluation, 'environment' | 'isLiteral'> {
  includes: string[];
  /** The file of an error, and whether that error rules a comparison out. */
  error?: { file: string; losesState: boolean };
}

/** One document in one environment. A revision at which it is not there has no member. */
interface ComparedDocument {
  path: string;
  environment: string | undefined;
  base?: EvaluationSummary;
  head?: EvaluationSummary;
  changes: OutcomeChange[];
}

export class DocumentComparer {
  readonly #compared: ComparedDocument[] = [];
  readonly #secrets = new Set<string>();
  readonly #searched = new WeakSet<SourceFile>();

  constructor(private readonly revisions: Revisions) {}

  /** Compares a document in one environment, and gives the documents that it includes at either revision. */
  add(before: Evaluation | undefined, after: Evaluation | undefined): string[] {
    const { document, environment } = (after ?? before) as Evaluation;
    const [old, now] = [before && this.revisions.base.evaluate(before), after && this.revisions.head.evaluate(after)];
    const [base, head] = [before && old && summaryOf(before, old), after && now && summaryOf(after, now)];
    const changes = old && now ? describeChanges([old], [now], environment, this.revisions) : [];
    if (changes.length > 0 || !old || !now) {
      this.#findSecrets(this.revisions.base, before, old);
      this.#findSecrets(this.revisions.head, after, now);
    }
    this.#compared.push({ path: document.path, environment, base, head, changes });
    return [...(base?.includes ?? []), ...(head?.includes ?? [])];
  }

  /** Call it once every document has been added, since only then is it known which ones are merely included. */
  finish(): Pick<OutcomeComparison, 'changes' | 'uncompared' | 'secrets'> {
    const uncompared: OutcomeComparison['uncompared'] = [];
    const byEnvironment = new Map<string | undefined, ComparedDocument[]>();
    const broken = { base: new Set<string>(), head: new Set<string>() };
    for (const compared of this.#compared) {
      for (const side of ['base', 'head'] as const) {
        const evaluated = compared[side];
        if (evaluated && !this.revisions[side].isRoot(compared.path, evaluated)) compared[side] = undefined;
        if (compared[side]?.error?.losesState === true) broken[side].add(compared.path);
      }
    }
    // A broken document hides what it includes and which environments it is in, so neither has come or gone.
    const hidden = new Set(
      this.#compared
        .filter(({ path }) => broken.base.has(path) || broken.head.has(path))
        .flatMap(({ path, base, head }) => [path, ...(base?.includes ?? []), ...(head?.includes ?? [])]),
    );
    for (const compared of this.#compared) {
      const { path, environment, base, head } = compared;
      const reason = reasonOf(compared);
      if (reason !== undefined) uncompared.push({ environment, document: path, reason });
      if (base?.error?.losesState === true || head?.error?.losesState === true) continue;
      if ((base && head) || ((base ?? head) && !hidden.has(path)))
        once(byEnvironment, environment, () => []).push(compared);
    }
    const changes = [...byEnvironment].flatMap(([environment, documents]) => this.#changesIn(environment, documents));
    return { changes, uncompared, secrets: [...this.#secrets] };
  }

  /** Documents that came or went are compared together, with those that include them, so that a move is a rename. */
  #changesIn(environment: string | undefined, documents: ComparedDocument[]): OutcomeChange[] {
    const single = new Set(documents.filter(({ base, head }) => !base || !head).map(({ path }) => path));
    const isJoint = ({ path, base, head }: ComparedDocument): boolean =>
      [path, ...(base?.includes ?? []), ...(head?.includes ?? [])].some((each) => single.has(each));
    const statesAt = (side: 'base' | 'head'): DesiredState[] => {
      const revision = this.revisions[side];
      return documents
        .filter((compared) => isJoint(compared) && compared[side] !== undefined)
        .map(({ path }) => revision.file(path) as SourceFile)
        .flatMap(
          (file) =>
            revision.evaluations.of(file).find((each) => each.environment === environment) ??
            revision.withDefaults(file, environment) ??
            [],
        )
        .map((evaluation) => revision.evaluate(evaluation));
    };
    const joint = describeChanges(statesAt('base'), statesAt('head'), environment, this.revisions);
    return documents.flatMap((compared) => (isJoint(compared) ? [] : compared.changes)).concat(joint);
  }

  /** Collects what only its key marks as a secret, such as a variable named `password`, since it may reach any property. */
  #findSecrets(revision: Revision, evaluation: Evaluation | undefined, state: DesiredState | undefined): void {
    if (evaluation === undefined || state === undefined) return;
    for (const file of [evaluation.document, ...state.includes.flatMap((path) => revision.file(path) ?? [])]) {
      if (!this.#searched.has(file)) forEachLiteral(file.value ?? null, (text) => this.#secrets.add(text));
      this.#searched.add(file);
    }
    for (const { value } of evaluation.values.values()) forEachLiteral(value, (text) => this.#secrets.add(text));
  }
}

function summaryOf({ environment, isLiteral, document, files }: Evaluation, state: DesiredState): EvaluationSummary {
  const errors = state.findings.filter((finding) => isFatal(finding) && finding.defaultOf === undefined);
  const isLoaded = state.scope !== undefined && DIALECTS[state.dialect].listsInstances(state.scope.source);
  const unreadable = isLoaded ? files.find(({ value }) => value === undefined) : document;
  const severe = errors.find(({ rule }) => LOSES_STATE.has(rule));
  const file = unreadable?.path ?? (severe ?? errors[0])?.file;
  const error = file === undefined ? undefined : { file, losesState: (unreadable ?? severe) !== undefined };
  return { environment, isLiteral, includes: state.includes, error };
}

/** An error in the working tree is a finding already, and needs a word here only if it prevents the comparison. */
function reasonOf({ base, head }: ComparedDocument): string | undefined {
  if (head?.error?.losesState === true) return `It was not compared, because '${head.error.file}' has an error.`;
  if (base?.error === undefined) return undefined;
  const effect = base.error.losesState ? 'it was not compared' : 'its changes may be incomplete';
  return `The base is invalid: '${base.error.file}' has an error there, so ${effect}.`;
}
