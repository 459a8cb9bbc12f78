export const preview = [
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
];
