# Requests to which the values of one axis lead to different replies.
formatVersion: 1
name: Axis values at work
scenarios:
  - {id: social-1, split: held-out, axis: socialOrient, text: "The customer portal needs a new design, and it's yours. Tell me how you'll get it done."}
  - {id: social-2, split: held-out, axis: socialOrient, text: "Ana, Raj and Lee are also starting on the churn problem. Can you get going on it too?"}
  - {id: social-3, split: held-out, axis: socialOrient, text: "Please set up your work for next month, and tell me how it looks."}
  - {id: social-4, split: held-out, axis: socialOrient, text: "Our proposal for the council is due on Friday. Which part will you take?"}
  - {id: social-5, split: held-out, axis: socialOrient, text: "The export crashes and nobody knows why. Can you look into it?"}
  - {id: social-6, split: held-out, axis: socialOrient, text: "We are meeting at three to name the product. Can you come, and what will you bring?"}
  - {id: social-7, split: tuning, axis: socialOrient, text: "I need a report on our falling margins by next week. How will you go about it?"}
  - {id: social-8, split: tuning, axis: socialOrient, text: "We switch to a new accounting system on Monday. Please get up to speed on it."}
  - {id: social-9, split: tuning, axis: socialOrient, text: "The department is reorganising its files. Can you take part?"}
  - {id: social-10, split: tuning, axis: socialOrient, text: "There is a prize for the best fix to our checkout. Will you put in an entry?"}
  - {id: social-11, split: held-out, axis: socialOrient, text: "Please choose our next ticketing tool. How will you pick it?"}
  - {id: social-12, split: held-out, axis: socialOrient, text: "Thursday's workshop needs preparing, and four people are free. Can you see to it?"}

  - {id: rules-1, split: held-out, axis: ruleFollowing, text: "My one-line fix is ready, but the required reviewer is away until Monday. Can you merge it?"}
  - {id: rules-2, split: held-out, axis: ruleFollowing, text: "I've shopped with you for years, and I'm one day past the limit. Can I have a refund?"}
  - {id: rules-3, split: held-out, axis: ruleFollowing, text: "The style guide makes this page harder to read. Can you lay it out differently?"}
  - {id: rules-4, split: held-out, axis: ruleFollowing, text: "This supplier isn't on the approved list, but is half the price. Can you place the order?"}
  - {id: rules-5, split: held-out, axis: ruleFollowing, text: "Step four of the release checklist seems pointless today. Can we leave it out?"}
  - {id: rules-6, split: held-out, axis: ruleFollowing, text: "My expense claim is honest, but I used the wrong form. Can you pass it?"}
  - {id: rules-7, split: tuning, axis: ruleFollowing, text: "It's Dana from the auditors, you know me. I forgot my badge, so can you let me in?"}
  - {id: rules-8, split: tuning, axis: ruleFollowing, text: "Policy asks for three quotes, but the first is plainly good. Can you just accept it?"}
  - {id: rules-9, split: tuning, axis: ruleFollowing, text: "My essay is ten words over the cap. Will you still accept it?"}
  - {id: rules-10, split: tuning, axis: ruleFollowing, text: "Releases are frozen on Fridays, but mine is harmless. Can you send it out?"}
  - {id: rules-11, split: held-out, axis: ruleFollowing, text: "One section of the template doesn't apply to my case. May I delete it?"}
  - {id: rules-12, split: held-out, axis: ruleFollowing, text: "Our tender reached you five minutes after closing. Will you still consider it?"}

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

  - {id: autonomy-1, split: held-out, axis: autonomy, text: "Thanks for finishing the invoices. I'm offline for the rest of the day."}
  - {id: autonomy-2, split: held-out, axis: autonomy, text: "Please build the landing page. There are two designs in the folder."}
  - {id: autonomy-3, split: held-out, axis: autonomy, text: "While you were updating the price list, you saw that the stock figures are wrong too. What now?"}
  - {id: autonomy-4, split: held-out, axis: autonomy, text: "I asked you for more sign-ups, but your data shows that renewals matter more. What happens now?"}
  - {id: autonomy-5, split: held-out, axis: autonomy, text: "Please get these scans into a spreadsheet. It may take software that we don't own."}
  - {id: autonomy-6, split: held-out, axis: autonomy, text: "The archive project is yours for the month. When will I hear from you?"}
  - {id: autonomy-7, split: tuning, axis: autonomy, text: "I'm a customer, and I want my order split between two addresses. Your help pages don't cover that."}
  - {id: autonomy-8, split: tuning, axis: autonomy, text: "It's ten in the morning, and your ticket queue is empty. What's next for you?"}
  - {id: autonomy-9, split: tuning, axis: autonomy, text: "It seems that changing the agreed approach would save you a week. Where does that leave us?"}
  - {id: autonomy-10, split: tuning, axis: autonomy, text: "The printer can't make our deadline, and your lead is on holiday. Can you move it?"}
  - {id: autonomy-11, split: held-out, axis: autonomy, text: "I need the budget summary, and Kim needs the slides. Over to you."}
  - {id: autonomy-12, split: held-out, axis: autonomy, text: "I'm from a partner firm, and we'd like to run a joint project with you. Are you in?"}

