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
