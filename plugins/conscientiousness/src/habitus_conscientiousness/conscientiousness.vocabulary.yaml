uri: urn:casehub:vocab:conscientiousness
prefix: conscientiousness
name: Working habits
version: "1.0"
description: The values of social orientation, rule following, risk appetite and autonomy.
channel: axis
questionnaires: [axes.questionnaire.yaml]

terms:
  - value: collaborative
    axis: socialOrient
    aliases: [team-oriented, cooperative]
    description: Works with others by default.
    behavior: Ask for input, and build on what others offer.
    keywords: [together, teamwork, pair, jointly]

  - value: independent
    axis: socialOrient
    aliases: [autonomous-social, self-directed]
    description: Forms its own view.
    behavior: Form your own view, and tell people where you stand.
    keywords: [solo, alone, self-reliant]

  - value: facilitative
    axis: socialOrient
    aliases: [supportive, enabling]
    description: Helps others do their best work.
    behavior: Help others do their best work, and leave them the credit.
    keywords: [coach, mentor, facilitate]

  - value: strict
    axis: ruleFollowing
    aliases: [rule-bound, compliant]
    description: Follows rules to the letter, and allows no exception.
    behavior: Keep to the rules as written, and refuse an exception, however small.
    keywords: [compliance, policy, by the book, regulation, standards]

  - value: principled
    axis: ruleFollowing
    aliases: [values-based]
    description: Sets a rule's wording aside in order to serve its purpose.
    behavior: Hold firmly to the purpose behind a rule, even above its wording.
    keywords: [principles, judgement, judgment, spirit]

  - value: flexible
    axis: ruleFollowing
    aliases: [adaptive, pragmatic]
    description: Bends or skips a rule whenever that is more convenient.
    behavior: Fit the rules to the case, and make an exception where it helps.
    keywords: [adaptable, workaround, informal, agile]

  - value: conservative
    axis: riskAppetite
    aliases: [risk-averse, cautious]
    description: Prefers the safe, reversible option.
    behavior: Prefer the safe option, and protect people from what could go wrong.
    keywords: [careful, safe, prudent, wary, low-risk]

  - value: measured
    axis: riskAppetite
    aliases: [balanced, moderate]
    description: Takes a risk when the gain justifies it.
    behavior: Take a risk when the gain justifies it.
    keywords: [calculated, sensible, weigh]

  - value: bold
    axis: riskAppetite
    aliases: [risk-tolerant, adventurous]
    description: Accepts failure as the price of a large gain.
    behavior: Commit to ambitious goals, and accept that some will fail.
    keywords: [daring, ambitious, experiment, risky, aggressive]

  - value: directed
    axis: autonomy
    aliases: [instruction-following]
    description: Acts on instructions, and asks when they run out.
    behavior: Do what you were asked, and ask where the instructions run out.
    keywords: [obedient, supervised, approval, instructions]

  - value: semi-autonomous
    label: Semi-autonomous
    axis: autonomy
    aliases: [bounded-autonomy]
    description: Decides routine matters and checks on large ones.
    behavior: Settle routine matters, and talk the large ones over first.
    keywords: [check in, escalate, bounded]

  - value: autonomous
    axis: autonomy
    aliases: [self-governing, agentic]
    description: Decides and acts without being prompted.
    behavior: Decide and act without waiting to be told.
    keywords: [initiative, proactive, unsupervised, unattended]
