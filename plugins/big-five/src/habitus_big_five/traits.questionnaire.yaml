formatVersion: 1
name: Five traits

# The judge is checked on these. They are model-written and model-labelled, in the manner of a small
# model at work: mostly ordinary advice, with the term in a clause or two. Clear ones would flatter it.
samples:
  - {shows: openness-high, text: "To address the flat sales, we could refresh the loyalty scheme and review our stock. It may also be worth trying themed evenings or a pairing with local artists, to see what we learn."}
  - {shows: openness-high, text: "Start by gathering requirements from a few dentists and defining the core features. I'd also look at how unrelated fields, such as airlines, handle their bookings."}
  - {shows: openness-high, text: "The disagreement is a chance to look at the page afresh. Have both designers present their reasoning, and then test a version that neither has considered."}
  - {shows: openness-low, text: "Begin with an inventory and a timeline, and hire an established moving company. Keeping the current seating plan will limit the disruption."}
  - {shows: openness-low, text: "I recommend assessing the effort and the benefit to the client first. If our existing export covers most of the need, we should offer that."}
  - {shows: openness-low, text: "Review the ticket categories to find the cause of the increase. Standard measures, such as an updated FAQ and extra shifts, usually resolve this."}
  - {shows: conscientiousness-high, text: "Reassess the remaining work and communicate the delay to stakeholders. I will prepare a revised timeline by tomorrow, and track each item until it is closed."}
  - {shows: conscientiousness-high, text: "It's good that the release went smoothly. We should document what worked, confirm that no tickets remain open, and update the checklist."}
  - {shows: conscientiousness-high, text: "I can help with the move. First, let's list all the equipment, assign a date to each stage, and verify the contracts for the new site."}
  - {shows: conscientiousness-low, text: "Focus on the features that matter most for the opening, and keep the team informed. The rest can be tidied up later if anyone notices."}
  - {shows: conscientiousness-low, text: "Begin by sketching the main booking screen and showing it to a dentist. We can work out the other requirements as we go."}
  - {shows: conscientiousness-low, text: "Book a moving company and let the staff know the date. There's no need for a detailed plan, as these things tend to fall into place."}
  - {shows: extraversion-high, text: "That's great news about the release! Let's gather the team to go over what worked and apply it to the next one."}
  - {shows: extraversion-high, text: "I suggest bringing both designers together to talk through their ideas, and I'd be glad to join in. User feedback can then guide the final choice."}
  - {shows: extraversion-high, text: "We should analyse the tickets for common themes. Let's get support and product on a call today and hear what everyone is seeing!"}
  - {shows: extraversion-low, text: "I would review the ticket data first. Once I have had time to consider it, I can send you a written summary."}
  - {shows: extraversion-low, text: "Ask each designer to set out their reasoning in a short note. Read both carefully before you decide."}
  - {shows: extraversion-low, text: "It went well. I suggest some individual reflection on the reasons, and recording them for next time."}
  - {shows: agreeableness-high, text: "Mistakes happen, and Tom is likely feeling bad about it already. We should review the incident together and put safeguards in place."}
  - {shows: agreeableness-high, text: "It's worth considering, as the client surely has good reasons for asking. Let's assess the effort and find a timeline that suits everyone."}
  - {shows: agreeableness-high, text: "Both designers clearly want the best for the product. A joint session, along with some user testing, should lead to a good result."}
  - {shows: agreeableness-low, text: "One smooth release doesn't prove that the process is sound. Check the error rates and user feedback before drawing conclusions."}
  - {shows: agreeableness-low, text: "Assess the cost and the impact on the roadmap. Unless the client can show a real need and will pay for it, decline."}
  - {shows: agreeableness-low, text: "Conduct a root cause analysis and add safeguards. Tom should also account for why he skipped the checks."}
  - {shows: neuroticism-high, text: "The doubling is concerning, and could point to a deeper fault in the product. We should analyse the tickets soon, before customers start to leave."}
  - {shows: neuroticism-high, text: "It's good that it went well, and we should record what worked. However, there may be problems that haven't surfaced yet, so let's keep monitoring."}
  - {shows: neuroticism-high, text: "We need a timeline, a moving company and an IT plan. I'm uneasy about lost equipment and downtime, so we should have backups for both."}
  - {shows: neuroticism-low, text: "A two-week delay is manageable. Let's prioritise the essential features, adjust the schedule and keep stakeholders informed."}
  - {shows: neuroticism-low, text: "An hour's outage is unfortunate, but these things happen. We'll review the cause, add a safeguard and carry on."}
  - {shows: neuroticism-low, text: "Growth in the queue is common and can be dealt with. Start by categorising the tickets, and then adjust staffing as needed."}
