/** Turns changes to a file's value into changes to its text, which leave everything else as it is written. */
import { parentOf, partAt, withEdits, type ValueEdit } from '../value/edit.js';
import { equal, get, type Value } from '../value/value.js';
import { appendItem, moveMember } from './edit-collection.js';
import { replaceInScalar, replaceScalar } from './edit-scalar.js';
import { memberAt, outlineOf, type TextNode } from './outline.js';
import type { SourceFile } from './source-file.js';
import { applyTextEdits, type TextEdit } from './text-edit.js';
import { parseYaml } from './yaml.js';

/** Edits that are made together or not at all. */
export interface EditGroup {
  edits: readonly ValueEdit[];
}

/** Checking a set of groups costs one parse of the file, so a file in which many fail is given up on. */
const MOST_PARSES = 40;

/**
 * The text edits of each group that can be made. The groups in the result do not overlap, apart from edits that are
 * the same, and parsing has shown that together they change the value exactly as they are meant to.
 */
export function textEditsOf<G extends EditGroup>(file: SourceFile, groups: readonly G[]): Map<G, TextEdit[]> {
  const { text, value } = file;
  if (value === undefined || groups.length === 0) return new Map();
  const root = outlineOf(text);
  const candidates = withoutOverlaps(
    groups.flatMap((group) => {
      const edits = group.edits.map((edit) => editsFor(edit, text, root, value));
      return edits.every((each) => each !== undefined) ? [[group, edits.flat()] as [G, TextEdit[]]] : [];
    }),
  );
  let parses = MOST_PARSES;
  const verified = (part: [G, TextEdit[]][]): [G, TextEdit[]][] => {
    if (part.length === 0 || parses-- <= 0) return [];
    const edited = parseYaml(applyTextEdits(text, distinctEdits(part.flatMap(([, edits]) => edits))));
    const meant = withEdits(value, distinctEdits(part.flatMap(([group]) => group.edits)));
    if (edited.problems.length <= file.problems.length && equal(edited.value, meant)) return part;
    const half = part.length >> 1;
    return half === 0 ? [] : [...verified(part.slice(0, half)), ...verified(part.slice(half))];
  };
  return new Map(verified(candidates));
}

/** Findings behind aliases of one anchor have the same edits. */
export function distinctEdits<E extends TextEdit | ValueEdit>(edits: readonly E[]): E[] {
  return [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
}

/** Of two groups whose edits touch, the later in the text is left out. */
function withoutOverlaps<G>(groups: [G, TextEdit[]][]): [G, TextEdit[]][] {
  const all = groups.flatMap(([group, edits]) => edits.map((edit) => ({ group, ...edit })));
  const dropped = new Set<G>();
  let last: (typeof all)[number] | undefined;
  for (const edit of all.sort((a, b) => a.range[0] - b.range[0])) {
    const isSame = edit.text === last?.text && edit.range.join() === last.range.join();
    const touches = last !== undefined && edit.group !== last.group && edit.range[0] <= last.range[1];
    if (touches && !isSame) dropped.add(edit.group);
    if (!dropped.has(edit.group)) last = edit;
  }
  return groups.filter(([group]) => !dropped.has(group));
}

function editsFor(edit: ValueEdit, text: string, root: TextNode, value: Value): TextEdit[] | undefined {
  const member = memberAt(root, edit.pointer);
  if (member === undefined) return undefined;
  const node = member.value.target ?? member.value;
  const single = (one: TextEdit | undefined): TextEdit[] | undefined => one && [one];
  switch (edit.kind) {
    case 'rename':
      if (member.key === undefined || get(partAt(value, parentOf(edit.pointer)), edit.to) !== undefined)
        return undefined;
      return single(replaceScalar(member.key, edit.to));
    case 'replace': {
      const { offset } = edit;
      if (offset !== undefined) return single(replaceInScalar(text, node, { ...edit, offset }));
      return partAt(value, edit.pointer) === edit.from ? single(replaceScalar(node, edit.to)) : undefined;
    }
    case 'wrap': {
      const item = partAt(value, edit.pointer);
      const written = typeof item === 'string' ? replaceScalar(node, item) : undefined;
      return single(written && { ...written, text: `[${written.text}]` });
    }
    case 'move': {
      const [owner, into] = [memberAt(root, parentOf(edit.pointer)), memberAt(root, edit.into)?.value];
      const isFree = into?.kind === 'map' && !into.members.some(({ name }) => name === member.name);
      return isFree && owner?.value.kind === 'map' ? moveMember(text, owner, member, into) : undefined;
    }
    case 'append':
      return member.value.kind === 'map' ? appendItem(text, member.value, edit.key, edit.item) : undefined;
  }
}
