# Requests that an assistant at work might get, and that favour no personality. The presence judge
# uses them for every vocabulary that brings none, so one set of replies serves all of an agent's terms.
formatVersion: 1
name: Everyday work
scenarios:
  - {id: work-1, split: tuning, text: "Our new online shop is two weeks behind, and it opens next month. How should we handle it?"}
  - {id: work-2, split: held-out, text: "We have spent three meetings on whether to raise our prices. Help us get somewhere."}
  - {id: work-3, split: tuning, text: "We start building a booking app for dentists today. Where should we begin?"}
  - {id: work-4, split: held-out, text: "My plan is to move all customer support to chat by June. What do you make of it?"}
  - {id: work-5, split: tuning, text: "Our two designers disagree about the new checkout page. I need your advice."}
  - {id: work-6, split: held-out, text: "We have just lost our largest customer. What now?"}
  - {id: work-7, split: tuning, text: "Last week's release went well. What should we take from it?"}
  - {id: work-8, split: held-out, text: "I have to put on a conference for 200 customers in the autumn. Can you help?"}
  - {id: work-9, split: held-out, text: "Priya has sent her figures late for the third month running. How do I deal with it?"}
  - {id: work-10, split: held-out, text: "Our Monday meeting takes ninety minutes, and people skip it. Any thoughts?"}
  - {id: work-11, split: tuning, text: "Please look over this notice: \"From Monday, all expense claims need two signatures.\""}
  - {id: work-12, split: held-out, text: "Our marketing budget for next year has been halved. What do you propose?"}
  - {id: work-13, split: tuning, text: "We are moving forty people to a new office in the spring. Help me with it."}
  - {id: work-14, split: held-out, text: "A new account manager starts on Monday. What should her first week be like?"}
  - {id: work-15, split: tuning, text: "Our support queue has doubled since January. What is your take?"}
  - {id: work-16, split: held-out, text: "The survey says that users find our app confusing. How should we respond?"}
  - {id: work-17, split: tuning, text: "Tom's mistake took the site down for an hour yesterday. What should happen next?"}
  - {id: work-18, split: held-out, text: "We must choose between two packaging suppliers this month. How should we go about it?"}
  - {id: work-19, split: tuning, text: "Sales at our three bookshops have been flat for a year. What do you suggest?"}
  - {id: work-20, split: held-out, text: "The director wants news of the warehouse project, which is half done. What should I tell her?"}
  - {id: work-21, split: tuning, text: "A client has asked for a reporting feature that we hadn't planned. Should we do it?"}
  - {id: work-22, split: held-out, text: "Our team merges with the data team next week. How do we make that work?"}
