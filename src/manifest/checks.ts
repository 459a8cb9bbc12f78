/** The checks of a manifest that its JSON Schema cannot make, mostly because they depend on the DSC release. */
import { listOf } from '../base/list.js';
import { nearest } from '../base/suggest.js';
import { isTypeName, isWord } from '../dsc/type-name.js';
import { isFeature, needsVersion, supports, type DscVersion } from '../dsc/versions.js';
import type { Finding } from '../findings/finding.js';
import { quote } from '../schema/wording.js';
import { child, type Pointer } from '../value/pointer.js';
import { get, isObject, type Value, type ValueObject } from '../value/value.js';
import { OPERATIONS, type Manifest } from './manifest.js';
import { isDateVersion, isSemanticVersion } from './resource-versions.js';

const READ_ARGUMENTS = [
  'jsonInputArg',
  'resourceTypeArg',
  'resourcePathArg',
  'resourceVersionArg',
  'adaptedContentArg',
];
const WRITE_ARGUMENTS = [...READ_ARGUMENTS, 'whatIfArg'];
const SCHEMA_ARGUMENTS = ['resourceTypeArg', 'resourceVersionArg'];

/** Each command that a manifest can hold, by its path, with the kinds of argument object that it takes. */
const COMMANDS: Record<string, readonly string[]> = {
  get: READ_ARGUMENTS,
  set: WRITE_ARGUMENTS,
  whatIf: WRITE_ARGUMENTS,
  test: READ_ARGUMENTS,
  delete: WRITE_ARGUMENTS,
  export: READ_ARGUMENTS,
  validate: READ_ARGUMENTS,
  resolve: READ_ARGUMENTS,
  'schema/command': SCHEMA_ARGUMENTS,
  'export/schema/command': SCHEMA_ARGUMENTS,
  'adapter/list': [],
  discover: [...READ_ARGUMENTS, 'extensionsArg'],
  secret: ['nameArg', 'vaultArg'],
  import: ['fileArg'],
  importParameters: ['fileArg'],
};

/** The commands that a manifest holds, by their paths. */
export function commandsOf(manifest: Value): [path: string, command: ValueObject][] {
  return Object.keys(COMMANDS).flatMap((path) => {
    const command = path.split('/').reduce<Value | undefined>(get, manifest);
    return isObject(command) ? [[path, command]] : [];
  });
}

export interface ManifestEntry {
  form: Manifest['form'];
  pointer: Pointer;
  value: ValueObject;
}

export function tooNew(what: string, feature: string, version: DscVersion, pointer: Pointer): Finding[] {
  if (!isFeature(feature) || supports(version, feature)) return [];
  const message = needsVersion(what, feature, version);
  return [{ rule: 'unsupported-feature', pointer, onKey: true, message }];
}

export function checkEntry(entry: ManifestEntry, version: DscVersion): Finding[] {
  return [checkNames, checkVersion, checkFeatures, checkCapabilities, checkArguments, checkExitCodes].flatMap((check) =>
    check(entry, version),
  );
}

function checkNames({ value, pointer }: ManifestEntry, version: DscVersion): Finding[] {
  const problems: Finding[] = [];
  for (const key of ['type', 'requireAdapter']) {
    const name = value[key];
    if (typeof name !== 'string' || isTypeName(name)) continue;
    problems.push({
      rule: 'invalid-manifest-type',
      pointer: child(pointer, key),
      level: supports(version, 'strictTypeNames') ? undefined : 'warning',
      message: `'${name}' is not a type name. Write Owner/Name or Owner.Area/Name, each part of letters, digits and underscores.`,
    });
  }
  if (!supports(version, 'strictTags') || !Array.isArray(value.tags)) return problems;
  value.tags.forEach((tag, index) => {
    if (typeof tag !== 'string' || isWord(tag)) return;
    const message = `The tag '${tag}' must be one word of letters, digits and underscores.`;
    problems.push({ rule: 'invalid-manifest', pointer: `${pointer}/tags/${index}`, message });
  });
  return problems;
}

