/** `dsc-gate init`: writes the files that a repository lacks, and changes none that it has. */
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { count } from '../../base/count.js';
import { listOf } from '../../base/list.js';
import { printable } from '../../base/printable.js';
import type { Options } from '../../config/options.js';
import { EDITOR_SCHEMA_FILE, SETTINGS_FILE } from '../../config/settings.js';
import { readText } from '../../workspace/read.js';
import { checkWritable, writeNamedFile } from '../../workspace/write.js';
import { renderEditorSchema } from '../editor/document-schema.js';
import { everyType } from '../editor/every-type.js';
import { checkRepository, type CheckedRepository } from '../gate.js';
import type { RuntimeContext } from '../runtime-context.js';
import { EDITOR_SETTINGS_FILE, modelineFor, renderEditorSettings } from './editor-settings.js';
import { findEnvironments, proposeSettings, renderEnvironments, type FoundEnvironment } from './settings.js';
import { PLACEHOLDER_ACTION, renderWorkflow, WORKFLOW_FILE, workflowWithAction } from './workflow.js';

/** One file of the set-up. It has either the `text` to write or the reason why it is `skipped`. */
interface Step {
  path: string;
  text?: string;
  skipped?: string;
  /** What is left for the user to do. */
  byHand: string[];
}

const EXISTS = 'it exists';
const MOST_MODELINES = 10;

/** Returns the text to print. `action` is what the workflow's step uses. */
export async function initRepository(
  action: string | undefined,
  options: Options,
  context: RuntimeContext,
): Promise<string> {
  const workflow = renderWorkflow(action ?? PLACEHOLDER_ACTION);
  const found = await checkRepository(options, context);
  const { root } = found.repository.sources;
  const documents = [...new Set(found.checked.everyDocument.map(({ path }) => path))].filter(
    (path) => !/\.json$/i.test(path),
  );
  const steps = [
    workflowStep(found, workflow, action === undefined),
    await settingsStep(found, options, context),
    await schemaStep(found),
    editorStep(root, documents),
  ];

  const outputs = steps.flatMap(({ path, text }) =>
    text === undefined ? [] : { option: 'file', path: join(root, path), text },
  );
  // A file that cannot be written is found first, so that the repository is not left half set up.
  for (const output of outputs) checkWritable(root, output);
  for (const output of outputs) await writeNamedFile(root, output, output.text);

  const done = steps.map(({ path, skipped }) => (skipped ? `Skipped ${path}, because ${skipped}.` : `Wrote ${path}.`));
  const byHand = steps.flatMap((step) => step.byHand).map((text) => `- ${text.trimEnd().replaceAll('\n', '\n    ')}`);
  const lines = [...done, ...(byHand.length === 0 ? [] : ['', 'Next steps:', ...byHand])].join('\n').split('\n');
  return `${lines.map(printable).join('\n')}\n`;
}

/** A link counts, even if it leads nowhere. */
function exists(root: string, path: string): boolean {
  try {
    return lstatSync(join(root, path), { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

function textOf(root: string, path: string): string {
  const read = readText(join(root, path));
  return read === 'missing' ? '' : read.text;
}

function workflowStep({ repository }: CheckedRepository, text: string, hasPlaceholder: boolean): Step {
  const path = WORKFLOW_FILE;
  const other = workflowWithAction(repository);
  if (other !== undefined) return { path, skipped: other === path ? EXISTS : `${other} runs dsc-gate`, byHand: [] };
  if (exists(repository.sources.root, path)) {
    const byHand =
      textOf(repository.sources.root, path) === text ? [] : [`If no workflow runs dsc-gate, add this one:\n${text}`];
    return { path, skipped: EXISTS, byHand };
  }
  return {
    path,
    text,
    byHand: hasPlaceholder ? [`In ${path}, replace OWNER with the account that hosts dsc-gate.`] : [],
  };
}

async function settingsStep(found: CheckedRepository, options: Options, context: RuntimeContext): Promise<Step> {
  const { settings, sources, findings } = found.repository;
  const path = settings.path ?? SETTINGS_FILE;
  if (exists(sources.root, path)) {
    if (findings.length > 0)
      return { path, skipped: EXISTS, byHand: [`Fix ${path}. 'dsc-gate validate' shows its errors.`] };
    const missing = settings.environments.length > 0 ? [] : findEnvironments(found);
    const advice = async (): Promise<string> =>
      `To declare the environments that were found, add this to ${path}:\n${await renderEnvironments(missing)}`;
    return { path, skipped: EXISTS, byHand: missing.length === 0 ? [] : [await advice()] };
  }
  const { text, declared, refused } = await proposeSettings(found, options, context);
  const named = (environments: FoundEnvironment[]): string =>
    `${count(environments.length, 'environment')} in ${path} (${listOf(
      environments.map(({ name }) => name),
      'and',
    )})`;
  const byHand = [
    declared.length === 0
      ? []
      : `Review the ${named(declared)}. To apply their documents, name one with --environment.`,
    refused.length === 0
      ? []
      : `Uncomment the ${named(refused)}, and fix the errors that 'dsc-gate validate' then shows.`,
  ].flat();
  return { path, text, byHand };
}

async function schemaStep({ repository, manifests }: CheckedRepository): Promise<Step> {
  const path = EDITOR_SCHEMA_FILE;
  if (exists(repository.sources.root, path))
    return { path, skipped: `${EXISTS} ('dsc-gate schemas --editor ${path}' updates it)`, byHand: [] };
  return { path, text: await renderEditorSchema(await everyType(manifests.index)), byHand: [] };
}

function editorStep(root: string, documents: readonly string[]): Step {
  const path = EDITOR_SETTINGS_FILE;
  const text = renderEditorSettings(documents);
  const lacking = documents.filter((document) => !textOf(root, document).includes(EDITOR_SCHEMA_FILE));
  const lines = lacking.slice(0, MOST_MODELINES).map((document) => `${document}: ${modelineFor(document)}`);
  if (lacking.length > lines.length) lines.push(`and likewise in ${lacking.length - lines.length} more`);
  const advice = `Since version 1.24, yaml-language-server prefers a document's $schema to the editor's settings. For completion, start each document with its line:`;
  const byHand = lines.length === 0 ? [] : [[advice, ...lines].join('\n')];
  if (!exists(root, path)) return { path, text, byHand };
  if (!textOf(root, path).includes(EDITOR_SCHEMA_FILE)) byHand.unshift(`Add these settings to ${path}:\n${text}`);
  return { path, skipped: EXISTS, byHand };
}
