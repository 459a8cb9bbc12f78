/** Rewrites a YAML file as a tree that keeps its comments, and the spelling of every scalar. Load it with `import()`. */
import { isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq } from 'yaml';
import { Document, Pair, parseAllDocuments, Scalar, visit, YAMLMap, YAMLSeq, type Node } from 'yaml';
import { commentsOf } from './parsers.js';

export type YamlMap = YAMLMap<Scalar<string>, Node>;
export type YamlList = YAMLSeq<Node>;
export type YamlMember = Pair<Scalar<string>, Node>;
export type YamlNode = Node;

/** In this schema every scalar is its own text, so `1.10` and `010` are written as they were read. */
const OPTIONS = { schema: 'failsafe', uniqueKeys: false } as const;
const LAYOUT = { lineWidth: 0, flowCollectionPadding: false };

/** A file's top-level map, with each alias replaced by a copy, so that any part can be moved or changed alone. */
export function openMap(text: string): { root: YamlMap; print: () => Promise<string> } | undefined {
  const [document] = parseAllDocuments(text.replace(/\r\n?/g, '\n'), OPTIONS);
  if (document === undefined || document.errors.length > 0 || !isMap(document.contents)) return undefined;
  const anchors = new Map<string, Node>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) return anchors.get(node.source)?.clone() as Node;
      if (node.anchor !== undefined) anchors.set(node.anchor, node);
      node.anchor = undefined;
      return undefined;
    },
  });
  const print = async (): Promise<string> => withCommentsOf(text, document.toString(LAYOUT));
  return { root: document.contents as YamlMap, print };
}

/** Adds, at the end, each comment of `original` that stood on a part which is gone. */
async function withCommentsOf(original: string, text: string): Promise<string> {
  const kept = new Set(text.split('\n').flatMap((line) => line.match(/#.*/)?.[0].trimEnd() ?? []));
  const missing = (await commentsOf(original)).map((comment) => comment.text.trimEnd());
  const lost = missing.filter((comment) => !kept.has(comment) && !text.includes(comment));
  const whole = text + lost.map((comment) => `${comment}\n`).join('');
  return original.includes('\r\n') ? whole.replaceAll('\n', '\r\n') : whole;
}

export const asMap = (node: unknown): YamlMap | undefined => (isMap(node) ? (node as YamlMap) : undefined);
export const asList = (node: unknown): YamlList | undefined => (isSeq(node) ? (node as YamlList) : undefined);
export const textOf = (node: unknown): string | undefined => (isScalar(node) ? String(node.value) : undefined);

/** A node for text, a list or an object. Text is quoted only where YAML's syntax needs it. */
export function nodeOf(value: string | readonly unknown[] | object): Node {
  return new Document(null, OPTIONS).createNode(value, { aliasDuplicateObjects: false });
}

export function quotedNode(text: string): Node {
  return Object.assign(new Scalar(text), { type: Scalar.QUOTE_SINGLE });
}

export function memberOf(key: string, value: Node): YamlMember {
  return new Pair(new Scalar(key), value);
}

export function findMember(map: YamlMap, key: string): YamlMember | undefined {
  return map.items.find((member) => member.key.value === key);
}

/** Gives a member another value, and keeps the comments on the old one. */
export function replaceValue(member: YamlMember, value: Node): void {
  member.value = Object.assign(value, { comment: member.value?.comment, commentBefore: member.value?.commentBefore });
}

/** Adds lines of comment above a node, below those that it has. Each line follows a `#` directly. */
export function addComment(node: Node, lines: readonly string[]): void {
  if (lines.length > 0) node.commentBefore = [node.commentBefore ?? [], lines].flat().join('\n');
}

/** The comments that stand on a node or a member itself, and not within a collection. */
export function ownComments(part: Node | YamlMember): string[] {
  const nodes = isPair(part) ? [part.key, part.value] : [part];
  return nodes
    .flatMap((node) => (isNode(node) ? [node.commentBefore, node.comment] : []))
    .flatMap((text) => text ?? []);
}

/** A member, or a list's item, as the lines of a comment. */
export function commentedOut(part: Node | YamlMember): string[] {
  const holder = isPair(part) ? new YAMLMap() : new YAMLSeq();
  (holder.items as unknown[]).push(part);
  const text = new Document(holder, OPTIONS).toString(LAYOUT);
  return text
    .trim()
    .split(/[\n\u0085\u2028\u2029]/)
    .map((line) => `   ${line}`);
}

/** Writes a collection with one member on each line, which leaves room for comments. */
export function unfold(node: Node | null | undefined): void {
  if (isCollection(node)) node.flow = false;
}
