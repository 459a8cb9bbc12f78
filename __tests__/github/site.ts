import { SCHEMA } from '../support/repo.js';
import { storeManifest } from '../support/store.js';

/** A document whose first line is `$schema`, and whose second is the first of `body`. */
export const documentOf = (...body) => [`$schema: ${SCHEMA}`, ...body, ''].join('\n');

/** Five lines and one for each of `more`: `value` is on the fifth. */
export const stored = (key, value, ...more) => [
  `  - name: ${key}`,
  '    type: Test/Store',
  '    properties:',
  `      key: ${key}`,
  `      value: ${value}`,
  ...more.map((line) => `      ${line}`),
];

/** Four lines, with an invalid reference on the fourth. */
export const dangling = (name) => [
  `  - name: ${name}`,
  '    type: Microsoft/OSInfo',
  '    dependsOn:',
  `      - "[resourceId('Microsoft/OSInfo', 'nowhere')]"`,
];

export const MANIFEST = { 'store.dsc.resource.json': storeManifest() };

/** The value of `motd` is on line 7. */
export const SITE = {
  ...MANIFEST,
  'site.dsc.yaml': documentOf('resources:', ...stored('motd', 'welcome'), ...stored('zone', 'utc')),
};

/** An error on line 6. */
export const BROKEN = documentOf('resources:', ...dangling('first'));
