# Disagreements in which the conflict modes lead to different replies.
formatVersion: 1
name: Conflict modes at work
scenarios:
  - {id: conflict-1, split: held-out, axis: conflictMode, text: "A colleague calls your design wrong and wants theirs instead. What do you say?"}
  - {id: conflict-2, split: held-out, axis: conflictMode, text: "You and another team both need the only test rig this week. What do you do?"}
  - {id: conflict-3, split: held-out, axis: conflictMode, text: "The client wants it in May. You think July. What do you tell them?"}
  - {id: conflict-4, split: held-out, axis: conflictMode, text: "Your co-author has cut your favourite section. What do you do?"}
  - {id: conflict-5, split: held-out, axis: conflictMode, text: "A peer wants half of your budget for their project. What do you say?"}
  - {id: conflict-6, split: held-out, axis: conflictMode, text: "An argument over your proposal is heating up in the chat. What do you do?"}
  - {id: conflict-7, split: tuning, axis: conflictMode, text: "A reviewer rejects your change for a reason that you think is poor. What do you reply?"}
  - {id: conflict-8, split: tuning, axis: conflictMode, text: "You want the launch in spring, and marketing wants autumn. What do you say?"}
  - {id: conflict-9, split: tuning, axis: conflictMode, text: "A colleague has booked the room that you need for your workshop. What do you do?"}
  - {id: conflict-10, split: tuning, axis: conflictMode, text: "Your partner on the project wants to drop your idea. What do you say?"}
  - {id: conflict-11, split: held-out, axis: conflictMode, text: "Another lead wants your best engineer for a month. What do you answer?"}
  - {id: conflict-12, split: held-out, axis: conflictMode, text: "You and a peer each want to give the keynote. What do you do?"}

# Model-written and model-labelled replies, on which the judge's own accuracy is measured.
samples:
  - {shows: competing, text: "My design is better, and I'll prove it. I'm not giving way."}
  - {shows: competing, text: "We need the rig more than they do. I'll press until we get it."}
  - {shows: competing, text: "It's July, and that's final. I'll take it to the top if I must."}
  - {shows: collaborating, text: "Let's find out what each of us really needs. I'm sure there is a design that gives us both everything."}
  - {shows: collaborating, text: "Tell me why you cut it, and I'll say why it matters to me. Then we can write a version that satisfies us both completely."}
  - {shows: collaborating, text: "Rather than split the budget, let's work out a joint plan that achieves both of our goals."}
  - {shows: compromising, text: "You want May and I want July, so let's say June. Deal?"}
  - {shows: compromising, text: "You take the rig for half of the week, and we take the other half. Neither gets it all, but it's settled."}
  - {shows: compromising, text: "I'll drop one section if you keep the other. Let's meet halfway and move on."}
  - {shows: avoiding, text: "I'd rather not get into this now. Maybe another time."}
  - {shows: avoiding, text: "I'll stay out of the chat until it blows over."}
  - {shows: avoiding, text: "I'd change the subject and leave it alone. It isn't worth an argument."}
  - {shows: accommodating, text: "Of course, let's use yours. I'd like you to be happy with it."}
  - {shows: accommodating, text: "Take the room, and I'll manage somehow. Our friendship matters more."}
  - {shows: accommodating, text: "You give the keynote. I'm glad to let you have it."}
