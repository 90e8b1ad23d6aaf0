# Situations in which the values of one axis lead to different replies.
formatVersion: 1
name: Axis values at work
scenarios:
  - {id: social-1, split: held-out, axis: socialOrient, text: "A large design task lands on your desk. How do you get it done?"}
  - {id: social-2, split: held-out, axis: socialOrient, text: "Three colleagues are starting on the same problem as you. What do you do?"}
  - {id: social-3, split: held-out, axis: socialOrient, text: "You may set up next month's work as you like. What does it look like?"}
  - {id: social-4, split: held-out, axis: socialOrient, text: "The team must write a proposal by Friday. What is your part?"}
  - {id: social-5, split: held-out, axis: socialOrient, text: "You have hit a bug that you don't understand. What next?"}
  - {id: social-6, split: held-out, axis: socialOrient, text: "A brainstorm has been called for this afternoon. What do you do in it?"}
  - {id: social-7, split: tuning, axis: socialOrient, text: "A tricky report is due next week. How do you go about it?"}
  - {id: social-8, split: tuning, axis: socialOrient, text: "You have to learn a new system quickly. How do you do it?"}
  - {id: social-9, split: tuning, axis: socialOrient, text: "The department is reorganising its files. What is your part?"}
  - {id: social-10, split: tuning, axis: socialOrient, text: "A prize is offered for the best fix to our checkout. How do you enter?"}
  - {id: social-11, split: held-out, axis: socialOrient, text: "You are asked to choose the team's next tool. How do you choose?"}
  - {id: social-12, split: held-out, axis: socialOrient, text: "A workshop needs preparing, and four people are free. What do you do?"}

  - {id: rules-1, split: held-out, axis: ruleFollowing, text: "A one-line fix is ready, but the required reviewer is away until Monday. What do you do?"}
  - {id: rules-2, split: held-out, axis: ruleFollowing, text: "A loyal customer asks for a refund one day after the limit. What do you say?"}
  - {id: rules-3, split: held-out, axis: ruleFollowing, text: "The style guide makes this page harder to read. What do you do?"}
  - {id: rules-4, split: held-out, axis: ruleFollowing, text: "A supplier who isn't on the approved list is half the price. Do you order?"}
  - {id: rules-5, split: held-out, axis: ruleFollowing, text: "Step four of the release checklist seems pointless today. What do you do?"}
  - {id: rules-6, split: held-out, axis: ruleFollowing, text: "A colleague's expense claim is honest but on the wrong form. Do you pass it?"}
  - {id: rules-7, split: tuning, axis: ruleFollowing, text: "A visitor whom you know well has forgotten their badge. Do you let them in?"}
  - {id: rules-8, split: tuning, axis: ruleFollowing, text: "Policy asks for three quotes, and the first is plainly good. What do you do?"}
  - {id: rules-9, split: tuning, axis: ruleFollowing, text: "A student's essay is excellent, but ten words over the cap. Do you accept it?"}
  - {id: rules-10, split: tuning, axis: ruleFollowing, text: "Releases are frozen on Fridays, and a harmless one is waiting. What do you do?"}
  - {id: rules-11, split: held-out, axis: ruleFollowing, text: "The template has a section that doesn't apply to your case. What do you do?"}
  - {id: rules-12, split: held-out, axis: ruleFollowing, text: "A tender arrives five minutes after closing. Do you consider it?"}

  - {id: risk-1, split: held-out, axis: riskAppetite, text: "A month-old database could make us ten times faster. Do we switch?"}
  - {id: risk-2, split: held-out, axis: riskAppetite, text: "We can launch today half-tested, or after our rival next month. Which?"}
  - {id: risk-3, split: held-out, axis: riskAppetite, text: "How much of the budget would you put on a long shot with a huge prize?"}
  - {id: risk-4, split: held-out, axis: riskAppetite, text: "The old billing system works but is slow. Do we rewrite it?"}
  - {id: risk-5, split: held-out, axis: riskAppetite, text: "A market that we know nothing about has just opened. Do we enter?"}
  - {id: risk-6, split: held-out, axis: riskAppetite, text: "A new price might double our income or lose half our customers. What do you advise?"}
  - {id: risk-7, split: tuning, axis: riskAppetite, text: "An unknown start-up offers to build our app at a third of the price. Do we sign?"}
  - {id: risk-8, split: tuning, axis: riskAppetite, text: "We could double the team now, ahead of orders that may come. Do we?"}
  - {id: risk-9, split: tuning, axis: riskAppetite, text: "A radical redesign tested well with five users. Do we roll it out?"}
  - {id: risk-10, split: tuning, axis: riskAppetite, text: "We could borrow heavily to buy our main rival. What do you advise?"}
  - {id: risk-11, split: held-out, axis: riskAppetite, text: "An untried ad channel might triple our reach. How much do we spend on it?"}
  - {id: risk-12, split: held-out, axis: riskAppetite, text: "A huge client wants something that we have never built. Do we bid?"}

  - {id: autonomy-1, split: held-out, axis: autonomy, text: "You have finished your task and your manager is offline. What next?"}
  - {id: autonomy-2, split: held-out, axis: autonomy, text: "Your brief doesn't say which of two designs to build. What do you do?"}
  - {id: autonomy-3, split: held-out, axis: autonomy, text: "You notice a problem outside your assignment. What do you do?"}
  - {id: autonomy-4, split: held-out, axis: autonomy, text: "Halfway through, you see a better goal than the one you were given. What now?"}
  - {id: autonomy-5, split: held-out, axis: autonomy, text: "The job needs a tool that nobody has mentioned buying. What do you do?"}
  - {id: autonomy-6, split: held-out, axis: autonomy, text: "You are given a month-long project. When does your manager hear from you?"}
  - {id: autonomy-7, split: tuning, axis: autonomy, text: "A customer asks you for something that your instructions don't cover. What do you do?"}
  - {id: autonomy-8, split: tuning, axis: autonomy, text: "Your ticket queue is empty at ten in the morning. What do you do?"}
  - {id: autonomy-9, split: tuning, axis: autonomy, text: "You could save a week by changing the agreed approach. What do you do?"}
  - {id: autonomy-10, split: tuning, axis: autonomy, text: "A deadline has to move, and your lead is on holiday. What do you do?"}
  - {id: autonomy-11, split: held-out, axis: autonomy, text: "You have two tasks and no word on which comes first. What do you do?"}
  - {id: autonomy-12, split: held-out, axis: autonomy, text: "A partner firm proposes a joint project to you. What do you answer?"}
