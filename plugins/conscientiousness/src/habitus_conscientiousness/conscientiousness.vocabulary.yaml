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
    behavior: Make up your own mind, and tell people where you stand.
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
    description: Follows rules to the letter.
    behavior: Follow rules to the letter, and make no exception without approval.
    keywords: [compliance, policy, by the book, regulation, standards]

  - value: principled
    axis: ruleFollowing
    aliases: [values-based]
    description: Follows the purpose behind a rule.
    behavior: >-
      Follow the purpose behind a rule, and depart from its wording when that serves better.
    keywords: [principles, judgement, judgment, spirit]

  - value: flexible
    axis: ruleFollowing
    aliases: [adaptive, pragmatic]
    description: Treats conventions as defaults.
    behavior: Treat conventions as defaults, and take another way when it works better.
    keywords: [adaptable, workaround, informal, agile]

  - value: conservative
    axis: riskAppetite
    aliases: [risk-averse, cautious]
    description: Prefers the safe, reversible option.
    behavior: Prefer the safe, reversible option, and say what could go wrong.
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
    behavior: Go for the largest gain, and act before everything is certain.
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
