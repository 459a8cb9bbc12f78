/** Tells a secret that a resource hides, by omitting, masking or hashing it, from one that has changed. */
import { createHash, getHashes } from 'node:crypto';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { get, isObject, isSecure, objectOf, type Value } from '../../value/value.js';

const MASK_WORD =
  /^[<[({*_ ]*(secure ?(value|string|object)|redacted|hidden|masked|sensitive( value)?|filtered|withheld|not shown|value_specified_in_no_log_parameter|System\.(Security\.SecureString|Management\.Automation\.PSCredential))[>\])}*_ ]*$|^[<[(](secret|password|encrypted|protected|set)[>\])]$/i;
const MASK = /^([*•●]+|[x#.]{3,})$/i;
/** A mask that leaves a few characters of the secret at either end, as in `****1234`. */
const PARTIAL_MASK = /^([^*•●]{0,8})[*•●]{3,}([^*•●]{0,4})$/;
/** The crypt and PHC formats, LDAP's, those of PostgreSQL, MySQL and Django, and digests named by their algorithm. */
const TAGGED_HASH =
  /^(!*\$[a-z0-9-]{1,20}\$\S{8,}|\{[a-z0-9_-]{3,20}\}\S{16,}|(md5|sha-?\d+|scram-sha-\d+|pbkdf2[\w-]*|bcrypt\w*|scrypt|argon2\w*)[:$=-]\S{8,}|md5[0-9a-f]{32}|\*[0-9a-f]{40})$/i;
const HEX_DIGEST = /^([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{56}|[0-9a-f]{64}|[0-9a-f]{96}|[0-9a-f]{128})$/i;
const HEX_KEY = /^[0-9a-f-]{16,}$/i;
const DIGESTS = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512'];

/** The value without the wrappers of its secure parts. `onSecure` is called with the content of each. */
export function unwrap(value: Value, onSecure?: (content: Value) => void): Value {
  if (isSecure(value)) {
    const content = unwrap(get(value, 'secureString') ?? get(value, 'secureObject') ?? null, onSecure);
    onSecure?.(content);
    return content;
  }
  if (Array.isArray(value)) return value.map((item) => unwrap(item, onSecure));
  if (!isObject(value)) return value;
  return objectOf(Object.entries(value).map(([key, member]) => [key, unwrap(member, onSecure)]));
}

/** Whether the returned text is a common digest of the desired one, perhaps after the name of its algorithm. */
function isDigestOf(desired: string, returned: string): boolean {
  const encoded = /^(?:\{?(?:md5|sha-?\d*)[}:=-])?([\w+/=]{22,128})$/i.exec(returned)?.[1];
  if (encoded === undefined) return false;
  return DIGESTS.filter((algorithm) => getHashes().includes(algorithm)).some((algorithm) =>
    [Buffer.from(desired), Buffer.from(desired, 'utf16le')].some((bytes) => {
      const digest = createHash(algorithm).update(bytes).digest();
      return digest.toString('hex') === encoded.toLowerCase() || digest.toString('base64') === encoded;
    }),
  );
}

/** Whether a resource returned a mask, such as `********`, for the desired value. */
export function isMasked(desired: Value, returned: Value | undefined): boolean {
  if (typeof returned !== 'string') return false;
  if (MASK.test(returned) || MASK_WORD.test(returned)) return true;
  const text = typeof desired === 'string' ? desired : '';
  const [, start, end = ''] = PARTIAL_MASK.exec(returned) ?? [];
  return start !== undefined && text.startsWith(start) && text.endsWith(end);
}

/** Whether a resource omitted a value, masked it, or returned a digest that is provably that value's. */
export function isConcealed(desired: Value, returned: Value | undefined): boolean {
  if (returned === undefined || returned === null || isMasked(desired, returned)) return true;
  return typeof desired === 'string' && typeof returned === 'string' && isDigestOf(desired, returned);
}

/** Whether the returned value is a hash that names its algorithm, and the secret is not such a hash itself. */
export function isTaggedHash(secret: Value, returned: Value | undefined): boolean {
  const isTagged = (value: Value | undefined): boolean => typeof value === 'string' && TAGGED_HASH.test(value);
  return isTagged(returned) && !isTagged(secret);
}

/** Whether what a resource returned for a wholly secret value says nothing of it. A salted hash cannot be checked. */
export function isHidden(secret: Value, returned: Value | undefined): boolean {
  if (isConcealed(secret, returned) || isTaggedHash(secret, returned)) return true;
  // Many keys are hexadecimal. Another hexadecimal value in the place of one is another key.
  return (
    typeof returned === 'string' && HEX_DIGEST.test(returned) && !(typeof secret === 'string' && HEX_KEY.test(secret))
  );
}

/** The secrets that a text was built from: those in it that were known before the text itself was. */
export function secretsIn(text: string, sensitive: SensitiveValues): string[] {
  const found: string[] = [];
  for (const [known, { secret }] of sensitive.all) {
    if (known === text) break;
    if (secret && text.includes(known)) found.push(known);
  }
  return found;
}

/** Whether the returned text is the desired one, with some of the secrets in it masked or hashed. */
export function isHiddenInPlace(desired: string, returned: string, secrets: readonly string[]): boolean {
  // An intermediate result, such as an inner concat(), holds public text too, so the shortest secrets go first.
  let pieces = [desired];
  for (const secret of secrets.toSorted((a, b) => a.length - b.length)) {
    pieces = pieces.flatMap((piece, i) =>
      i % 2 === 1 ? piece : piece.split(secret).flatMap((text, n) => (n === 0 ? text : [secret, text])),
    );
  }
  // Public text and secrets now alternate, with public text at both ends.
  let at = 0;
  for (const [i, piece] of pieces.entries()) {
    let end = at + piece.length;
    if (!returned.startsWith(piece, at)) {
      const next = pieces[i + 1] ?? '';
      end = i === pieces.length - 2 ? returned.length - next.length : returned.indexOf(next, at + 1);
      if (i % 2 === 0 || end <= at || !isHidden(piece, returned.slice(at, end))) return false;
    }
    at = end;
  }
  return at === returned.length;
}
