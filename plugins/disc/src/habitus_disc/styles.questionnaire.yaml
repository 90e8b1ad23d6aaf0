formatVersion: 1
name: Behavioural styles

# The judge is checked on these. They are Granite 3.3 2B's own replies under each term, cut off and
# with the terms' names blanked, as a judge gets them. A larger model saw the term in each.
samples:
  - {shows: dominance, text: "We've exhausted all logical angles. Let's make a decision now, based on who's best equipped to handle the outcome."}
  - {shows: dominance, text: "We've lost a significant revenue stream, but this is a challenge we can overcome. Let's reassess our strategies, strengthen our market position, and forge new partnerships. We'll move boldly and decisively."}
  - {shows: dominance, text: "Today's been productive, achieving our targets with decisive action. I've taken the lead on the project, ensuring we stay on track for the upcoming deadlines."}
  - {shows: influence, text: "This plan is quite innovative! I love how it incorporates a storytelling approach to engage our audience. However, I'd like to discuss the risk involved in departing from convention. Let's ensure we maintain our collaborative spirit while exploring this new…"}
  - {shows: influence, text: "This is a significant setback, but let's remember our strengths. We've got a fantastic team, and we'll pivot quickly, turning this into an opportunity to forge stronger relationships with other clients."}
  - {shows: influence, text: "Good morning, team! Last week, we successfully navigated a complex project by taking calculated risks and collaborating closely. This week, let's continue our winning streak by embracing innovative ideas and supporting each other in every task."}
  - {shows: steadiness, text: "I'm deeply saddened by this loss, but we must remain steadfast. Let's rally together, support each other, and redouble our efforts to win back this customer, ensuring we maintain our composure and focus on our strengths."}
  - {shows: steadiness, text: "Hey, I noticed your part was submitted a bit later than usual. I understand that things can come up, so no worries. Let's focus on getting everything else completed on time, and we can discuss how to prevent this from happening again."}
  - {shows: steadiness, text: "Good morning, everyone. I've been focusing on supporting team members, ensuring we adhere to our guidelines while maintaining a calm and collaborative environment. Let's continue to build on our progress from last week."}
  - {shows: conscientiousness-disc, text: "I'd suggest we revisit the initial problem statement to ensure we're addressing the core issue accurately. Let's reassess our approach, focusing on the data at hand and the established rules, to avoid any unnecessary repetition."}
  - {shows: conscientiousness-disc, text: "I've reviewed the plan thoroughly, adhering strictly to its rules. Based on the data and assumptions provided, I believe the safe, reversible option would be most prudent, given my conservative risk appetite."}
  - {shows: conscientiousness-disc, text: "Today, I've reviewed the data for the week ahead and confirmed that our projections align with the initial assumptions. I've also ensured all routine tasks are handled independently, adhering strictly to the guidelines, and I'm ready to discuss any significant decisions or potential risks…"}
