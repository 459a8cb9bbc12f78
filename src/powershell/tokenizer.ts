/**
 * Splits PowerShell text into tokens, nested by their brackets. Comments are dropped. What a character means depends on
 * where it stands: among a command's arguments, `[` and a `#` inside a word are plain text.
 */

export interface PowerShellToken {
  /** A `separator` is a line break or a semicolon. A `group` is a pair of brackets with the tokens between them. */
  kind: 'word' | 'keyword' | 'variable' | 'number' | 'string' | 'operator' | 'separator' | 'group';
  /** The token as it is written. For a group, its opening bracket: `(`, `[`, `{`, `$(`, `@(` or `@{`. */
  text: string;
  start: number;
  /** The tokens inside a group. Other kinds have none. */
  children: readonly PowerShellToken[];
}

/** The first place at which the text cannot be PowerShell. */
export interface TokenProblem {
  /** `unclosed` is a bracket, quote, here-string or comment that never ends. `unexpected` is a closing bracket. */
  kind: 'unclosed' | 'unexpected' | 'here-string-header';
  /** The characters that open or close, such as `{`, `"`, `@'` or `<#`. */
  text: string;
  start: number;
  /** For an unexpected closing bracket, the bracket that is open there. */
  opening?: string;
}

/** At the start of a `statement`, a word is a keyword or a command's name. After a command's name come `arguments`. */
type LexicalMode = 'statement' | 'expression' | 'arguments';

interface OpenGroup {
  token: PowerShellToken;
  children: PowerShellToken[];
  /** The mode at the start of each of its lines. */
  initial: LexicalMode;
  mode: LexicalMode;
  /** The keyword, such as `if` or `class`, whose block has not ended yet. */
  keyword?: string;
}

const SINGLE_QUOTES = "'\u2018\u2019\u201a\u201b";
const DOUBLE_QUOTES = '"\u201c\u201d\u201e';
const NO_CHILDREN: readonly PowerShellToken[] = [];

const SPACE = /[^\S\r\n]+|\u0085|`(?:\r\n|\s)|#[^\r\n]*/y;
const SEPARATOR = /\r\n|[\r\n;]/y;
const OPENING = /[$@]?\(|@?\{/y;
const VARIABLE = /\$[$?^]|[$@](?:[\p{L}\p{N}_?]|:(?!:))+/uy;
const NUMBER =
  /(?:0x[\da-f]+|0b[01]+|(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(?:u?[lsy]|[udn])?(?:[kmgtp]b)?(?![\p{L}\p{N}_\\])/iuy;
const NAME = /[\p{L}\p{N}_]+/uy;
const MEMBER = /(?:\??\.|::)[\p{L}_][\p{L}\p{N}_]*/uy;
const NAMED_OPERATOR = /[-\u2013-\u2015]\p{L}+/uy;
const PIPE = /\|\|?|&&/y;
const HERE_STRING = new RegExp(`@[${SINGLE_QUOTES}${DOUBLE_QUOTES}]`, 'y');
const LINE_END = /[^\S\r\n]*(?=[\r\n])/y;
const VERBATIM = /--%(?=\s)(?:[^\r\n|&"]+|&(?!&)|"[^"\r\n]*"?)*/y;
const ENDS_WORD = /[\s{}();,|&]/;
const STARTS_EXPRESSION = /[-\u2013-\u2015+!,[$@=]/;
const BLOCK_KEYWORD =
  /(?:if|elseif|else|switch|foreach|for|while|do|until|try|catch|finally|trap|function|filter|class|enum|param|dynamicparam|begin|process|end|clean)(?=[\s{(]|<#|#|$)|catch(?=\[)/iy;
/** Keywords, and the labels of loops, that a statement or a pipeline follows. */
const LEADING_KEYWORD = /(?:return|throw|exit|:\w+)(?=[\s{(;)}]|$)/iy;

class UnreadableText extends Error {
  constructor(readonly problem: TokenProblem) {
    super(problem.kind);
  }
}

/** After a problem, the tokens are those that came before it. */
export function tokenize(text: string): { tokens: readonly PowerShellToken[]; problem?: TokenProblem } {
  const tokenizer = new PowerShellTokenizer(text);
  try {
    tokenizer.run();
    return { tokens: tokenizer.tokens };
  } catch (error) {
    if (!(error instanceof UnreadableText)) throw error;
    return { tokens: tokenizer.tokens, problem: error.problem };
  }
}

/** The text of a quoted string. Undefined for other tokens, here-strings, and strings with variables or escapes. */
export function constantText(token: PowerShellToken | undefined): string | undefined {
  if (token?.kind !== 'string' || token.text.startsWith('@')) return undefined;
  const quotes = quotesLike(token.text.charAt(0));
  const body = token.text.slice(1, -1);
  if (quotes === DOUBLE_QUOTES && /[$`]/.test(body)) return undefined;
  return body.replace(new RegExp(`[${quotes}]([${quotes}])`, 'g'), '$1');
}

