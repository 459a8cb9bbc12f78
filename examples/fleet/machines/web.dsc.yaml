# The web servers of all three environments.
$schema: https://aka.ms/dsc/schemas/v3/bundled/config/document.json
parameters:
  tier:
    type: string
    allowedValues: [dev, staging, prod]
    defaultValue: dev
  workers:
    type: int
    minValue: 1
    maxValue: 64
    defaultValue: 1
resources:
  - name: Baseline
    type: Microsoft.DSC/Include
    properties:
      configurationFile: baseline.dsc.yaml

  - name: Web server
    type: Example/File
    properties:
      path: etc/web/server.conf
      content: |-
        [format('tier = {0}
        workers = {1}
        ', parameters('tier'), parameters('workers'))]
