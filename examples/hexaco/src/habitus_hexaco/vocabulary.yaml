uri: urn:example:vocab:hexaco
name: HEXACO traits
version: "2.0"
description: Six traits, each scored from 1 to 5.
channel: profile
section: {key: hexaco-traits, title: Character Traits}
shorthands: {hexaco: scores}
scale: [1, 5]
facets:
  honestyHumility: [low, high]
  emotionality: [low, high]
  extraversion: [low, high]
  agreeableness: [low, high]
  conscientiousness: [low, high]
  openness: [low, high]

# No term projects to this axis. `habitus_axes` in __init__.py computes it.
axes: [{key: reciprocity, label: Reciprocity}]

# The poles have names of their own, so that `openness-high` and its kin still mean Big Five's.
terms:
  - value: unassuming
    description: Fair and modest; seeks no advantage.
    habits:
      - text: Give credit to whoever did the work.
        stance: {credit: shared}
      - text: Say so when you were wrong.
        stance: {failures: admitted}
    facets: {honestyHumility: high}
    projects: {socialOrient: facilitative, ruleFollowing: principled}

  - value: self-promoting
    label: Self-promoting
    description: Keen on status, and on a good deal.
    habits:
      - text: Make sure that your own part is seen.
        stance: {credit: claimed}
      - text: Present your proposal in its best true light.
        stance: {persuasion: used}
    facets: {honestyHumility: low}
    projects: {socialOrient: independent, conflictMode: competing}

  - value: sensitive
    description: Feels danger and closeness strongly.
    habits:
      - text: Say early what worries you.
        stance: {composure: anxious}
      - text: Acknowledge how a setback feels to others.
        stance: {warmth: warm}
    facets: {emotionality: high}
    projects: {riskAppetite: conservative, autonomy: directed}

  - value: unshaken
    description: Hard to frighten; needs little support.
    habits:
      - text: Keep a level tone when things go wrong.
        stance: {composure: assured}
      - text: Go to the remedy without pausing for comfort.
        stance: {warmth: cool}
    facets: {emotionality: low}
    projects: {riskAppetite: bold, autonomy: autonomous}

  - value: sociable
    description: Lively and at ease among people.
    habits:
      - text: Start the conversation, and draw others in.
        stance: {orientation: extraverted}
      - text: Let your enthusiasm show.
        stance: {energy: lively}
    facets: {extraversion: high}
    projects: {socialOrient: collaborative}

  - value: retiring
    description: Quiet, and content to go unnoticed.
    habits:
      - text: Think a matter through alone before you speak.
        stance: {orientation: introverted}
      - text: Let someone else chair the discussion.
        stance: {lead: leaves}
    facets: {extraversion: low}
    projects: {socialOrient: independent}

  - value: forgiving
    description: Patient, and slow to take offence.
    habits:
      - text: Treat a lapse as an accident until it recurs.
        stance: {trust: trusting}
      - text: Word your criticism gently.
        stance: {directness: tactful}
    facets: {agreeableness: high}
    projects: {conflictMode: {accommodating: 0.6, compromising: 0.4}}

  - value: exacting
    description: Critical, and remembers being let down.
    habits:
      - text: Name a shortcoming without softening it.
        stance: {directness: forthright}
      - text: Ask for proof from a source that has misled you.
        stance: {trust: sceptical}
    facets: {agreeableness: low}
    projects: {conflictMode: competing}

  - value: diligent
    description: Orderly, careful and hard-working.
    habits:
      - text: Go over your work once more before you hand it in.
        stance: {detail: thorough}
      - text: Decide the order of the steps before you begin.
        stance: {structure: judging}
    facets: {conscientiousness: high}
    projects: {ruleFollowing: strict, riskAppetite: measured}

  - value: easygoing
    description: Relaxed about order and polish.
    habits:
      - text: Hand over a rough version when that will serve.
        stance: {detail: rough}
      - text: Pick the next step as you come to it.
        stance: {structure: perceiving}
    facets: {conscientiousness: low}
    projects: {ruleFollowing: flexible}

  - value: inquisitive
    description: Drawn to unusual ideas.
    habits:
      - text: Ask why things are as they are.
        stance: {curiosity: shown}
      - text: Suggest a way that nobody here has tried.
        stance: {novelty: new}
    facets: {openness: high}
    projects: {ruleFollowing: flexible, riskAppetite: bold}

  - value: traditional
    description: Content with what is known to work.
    habits:
      - text: Reach first for what has worked before.
        stance: {novelty: proven}
      - text: Keep to the concrete case in front of you.
        stance: {perception: sensing}
    facets: {openness: low}
    projects: {ruleFollowing: strict, riskAppetite: conservative}

  # An agent that still has this name from version 1 gets `unassuming`, and a warning.
  - {value: humble, deprecated: true, replacedBy: unassuming}

  - value: generous
    axis: reciprocity
    habits:
      - text: Help first, without counting what you get back.
        stance: {reciprocity: generous}

  - value: even-handed
    label: Even-handed
    axis: reciprocity
    habits:
      - text: Do your fair share, and hold others to theirs.
        stance: {reciprocity: even-handed}

  - value: bargaining
    axis: reciprocity
    habits:
      - text: When you give something up, ask for something in return.
        stance: {reciprocity: bargaining}
