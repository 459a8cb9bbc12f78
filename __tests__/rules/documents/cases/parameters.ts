import { parameter } from './forms.js';

export const parameters = [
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
  ['P4 no value, in a run', { dsc: 'fails', mode: 'test', text: parameter('type: int', '# error missing-parameter') }],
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
    'P4 defaults in a cycle',
    {
      dsc: 'fails',
      text: parameter(
        `type: int, defaultValue: "[parameters('q')]" }\n  q: { type: int, defaultValue: "[parameters('p')]"`,
        '# error circular-dependency',
      ),
    },
  ],
  ['P5 an allowed default', { dsc: 'works', text: parameter('type: string, allowedValues: [a, b], defaultValue: b') }],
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
      text: parameter('type: bool, allowedValues: [true], defaultValue: true', '# error invalid-parameter-definition'),
    },
  ],
  [
    'P5 a member of another type',
    {
      dsc: 'works',
      text: parameter('type: int, allowedValues: [1, two], defaultValue: 1', '# warning invalid-parameter-definition'),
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
      text: parameter('type: string, maxLength: 3, defaultValue: été', '# error invalid-parameter-value: UTF-8 bytes'),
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
];
