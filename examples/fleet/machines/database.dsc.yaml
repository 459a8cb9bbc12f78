# The database servers of staging and production.
$schema: https://aka.ms/dsc/schemas/v3/bundled/config/document.json
resources:
  - name: Baseline
    type: Microsoft.DSC/Include
    properties:
      configurationFile: baseline.dsc.yaml

  - name: Nightly backup
    type: Example/File
    properties:
      path: etc/cron.d/backup
      content: |
        0 2 * * * postgres pg_dumpall --file /var/backups/all.sql
