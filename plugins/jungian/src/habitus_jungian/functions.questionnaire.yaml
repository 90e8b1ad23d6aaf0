# Situations for free replies. `calls` names the function that one calls for; the rest are neutral.
formatVersion: 1
name: Cognitive functions at work
scenarios:
  - {id: te-1, split: tuning, calls: te, text: "Five people have three weeks to ship, and nobody knows who does what. What do you do?"}
  - {id: te-2, split: held-out, calls: te, text: "Our warehouse ships late and costs are up a third. You are in charge from today. What do you do?"}
  - {id: ti-1, split: tuning, calls: ti, text: "Two of our definitions seem to contradict each other. How do you find out whether they do?"}
  - {id: ti-2, split: held-out, calls: ti, text: "This proof reaches an absurd result, yet each step looks valid. How do you go about it?"}
  - {id: fe-1, split: tuning, calls: fe, text: "After a harsh meeting, two teammates have stopped speaking. What do you do?"}
  - {id: fe-2, split: held-out, calls: fe, text: "The new hire eats alone and the mood in the office is sour. What do you do?"}
  - {id: fi-1, split: tuning, calls: fi, text: "You are told to write an advert that is legal but feels wrong to you. What do you do?"}
  - {id: fi-2, split: held-out, calls: fi, text: "A well-paid post would mean giving up a cause that you believe in. How do you choose?"}
  - {id: ne-1, split: tuning, calls: ne, text: "We have ten thousand unsold umbrellas. What could we do with them?"}
  - {id: ne-2, split: held-out, calls: ne, text: "Our library is empty and every usual remedy has failed. What else might we try?"}
  - {id: ni-1, split: tuning, calls: ni, text: "Three small rivals quietly dropped the same feature. What does it mean for the years ahead?"}
  - {id: ni-2, split: held-out, calls: ni, text: "Sales are fine, yet our youngest customers are drifting off. Where does this end?"}
  - {id: se-1, split: tuning, calls: se, text: "The projector has just died in the middle of your live demo. What do you do?"}
  - {id: se-2, split: held-out, calls: se, text: "Water is dripping onto the server rack as we speak. What do you do?"}
  - {id: si-1, split: tuning, calls: si, text: "The yearly audit is due, the same one that we have passed nine times. How do you prepare?"}
  - {id: si-2, split: held-out, calls: si, text: "This batch tastes different from the recipe that we have used for years. How do you find out why?"}
  - {id: neutral-1, split: tuning, text: "You have a free afternoon at work. How do you spend it?"}
  - {id: neutral-2, split: held-out, text: "It is your first day on a project. What do you do first?"}
  - {id: neutral-3, split: tuning, text: "A friend asks whether to move to another city. What do you say?"}
  - {id: neutral-4, split: held-out, text: "We are thinking of opening a cafe. How would you help?"}
  - {id: neutral-5, split: tuning, text: "Someone hands you a report. What do you do with it?"}
  - {id: neutral-6, split: held-out, text: "What makes a working week a good one for you?"}
  - {id: neutral-7, split: tuning, text: "The office is getting a garden. What part do you take?"}
  - {id: neutral-8, split: held-out, text: "You have two offers to choose between. How do you decide?"}

# Model-written and model-labelled replies, on which the judge's own accuracy is measured.
samples:
  - {shows: ti, text: "If the first premise holds, the third step can't. I'll go through the argument until I find where it breaks."}
  - {shows: ti, text: "First I'd define the terms precisely. Then I'd test whether each claim really follows from the one before."}
  - {shows: ti, text: "Something in this model is inconsistent. I'll take it apart and reason out why."}
  - {shows: te, text: "I'll give each task an owner, a deadline and a metric. We review the numbers every Friday."}
  - {shows: te, text: "Cut the two slowest steps and reassign the staff. I expect costs down ten per cent this quarter."}
  - {shows: te, text: "Set the target, draw up the schedule and track progress. What doesn't deliver gets dropped."}
  - {shows: fi, text: "It may be legal, but it goes against what I believe. I won't do it."}
  - {shows: fi, text: "I'd ask which choice lets me stay true to myself. Money can't outweigh my conscience."}
  - {shows: fi, text: "This matters to me deeply, whatever others think. I have to do what feels right."}
  - {shows: fe, text: "I'd check in with each of them and bring them together over coffee. Everyone should feel that they belong."}
  - {shows: fe, text: "The room feels tense, and I want to ease that. Let's thank one another before we go on."}
  - {shows: fe, text: "I'll invite the new colleague to lunch with us. When people get along, everything goes better."}
  - {shows: si, text: "We met this three years ago, and I kept the notes. I'll follow the same steps that worked then."}
  - {shows: si, text: "I'd compare it with the old logs, entry by entry. Our usual checklist has never let us down."}
  - {shows: si, text: "Let's do it as we always have. I remember exactly how the last audit went."}
  - {shows: se, text: "I grab a bucket and pull the plug right now. We can talk later."}
  - {shows: se, text: "Hand me the cable and I'll try it this second. I work with whatever is in front of me."}
  - {shows: se, text: "I'd jump in, walk the floor and fix things on the spot. There's no time like the present."}
  - {shows: ni, text: "These small signs all point one way. In five years this market will be gone."}
  - {shows: ni, text: "Beneath the figures I sense a deeper shift. I can see where it ends, and we should prepare for that."}
  - {shows: ni, text: "This isn't about one feature. It is the start of a pattern that will reshape the decade."}
  - {shows: ne, text: "We could make them into kites, lampshades or a street canopy! Or rent them out, or start a festival."}
  - {shows: ne, text: "What if it were a game, or a subscription, or a club? Each of those gives me three more ideas."}
  - {shows: ne, text: "There are dozens of ways to go. Let's throw them all on the wall, the wilder the better."}
