import { nearest } from '../../base/suggest.js';
import { child } from '../../value/pointer.js';
import type { Rule } from '../rule.js';

/** Shorter names are too often a letter or two from another real one. */
const SHORTEST_NAME = 5;

export const misspeltProperty: Rule = {
  id: 'misspelt-property',
  level: 'warning',
  summary: "A property is nearly one that the resource's schema names, and the schema lets any other pass.",
  help: 'Nothing refuses it, so the resource most likely runs without it. Fix the name.',
  checkInstance({ desired: { instance, properties }, known, schemaProblems }, { report }) {
    if (known?.openKeys === undefined || properties === undefined || schemaProblems.length > 0) return;
    const { openKeys, type } = known;
    for (const key in properties) {
      if (key.length < SHORTEST_NAME || openKeys.includes(key)) continue;
      const absent = openKeys.filter(
        (name) => !Object.hasOwn(properties, name) && Math.abs(name.length - key.length) < 2,
      );
      const meant = nearest(key, absent);
      // Resources written in PowerShell take their properties in any letter case.
      if (meant === undefined || meant.toLowerCase() === key.toLowerCase() || meant.at(0) !== key.at(0)) continue;
      const message = `'${key}' is not a property that '${type}' declares. Did you mean '${meant}'?`;
      const pointer = child(`${instance.pointer}/properties`, key);
      report({ pointer, onKey: true, message, fix: { safe: false, edits: [{ kind: 'rename', pointer, to: meant }] } });
    }
  },
};
