/** `render`: the desired state of the selected documents, in each of their environments. */
import type { Options } from '../config/options.js';
import { directivesOf, entriesOfState } from '../evaluate/changes/entries.js';
import { namesOf } from '../evaluate/changes/compare.js';
import type { RenderedDocument } from '../report/desired-state.js';
import type { GateResult } from '../report/outcome.js';
import { forEachLiteral } from '../secrets/literals.js';
import { shownInstance } from './changes/describe.js';
import { Revision } from './changes/revision.js';
import { markSecretProperties } from './changes/secret-properties.js';
import { checkRepository, runChecked } from './gate.js';
import type { RuntimeContext } from './runtime-context.js';

/** `run` is the result of validating the same files. */
export async function renderDocuments(
  options: Options,
  context: RuntimeContext,
): Promise<{ run: GateResult; documents: RenderedDocument[] }> {
  const validated = await checkRepository(options, context);
  const run = await runChecked(validated, options, context);
  const head = await Revision.open(validated.repository, validated, context.sensitive);
  const paths = new Set(validated.checked.everyDocument.map(({ path }) => path));
  const evaluated = [...paths]
    .flatMap((path) => head.file(path) ?? [])
    .flatMap((file) => head.evaluations.of(file))
    .map((evaluation) => ({ ...evaluation, state: head.evaluate(evaluation) }));

  const secrets = new Set<string>();
  const files = new Set(evaluated.flatMap(({ document, state }) => [document.path, ...state.includes]));
  const written = [...files].map((path) => head.file(path)?.value ?? null);
  const supplied = evaluated.flatMap(({ values }) => [...values.values()].map(({ value }) => value));
  forEachLiteral([...written, ...supplied], (text) => secrets.add(text));

  const documents = evaluated
    .filter((evaluation) => head.isRoot(evaluation.document.path, evaluation))
    .map(({ environment, document, state }) => ({
      environment,
      document: document.path,
      instances: entriesOfState(state)
        .filter(({ desired }) => !desired.skipped)
        .map((entry) => ({
          ...shownInstance(entry),
          file: entry.desired.file,
          line: head.lineOf(entry.desired),
          directives: { ...directivesOf(entry), dependsOn: namesOf(entry.desired.dependsOn) },
        })),
    }));
  const instances = documents.flatMap((document) => document.instances);
  await markSecretProperties(instances, validated.manifests.index, context.sensitive);
  return { run: { ...run, secrets: [...secrets] }, documents };
}
