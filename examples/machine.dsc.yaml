# Uses only built-in resources, and reads one instance's state from another.
$schema: https://aka.ms/dsc/schemas/v3/bundled/config/document.json
parameters:
  greeting:
    type: string
    defaultValue: Hello
resources:
  - name: This machine
    type: Microsoft/OSInfo
    properties: {}

  - name: Greeting
    type: Microsoft.DSC.Debug/Echo
    dependsOn:
      - "[resourceId('Microsoft/OSInfo', 'This machine')]"
    properties:
      output: >-
        [concat(
          parameters('greeting'), ' from ',
          reference(resourceId('Microsoft/OSInfo', 'This machine')).family
        )]
