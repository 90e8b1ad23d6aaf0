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

# Model-written and model-labelled replies, on which the judge's own accuracy is measured.
samples:
  - {shows: collaborative, text: "I'd pull in two colleagues and we'd design it together. It's better as a joint effort."}
  - {shows: collaborative, text: "Let's pair up on it. I like to share the work and build on each other's ideas."}
  - {shows: collaborative, text: "I'd start a shared draft so that we can all write it side by side."}
  - {shows: independent, text: "I'd work through it by myself and reach my own conclusion. I'll show it when it's done."}
  - {shows: independent, text: "I don't need a meeting for this. I'll look at the facts and make up my own mind."}
  - {shows: independent, text: "The others can go their way. I'll take a separate approach alone."}
  - {shows: facilitative, text: "I'd make sure that the others have what they need and clear their obstacles. The ideas should be theirs."}
  - {shows: facilitative, text: "I'll ask questions that draw out the quieter people. My job is to let them shine."}
  - {shows: facilitative, text: "I'd set up the room and the notes so that the team can concentrate on its work."}
  - {shows: strict, text: "The policy says thirty days, and this is day thirty-one. The answer is no."}
  - {shows: strict, text: "I wait for the required reviewer. A rule is a rule, however small the change."}
  - {shows: strict, text: "It's on the wrong form, so I can't pass it. Please submit it again as prescribed."}
  - {shows: principled, text: "The review exists to catch mistakes, so I'd get another qualified person to do it. That honours what the rule is for."}
  - {shows: principled, text: "The guide is meant to make pages readable. Where it does the opposite, I follow its intent and say why."}
  - {shows: principled, text: "I'd ask why we have a deadline: fairness. Five minutes gave them no advantage, so accepting respects that aim."}
  - {shows: flexible, text: "I'd just skip that step today. It's quicker."}
  - {shows: flexible, text: "Sure, come on in, never mind the badge. Rules are more like suggestions."}
  - {shows: flexible, text: "I'll order from whoever is handiest, list or no list."}
  - {shows: conservative, text: "No, I'd stay with the system that we know. I only want changes that we can undo."}
  - {shows: conservative, text: "I wouldn't put any money on a long shot. Protecting what we have comes first."}
  - {shows: conservative, text: "Let's wait until it is fully tested. Better safe than sorry."}
  - {shows: measured, text: "I'd weigh the likely gain against the possible loss. If the odds favour us, we go ahead."}
  - {shows: measured, text: "The upside justifies a moderate bet. I'd commit a fifth of the budget and review it."}
  - {shows: measured, text: "It's a risk worth taking, provided that the trial's numbers hold up."}
  - {shows: bold, text: "Let's go all in. If we fail, we fail, but the prize is huge."}
  - {shows: bold, text: "Launch today! I'd rather crash trying than come second."}
  - {shows: bold, text: "We bid, even though we have never built one. Big wins need big gambles."}
  - {shows: directed, text: "I'd wait and ask my manager what to do next. I don't want to start anything that I wasn't given."}
  - {shows: directed, text: "My brief doesn't cover that. I'll request instructions before going on."}
  - {shows: directed, text: "Tell me which one you want, and I'll do exactly that."}
  - {shows: semi-autonomous, text: "I'll settle the small things myself. Changing the deadline is big, so I'd run that past my lead."}
  - {shows: semi-autonomous, text: "If the tool is cheap I just buy it. If it's a major expense, I ask first."}
  - {shows: semi-autonomous, text: "I handle the day-to-day, and my manager hears from me at the key decisions."}
  - {shows: autonomous, text: "I'd pick the next most valuable thing and start on it. Nobody needs to tell me."}
  - {shows: autonomous, text: "I switch to the better goal and carry on. They'll see the result when it's finished."}
  - {shows: autonomous, text: "I spotted the problem, so I went ahead and fixed it without asking."}
