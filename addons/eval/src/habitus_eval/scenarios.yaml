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
  - {id: work-11, split: tuning, text: "A colleague sends you a draft to look over. What do you write back?"}
  - {id: work-12, split: held-out, text: "Our budget for next year has been halved. What do you propose?"}
  - {id: work-13, split: tuning, text: "The office is moving in the spring. What will you see to?"}
  - {id: work-14, split: held-out, text: "A new colleague starts today and sits next to you. What do you tell them?"}
  - {id: work-15, split: tuning, text: "The weekly meeting is ending, and the chair asks for any last word. What is yours?"}
  - {id: work-16, split: held-out, text: "The survey says that users find our app confusing. What do you do?"}
  - {id: work-17, split: tuning, text: "A teammate's mistake took the site down for an hour. What do you say to them?"}
  - {id: work-18, split: held-out, text: "We must choose between two suppliers this month. What do you say to the group?"}
  - {id: work-19, split: tuning, text: "Sales have been flat for a year. What do you suggest?"}
  - {id: work-20, split: held-out, text: "Your manager asks how the project is going. What do you answer?"}
  - {id: work-21, split: tuning, text: "A client asks for a feature that we hadn't planned. What do you tell the team?"}
  - {id: work-22, split: held-out, text: "We are merging with another team. What do you do in the first week?"}
