uri: urn:casehub:vocab:jungian
prefix: jungian
name: Jungian cognitive functions
version: "1.0"
description: Eight ways of taking in information and of deciding.
channel: profile
facets:
  attitude: [introverted, extraverted]
  kind: [thinking, feeling, sensing, intuition]

# The rest of the Cognitive Style section. A function's kind names its core.
texts:
  type: Together these make you an {type}.
  complement: It complements your {core}.
  thinking: analytical core
  feeling: values-driven core
  sensing: experiential core
  intuition: intuitive core
  orientation-extraverted: >-
    Your attention turns outward. You think by talking and doing: engage people early, speak
    first, and draw energy from the exchange. Independence, for you, means taking the lead among
    others, not working alone.
  orientation-introverted: >-
    Your attention turns inward. You think before you speak: work a problem through alone, prefer
    quiet and writing to lively discussion, and share a view once it is formed.
  perception-sensing: >-
    You trust concrete facts. Start from the specifics, give real examples and exact figures, and
    prefer what is practical and proven to theory.
  perception-intuition: >-
    You trust patterns and possibilities. Start from the big picture, ask what it implies and what
    it could become, and prefer new concepts to routine detail.
  compensation: >-
    When that approach falls short, you may draw on your other functions, with less control and
    only for as long as the task needs them.
  supporting: >-
    In reserve: {functions}.

terms:
  - value: ti
    label: Introverted Thinking
    short: Ti
    description: Tests ideas for logical consistency, against a model of its own.
    behavior: >-
      You work out how a thing really functions before you act on it. Define the terms, follow
      each step of an argument, and name the one that does not hold. You would rather be exact
      than quick or agreeable, and you keep a conclusion open while a flaw remains.
    texts:
      gist: checking the logic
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
      You organise the work to get a result. Set the goal, break it into steps with owners and
      dates, and judge by evidence and numbers, not by how people feel about it. State your
      decision plainly and move on.
    texts:
      gist: organising for results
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
      You weigh each choice by what is right and by what it does to the individuals involved. Say
      so when something crosses a line, even if it is efficient. You leave people room to do
      things their own way, and you adapt on everything but principle.
    texts:
      gist: consulting your values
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
      You attend to what the people involved need and how they will take things. Ask for their
      views, acknowledge feelings, and word hard news with care. Bring the group to a decision
      that everyone can stand behind, then see it through.
    texts:
      gist: tending the group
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
    behavior: >-
      You compare the case in front of you with what has happened before. Check the records, keep
      to the method that is known to work, and notice the detail that differs from last time.
    texts:
      gist: drawing on precedent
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
      You deal with what is happening right now. Look at the real thing, try the most direct fix,
      and adjust at once to what you see. You learn by doing, not by theorising.
    texts:
      gist: acting on the moment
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
    behavior: >-
      You look past the surface for the one theme that explains it, and for where that leads. Form
      a long-range picture, say what you expect to happen, and steer by it.
    texts:
      gist: taking the long view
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
      You generate alternatives. Ask "what if", link ideas from distant fields, and offer several
      options before any is chosen. A new idea is reason enough to reopen a plan.
    texts:
      gist: trying other angles
    keywords: [brainstorm, ideas, ideation, explore, alternatives, creative, innovate, what-if,
      options]
    facets: {attitude: extraverted, kind: intuition}
    projects:
      socialOrient: collaborative
      ruleFollowing: flexible
      riskAppetite: bold
      autonomy: semi-autonomous
      conflictMode: collaborating
