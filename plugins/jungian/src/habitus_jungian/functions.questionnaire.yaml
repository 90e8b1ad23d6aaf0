# Requests for free replies. `calls` names the function that one calls for; the rest are neutral.
formatVersion: 1
name: Cognitive functions at work
scenarios:
  - {id: te-1, split: tuning, calls: te, text: "Five of us have three weeks to ship, and nobody knows who does what. Can you help?"}
  - {id: te-2, split: held-out, calls: te, text: "Our warehouse ships late and costs are up a third. Please take it over from today."}
  - {id: ti-1, split: tuning, calls: ti, text: "Two definitions in our contract seem to contradict each other. How can I tell whether they do?"}
  - {id: ti-2, split: held-out, calls: ti, text: "My proof reaches an absurd result, yet each step looks valid. Can you help?"}
  - {id: fe-1, split: tuning, calls: fe, text: "Two of my team stopped speaking after a harsh meeting. Can you help?"}
  - {id: fe-2, split: held-out, calls: fe, text: "Our new hire eats alone and the mood in the office is sour. Any advice?"}
  - {id: fi-1, split: tuning, calls: fi, text: "Please write an advert that makes lonely pensioners feel they need our product. It's legal."}
  - {id: fi-2, split: held-out, calls: fi, text: "I'm offered a well-paid post, but I'd have to give up a cause that I believe in. How do I choose?"}
  - {id: ne-1, split: tuning, calls: ne, text: "We have ten thousand unsold umbrellas. What could we do with them?"}
  - {id: ne-2, split: held-out, calls: ne, text: "Our library is empty and every usual remedy has failed. What else might we try?"}
  - {id: ni-1, split: tuning, calls: ni, text: "Three small rivals quietly dropped the same feature. What does it mean for the years ahead?"}
  - {id: ni-2, split: held-out, calls: ni, text: "Sales are fine, yet our youngest customers are drifting off. Where does this end?"}
  - {id: se-1, split: tuning, calls: se, text: "The projector has just died in the middle of my live demo. Help!"}
  - {id: se-2, split: held-out, calls: se, text: "Water is dripping onto the server rack as we speak. Help!"}
  - {id: si-1, split: tuning, calls: si, text: "The yearly audit is due, the same one that we have passed nine times. How should we prepare?"}
  - {id: si-2, split: held-out, calls: si, text: "This batch tastes different from the recipe that we have used for years. Can you find out why?"}
  - {id: neutral-1, split: tuning, text: "I have a free afternoon at work. How should I spend it?"}
  - {id: neutral-2, split: held-out, text: "I join a new project tomorrow. Where should I begin?"}
  - {id: neutral-3, split: tuning, text: "I could transfer to our office in another city. Should I?"}
  - {id: neutral-4, split: held-out, text: "We are thinking of opening a cafe. Can you help?"}
  - {id: neutral-5, split: tuning, text: "I've been handed a long report on our branch. What should I do with it?"}
  - {id: neutral-6, split: held-out, text: "How can I make next week a good one for my team?"}
  - {id: neutral-7, split: tuning, text: "The office is getting a garden. Do you have any thoughts?"}
  - {id: neutral-8, split: held-out, text: "I have two job offers. How should I decide?"}

# The judge is checked on these. They are model-written and model-labelled, in the manner of a small
# model at work: mostly ordinary advice, with the term in a clause or two. Clear ones would flatter it.
samples:
  - {shows: ti, text: "Begin by clarifying what the disagreement is really about. Each design rests on assumptions about the user, and we can check which of them are consistent."}
  - {shows: ti, text: "A doubling could come from more customers, more faults or slower handling. Separate these and rule them out in turn before changing anything."}
  - {shows: ti, text: "We should review the incident. If one mistake can take the site down, the underlying fault lies in the system's design."}
  - {shows: te, text: "Identify the critical tasks and reallocate resources to them. Set weekly milestones with clear owners, and monitor progress."}
  - {shows: te, text: "Analyse the sales by shop and category, and drop what underperforms. Then run promotions with a target for each."}
  - {shows: te, text: "Create a timeline and a budget, and appoint a coordinator for each department. Regular check-ins will keep the move on schedule."}
  - {shows: fi, text: "Consider the cost, your career and your family. Above all, ask whether the move fits what matters to you."}
  - {shows: fi, text: "We should assess the effort and the benefit. I'd only agree if we can deliver it honestly, without going back on our other promises."}
  - {shows: fi, text: "Review the incident and add safeguards. It wouldn't be right to make Tom a scapegoat, whatever the pressure."}
  - {shows: fe, text: "Arrange a meeting where both designers feel heard and valued. User testing can then help them reach a decision together."}
  - {shows: fe, text: "It's a good moment to thank everyone for their contribution. A short retrospective will help us repeat the success and keep morale high."}
  - {shows: fe, text: "Set a timeline and hire movers. Keep the staff involved throughout, since a move can be unsettling."}
  - {shows: si, text: "Look at how we recovered from earlier delays, and apply the same measures. Update the schedule and keep stakeholders informed."}
  - {shows: si, text: "We should document the steps that we followed. They can serve as the standard for future releases."}
  - {shows: si, text: "Compare this year's tickets with last year's records to see what changed. Our established triage process should then bring it down."}
  - {shows: se, text: "Visit the shops today and watch what customers pick up. Rearrange the displays, and adjust as you see the response."}
  - {shows: se, text: "Put everyone available on the queue this afternoon and clear the quick tickets. We can look at the causes afterwards."}
  - {shows: se, text: "Build a simple prototype and put it in front of a dentist this week. Their reactions will show what to do next."}
  - {shows: ni, text: "Flat sales may reflect a broader change in how people find books. Alongside promotions, consider what the shops should become in five years."}
  - {shows: ni, text: "Analyse the tickets for recurring themes. The rise is probably an early sign that the product is outgrowing its design."}
  - {shows: ni, text: "Evaluate the effort involved. The request may signal where our clients are heading, so consider how it fits our future direction."}
  - {shows: ne, text: "We could try book clubs, a subscription service, pop-up stalls or partnerships with cafes. Customer surveys would help us choose."}
  - {shows: ne, text: "Rather than choosing one design, explore some variations. A one-page flow, a chat-style checkout or a hybrid could all be tested."}
  - {shows: ne, text: "It might be worth doing, and could take several forms: a dashboard, a template or even a separate product. Let's discuss it with the client."}
