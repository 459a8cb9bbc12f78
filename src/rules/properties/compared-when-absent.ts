import { child } from '../../value/pointer.js';
import { entriesOf } from '../../value/value.js';
import type { Rule } from '../rule.js';
import { isFirstNotice, isRunByDsc } from './traps.js';

export const comparedWhenAbsent: Rule = {
  id: 'compared-when-absent',
  level: 'notice',
  summary: "dsc compares a property beside '_exist: false', and so reports drift on what is already absent.",
  help: "Keep only the properties that identify the instance beside '_exist: false'.",
  checkType(type, { report }) {
    const { keys, required = [], capabilities, isAdapted } = type.known;
    if (isAdapted || capabilities.includes('test')) return;
    for (const { desired, schemaProblems } of type.instances) {
      if (desired.properties?._exist !== false || schemaProblems.length > 0 || !isRunByDsc(desired)) continue;
      // A computed '_exist' is true for other values of the parameters, and then the properties are needed.
      if (desired.instance.properties?._exist !== false) continue;
      const identifying = [...(keys ?? []).map(({ name }) => name), ...required].map((name) => name.toLowerCase());
      const [extra] =
        entriesOf(desired.properties).find(
          ([key, value]) => value !== null && !/^[_$]/.test(key) && !identifying.includes(key.toLowerCase()),
        ) ?? [];
      if (identifying.length === 0 || extra === undefined || !isFirstNotice(this, type)) continue;
      report({
        file: desired.file,
        pointer: child(`${desired.pointer}/properties`, extra),
        onKey: true,
        message: `dsc compares '${extra}' even beside '_exist: false', so it reports drift after the removal unless the resource still returns that value. Keep only the properties that identify the instance, here and in the rest of this document.`,
      });
    }
  },
};
