# The settings of a repository that holds this folder's files at its top.
environments:
  dev:
    paths: [machines/web.dsc.yaml]
    parameters-file: env/dev.parameters.yaml
  staging:
    paths: [machines/web.dsc.yaml, machines/database.dsc.yaml]
    parameters-file: env/staging.parameters.yaml
  prod:
    paths: [machines/web.dsc.yaml, machines/database.dsc.yaml]
    parameters-file: env/prod.parameters.yaml
