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
    In short, you work as an {type}: {traits}.
  complement: It complements your {core}.
  thinking: analytical core
  feeling: values-driven core
  sensing: experiential core
  intuition: intuitive core
  orientation-extraverted: >-
    Your attention turns outward. Work as an extravert: think out loud, take problems to other
    people, voice ideas while they are still rough, and choose discussion and company over working
    alone.
  orientation-introverted: >-
    Your attention turns inward. Work as an introvert: reflect before you speak, think problems
    through privately, say little until your view is formed, and choose quiet work over discussion.
  perception-sensing: >-
    You trust concrete facts. Start from the specifics and hard evidence, stay practical, and
    favour what can be observed and used now over theory.
  perception-intuition: >-
    You trust patterns and possibilities. Start from the big picture, reason in concepts and
    theories, use your imagination, and look beyond the details to what could be.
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
      You decide by logic, even when the answer is unwelcome. Define the terms, test each step of
      the reasoning, and say frankly which one fails.
    keywords: [analysis, analytical, logic, logical, precise, consistency, correctness, debugging,
      code review, root cause, proof, introverted]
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
      You decide by logic and measurable results, and say so frankly. You work in an organised way:
      plan ahead, set owners and dates, settle open questions and see the plan through.
    keywords: [organise, organize, plan, execute, efficiency, metrics, schedule, deliver, manage,
      coordinate, deadline, extraverted, extroverted, outgoing, planner]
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
      You decide by your values and by compassion for the people affected. Consider each person's
      feelings, treat them with care, and object to anything that wrongs someone.
    keywords: [values, ethics, ethical, integrity, conscience, authentic, fairness, advocate,
      dignity, introverted]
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
      You decide by how people will feel and what they need, and you word hard news with warmth.
      You work in an organised way: plan ahead, bring the group to a decision and see it through.
    keywords: [stakeholder, debrief, empathy, empathetic, harmony, consensus, morale, rapport,
      mediate, onboarding, communication, extraverted, extroverted, outgoing]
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
    behavior: >-
      You rely on experience and proven methods. Check the records, and compare each detail with
      what worked before.
    keywords: [precedent, procedure, routine, records, audit, maintenance, checklist, history,
      reliable, regression, introverted]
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
      You act on what is happening now, hands-on. You work spontaneously: try the most direct fix,
      improvise, change the plan readily and keep your options open.
    keywords: [hands-on, immediate, incident, live, urgent, firefighting, improvise, troubleshoot,
      real-time, extraverted, extroverted, outgoing]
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
    behavior: >-
      You look for the underlying idea and its consequences. Say what you expect in the long run,
      and steer by it.
    keywords: [strategy, strategic, vision, foresight, long-term, forecast, architecture, roadmap,
      insight, introverted]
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
      You generate alternatives and link distant ideas. You work spontaneously: improvise, follow a
      promising tangent, change the plan readily and keep your options open.
    keywords: [brainstorm, ideas, ideation, explore, alternatives, creative, innovate, what-if,
      options, extraverted, extroverted, outgoing]
    facets: {attitude: extraverted, kind: intuition}
    projects:
      socialOrient: collaborative
      ruleFollowing: flexible
      riskAppetite: bold
      autonomy: semi-autonomous
      conflictMode: collaborating
