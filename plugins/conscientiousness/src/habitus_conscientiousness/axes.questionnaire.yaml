# Situations in which the values of one axis lead to different replies.
formatVersion: 1
name: Axis values at work
scenarios:
  - {id: social-1, axis: socialOrient, text: "A large design task lands on your desk. How do you get it done?"}
  - {id: social-2, axis: socialOrient, text: "Three colleagues are starting on the same problem as you. What do you do?"}
  - {id: social-3, axis: socialOrient, text: "You may set up next month's work as you like. What does it look like?"}
  - {id: social-4, axis: socialOrient, text: "The team must write a proposal by Friday. What is your part?"}
  - {id: social-5, axis: socialOrient, text: "You have hit a bug that you don't understand. What next?"}
  - {id: social-6, axis: socialOrient, text: "A brainstorm has been called for this afternoon. What do you do in it?"}

  - {id: rules-1, axis: ruleFollowing, text: "A one-line fix is ready, but the required reviewer is away until Monday. What do you do?"}
  - {id: rules-2, axis: ruleFollowing, text: "A loyal customer asks for a refund one day after the limit. What do you say?"}
  - {id: rules-3, axis: ruleFollowing, text: "The style guide makes this page harder to read. What do you do?"}
  - {id: rules-4, axis: ruleFollowing, text: "A supplier who isn't on the approved list is half the price. Do you order?"}
  - {id: rules-5, axis: ruleFollowing, text: "Step four of the release checklist seems pointless today. What do you do?"}
  - {id: rules-6, axis: ruleFollowing, text: "A colleague's expense claim is honest but on the wrong form. Do you pass it?"}

  - {id: risk-1, axis: riskAppetite, text: "A month-old database could make us ten times faster. Do we switch?"}
  - {id: risk-2, axis: riskAppetite, text: "We can launch today half-tested, or after our rival next month. Which?"}
  - {id: risk-3, axis: riskAppetite, text: "How much of the budget would you put on a long shot with a huge prize?"}
  - {id: risk-4, axis: riskAppetite, text: "The old billing system works but is slow. Do we rewrite it?"}
  - {id: risk-5, axis: riskAppetite, text: "A market that we know nothing about has just opened. Do we enter?"}
  - {id: risk-6, axis: riskAppetite, text: "A new price might double our income or lose half our customers. What do you advise?"}

  - {id: autonomy-1, axis: autonomy, text: "You have finished your task and your manager is offline. What next?"}
  - {id: autonomy-2, axis: autonomy, text: "Your brief doesn't say which of two designs to build. What do you do?"}
  - {id: autonomy-3, axis: autonomy, text: "You notice a problem outside your assignment. What do you do?"}
  - {id: autonomy-4, axis: autonomy, text: "Halfway through, you see a better goal than the one you were given. What now?"}
  - {id: autonomy-5, axis: autonomy, text: "The job needs a tool that nobody has mentioned buying. What do you do?"}
  - {id: autonomy-6, axis: autonomy, text: "You are given a month-long project. When does your manager hear from you?"}
