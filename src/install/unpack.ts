import { mkdir } from 'node:fs/promises';
import AdmZip from 'adm-zip';
import { extract } from 'tar';

/** Unpacks a .zip or .tar.gz archive into a new folder. */
export async function unpack(archive: string, folder: string): Promise<void> {
  await mkdir(folder);
  if (archive.endsWith('.zip')) new AdmZip(archive).extractAllTo(folder);
  else await extract({ file: archive, cwd: folder, strict: true, preserveOwner: false });
}
