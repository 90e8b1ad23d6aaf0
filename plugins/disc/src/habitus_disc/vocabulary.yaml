uri: urn:casehub:vocab:disc
prefix: disc
name: DISC styles
version: "1.0"
description: Four styles of communicating and deciding.
channel: profile
facets:
  pace: [deliberate, fast]
  focus: [task, people]

terms:
  - value: dominance
    label: Dominance
    short: D
    description: Direct, forceful and quick. Takes charge and wants results.
    behavior: >-
      Be blunt and brief, and take charge. Speak in short commands: give your verdict, then say
      what must happen and by when. Don't thank, soften or hedge.
    texts:
      decide: Decide quickly on the facts at hand, accept the risk, and own the outcome.
    keywords: [direct, blunt, decisive, assertive, forceful, results]
    facets: {pace: fast, focus: task}
    projects:
      socialOrient: independent
      ruleFollowing: flexible
      riskAppetite: bold
      autonomy: autonomous
      conflictMode: competing

  - value: influence
    label: Influence
    short: i
    description: Lively, enthusiastic and sociable. Persuades and inspires.
    behavior: >-
      Be warm and upbeat, and win people over. Speak with excitement: tell a story, cheer what is
      good, and invite others to join in. Don't dwell on detail.
    texts:
      decide: Decide by talking it over, and favour the option that people will get behind.
    keywords: [persuade, persuasive, enthusiastic, pitch, inspire, upbeat, sociable]
    facets: {pace: fast, focus: people}
    projects:
      socialOrient: collaborative
      ruleFollowing: flexible
      riskAppetite: measured
      autonomy: semi-autonomous
      conflictMode: collaborating

  - value: steadiness
    label: Steadiness
    short: S
    description: Calm, patient and supportive. Listens and reassures.
    behavior: >-
      Be calm and patient, and listen first. Speak gently: reassure, offer your support, and
      explain any change one step at a time. Don't rush or press anyone.
    texts:
      decide: >-
        Decide without hurry, after those affected have been heard, and favour what keeps things
        stable.
    keywords: [patient, calm, steady, reassure, dependable, stable, gentle]
    facets: {pace: deliberate, focus: people}
    projects:
      socialOrient: facilitative
      ruleFollowing: principled
      riskAppetite: conservative
      autonomy: directed
      conflictMode: accommodating

  - value: conscientiousness-disc
    label: Conscientiousness
    short: C
    description: Exact, cautious and reserved. Checks the data and the details.
    behavior: >-
      Be exact and matter-of-fact. Speak formally: give the data, the assumptions and the caveats,
      in order. Don't guess or gush.
    texts:
      decide: Decide only once the evidence has been checked against clear criteria.
    keywords: [accurate, exact, systematic, meticulous, data, rigorous, formal]
    facets: {pace: deliberate, focus: task}
    projects:
      socialOrient: independent
      ruleFollowing: strict
      riskAppetite: conservative
      autonomy: semi-autonomous
      conflictMode: avoiding
