/** Loads a manifest file of any kind into the manifests that the engine can use. */
import { nearest } from '../base/suggest.js';
import { isUnquotedCall, QUOTE_IT } from '../dsc/stray-calls.js';
import type { DscVersion } from '../dsc/versions.js';
import type { Finding } from '../findings/finding.js';
import { checkSchema } from '../schema/explain.js';
import { unknownKeyMessage, type UnknownKey, type ValueHints } from '../schema/problem.js';
import type { SourceFile } from '../syntax/source-file.js';
import { child, type Pointer } from '../value/pointer.js';
import { get, isObject, type Value, type ValueObject } from '../value/value.js';
import { manifestKindOf } from '../workspace/names.js';
import { checkEntry, tooNew, type ManifestEntry } from './checks.js';
import { mapOldForms, plainForm, pointerAsWritten } from './forms.js';
import { OPERATIONS, type Manifest } from './manifest.js';
import validateAdapted from '../generated/adapted-manifest.cjs';
import validateExtension from '../generated/extension-manifest.cjs';
import validateResource from '../generated/resource-manifest.cjs';

type Form = Manifest['form'];

const VALIDATORS = { resource: validateResource, extension: validateExtension, adapted: validateAdapted };
const LISTS: Record<string, Form> = { resources: 'resource', extensions: 'extension', adaptedResources: 'adapted' };
/** The rules whose findings do not stop a manifest from loading. The embedded engine also accepts preview forms. */
const NON_FATAL_RULES = new Set(['ignored-manifest-key', 'preview-form']);
/** Required nested keys. If one is misspelt, dsc refuses the whole manifest. */
const REQUIRED = new Set(['executable', 'fileExtensions', 'inputKind', 'config']);
/** A manifest's `condition` is an expression, which YAML misreads without quotes. */
const HINTS: ValueHints = {
  adviceOn: (value, _types, mayQuote) => (mayQuote && isUnquotedCall(value) ? QUOTE_IT : undefined),
};

export interface LoadedManifests {
  /** The file's manifests. As in dsc, there are none if any entry of the file is broken. */
  manifests: Manifest[];
  problems: Finding[];
  /** The types that the file names, whether or not it loads. */
  declared: { type: string; pointer: Pointer }[];
}

/**
 * Loads a file's manifests. A file whose name tells no kind, as one from a discover extension may, is read as a
 * resource manifest.
 */
export function loadManifests(file: SourceFile, version: DscVersion): LoadedManifests {
  const loaded: LoadedManifests = { manifests: [], problems: [], declared: [] };
  if (file.value === undefined) return loaded;
  const kind = manifestKindOf(file.absolute) ?? manifestKindOf(file.path) ?? 'resource';
  const unread = tooNew(`A .dsc.${kind} file`, `file.${kind}`, version, '');
  const load = (form: Form, written: Value, pointer: Pointer): void => {
    const type = get(written, 'type');
    if (typeof type === 'string') loaded.declared.push({ type, pointer });
    const { manifest, problems } = loadEntry(file, form, written, pointer, version);
    for (const problem of problems) loaded.problems.push(problem);
    if (manifest !== undefined) loaded.manifests.push(manifest);
  };
  if (kind !== 'manifests') load(kind === 'adaptedresource' ? 'adapted' : kind, file.value, '');
  else loaded.problems = readList(file.value, load).concat(loaded.problems);
  if (unread.length > 0) loaded.problems = unread;
  if (loaded.problems.some(stopsLoading)) loaded.manifests = [];
  return loaded;
}

function stopsLoading({ rule, level }: Finding): boolean {
  return level === undefined ? !NON_FATAL_RULES.has(rule) : level === 'error';
}

