import type { Finding, Span } from '../findings/finding.js';
import type { Pointer } from '../value/pointer.js';
import type { Value } from '../value/value.js';

/** A YAML tag of the file's own, such as the `!embedded` that dsc needs in a YAML manifest. */
export interface Tag {
  name: string;
  pointer: Pointer;
  range: Span;
}

/** A YAML or JSON file, read as dsc reads it. */
export interface SourceFile {
  /** Relative to the repository, with `/`. Findings name the file by this. */
  path: string;
  absolute: string;
  /** Decoded, without its byte-order mark. */
  text: string;
  encoding: 'utf-8' | 'utf-8-bom' | 'utf-16';
  /** Undefined when the file could not be read or parsed; `problems` then says why. */
  value: Value | undefined;
  /** Syntax errors, limits, duplicate keys and `<<` merges. The encoding and tags are checked by the rules for the file's kind. */
  problems: Finding[];
  /** Tagged values are read as if they had no tag. */
  tags: Tag[];
}

/** Why a path gave no file. */
export type Unreadable = 'missing' | 'outside';

/** The files of one repository. Each is read once. */
export interface Sources {
  /** The repository's folder, absolute and free of links. */
  root: string;
  /** The paths of includes' parameters files that are known to differ from the commit, so that their values are withheld. */
  uncommitted?: ReadonlySet<string>;
  /** A path that leaves the repository, through a link too, is never opened. */
  read(absolute: string): SourceFile | Unreadable;
  /** For a missing path: the one that differs only in letter case, which Windows and macOS would open in its place. */
  otherSpelling(absolute: string): string | undefined;
}
