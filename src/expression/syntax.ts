/** The syntax tree of an expression. Offsets count UTF-16 units of its text, and each end is exclusive. */

export type Node = Literal | Call;

/** A quoted string, an integer or a boolean; or a whole text that is no expression. */
export interface Literal {
  kind: 'literal';
  value: string | number | boolean;
  start: number;
  end: number;
}

export interface Call {
  kind: 'call';
  name: string;
  args: readonly Node[];
  accessors: readonly Accessor[];
  start: number;
  /** Just past the closing parenthesis. */
  close: number;
  /** Just past the last accessor. */
  end: number;
}

/** `.name`, `['name']`, `[0]` or `[call()]`. */
export interface Accessor {
  key: Node;
  dotted: boolean;
  start: number;
  end: number;
}
