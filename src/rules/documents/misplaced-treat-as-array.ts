import { ARRAY_MARKER, isNumbered } from '../../document/dialects/winget.js';
import { mayContain } from '../../document/may-contain.js';
import { search } from '../../value/search.js';
import { isObject, type Value } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const misplacedTreatAsArray: Rule = {
  id: 'misplaced-treat-as-array',
  level: 'error',
  summary: 'treatAsArray stands among keys that are not numbers.',
  help: 'It turns only the object that holds it into an array. Indent it to the level of the numbered keys, or write a plain list.',
  dialect: 'winget',
  checkScope(evaluated, context) {
    if (!mayContain(evaluated.scope, ARRAY_MARKER)) return;
    for (const instance of evaluated.scope.instances) {
      if (evaluated.containers.has(instance)) continue;
      for (const { pointer, value } of search(instance.properties, hasStrayMarker)) {
        const [list] = Object.entries(value as object).find(([, member]) => isNumbered(member as Value)) ?? [];
        const message =
          list === undefined
            ? `'${ARRAY_MARKER}' works only in an object whose other keys are all numbers. Remove it, or number the items.`
            : `'${ARRAY_MARKER}' is indented beside '${list}', which therefore stays an object. Indent it inside '${list}'.`;
        context.report({
          pointer: `${instance.pointer}/properties${pointer}/${ARRAY_MARKER}`,
          onKey: true,
          message,
        });
      }
    }
  },
};

function hasStrayMarker(value: Value): boolean {
  return isObject(value) && Object.hasOwn(value, ARRAY_MARKER) && !isNumbered(value);
}
