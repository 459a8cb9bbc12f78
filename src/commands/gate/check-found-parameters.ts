/** Checks the parameters files that are found by their names, and that nothing takes values from. */
import { resolve } from 'node:path';
import { once } from '../../base/once.js';
import { settingFor } from '../../config/settings.js';
import type { Parameter } from '../../document/document.js';
import { loadDocument } from '../../document/load.js';
import { brokenConstraint, typeMismatch } from '../../evaluate/constraints.js';
import type { Finding } from '../../findings/finding.js';
import type { SourceFile, Unreadable } from '../../syntax/source-file.js';
import type { Value } from '../../value/value.js';
import { checkDocuments } from './documents.js';
import { findParametersFiles } from './found-parameters.js';
import { isRequiredAndPlain, type SuppliedParameters } from './parameters.js';
import type { Repository } from './repository.js';
import type { Selection } from './select.js';
import { outcomeOf, type CheckedDocument, type Validation } from './validate.js';
import type { FileOutcome } from '../../report/outcome.js';
import { manifestKindOf } from '../../workspace/names.js';

type Declaring = Pick<CheckedDocument, 'path' | 'parameters' | 'findings'>;

interface Declaration {
  document: Declaring;
  parameter: Parameter;
}

const UNCLAIMED = 'no document declares any of its parameters';

export async function checkFoundParameters(
  selection: Selection,
  checked: readonly CheckedDocument[],
  supplied: SuppliedParameters,
  { repository, levels, options, sensitive }: Validation,
): Promise<{ files: FileOutcome[]; findings: Finding[] }> {
  const inUse = new Set(checked.flatMap(({ files }) => files.map(({ path }) => path)));
  const named = namedInSettings(repository);
  const overridden = whollyOverridden(checked, supplied, repository);
  // What the settings name is checked with the documents that they give it to, if those are selected.
  const all = findParametersFiles(selection.candidates, repository).filter(
    (file) => !named.has(file) || overridden.has(file) || selection.literal.has(file.path),
  );
  const unused = all.filter((file) => !inUse.has(file.path) || overridden.has(file));
  const documents = unused.length === 0 ? checked : [...checked, ...(await unselectedDocuments(selection, repository))];
  const declarations = new Map<string, Declaration[]>();
  for (const document of documents) {
    for (const [name, parameter] of document.parameters ?? [])
      once(declarations, name, () => []).push({ document, parameter });
  }

  const files: FileOutcome[] = [];
  const findings = await levels.readComments(unused);
  for (const file of unused) {
    const values = supplied.valuesIn(file);
    const isClaimed = [...values.keys()].some((name) => declarations.has(name));
    const problems = isClaimed
      ? supplied.findingsIn(file)
      : file.problems.map((problem) => ({ ...problem, file: file.path }));
    for (const problem of problems) findings.push(problem);
    files.push(
      isClaimed || file.value === undefined
        ? outcomeOf(file, 'parameters')
        : { path: file.path, kind: 'parameters', checked: false, reason: UNCLAIMED },
    );
    for (const [name, { value, origin }] of values) {
      const declared = declarations.get(name) ?? [];
      if (declared.some(({ parameter }) => parameter.secure))
        sensitive.add(value, { secret: true, source: `parameter ${name}` });
      const refusal = refusalOf(name, value, declared);
      if (refusal !== undefined)
        findings.push({ rule: 'invalid-parameter-value', pointer: '', ...origin, message: refusal });
    }
  }
  const isOwnOption = (file: SourceFile): boolean => options.parametersFiles.includes(file.absolute);
  const complete = all.filter((file) => !inUse.has(file.path) || isOwnOption(file));
  return { files, findings: findings.concat(leftUnset(complete, declarations, supplied)) };
}

