/** What expressions and security contexts may know of the machine. */
import { spawnSync } from 'node:child_process';
import { ExpressionError, type Machine } from '../expression/context.js';
import type { Host } from '../base/host.js';
import type { ValueObject } from '../value/value.js';
import { osFacts } from './builtin/os-facts.js';
import { variable, windowsProgram } from '../process/environment.js';
import { findExecutable } from '../process/lookup.js';
import { ResourceError } from './resource.js';

/** The SID of a token's integrity level, which reads the same in every language. */
const INTEGRITY_LEVEL = /\bS-1-16-(\d+)\b/;
/** The level of an elevated token. The system account's is higher. */
const HIGH_INTEGRITY = 12288;

/**
 * Whether this process is elevated. Throws a ResourceError if Windows gives no answer. It is synchronous because
 * `context()` needs it in the middle of an expression.
 */
export function isElevated(host: Host): boolean {
  if (host.platform !== 'win32') return process.geteuid?.() === 0;
  const whoami = windowsProgram(host, 'whoami.exe');
  const { stdout, error } = spawnSync(whoami, ['/groups'], { env: host.env, windowsHide: true, timeout: 30_000 });
  const level = INTEGRITY_LEVEL.exec(String(stdout))?.[1];
  if (level !== undefined) return Number(level) >= HIGH_INTEGRITY;
  const cause = error === undefined ? 'printed no integrity level' : `failed (${error.message})`;
  throw new ResourceError(
    `It is not known whether this run is elevated, because '${whoami} /groups' ${cause}. Check that this account can run that command.`,
  );
}

function securityOf(host: Host): string {
  try {
    return isElevated(host) ? 'elevated' : 'restricted';
  } catch (error) {
    throw error instanceof ResourceError ? new ExpressionError('resource-failed', error.message) : error;
  }
}

export function machineOf(host: Host): Omit<Machine, 'secret'> {
  let description: ValueObject | undefined;
  return {
    platform: host.platform,
    envvar: (name) => variable(host, name),
    which: (executable) => findExecutable(host, executable) ?? null,
    systemRoot: () => (host.platform === 'win32' ? `${variable(host, 'SystemDrive') ?? 'C:'}\\` : '/'),
    describe: () => (description ??= { os: osFacts(host), security: securityOf(host) }),
    now: () => new Date(),
  };
}
