/** Rewrites the parts of a Rust pattern that JavaScript lacks: flags with a scope, and classes that nest or combine. */

/** An escape, the start of a group or class, a repeat, or one character. */
const TOKEN =
  /\\[pPx]\{[^}]*\}|\\[pP][A-Z]|\\x[\da-fA-F]{2}|\\u[\da-fA-F]{4}|\\k<\w+>|\\[^]|\[:\^?[a-z]+:\]|\(\?#[^)]*\)|\(\?[a-zA-Z-]+[:)]|\(\?(?:[:=!>]|<[=!]|P?<\w+>)|\{\d*,\d*\}|\{\d+\}|&&|--|~~|[^]/gu;
const REPEAT = /^(?:[*+?]|\{.+\})$/;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/**
 * Rewrites a pattern for JavaScript's `u` flag. `translate` rewrites one escape or POSIX class. Atomic groups and
 * possessive repeats become plain ones, which match at least as much. It throws on what it cannot rewrite.
 */
export function rewritePattern(pattern: string, translate: (token: string) => string): string {
  const tokens = (pattern.match(TOKEN) ?? []).reverse();
  const next = (): string => {
    const token = tokens.pop();
    if (token === undefined) throw new SyntaxError('A class is not closed.');
    return token;
  };
  const outer: string[] = [];
  let flags = '';

  /** Reads a class whose opening bracket has been consumed. The result matches one character. */
  function characterClass(): string {
    const isNegated = tokens.at(-1) === '^' && next() === '^';
    let result = union(true);
    for (let operator = next(); operator !== ']'; operator = next()) {
      const other = union(false);
      if (operator === '~~') result = `(?:(?!${other})${result}|(?!${result})${other})`;
      else result = `(?:(?${operator === '&&' ? '=' : '!'}${other})${result})`;
    }
    return isNegated ? `(?:(?!${result})[^])` : result;
  }

  function union(isFirst: boolean): string {
    const nested: string[] = [];
    let plain = isFirst && tokens.at(-1) === ']' ? `\\${next()}` : '';
    while (!/^(?:\]|&&|--|~~)$/.test(tokens.at(-1) ?? '')) {
      const token = next();
      if (token === '[') nested.push(characterClass());
      else if (token.startsWith('[:^')) nested.push(`[^${translate(token.replace('^', ''))}]`);
      else plain += token === '^' ? '\\^' : translate(token);
    }
    return `(?:${[inAnyCase(`[${plain}]`), ...nested].join('|')})`;
  }

  /**
   * Under the `i` flag, makes a one-character part ignore letter case, which JavaScript can do only for a whole
   * pattern.
   */
  function inAnyCase(part: string): string {
    if (!flags.includes('i')) return part;
    const folded = new RegExp(part, 'iu');
    const letters = Array.from(LETTERS).filter((letter) => folded.test(letter));
    const isAscii = !/[^\0-\x7f]|\\[pPux]/.test(part);
    return `(?:[${letters.join('')}]|(?![A-Za-z])${part}${isAscii ? '' : `|(?![\\0-\\x7f]|${part})\\p{Cased}`})`;
  }

  function setFlags(token: string): string {
    if (token.endsWith(':')) outer.push(flags);
    const [on = '', off = ''] = token.slice(2, -1).split('-');
    flags = Array.from(flags + on)
      .filter((flag) => !off.includes(flag))
      .join('');
    return token.endsWith(':') ? '(?:' : '';
  }

  function rewrite(token: string): string {
    if (token.startsWith('(?#') || (flags.includes('x') && /^\s$/.test(token))) return '';
    if (flags.includes('x') && token === '#') {
      while (tokens.length > 0 && tokens.pop() !== '\n');
      return '';
    }
    if (/^\(\?[a-zA-Z-]+[:)]$/.test(token)) return setFlags(token);
    if (token.startsWith('(')) {
      outer.push(flags);
      return token.replace('(?>', '(?:').replace('(?P<', '(?<');
    }
    if (token === ')') flags = outer.pop() ?? flags;
    if (token === '[') return characterClass();
    if (REPEAT.test(token)) {
      if (tokens.at(-1) === '+') next();
      return token.replace('{,', '{0,');
    }
    if (token === '.') return flags.includes('s') ? '[^]' : '[^\\n]';
    if (flags.includes('m') && /^[$^]$/.test(token)) return token === '^' ? '(?<![^\\n])' : '(?![^\\n])';
    if (/^[\]{}]$/.test(token)) return `\\${token}`;
    return /^(?:\p{L}$|\\[pPux])/u.test(token) ? inAnyCase(translate(token)) : translate(token);
  }

  let source = '';
  while (tokens.length > 0) source += rewrite(next());
  return source;
}
