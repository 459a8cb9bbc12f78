/** Translates a pattern in Rust's syntax, which the reference validator uses, to the nearest JavaScript one. */
import { rewritePattern } from './rust-pattern.js';

export interface PatternMatcher {
  test(text: string): boolean;
}

const POSIX_CLASSES: Partial<Record<string, string>> = {
  alnum: 'A-Za-z0-9',
  alpha: 'A-Za-z',
  ascii: '\\x00-\\x7f',
  blank: ' \\t',
  cntrl: '\\x00-\\x1f\\x7f',
  digit: '0-9',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-\\/:-@\\[-`\\{-~',
  space: '\\s',
  upper: 'A-Z',
  word: '\\w',
  xdigit: '0-9A-Fa-f',
};

/** What JavaScript lacks or refuses: flags in mid-pattern, atomic groups, possessive repeats, some escapes. */
const RUST_ONLY = /\(\?[a-zA-Z-]+[:)]|\(\?[>#]|[*+?}]\+|\{,|\[:\^?[a-z]+:\]|\\[apPhKGUZ]/;
/** What JavaScript would read differently: set operations, and classes that nest or start with a bracket. */
const RUST_CLASSES = /&&|\[[^\]]*(?:\w--\w|~~)[^\]]*\]|\[\^?\][^\]]*\]|\[[^\]\\]*\[[^\]\\]*\][^[\]\\]*\]/;
/**
 * What the reference validator refuses, unless a look-around or a back-reference makes it use its backtracking engine.
 */
const REFUSED = /\(\?[>#]|\\[KG]|\{,\d/;
/** Node 24 accepts flags on a group, but its `(?i:B+a*)` does not match `b`. */
const SCOPED_FLAGS = /\(\?[ims-]+:/;
const RICHER = /\(\?<?[=!]|\\[1-9k]/;
const TOKENS = /\\[pPx]\{[^}]*\}|\\[pP][A-Z]|\\[^]|\[:[a-z]+:\]|\(\?P</gu;

function translate(token: string): string {
  if (token === '(?P<') return '(?<';
  if (token.startsWith('[:')) return POSIX_CLASSES[token.slice(2, -2)] ?? token;
  if (token === '\\A') return '(?<![\\s\\S])';
  if (token === '\\z') return '(?![\\s\\S])';
  if (token.startsWith('\\x{')) return `\\u${token.slice(2)}`;
  if (/^\\[pP]\{/.test(token) && !isValid(token)) return token.replace('{', '{Script=');
  if (/^\\[pP][A-Z]$/.test(token)) return `${token.slice(0, 2)}{${token.slice(2)}}`;
  // Rust lets any punctuation be escaped, and JavaScript's Unicode mode does not.
  return /^\\[ -/:-@[-`{-~]$/.test(token) ? `\\x${token.charCodeAt(1).toString(16)}` : token;
}

function isValid(source: string): boolean {
  try {
    return new RegExp(source, 'u') instanceof RegExp;
  } catch {
    return false;
  }
}

/**
 * Rewrites a pattern with Rust-only syntax. If that fails, the result matches everything, so that no value is wrongly
 * refused.
 */
function rewritten(pattern: string): PatternMatcher {
  try {
    return new RegExp(rewritePattern(pattern, translate), 'u');
  } catch {
    // ajv tells patterns apart by their text.
    const anything = { test: () => true, toString: () => pattern };
    return anything;
  }
}

/** Rust's dot stops only at a line feed, and JavaScript's at a carriage return too. */
function withRustDots(source: string): string {
  return source.replace(/\\[^]|\[(?:\\[^]|[^\]\\])*\]?|\./g, (token) => (token === '.' ? '[^\\n]' : token));
}

/** The matcher for a pattern, or undefined if the pattern is invalid. */
export function compilePattern(pattern: string): PatternMatcher | undefined {
  const syntax = pattern.replace(/\\[^KGk1-9]|\[(?:\\[^]|[^\]\\])*\]?/g, '_');
  if (REFUSED.test(syntax) && !RICHER.test(syntax)) return undefined;
  const [prefix = '', flags = ''] = /^(?:\^(?=\(\?[ims]+\)))?\(\?([ims]+)\)/.exec(pattern) ?? [];
  const body = pattern.slice(prefix.length).replace(TOKENS, translate);
  const source = (prefix.startsWith('^') ? '^' : '') + (flags.includes('s') ? body : withRustDots(body));
  if (RUST_CLASSES.test(source) || SCOPED_FLAGS.test(source)) return rewritten(pattern);
  try {
    return new RegExp(source, `${flags}u`);
  } catch (error) {
    return RUST_ONLY.test(source) || (error as Error).message.endsWith('Lone quantifier brackets')
      ? rewritten(pattern)
      : undefined;
  }
}
