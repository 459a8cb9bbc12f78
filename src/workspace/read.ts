/** Decodes and parses files. */
import { LIMITS } from '../base/limits.js';
import type { RuleId } from '../findings/rule-ids.js';
import type { SourceFile } from '../syntax/source-file.js';
import { parseYaml } from '../syntax/yaml.js';
import { DISK } from './disk.js';
import type { FileSystem } from './file-system.js';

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

/** Of a file that is too large, this much is kept to tell whether it is a DSC file. */
const SAMPLE_BYTES = 64 * 1024;

/** The encoding and the decoder's label that a file's first two bytes stand for. */
const BYTE_ORDER_MARKS = new Map<number, [SourceFile['encoding'], string]>([
  [0xefbb, ['utf-8-bom', 'utf-8']],
  [0xfffe, ['utf-16', 'utf-16le']],
  [0xfeff, ['utf-16', 'utf-16be']],
]);

/** The decoder for files without a byte-order mark. */
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** Most files fit in here, and are decoded at once. A buffer for each would slow a large validation by a twentieth. */
const SCRATCH = Buffer.allocUnsafeSlow(64 * 1024);

/** A file's text, or why it has none. */
export function readText(absolute: string, fileSystem: FileSystem = DISK): Decoded | 'missing' {
  let bytes: Buffer;
  try {
    bytes = fileSystem.read(absolute, SCRATCH);
  } catch (error) {
    const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'EISDIR') return 'missing';
    return failed('unreadable-file', `The file cannot be read (${code}). Check its permissions.`);
  }
  return decode(bytes);
}

export function decode(bytes: Buffer): Decoded {
  if (bytes.length > LIMITS.fileBytes) {
    const message = `The file is larger than ${LIMITS.fileBytes / 2 ** 20} MiB. Split it up, or exclude it.`;
    return failed('limit-exceeded', message, bytes.toString('utf8', 0, SAMPLE_BYTES));
  }
  return decodeText(bytes);
}

export function decodeText(bytes: Buffer): Decoded {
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

export function parseSource({ text, encoding, failure }: Decoded, name: string, absolute: string): SourceFile {
  if (failure === undefined) return sourceFromText(text, name, absolute, encoding);
  const at = Math.max(0, text.indexOf('\ufffd'));
  const problems = [{ ...failure, pointer: '', range: [at, at + 1] as const }];
  return { path: name, absolute, text, encoding, value: undefined, problems, tags: [] };
}

/** Reads a file from anywhere on the disk, such as an installed manifest. */
export function readSource(absolute: string, name: string = absolute): SourceFile | 'missing' {
  const decoded = readText(absolute);
  return decoded === 'missing' ? decoded : parseSource(decoded, name, absolute);
}
