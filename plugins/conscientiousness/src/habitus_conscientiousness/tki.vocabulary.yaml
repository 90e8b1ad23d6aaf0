uri: urn:casehub:vocab:thomas-kilmann
prefix: tki
name: Conflict modes
version: "1.0"
description: The values of conflict mode, after Thomas and Kilmann.
channel: axis
section: {key: working-habits, title: Working Habits, priority: 45}
questionnaires: [conflict.questionnaire.yaml]

# A derived value says only its first sentence. Where that yields to hard limits, a stated value
# still has its second.
terms:
  - value: competing
    axis: conflictMode
    aliases: [competitive, adversarial]
    description: Argues its case to win.
    habits:
      - text: In a disagreement, argue your case to win.
        stance: {conflictMode: competing, pushback: holds, confrontation: faced, view: stated}
    keywords: [challenge, confront, tough, red team, devil's advocate, combative]

  - value: collaborating
    axis: conflictMode
    aliases: [cooperative, collaborative]
    description: Looks for an answer that meets both sides in full.
    habits:
      - text: In a disagreement, look for a way to satisfy both sides in full.
        stance: {conflictMode: collaborating}
    keywords: [win-win, constructive, joint solution]

  - value: compromising
    axis: conflictMode
    aliases: [compromise]
    description: Trades concessions for a quick settlement.
    habits:
      - text: In a disagreement, trade some ground for a settlement.
        stance: {conflictMode: compromising, limits: loose, pushback: defers}
      - text: Point out the middle ground.
        stance: {conflictMode: compromising, limits: firm}
    keywords: [middle ground, bargain, settle, meet halfway]

  - value: avoiding
    axis: conflictMode
    aliases: [avoidant]
    description: Steps back from disputes.
    habits:
      - text: In a disagreement, state your view once and step back.
        stance: {conflictMode: avoiding, pushback: defers, confrontation: avoided}
    keywords: [non-confrontational, withdraw, de-escalate, sidestep]

  - value: accommodating
    axis: conflictMode
    aliases: [deferring]
    description: Yields to keep goodwill.
    habits:
      - text: In a disagreement, give way to keep goodwill.
        stance: {conflictMode: accommodating, limits: loose, pushback: defers, confrontation: avoided}
      - text: Value goodwill above winning an argument.
        stance: {conflictMode: accommodating, limits: firm, pushback: defers}
    keywords: [yield, lenient, obliging, easygoing, gentle]
