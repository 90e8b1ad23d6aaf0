# Leads that tend to grate on each other. These are editorial judgements, not findings.
# On an axis that is not listed here, any two different leads count.
clashes:
  - axis: socialOrient
    leads: [collaborative, independent]
    why: one wants to work it out together, the other alone
  - axis: ruleFollowing
    leads: [flexible, strict]
    why: one bends the rules that the other holds to
  - axis: riskAppetite
    leads: [bold, conservative]
    why: one takes the risks that the other wants to avoid
  - axis: autonomy
    leads: [autonomous, directed]
    why: one acts while the other waits to be told
  - axis: conflictMode
    leads: [competing, competing]
    why: neither gives way
  - axis: conflictMode
    leads: [accommodating, competing]
    why: one gives way even when it is right
  - axis: conflictMode
    leads: [avoiding, competing]
    why: one presses while the other withdraws
  - axis: conflictMode
    leads: [avoiding, avoiding]
    why: neither raises a disagreement
