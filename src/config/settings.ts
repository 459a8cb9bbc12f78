/** The settings of a repository, and their values for one path. */
import type { Dialect } from '../dsc/dialect.js';
import type { Level } from '../findings/finding.js';
import type { ValueObject } from '../value/value.js';
import type { Matcher } from '../workspace/globs.js';
import type { DeclaredEnvironment } from './environment.js';
import type { Options } from './options.js';

export const SETTINGS_FILE = '.dsc-gate.yml';
export const SNAPSHOT_FILE = '.dsc-gate.schemas.json';
export const EDITOR_SCHEMA_FILE = '.dsc-gate.editor.json';

export type System = 'windows' | 'linux' | 'macos';

/** Selects the instances that have both the type and the name, where each is given. */
interface InstanceSelector {
  type?: string;
  name?: string;
}

export interface IgnoredDrift extends InstanceSelector {
  properties: string[];
}

/** One layer of settings: the top of the file, or an entry of `overrides`. */
export interface Layer {
  /** Where the layer is written in the settings file. */
  pointer: string;
  matches: Matcher;
  rules?: Partial<Record<string, Level | 'off'>>;
  dialect?: Dialect;
  parameters?: ValueObject;
  'parameters-file'?: string;
  os?: System | System[];
  run?: boolean;
  'ignore-drift'?: IgnoredDrift[];
  'public-text'?: InstanceSelector[];
}

export interface Settings {
  /** The settings file, as findings name it. */
  path?: string;
  isExcluded: Matcher;
  publicParameters: ReadonlySet<string>;
  snapshot?: string;
  /** A later layer overrides an earlier one. */
  layers: readonly Layer[];
  environments: readonly DeclaredEnvironment[];
  /** Values for the options that the user does not give. */
  options: Partial<Pick<Options, 'dscVersion' | 'namedEngine' | 'resourcePath' | 'failOn'>>;
}

export const NO_SETTINGS: Settings = {
  isExcluded: () => false,
  publicParameters: new Set(),
  layers: [],
  environments: [],
  options: {},
};

/** The options, with the settings' value for each one that the user did not give. */
export function withSettings(options: Options, settings: Settings): Options {
  const taken = Object.entries(settings.options as Record<string, unknown>).filter(
    ([key, value]) => value !== undefined && !options.given.has(key),
  );
  if (taken.length === 0) return options;
  const merged: Options = { ...options, ...Object.fromEntries(taken) };
  return { ...merged, engine: merged.namedEngine ?? merged.engine };
}

export function layersFor(settings: Settings, path: string): Layer[] {
  return settings.layers.filter((layer) => layer.matches(path));
}

/** The value of the last matching layer that gives one. */
export function settingFor<T>(settings: Settings, path: string, pick: (layer: Layer) => T | undefined): T | undefined {
  const layer = settings.layers.findLast((candidate) => pick(candidate) !== undefined && candidate.matches(path));
  return layer && pick(layer);
}

export function ignoredDrift(settings: Settings, path: string): (type: string, name: string) => ReadonlySet<string> {
  const entries = layersFor(settings, path).flatMap((layer) => layer['ignore-drift'] ?? []);
  return (type, name) =>
    new Set(entries.filter((entry) => selects(entry, type, name)).flatMap((entry) => entry.properties));
}

/** Whether reports may show the lines of an instance's text that only the machine has. */
export function showsMachineLines(settings: Settings, path: string, type: string, name: string): boolean {
  return settings.layers.some(
    (layer) => layer['public-text']?.some((entry) => selects(entry, type, name)) === true && layer.matches(path),
  );
}

function selects(selector: InstanceSelector, type: string, name: string): boolean {
  return (selector.type ?? type).toLowerCase() === type.toLowerCase() && (selector.name ?? name) === name;
}

/** Why the settings keep a document from running on this platform, if they do. */
export function whyNotRun(settings: Settings, path: string, platform: NodeJS.Platform): string | undefined {
  if (settingFor(settings, path, (layer) => layer.run) === false) return "the settings say 'run: false'";
  const here = systemOf(platform);
  const meant = settingFor(settings, path, (layer) => layer.os);
  if (meant === undefined) return undefined;
  const systems = [meant].flat();
  return systems.includes(here) ? undefined : `it is meant for ${systems.join(' or ')}, and this is ${here}`;
}

export function systemOf(platform: NodeJS.Platform): System {
  if (platform === 'win32') return 'windows';
  return platform === 'darwin' ? 'macos' : 'linux';
}
