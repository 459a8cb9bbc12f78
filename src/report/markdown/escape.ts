/**
 * Escapes users' text for Markdown. GitHub links mentions, issue numbers and URLs in the rendered page, backslashes or
 * not, and leaves only code alone. So whatever is not an ordinary word is set as code.
 */
import { printable, shorten } from '../../base/printable.js';

const LONGEST_NAME = 200;
const LONGEST_PROSE = 1000;

/** Matches a phrase in single quotes, as messages give names, or else one word. A placeholder counts as one word. */
const TOKEN = /(\(?)'([^']+)'(?=[).,;:?]*(?: |$))([).,;:?]*)|(?:<[\w ]+>|\S)+/g;
const ORDINARY_WORD = /^["'(]*[\p{L}\p{N}]+(?:['’/-][\p{L}\p{N}]+|\.\d{1,2}(?![\p{L}\p{N}]))*["').,;:?!…]*$/u;
/** Words that GitHub turns into links, such as commit ids and advisory numbers. */
const REFERENCE = /\b(?:www\b|[\da-f]{7,}|gh-\d+|cve-\d+|ghsa-\w+)\b/i;

function backticksFor(text: string, fewest: number): string {
  let longest = fewest - 1;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return '`'.repeat(longest + 1);
}

function span(text: string): string {
  const ticks = backticksFor(text, 1);
  const padding = /^[` ]|[` ]$|^$/.test(text) ? ' ' : '';
  return ticks + padding + text + padding + ticks;
}

export function code(text: string): string {
  return span(shorten(printable(text), LONGEST_NAME));
}

/** A sentence on one line, with its quoted names and unusual words set as code. */
export function prose(text: string): string {
  const line = shorten(printable(text).replace(/\s+/g, ' ').trim(), LONGEST_PROSE);
  const marked = line.replace(TOKEN, (token, open: string, quoted: string | undefined, close: string) => {
    if (quoted !== undefined) return open + span(quoted) + close;
    if (ORDINARY_WORD.test(token) && !REFERENCE.test(token)) return token;
    const stop = /(?<=.)[.,;:]$/.exec(token)?.[0] ?? '';
    return span(token.slice(0, token.length - stop.length)) + stop;
  });
  // At the start of a line, `1.` would open a list.
  return marked.replace(/^(\d+)([.)])/, '$1\\$2');
}

/** A fenced code block. The lines must already be free of control characters. */
export function fence(language: string, lines: string[]): string {
  const body = lines.join('\n');
  const ticks = backticksFor(body, 3);
  return `${ticks}${language}\n${body}\n${ticks}`;
}

/** A path as part of a URL. */
export function encodePath(path: string): string {
  return encodeURIComponent(path.toWellFormed())
    .replaceAll('%2F', '/')
    .replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
}

/** `file:line`, as a link if there is a URL to append the path to. */
export function fileLink(linkBase: string | undefined, file: string, line: number): string {
  const text = code(`${file}:${line}`);
  // Not every file that an option names is in the repository.
  if (linkBase === undefined || /^(?:\.\.\/|\/|[a-z]:\/|<)/i.test(file)) return text;
  return `[${text}](${linkBase.replace(/\/$/, '')}/${encodePath(file)}#L${line})`;
}
