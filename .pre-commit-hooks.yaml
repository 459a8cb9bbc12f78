- id: dsc-gate
  name: Validate DSC configurations
  description: Checks DSC v3 documents and resource manifests without running anything.
  entry: dsc-gate validate
  language: node
  files: '(?i)\.(json|ya?ml|winget|dsc)$'
  # A change to one file can break another that includes it or uses its resource.
  pass_filenames: false
- id: dsc-gate-fix
  name: Fix DSC configurations
  description: Applies the safe fixes to DSC v3 documents and resource manifests, and checks them.
  entry: dsc-gate validate --fix
  language: node
  files: '(?i)\.(json|ya?ml|winget|dsc)$'
  pass_filenames: false
