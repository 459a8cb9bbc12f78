/** `dsc-gate convert`: writes each selected WinGet 0.1 or 0.2 file as a v3 one beside it. */
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { count } from '../../base/count.js';
import type { Options } from '../../config/options.js';
import { loadDocument } from '../../document/load.js';
import { hasError } from '../../findings/levels.js';
import { locatorOf } from '../../syntax/locate.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { writeFailure } from '../../workspace/write.js';
import { checkRepository, type CheckedRepository } from '../gate.js';
import { SuppliedParameters } from '../gate/parameters.js';
import { validateDocument } from '../gate/validate.js';
import type { RuntimeContext } from '../runtime-context.js';
import { convertDocument } from './document.js';

interface Conversion {
  lines: string[];
  /** Whether a file was not converted, or there was none to convert. */
  hasFailed: boolean;
}

export async function convertFiles(options: Options, context: RuntimeContext): Promise<Conversion> {
  const validated = await checkRepository(options, context);
  const { checked, repository, selection } = validated;
  const documents = new Map(checked.everyDocument.map((document) => [document.path, document]));
  const results: Conversion[] = checked.general
    .filter(({ level, rule }) => level === 'error' && rule !== 'nothing-checked')
    .map(({ file, message }) => failed(file === undefined ? message : `${file}: ${message}`));
  const skipped: string[] = [];
  for (const { path, absolute } of selection.candidates) {
    const document = documents.get(path);
    const file = document && repository.sources.read(absolute);
    const isOld = document?.files[0]?.dialect === 'winget-0.2';
    // A file that does not parse shows its format only by its text.
    const isBroken = typeof file === 'object' && file.value === undefined && file.text.includes('configurationVersion');
    if (typeof file !== 'object' || !(isOld || isBroken)) {
      if (selection.literal.has(path)) skipped.push(`${path} is not a WinGet 0.1 or 0.2 file.`);
    } else if (isBroken || hasError(document?.findings ?? [])) {
      results.push(failed(`${path} was not converted, because it has an error. 'dsc-gate validate' shows it.`));
    } else results.push(await convertFile(file, validated, context));
  }
  if (results.length === 0) {
    results.push(failed('No WinGet 0.1 or 0.2 file was found, so nothing was converted.'));
  }
  return {
    lines: skipped.concat(results.flatMap(({ lines }) => lines)),
    hasFailed: results.some(({ hasFailed }) => hasFailed),
  };
}

function failed(line: string): Conversion {
  return { lines: [line], hasFailed: true };
}

async function convertFile(
  file: SourceFile,
  validated: CheckedRepository,
  { host, sensitive }: RuntimeContext,
): Promise<Conversion> {
  const { repository, manifests, levels } = validated;
  const { options, sources } = repository;
  const { scope } = loadDocument(file, { version: options.dscVersion });
  const converted = scope && (await convertDocument(scope));
  if (converted === undefined) {
    return failed(
      `${file.path} was not converted, because it is not strict YAML. Indent what is inside brackets and quotes further than its key.`,
    );
  }
  const [path, absolute] = [v3NameOf(file.path), v3NameOf(file.absolute)];
  if (!writeNewFile(absolute, path, converted.text)) {
    return failed(`${file.path} was not converted, because ${path} exists. Delete or rename that file first.`);
  }
  const { unequal } = converted;
  const marks = unequal.length === 0 ? '' : `, with ${count(unequal.length, 'place')} marked TODO(convert)`;
  const lines = [
    `Converted ${file.path} to ${path}${marks}.`,
    ...unequal.map(
      ({ pointer, message }) => `  ${file.path}:${locatorOf(file).position({ pointer }).line}: ${message}`,
    ),
  ];
  const written = sources.add(absolute, { text: converted.text, encoding: 'utf-8' });
  const validation = { options, repository, levels, sensitive, platform: host.platform };
  const { findings } = await validateDocument(
    written,
    manifests,
    await SuppliedParameters.open(repository, []),
    validation,
  );
  if (hasError(findings)) lines.push(`  ${path} has an error. 'dsc-gate validate' shows it.`);
  return { lines, hasFailed: hasError(findings) };
}

function v3NameOf(path: string): string {
  return `${path.replace(/\.(winget|ya?ml|json|dsc)$/i, '')}.v3.winget`;
}

/** False if anything has that name already, a link included. */
function writeNewFile(absolute: string, path: string, text: string): boolean {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(absolute, 'wx');
    try {
      writeFileSync(descriptor, text);
    } finally {
      closeSync(descriptor);
    }
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    if (descriptor !== undefined) rmSync(absolute, { force: true });
    throw writeFailure(`The file '${path}'`, error);
  }
}
