/** A file of the user's that is edited in place. It keeps its encoding, its byte-order mark and its permissions. */
import { accessSync, constants, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import type { SourceFile } from '../syntax/source-file.js';
import { DISK } from './disk.js';

export class SavedFile {
  private constructor(
    readonly source: SourceFile,
    private readonly bytes: Buffer,
  ) {}

  /** Undefined if the disk no longer holds the text that was validated. */
  static open(source: SourceFile): SavedFile | undefined {
    const bytes = readOrNothing(source.absolute);
    const file = bytes && new SavedFile(source, bytes);
    return file?.encode(source.text).equals(file.bytes) === true ? file : undefined;
  }

  encode(text: string): Buffer {
    const { encoding } = this.source;
    if (encoding !== 'utf-16') return Buffer.from(encoding === 'utf-8-bom' ? `\ufeff${text}` : text);
    const littleEndian = Buffer.from(`\ufeff${text}`, 'utf16le');
    return this.bytes[0] === 0xfe ? littleEndian.swap16() : littleEndian;
  }

  /** Replaces the file whole or not at all. It throws if the file is read-only, or has changed since it was opened. */
  async replace(text: string): Promise<void> {
    const path = this.source.absolute;
    const bytes = this.encode(text);
    accessSync(path, constants.W_OK);
    await writeFileAtomic(path, '', {
      // The library ignores a write that a full disk has cut short, so the bytes are written here.
      tmpfileCreated: (temporary) => {
        writeFileSync(temporary, bytes);
        if (readOrNothing(path)?.equals(this.bytes) !== true) throw new Error('it has changed since it was read');
      },
    });
  }
}

function readOrNothing(path: string): Buffer | undefined {
  try {
    return DISK.read(path);
  } catch {
    return undefined;
  }
}