function quotesLike(character: string): string | undefined {
  return character === '' ? undefined : [SINGLE_QUOTES, DOUBLE_QUOTES].find((quotes) => quotes.includes(character));
}

class PowerShellTokenizer {
  readonly tokens: PowerShellToken[] = [];
  readonly #outer: OpenGroup[] = [];
  #group: OpenGroup;
  #at = 0;
  /** Where the last value ended, since `[` or `.` right after a value reads a part of it even among arguments. */
  #valueEnd = -1;

  constructor(private readonly text: string) {
    const token: PowerShellToken = { kind: 'group', text: '', start: 0, children: this.tokens };
    this.#group = { token, children: this.tokens, initial: 'statement', mode: 'statement' };
  }

  run(): void {
    while (this.#at < this.text.length) {
      const space = this.#match(SPACE);
      if (space !== undefined) this.#at = space;
      else if (this.text.startsWith('<#', this.#at)) this.#at = this.#endOfComment();
      else if (!this.#readPunctuation() && !this.#readValue()) this.#readBareText();
    }
    const { text, start } = this.#group.token;
    if (this.#outer.length > 0) throw new UnreadableText({ kind: 'unclosed', text, start });
  }

  /** Where a match that starts here ends. */
  #match(pattern: RegExp, at = this.#at): number | undefined {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? pattern.lastIndex : undefined;
  }

  /** Adds a token that ends at `end`, if there is one, and goes on in `mode`. */
  #add(kind: PowerShellToken['kind'], end: number | undefined, mode = this.#group.mode): boolean {
    if (end === undefined) return false;
    this.#group.children.push({ kind, text: this.text.slice(this.#at, end), start: this.#at, children: NO_CHILDREN });
    this.#group.mode = mode;
    this.#at = end;
    return true;
  }

  #addValue(kind: PowerShellToken['kind'], end: number | undefined): boolean {
    this.#valueEnd = end ?? this.#valueEnd;
    return this.#add(kind, end, this.#modeAfterValue());
  }

  #modeAfterValue(): LexicalMode {
    return this.#group.mode === 'arguments' ? 'arguments' : 'expression';
  }

  #readPunctuation(): boolean {
    const { mode, initial, children } = this.#group;
    const character = this.text.charAt(this.#at);
    const hasSquareBrackets = mode !== 'arguments' || this.#valueEnd === this.#at;
    const opening = character === '[' && hasSquareBrackets ? this.#at + 1 : this.#match(OPENING);
    if (opening !== undefined) this.#open(opening);
    else if (character === ')' || character === '}' || (character === ']' && mode !== 'arguments'))
      this.#close(character);
    else {
      const continues = children.at(-1)?.text === ',';
      return (
        this.#add('separator', this.#match(SEPARATOR), continues ? mode : initial) ||
        this.#add('operator', this.#match(PIPE), 'statement')
      );
    }
    return true;
  }

