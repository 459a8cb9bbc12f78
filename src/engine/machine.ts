/** What expressions and security contexts may know of the machine. */
import { spawnSync } from 'node:child_process';
import type { Machine } from '../expression/context.js';
import type { Host } from '../host.js';
import type { ValueObject } from '../source/value.js';
import { osFacts } from './builtin/os-facts.js';
import { variable, windowsProgram } from './process/environment.js';
import { findExecutable } from './process/lookup.js';

/** The integrity levels of an elevated token and of the system account, which read the same in every language. */
const ELEVATED_LEVELS = /S-1-16-(12288|16384)\b/;

/** It is synchronous because `context()` needs it in the middle of an expression. */
export function isElevated(host: Host): boolean {
  if (host.platform !== 'win32') return process.geteuid?.() === 0;
  const options = { env: host.env, windowsHide: true, timeout: 30_000 };
  return ELEVATED_LEVELS.test(String(spawnSync(windowsProgram(host, 'whoami.exe'), ['/groups'], options).stdout));
}

export function machineOf(host: Host): Omit<Machine, 'secret'> {
  let description: ValueObject | undefined;
  return {
    platform: host.platform,
    envvar: (name) => variable(host, name),
    which: (executable) => findExecutable(host, executable) ?? null,
    systemRoot: () => (host.platform === 'win32' ? `${variable(host, 'SystemDrive') ?? 'C:'}\\` : '/'),
    describe: () => (description ??= { os: osFacts(host), security: isElevated(host) ? 'elevated' : 'restricted' }),
    now: () => new Date(),
  };
}
