/** The text of standard input. It can be read only once, so it is kept. */
import { LIMITS } from '../base/limits.js';
import { decode, type Decoded } from './read.js';

let kept: Promise<Decoded> | undefined;

export function readStandardInput(): Promise<Decoded> {
  return (kept ??= readUpToLimit().then(decode));
}

async function readUpToLimit(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.fileBytes) break;
  }
  return Buffer.concat(chunks);
}