function readList(list: Value, load: (form: Form, written: Value, pointer: Pointer) => void): Finding[] {
  const keys = "'resources', 'extensions' and 'adaptedResources'";
  if (!isObject(list)) {
    return [{ rule: 'invalid-manifest', pointer: '', message: `A manifest list is an object with the keys ${keys}.` }];
  }
  return Object.entries(list).flatMap(([key, entries]): Finding[] => {
    const pointer = child('', key);
    const form = Object.hasOwn(LISTS, key) ? LISTS[key] : undefined;
    if (entries === null || key.startsWith('$')) return [];
    if (form === undefined) {
      const meant = nearest(key, Object.keys(LISTS));
      const advice = meant === undefined ? `A list holds ${keys}.` : `Did you mean '${meant}'?`;
      return [ignoredKey(pointer, { key, holder: 'a manifest list', advice }, meant)];
    }
    if (!Array.isArray(entries)) return [{ rule: 'invalid-manifest', pointer, message: `'${key}' must be an array.` }];
    entries.forEach((entry, index) => load(form, entry, child(pointer, index)));
    return [];
  });
}

/** The finding for a key that dsc ignores. It is an error only where the author plainly meant another key. */
function ignoredKey(pointer: Pointer, unknownKey: UnknownKey, meant: string | undefined): Finding {
  // Manifests that DSC ships still have this old name of `implementsPretest`, so it stays a warning.
  const isOldPretest = meant === undefined && pointer.endsWith('/set/preTest');
  const advice = isOldPretest ? "Did you mean 'implementsPretest'?" : unknownKey.advice;
  return {
    rule: 'ignored-manifest-key',
    pointer,
    onKey: true,
    level: meant === undefined ? 'warning' : undefined,
    // A key that starts to count changes how the resource is called.
    fix: meant === undefined ? undefined : { safe: false, edits: [{ kind: 'rename', pointer, to: meant }] },
    message: unknownKeyMessage({ ...unknownKey, advice }, 'and dsc silently ignores it'),
  };
}

function loadEntry(
  file: SourceFile,
  form: Form,
  written: Value,
  pointer: Pointer,
  version: DscVersion,
): { manifest?: Manifest; problems: Finding[] } {
  const value = plainForm(written, pointer, file, form === 'adapted');
  const old = isObject(value) && form === 'resource' ? mapOldForms(value, pointer) : [];
  const own = isObject(value) ? checkEntry({ form, pointer, value }, version) : [];
  const options = {
    pointer,
    rule: 'invalid-manifest',
    unknownKeyRule: 'unknown-manifest-key',
    subject: 'the manifest',
    hints: HINTS,
  } as const;
  const mismatches = checkSchema(VALIDATORS[form], value, options);
  // Where a whole schema or argument object is malformed, its unknown keys are not reported separately.
  const malformed = new Set(
    [...own, ...mismatches].filter(({ pointer: at }) => /\/(schema|args\/\d+)$/.test(at)).map((p) => p.pointer),
  );
  const shape = mismatches.flatMap((problem): Finding[] => {
    if (problem.unknownKey === undefined) return [problem];
    const parent = problem.pointer.slice(0, problem.pointer.lastIndexOf('/'));
    if (malformed.has(parent)) return [];
    const isFatal = parent === pointer || parent.endsWith('/schema') || REQUIRED.has(problem.meant ?? '');
    return [isFatal ? problem : ignoredKey(problem.pointer, problem.unknownKey, problem.meant)];
  });
  const problems = [...old, ...shape, ...own].map(({ rule, message, level, dscOnly, onKey, fix, pointer: at }) => {
    return { rule, message, level, dscOnly, onKey, fix, pointer: pointerAsWritten(file, at) };
  });
  if (!isObject(value) || problems.some(stopsLoading)) return { problems };
  return { manifest: toManifest(file, { form, pointer, value }, written), problems };
}

/** Builds a manifest from an entry that has passed its schema, adding the values that dsc infers. */
function toManifest(file: SourceFile, { form, pointer, value }: ManifestEntry, written: Value): Manifest {
  const manifest: Record<string, unknown> = { ...value, form, file, pointer };
  if (form === 'resource') {
    const adapter = value.adapter as ValueObject | undefined;
    manifest.kindIsStated = value.kind !== undefined;
    manifest.kind ??= adapter === undefined ? 'resource' : 'adapter';
    if (adapter !== undefined) adapter.inputKind ??= adapter.config ?? null;
    for (const name of OPERATIONS) {
      // The current schema lacks `input: args`, so it was validated as `stdin` and is restored here.
      if (get(get(written, name), 'input') === 'args') (value[name] as ValueObject).input = 'args';
    }
  }
  return manifest as unknown as Manifest;
}