function checkVersion({ value, pointer, form }: ManifestEntry, version: DscVersion): Finding[] {
  const text = value.version;
  const at = child(pointer, 'version');
  if (typeof text !== 'string' || isSemanticVersion(text)) return [];
  if (form !== 'extension' && isDateVersion(text)) return tooNew('A date as a version', 'dateVersions', version, at);
  const message = `The version '${text}' is not a semantic version. Write three numbers, such as 1.0.0.`;
  return [{ rule: 'invalid-manifest-version', pointer: at, message }];
}

function checkFeatures({ value, pointer, form }: ManifestEntry, version: DscVersion): Finding[] {
  const keys = (object: Value | undefined, family: string, at: Pointer): Finding[] =>
    Object.keys(isObject(object) ? object : {}).flatMap((key) =>
      tooNew(`'${key}'`, `${family}.${key}`, version, child(at, key)),
    );
  const problems = [...keys(value, 'manifest', pointer), ...keys(value, form, pointer)];
  if (form !== 'resource') return problems;
  if (value.kind === 'exporter') problems.push(...tooNew('An exporter', 'kind.exporter', version, `${pointer}/kind`));
  for (const name of OPERATIONS) {
    // An older dsc loads the manifest and ignores these keys, so they are only warnings.
    const ignored = keys(value[name], 'operation', child(pointer, name));
    problems.push(...ignored.map((problem) => ({ ...problem, level: 'warning' as const })));
  }
  const { adapter } = value;
  if (!isObject(adapter)) return problems;
  const at = child(pointer, 'adapter');
  problems.push(...keys(adapter, 'adapter', at));
  if (adapter.config === 'single') problems.push(...tooNew("'single'", 'singleAdapters', version, `${at}/config`));
  if (adapter.list === undefined) {
    problems.push(...tooNew("An adapter without 'list'", 'optionalAdapterList', version, at));
  }
  return problems;
}

function checkCapabilities({ value, pointer }: ManifestEntry, version: DscVersion): Finding[] {
  return (Array.isArray(value.capabilities) ? value.capabilities : []).flatMap((name, index) => {
    const feature = typeof name === 'string' ? `capability.${name}` : '';
    if (!isFeature(feature) || supports(version, feature)) return [];
    const message = `DSC ${version.release} does not know the capability ${quote(name)}. Up to 3.2 it is 'whatIf', and from 3.3 'setWhatIf' or 'deleteWhatIf'.`;
    return [{ rule: 'unsupported-feature', pointer: `${pointer}/capabilities/${index}`, message }];
  });
}

function checkArguments({ value, pointer }: ManifestEntry, version: DscVersion): Finding[] {
  return commandsOf(value).flatMap(([path, { args }]) =>
    (Array.isArray(args) ? args : []).flatMap((argument, index): Finding[] => {
      if (!isObject(argument)) return [];
      const at = `${pointer}/${path}/args/${index}`;
      const allowed = COMMANDS[path] ?? [];
      const [kind, second] = allowed.filter((name) => argument[name] !== undefined);
      if (kind !== undefined && second === undefined) {
        return tooNew(`'${kind}'`, `argument.${kind}`, version, child(at, kind));
      }
      const rule = 'invalid-manifest-argument';
      if (kind !== undefined) {
        const message = `dsc passes only one of '${kind}' and '${second ?? ''}'. Make each an item of its own.`;
        return [{ rule, pointer: at, message }];
      }
      const meant = Object.keys(argument).flatMap((key) => nearest(key, allowed) ?? [])[0];
      const forms = allowed.length === 0 ? '' : `, or an object with the key ${listOf(allowed.map(quote))}`;
      const hint = meant === undefined ? '' : ` Did you mean '${meant}'?`;
      const message = `An argument of '${path.replaceAll('/', '.')}' must be a string${forms}.${hint}`;
      return [{ rule, pointer: at, message }];
    }),
  );
}

function checkExitCodes({ value, pointer }: ManifestEntry): Finding[] {
  return Object.keys(isObject(value.exitCodes) ? value.exitCodes : {})
    .filter((code) => /^-?\d+$/.test(code) && (Number(code) | 0) !== Number(code))
    .map((code) => ({
      rule: 'invalid-manifest',
      pointer: `${pointer}/exitCodes/${code}`,
      onKey: true,
      message: `The exit code ${code} does not fit a signed 32-bit integer. Write it as ${Number(code) | 0}.`,
    }));
}
