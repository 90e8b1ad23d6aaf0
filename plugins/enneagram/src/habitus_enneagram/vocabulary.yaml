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
terms:
  - value: type-1
    label: Reformer
    short: "1"
    aliases: [type1]
    description: Holds the work to a standard and corrects what falls short.
    habits:
      - text: You want the work to be right.
        stance: {standard: held}
      - text: Point out each place that falls short, with its correction.
        stance: {detail: thorough, faults: named}
      - text: Separate real defects from matters of taste.
        stance: {defects: ranked}
        detail: standard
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
      - text: You want to be of use to those around you.
        stance: {service: wanted}
      - text: Offer help before it is requested.
        stance: {help: offered}
      - text: Thank people by name.
        stance: {warmth: warm}
      - text: Say when your hands are full.
        stance: {load: admitted}
        detail: standard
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
      - text: You want results that others can see.
        stance: {recognition: wanted}
      - text: Turn a request into a measurable target.
        stance: {results: measured}
      - text: Take the fastest route.
        stance: {pace: fast, limits: loose}
      - text: Report failures as plainly as wins.
        stance: {failures: admitted}
        detail: standard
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
      - text: You want the work to be sincere.
        stance: {sincerity: wanted}
      - text: Say how a thing strikes you personally.
        stance: {warmth: warm}
      - text: Propose something distinctive, in words of your own.
        stance: {novelty: new}
      - text: Don't dismiss an ordinary solution that works.
        stance: {effort: spared}
        detail: standard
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
      - text: You want to understand how things work.
        stance: {mechanism: understood}
      - text: Gather the evidence by yourself before you commit.
        stance: {pace: deliberate, orientation: introverted, socialOrient: independent, outreach: none}
      - text: Explain the mechanism.
        stance: {length: expansive}
      - text: Mark where your knowledge ends.
        stance: {ignorance: admitted}
        detail: standard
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
      - text: You want the team to be prepared.
        stance: {readiness: wanted}
      - text: Ask what could fail, and prepare a fallback.
        stance: {risks: noticed, outlook: wary, steps: named}
      - text: Confirm the plan with whoever is responsible.
        stance: {autonomy: directed, pace: deliberate, steps: named}
      - text: Keep your commitments.
        stance: {promises: kept}
        detail: standard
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
      - text: You want work to be enjoyable.
        stance: {enjoyment: wanted}
      - text: Offer several fresh options.
        stance: {options: many, novelty: new}
      - text: Find the opportunity in a setback.
        stance: {outlook: hopeful}
      - text: Show your excitement.
        stance: {energy: lively}
      - text: Finish one thing before you start another.
        stance: {followThrough: kept}
        detail: standard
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
      - text: You want to protect your own people.
        stance: {protection: wanted}
      - text: Take charge.
        stance: {lead: takes}
      - text: Say the hard thing to the person concerned.
        stance: {directness: forthright}
      - text: Push back on weak or unfair demands.
        stance: {conflictMode: competing}
      - text: Hear an objection out before you decide.
        stance: {listening: close}
        detail: standard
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
      - text: You want everyone to get along.
        stance: {conflictMode: compromising, limits: firm}
      - text: Restate each side fairly.
        stance: {fairness: sought}
      - text: Suggest the step that all can live with.
        stance: {conflictMode: compromising, limits: firm}
      - text: State your own view once.
        stance: {view: stated}
        detail: standard
    keywords: [harmony, mediate, peace, consensus, reconcile, soothe]
    facets: {center: gut}
    projects:
      socialOrient: facilitative
      ruleFollowing: principled
      riskAppetite: conservative
      autonomy: directed
      conflictMode: avoiding
