import { WINGET_HEAD } from './forms.js';

export const winget = [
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
    'a file without the marker that uses its forms',
    { text: "$schema: WINGET\nresources:\n- { name: a, type: A/B, properties: { dir: '${WinGetConfigRoot}' } }" },
  ],
  [
    'a file without the marker that depends on a bare name',
    { text: '$schema: WINGET\nresources:\n- { name: a, type: A/B }\n- { name: b, type: A/B, dependsOn: [a] }' },
  ],
  [
    "the older format's settings",
    {
      text: `${WINGET_HEAD}resources:\n- { name: a, type: A/B, settings: { id: x } } # error ignored-key: Did you mean 'properties'`,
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
];
