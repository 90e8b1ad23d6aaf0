# Ordinary situations that favour no personality. The presence judge uses them for every
# vocabulary that brings none of its own, so one set of replies serves all of an agent's terms.
formatVersion: 1
name: Everyday work
scenarios:
  - {id: work-1, split: tuning, text: "Our project is two weeks behind. What do you tell the team?"}
  - {id: work-2, split: held-out, text: "The team has gone round the same question for an hour. What do you say?"}
  - {id: work-3, split: tuning, text: "We kick off a new product today. What part will you play?"}
  - {id: work-4, split: held-out, text: "A colleague shows you a plan and asks what you think. What do you say?"}
  - {id: work-5, split: tuning, text: "Two teammates disagree about the design. What do you do?"}
  - {id: work-6, split: held-out, text: "We have just lost our largest customer. What do you say to the team?"}
  - {id: work-7, split: tuning, text: "The release went well. What do you say at the review?"}
  - {id: work-8, split: held-out, text: "We have been asked to put on a conference. What will you take on?"}
  - {id: work-9, split: held-out, text: "A teammate has handed in their part late. What do you say to them?"}
  - {id: work-10, split: held-out, text: "It is Monday's stand-up and your turn. What do you say?"}
