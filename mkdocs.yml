site_name: Habitus
site_description: An LLM agent's personality as structured data.
strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false  # The site loads nothing from another host.
  features: [navigation.sections, navigation.footer, content.code.copy, search.highlight]

plugins:
  - search:
      separator: '[\s\-.,:()]+'  # So that "Catalog" finds habitus.Catalog.

markdown_extensions:
  - tables
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 4
      # These are GitHub's anchors, so that one link works in both places.
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}

nav:
  - Start:
      - index.md
      - tutorial.md
      - installing.md
      - upgrading.md
  - Guides:
      - apply.md
      - runtime.md
      - proving.md
      - team.md
      - publishing.md
      - operating.md
  - Concepts:
      - concepts.md
      - compatibility.md
      - glossary.md
  - Reference:
      - cli.md
      - api.md
      - descriptors.md
      - vocabularies.md
      - vocabulary-files.md
      - hooks.md
      - frameworks.md
      - evaluation.md
      - models.md
      - registry.md
      - review.md
      - results.md
      - performance.md
