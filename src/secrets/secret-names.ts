/**
 * Tells from its name whether a parameter, a property or a setting holds a secret. A weak guess is enough to withhold
 * a value. Only an unambiguous name may change how the value is compared.
 */
import { get, isObject, type Value, type ValueObject } from '../value/value.js';

/** Every name that this file accepts holds one of these, so most names need no further test. */
const HINT = /pa[st]|pw|psk|secr|secu|token|cred|conn|key|auth|jwt/i;

/** The last word of a name, or its last two. `passwordLength` and `tokenUrl` describe a secret without holding one. */
const SECRET_ENDING =
  /(password|passwd|passphrase|secret|token|credentials?|connectionstring|securestring|secureobject|(api|access|account|private|secret|client|license|licence|product|encryption|signing|shared|storage|master)key)$/;
const SECRET_WORD = /(^|[^A-Za-z])(pwd|pat|PWD|PAT)$|(Pwd|Pat|PAT)$/;
/** A name that starts with a verb may be a switch, as `requirePassword` is and `storePassword` often is not. */
const SWITCH = /^(is|has|use|show|allow|permit|enable|disable|require|store|save|skip|no)[A-Z_-]/;
/** Names that count secrets, or that refer to one which is stored elsewhere. */
const NOT_SECRET = /(?:existing|pull)secrets?$|^(?:max|min|num|total)\w*tokens?$/;

/** Endings that mean a secret when the value is text, and something else when it is a number, as `pass: 2` in fstab. */
const TEXT_ENDING =
  /(passwords|passcode|pwd|connectionstrings|connstr|keymaterial|(require|key|store|db|pg|sql|redis|ldap|ftp|mail|user|admin|root|smtp|ssh)pass|(root|bind|admin|db)pw|masterauth|(api|private|access)keys|(auth|app|hmac|sas|session|subscription|registration|activation|recovery|decryption|validation|priv)key)$/;
const TEXT_WORD = /(^|[^A-Za-z])(psk|PSK)$|(Psk|PSK)$/;

/** Endings that often mean a secret, but also have other uses, as in `proxy_pass` and `inputTokens`. */
const WEAK_ENDING = /(?:secrets|tokens|(?:tls|ssl|cert|server|deploy)key|(?<!by|com|sur|tres|over|under|multi)pass)$/;
const WEAK_WORD = /(^|[^A-Za-z])(pw|creds|jwt|PW|CREDS|JWT)$|(Pw|Creds)$|^[Aa]uthorization$|^[A-Z\d_]+_KEY$/;
/** Keys that identify something, or that are public. */
const PUBLIC_KEY =
  /(?:pub|public|host|site|publishable|authorized|gpg|reg|registry|sub|parent|run|sort|partition|range|row|foreign|cache|object|s3|tag|label|parameter|project|routing|idempotency|hot|shortcut)_?key$/i;

/** Words after a secret's name that only say which form it has, as in `secretValue` and `privateKeyPem`. */
const FORM =
  /(?:[\s_.-]?(?:value|(?:plain|clear)?text|plain|string|data|content|pem|json|hash|hex|base64|b64|\d)){1,3}$/i;
/** Words after a secret's name that say which one it is, as in `DB_PASSWORD_PROD` and `SECRET_KEY_BASE`. */
const QUALIFIER =
  /(?:[\s_.-]?(?:prod(?:uction)?|prd|dev(?:elopment)?|test|stag(?:e|ing)|qa|uat|ci|live|local|old|new|current|previous|primary|secondary|backup|admin|root|base|raw|enc(?:rypted|oded)?|eu|us|r[ow]|v?\d)){1,3}$/i;

/** A secret's name anywhere in a longer name, or any key. The value decides whether these hold a secret. */
const MENTIONS_SECRET = /passw(?:or)?d|secret|token|(?:api|access|private)_?key|.key$/i;
const DESCRIBES_SECRET =
  /(?:name|ids?|file|path|dir|ur[il]|endpoint|ref|arn|type|version|format|method|mode|algorithm|encryption|encoding|policy|ttl|lifetime|timeout|interval|age|expir\w*|at|date|set|changed|issuer|audience|header|prefix|store|provider|izer)$/i;
const TOKEN = /^(?=.*\d)(?=.*[A-Za-z])[^\s\\.:/][^\s\\.:]{7,}$/;

const SWITCH_POSITION =
  /^(?:\d|true|false|yes|no|on|off|always|never|enabled?|disabled?|present|absent|none|required|optional|not ?configured)$/i;
