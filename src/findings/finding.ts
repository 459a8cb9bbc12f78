import type { Pointer } from '../value/pointer.js';

export type Level = 'error' | 'warning' | 'notice';

/** Offsets into a string, in UTF-16 units. The end is exclusive. */
export type Span = readonly [start: number, end: number];

/** A spot in a file. A pointer that leads nowhere stands for the deepest value that it reaches. */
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

/** Something wrong in a file that the caller knows. */
export interface Problem extends Location {
  rule: string;
  /** A plain sentence that says what is wrong and how to fix it. */
  message: string;
  /** Only where this case departs from the rule's default level. */
  level?: Level;
  /** With this and no `level`, the level depends on the mode and the engine, and `gate/judge.ts` gives it. */
  dscOnly?: DscOnly;
}

export interface Finding extends Problem {
  /** Relative to the repository, with `/`. Absent when the finding is about the run as a whole. */
  file?: string;
}
