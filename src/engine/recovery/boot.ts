/** Tells whether the machine has restarted since some moment. */
import { existsSync, readFileSync } from 'node:fs';
import { uptime } from 'node:os';

export interface Moment {
  /** Seconds since 1970, and since the machine started. */
  time: number;
  uptime: number;
  /** Linux gives each start of the machine an id, which no change of the clock affects. */
  boot?: string;
}

const BOOT_ID = '/proc/sys/kernel/random/boot_id';

export function currentMoment(platform: NodeJS.Platform): Moment {
  const boot = platform === 'linux' && existsSync(BOOT_ID) ? readFileSync(BOOT_ID, 'utf8').trim() : undefined;
  return { time: Math.floor(Date.now() / 1000), uptime: Math.floor(uptime()), boot };
}

export function hasRestartedSince(then: Moment, now: Moment): boolean {
  if (now.uptime < then.uptime) return true;
  if (then.boot !== undefined && now.boot !== undefined) return then.boot !== now.boot;
  return now.time - now.uptime > then.time;
}
