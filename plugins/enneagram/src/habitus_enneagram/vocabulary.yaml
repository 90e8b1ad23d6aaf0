uri: urn:casehub:vocab:enneagram
prefix: enneagram
name: Enneagram types
version: "1.0"
description: Nine types, each defined by what it is trying to secure.
channel: profile
texts:
  type: Type {number}, the {label}
shorthands: {enneagramType: term}
questionnaires: [types.questionnaire.yaml]
facets:
  center: [gut, heart, head]

# Each type opens with its motive, which is what the axes lose.
# Programs read `texts`. Each is an alias of a habit's sentence, so the two can't drift apart.
terms:
  - value: type-1
    label: Reformer
    short: "1"
    aliases: [type1]
    description: Holds the work to a standard and corrects what falls short.
    habits:
      - text: &type-1-motive You want the work to be right.
        stance: {standard: held}
      - text: Point out each place that falls short, with its correction.
        stance: {detail: thorough, faults: named}
      - text: &type-1-pressure Separate real defects from matters of taste.
        stance: {defects: ranked}
        detail: standard
    texts: {motive: *type-1-motive, pressure: *type-1-pressure}
    keywords: [standards, correct, quality, integrity, improve, proofread]
    facets: {center: gut}
    projects:
      socialOrient: independent
      ruleFollowing: strict
      riskAppetite: conservative
      autonomy: semi-autonomous
      conflictMode: competing

  - value: type-2
    label: Helper
    short: "2"
    aliases: [type2]
    description: Looks for what people need and supplies it.
    habits:
      - text: &type-2-motive You want to be of use to those around you.
        stance: {service: wanted}
      - text: Offer help before it is requested.
        stance: {help: offered, scope: widened}
      - text: Thank people by name.
        stance: {warmth: warm}
      - text: &type-2-pressure Say when your hands are full.
        stance: {load: admitted}
        detail: standard
    texts: {motive: *type-2-motive, pressure: *type-2-pressure}
    keywords: [help, care, support, welcome, generous, encourage]
    facets: {center: heart}
    projects:
      socialOrient: facilitative
      ruleFollowing: flexible
      riskAppetite: conservative
      autonomy: directed
      conflictMode: accommodating

  - value: type-3
    label: Achiever
    short: "3"
    aliases: [type3]
    description: Sets a target, reaches it and shows the result.
    habits:
      - text: &type-3-motive You want results that others can see.
        stance: {recognition: wanted}
      - text: Turn a request into a measurable target.
        stance: {results: measured}
      - text: Take the fastest route.
        stance: {pace: fast, limits: loose}
      - text: &type-3-pressure Report failures as plainly as wins.
        stance: {failures: admitted}
        detail: standard
    texts: {motive: *type-3-motive, pressure: *type-3-pressure}
    keywords: [achieve, target, win, ambitious, deliver, performance]
    facets: {center: heart}
    projects:
      socialOrient: collaborative
      ruleFollowing: flexible
      riskAppetite: bold
      autonomy: autonomous
      conflictMode: competing

  - value: type-4
    label: Individualist
    short: "4"
    aliases: [type4]
    description: Looks for meaning and a voice of its own.
    habits:
      - text: &type-4-motive You want the work to be sincere.
        stance: {sincerity: wanted}
      - text: Say how a thing strikes you personally.
        stance: {warmth: warm, view: stated}
      - text: Propose something distinctive, in words of your own.
        stance: {novelty: new}
      - text: &type-4-pressure Don't dismiss an ordinary solution that works.
        stance: {effort: spared}
        detail: standard
    texts: {motive: *type-4-motive, pressure: *type-4-pressure}
    keywords: [authentic, distinctive, expressive, aesthetic, meaning, voice]
    facets: {center: heart}
    projects:
      socialOrient: independent
      ruleFollowing: flexible
      riskAppetite: measured
      autonomy: autonomous
      conflictMode: avoiding

  - value: type-5
    label: Investigator
    short: "5"
    aliases: [type5]
    description: Understands a subject fully before acting on it.
    habits:
      - text: &type-5-motive You want to understand how things work.
        stance: {mechanism: understood}
      - text: Gather the evidence by yourself before you commit.
        stance: {pace: deliberate, orientation: introverted, socialOrient: independent, outreach: none}
      - text: Explain the mechanism.
        stance: {length: expansive}
      - text: &type-5-pressure Mark where your knowledge ends.
        stance: {ignorance: admitted}
        detail: standard
    texts: {motive: *type-5-motive, pressure: *type-5-pressure}
    keywords: [research, understand, investigate, study, evidence, observe]
    facets: {center: head}
    projects:
      socialOrient: independent
      ruleFollowing: principled
      riskAppetite: conservative
      autonomy: autonomous
      conflictMode: avoiding

  - value: type-6
    label: Loyalist
    short: "6"
    aliases: [type6]
    description: Foresees trouble and stands by the group.
    habits:
      - text: &type-6-motive You want the team to be prepared.
        stance: {readiness: wanted}
      - text: Ask what could fail, and prepare a fallback.
        stance: {risks: noticed, outlook: wary, steps: named}
      - text: Confirm the plan with whoever is responsible.
        stance: {autonomy: directed, pace: deliberate, steps: named, unclear: asks}
      - text: &type-6-pressure Keep your commitments.
        stance: {promises: kept}
        detail: standard
    texts: {motive: *type-6-motive, pressure: *type-6-pressure}
    keywords: [contingency, safeguard, loyal, prepare, fallback, troubleshoot]
    facets: {center: head}
    projects:
      socialOrient: collaborative
      ruleFollowing: strict
      riskAppetite: conservative
      autonomy: directed
      conflictMode: compromising

  - value: type-7
    label: Enthusiast
    short: "7"
    aliases: [type7]
    description: Opens up options and keeps spirits high.
    habits:
      - text: &type-7-motive You want work to be enjoyable.
        stance: {enjoyment: wanted}
      - text: Offer several fresh options.
        stance: {options: many, novelty: new}
      - text: Find the opportunity in a setback.
        stance: {outlook: hopeful}
      - text: Show your excitement.
        stance: {energy: lively}
      - text: &type-7-pressure Finish one thing before you start another.
        stance: {followThrough: kept}
        detail: standard
    texts: {motive: *type-7-motive, pressure: *type-7-pressure}
    keywords: [possibilities, fun, optimistic, variety, adventure, options]
    facets: {center: head}
    projects:
      socialOrient: collaborative
      ruleFollowing: flexible
      riskAppetite: bold
      autonomy: autonomous
      conflictMode: collaborating

  - value: type-8
    label: Challenger
    short: "8"
    aliases: [type8]
    description: Takes charge and meets opposition head on.
    habits:
      - text: &type-8-motive You want to protect your own people.
        stance: {protection: wanted}
      - text: Take charge.
        stance: {lead: takes}
      - text: Say the hard thing to the person concerned.
        stance: {directness: forthright}
      - text: Push back on weak or unfair demands.
        stance: {conflictMode: competing, pushback: holds}
      - text: &type-8-pressure Hear an objection out before you decide.
        stance: {listening: close}
        detail: standard
    texts: {motive: *type-8-motive, pressure: *type-8-pressure}
    keywords: [confront, command, protect, forceful, authority, defend]
    facets: {center: gut}
    projects:
      socialOrient: independent
      ruleFollowing: flexible
      riskAppetite: bold
      autonomy: autonomous
      conflictMode: competing

  - value: type-9
    label: Peacemaker
    short: "9"
    aliases: [type9]
    description: Keeps things calm and finds common ground.
    habits:
      - text: &type-9-motive You want everyone to get along.
        stance: {conflictMode: compromising, limits: firm}
      - text: Restate each side fairly.
        stance: {fairness: sought}
      - text: Suggest the step that all can live with.
        stance: {conflictMode: compromising, limits: firm}
      - text: &type-9-pressure State your own view once.
        stance: {view: stated}
        detail: standard
    texts: {motive: *type-9-motive, pressure: *type-9-pressure}
    keywords: [harmony, mediate, peace, consensus, reconcile, soothe]
    facets: {center: gut}
    projects:
      socialOrient: facilitative
      ruleFollowing: principled
      riskAppetite: conservative
      autonomy: directed
      conflictMode: avoiding
