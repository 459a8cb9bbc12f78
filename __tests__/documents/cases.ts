/**
 * Documents with the findings that they must give, as comments on the lines. `dsc` says what dsc 3.2.3 does with
 * `config test`, where that was asked: it `works`, it `fails`, or it `strays`, exiting with 0 without doing what was meant.
 */
const instance = (keys) => `resources:\n- { name: a, QUIET, ${keys} }`;
const parameter = (definition, mark = '') =>
  `parameters:\n  p: { ${definition} } ${mark}\nresources:\n- { name: a, type: ECHO, properties: { output: "[string(parameters('p'))]" } }`;
const include = (properties, mark = '') =>
  `resources:\n- { name: part, type: INCLUDE, properties: { ${properties} } } ${mark}`;
const NEEDS_SITE = `
  parameters: { site: { type: string } }
  resources:
  - { name: a, type: ECHO, properties: { output: "[parameters('site')]" } }`;
const WINGET_HEAD = '$schema: WINGET\nmetadata: { winget: { processor: dscv3 } }\n';

export const CASES = {
  structure: [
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
      'a misspelt instance key',
      { dsc: 'fails', text: `${instance('dependson: []')} # error unknown-key: Did you mean 'dependsOn'` },
    ],
    ['a misspelt name is one finding', { dsc: 'fails', text: 'resources:\n- { nme: a, QUIET } # error unknown-key' }],
    ['no name', { dsc: 'fails', text: 'resources:\n- { QUIET } # error document-schema: 3.3' }],
    ['no name under 3.3', { version: '3.3', text: 'resources:\n- { QUIET }' }],
    [
      'a number as contentVersion',
      { dsc: 'fails', text: 'contentVersion: 1.0 # error document-schema: quotes\nresources: []' },
    ],
    ['a hyphen in a type', { dsc: 'fails', text: 'resources:\n- { name: a, type: A/b-c } # error document-schema' }],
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
      { dsc: 'fails', text: "directives: { version: '>=3.2.1' } # warning dsc-defect: 3.2.0\nresources: []" },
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
  ],
  'preview forms': [
    [
      'in a dated file',
      {
        dsc: 'fails',
        text: `
      $schema: DATED
      parameters: { key: { type: securestring } } # warning preview-form: 'secureString'
      resources:
      - { name: a, type: Test/Echo, properties: { output: "[parameters('key')]" } } # warning preview-form: ECHO
      - name: g
        type: GROUP
        dependsOn: ["[resourceId('Test/Echo', 'a')]"]
        properties: { $schema: DATED, resources: [] } # warning preview-form`,
      },
    ],
    [
      'with engine dsc',
      { engine: 'dsc', text: '$schema: DATED\nresources:\n- { name: a, type: Test/Echo } # error preview-form' },
    ],
    [
      'under a v3 URI',
      {
        dsc: 'fails',
        text: `
      parameters: { key: { type: securestring } } # error preview-form
      resources:
      - { name: a, type: Test/Echo, properties: { output: "[parameters('key')]" } } # error preview-form
      - { name: g, type: GROUP, properties: { $schema: DATED, resources: [] } } # error preview-form`,
      },
    ],
  ],
  parameters: [
    [
      'P1 a supplied value beats the default',
      { dsc: 'works', parameters: { p: 3 }, text: parameter('type: int, defaultValue: 1, maxValue: 3') },
    ],
    [
      'P1 an undeclared name',
      {
        dsc: 'fails',
        text: `parameters: { site: { type: string, defaultValue: a } }\nresources:\n- { name: a, type: ECHO, properties: { output: "[concat(parameters('site'), parameters('Site'))]" } } # error undefined-parameter: Did you mean 'site'`,
      },
    ],
    [
      'P1 an unused one',
      { dsc: 'works', text: 'parameters: { p: { type: int } } # warning no-unused-parameters\nresources: []' },
    ],
    ['P2 no type', { dsc: 'fails', text: parameter('defaultValue: 1', "# error document-schema: 'type'") }],
    [
      'P2 a misspelt type',
      {
        dsc: 'fails',
        text: parameter('type: String, defaultValue: a', "# error document-schema: Did you mean 'string'"),
      },
    ],
    [
      'P2 a supplied value of another type',
      {
        dsc: 'fails',
        parameters: { p: '1' },
        text: parameter('type: int', '# error invalid-parameter-value: must be an integer'),
      },
    ],
    [
      'P3 a secret with a default',
      {
        dsc: 'works',
        text: parameter('type: secureString, defaultValue: hunter2', '# warning secure-parameter-default'),
      },
    ],
    ['P3 a secret that is fetched', { text: parameter(`type: secureString, defaultValue: "[envvar('KEY')]"`) }],
    [
      'P3 a secret as a plain string',
      {
        text: `parameters: { dbPassword: { type: string } } # warning prefer-secure-type\nresources:\n- { name: a, type: ECHO, properties: { output: "[parameters('dbPassword')]" } }`,
      },
    ],
    [
      'P4 a default of another type',
      { dsc: 'fails', text: parameter('type: int, defaultValue: 1.0', '# error invalid-parameter-value') },
    ],
    [
      'P4 a default past 64 signed bits',
      {
        dsc: 'fails',
        text: parameter('type: int, defaultValue: 9223372036854775808', '# error invalid-parameter-value: 64-bit'),
      },
    ],
    ['P4 a computed default', { dsc: 'works', text: parameter('type: int, defaultValue: "[add(1, 2)]"') }],
    ['P4 no value, in validate', { text: parameter('type: int') }],
    [
      'P4 no value, in a run',
      { dsc: 'fails', mode: 'test', text: parameter('type: int', '# error missing-parameter') },
    ],
    [
      'P4 no value, and read only where nothing runs',
      {
        dsc: 'works',
        mode: 'test',
        text: `parameters: { p: { type: int } }\nresources:\n- { name: a, type: ECHO, condition: "[false()]", properties: { output: "[parameters('p')]" } }`,
      },
    ],
    [
      'P4 an empty default, in validate',
      { text: parameter("type: string, defaultValue: ''", '# warning empty-string: another value') },
    ],
    [
      'P4 an empty default, in a run',
      { dsc: 'fails', mode: 'test', text: parameter("type: string, defaultValue: ''", '# error empty-string') },
    ],
    [
      'P4 an empty default that is overridden',
      { dsc: 'works', mode: 'test', parameters: { p: 'a' }, text: parameter("type: string, defaultValue: ''") },
    ],
    [
      'P4 an index into an empty default',
      {
        dsc: 'fails',
        text: `parameters: { p: { type: array, defaultValue: [] } }\nresources:\n- { name: a, type: ECHO, properties: { output: "[parameters('p')[0]]" } } # warning invalid-accessor`,
      },
    ],
    [
      'P4 the same, behind a condition',
      {
        dsc: 'works',
        text: `parameters: { p: { type: array, defaultValue: [] } }\nresources:\n- { name: a, type: ECHO, condition: "[not(empty(parameters('p')))]", properties: { output: "[parameters('p')[0]]" } }`,
      },
    ],
    [
      'P4 defaults that use later ones',
      {
        dsc: 'works',
        text: parameter(`type: int, defaultValue: "[parameters('q')]" }\n  q: { type: int, defaultValue: 2`),
      },
    ],
    [
      'P4 the same under 3.3',
      {
        version: '3.3',
        text: parameter(
          `type: int, defaultValue: "[parameters('q')]" } # error unsupported-feature\n  q: { type: int, defaultValue: 2`,
        ),
      },
    ],
    [
      'P4 defaults in a circle',
      {
        dsc: 'fails',
        text: parameter(
          `type: int, defaultValue: "[parameters('q')]" }\n  q: { type: int, defaultValue: "[parameters('p')]"`,
          '# error circular-dependency',
        ),
      },
    ],
    [
      'P5 an allowed default',
      { dsc: 'works', text: parameter('type: string, allowedValues: [a, b], defaultValue: b') },
    ],
    [
      'P5 a default that is not allowed',
      {
        dsc: 'fails',
        text: parameter(
          'type: string, allowedValues: [a, b], defaultValue: B',
          "# error invalid-parameter-value: 'a', 'b'",
        ),
      },
    ],
    [
      'P5 the same under 3.1, which does not look',
      {
        version: '3.1',
        text: `parameters:\n  p: { type: string, allowedValues: [a], defaultValue: B } # warning invalid-parameter-value\nresources:\n- { name: a, type: ECHO, properties: { output: "[parameters('p')]" } }`,
      },
    ],
    [
      'P5 a supplied value that is not allowed',
      {
        dsc: 'fails',
        parameters: { p: 3 },
        text: parameter('type: int, allowedValues: [1, 2]', '# error invalid-parameter-value'),
      },
    ],
    [
      'P5 an empty list',
      {
        dsc: 'fails',
        text: parameter('type: int, allowedValues: [], defaultValue: 1', '# error invalid-parameter-definition'),
      },
    ],
    [
      'P5 booleans',
      {
        dsc: 'fails',
        text: parameter(
          'type: bool, allowedValues: [true], defaultValue: true',
          '# error invalid-parameter-definition',
        ),
      },
    ],
    [
      'P5 a member of another type',
      {
        dsc: 'works',
        text: parameter(
          'type: int, allowedValues: [1, two], defaultValue: 1',
          '# warning invalid-parameter-definition',
        ),
      },
    ],
    [
      'P6 too few items',
      {
        dsc: 'fails',
        text: parameter('type: array, minLength: 2, defaultValue: [a]', '# error invalid-parameter-value: 2 items'),
      },
    ],
    [
      'P6 too many bytes',
      {
        dsc: 'fails',
        text: parameter(
          'type: string, maxLength: 3, defaultValue: été',
          '# error invalid-parameter-value: UTF-8 bytes',
        ),
      },
    ],
    [
      'P6 a negative length',
      {
        dsc: 'fails',
        text: parameter('type: string, minLength: -1, defaultValue: a', '# error document-schema: at least 0'),
      },
    ],
    [
      'P6 a length on an integer',
      {
        dsc: 'fails',
        text: parameter('type: int, maxLength: 3, defaultValue: 1', '# error invalid-parameter-definition'),
      },
    ],
    [
      'P6 equal lengths',
      {
        dsc: 'works',
        text: parameter(
          'type: string, minLength: 1, maxLength: 1, defaultValue: a',
          '# warning invalid-parameter-definition',
        ),
      },
    ],
    [
      'P7 a value below the minimum',
      {
        dsc: 'fails',
        parameters: { p: 0 },
        text: parameter('type: int, minValue: 1', '# error invalid-parameter-value: minValue'),
      },
    ],
    [
      'P7 limits the wrong way round',
      {
        dsc: 'fails',
        text: parameter('type: int, minValue: 5, maxValue: 1, defaultValue: 3', '# error invalid-parameter-definition'),
      },
    ],
    [
      'P7 a limit on a string',
      {
        dsc: 'fails',
        text: parameter('type: string, minValue: 1, defaultValue: a', '# error invalid-parameter-definition'),
      },
    ],
    [
      'P7 the same where there is never a value',
      {
        dsc: 'works',
        text: 'parameters: { p: { type: string, minValue: 1 } } # warning invalid-parameter-definition; warning no-unused-parameters\nresources: []',
      },
    ],
    [
      'P8 any metadata',
      {
        dsc: 'works',
        text: parameter('type: int, defaultValue: 1, description: A number, metadata: { any: [thing] }'),
      },
    ],
    [
      'P8 a description that is no string',
      { dsc: 'fails', text: parameter('type: int, defaultValue: 1, description: [a]', '# error document-schema') },
    ],
  ],
  'variables, functions and outputs': [
    [
      'a variable that uses a later one',
      {
        dsc: 'fails',
        text: `variables:\n  a: "[variables('b')]" # error undefined-variable: above\n  b: 1\nresources:\n- { name: a, type: ECHO, properties: { output: "[variables('a')]" } }`,
      },
    ],
    ['an unused variable', { dsc: 'works', text: 'variables: { v: 1 } # warning no-unused-variables\nresources: []' }],
    [
      'a name in a broken expression is not unused',
      {
        dsc: 'fails',
        text: `variables: { v: a }\nresources:\n- { name: a, type: ECHO, properties: { output: "[variables('v') + 1]" } } # error invalid-expression`,
      },
    ],
    [
      'an expression nested in a variable',
      {
        dsc: 'strays',
        text: `variables:\n  w: 1\n  v: { k: "[variables('w')]" } # error unevaluated-expression\nresources:\n- { name: a, type: ECHO, properties: { output: "[variables('v')]" } }`,
      },
    ],
    [
      'an expression in the middle of text',
      {
        dsc: 'strays',
        text: `variables: { v: a }\nresources:\n- { name: a, type: ECHO, properties: { output: "/srv/[variables('v')]" } } # warning unevaluated-expression`,
      },
    ],
    [
      'a function and an output',
      {
        dsc: 'works',
        text: `
      functions:
      - { namespace: my, members: { twice: { parameters: [{ name: n, type: int }], output: { type: int, value: "[mul(parameters('n'), 2)]" } } } }
      resources:
      - { name: a, type: ECHO, properties: { output: "[my.twice(2)]" } }
      outputs:
        four: { type: int, value: "[reference(resourceId('ECHO', 'a')).output]" }`,
      },
    ],
    [
      'a broken body is one finding',
      {
        dsc: 'fails',
        text: `
      functions:
      - { namespace: my, members: { f: { output: { type: int, value: "[nope()]" } } } } # error unknown-function
      - { namespace: my, members: { g: { output: { type: integer, value: "[add(1, 1)]" } } } } # error document-schema
      resources:
      - { name: a, type: ECHO, properties: { output: "[add(my.f(), my.g())]" } }`,
      },
    ],
    [
      'a function defined twice',
      {
        dsc: 'fails',
        text: `
      functions:
      - { namespace: my, members: { f: { output: { type: string, value: a } } } }
      - { namespace: my, members: { f: { output: { type: string, value: b } } } } # error invalid-function
      resources: []`,
      },
    ],
    [
      'an output of another type',
      { dsc: 'fails', text: 'resources: []\noutputs: { o: { type: int, value: text } } # error invalid-result-type' },
    ],
    [
      'an output without a value',
      { dsc: 'fails', text: 'resources: []\noutputs: { o: { type: int } } # error document-schema' },
    ],
  ],
  dependencies: [
    [
      'a duplicate',
      { dsc: 'fails', text: 'resources:\n- { name: a, QUIET }\n- { name: a, QUIET } # error duplicate-resource' },
    ],
    ['names that differ in case', { dsc: 'works', text: 'resources:\n- { name: a, QUIET }\n- { name: A, QUIET }' }],
    [
      'one name from two expressions',
      {
        dsc: 'works',
        text: `resources:\n- { name: ab, QUIET }\n- { name: "[concat('a', 'b')]", QUIET } # warning duplicate-resource`,
      },
    ],
    [
      'a missing target',
      {
        dsc: 'fails',
        text: "resources:\n- { name: install, QUIET }\n- { name: b, QUIET, dependsOn: [@instal] } # error unresolved-dependency: does not exist. Did you mean 'install'",
      },
    ],
    [
      'a target of another type',
      {
        dsc: 'fails',
        text: "resources:\n- { name: a, type: Microsoft/OSInfo, properties: {} }\n- { name: b, QUIET, dependsOn: [@a] } # error unresolved-dependency: has the type 'Microsoft/OSInfo'",
      },
    ],
    [
      'a bare name',
      {
        dsc: 'fails',
        text: "resources:\n- { name: a, QUIET }\n- { name: b, QUIET, dependsOn: [a] } # error invalid-dependency: resourceId('ECHO', 'a')",
      },
    ],
    [
      'a literal id, in any case of type',
      {
        dsc: 'works',
        text: 'resources:\n- { name: a b, QUIET }\n- { name: b, QUIET, dependsOn: ["microsoft.dsc.debug/echo:a%20b"] }',
      },
    ],
    [
      'a reference in another case of type',
      {
        dsc: 'fails',
        text: `resources:\n- { name: a, QUIET }\n- { name: b, type: ECHO, properties: { output: "[reference(resourceId('microsoft.dsc.debug/echo', 'a'))]" } } # error unresolved-dependency: Letter case`,
      },
    ],
    [
      'the result of a name',
      {
        dsc: 'fails',
        text: `resources:\n- { name: "[concat('a', 'b')]", QUIET }\n- { name: c, QUIET, dependsOn: [@ab] } # error unresolved-dependency: as they are written`,
      },
    ],
    [
      'a cycle',
      {
        dsc: 'strays',
        text: "resources:\n- { name: a, QUIET, dependsOn: [@b] } # error circular-dependency: 'a' -> 'b' -> 'c' -> 'a'\n- { name: b, QUIET, dependsOn: [@c] }\n- { name: c, QUIET, dependsOn: [@a] }\n- { name: d, QUIET, dependsOn: [@c] }",
      },
    ],
    [
      'two cycles',
      {
        text: 'resources:\n- { name: a, QUIET, dependsOn: [@a] } # error circular-dependency: itself\n- { name: b, QUIET, dependsOn: [@a, @c] } # error circular-dependency\n- { name: c, QUIET, dependsOn: [@b] }',
      },
    ],
    [
      'one forward dependency',
      { dsc: 'works', text: 'resources:\n- { name: a, QUIET, dependsOn: [@b] }\n- { name: b, QUIET }' },
    ],
    [
      'a forward chain',
      {
        dsc: 'strays',
        text: "resources:\n- { name: a, QUIET, dependsOn: [@b] }\n- { name: b, QUIET, dependsOn: [@c] } # warning dependency-order: this order: 'c', 'b', 'a'\n- { name: c, QUIET }",
      },
    ],
    [
      'a false cycle, with engine dsc',
      {
        dsc: 'fails',
        engine: 'dsc',
        text: 'resources:\n- { name: a, QUIET, dependsOn: [@b] }\n- { name: c, QUIET }\n- { name: b, QUIET, dependsOn: [@c] } # error dependency-order: for a cycle',
      },
    ],
    [
      'a namesake',
      {
        dsc: 'fails',
        text: 'resources:\n- { name: a, type: Microsoft/OSInfo, properties: {}, dependsOn: [@a] } # warning dependency-order: another type\n- { name: a, QUIET }',
      },
    ],
    [
      'a reference to an earlier instance',
      {
        dsc: 'works',
        text: `resources:\n- { name: a, QUIET }\n- { name: b, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'a')).output]" } }`,
      },
    ],
    [
      'a reference to a later one',
      {
        dsc: 'fails',
        text: `resources:\n- { name: b, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'a')).output]" } } # warning reference-without-depends-on\n- { name: a, QUIET }`,
      },
    ],
    [
      'a reference to a skipped one',
      {
        dsc: 'fails',
        text: `resources:\n- { name: a, QUIET, condition: "[false()]" }\n- { name: b, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'a')).output]" } } # error reference-to-skipped`,
      },
    ],
    [
      'a reference to one that may be skipped',
      {
        text: `resources:\n- { name: a, QUIET, condition: "[bool(envvar('A'))]" }\n- { name: b, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'a'))]" } } # warning reference-to-skipped\n- { name: c, type: ECHO, condition: "[bool(envvar('A'))]", properties: { output: "[reference(resourceId('ECHO', 'a'))]" } }`,
      },
    ],
  ],
  loops: [
    [
      'a dependency on a copy',
      {
        dsc: 'works',
        text: `resources:\n- { name: "[format('n{0}', copyIndex())]", QUIET, copy: { name: l, count: 2 } }\n- { name: b, QUIET, dependsOn: [@n1] }`,
      },
    ],
    [
      'on one past the last',
      {
        dsc: 'fails',
        text: `resources:\n- { name: "[format('n{0}', copyIndex())]", QUIET, copy: { name: l, count: 2 } }\n- { name: b, QUIET, dependsOn: [@n2] } # error unresolved-dependency`,
      },
    ],
    [
      'on a copy of a later loop',
      {
        dsc: 'fails',
        text: `resources:\n- { name: b, QUIET, dependsOn: [@n1] } # warning dependency-order\n- { name: "[format('n{0}', copyIndex())]", QUIET, copy: { name: l, count: 2 } }`,
      },
    ],
    [
      'on a copy of a loop of unknown length',
      {
        text: `parameters: { n: { type: int } }\nresources:\n- { name: "[format('n{0}', copyIndex())]", QUIET, copy: { name: l, count: "[parameters('n')]" } }\n- { name: b, QUIET, dependsOn: [@n7] }`,
      },
    ],
    [
      'copies of one name',
      {
        dsc: 'works',
        text: 'resources:\n- { name: a, QUIET, copy: { name: l, count: 50 } } # warning duplicate-resource: copyIndex()',
      },
    ],
    [
      'a mistake in a loop is one finding',
      {
        text: `resources:\n- { name: "[string(copyIndex())]", type: ECHO, copy: { name: l, count: 50 }, properties: { output: "[nope()]" } } # error unknown-function`,
      },
    ],
    [
      'an empty loop is still checked',
      {
        text: `resources:\n- { name: "[string(copyIndex())]", type: ECHO, copy: { name: l, count: 0 }, properties: { output: "[nope()]" } } # error unknown-function`,
      },
    ],
    [
      'a count that is text',
      { dsc: 'fails', text: `${instance('copy: { name: l, count: "2" }')} # error invalid-result-type` },
    ],
    [
      'copyIndex() in a condition',
      {
        text: `resources:\n- { name: "[string(copyIndex())]", QUIET, copy: { name: l, count: 2 }, condition: "[equals(copyIndex(), 0)]" } # warning dsc-defect`,
      },
    ],
    [
      'a billion copies',
      { text: `variables: { v: 1 }\n${instance('copy: { name: l, count: 1000000000 }')} # error limit-exceeded` },
    ],
  ],
  groups: [
    [
      'an outer parameter',
      {
        dsc: 'fails',
        text: `
      parameters: { p: { type: int, defaultValue: 1 } }
      resources:
      - name: g
        type: GROUP
        properties:
          $schema: V3
          resources:
          - { name: a, type: ECHO, properties: { output: "[parameters('p')]" } } # error undefined-parameter: does not inherit`,
      },
    ],
    [
      'an outer parameter and references under 3.0',
      {
        version: '3.0',
        text: `
      parameters: { p: { type: int, defaultValue: 1 } }
      resources:
      - name: g
        type: GROUP
        properties:
          $schema: V3
          resources:
          - { name: a, type: ECHO, properties: { output: "[parameters('p')]" } }
          - { name: b, type: ECHO, properties: { output: "[[reference(resourceId('ECHO', 'a'))]" } }
          - { name: c, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'a'))]" } } # error unsupported-feature`,
      },
    ],
    [
      'its own parameter without a default',
      {
        dsc: 'fails',
        text: `
      resources:
      - name: g
        type: GROUP
        properties:
          $schema: V3
          parameters: { p: { type: int } } # error missing-parameter
          resources:
          - { name: a, type: ECHO, properties: { output: "[parameters('p')]" } }`,
      },
    ],
    [
      'an unknown $schema',
      {
        dsc: 'fails',
        text: 'resources:\n- { name: g, type: GROUP, properties: { $schema: other, resources: [] } } # error group-schema',
      },
    ],
    [
      'no $schema',
      {
        dsc: 'fails',
        text: 'resources:\n- { name: g, type: GROUP, properties: { resources: [] } } # error document-schema',
      },
    ],
    [
      'a group in an assertion',
      {
        dsc: 'fails',
        text: `
      resources:
      - name: g
        type: Microsoft.DSC/Assertion
        properties:
          $schema: V3
          resources:
          - { name: h, type: GROUP, properties: { $schema: V3, resources: [{ name: a, QUIET }] } } # warning dsc-defect`,
      },
    ],
    [
      "K8 an adapter's members",
      {
        text: `
      parameters: { p: { type: object } }
      resources:
      - { name: outer, QUIET }
      - name: adapter
        type: Acme/Adapter
        properties:
          resources:
          - { name: a, type: ECHO, properties: "[parameters('p')]" }
          - { name: b, QUIET, dependsOn: [@a] }
          - { name: c, QUIET, dependsOn: [@outer] } # error external-reference: Make 'adapter' depend on it
          - { name: d, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'outer'))]" } } # warning external-reference
          - { name: e, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'a'))]" } } # warning dsc-defect
          - { name: f, QUIET, condition: "[false()]" } # error ignored-key
      - { name: after, QUIET, dependsOn: [@b] } # error external-reference: Depend on 'adapter'`,
      },
    ],
  ],
  includes: [
    [
      'with a parameters file',
      {
        dsc: 'works',
        text: include('configurationFile: parts/a.yaml, parametersFile: parts/p.yaml'),
        files: { 'parts/a.yaml': NEEDS_SITE, 'parts/p.yaml': '---\nparameters: { site: { value: a } }' },
      },
    ],
    ['a backslash', { text: include('configurationFile: parts\\a.yaml'), files: { 'parts/a.yaml': 'resources: []' } }],
    ['a missing file', { dsc: 'fails', text: include('configurationFile: a.yaml', '# error missing-include') }],
    ['no file named', { dsc: 'fails', text: include('', '# error invalid-include') }],
    [
      'a path that climbs',
      {
        dsc: 'fails',
        text: include('configurationFile: parts/../a.yaml', "# error invalid-include: '..'"),
        files: { 'a.yaml': 'resources: []', 'parts/b.yaml': 'resources: []' },
      },
    ],
    [
      'a path of another machine',
      { text: include("configurationFile: 'Q:\\shared\\a.yaml'", '# warning unchecked-include') },
    ],
    ['a computed path', { text: include(`configurationFile: "[envvar('PART')]"`, '# notice unchecked-include') }],
    [
      'nested paths start at the outermost folder',
      {
        dsc: 'fails',
        text: include('configurationFile: parts/a.yaml'),
        files: {
          'parts/a.yaml': include('configurationFile: b.yaml', '# error missing-include: outermost'),
          'parts/b.yaml': 'resources: []',
        },
      },
    ],
    [
      'a cycle',
      {
        text: include('configurationFile: a.yaml'),
        files: {
          'a.yaml': include(
            'configurationFile: main.dsc.yaml',
            "# error include-cycle: 'main.dsc.yaml' -> 'a.yaml' -> 'main.dsc.yaml'",
          ),
        },
      },
    ],
    [
      'a parameter not passed',
      {
        dsc: 'fails',
        text: include('configurationFile: a.yaml', "# error missing-parameter: 'site'"),
        files: { 'a.yaml': NEEDS_SITE },
      },
    ],
    [
      'a misspelt one is one finding',
      {
        dsc: 'fails',
        text: include('configurationFile: a.yaml, parametersFile: p.yaml'),
        files: {
          'a.yaml': NEEDS_SITE,
          'p.yaml': "---\nparameters:\n  sit: a # error undeclared-parameter: Did you mean 'site'",
        },
      },
    ],
    [
      'a wrong value lands where it is written',
      {
        dsc: 'fails',
        text: include('configurationFile: a.yaml, parametersFile: p.yaml'),
        files: { 'a.yaml': NEEDS_SITE, 'p.yaml': '---\nparameters:\n  site: 1 # error invalid-parameter-value' },
      },
    ],
    [
      'no wrapper',
      {
        dsc: 'fails',
        text: include('configurationFile: a.yaml, parametersFile: p.yaml'),
        files: { 'a.yaml': NEEDS_SITE, 'p.yaml': '---\nsite: a # error invalid-parameters-file' },
      },
    ],
    [
      'a one-item array',
      {
        dsc: 'fails',
        text: include(
          'configurationFile: a.yaml, parametersContent: "parameters: { site: [a] }"',
          '# warning dsc-defect',
        ),
        files: { 'a.yaml': NEEDS_SITE.replace('string', 'array') },
      },
    ],
    [
      'content that is no string',
      {
        dsc: 'fails',
        text: include(
          'configurationFile: a.yaml, parametersContent: { parameters: { site: a } }',
          '# error invalid-include: silently',
        ),
        files: { 'a.yaml': NEEDS_SITE },
      },
    ],
    [
      'values that only a run knows',
      {
        text: include(`configurationFile: a.yaml, parametersContent: "[envvar('VALUES')]"`),
        files: { 'a.yaml': NEEDS_SITE },
      },
    ],
    [
      'a mistake in inline text lands on that text',
      {
        dsc: 'fails',
        text: `
      resources:
      - name: part
        type: INCLUDE
        properties:
          configurationContent: | # error unknown-function
            $schema: V3
            resources:
            - { name: a, type: ECHO, properties: { output: "[nope()]" } }`,
      },
    ],
    [
      'K8 across an include',
      {
        dsc: 'fails',
        text: `${include('configurationFile: a.yaml')}\n- { name: top, QUIET, dependsOn: [@inner] } # error external-reference: Depend on 'part'`,
        files: { 'a.yaml': 'resources:\n- { name: inner, QUIET, dependsOn: [@top] } # error external-reference' },
      },
    ],
  ],
  WinGet: [
    [
      'its own forms',
      {
        text: `${WINGET_HEAD}resources:\n- { name: Run, type: A/b-c, dependsOn: [GIT, ''], properties: { script: '[bool](1)', empty: '', dir: '\${WinGetConfigRoot}/a', args: { 0: a, treatAsArray: true } } }\n- { name: git, type: A/B }`,
      },
    ],
    [
      'a marked file that uses resourceId() is read by dsc',
      { dsc: 'works', text: `${WINGET_HEAD}resources:\n- { name: a, QUIET }\n- { name: b, QUIET, dependsOn: [@a] }` },
    ],
    [
      'resourceId() in a .winget file',
      {
        name: 'a.winget',
        text: `${WINGET_HEAD}resources:\n- { name: a, QUIET }\n- { name: b, QUIET, dependsOn: [@a] } # error invalid-dependency: bare name, 'a'`,
      },
    ],
    [
      'the settings decide',
      {
        dialect: 'dsc',
        text: `${WINGET_HEAD}resources:\n- { name: a, QUIET }\n- { name: b, QUIET, dependsOn: [a] } # error invalid-dependency`,
      },
    ],
    [
      'names across types and cases',
      {
        text: `${WINGET_HEAD}resources:\n- { name: a, type: A/B }\n- { name: A, type: A/C } # error duplicate-resource`,
      },
    ],
    [
      'a type without a module',
      {
        text: `${WINGET_HEAD}resources:\n- { name: a, type: B } # error document-schema: Module/Name\n- { name: b, type: A/B, dependsOn: [a] }`,
      },
    ],
    [
      'keys that it skips',
      {
        text: `${WINGET_HEAD}resources:\n- { name: a, type: A/B, condition: x } # error ignored-key: WinGet\n- { name: b, type: A/B, remark: x } # warning ignored-key`,
      },
    ],
    ['variables', { text: `${WINGET_HEAD}variables: { v: 1 } # error wrong-dialect\nresources: []` }],
    [
      'an expression',
      {
        text: `${WINGET_HEAD}resources:\n- { name: a, type: A/B, properties: { p: "[envvar('A')]" } } # error wrong-dialect`,
      },
    ],
    [
      'a misplaced treatAsArray',
      {
        text: `${WINGET_HEAD}resources:\n- name: a\n  type: A/B\n  properties:\n    args:\n      0: a\n    treatAsArray: true # error misplaced-treat-as-array: inside 'args'`,
      },
    ],
    [
      'the root in an array',
      {
        text: `${WINGET_HEAD}resources:\n- { name: a, type: A/B, properties: { args: ['\${wingetconfigroot}'] } } # error unexpanded-config-root`,
      },
    ],
    [
      'a bad security context',
      {
        text: `${WINGET_HEAD}resources:\n- { name: a, type: A/B, metadata: { winget: { securityContext: admin } } } # error invalid-security-context`,
      },
    ],
    [
      'a group',
      {
        text: `${WINGET_HEAD}resources:\n- { name: g, type: A/G, metadata: { isGroup: true }, properties: { resources: [{ name: a, type: A/B }] } }\n- { name: b, type: A/B, dependsOn: [a] } # error external-reference: Depend on 'g'`,
      },
    ],
  ],
};
