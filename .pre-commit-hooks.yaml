- id: habitus-check
  name: habitus check
  description: Report every problem in agent descriptors.
  entry: habitus check
  language: python
  files: (^|/)agents/[^/]+\.(ya?ml|json|toml)$
  exclude: (^|/)templates\.ya?ml$|\.schema\.json$
  # One process sees every file, so that an agent id given twice is found.
  require_serial: true
