/** Tells a password that is written in a document. Unlike redaction, which may guess, this must be nearly certain. */
import { get, type Value, type ValueObject } from '../value/value.js';
import { isSecretName, isSecretText, namesOf } from './secret-names.js';

/** A file that lacks this has no password that `holdsPassword` would find. */
export const MENTIONS_PASSWORD = /pass[wp]|pwd|secret|token|api.?key/i;

const PASSWORD_NAME =
  /(?:password|passwd|passphrase|.pwd|(?:client|shared|app).?secret|^secret|api.?key|(?:access|auth|api|bearer).?token)$/i;
/** An expression, or a placeholder that a pipeline or the reader is meant to replace. */
const NOT_LITERAL =
  /^(?:\[(?!\[).*\]|<.*>|__.*__|%\w+%|\$(?:env:\w+|[A-Z_]+)|[*x.\s]+)$|[$#]\{.*\}|\{\{.*\}\}|\$\(.*\)/s;
const LONGEST_PASSWORD = 2000;
const IN_CONNECTION_STRING = /^[\w ]+=[^\n]*; ?(?:password|pwd)=([^;\n]+)/i;

function isLiteral(text: string): boolean {
  return text.length <= LONGEST_PASSWORD && !NOT_LITERAL.test(text);
}

/** Whether the member `key` of `holder` is a password itself, or a connection string with one. */
export function holdsPassword(key: string, value: Value, holder: ValueObject): boolean {
  if (typeof value === 'number') return key.toLowerCase() === 'password' && value > 999;
  // A secure value and a registry value have their text in a wrapper.
  const text = get(value, 'secureString') ?? get(value, 'String') ?? value;
  if (typeof text !== 'string' || !isLiteral(text)) return false;
  const embedded = IN_CONNECTION_STRING.exec(text)?.[1];
  if (embedded !== undefined) return isLiteral(embedded);
  return namesOf(key, holder).some(
    (name) => PASSWORD_NAME.test(name) && isSecretName(name) && isSecretText(name, text),
  );
}
