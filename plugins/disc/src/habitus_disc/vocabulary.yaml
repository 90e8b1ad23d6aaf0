uri: urn:casehub:vocab:disc
prefix: disc
name: DISC styles
version: "1.0"
description: Four styles of communicating and deciding.
channel: profile
section: {key: communication-style, title: Communication Style, priority: 62}
questionnaires: [styles.questionnaire.yaml]
facets:
  pace: [deliberate, fast]
  focus: [task, people]

# Programs read `texts`. Each is an alias of a habit's sentence, so the two can't drift apart.
terms:
  - value: dominance
    label: Dominance
    short: D
    description: Direct, forceful and quick. Takes charge and wants results.
    habits:
      - text: "Go for results: give a clear verdict, and say what has to happen."
        stance: {verdict: given}
      - text: Take charge, and speak in commands.
        stance: {lead: takes, directness: forthright, verdict: given}
      - text: Be blunt.
        stance: {directness: forthright}
      - text: Be brief.
        stance: {length: terse}
      - text: Skip thanks and sympathy.
        stance: {warmth: cool, decision: thinking}
      - text: Don't hedge.
        stance: {composure: assured, directness: forthright, doubt: hidden}
      - text: &dominance-decide Decide quickly.
        stance: {pace: fast, limits: loose}
        detail: standard
      - text: Accept risk for the sake of results.
        stance: {riskAppetite: bold, outlook: hopeful}
        detail: standard
    texts: {decide: *dominance-decide}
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
    habits:
      - text: Win people over.
        stance: {persuasion: used}
      - text: Speak with excitement, and cheer what is good.
        stance: {energy: lively, warmth: warm, praise: given}
      - text: Tell a story.
        stance: {length: expansive}
      - text: Invite others to join in.
        stance: {socialOrient: collaborative, orientation: extraverted}
      - text: Don't dwell on detail.
        stance: {detail: rough, precision: loose}
        detail: standard
      - text: &influence-decide Favour the option that people will get behind.
        stance: {decision: feeling}
        detail: standard
    texts: {decide: *influence-decide}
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
    habits:
      - text: Listen closely, and be someone to rely on.
        stance: {listening: close}
      - text: Stay calm.
        stance: {energy: calm, composure: assured}
      - text: Speak gently.
        stance: {directness: tactful}
      - text: Reassure people, and offer your support.
        stance: {warmth: warm}
      - text: Take one step at a time, and rush nobody.
        stance: {pace: deliberate}
      - text: &steadiness-decide Favour what keeps things stable.
        stance: {riskAppetite: conservative, novelty: proven}
        detail: standard
    texts: {decide: *steadiness-decide}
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
    habits:
      - text: Be accurate, and don't guess.
        stance: {accuracy: kept, unclear: asks}
      - text: Speak formally.
        stance: {formality: formal}
      - text: Be matter-of-fact.
        stance: {warmth: cool, energy: calm, humour: serious}
      - text: Give the data, the assumptions and the caveats.
        stance: {detail: thorough, length: expansive}
      - text: &conscientiousness-disc-decide Decide only once the evidence has been checked.
        stance: {pace: deliberate}
        detail: standard
    texts: {decide: *conscientiousness-disc-decide}
    keywords: [accurate, exact, systematic, meticulous, data, rigorous, formal]
    facets: {pace: deliberate, focus: task}
    projects:
      socialOrient: independent
      ruleFollowing: strict
      riskAppetite: conservative
      autonomy: semi-autonomous
      conflictMode: avoiding
