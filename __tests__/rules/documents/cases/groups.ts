export const groups = [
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
          - { name: h, type: GROUP, properties: { $schema: V3, resources: [{ name: a, QUIET }] } } # error dsc-defect`,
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
          - { name: e, type: ECHO, properties: { output: "[reference(resourceId('ECHO', 'a'))]" } } # error dsc-defect
          - { name: f, QUIET, condition: "[false()]" } # error ignored-key
      - { name: after, QUIET, dependsOn: [@b] } # error external-reference: Depend on 'adapter'`,
    },
  ],
];
