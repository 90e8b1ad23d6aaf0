- id: habitus-check
  name: habitus check
  description: Report every problem in agent descriptors.
  entry: habitus check
  language: python
  files: (^|/)agents/[^/]+\.(ya?ml|json|toml)$
  exclude: (^|/)templates\.ya?ml$|\.schema\.json$
  # One process sees every file, so that an agent id given twice is found.
  require_serial: true
- id: habitus-apply
  name: habitus apply --check
  description: Fail if a personality in an agent's file is stale, or was edited by hand.
  entry: habitus apply --check .
  language: python
  # A block also goes stale when its vocabulary changes, in a commit that doesn't touch its file.
  pass_filenames: false
  always_run: true
