export const names = [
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
    'an expression without quotes',
    {
      dsc: 'strays',
      text: `variables:\n  v: [envvar('HOME')] # error unevaluated-expression: quotes\nresources:\n- { name: a, type: ECHO, properties: { output: [concat('a', variables('v'))] } } # error unevaluated-expression: quotes`,
    },
  ],
  [
    'a condition without quotes',
    {
      dsc: 'fails',
      text: 'resources:\n- { name: a, QUIET, condition: [true()] } # error document-schema: double quotes',
    },
  ],
  [
    'arguments that look like calls',
    { dsc: 'works', text: `resources:\n- { name: a, type: ECHO, properties: { output: ["print('a')", 'max(1)'] } }` },
  ],
  [
    'a property beside properties',
    { dsc: 'fails', text: 'resources:\n- { name: a, QUIET, output: x } # error unknown-key: indent it' },
  ],
  [
    'an array default without quotes',
    {
      dsc: 'strays',
      text: `parameters:\n  p: { type: array, defaultValue: [createArray(envvar('HOME'))] } # error unevaluated-expression: quotes\nresources:\n- { name: a, type: ECHO, properties: { output: "[parameters('p')]" } }`,
    },
  ],
  [
    "a group's default that reads its namesake outside",
    {
      dsc: 'fails',
      text: `parameters: { p: { type: int, defaultValue: 1 } }\nresources:\n- { name: g, type: GROUP, properties: { $schema: V3, parameters: { p: { type: int, defaultValue: "[parameters('p')]" } }, resources: [] } } # error circular-dependency: not inherited`,
    },
  ],
  [
    'a dependency on a loop by its name',
    {
      dsc: 'fails',
      text: 'resources:\n- { name: "[string(copyIndex())]", QUIET, copy: { name: l, count: 2 } }\n- { name: b, QUIET, dependsOn: [l] } # error invalid-dependency: by its name',
    },
  ],
  [
    "dependsOn in a group's body",
    {
      dsc: 'fails',
      text: 'resources:\n- { name: a, QUIET }\n- { name: g, type: GROUP, properties: { $schema: V3, resources: [], dependsOn: [@a] } } # error ignored-key',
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
];
