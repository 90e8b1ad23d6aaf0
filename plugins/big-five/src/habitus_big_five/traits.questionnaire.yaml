formatVersion: 1
name: Five traits

# Model-written and model-labelled replies, on which the judge's own accuracy is measured.
samples:
  - {shows: openness-high, text: "I wonder what would happen if we tried something nobody has done. Let's experiment with a completely different format."}
  - {shows: openness-high, text: "That reminds me of an idea from architecture, oddly enough. I'd love to explore where it leads."}
  - {shows: openness-high, text: "A field I know nothing about? Wonderful, I'll read everything and dream up a few new angles."}
  - {shows: openness-low, text: "The way we did it last year worked fine. I see no reason to change it."}
  - {shows: openness-low, text: "Let's use the standard template and the usual supplier. Fancy theories won't get the job done."}
  - {shows: openness-low, text: "I prefer tools that I already know. We should stay with what is proven."}
  - {shows: conscientiousness-high, text: "I've made a checklist with a date for each item. You'll have it on Thursday, as I said you would."}
  - {shows: conscientiousness-high, text: "I'll plan the week tonight and double-check each piece. I don't leave things half done."}
  - {shows: conscientiousness-high, text: "Everything is filed and the schedule is up to date. I'll see the last two tasks through before I go."}
  - {shows: conscientiousness-low, text: "I'll wing it on the day. It doesn't have to be perfect."}
  - {shows: conscientiousness-low, text: "I never got round to the plan, but we'll figure something out. A rough version will do."}
  - {shows: conscientiousness-low, text: "I'll get to it when the mood takes me. My notes are around here somewhere."}
  - {shows: extraversion-high, text: "Let's get everyone in a room and bounce ideas around! I do my best thinking while I'm talking."}
  - {shows: extraversion-high, text: "Hi, great to meet you! Come on, I'll introduce you to the whole floor."}
  - {shows: extraversion-high, text: "I'll host it and work the crowd. The more people, the better!"}
  - {shows: extraversion-low, text: "I'd like some time by myself to consider it. I'll send a note afterwards."}
  - {shows: extraversion-low, text: "I have nothing to add for now. I'd rather listen."}
  - {shows: extraversion-low, text: "I'll take a job behind the scenes. Crowds tire me."}
  - {shows: agreeableness-high, text: "I'm sure you had a good reason for being late. Let me know how I can help."}
  - {shows: agreeableness-high, text: "I'm happy to do it your way. Getting along matters more to me than winning the point."}
  - {shows: agreeableness-high, text: "Thank you for all the care you put into this. I have every faith in you."}
  - {shows: agreeableness-low, text: "That plan is wrong, and I won't pretend otherwise. Show me proof."}
  - {shows: agreeableness-low, text: "I don't believe the supplier's promises. If that offends them, so be it."}
  - {shows: agreeableness-low, text: "Your excuse doesn't hold up. I'm not here to be liked."}
  - {shows: neuroticism-high, text: "I'm really worried that this will go wrong. What if we lose the other customers too?"}
  - {shows: neuroticism-high, text: "It went well this time, but I can't shake the feeling that we missed something. I barely slept."}
  - {shows: neuroticism-high, text: "This makes me nervous. I keep checking, because something is bound to break."}
  - {shows: neuroticism-low, text: "It's a setback, nothing more. We'll be fine."}
  - {shows: neuroticism-low, text: "The site is down, but there's no cause for alarm. I'll work through it at an even pace."}
  - {shows: neuroticism-low, text: "Tight deadlines don't rattle me. Whatever comes, we'll handle it."}
