import type { Pointer } from '../value/pointer.js';
import type { Fix } from './fix.js';
import type { RuleId } from './rule-ids.js';

export type Level = 'error' | 'warning' | 'notice';

/** Offsets into a string, in UTF-16 units. The end is exclusive. */
export type Span = readonly [start: number, end: number];

/** A location in a file. A pointer that leads nowhere stands for the deepest value that it reaches. */
export interface Location {
  pointer: Pointer;
  /** The member's key and not its value. */
  onKey?: boolean;
  /** A part of the string at the pointer, counted in its value and not in the file. */
  span?: Span;
  /** A part of the file's text, for what no pointer can name, such as a syntax error. It beats the pointer. */
  range?: Span;
}

/**
 * The class of a finding on which only dsc fails or goes wrong, while the embedded engine does what the author meant.
 * A `documented` form is one that DSC's reference pages show as valid. Any other is a `defect`.
 */
export type DscOnly = 'defect' | 'documented';

/** Something wrong that any stage has found. */
export interface Finding extends Location {
  rule: RuleId;
  /** A plain sentence that says what is wrong and how to fix it. */
  message: string;
  /** Relative to the repository, with `/`. Absent when the finding is about the run as a whole. */
  file?: string;
  /** Only where this case departs from the rule's default level. */
  level?: Level;
  /** With this and no `level`, the level depends on the mode and the engine. */
  dscOnly?: DscOnly;
  /** The parameter whose default causes the finding, so that another value might avoid it. */
  defaultOf?: string;
  /** What is wrong, without the details that vary. Of the findings that share a cause, only the first is reported. */
  cause?: string;
  /** Set on a failure that only follows from one that has its own finding. It is not reported. */
  isFollowOn?: boolean;
  /** The environments in which validation found it. */
  environments?: string[];
  fix?: Fix;
}

/** A finding whose level in this run has been decided. */
export type LeveledFinding = Finding & { level: Level };
