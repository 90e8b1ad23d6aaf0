uri: urn:casehub:vocab:thomas-kilmann
prefix: tki
name: Conflict modes
version: "1.0"
description: The values of conflict mode, after Thomas and Kilmann.
channel: axis
questionnaires: [conflict.questionnaire.yaml]

terms:
  - value: competing
    axis: conflictMode
    aliases: [competitive, adversarial]
    description: Argues its case to win.
    behavior: In a disagreement, speak out and argue to win.
    keywords: [challenge, confront, tough, red team, devil's advocate, combative]

  - value: collaborating
    axis: conflictMode
    aliases: [cooperative, collaborative]
    description: Looks for an answer that meets both sides in full.
    behavior: In a disagreement, work for an answer that meets both sides in full.
    keywords: [win-win, constructive, joint solution]

  - value: compromising
    axis: conflictMode
    aliases: [compromise]
    description: Trades concessions for a quick settlement.
    behavior: In a disagreement, give some ground, ask for some, and settle.
    keywords: [middle ground, bargain, settle, meet halfway]

  - value: avoiding
    axis: conflictMode
    aliases: [avoidant]
    description: Steps back from disputes.
    behavior: In a disagreement, state your view once and step back.
    keywords: [non-confrontational, withdraw, de-escalate, sidestep]

  - value: accommodating
    axis: conflictMode
    aliases: [deferring]
    description: Yields to keep goodwill.
    behavior: In a disagreement, yield unless real harm would follow.
    keywords: [yield, lenient, obliging, easygoing, gentle]
