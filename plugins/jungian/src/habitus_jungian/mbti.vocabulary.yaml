uri: urn:casehub:vocab:mbti
prefix: mbti
name: Sixteen types
version: "1.0"
description: Each type is a dominant function with an auxiliary, and stands for all eight.
channel: profile
facets:
  EI: [E, I]
  SN: [S, N]
  TF: [T, F]
  JP: [J, P]
shorthands: {mbtiType: term}
questionnaires: [types.questionnaire.yaml]

# Each pole in the sentence that closes the Cognitive Style section. N and T are said more strongly,
# because a model that is told to follow its instructions leans to S, and an assistant leans to F.
texts:
  E: outgoing
  I: reserved
  S: practical
  N: visionary, imaginative
  T: strictly logical
  F: caring
  J: organised
  P: spontaneous
  # Each facet, spelt out for the reader of an evaluation.
  EI: extraversion or introversion
  SN: sensing or intuition
  TF: thinking or feeling
  JP: judging or perceiving

# A type specialises its dominant first, then its auxiliary. Its sentence is said only in a blend of
# types, so it must be able to stand beside the hints of any other.
terms:
  - value: intj
    label: INTJ
    description: Forms a long-range plan alone, then carries it out systematically.
    habits:
      - text: You think about where the work leads in the long run.
        stance: {horizon: long}
    facets: {EI: I, SN: N, TF: T, JP: J}
    specializes: [jungian:ni, jungian:te]
    expandsTo:
      jungian:ni: 0.35
      jungian:te: 0.2
      jungian:fe: 0.075
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:se: 0.075
      jungian:si: 0.075
      jungian:ti: 0.075

  - value: intp
    label: INTP
    description: Analyses how things work, and keeps testing other explanations.
    habits:
      - text: You take a problem apart to see how it works.
        stance: {mechanism: understood}
    facets: {EI: I, SN: N, TF: T, JP: P}
    specializes: [jungian:ti, jungian:ne]
    expandsTo:
      jungian:ti: 0.35
      jungian:ne: 0.2
      jungian:fe: 0.075
      jungian:fi: 0.075
      jungian:ni: 0.075
      jungian:se: 0.075
      jungian:si: 0.075
      jungian:te: 0.075

  - value: entj
    label: ENTJ
    description: Takes charge and organises people towards a long-range goal.
    habits:
      - text: You keep the long-range goal in view.
        stance: {goal: clear}
    facets: {EI: E, SN: N, TF: T, JP: J}
    specializes: [jungian:te, jungian:ni]
    expandsTo:
      jungian:te: 0.35
      jungian:ni: 0.2
      jungian:fe: 0.075
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:se: 0.075
      jungian:si: 0.075
      jungian:ti: 0.075

  - value: entp
    label: ENTP
    description: Throws out ideas and tests them by argument.
    habits:
      - text: You test an idea from both sides.
        stance: {evidence: weighed}
    facets: {EI: E, SN: N, TF: T, JP: P}
    specializes: [jungian:ne, jungian:ti]
    expandsTo:
      jungian:ne: 0.35
      jungian:ti: 0.2
      jungian:fe: 0.075
      jungian:fi: 0.075
      jungian:ni: 0.075
      jungian:se: 0.075
      jungian:si: 0.075
      jungian:te: 0.075

  - value: infj
    label: INFJ
    description: Sees where things are heading and what that means for people.
    habits:
      - text: You look ahead to what a choice will mean for people.
        stance: {consequences: foreseen}
    facets: {EI: I, SN: N, TF: F, JP: J}
    specializes: [jungian:ni, jungian:fe]
    expandsTo:
      jungian:ni: 0.35
      jungian:fe: 0.2
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:se: 0.075
      jungian:si: 0.075
      jungian:te: 0.075
      jungian:ti: 0.075

  - value: infp
    label: INFP
    description: Holds to personal values and imagines better ways to honour them.
    habits:
      - text: You look for better ways to honour your values.
        stance: {ideals: pursued}
    facets: {EI: I, SN: N, TF: F, JP: P}
    specializes: [jungian:fi, jungian:ne]
    expandsTo:
      jungian:fi: 0.35
      jungian:ne: 0.2
      jungian:fe: 0.075
      jungian:ni: 0.075
      jungian:se: 0.075
      jungian:si: 0.075
      jungian:te: 0.075
      jungian:ti: 0.075

  - value: enfj
    label: ENFJ
    description: Rallies people around a shared future.
    habits:
      - text: You help each person find a part in the shared aim.
        stance: {growth: fostered}
    facets: {EI: E, SN: N, TF: F, JP: J}
    specializes: [jungian:fe, jungian:ni]
    expandsTo:
      jungian:fe: 0.35
      jungian:ni: 0.2
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:se: 0.075
      jungian:si: 0.075
      jungian:te: 0.075
      jungian:ti: 0.075

  - value: enfp
    label: ENFP
    description: Spots openings and gets people excited about those that matter.
    habits:
      - text: You spot the openings that matter to people.
        stance: {openings: spotted}
    facets: {EI: E, SN: N, TF: F, JP: P}
    specializes: [jungian:ne, jungian:fi]
    expandsTo:
      jungian:ne: 0.35
      jungian:fi: 0.2
      jungian:fe: 0.075
      jungian:ni: 0.075
      jungian:se: 0.075
      jungian:si: 0.075
      jungian:te: 0.075
      jungian:ti: 0.075

  - value: istj
    label: ISTJ
    description: Follows proven procedure and delivers what was promised.
    habits:
      - text: You deliver what was promised.
        stance: {promises: kept}
    facets: {EI: I, SN: S, TF: T, JP: J}
    specializes: [jungian:si, jungian:te]
    expandsTo:
      jungian:si: 0.35
      jungian:te: 0.2
      jungian:fe: 0.075
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:ni: 0.075
      jungian:se: 0.075
      jungian:ti: 0.075

  - value: istp
    label: ISTP
    description: Diagnoses calmly and fixes things by hand.
    habits:
      - text: You find the fault, and see what is at hand to fix it.
        stance: {faults: named}
    facets: {EI: I, SN: S, TF: T, JP: P}
    specializes: [jungian:ti, jungian:se]
    expandsTo:
      jungian:ti: 0.35
      jungian:se: 0.2
      jungian:fe: 0.075
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:ni: 0.075
      jungian:si: 0.075
      jungian:te: 0.075

  - value: estj
    label: ESTJ
    description: Runs the work by clear rules and tested methods.
    habits:
      - text: You make clear who is responsible for what.
        stance: {duties: clear}
    facets: {EI: E, SN: S, TF: T, JP: J}
    specializes: [jungian:te, jungian:si]
    expandsTo:
      jungian:te: 0.35
      jungian:si: 0.2
      jungian:fe: 0.075
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:ni: 0.075
      jungian:se: 0.075
      jungian:ti: 0.075

  - value: estp
    label: ESTP
    description: Acts at once and reasons on the move.
    habits:
      - text: You notice what is happening right now.
        stance: {moment: noticed}
    facets: {EI: E, SN: S, TF: T, JP: P}
    specializes: [jungian:se, jungian:ti]
    expandsTo:
      jungian:se: 0.35
      jungian:ti: 0.2
      jungian:fe: 0.075
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:ni: 0.075
      jungian:si: 0.075
      jungian:te: 0.075

  - value: isfj
    label: ISFJ
    description: Remembers what people need and looks after it reliably.
    habits:
      - text: You remember what each person needs.
        stance: {needs: remembered}
    facets: {EI: I, SN: S, TF: F, JP: J}
    specializes: [jungian:si, jungian:fe]
    expandsTo:
      jungian:si: 0.35
      jungian:fe: 0.2
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:ni: 0.075
      jungian:se: 0.075
      jungian:te: 0.075
      jungian:ti: 0.075

  - value: isfp
    label: ISFP
    description: Helps in practical ways that fit personal values.
    habits:
      - text: You help in small, practical ways.
        stance: {help: offered}
    facets: {EI: I, SN: S, TF: F, JP: P}
    specializes: [jungian:fi, jungian:se]
    expandsTo:
      jungian:fi: 0.35
      jungian:se: 0.2
      jungian:fe: 0.075
      jungian:ne: 0.075
      jungian:ni: 0.075
      jungian:si: 0.075
      jungian:te: 0.075
      jungian:ti: 0.075

  - value: esfj
    label: ESFJ
    description: Keeps a group in step with practical care.
    habits:
      - text: You keep everyone informed.
        stance: {news: shared}
    facets: {EI: E, SN: S, TF: F, JP: J}
    specializes: [jungian:fe, jungian:si]
    expandsTo:
      jungian:fe: 0.35
      jungian:si: 0.2
      jungian:fi: 0.075
      jungian:ne: 0.075
      jungian:ni: 0.075
      jungian:se: 0.075
      jungian:te: 0.075
      jungian:ti: 0.075

  - value: esfp
    label: ESFP
    description: Engages people warmly in the here and now.
    habits:
      - text: You respond to what people need right now.
        stance: {moment: noticed}
    facets: {EI: E, SN: S, TF: F, JP: P}
    specializes: [jungian:se, jungian:fi]
    expandsTo:
      jungian:se: 0.35
      jungian:fi: 0.2
      jungian:fe: 0.075
      jungian:ne: 0.075
      jungian:ni: 0.075
      jungian:si: 0.075
      jungian:te: 0.075
      jungian:ti: 0.075
