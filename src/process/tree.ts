/** Ending a child and all that it started. On POSIX each child leads a process group of its own. */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import type { Host } from '../base/host.js';
import { windowsProgram } from './environment.js';

/** How long the programs that list or end processes may take, in milliseconds. */
const HELPER_TIMEOUT = 1500;

export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // The group is already empty.
  }
}

const leaders = new Map<number, NodeJS.Platform>();

function endLeaders(): void {
  for (const [leader, platform] of leaders)
    for (const group of groupsUnder(platform, leader)) signalGroup(group, 'SIGKILL');
}

/** Ends a child's process group if dsc-gate exits first, as in a crash. The returned function cancels this. */
export function endGroupOnExit(platform: NodeJS.Platform, leader: number): () => void {
  if (leaders.size === 0) process.once('exit', endLeaders);
  leaders.set(leader, platform);
  return () => {
    leaders.delete(leader);
    if (leaders.size === 0) process.off('exit', endLeaders);
  };
}

/** Each process as its id, its parent's id and its group. */
function processTable(platform: NodeJS.Platform): number[][] {
  if (platform !== 'linux') {
    const listing = spawnSync('/bin/ps', ['-A', '-o', 'pid=,ppid=,pgid='], { timeout: HELPER_TIMEOUT });
    return String(listing.stdout)
      .split('\n')
      .map((line) => line.trim().split(/\s+/).map(Number));
  }
  return readdirSync('/proc').flatMap((id) => {
    try {
      const stat = readFileSync(`/proc/${id}/stat`, 'utf8');
      const [, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return [[id, parent, group].map(Number)];
    } catch {
      return [];
    }
  });
}

function writesTo(id: number, mark: string): boolean {
  return [1, 2].some((fd) => {
    try {
      return readlinkSync(`/proc/${id}/fd/${fd}`).includes(mark);
    } catch {
      return false;
    }
  });
}

/**
 * The leader's group, and the groups that its descendants have made for themselves. One whose parent has gone is known
 * only by the `mark` of the output that it inherited.
 */
export function groupsUnder(platform: NodeJS.Platform, leader: number, mark?: string): number[] {
  const table = processTable(platform);
  const groupOf = new Map(table.map(([id, , group]) => [id, group]));
  const groups = new Set([leader]);
  for (const [id = 0, , group = 0] of table)
    if (mark !== undefined && group > 1 && writesTo(id, mark)) groups.add(group);
  for (const known of groups) {
    for (const [, parent, group = 0] of table) if (group > 1 && groupOf.get(parent) === known) groups.add(group);
  }
  return [...groups];
}

/** Ends a process tree on Windows. taskkill finds the tree through its root, which must still be running. */
export function endWindowsTree(host: Pick<Host, 'platform' | 'env'>, root: number): void {
  const options = { stdio: 'ignore', windowsHide: true, timeout: HELPER_TIMEOUT, env: host.env } as const;
  spawnSync(windowsProgram(host, 'taskkill.exe'), ['/pid', String(root), '/t', '/f'], options);
}
