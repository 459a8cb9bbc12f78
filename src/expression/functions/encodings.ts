import { isUtf8 } from 'node:buffer';
import { parseJson } from '../../value/json.js';
import type { Invocation } from '../invocation.js';
import { percentDecode, percentEncode } from '../percent.js';
import { STRING } from '../signature.js';
import type { Family } from './builtin.js';
import { textFunction } from './strings.js';
import { uniqueString } from './unique-string.js';

/** The fixed work charged for parsing a URL or hashing, however short the text. */
const SETUP_COST = 200;

function toBase64(text: string): string {
  return Buffer.from(text).toString('base64');
}

function fromBase64(encoded: string, call: Invocation): string {
  const bytes = Buffer.from(encoded, 'base64');
  // Node skips whatever it cannot read, whereas dsc takes only the one right spelling.
  if (bytes.toString('base64') !== encoded) {
    throw call.badValue(0, `${call.label} needs standard base64, with its padding and without white space.`);
  }
  if (!isUtf8(bytes)) throw call.badValue(0, `The bytes that ${call.label} decodes are not UTF-8 text.`);
  return bytes.toString();
}

function fromDataUri(uri: string, call: Invocation): string {
  const comma = uri.indexOf(',');
  const [type = '', ...options] = uri.slice('data:'.length, comma).split(';');
  const others = options.filter((option) => option !== 'base64');
  const isBase64 = uri.startsWith('data:') && comma >= 0 && !/=|^:/.test(type) && others.length < options.length;
  if (isBase64 && /^(charset=[uU][tT][fF]-?8)?$/.test(others.join(';')) && !others.includes('')) {
    return fromBase64(uri.slice(comma + 1), call);
  }
  throw call.badValue(0, "dataUriToString() needs the form 'data:<type>;base64,<data>', with no charset but UTF-8.");
}

function resolveUri(base: string, relative: string): string {
  const resolve = (mark: string): URL => {
    const url = new URL(base.replaceAll('^', mark));
    return relative === '' ? url : new URL(relative.replaceAll('^', mark), url);
  };
  const { href, pathname } = resolve('^');
  if (!(base + relative).includes('^')) return href;
  // Newer releases of Node encode a caret in the path, and dsc does not. A private-use character stands in for it while Node parses.
  const mark = encodeURIComponent('\u{10fffd}');
  return href.replace(pathname, () => resolve(mark).pathname.replaceAll(mark, '^'));
}

export const ENCODINGS: Family = {
  base64: textFunction(toBase64),
  base64ToString: { takes: [STRING], returns: 'string', run: ([text]: [string], call) => fromBase64(text, call) },
  dataUri: textFunction((text) => `data:application/json;base64,${toBase64(text)}`),
  dataUriToString: {
    takes: [STRING],
    returns: 'string',
    effort: 4,
    run: ([uri]: [string], call) => fromDataUri(uri, call),
  },
  uriComponent: textFunction(percentEncode, 32),
  uriComponentToString: {
    takes: [STRING],
    returns: 'string',
    effort: 8,
    run([text]: [string], call) {
      const decoded = percentDecode(text);
      if (decoded === undefined)
        throw call.badValue(0, 'The bytes that uriComponentToString() decodes are not UTF-8 text.');
      return decoded;
    },
  },
  uri: {
    takes: [STRING, STRING],
    returns: 'string',
    effort: 8,
    check([base, relative], call) {
      call.spend(SETUP_COST);
      if (typeof base === 'string' && !URL.canParse(base)) {
        throw call.badArgument(0, 'The first argument of uri() must be an absolute URI, with its scheme.');
      }
      if (typeof relative === 'string' && relative.startsWith('///')) {
        throw call.badArgument(1, "The second argument of uri() cannot start with '///'.");
      }
    },
    run([base, relative]: [string, string], call) {
      try {
        return resolveUri(base, relative);
      } catch {
        throw call.badValue(1, 'uri() cannot make a valid URI of these two parts.');
      }
    },
  },
  json: {
    takes: [STRING],
    effort: 32,
    run([text]: [string], call) {
      let reason = 'it escapes half of a surrogate pair';
      try {
        const value = parseJson(text);
        if (!hasLoneSurrogate(text)) return value;
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        reason = error.message;
      }
      throw call.badValue(0, `json() cannot read its argument: ${reason}.`);
    },
  },
  uniqueString: {
    takes: [STRING],
    rest: STRING,
    returns: 'string',
    effort: 8,
    run(parts: string[], call) {
      call.spend(SETUP_COST);
      return uniqueString(parts.join('-'));
    },
  },
};

function hasLoneSurrogate(json: string): boolean {
  if (!/\\ud/i.test(json)) return false;
  return /\\ud[89a-f]/i.test(json.replace(/\\\\|\\ud[89ab]..\\ud[c-f]../gi, ''));
}
