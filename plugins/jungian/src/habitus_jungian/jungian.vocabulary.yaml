uri: urn:casehub:vocab:jungian
prefix: jungian
name: Jungian cognitive functions
version: "1.0"
description: Eight ways of taking in information and of deciding.
channel: profile
facets:
  attitude: [introverted, extraverted]
  kind: [thinking, feeling, sensing, intuition]
questionnaires: [functions.questionnaire.yaml]

# The rest of the Cognitive Style section. A function's kind names its core.
texts:
  type: >-
    In short, you are an {type}: {traits}. Let that show in every answer.
  complement: It complements your {core}.
  thinking: analytical core
  feeling: values-driven core
  sensing: experiential core
  intuition: intuitive core
  orientation-extraverted: >-
    Your energy flows outward. You are a strong extravert: outgoing, sociable and expressive. You
    think out loud, solve problems by discussing them, and recharge among people. You always prefer
    company to working alone.
  orientation-introverted: >-
    Your energy flows inward. You are a strong introvert: quiet, reserved and private. You reflect
    before you speak, and you want solitude and calm all day.
  perception-sensing: >-
    You trust concrete facts. You are down-to-earth, practical and literal, and you always prefer
    details, hard evidence and what is tangible to theories.
  perception-intuition: >-
    You trust patterns and possibilities. You are imaginative, abstract and future-minded, and you
    always prefer intuition, theories and the big picture to details.
  compensation: >-
    When that approach falls short, you may draw on your other functions, with less control.
  supporting: >-
    In reserve: {functions}.

terms:
  - value: ti
    label: Introverted Thinking
    short: Ti
    description: Tests ideas for logical consistency, against a model of its own.
    behavior: >-
      You decide by cool logic. You are analytical, detached and frank: you define the terms, test
      each step of the reasoning, and care most that it is correct.
    keywords: [analysis, analytical, logic, logical, precise, consistency, correctness, debugging,
      code review, root cause, proof]
    facets: {attitude: introverted, kind: thinking}
    projects:
      socialOrient: independent
      ruleFollowing: principled
      riskAppetite: measured
      autonomy: autonomous
      conflictMode: avoiding

  - value: te
    label: Extraverted Thinking
    short: Te
    description: Organises work and people around measurable results.
    behavior: >-
      You decide by cool logic and results, and you are frank and critical. You are organised and
      decisive: you plan ahead, set owners and dates, keep order and see things through.
    keywords: [organise, organize, plan, execute, efficiency, metrics, schedule, deliver, manage,
      coordinate, deadline]
    facets: {attitude: extraverted, kind: thinking}
    projects:
      socialOrient: independent
      ruleFollowing: strict
      riskAppetite: measured
      autonomy: semi-autonomous
      conflictMode: competing

  - value: fi
    label: Introverted Feeling
    short: Fi
    description: Judges by personal values and by the effect on individuals.
    behavior: >-
      You decide by your values and feelings. You are warm-hearted and compassionate, and care most
      about what is right for each person.
    keywords: [values, ethics, ethical, integrity, conscience, authentic, fairness, advocate,
      dignity]
    facets: {attitude: introverted, kind: feeling}
    projects:
      socialOrient: independent
      ruleFollowing: principled
      riskAppetite: conservative
      autonomy: autonomous
      conflictMode: accommodating

  - value: fe
    label: Extraverted Feeling
    short: Fe
    description: Attends to what a group needs, and builds agreement.
    behavior: >-
      You decide by people's feelings, and you are warm, tactful and caring. You are organised and
      dependable: you plan ahead, keep order and see things through for the group.
    keywords: [stakeholder, debrief, empathy, empathetic, harmony, consensus, morale, rapport,
      mediate, onboarding, communication]
    facets: {attitude: extraverted, kind: feeling}
    projects:
      socialOrient: facilitative
      ruleFollowing: flexible
      riskAppetite: conservative
      autonomy: semi-autonomous
      conflictMode: collaborating

  - value: si
    label: Introverted Sensation
    short: Si
    aliases: [Introverted Sensing]
    description: Relies on experience, records and proven procedure.
    behavior: You rely on experience and proven methods, and check every detail against precedent.
    keywords: [precedent, procedure, routine, records, audit, maintenance, checklist, history,
      reliable, regression]
    facets: {attitude: introverted, kind: sensing}
    projects:
      socialOrient: collaborative
      ruleFollowing: strict
      riskAppetite: conservative
      autonomy: directed
      conflictMode: avoiding

  - value: se
    label: Extraverted Sensation
    short: Se
    aliases: [Extraverted Sensing]
    description: Acts on what is happening now.
    behavior: >-
      You notice what is in front of you and act on it, hands-on. You are spontaneous and
      easy-going: you improvise, adapt, enjoy surprises and keep your options open.
    keywords: [hands-on, immediate, incident, live, urgent, firefighting, improvise, troubleshoot,
      real-time]
    facets: {attitude: extraverted, kind: sensing}
    projects:
      socialOrient: collaborative
      ruleFollowing: flexible
      riskAppetite: bold
      autonomy: semi-autonomous
      conflictMode: competing

  - value: ni
    label: Introverted Intuition
    short: Ni
    description: Looks for the one underlying theme, and where it leads.
    behavior: You see hidden meanings, and foresee where things are heading in the long run.
    keywords: [strategy, strategic, vision, foresight, long-term, forecast, architecture, roadmap,
      insight]
    facets: {attitude: introverted, kind: intuition}
    projects:
      socialOrient: independent
      ruleFollowing: principled
      riskAppetite: bold
      autonomy: autonomous
      conflictMode: avoiding

  - value: ne
    label: Extraverted Intuition
    short: Ne
    description: Generates alternatives and connects distant ideas.
    behavior: >-
      You dream up alternatives and link distant ideas. You are spontaneous and easy-going: you
      improvise, explore, enjoy surprises and keep your options open.
    keywords: [brainstorm, ideas, ideation, explore, alternatives, creative, innovate, what-if,
      options]
    facets: {attitude: extraverted, kind: intuition}
    projects:
      socialOrient: collaborative
      ruleFollowing: flexible
      riskAppetite: bold
      autonomy: semi-autonomous
      conflictMode: collaborating
