import { holdsPassword, MENTIONS_PASSWORD } from '../../secrets/passwords.js';
import { child, type Pointer } from '../../value/pointer.js';
import { entriesOf, isObject, type Value } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const literalSecret: Rule = {
  id: 'literal-secret',
  level: 'warning',
  summary: "A password is written into an instance's properties.",
  help: 'Everyone who can read the repository can read it. Pass it in a secureString or secureObject parameter, and change the password.',
  checkDesiredState({ scopes, instances }, { report }) {
    const files = new Set(scopes.map(({ scope }) => scope.file));
    if (![...files].some(({ text }) => MENTIONS_PASSWORD.test(text))) return;
    // The copies of a loop share one written instance.
    for (const instance of new Set(instances.filter(({ role }) => role === undefined).map((one) => one.instance))) {
      for (const pointer of passwordsIn(instance.properties ?? null, `${instance.pointer}/properties`)) {
        report({
          file: instance.scope.file.path,
          pointer,
          onKey: true,
          message:
            'A password is written here, where everyone who can read the repository sees it. Pass it in a secure parameter, and change the password.',
        });
      }
    }
  },
};

function passwordsIn(value: Value, pointer: Pointer): Pointer[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => passwordsIn(item, `${pointer}/${index}`));
  if (!isObject(value)) return [];
  return entriesOf(value).flatMap(([key, member]) =>
    holdsPassword(key, member, value) ? child(pointer, key) : passwordsIn(member, child(pointer, key)),
  );
}
