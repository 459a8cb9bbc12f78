/** From bytes on disk to source files. */
import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../limits.js';
import type { SourceFile, Sources, Unreadable } from './source-file.js';
import { parseYaml } from './yaml.js';

/** Whether a path is the folder or lies under it. */
export function isInside(folder: string, absolute: string, paths: path.PlatformPath = path): boolean {
  const relative = paths.relative(folder, absolute);
  return relative !== '..' && !relative.startsWith(`..${paths.sep}`) && !paths.isAbsolute(relative);
}

/** A path as reports give it: relative to the repository, with `/`. */
export function reportedPath(root: string, absolute: string, paths: path.PlatformPath = path): string {
  const prefix = root + paths.sep;
  const relative = absolute.startsWith(prefix) ? absolute.slice(prefix.length) : paths.relative(root, absolute);
  return relative.replaceAll(paths.sep, '/');
}

/** Text that is no file of its own, such as an inline document. */
export function sourceFromText(
  text: string,
  name: string,
  absolute: string,
  encoding: SourceFile['encoding'] = 'utf-8',
): SourceFile {
  const { value, problems, tags } = parseYaml(text);
  return { path: name, absolute, text, encoding, value, problems, tags };
}

export type Decoded = Pick<SourceFile, 'text' | 'encoding'> & { failure?: { rule: string; message: string } };

/** A file's text, or why it has none. */
export function readText(absolute: string): Decoded | 'missing' {
  const failed = (rule: string, message: string, text = ''): Decoded => ({
    text,
    encoding: 'utf-8',
    failure: { rule, message },
  });
  let bytes: Buffer;
  try {
    const stats = statSync(absolute);
    if (stats.isDirectory()) return 'missing';
    if (stats.size > LIMITS.fileBytes) {
      const message = `The file is larger than ${LIMITS.fileBytes / 2 ** 20} MiB. Split it up.`;
      return failed('limit-exceeded', message, readHead(absolute));
    }
    bytes = readFileSync(absolute);
  } catch (error) {
    const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return 'missing';
    return failed('unreadable-file', `The file cannot be read (${code}). Check its permissions.`);
  }
  const [label, encoding] = BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)] ?? ['utf-8', 'utf-8'];
  try {
    return { text: new TextDecoder(label, { fatal: true }).decode(bytes), encoding };
  } catch {
    return failed(
      'file-encoding',
      'The file is not valid UTF-8, so dsc cannot read it. Save it as UTF-8.',
      bytes.toString(),
    );
  }
}

/** Enough of a file to tell whether it is a DSC file. */
function readHead(absolute: string): string {
  const head = Buffer.alloc(1024);
  const descriptor = openSync(absolute, 'r');
  try {
    return head.toString('utf8', 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

const BYTE_ORDER_MARKS: Partial<Record<string, [string, SourceFile['encoding']]>> = {
  efbb: ['utf-8', 'utf-8-bom'],
  fffe: ['utf-16le', 'utf-16'],
  feff: ['utf-16be', 'utf-16'],
};

export function parseSource({ text, encoding, failure }: Decoded, name: string, absolute: string): SourceFile {
  if (failure === undefined) return sourceFromText(text, name, absolute, encoding);
  const at = Math.max(0, text.indexOf('\ufffd'));
  const problems = [{ ...failure, pointer: '', range: [at, at + 1] as const }];
  return { path: name, absolute, text, encoding, value: undefined, problems, tags: [] };
}

/** Reads a file wherever it lies, such as an installed manifest. */
export function readSource(absolute: string, name: string = absolute): SourceFile | 'missing' {
  const decoded = readText(absolute);
  return decoded === 'missing' ? decoded : parseSource(decoded, name, absolute);
}

export class RepositorySources implements Sources {
  readonly #files = new Map<string, SourceFile>();

  constructor(readonly root: string) {}

  /** A file that has been read, by the path that findings give it. */
  get(name: string): SourceFile | undefined {
    return this.#files.get(name);
  }

  read(absolute: string): SourceFile | Unreadable {
    if (!isInside(this.root, absolute)) return 'outside';
    const known = this.#files.get(reportedPath(this.root, absolute));
    if (known !== undefined) return known;
    let real: string;
    try {
      real = realpathSync.native(absolute);
    } catch {
      return 'missing';
    }
    return isInside(this.root, real) ? this.readNamed(real) : 'outside';
  }

  otherSpelling(absolute: string): string | undefined {
    let found = this.root;
    for (const segment of path.relative(this.root, absolute).toLowerCase().split(path.sep)) {
      const isFolder = lstatSync(found, { throwIfNoEntry: false })?.isDirectory() === true;
      const name = isFolder ? readdirSync(found).find((entry) => entry.toLowerCase() === segment) : undefined;
      if (name === undefined) return undefined;
      found = path.join(found, name);
    }
    return found === absolute ? undefined : found;
  }

  /** Reads a file that an option names, which may lie anywhere. */
  readNamed(absolute: string): SourceFile | 'missing' {
    const known = this.#files.get(reportedPath(this.root, absolute));
    if (known !== undefined) return known;
    const decoded = readText(absolute);
    return decoded === 'missing' ? decoded : this.add(absolute, decoded);
  }

  /** Lets go of a file that nothing refers to. It is read again if it is asked for. */
  forget({ path }: SourceFile): void {
    this.#files.delete(path);
  }

  /** Takes a file whose text the caller already has. */
  add(absolute: string, decoded: Decoded): SourceFile {
    const file = parseSource(decoded, reportedPath(this.root, absolute), absolute);
    this.#files.set(file.path, file);
    return file;
  }
}
