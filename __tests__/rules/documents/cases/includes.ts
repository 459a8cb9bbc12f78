import { include, NEEDS_SITE } from './forms.js';

export const includes = [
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
    'a misspelt file key',
    { dsc: 'fails', text: include('configurationFle: a.yaml', "# error ignored-key: 'configurationFile'") },
  ],
  [
    'a misspelt parameters key',
    {
      dsc: 'fails',
      text: include('configurationFile: a.yaml, parameterFile: p.yaml', "# error ignored-key: 'parametersFile'"),
      files: { 'a.yaml': NEEDS_SITE },
    },
  ],
  [
    'parameters as a map',
    {
      dsc: 'fails',
      text: include('configurationFile: a.yaml, parameters: { site: a }', "# error ignored-key: 'parametersContent'"),
      files: { 'a.yaml': NEEDS_SITE },
    },
  ],
  [
    'a key that asks for nothing',
    {
      text: include('configurationFile: a.yaml, note: a', '# warning ignored-key'),
      files: { 'a.yaml': 'resources: []' },
    },
  ],
  [
    'parameters that need an import extension',
    {
      text: include('configurationFile: a.yaml, parametersFile: p.bicepparam', '# warning unchecked-include'),
      files: { 'a.yaml': NEEDS_SITE, 'p.bicepparam': "---\nparam site = 'a'" },
    },
  ],
  [
    'an expression among the values passed',
    {
      dsc: 'strays',
      text: include('configurationFile: a.yaml, parametersFile: p.yaml'),
      files: {
        'a.yaml': NEEDS_SITE,
        'p.yaml': `---\nparameters: { site: "[envvar('HOME')]" } # error unevaluated-expression: 'site'`,
      },
    },
  ],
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
      text: include('configurationFile: a.yaml, parametersContent: "parameters: { site: [a] }"', '# error dsc-defect'),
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
];
