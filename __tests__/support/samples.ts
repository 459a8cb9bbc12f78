import { SCHEMA } from './repo.js';

/** A document with one Echo instance, whose output is on line 6. */
export function echoDocument(output, name = 'Echo') {
  return `$schema: ${SCHEMA}
resources:
- name: ${name}
  type: Microsoft.DSC.Debug/Echo
  properties:
    output: ${JSON.stringify(output)}
`;
}

export const VALID = echoDocument('hello');

/** Its one finding is `undefined-parameter`, on line 6. */
export const BROKEN = echoDocument("[parameters('absent')]");

/** Drifted on every machine, in the property on line 6. */
export const DRIFTED = `$schema: ${SCHEMA}
resources:
- name: System
  type: Microsoft/OSInfo
  properties:
    architecture: abacus
`;
