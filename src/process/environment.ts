/** Environment variables, whose names ignore letter case on Windows. */
import path from 'node:path';
import type { Host } from '../base/host.js';

type ProcessHost = Pick<Host, 'platform' | 'env'>;

export function variable({ platform, env }: ProcessHost, name: string): string | undefined {
  if (Object.hasOwn(env, name)) return env[name];
  if (platform !== 'win32') return undefined;
  return Object.entries(env).find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1];
}

/** The host's variables with others laid over them. Of two names that Windows takes for one, the later wins. */
export function withVariables({ platform, env }: ProcessHost, extra: Host['env']): Host['env'] {
  if (platform !== 'win32') return { ...env, ...extra };
  const entries = [...Object.entries(env), ...Object.entries(extra)];
  return Object.fromEntries(new Map(entries.map((entry) => [entry[0].toUpperCase(), entry])).values());
}

export function withoutVariable(host: Host, name: string): Host {
  const isNamed = (key: string): boolean =>
    host.platform === 'win32' ? key.toUpperCase() === name.toUpperCase() : key === name;
  return { ...host, env: Object.fromEntries(Object.entries(host.env).filter(([key]) => !isNamed(key))) };
}

function delimiter({ platform }: ProcessHost): string {
  return platform === 'win32' ? ';' : ':';
}

/** The absolute folders in a variable such as PATH, or undefined when it is not set. */
export function foldersIn(host: Host, name: string): string[] | undefined {
  return variable(host, name)
    ?.split(delimiter(host))
    .map((entry) => (host.platform === 'win32' ? entry.replaceAll('"', '') : entry))
    .filter((entry) => entry !== '')
    .map((entry) => path.resolve(host.cwd, entry));
}

export function withPath(host: Host, folders: readonly string[]): Host {
  return { ...host, env: withVariables(host, { PATH: [...new Set(folders)].join(delimiter(host)) }) };
}

export function withPathExtended(host: Host, folders: readonly string[]): Host {
  return withPath(host, [...(foldersIn(host, 'PATH') ?? []), ...folders]);
}

/** One of Windows' own programs, by a path that nothing on PATH can stand in for. */
export function windowsProgram(host: ProcessHost, ...name: string[]): string {
  return path.join(variable(host, 'SystemRoot') ?? 'C:\\Windows', 'System32', ...name);
}