function namedInSettings({ settings, sources }: Repository): Set<SourceFile | Unreadable> {
  const paths = [
    ...settings.environments.flatMap((environment) => environment.parametersFiles),
    ...settings.layers.flatMap((layer) => layer['parameters-file'] ?? []),
  ];
  return new Set(paths.map((path) => sources.read(resolve(sources.root, path))));
}

/** The files of `overrides` whose every value is replaced, so that no evaluation has checked any of them. */
function whollyOverridden(
  checked: readonly CheckedDocument[],
  supplied: SuppliedParameters,
  { options }: Repository,
): Set<SourceFile> {
  if (options.parameters !== undefined || options.parametersFiles.length > 0) return new Set();
  const offers = checked.map(({ path }) => supplied.for(path));
  const origins = new Set(offers.flatMap(({ values }) => [...values.values()].map(({ origin }) => origin?.file)));
  return new Set(offers.flatMap(({ files }) => files).filter(({ path }) => !origins.has(path)));
}

/** The sentence for a value that every document which declares its name refuses. */
function refusalOf(name: string, value: Value, declared: readonly Declaration[]): string | undefined {
  const whyNot = ({ parameter }: Declaration): string | undefined =>
    typeMismatch(value, parameter.type) ?? brokenConstraint(value, parameter);
  const [first] = declared;
  if (first === undefined || declared.some((declaration) => whyNot(declaration) === undefined)) return undefined;
  const others = declared.some(({ document }) => document.path !== first.document.path)
    ? ' Every other document that declares it refuses the value too.'
    : '';
  return `The value given for parameter '${name}' of '${first.document.path}' ${whyNot(first) ?? ''}${others}`;
}

/**
 * A file may hold only a part of an environment's values. So a required parameter counts as left unset only where another
 * file sets all that this one does, and that parameter too.
 */
function leftUnset(
  files: readonly SourceFile[],
  declarations: ReadonlyMap<string, Declaration[]>,
  supplied: SuppliedParameters,
): Finding[] {
  const namesIn = (file: SourceFile): string[] =>
    [...supplied.valuesIn(file).keys()].filter((name) => declarations.has(name)).sort();
  // Many files have the same names, so only one of each kind is compared with the others.
  const kinds = [...new Map(files.map((file) => [JSON.stringify(namesIn(file)), file])).values()];
  return files.flatMap((file) => {
    const own = namesIn(file);
    const fuller = kinds.filter((other) => own.every((name) => supplied.valuesIn(other).has(name)));
    const lacking = new Map(fuller.flatMap((other) => namesIn(other).map((name) => [name, other] as const)));
    return [...lacking].flatMap(([name, other]): Finding[] => {
      if (own.includes(name)) return [];
      const needing = declarations
        .get(name)
        ?.find(
          ({ document, parameter }) =>
            isRequiredAndPlain(parameter) &&
            own.some((each) => document.parameters?.has(each)) &&
            !supplied.for(document.path).values.has(name),
        );
      if (needing === undefined) return [];
      const message = `This file leaves '${name}' unset, which '${needing.document.path}' requires and '${other.path}' sets. Set it here, or supply it to each run.`;
      return [
        { rule: 'missing-parameter', level: 'warning', file: file.path, pointer: '/parameters', onKey: true, message },
      ];
    });
  });
}

/** A file belongs to the documents of the whole repository, whichever of them are selected. */
async function unselectedDocuments(
  selection: Selection,
  { candidates, sources, settings, options }: Repository,
): Promise<Declaring[]> {
  const selected = new Set(selection.candidates.map(({ path }) => path));
  const others = candidates.filter(({ path }) => !selected.has(path) && manifestKindOf(path) === undefined);
  const { checked } = await checkDocuments({ candidates: others, literal: new Set() }, new Set(), sources, (file) => {
    const dialect = settingFor(settings, file.path, (layer) => layer.dialect);
    const { scope } = loadDocument(file, { version: options.dscVersion, dialect });
    return Promise.resolve([{ path: file.path, parameters: scope?.parameters, findings: [] }]);
  });
  return checked;
}