const URL_START = /^[a-z]+:\/\//;
/** The directives that name where nginx sends a request, and the forms of such an address. */
const NGINX_PASS = /^(?:proxy|fastcgi|uwsgi|scgi|grpc|memcached)_pass$/;
const UPSTREAM = /^(?:unix:|\$\w+;?$|[\w.-]+(?::\d{2,5};?|;)$)/;
const FILE_PATH = /^(?:[~.]{0,2}\/|[A-Za-z]:\\)[\w./\\ -]*\.\w{2,4};?$/;
/** What follows `passwd` in nsswitch.conf. */
const NAME_SERVICES = /^(?:files|compat|systemd|sss|nis|ldap|db|winbind|cache)(?:\s+(?:[a-z]+|\[[!\w= ]*\]))*$/;
/** What follows `password` in a PAM file. */
const PAM_RULE = /^(?:requisite|required|sufficient|optional|include|substack|\[[^\]]*\])\s+(?:pam_|[a-z]+-)/;

const PAIR_NAME = /(?:name|key|variable|setting)$/i;
const PAIR_VALUE = /(?:values?|value_?data|^data|^val)$/i;

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '');
}

function endsInSecret(name: string): boolean {
  const letters = lettersOf(name);
  return (SECRET_ENDING.test(letters) || SECRET_WORD.test(name)) && !NOT_SECRET.test(letters);
}

/** Whether a parameter or property of this name most likely holds a secret, whatever its type. */
export function isSecretName(name: string): boolean {
  return !SWITCH.test(name.charAt(0).toLowerCase() + name.slice(1)) && endsInSecret(name);
}

function isUnambiguousName(name: string): boolean {
  if (!HINT.test(name)) return false;
  return [name, name.replace(FORM, '')].some(
    (stem) => endsInSecret(stem) || TEXT_ENDING.test(lettersOf(stem)) || TEXT_WORD.test(stem),
  );
}

function isWeakName(name: string): boolean {
  const letters = lettersOf(name);
  return (WEAK_ENDING.test(letters) || WEAK_WORD.test(name)) && !NOT_SECRET.test(letters) && !PUBLIC_KEY.test(name);
}

/** Whether text under this name may be a secret. It holds for every name that `isSecretName` accepts. */
export function isSecretTextName(name: string): boolean {
  if (!HINT.test(name)) return false;
  return [name, name.replace(QUALIFIER, '')].some(
    (stem) => isUnambiguousName(stem) || isWeakName(stem) || isWeakName(stem.replace(FORM, '')),
  );
}

/** Whether the text is the position of a switch, as in `ClearTextPassword: Disabled`, or one digit. */
export function isSwitchPosition(text: string): boolean {
  return SWITCH_POSITION.test(text);
}

/** Whether the text shows that a secret-looking name has its other meaning here. */
function isOrdinarySetting(name: string, text: string): boolean {
  if (text === '' || isSwitchPosition(text.replace(/[,;]$/, ''))) return true;
  if (name === 'passwd') return NAME_SERVICES.test(text);
  if (name === 'password') return PAM_RULE.test(text);
  if (isUnambiguousName(name)) return false;
  if (/tokens$/i.test(name)) return /^\d+$/.test(text);
  if (/key$/i.test(name)) return FILE_PATH.test(text);
  return (/pass$/i.test(name) && URL_START.test(text)) || (NGINX_PASS.test(name) && UPSTREAM.test(text));
}

/** Whether this text under this name may be a secret. */
export function isSecretText(name: string, text: string): boolean {
  if (!HINT.test(name)) return false;
  if (isSecretTextName(name)) return !isOrdinarySetting(name, text);
  const isExcluded = DESCRIBES_SECRET.test(name) || PUBLIC_KEY.test(name) || NOT_SECRET.test(lettersOf(name));
  return MENTIONS_SECRET.test(name) && !isExcluded && TOKEN.test(text);
}

function someText(value: Value, test: (text: string) => boolean): boolean {
  if (Array.isArray(value) || isObject(value)) return Object.values(value).some((member) => someText(member, test));
  return typeof value === 'string' && test(value);
}

/** The names that a member goes by: its key and, in a pair such as `{name: DB_PASSWORD, value: …}`, the pair's name. */
export function namesOf(key: string, holder: Value | undefined): string[] {
  return PAIR_VALUE.test(key) && isObject(holder) ? [key, ...pairNames(holder)] : [key];
}

function pairNames(pair: ValueObject): string[] {
  return Object.keys(pair)
    .filter((key) => PAIR_NAME.test(key))
    .map((key) => get(pair, key))
    .filter((name) => typeof name === 'string');
}

/** Whether a value is withheld for its name. `holder` is the object that has the value under `key`. */
export function looksSecret(key: string, value: Value, holder?: Value): boolean {
  if (value === null || typeof value === 'boolean') return false;
  if (HINT.test(key) && isSecretName(key)) return true;
  return namesOf(key, holder).some((name) => {
    if (isSecretTextName(name)) return someText(value, (text) => isSecretText(name, text));
    return typeof value === 'string' && isSecretText(name, value);
  });
}

/** Whether the name leaves no doubt that the value is a secret, so that a resource may be expected to hide it. */
export function isNamedSecret(key: string, value: Value, holder?: Value): boolean {
  return namesOf(key, holder).some(isUnambiguousName) && looksSecret(key, value, holder);
}
