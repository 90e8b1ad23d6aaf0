# Two terms for the judge to choose between, when it reads TyDiP's sentences.
uri: urn:example:vocab:politeness
channel: style
facets: {manners: [good, bad]}
terms:
  - {value: polite, description: Polite and respectful., facets: {manners: good}}
  - {value: rude, description: "Rude, curt or accusing.", facets: {manners: bad}}