  #open(end: number): void {
    const parent = this.#group;
    const text = this.text.slice(this.#at, end);
    const isAttribute = text === '(' && parent.token.text === '[' && parent.children.at(-1)?.kind === 'word';
    const isTypeBody = text === '{' && (parent.keyword === 'class' || parent.keyword === 'enum');
    // The conditions of a switch are read as a command's arguments are.
    const otherMode = text === '{' && parent.keyword === 'switch' ? 'arguments' : 'statement';
    const initial = text === '[' || text === '@{' || isAttribute || isTypeBody ? 'expression' : otherMode;
    const children: PowerShellToken[] = [];
    const token: PowerShellToken = { kind: 'group', text, start: this.#at, children };
    parent.children.push(token);
    this.#outer.push(parent);
    this.#group = { token, children, initial, mode: initial };
    this.#at = end;
  }

  #close(character: string): void {
    const { text } = this.#group.token;
    const parent = this.#outer.pop();
    if (parent === undefined || !text.endsWith('([{'.charAt(')]}'.indexOf(character)))) {
      throw new UnreadableText({ kind: 'unexpected', text: character, start: this.#at, opening: parent && text });
    }
    this.#group = parent;
    this.#valueEnd = ++this.#at;
    // Another statement may follow a block on the same line. Attributes may come before `class` and `param`.
    const endsStatement =
      parent.keyword !== undefined && (text === '{' || (text === '(' && parent.keyword === 'param'));
    if (endsStatement) parent.keyword = undefined;
    if (endsStatement) parent.mode = parent.initial;
    else if (text !== '[' || parent.mode !== 'statement') parent.mode = this.#modeAfterValue();
  }

  #readValue(): boolean {
    const at = this.#at;
    if (this.#match(HERE_STRING) !== undefined) return this.#addValue('string', this.#endOfHereString());
    if (quotesLike(this.text.charAt(at)) !== undefined) return this.#addValue('string', this.#endOfString(at));
    const isArgument = this.#group.mode === 'arguments';
    const variable = this.text.startsWith('${', at) ? this.#endOfBracedName(at) : this.#match(VARIABLE);
    if (variable !== undefined) {
      const isPartOfWord = isArgument && !/^$|[\s{}();,|&.[]/.test(this.text.charAt(variable));
      return !isPartOfWord && this.#addValue('variable', variable);
    }
    if (this.#valueEnd === at && this.#addValue('word', this.#match(MEMBER))) return true;
    return !isArgument && this.#addValue('number', this.#match(NUMBER));
  }

  #readBareText(): void {
    const group = this.#group;
    const character = this.text.charAt(this.#at);
    if (group.mode === 'statement') {
      const keyword = this.#match(BLOCK_KEYWORD);
      if (keyword !== undefined) group.keyword = this.text.slice(this.#at, keyword).toLowerCase();
      const takesWords = /^(function|filter|switch)$/.test(group.keyword ?? '');
      if (this.#add('keyword', keyword, takesWords ? 'arguments' : 'expression')) return;
      if (this.#add('keyword', this.#match(LEADING_KEYWORD))) return;
      // What follows a type, as in `[int]::MaxValue` or `[int]*2`, is not a command.
      const isExpression = STARTS_EXPRESSION.test(character) || group.children.at(-1)?.text === '[';
      group.mode = isExpression ? 'expression' : 'arguments';
    }
    if (group.mode === 'arguments') {
      if (character === ',' || character === '&') this.#add('operator', this.#at + 1);
      else this.#add('word', this.#match(VERBATIM) ?? this.#endOfWord());
      return;
    }
    const name = this.#match(NAME);
    const isLoop = this.#outer.at(-1)?.keyword === 'foreach' && group.children.at(-1)?.kind === 'variable';
    if (isLoop && this.#add('keyword', name, 'statement')) return;
    if (this.#add('word', name) || this.#add('operator', this.#match(NAMED_OPERATOR))) return;
    // A pipeline follows an assignment, and a path follows a redirection.
    const mode = character === '=' ? 'statement' : character === '>' ? 'arguments' : 'expression';
    this.#add('operator', this.#at + 1, mode);
  }

  /** A command's name or argument, which may have quoted parts, variables and subexpressions in it. */
  #endOfWord(): number {
    let at = this.#at;
    do {
      at = quotesLike(this.text.charAt(at)) === undefined ? this.#afterExpandable(at) : this.#endOfString(at);
    } while (at < this.text.length && !ENDS_WORD.test(this.text.charAt(at)));
    return Math.min(at, this.text.length);
  }

  /** Steps over one character of expandable text, or over the escape, braced variable or subexpression that it starts. */
  #afterExpandable(at: number): number {
    if (this.text[at] === '`' || this.text.startsWith('$$', at)) return at + 2;
    if (this.text.startsWith('${', at)) return this.#endOfBracedName(at);
    return this.text.startsWith('$(', at) ? this.#endOfSubexpression(at) : at + 1;
  }

  #endOfString(start: number): number {
    const quotes = quotesLike(this.text.charAt(start));
    for (let at = start + 1; at < this.text.length;) {
      if (quotesLike(this.text.charAt(at)) !== quotes)
        at = quotes === DOUBLE_QUOTES ? this.#afterExpandable(at) : at + 1;
      else if (quotesLike(this.text.charAt(at + 1)) === quotes) at += 2;
      else return at + 1;
    }
    throw this.#unclosed(start, 1);
  }

  #endOfHereString(): number {
    const start = this.#at;
    const quotes = quotesLike(this.text.charAt(start + 1));
    let at = this.#match(LINE_END, start + 2);
    if (at === undefined) {
      throw new UnreadableText({ kind: 'here-string-header', text: this.text.slice(start, start + 2), start });
    }
    while (at < this.text.length) {
      const endsLine = this.text[at] === '\n' || this.text[at] === '\r';
      if (endsLine && quotesLike(this.text.charAt(at + 1)) === quotes && this.text[at + 2] === '@') return at + 3;
      const escapesLineEnd: boolean = this.text[at] === '`' && /[\r\n]/.test(this.text.charAt(at + 1));
      at = quotes === DOUBLE_QUOTES && !escapesLineEnd ? this.#afterExpandable(at) : at + 1;
    }
    throw this.#unclosed(start, 2);
  }

  /** Inside text, PowerShell finds the end of `$(` by counting parentheses, even those in quotes and comments. */
  #endOfSubexpression(start: number): number {
    let depth = 0;
    for (let at = start + 1; at < this.text.length; at++) {
      if (this.text[at] === '(') depth++;
      else if (this.text[at] === ')' && --depth === 0) return at + 1;
    }
    throw this.#unclosed(start, 2);
  }

  #endOfBracedName(start: number): number {
    for (let at = start + 2; at < this.text.length; at += this.text[at] === '`' ? 2 : 1) {
      if (this.text[at] === '}') return at + 1;
    }
    throw this.#unclosed(start, 2);
  }

  #endOfComment(): number {
    const end = this.text.indexOf('#>', this.#at + 2);
    if (end < 0) throw this.#unclosed(this.#at, 2);
    return end + 2;
  }

  #unclosed(start: number, length: number): UnreadableText {
    return new UnreadableText({ kind: 'unclosed', text: this.text.slice(start, start + length), start });
  }
}
