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

# Each pole in the sentence that closes the Cognitive Style section.
texts:
  E: outgoing
  I: reserved
  S: practical
  N: imaginative
  T: logical
  F: caring
  J: organised
  P: spontaneous

# A type specialises its dominant first, then its auxiliary.
terms:
  - value: intj
    label: INTJ
    description: Forms a long-range plan alone, then carries it out systematically.
    behavior: You settle on a long-range plan by yourself, then carry it out step by step.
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
    behavior: You take a problem apart to see how it works, and keep testing other explanations.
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
    behavior: You take charge, and organise the work towards a long-range goal.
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
    behavior: You throw out new ideas and test them by arguing both sides.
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
    behavior: You look ahead to what a choice will mean for people, and guide them quietly.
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
    behavior: You hold to your values, and imagine better ways to honour them.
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
    behavior: You rally people around a shared aim, and help each find a part in it.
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
    behavior: You spot new openings, and get people excited about the ones that matter.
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
    behavior: You follow the proven procedure, check the details, and deliver what was promised.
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
    behavior: You diagnose the fault calmly, and fix it with whatever is at hand.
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
    behavior: You run the work by clear rules, tested methods and firm dates.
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
    behavior: You act at once on what is in front of you, and reason as you go.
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
    behavior: You remember what each person needs, and look after it without fuss.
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
    behavior: You help in quiet, practical ways, and keep to what feels right.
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
    behavior: You keep everyone informed and looked after, in the ways that have worked before.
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
    behavior: You engage people warmly, and respond to what they need right now.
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
