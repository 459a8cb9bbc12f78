/** How a document is saved: its syntax, its tags and its encoding. */
import type { Dialect } from '../dsc/dialect.js';
import { supports, type DscVersion } from '../dsc/versions.js';
import type { Finding } from '../findings/finding.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Pointer } from '../value/pointer.js';

export function checkSavedForm(file: SourceFile, dialect: Dialect, version: DscVersion): Finding[] {
  const problems =
    dialect === 'dsc' ? [...file.problems, ...tagsOf(file), ...encodingOf(file, version)] : file.problems;
  return problems.map((problem) => ({ ...problem, file: file.path }));
}

export function tagsOf(file: SourceFile): Finding[] {
  const message = "dsc refuses YAML tags of this kind. Remove it or, if it is text that starts with '!', quote it.";
  return file.tags.map(({ pointer, range }) => ({ rule: 'yaml-tag', message, pointer, range }));
}

function encodingOf({ encoding, text }: SourceFile, version: DscVersion): Finding[] {
  const spot = { rule: 'file-encoding', pointer: '', range: [0, 1] } as const;
  if (encoding === 'utf-16')
    return [{ ...spot, message: 'The file is UTF-16, which dsc cannot read. Save it as UTF-8.' }];
  // The mark does no harm before JSON, a comment or a blank line.
  if (encoding === 'utf-8' || supports(version, 'byteOrderMark') || /^[{#\r\n]/.test(text)) return [];
  return [
    { ...spot, message: `dsc ${version.release} fails on a byte-order mark. Save the file as UTF-8 without one.` },
  ];
}

const merges = new WeakMap<SourceFile, Set<Pointer>>();

/** Whether a problem with an object's keys only follows from a `<<` in it, which has a finding of its own. */
export function followsFromMerge(file: SourceFile, { pointer }: Finding): boolean {
  let keys = merges.get(file);
  keys ??= new Set(file.problems.flatMap((problem) => (problem.rule === 'merge-key' ? problem.pointer : [])));
  merges.set(file, keys);
  return keys.has(pointer) || keys.has(`${pointer}/<<`);
}
