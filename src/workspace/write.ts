/** Writes what the user asked for, whole or not at all. */
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isInside } from '../base/paths.js';
import { UsageError } from '../base/usage-error.js';

export interface OutputFile {
  /** What messages call the file, such as `report-file`. */
  option: string;
  path: string;
}

const CAUSES: Partial<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'it is in use',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than the system allows',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'a part of its path is not a folder',
  ENOENT: 'the system does not accept that path',
  ENAMETOOLONG: 'its name is too long',
  EPIPE: 'its reader has closed it',
};

export function writeFailure(subject: string, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
  const cause = CAUSES[code] ?? 'the system refused';
  return new UsageError(`${subject} cannot be written: ${cause} (${code}).`, { cause: error });
}

/** Resolves once the system has taken all of the text. */
export async function writeStream(stream: NodeJS.WriteStream & { fd: number }, text: string): Promise<void> {
  // Node's stream for a file ignores a write that a full disk has cut short.
  if (statOf(stream.fd)?.isFile() === true) fs.writeFileSync(stream.fd, text);
  else await new Promise<void>((done, fail) => stream.write(text, (error) => (error ? fail(error) : done())));
}

/** The stream of this process that a path such as `/dev/stdout` names. */
export function standardStream(path: string): NodeJS.Process['stdout' | 'stderr'] | undefined {
  if (/^\/(?:dev\/stdout|(?:dev|proc\/self)\/fd\/1)$/.test(path)) return process.stdout;
  return /^\/(?:dev\/stderr|(?:dev|proc\/self)\/fd\/2)$/.test(path) ? process.stderr : undefined;
}

/** Undefined where a path or descriptor leads to nothing that can be inspected, as some handles on Windows do. */
export function statOf(file: string | number): fs.BigIntStats | undefined {
  try {
    return typeof file === 'number' ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Whether the path is a pipe or a device, which has no content to lose and must never be replaced by a file. */
export function isStream(path: string): boolean {
  if (standardStream(path) !== undefined || /^\\\\\.\\(?![a-z]:)/i.test(path)) return true;
  const stats = statOf(path);
  return stats !== undefined && (stats.isFIFO() || stats.isCharacterDevice());
}

/** The file that a write to the path would reach, free of links, whether or not it exists yet. */
export function destinationOf(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) return path;
    const folder = destinationOf(dirname(path));
    return isLink(path) ? destinationOf(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
  }
}

/** Throws what writing the file would throw, as far as a trial can tell. It creates the file's folder. */
export function checkWritable(root: string, { option, path }: OutputFile): void {
  refuseLink(root, { option, path });
  if (standardStream(path) !== undefined) return;
  try {
    const stats = statOf(path);
    // A pipe is not opened, since its reader would take that for the whole output.
    if (stats?.isFIFO() === true) fs.accessSync(path, fs.constants.W_OK);
    else if (stats !== undefined) tryOpening(path, stats);
    if (isStream(path)) return;
    const destination = destinationOf(path);
    fs.mkdirSync(dirname(destination), { recursive: true });
    // The trial file's name is as long as that of the temporary file that a write uses.
    const trial = `${destination}.${String(process.pid).padStart(10, '0')}`;
    const file = fs.openSync(trial, 'wx');
    try {
      fs.writeSync(file, '\n');
    } finally {
      fs.closeSync(file);
      fs.unlinkSync(trial);
    }
  } catch (error) {
    throw writeFailure(`The ${option} '${path}'`, error);
  }
}

function tryOpening(path: string, stats: fs.BigIntStats): void {
  if (stats.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  if (!stats.isFile() && !stats.isCharacterDevice()) throw Object.assign(new Error(), { code: 'ENODEV' });
  const file = fs.openSync(path, fs.constants.O_WRONLY);
  try {
    if (stats.isCharacterDevice()) fs.writeSync(file, '');
  } finally {
    fs.closeSync(file);
  }
}

/** An earlier file keeps its permissions, and stays as it was if the write fails. */
export async function writeNamedFile(root: string, { option, path }: OutputFile, text: string): Promise<void> {
  refuseLink(root, { option, path });
  try {
    const stream = standardStream(path);
    if (stream !== undefined) await writeStream(stream, text);
    else if (isStream(path)) fs.writeFileSync(path, text);
    else await replaceFile(path, text);
  } catch (error) {
    throw writeFailure(`The ${option} '${path}'`, error);
  }
}

/** Replaces a file whole or not at all. Without a `mode` it keeps its permissions. */
export async function replaceFile(path: string, text: string, mode?: number): Promise<void> {
  const destination = destinationOf(path);
  fs.mkdirSync(dirname(destination), { recursive: true });
  const { default: writeFileAtomic } = await import('write-file-atomic');
  // The library ignores a write that a full disk has cut short, so the text is written here.
  writeFileAtomic.sync(destination, '', { mode, tmpfileCreated: (temporary) => fs.writeFileSync(temporary, text) });
}

/** A pull request could commit a link under the name of a report, and so have any file of the machine overwritten. */
export function refuseLink(root: string, { option, path }: OutputFile): void {
  if (standardStream(path) !== undefined) return;
  for (let at = path; at !== dirname(at); at = dirname(at)) {
    if (!isLink(at) || !isInside(root, destinationOf(dirname(at)))) continue;
    throw new UsageError(`The ${option} is not written through '${at}', a link in the repository. Name another file.`);
  }
}

function isLink(path: string): boolean {
  try {
    return fs.lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
