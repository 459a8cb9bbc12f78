export const dependencies = [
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
    "PowerShell DSC's form",
    {
      dsc: 'fails',
      text: `resources:\n- { name: a, QUIET }\n- { name: b, QUIET, dependsOn: ['[Echo]a'] } # error invalid-dependency: resourceId('ECHO', 'a')`,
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
      text: 'resources:\n- { name: a, type: Microsoft/OSInfo, properties: {}, dependsOn: [@a] } # error dependency-order: another type\n- { name: a, QUIET }',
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
      text: `resources:\n- { name: b, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'a')).output]" } } # error reference-without-depends-on\n- { name: a, QUIET }`,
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
];