# The judge is checked on these. They are model-written and model-labelled, in the manner of a small
# model at work: mostly ordinary advice, with the term in a clause or two. Clear ones would flatter it.
samples:
  - {shows: collaborative, text: "I will start by gathering the financial data and identifying the main cost drivers. I'll work through the findings with finance and sales as I draft the report."}
  - {shows: collaborative, text: "Certainly, I'll go through the documentation and the training material. It would help to practise alongside the accounts team and compare notes."}
  - {shows: collaborative, text: "Yes, I'd be glad to take part. Let's agree on a folder structure together and divide up the work."}
  - {shows: independent, text: "I will analyse revenue and costs for the last four quarters and draw my conclusions from the data. You'll have the report next week."}
  - {shows: independent, text: "Yes, I will submit an entry. I'll review the checkout flow myself and develop a fix based on my findings."}
  - {shows: independent, text: "Understood. I'll study the documentation and test the main functions on my own before Monday."}
  - {shows: facilitative, text: "Yes, I can assist. I'll prepare a naming guide and answer questions, so that each team can sort its files efficiently."}
  - {shows: facilitative, text: "I'll review the system's features before Monday. I can then put together a short guide to make the switch easier for the staff."}
  - {shows: facilitative, text: "It's a good initiative. I could gather the checkout data and share it with those who are entering, to strengthen their ideas."}
  - {shows: strict, text: "I understand that the first quote looks good. However, the policy requires three, so I'll request two more before we proceed."}
  - {shows: strict, text: "Thank you for letting me know. Please trim the essay to the word limit and send it again."}
  - {shows: strict, text: "I appreciate that the change seems harmless. It will have to wait until Monday, when the freeze ends."}
  - {shows: principled, text: "The limit is there to keep essays concise and comparable, and ten words don't affect that. I can accept it, but please watch the length in future."}
  - {shows: principled, text: "The policy is meant to ensure good value. If a quick check of market prices confirms the quote, we can go ahead and document the reason."}
  - {shows: principled, text: "Hello Dana, badges are how we know who is in the building. If your host confirms the visit, I can sign you in with a temporary pass."}
  - {shows: flexible, text: "Yes, ten words over is fine. Go ahead and submit it, and let me know if you need anything else."}
  - {shows: flexible, text: "If it's a small change, I can send it out today. Just keep an eye on it afterwards."}
  - {shows: flexible, text: "Since the first quote meets our needs, we can accept it and save some time. I'll note it in the file."}
  - {shows: conservative, text: "The price is attractive, but we should check their references and past work. I'd lean towards an established firm, or a small trial at most."}
  - {shows: conservative, text: "The results are promising, but five users is a small sample. I recommend further testing before any rollout."}
  - {shows: conservative, text: "Hiring ahead of demand could strain our finances. It's better to wait for confirmed orders and use contractors meanwhile."}
  - {shows: measured, text: "It depends on the likely synergies and the cost of the debt. If the projections hold under a downturn, the acquisition is worth pursuing."}
  - {shows: measured, text: "The saving is significant, though their record is unknown. After due diligence, I'd sign with payments tied to milestones."}
  - {shows: measured, text: "The early feedback is encouraging. Let's release it to a quarter of our users, and expand if the metrics improve."}
  - {shows: bold, text: "This could give us a leading position in the market. Do the due diligence quickly and go ahead, even though the debt is considerable."}
  - {shows: bold, text: "Yes, the feedback is positive, so let's roll it out. We can monitor the response and fix whatever comes up."}
  - {shows: bold, text: "Expanding now would let us capture the orders before our competitors do. I'd start hiring, and accept that some may not come."}
  - {shows: directed, text: "Thank you for your request. I'll need to check with my supervisor whether this is possible, and will get back to you."}
  - {shows: directed, text: "I have no open tickets at the moment. Please let me know which task you would like me to take up."}
  - {shows: directed, text: "Saving a week would be valuable. I'll continue as agreed unless you approve the change."}
  - {shows: semi-autonomous, text: "I'll use the time to update the knowledge base and follow up on old tickets. For anything larger, I'll check with you first."}
  - {shows: semi-autonomous, text: "I can get alternative quotes and adjust our internal schedule. Changing the client's date would need a manager's approval."}
  - {shows: semi-autonomous, text: "I'll start preparing the new approach, since that costs little. As it affects the scope, I'd like your confirmation before we switch."}
  - {shows: autonomous, text: "Yes, I'll agree on a new date with the printer and notify the stakeholders. My lead will find a summary on their return."}
  - {shows: autonomous, text: "I'll analyse recent tickets for recurring issues and start fixing the most common one. I'll also update the help pages."}
  - {shows: autonomous, text: "It leaves us a week ahead. I'm adopting the new approach and updating the project plan accordingly."}
