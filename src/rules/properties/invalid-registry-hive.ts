import type { Pointer } from '../../value/pointer.js';
import { get, type Value } from '../../value/value.js';
import type { Rule } from '../rule.js';

const HIVES = new Map([
  ['HKLM', 'HKEY_LOCAL_MACHINE'],
  ['HKCU', 'HKEY_CURRENT_USER'],
  ['HKCR', 'HKEY_CLASSES_ROOT'],
  ['HKU', 'HKEY_USERS'],
  ['HKCC', 'HKEY_CURRENT_CONFIG'],
]);
const HIVE = [...HIVES].flat().join('|');
/** Every release compares the text before the first backslash with these names, letter case included. */
const VALID = new RegExp(`^(?:${HIVE})(?:\\\\|$)`);
const NEARLY_VALID = new RegExp(`(?:^|[\\\\:\\s])(${HIVE})\\b`, 'i');

export const invalidRegistryHive: Rule = {
  id: 'invalid-registry-hive',
  level: 'error',
  summary: "A registry resource's 'keyPath' does not start with a hive that the resource knows.",
  help: "Start the path with a hive in capitals and a backslash, as in 'HKLM\\Software'. PowerShell's 'HKLM:' is refused.",
  checkType({ known: { type }, instances }, { report }) {
    const isList = type === 'Microsoft.Windows/RegistryList';
    if (!isList && type !== 'Microsoft.Windows/Registry') return;
    for (const { desired } of instances) {
      const check = (entry: Value | undefined, key: string, inside: Pointer): void => {
        const keyPath = get(entry, 'keyPath');
        if (typeof keyPath !== 'string' || VALID.test(keyPath)) return;
        report({
          file: desired.file,
          pointer: `${desired.pointer}/properties/${key}${inside}`,
          message: `'keyPath' does not start with a hive that '${type}' knows. ${adviceOn(desired.taints.has(key) ? '' : keyPath)}`,
          level: desired.skipped ? 'warning' : undefined,
          defaultOf: desired.defaults.get(key),
        });
      };
      const entries = desired.properties?.registryEntries;
      if (!isList) check(desired.properties, 'keyPath', '');
      else if (Array.isArray(entries))
        entries.forEach((entry, at) => check(entry, 'registryEntries', `/${at}/keyPath`));
    }
  },
};

function adviceOn(keyPath: string): string {
  const meant = NEARLY_VALID.exec(keyPath)?.[1]?.toUpperCase();
  return meant === undefined
    ? `Start it with one of ${[...HIVES.keys()].join(', ')} or their long names, and a backslash.`
    : `Start it with exactly '${meant}\\', in capitals and with no colon.`;
}
