# The folder `site` stands in for a machine. It is out of date on purpose, so that a preview has drift to show.
$schema: https://aka.ms/dsc/schemas/v3/bundled/config/document.json
parameters:
  port:
    type: int
    defaultValue: 8080
    minValue: 1
    maxValue: 65535
resources:
  - name: Server settings
    type: Example/File
    properties:
      path: site/server.conf
      content: |-
        [format('port = {0}
        workers = 4
        log = access.log
        ', parameters('port'))]

  - name: Pages
    type: Microsoft.DSC/Group
    dependsOn:
      - "[resourceId('Example/File', 'Server settings')]"
    properties:
      $schema: https://aka.ms/dsc/schemas/v3/bundled/config/document.json
      resources:
        - name: Robots
          type: Example/File
          properties:
            path: site/robots.txt
            content: |
              User-agent: *
              Allow: /
        - name: No maintenance notice
          type: Example/File
          properties:
            path: site/maintenance.txt
            _exist: false
