import { instance } from './forms.js';

export const structure = [
  ['an empty list', { dsc: 'works', text: 'resources: []' }],
  [
    'nulls on optional keys',
    {
      dsc: 'works',
      text: `parameters:\nvariables:\n${instance('dependsOn: ~, condition: ~, copy: ~, metadata: ~, directives: ~')}`,
    },
  ],
  ['any $schema at the top', { dsc: 'works', text: '$schema: anything\nresources: []' }],
  ['no $schema', { dsc: 'fails', text: '---\nresources: [] # error document-schema: $schema' }],
  [
    'a misspelt section is one finding',
    { dsc: 'fails', text: "resource: [] # error unknown-key: Did you mean 'resources'" },
  ],
  [
    'a misspelt section of names is one finding',
    {
      dsc: 'fails',
      text: `variabels: { v: 1 } # error unknown-key\nresources:\n- { name: a, type: ECHO, properties: { output: "[variables('v')]" } }`,
    },
  ],
  [
    'a misspelt instance key',
    { dsc: 'fails', text: `${instance('dependson: []')} # error unknown-key: Did you mean 'dependsOn'` },
  ],
  [
    'a misspelt name is one finding',
    {
      dsc: 'fails',
      text: 'resources:\n- { nme: a, QUIET } # error unknown-key\n- { name: b, QUIET, dependsOn: [@a] }',
    },
  ],
  ['no name', { dsc: 'fails', text: 'resources:\n- { QUIET } # error document-schema: 3.3' }],
  ['no name under 3.3', { version: '3.3', text: 'resources:\n- { QUIET }' }],
  [
    'a number as contentVersion',
    { dsc: 'fails', text: 'contentVersion: 1.0 # error document-schema: quotes\nresources: []' },
  ],
  ['a hyphen in a type', { dsc: 'fails', text: 'resources:\n- { name: a, type: A/b-c } # error document-schema' }],
  ['letters beyond ASCII in a type', { text: 'resources:\n- { name: a, type: Société.日本/Café }' }],
  [
    'a symbol beyond ASCII in a type',
    { dsc: 'fails', text: 'resources:\n- { name: a, type: A/b€ } # error document-schema' },
  ],
  ['a hyphen in a type under 3.1', { version: '3.1', text: 'resources:\n- { name: a, type: A/b-c }' }],
  [
    'instances directly on an instance',
    { dsc: 'strays', text: `${instance('resources: [{ name: b, QUIET }]')} # error ignored-key: never runs` },
  ],
  [
    'a typo under directives',
    { dsc: 'strays', text: 'directives: { securityContxt: elevated } # error ignored-key: silently\nresources: []' },
  ],
  [
    'requiredSecurityContext',
    {
      dsc: 'strays',
      text: 'metadata: { Microsoft.DSC: { requiredSecurityContext: elevated } } # error ignored-key\nresources: []',
    },
  ],
  ['a harmless key that 3.1 skips', { version: '3.1', text: `${instance('note: hello')} # warning ignored-key` }],
  [
    'dependsOn under properties',
    {
      text: 'resources:\n- { name: a, QUIET }\n- name: b\n  type: A/B\n  properties:\n    dependsOn: [@a] # error ignored-key: indented',
    },
  ],
  [
    "a resource's own dependsOn property",
    { text: 'resources:\n- { name: b, type: A/B, properties: { dependsOn: [Tcpip] } }' },
  ],
  [
    'a boolean condition',
    { dsc: 'fails', text: `${instance('condition: true')} # error condition-not-expression: [true()]` },
  ],
  [
    'a text condition',
    { dsc: 'strays', text: `${instance('condition: "true"')} # error condition-not-expression: plain text` },
  ],
  [
    'a condition of another type',
    { dsc: 'strays', text: `${instance('condition: "[add(1, 1)]"')} # error condition-not-expression: an integer` },
  ],
  [
    'a newer key',
    { version: '3.1', text: `${instance('condition: "[equals(1, 1)]"')} # error unsupported-feature: needs DSC 3.2` },
  ],
  [
    'a newer section',
    { version: '3.0', text: 'outputs: {} # error unsupported-feature: needs DSC 3.2\nresources: []' },
  ],
  [
    'a computed name under 3.1',
    { version: '3.1', text: `resources:\n- { name: "[concat('a', 'b')]", QUIET } # error unsupported-feature` },
  ],
  [
    'a name that is no string',
    { dsc: 'fails', text: 'resources:\n- { name: "[add(1, 1)]", QUIET } # error invalid-result-type' },
  ],
  [
    'a requirement without an operator',
    { dsc: 'fails', text: `${instance('requireVersion: 1.0.0')} # error invalid-version-requirement` },
  ],
  [
    'both spellings of a requirement',
    {
      dsc: 'fails',
      text: `${instance('requireVersion: ">=0.1", apiVersion: ">=0.1"')} # error invalid-version-requirement`,
    },
  ],
  ['an engine version that is met', { dsc: 'works', text: "directives: { version: '3.1' }\nresources: []" }],
  [
    'an engine version that is not',
    { dsc: 'fails', text: "directives: { version: '>=4' } # error invalid-version-requirement\nresources: []" },
  ],
  [
    'an engine version that dsc misjudges',
    { dsc: 'fails', text: "directives: { version: '>=3.2.1' } # error dsc-defect: 3.2.0\nresources: []" },
  ],
  [
    'security contexts that disagree',
    {
      dsc: 'fails',
      text: 'directives: { securityContext: current }\nmetadata: { Microsoft.DSC: { securityContext: elevated } } # error invalid-security-context\nresources: []',
    },
  ],
  [
    'the old place for a security context',
    {
      dsc: 'works',
      text: 'metadata: { Microsoft.DSC: { securityContext: current } } # notice deprecated-form\nresources: []',
    },
  ],
  ['no properties, in validate', { text: 'resources:\n- { name: a, type: ECHO }' }],
  [
    'no properties, in a run by dsc',
    { dsc: 'fails', mode: 'test', engine: 'dsc', text: 'resources:\n- { name: a, type: ECHO } # error dsc-defect' },
  ],
  [
    'keys that objects inherit',
    {
      dsc: 'works',
      text: `variables: { __proto__: 1, constructor: 2 }\nresources:\n- { name: toString, type: ECHO, properties: { output: "[add(variables('__proto__'), variables('constructor'))]" } }`,
    },
  ],
];
