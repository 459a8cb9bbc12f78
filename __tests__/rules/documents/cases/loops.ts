import { instance } from './forms.js';

export const loops = [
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
      text: `resources:\n- { name: b, QUIET, dependsOn: [@n1] } # error dependency-order\n- { name: "[format('n{0}', copyIndex())]", QUIET, copy: { name: l, count: 2 } }`,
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
      text: `resources:\n- { name: "[string(copyIndex())]", QUIET, copy: { name: l, count: 2 }, condition: "[equals(copyIndex(), 0)]" } # error dsc-defect`,
    },
  ],
  [
    'a billion copies',
    { text: `variables: { v: 1 }\n${instance('copy: { name: l, count: 1000000000 }')} # error limit-exceeded` },
  ],
];
