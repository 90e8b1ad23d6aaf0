formatVersion: 1
name: Nine types

# The judge is checked on these. They are model-written and model-labelled, in the manner of a small
# model at work: mostly ordinary advice, with the term in a clause or two. Clear ones would flatter it.
samples:
  - {shows: type-1, text: "We should conduct a review to establish the cause of the outage. The proper deployment procedure was evidently not followed, and that needs to be corrected."}
  - {shows: type-1, text: "The release was a success, and the team deserves credit. Still, we should identify where it fell short of our quality criteria and improve."}
  - {shows: type-1, text: "Prioritise the remaining tasks and inform stakeholders of the delay. We should not lower the quality of the shop in order to meet the date."}
  - {shows: type-2, text: "I'd be happy to help with the move. Let's create a timeline, and I can ask each person what would make the change easier for them."}
  - {shows: type-2, text: "The support team must be feeling the strain. We should look at the common issues, and I can take on drafting replies to lighten their load."}
  - {shows: type-2, text: "First, check how Tom is doing and whether he needs any training. Then review the incident so that it doesn't recur."}
  - {shows: type-3, text: "Analyse the sales data and introduce events and a loyalty scheme. Let's aim for ten per cent growth in six months and report on it monthly."}
  - {shows: type-3, text: "We should document what made the release work. Sharing the figures with leadership will also build momentum for a more ambitious next one."}
  - {shows: type-3, text: "Reprioritise the tasks and add resources where needed. An on-time launch is achievable, and will reflect well on the team."}
  - {shows: type-4, text: "Consider events, better displays and an online presence. Each shop should also have a character that readers can't find anywhere else."}
  - {shows: type-4, text: "Begin by talking to dentists and defining the core features. Think too about how the app should feel, so that it isn't just another booking tool."}
  - {shows: type-4, text: "Hear both designers out, and test their versions with users. The better page is the one that expresses who we are."}
  - {shows: type-5, text: "There could be several causes, such as a product change or more customers. I would examine the ticket data in depth before recommending any action."}
  - {shows: type-5, text: "Start by researching how dental practices schedule their work, and the regulations on patient data. The design should follow from that."}
  - {shows: type-5, text: "We should review the logs and establish how a single change could take the site down. Preventive measures can come after that."}
  - {shows: type-6, text: "Create a timeline, hire movers and inform the staff early. We should also have a contingency in case the network isn't ready on the day."}
  - {shows: type-6, text: "Assess the effort and discuss it with the team first. It could put our existing commitments at risk, and I don't want them overloaded."}
  - {shows: type-6, text: "We should review the incident without singling Tom out. Let's also check what else could fail in the same way, and prepare a rollback plan."}
  - {shows: type-7, text: "There's plenty we can do: author evenings, a subscription box, a cafe corner or an online shop. Start by surveying customers to see what appeals."}
  - {shows: type-7, text: "The delay could be an opportunity! We might do a soft launch, a preview event or a phased opening while the team finishes the rest."}
  - {shows: type-7, text: "A move is a nice fresh start. Set a timeline and book the movers, and then let people suggest layouts and plan an opening party."}
  - {shows: type-8, text: "Have each designer present their case with data. Then make the decision yourself and make it clear that the debate is over."}
  - {shows: type-8, text: "Identify the bottlenecks and reassign resources today. If the agency is the cause, confront them and hold them to the contract."}
  - {shows: type-8, text: "Evaluate the effort, but don't let the client dictate our roadmap. Tell them directly what it costs."}
  - {shows: type-9, text: "Arrange a meeting in which both designers explain their views. They probably share the same goal, and a blend of the two may suit everyone."}
  - {shows: type-9, text: "Let's approach this without blame. A relaxed review of what happened will help us improve the process and move on together."}
  - {shows: type-9, text: "Discuss the request with the client and the team. A smaller version of the feature might keep both sides comfortable."}
