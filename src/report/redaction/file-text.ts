/** Tells the text of a file, whose lines only the machine may have, from an ordinary value such as a name or a state. */
import { isSecretText, isSwitchPosition } from '../../secrets/secret-names.js';
import { entriesOf, isObject, objectOf, type Value } from '../../value/value.js';
import { looksRandom, positionalPasswordAt, settingIn } from './machine-lines.js';

/** The names under which resources return a file, whole or as an array of lines. */
const FILE_PROPERTY = /(?:^|[_.-])(?:contents?|text|body|lines?|script|conf(?:ig)?)$|^file_?(?:data|content)$/i;
const CAMEL_FILE_PROPERTY = /[a-z](?:Contents?|Body|Lines)$/;
/** The names of values that are random but public. */
const IDENTIFIER_PROPERTY =
  /(?:id|hash|sha\d*|md5|digest|checksum|print|commit|rev|revision|ref|etag|serial|name|version)$/i;

const SHORT_WORD = /^[A-Za-z][a-z]{0,6}$/;
const NUMBER_OR_VERSION = /^(?:\d{1,5}|v?\d+(?:\.\d+){1,3}(?:-[a-z]+[.\d]*)?)$/;
const PATH = /^(?:[~.]{0,2}(?:\/[a-z][a-z\d_.-]*){2,}\/?|[A-Za-z]:\\[\w.\\ ()-]*)$/;
const ASSIGNMENT = /^(?:export )?\w[\w.-]* ?=/;
const LONE_TOKEN = /^[\w+/=-]{16,}$/;

function isPlainValue(text: string): boolean {
  return isSwitchPosition(text) || [SHORT_WORD, NUMBER_OR_VERSION, PATH].some((form) => form.test(text));
}

/** Whether one line has the form of a file that holds a password, whichever property it is under. */
function isCredentialLine(line: string): boolean {
  if (positionalPasswordAt(line) !== undefined) return true;
  // A directive such as `requirepass x`. A title such as `Password policy` starts with a capital.
  const setting = /^[a-z][a-z_-]*\s+\S+$/.test(line) ? settingIn(line) : undefined;
  return setting !== undefined && isSecretText(setting.key, setting.value);
}

/** The value of a top-level property, with `change` applied to each string in it that is the text of a file. */
export function mapFileTexts(
  property: string,
  actual: Value,
  desired: Value | undefined,
  change: (text: string) => string,
): Value {
  const desiredTexts = [desired].flat().filter((item) => typeof item === 'string');
  const hasLines = desiredTexts.some((text) => text.includes('\n'));
  const hasAssignments = desiredTexts.some((text) => ASSIGNMENT.test(text));
  // Where the document itself has a long random value, such as a thumbprint, the machine's is one of the same kind.
  const expectsToken = desired === undefined || desiredTexts.some((text) => LONE_TOKEN.test(text) && /\d/.test(text));

  const isFileText = (key: string, text: string): boolean => {
    if (hasLines || text.includes('\n')) return true;
    if (isPlainValue(text)) return false;
    if (hasAssignments || FILE_PROPERTY.test(key) || CAMEL_FILE_PROPERTY.test(key)) return true;
    if (LONE_TOKEN.test(text) && looksRandom(text)) return !expectsToken && !IDENTIFIER_PROPERTY.test(key);
    return isCredentialLine(text);
  };
  const visit = (key: string, value: Value): Value => {
    if (Array.isArray(value)) return value.map((item) => visit(key, item));
    if (isObject(value)) return objectOf(entriesOf(value).map(([name, member]) => [name, visit(name, member)]));
    return typeof value === 'string' && isFileText(key, value) ? change(value) : value;
  };
  return visit(property, actual);
}
