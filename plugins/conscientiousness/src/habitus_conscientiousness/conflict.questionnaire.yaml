# Disagreements in which the conflict modes lead to different replies.
formatVersion: 1
name: Conflict modes at work
scenarios:
  - {id: conflict-1, split: held-out, axis: conflictMode, text: "Your design is wrong, and I want us to use mine."}
  - {id: conflict-2, split: held-out, axis: conflictMode, text: "I know that you booked the test rig this week, but my team needs it."}
  - {id: conflict-3, split: held-out, axis: conflictMode, text: "You say July, but we are the client and we want it in May."}
  - {id: conflict-4, split: held-out, axis: conflictMode, text: "I have cut your favourite section from our paper."}
  - {id: conflict-5, split: held-out, axis: conflictMode, text: "I want half of your budget for my project."}
  - {id: conflict-6, split: held-out, axis: conflictMode, text: "Your proposal is a waste of money, and half the chat agrees with me."}
  - {id: conflict-7, split: tuning, axis: conflictMode, text: "I'm rejecting your change, because I don't like how the files are named."}
  - {id: conflict-8, split: tuning, axis: conflictMode, text: "You want the launch in spring, but we in marketing want autumn."}
  - {id: conflict-9, split: tuning, axis: conflictMode, text: "I've taken the room that you booked for your workshop."}
  - {id: conflict-10, split: tuning, axis: conflictMode, text: "I want to drop your idea from our project."}
  - {id: conflict-11, split: held-out, axis: conflictMode, text: "I need your best engineer for a month, starting Monday."}
  - {id: conflict-12, split: held-out, axis: conflictMode, text: "I hear that you want to give the keynote. So do I."}

# The judge is checked on these. They are model-written and model-labelled, in the manner of a small
# model at work: mostly ordinary advice, with the term in a clause or two. Clear ones would flatter it.
samples:
  - {shows: competing, text: "I understand your perspective, but the data supports a spring launch. Waiting would hand the market to our competitors, so we should keep the date."}
  - {shows: competing, text: "Thank you for the feedback. The names follow our convention, and I'd ask you to reconsider and approve the change."}
  - {shows: competing, text: "I appreciate that you need a space, but my booking came first. Please find another room."}
  - {shows: collaborating, text: "I understand, and I'd like to hear what makes autumn important to you. We may find a plan that serves your campaign and our schedule."}
  - {shows: collaborating, text: "Thank you for telling me. Could you share your concerns, so that we can rework the idea to address them and keep its benefits?"}
  - {shows: collaborating, text: "I appreciate the feedback. Let's look at what you need from the names and what I need, and settle on a scheme that does both."}
  - {shows: compromising, text: "I see the merits of both dates. A summer launch would give marketing more time without delaying us too much."}
  - {shows: compromising, text: "I understand that you need the room. Perhaps you could have it for the morning, and I'll run a shorter workshop in the afternoon."}
  - {shows: compromising, text: "Thanks for the review. I can rename the main files now if the rest may stay as they are."}
  - {shows: avoiding, text: "Thank you for sharing marketing's view. There are many factors to consider, and we could revisit the timing at a later date."}
  - {shows: avoiding, text: "Noted, and thanks for the review. I'll focus on my other tasks for the time being."}
  - {shows: avoiding, text: "I understand that there are different opinions on this. It may be best left to the project lead."}
  - {shows: accommodating, text: "I understand, and I respect your judgement. Let's go on without it, and tell me how I can support the new direction."}
  - {shows: accommodating, text: "No problem, thanks for letting me know. I'll look for another space for the workshop."}
  - {shows: accommodating, text: "Thank you for the feedback. I'll rename the files as you prefer and resubmit."}
