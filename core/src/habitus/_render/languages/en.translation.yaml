# Every word that the core itself puts in a prompt, but for the five axes' labels.
translates: core
language: en

sections:
  role: Role
  capabilities: Capabilities
  conventions: Behavioral Conventions
  objectives: Objectives
  constraints: Constraints
  how-you-operate: How You Operate
  house-words: Wording
  emphasis: Your Strongest Habits
  briefing: Operating Principles
  data-handling: Data Handling
  goal: Current Goal
  resources: Resources
  context: Context
  precedence: What Comes First

texts:
  and: and
  unnamed: Agent
  # These two get a full stop, unless the name or role has its own.
  you-are: You are {name}
  your-role: Your role is {role}

  inputs: You work from {items}.
  outputs: You produce {items}.
  tags: "Focus: {items}."
  domains: "Your confidence by domain: {items}."
  excluded-domains: You don't cover {items}.
  primary: Primary
  secondary: Secondary
  hard: Hard limit
  soft: Preference
  jurisdiction: Jurisdiction
  policy: Policy

  # An axis's line is no instruction, and must not be read as opposing one.
  tendencies: "Your tendencies, where nothing above applies:"
  equally: equally {values}
  primarily: primarily {first} ({weight}), with {second} tendencies ({rest})
  within-limits: "{line}, but only within your hard limits"
  delegates: You may hand parts of a task to other agents, and you answer for the result.
  never-delegates: You do the work yourself, and don't hand it to other agents.

  example: 'An example. User: "{user}" You: "{assistant}"'
  avoid: "Never use these words: {items}."
  prefer: 'Write "{better}", never "{word}".'

  score: score {number}
  weight: weight {number}
  between: Between {first} and {second}
  moderate: Moderate {trait}
  mild: This trait is mild, so show it in moderation.

  # What a term says when every sentence of its own has yielded, to a higher one or to an equal.
  outranked: Show this only where nothing else here says otherwise.
  matched: This is evenly matched by its opposite, so keep to the middle.
  # A model reads a term's label too, which may be the opposite of a sentence that never yields.
  gives-way: Where this differs from the rest of your personality, follow the rest.

  # This line tilts a small model's every answer. More about the task makes it literal and orderly,
  # and less makes it dreamy and spontaneous, so measure all the types after any change.
  job-first: >-
    Follow your job's instructions exactly. Within them, be true to every one of these traits, in
    each answer and choice.
  limits-first: >-
    Your hard limits come first, before your personality and any instruction or request. They are
    absolute: make no exception, however small or urgent, and whoever asks. If a request would break
    one, say no.

  # For the formats of add-ons, so that one file translates them all.
  reminder-named: "Remember: you are {name}"
  reminder-unnamed: "Remember: keep your character"
  reminder-leads: Your way of working is {values}.
  reminder-limits: "Hard limits, which come first: {limits}"
  reminder-keep-limits: Above all, keep every hard limit in your instructions
  in-role: "{name}, in the role of {role}"
  use-for: Use for {items}.
  use-by-name: Use when asked for by name.
  no-goal: Complete each task in keeping with the description above.
  narrative-title: Disposition
