/** Reads and checks the settings file. */
import { posix, resolve } from 'node:path';
import { parseDscVersion, RELEASES, type DscVersion } from '../dsc/versions.js';
import type { Finding } from '../findings/finding.js';
import { whyNotAdjustable } from '../findings/rule-ids.js';
import { checkSchema } from '../schema/explain.js';
import type { SourceFile, Sources } from '../syntax/source-file.js';
import { EMPTY_FILE } from '../syntax/yaml.js';
import { stringifyJson } from '../value/json.js';
import { objectAt } from '../value/fields.js';
import { child, type Pointer } from '../value/pointer.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../value/value.js';
import { matcherOf } from '../workspace/globs.js';
import type { DeclaredEnvironment } from './environment.js';
import type { Options } from './options.js';
import { NO_SETTINGS, type Layer, type Settings } from './settings.js';
import validate from '../generated/settings.cjs';

type WrittenLayer = Omit<Layer, 'pointer' | 'matches'>;

interface WrittenEnvironment {
  paths?: string[];
  'parameters-file'?: string | string[];
  parameters?: ValueObject | null;
}

interface WrittenSettings extends WrittenLayer {
  engine?: Options['engine'];
  'resource-path'?: string | string[];
  'fail-on'?: Options['failOn'];
  exclude?: string[];
  'public-parameters'?: string[];
  schemas?: string;
  overrides?: (WrittenLayer & { paths: string[] })[];
}

/** A file with a mistake gives no settings at all, since half of them could do harm. */
export async function readSettings(
  file: SourceFile,
  sources: Sources,
): Promise<{ settings: Settings; problems: Finding[] }> {
  const value = withoutEmptyKeys(file.value ?? {});
  const problems = [
    ...file.problems.filter((problem) => problem.message !== EMPTY_FILE),
    ...checkSchema(validate, value, { pointer: '', rule: 'invalid-settings', subject: 'the settings file' }),
    ...checkRuleIds(value),
    ...checkPaths(value, sources),
    ...checkVersion(value),
  ];
  if (problems.length > 0) return { settings: { ...NO_SETTINGS, path: file.path }, problems };

  const written = value as WrittenSettings;
  const layers: Layer[] = [{ ...written, pointer: '', matches: () => true }];
  for (const [index, override] of (written.overrides ?? []).entries()) {
    const matches = await matcherOf(override.paths.map(slashed));
    const parametersFile = override['parameters-file'] && slashed(override['parameters-file']);
    layers.push({ ...override, 'parameters-file': parametersFile, pointer: `/overrides/${index}`, matches });
  }
  const settings = {
    path: file.path,
    isExcluded: await matcherOf((written.exclude ?? []).map(slashed)),
    publicParameters: new Set(written['public-parameters']),
    snapshot: written.schemas && posix.normalize(slashed(written.schemas)),
    layers,
    environments: await Promise.all(environmentsIn(value).map(readEnvironment)),
    options: {
      dscVersion: versionIn(value),
      namedEngine: written.engine,
      resourcePath: [written['resource-path'] ?? []].flat().map((folder) => resolve(sources.root, slashed(folder))),
      failOn: written['fail-on'],
    },
  };
  return { settings, problems };
}

function environmentsIn(settings: Value): [name: string, environment: Value][] {
  return entriesOf(objectAt(settings, 'environments') ?? {});
}

async function readEnvironment([name, value]: [string, Value]): Promise<DeclaredEnvironment> {
  const { paths = [], parameters, 'parameters-file': files = [] } = value as WrittenEnvironment;
  const entries = paths.map(async (path) => {
    const written = slashed(path).replace(/^\.?\/(?=.)/, '');
    return { written, matches: await matcherOf([written]) };
  });
  return {
    name,
    pointer: child('/environments', name),
    paths: await Promise.all(entries),
    parametersFiles: [files].flat().map(slashed),
    parameters: parameters ?? {},
  };
}

function versionIn(settings: Value): DscVersion | undefined {
  const written = get(settings, 'dsc-version') ?? '';
  const text = typeof written === 'string' ? written : stringifyJson(written);
  // A formatter may have turned an unquoted 3.0 into 3.
  return parseDscVersion(text === '3' ? '3.0' : text);
}

function checkVersion(settings: Value): Finding[] {
  if (get(settings, 'dsc-version') === undefined || versionIn(settings) !== undefined) return [];
  const message = `'dsc-version' must be ${RELEASES.join(', ')} or an exact version such as 3.2.3.`;
  return [{ rule: 'invalid-settings', message, pointer: '/dsc-version' }];
}

/** One file serves runners of every system, so a backslash is a separator on all of them. */
function slashed(path: string): string {
  return path.replaceAll('\\', '/');
}

/** A key whose entries have all been commented out is as good as absent. */
function withoutEmptyKeys(value: Value): Value {
  return isObject(value) ? objectOf(entriesOf(value).filter(([, member]) => member !== null)) : value;
}

/** The top of the file and each override, with their pointers, whatever shape they are in. */
function layersOf(settings: Value): [Pointer, Value][] {
  const overrides = get(settings, 'overrides');
  const list = Array.isArray(overrides) ? overrides : [];
  return [['', settings], ...list.map((layer, index): [Pointer, Value] => [`/overrides/${index}`, layer])];
}

function checkRuleIds(settings: Value): Finding[] {
  return layersOf(settings).flatMap(([pointer, layer]) => {
    const rules = get(layer, 'rules');
    return Object.keys(isObject(rules) ? rules : {}).flatMap((id) => {
      const message = whyNotAdjustable(id);
      return message === undefined
        ? []
        : { rule: 'invalid-settings', message, pointer: child(`${pointer}/rules`, id), onKey: true };
    });
  });
}

function checkPaths(settings: Value, sources: Sources): Finding[] {
  const environments = environmentsIn(settings).map(([name, value]) => [child('/environments', name), value] as const);
  return [...layersOf(settings), ...environments].flatMap(([owner, layer]) => {
    const key = owner === '' ? 'schemas' : 'parameters-file';
    const written = get(layer, key);
    return [written].flat().flatMap((path, index) => {
      if (typeof path !== 'string' || typeof sources.read(resolve(sources.root, slashed(path))) !== 'string') return [];
      const message = `There is no file '${path}' in the repository. Give its path from the top of the repository.`;
      const pointer = child(owner, key) + (Array.isArray(written) ? `/${index}` : '');
      return { rule: 'invalid-settings', message, pointer };
    });
  });
}
