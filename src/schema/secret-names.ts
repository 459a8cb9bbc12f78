/** The last word of a name, or its last two. `passwordLength` and `tokenUrl` describe a secret without holding one. */
const SECRET_ENDING =
  /(password|passwd|passphrase|secret|token|credentials?|connectionstring|securestring|secureobject|(api|access|account|private|secret|client|license|licence|product|encryption|signing|shared|storage|master)key)$/;
const SECRET_WORD = /(^|[^A-Za-z])(pwd|pat|PWD|PAT)$|(Pwd|Pat|PAT)$/;
/** A name that starts with a verb is a switch, as in `requirePassword`. */
const SWITCH = /^(is|has|use|show|allow|permit|enable|disable|require|store|save|skip|no)[A-Z_-]/;

/** Whether a parameter or property of this name most likely holds a secret. */
export function isSecretName(name: string): boolean {
  if (SWITCH.test(name.charAt(0).toLowerCase() + name.slice(1))) return false;
  return SECRET_ENDING.test(name.toLowerCase().replace(/[^a-z]/g, '')) || SECRET_WORD.test(name);
}
