# Settings are read from the top of a repository, so this repeats examples/fleet/.dsc-gate.yml with longer paths.
environments:
  dev:
    paths: [examples/fleet/machines/web.dsc.yaml]
    parameters-file: examples/fleet/env/dev.parameters.yaml
  staging:
    paths: [examples/fleet/machines/web.dsc.yaml, examples/fleet/machines/database.dsc.yaml]
    parameters-file: examples/fleet/env/staging.parameters.yaml
  prod:
    paths: [examples/fleet/machines/web.dsc.yaml, examples/fleet/machines/database.dsc.yaml]
    parameters-file: examples/fleet/env/prod.parameters.yaml
overrides:
  # These examples describe other machines than this one.
  - paths: [examples/fleet, examples/windows]
    run: false
exclude:
  # These list the resources of PowerShell modules, and look like documents.
  - schemas/catalogue
