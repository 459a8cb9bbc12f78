/** Percent-encoding as dsc does it, which is not quite as JavaScript does. */

const UNRESERVED = /^[\w.~-]*$/;
const MARKS = /[!'()*]/g;

export function percentEncode(text: string): string {
  if (UNRESERVED.test(text)) return text;
  const encoded = encodeURIComponent(text.toWellFormed());
  return encoded.replace(MARKS, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** Decodes percent-escapes, and keeps a `%` that starts none. Undefined when the bytes are not UTF-8. */
export function percentDecode(text: string): string | undefined {
  if (!text.includes('%')) return text;
  try {
    return decodeURIComponent(text.replace(/%(?![\da-f]{2})/gi, '%25'));
  } catch {
    return undefined;
  }
}
