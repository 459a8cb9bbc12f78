/** From bytes on disk to source files. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { LIMITS } from '../base/limits.js';
import type { RuleId } from '../findings/rule-ids.js';
import type { SourceFile } from '../syntax/source-file.js';
import { parseYaml } from '../syntax/yaml.js';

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

export type Decoded = Pick<SourceFile, 'text' | 'encoding'> & { failure?: { rule: RuleId; message: string } };

/** By a file's first two bytes. */
const BYTE_ORDER_MARKS = new Map<number, [SourceFile['encoding'], string]>([
  [0xefbb, ['utf-8-bom', 'utf-8']],
  [0xfffe, ['utf-16', 'utf-16le']],
  [0xfeff, ['utf-16', 'utf-16be']],
]);

/** For files without a mark, which are nearly all. */
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** A file's text, or why it has none. */
export function readText(absolute: string): Decoded | 'missing' {
  let bytes: Buffer | undefined;
  try {
    bytes = readUpToLimit(absolute);
  } catch (error) {
    const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'EISDIR') return 'missing';
    return failed('unreadable-file', `The file cannot be read (${code}). Check its permissions.`);
  }
  if (bytes === undefined) {
    const message = `The file is larger than ${LIMITS.fileBytes / 2 ** 20} MiB. Split it up, or exclude it.`;
    return failed('limit-exceeded', message, head.toString());
  }
  const [encoding = 'utf-8', label] = (bytes.length >= 2 && BYTE_ORDER_MARKS.get(bytes.readUInt16BE())) || [];
  try {
    const decoder = label === undefined ? UTF_8 : new TextDecoder(label, { fatal: true });
    const text = decoder.decode(bytes);
    // UTF-32, and UTF-16 without its mark, decode without an error, with zeros between the characters.
    return text.lastIndexOf('\0', 1) < 0 ? { text, encoding } : failed('file-encoding', NOT_UTF_8, text);
  } catch {
    return failed('file-encoding', NOT_UTF_8, bytes.toString());
  }
}

const NOT_UTF_8 = 'The file is not valid UTF-8, so dsc cannot read it. Save it as UTF-8.';

/** The text serves to tell whether the file is DSC's. Without its zeros, ASCII reads the same in every encoding. */
function failed(rule: RuleId, message: string, text = ''): Decoded {
  return { text: text.replaceAll('\0', ''), encoding: 'utf-8', failure: { rule, message } };
}

/** Most files fit in here, and need no buffer of their own. */
const head = Buffer.allocUnsafeSlow(64 * 1024);

/** Undefined past the limit, with the file's start left in `head`. The bytes last until the next call. */
function readUpToLimit(absolute: string): Buffer | undefined {
  const descriptor = openSync(absolute, 'r');
  try {
    let room = head;
    let size = 0;
    for (let more = 1; more > 0; size += more) {
      if (size === room.length) {
        // A pipe has no size to ask for.
        const known = Math.max(size, fstatSync(descriptor).size);
        if (known > LIMITS.fileBytes) return undefined;
        const larger = Buffer.allocUnsafeSlow(Math.min(known + size, LIMITS.fileBytes + 1));
        room.copy(larger);
        room = larger;
      }
      more = readSync(descriptor, room, size, room.length - size, null);
    }
    return room.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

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
