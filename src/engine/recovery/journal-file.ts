/** The journal's format, and its file in the user's state folder. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Host } from '../../base/host.js';
import { variable } from '../../process/environment.js';
import type { Moment } from './boot.js';

/** The salted digests of an instance's address or of a document. Two ids are the same if they share a digest. */
export type JournalId = string[];

export interface JournalRestart {
  /** Such as `system` or `service sshd`, with a placeholder for any supplied value. */
  restart: string;
  /** The digest of the restart before redaction. */
  key: string;
  /** The instances that asked for it. */
  askedBy: JournalId;
  /** No resource asked for it, but what would say so is lost. */
  cause?: 'interrupted' | 'damaged';
  at: Moment;
}

/** A change that `stateChanged()` or `restartRequired()` may read, in a document that has not run to its end since. */
export interface JournalChange {
  document: JournalId;
  instance: JournalId;
  /** The keys of the restarts that it asked for. */
  restarts: string[];
  /** The instances that have read the change and finished their turn. */
  handledBy: JournalId;
}

export interface JournalData {
  version: 1;
  salt: string;
  /** When the set began that has not ended. */
  setting?: Moment;
  restarts: JournalRestart[];
  changes: JournalChange[];
}

export function journalPath(host: Host): string {
  const paths = host.platform === 'win32' ? path.win32 : path.posix;
  const named = variable(host, 'DSC_GATE_STATE_DIR');
  if (named) return paths.resolve(host.cwd, named, 'journal.json');
  const folder = (name: string, ...fallback: string[]): string => {
    const value = variable(host, name) ?? '';
    return paths.isAbsolute(value) ? value : paths.join(variable(host, home) || homedir(), ...fallback);
  };
  const home = host.platform === 'win32' ? 'USERPROFILE' : 'HOME';
  const state =
    host.platform === 'win32'
      ? folder('LOCALAPPDATA', 'AppData', 'Local')
      : folder('XDG_STATE_HOME', host.platform === 'darwin' ? 'Library/Application Support' : '.local/state');
  return paths.join(state, 'dsc-gate', 'journal.json');
}

export function emptyJournal(): JournalData {
  return { version: 1, salt: randomBytes(16).toString('hex'), restarts: [], changes: [] };
}

/** Gives the journal, or what is wrong with the file. */
export function readJournal(file: string): JournalData | string {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(new TextDecoder().decode(readFileSync(file))) as typeof data;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return emptyJournal();
    return code === undefined ? 'is damaged' : `cannot be read (${code})`;
  }
  if (typeof data?.version === 'number' && data.version > 1) return 'was written by a later release of dsc-gate';
  return isJournal(data) ? data : 'is damaged';
}

type ShapeCheck = (value: unknown) => boolean;

const isText: ShapeCheck = (value) => typeof value === 'string';
const optional =
  (check: ShapeCheck): ShapeCheck =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: ShapeCheck): ShapeCheck =>
  (value) =>
    Array.isArray(value) && value.every(check);
const objectWith =
  (checks: Record<string, ShapeCheck>): ShapeCheck =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(checks).every(([key, check]) => check(Reflect.get(value, key)));

function isJournal(data: unknown): data is JournalData {
  const texts = listOf(isText);
  const moment = objectWith({ time: Number.isFinite, uptime: Number.isFinite, boot: optional(isText) });
  return objectWith({
    version: (version) => version === 1,
    salt: isText,
    setting: optional(moment),
    restarts: listOf(
      objectWith({
        cause: optional((cause) => cause === 'interrupted' || cause === 'damaged'),
        restart: isText,
        key: isText,
        askedBy: texts,
        at: moment,
      }),
    ),
    changes: listOf(objectWith({ document: texts, instance: texts, restarts: texts, handledBy: texts })),
  })(data);
}
