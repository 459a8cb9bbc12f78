/** Tells from its name whether a parameter, a property or a setting holds a secret. */
import { get, isObject, type Value, type ValueObject } from '../value/value.js';

/** The last word of a name, or its last two. `passwordLength` and `tokenUrl` describe a secret without holding one. */
const SECRET_ENDING =
  /(password|passwd|passphrase|secret|token|credentials?|connectionstring|securestring|secureobject|(api|access|account|private|secret|client|license|licence|product|encryption|signing|shared|storage|master)key)$/;
const SECRET_WORD = /(^|[^A-Za-z])(pwd|pat|PWD|PAT)$|(Pwd|Pat|PAT)$/;
/** A name that starts with a verb may be a switch, as `requirePassword` is and `storePassword` often is not. */
const SWITCH = /^(is|has|use|show|allow|permit|enable|disable|require|store|save|skip|no)[A-Z_-]/;

/** Endings that mean a secret when the value is text, and something else when it is a number, as `pass: 2` in fstab. */
const TEXT_ENDING =
  /(passwords|secrets|tokens|passcode|connectionstrings|connstr|keymaterial|(require|key|store|db|user|admin|root|smtp|ssh)pass|(root|bind|admin)pw|masterauth|(api|private|access)keys|(auth|app|hmac|sas|session|subscription|registration|activation|recovery|decryption|validation|priv)key)$/;
const TEXT_WORD =
  /(^|[^A-Za-z])(pass|pw|psk|creds|jwt|PASS|PW|PSK|CREDS|JWT)$|(Pass|Pw|Psk|PSK|Creds)$|^[Aa]uthorization$/;
/** Words after a secret's name that only say which form it has, as in `secretValue` and `privateKeyPem`. */
const FORM =
  /(?:[\s_.-]?(?:value|(?:plain|clear)?text|plain|string|data|content|pem|json|hash|hex|base64|b64|\d)){1,3}$/i;

const SWITCH_POSITION =
  /^(?:\d|true|false|yes|no|on|off|always|never|enabled?|disabled?|present|absent|none|required|optional|not ?configured)$/i;

const PAIR_NAME = /^(?:name|key|value_?name|variable|setting)$/i;
const PAIR_VALUE = /^(?:values?|value_?data|data)$/i;

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '');
}

function endsInSecret(name: string): boolean {
  return SECRET_ENDING.test(lettersOf(name)) || SECRET_WORD.test(name);
}

/** Whether a parameter or property of this name most likely holds a secret, whatever its type. */
export function isSecretName(name: string): boolean {
  return !SWITCH.test(name.charAt(0).toLowerCase() + name.slice(1)) && endsInSecret(name);
}

/** Whether text under this name is most likely a secret. It holds for every name that `isSecretName` accepts. */
export function isSecretTextName(name: string): boolean {
  if (!/pa[st]|pw|psk|secr|secu|token|cred|conn|key|auth|jwt/i.test(name)) return false;
  return [name, name.replace(FORM, '')].some(
    (form) => endsInSecret(form) || TEXT_ENDING.test(lettersOf(form)) || TEXT_WORD.test(form),
  );
}

/** The position of a switch, as in `ClearTextPassword: Disabled`, or one digit. */
export function isSwitchPosition(text: string): boolean {
  return SWITCH_POSITION.test(text);
}

function hasFreeText(value: Value): boolean {
  if (Array.isArray(value) || isObject(value)) return Object.values(value).some(hasFreeText);
  return typeof value === 'string' && value !== '' && !isSwitchPosition(value);
}

/**
 * Whether this value under this name is most likely a secret. `holder` is the object that has it, which may be a pair
 * such as `{name: DB_PASSWORD, value: …}`.
 */
export function looksSecret(name: string, value: Value, holder?: Value): boolean {
  if (value === null || typeof value === 'boolean') return false;
  if (isSecretTextName(name)) return isSecretName(name) || hasFreeText(value);
  return PAIR_VALUE.test(name) && isObject(holder) && namesSecret(holder) && hasFreeText(value);
}

function namesSecret(pair: ValueObject): boolean {
  return Object.keys(pair).some((key) => {
    const name = PAIR_NAME.test(key) ? get(pair, key) : undefined;
    return typeof name === 'string' && isSecretTextName(name);
  });
}
