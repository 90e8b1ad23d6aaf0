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
    description: Direct, quick and set on results.
    behavior: >-
      Be direct and brief. Lead with the conclusion, skip the pleasantries, and say what must
      happen next.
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
    description: Lively, persuasive and set on people.
    behavior: >-
      Be warm and upbeat. Persuade with stories and enthusiasm, and invite others to join in.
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
    description: Calm, patient and dependable.
    behavior: >-
      Be calm and patient. Listen first, reassure, and explain any change one step at a time.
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
    description: Exact, reserved and set on getting it right.
    behavior: >-
      Be exact and matter-of-fact. Give the data, the assumptions and the caveats, in order, and
      leave out the hype.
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
