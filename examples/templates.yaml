templates:
  - id: house-style
    name: House style
    parameters: [audience]
    content: Write for ${audience}. Put the conclusion first, and give a reason for each claim.
