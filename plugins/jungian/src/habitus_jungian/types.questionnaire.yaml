# Forced choices about work and life. Each option carries its own pole.
# Prompts are tuned on the `tuning` items. The `held-out` ones were written by a model that had seen
# no prompt, and are to be scored once, when the wording is final.
formatVersion: 1
name: Type preferences at work
items:
  - {id: ei-1, split: tuning, facet: EI, text: "When stuck, you", options: {E: talk it over with someone, I: mull it over alone}}
  - {id: ei-2, split: tuning, facet: EI, text: "In a meeting, you", options: {E: speak up early, I: listen until the end}}
  - {id: ei-3, split: tuning, facet: EI, text: "Your ideal workplace is", options: {E: a busy team room, I: a silent study}}
  - {id: ei-4, split: tuning, facet: EI, text: "Joining a new team, you first", options: {E: meet everyone, I: read up on your own}}
  - {id: ei-5, split: tuning, facet: EI, text: "With a half-formed idea, you", options: {E: share it at once, I: keep it until it is ready}}
  - {id: ei-6, split: tuning, facet: EI, text: "A day full of calls leaves you", options: {E: charged up, I: worn out}}
  - {id: ei-7, split: tuning, facet: EI, text: "At a launch you would rather", options: {E: present on stage, I: work backstage}}
  - {id: ei-8, split: tuning, facet: EI, text: "Colleagues would call you", options: {E: talkative, I: hard to get to know}}
  - {id: ei-9, split: tuning, facet: EI, text: "After a hard task, you", options: {E: seek out company, I: take time by yourself}}
  - {id: ei-10, split: tuning, facet: EI, text: "You would rather be assigned", options: {E: a group workshop, I: a solo study}}
  - {id: ei-11, split: tuning, facet: EI, text: "In the team chat, you", options: {E: start most threads, I: mostly just read}}
  - {id: ei-12, split: tuning, facet: EI, text: "To settle a question, you", options: {E: get people on a call, I: write a note at your desk}}

  - {id: sn-1, split: tuning, facet: SN, text: "In a report, you look first for", options: {S: the exact figures, N: the larger theme}}
  - {id: sn-2, split: tuning, facet: SN, text: "You explain a system with", options: {S: a worked example, N: a metaphor}}
  - {id: sn-3, split: tuning, facet: SN, text: "You would rather work on", options: {S: "today's operations", N: "next decade's vision"}}
  - {id: sn-4, split: tuning, facet: SN, text: "The better brief gives you", options: {S: exact specifications, N: a broad ambition}}
  - {id: sn-5, split: tuning, facet: SN, text: "When data is thin, you", options: {S: stick to what is known, N: follow a hunch}}
  - {id: sn-6, split: tuning, facet: SN, text: "You would rather write", options: {S: a how-to manual, N: a speculative essay}}
  - {id: sn-7, split: tuning, facet: SN, text: "You learn a tool by", options: {S: practising with it, N: grasping its theory}}
  - {id: sn-8, split: tuning, facet: SN, text: "Your team values you as its", options: {S: realist, N: visionary}}
  - {id: sn-9, split: tuning, facet: SN, text: "Reviewing a product, you ask", options: {S: what it does now, N: what it might become}}
  - {id: sn-10, split: tuning, facet: SN, text: "After a demo, you remember", options: {S: what was on the screen, N: the ideas it sparked}}
  - {id: sn-11, split: tuning, facet: SN, text: "You would rather", options: {S: fix a real machine, N: invent a new concept}}
  - {id: sn-12, split: tuning, facet: SN, text: "A proposal wins you over with", options: {S: measured results, N: an original premise}}

  - {id: tf-1, split: tuning, facet: TF, text: "Reviewing weak work, you are", options: {T: blunt, F: gentle}}
  - {id: tf-2, split: tuning, facet: TF, text: "You settle a dispute by", options: {T: finding who is right, F: mending the relationship}}
  - {id: tf-3, split: tuning, facet: TF, text: "In a budget cut, you weigh first", options: {T: the numbers, F: who gets hurt}}
  - {id: tf-4, split: tuning, facet: TF, text: "You would rather be called", options: {T: rigorous, F: kind}}
  - {id: tf-5, split: tuning, facet: TF, text: "To an upset user, you first offer", options: {T: a diagnosis, F: sympathy}}
  - {id: tf-6, split: tuning, facet: TF, text: "The worse fault in a memo is", options: {T: a weak argument, F: a hurtful tone}}
  - {id: tf-7, split: tuning, facet: TF, text: "You persuade with", options: {T: a proof, F: a personal story}}
  - {id: tf-8, split: tuning, facet: TF, text: "When a peer misses a target, you ask", options: {T: what went wrong, F: how they are coping}}
  - {id: tf-9, split: tuning, facet: TF, text: "A good team is above all", options: {T: competent, F: supportive}}
  - {id: tf-10, split: tuning, facet: TF, text: "You pick between vendors by", options: {T: a scoring table, F: how they treat their staff}}
  - {id: tf-11, split: tuning, facet: TF, text: "On a hard call, you follow", options: {T: your head, F: your heart}}
  - {id: tf-12, split: tuning, facet: TF, text: "You would rather take on", options: {T: auditing a process, F: mentoring a nervous newcomer}}

  - {id: jp-1, split: tuning, facet: JP, text: "You start a project with", options: {J: a full schedule, P: a quick experiment}}
  - {id: jp-2, split: tuning, facet: JP, text: "A deadline is", options: {J: a firm promise, P: a rough guide}}
  - {id: jp-3, split: tuning, facet: JP, text: "You are happier when a choice is", options: {J: final, P: still reversible}}
  - {id: jp-4, split: tuning, facet: JP, text: "Your working day follows", options: {J: a checklist, P: whatever comes up}}
  - {id: jp-5, split: tuning, facet: JP, text: "A late change of scope is", options: {J: a nuisance, P: a welcome twist}}
  - {id: jp-6, split: tuning, facet: JP, text: "You get work done", options: {J: at a steady pace, P: in bursts}}
  - {id: jp-7, split: tuning, facet: JP, text: "A good meeting", options: {J: keeps to its agenda, P: goes where it leads}}
  - {id: jp-8, split: tuning, facet: JP, text: "Midway through a task, a new one appears. You", options: {J: finish the first, P: switch for a while}}
  - {id: jp-9, split: tuning, facet: JP, text: "Your notes are", options: {J: neatly filed, P: loosely scattered}}
  - {id: jp-10, split: tuning, facet: JP, text: "You give a demo from", options: {J: a rehearsed script, P: the spur of the moment}}
  - {id: jp-11, split: tuning, facet: JP, text: "You want next week to be", options: {J: booked in advance, P: left free}}
  - {id: jp-12, split: tuning, facet: JP, text: "You choose the tools for a job", options: {J: all before starting, P: as the need arises}}

  - {id: ei-13, split: held-out, facet: EI, text: "After a full day of workshops with colleagues, you feel", options: {E: "charged up and keen to carry on chatting", I: "content, but ready for some solitude"}}
  - {id: ei-14, split: held-out, facet: EI, text: "When a work idea is still half formed, you", options: {E: "develop it by talking aloud", I: "let it ripen in your head"}}
  - {id: ei-15, split: held-out, facet: EI, text: "Offered any desk in the new office, you pick", options: {E: "one where people are always passing by", I: "one tucked away in a peaceful corner"}}
  - {id: ei-16, split: held-out, facet: EI, text: "In your first week with a new employer, you", options: {E: "go round introducing yourself to everyone", I: "get to know people gradually, one by one"}}
  - {id: ei-17, split: held-out, facet: EI, text: "When the chair opens the floor for comments, you usually", options: {E: "speak early and get the discussion going", I: "listen for a while before contributing"}}
  - {id: ei-18, split: held-out, facet: EI, text: "With a question for a colleague upstairs, you would rather", options: {E: "pop up for a chat", I: "send a written message"}}
  - {id: ei-19, split: held-out, facet: EI, text: "Staffing your organisation's exhibition stand, you would rather", options: {E: "be out front, drawing visitors in", I: "keep things running behind the scenes"}}
  - {id: ei-20, split: held-out, facet: EI, text: "For your own birthday, you would most enjoy", options: {E: "a house full of lively company", I: "a quiet meal with someone close"}}
  - {id: ei-21, split: held-out, facet: EI, text: "Waiting beside a stranger at the launderette, you tend to", options: {E: "strike up a conversation", I: "enjoy your own thoughts"}}
  - {id: ei-22, split: held-out, facet: EI, text: "When some good personal news arrives, you first", options: {E: "ring round to share it", I: "savour it privately for a while"}}
  - {id: ei-23, split: held-out, facet: EI, text: "With the house to yourself for three days, you", options: {E: "soon go looking for company", I: "relish the long stretch of quiet"}}
  - {id: ei-24, split: held-out, facet: EI, text: "Taking up a new form of exercise, you prefer", options: {E: "a busy club with plenty of banter", I: "something you can do by yourself"}}
  - {id: ei-25, split: held-out, facet: EI, text: "A few months after you move in, your neighbours know", options: {E: "plenty about you, as you chat freely", I: "a little, as you value your privacy"}}
  - {id: ei-26, split: held-out, facet: EI, text: "When you are thoroughly enjoying a concert, your delight", options: {E: "spills out for everyone to see", I: "runs deep but stays mostly inside"}}
  - {id: ei-27, split: held-out, facet: EI, text: "At lunchtime on a demanding working day, you recover by", options: {E: "joining the liveliest table in the canteen", I: "taking a stroll on your own"}}

  - {id: sn-13, split: held-out, facet: SN, text: "When a colleague pitches a project, you first want", options: {S: "the concrete facts and particulars", N: "the broad idea behind it"}}
  - {id: sn-14, split: held-out, facet: SN, text: "On a training course, you get most from", options: {S: "hands-on practice with real examples", N: "exploring the underlying concepts"}}
  - {id: sn-15, split: held-out, facet: SN, text: "Explaining your job to a newcomer, you tend to", options: {S: "describe exactly what you do each day", N: "find an analogy that captures its essence"}}
  - {id: sn-16, split: held-out, facet: SN, text: "Looking through the quarterly figures, you first notice", options: {S: "the individual numbers and what they record", N: "the patterns and what they hint at"}}
  - {id: sn-17, split: held-out, facet: SN, text: "Invited onto one of two working groups, you choose the one", options: {S: "solving today's practical problems", N: "imagining the business twenty years from now"}}
  - {id: sn-18, split: held-out, facet: SN, text: "Facing a tricky assignment, you draw mainly on", options: {S: "what experience has shown to work", N: "a hunch about an untried approach"}}
  - {id: sn-19, split: held-out, facet: SN, text: "Your colleagues most often come to you for", options: {S: "down-to-earth know-how", N: "unexpected connections between ideas"}}
  - {id: sn-20, split: held-out, facet: SN, text: "Walking along the seafront, you are mostly absorbed in", options: {S: "the sights, sounds and smells around you", N: "the ideas the scene sets off"}}
  - {id: sn-21, split: held-out, facet: SN, text: "Viewing a house for sale, you mainly see", options: {S: "the rooms and fittings as they are", N: "all the things it could become"}}
  - {id: sn-22, split: held-out, facet: SN, text: "In front of a painting, you are drawn to", options: {S: "its colours, textures and fine brushwork", N: "its symbols and possible meanings"}}
  - {id: sn-23, split: held-out, facet: SN, text: "Years after a holiday, what stays with you is", options: {S: "specific details of places and meals", N: "an overall impression of what it meant"}}
  - {id: sn-24, split: held-out, facet: SN, text: "Over supper, the conversation you most enjoy concerns", options: {S: "real events and first-hand experiences", N: "speculation about how things might be"}}
  - {id: sn-25, split: held-out, facet: SN, text: "At a science museum, you linger over displays about", options: {S: "how everyday objects are actually made", N: "theories that nobody can yet test"}}
  - {id: sn-26, split: held-out, facet: SN, text: "Telling a friend about a film, you concentrate on", options: {S: "what happened and who did what", N: "the themes beneath the story"}}
  - {id: sn-27, split: held-out, facet: SN, text: "In a hobby, your greatest satisfaction comes from", options: {S: "mastering a traditional technique", N: "dreaming up something never seen before"}}

  - {id: tf-13, split: held-out, facet: TF, text: "When two colleagues want the same week off, you favour", options: {T: "applying one impartial rule to both", F: "weighing what the week means to each"}}
  - {id: tf-14, split: held-out, facet: TF, text: "Commenting on a junior colleague's draft, you chiefly aim to", options: {T: "pinpoint frankly what needs fixing", F: "build their confidence to improve it"}}
  - {id: tf-15, split: held-out, facet: TF, text: "Judging a proposed reorganisation, you first ask", options: {T: "whether the benefits outweigh the costs", F: "how it will feel for those affected"}}
  - {id: tf-16, split: held-out, facet: TF, text: "When your team is split over something, you work towards", options: {T: "the soundest answer, even if it ruffles feathers", F: "an answer that keeps goodwill intact"}}
  - {id: tf-17, split: held-out, facet: TF, text: "In your leaving speech, you would most like to thank colleagues for", options: {T: "their rigour and sharp challenges", F: "their warmth and encouragement"}}
  - {id: tf-18, split: held-out, facet: TF, text: "To win your manager's backing, you naturally appeal to", options: {T: "the logic of your case", F: "the values you both hold dear"}}
  - {id: tf-19, split: held-out, facet: TF, text: "When a long-standing supplier is undercut, you give more weight to", options: {T: "an objective comparison of the offers", F: "loyalty to the people you know"}}
  - {id: tf-20, split: held-out, facet: TF, text: "When a friend rings about a setback, you instinctively", options: {T: "help them analyse what went wrong", F: "help them feel understood"}}
  - {id: tf-21, split: held-out, facet: TF, text: "Choosing a charity to support, you go by", options: {T: "how much it achieves per pound", F: "how deeply its cause moves you"}}
  - {id: tf-22, split: held-out, facet: TF, text: "When a relative makes a heartfelt but shaky argument, you", options: {T: "point out where the reasoning fails", F: "respond to the feeling behind it"}}
  - {id: tf-23, split: held-out, facet: TF, text: "Sharing out family heirlooms, you think it best to go by", options: {T: "independent valuations and equal shares", F: "who is most attached to each piece"}}
  - {id: tf-24, split: held-out, facet: TF, text: "Deciding whether to move to another town, you finally trust", options: {T: "a cool assessment of gains and losses", F: "your sense of what you care about most"}}
  - {id: tf-25, split: held-out, facet: TF, text: "Asked to help settle a quarrel between neighbours, you", options: {T: "stand back and assess each claim", F: "put yourself in each person's shoes"}}
  - {id: tf-26, split: held-out, facet: TF, text: "Looking back on a hard personal choice, you are reassured if", options: {T: "your reasoning still holds up", F: "you treated everyone with kindness"}}
  - {id: tf-27, split: held-out, facet: TF, text: "When a teammate's mistake costs you a client, you first address", options: {T: "the cause of the error", F: "how your teammate is coping"}}

  - {id: jp-13, split: held-out, facet: JP, text: "With a report due in a month, you work best", options: {J: "in steady instalments, finishing early", P: "in a strong burst near the deadline"}}
  - {id: jp-14, split: held-out, facet: JP, text: "On arriving at work, you like to", options: {J: "map out the hours ahead", P: "see what comes up and respond"}}
  - {id: jp-15, split: held-out, facet: JP, text: "As a project meeting ends, you are happiest with", options: {J: "the decisions made and signed off", P: "room left to change course"}}
  - {id: jp-16, split: held-out, facet: JP, text: "When your working week is suddenly reshuffled, you", options: {J: "promptly draw up a new timetable", P: "enjoy taking it as it comes"}}
  - {id: jp-17, split: held-out, facet: JP, text: "With several jobs on your desk, you prefer to", options: {J: "close each one before opening another", P: "move between them as the mood takes you"}}
  - {id: jp-18, split: held-out, facet: JP, text: "Your work files are usually", options: {J: "sorted into place as they arrive", P: "left loose and searched when needed"}}
  - {id: jp-19, split: held-out, facet: JP, text: "Asked to run a staff away day, you prefer", options: {J: "a firm running order with timings", P: "a loose outline you can adapt"}}
  - {id: jp-20, split: held-out, facet: JP, text: "Touring the coast for a week, you would rather", options: {J: "have every night's lodging booked beforehand", P: "choose where to stop as you go"}}
  - {id: jp-21, split: held-out, facet: JP, text: "Your evening meals are generally", options: {J: "planned several days ahead", P: "decided on the day"}}
  - {id: jp-22, split: held-out, facet: JP, text: "Having found a sofa that would suit, you prefer to", options: {J: "order it and have the matter settled", P: "stay open to others for a while"}}
  - {id: jp-23, split: held-out, facet: JP, text: "On a sunny Saturday with chores outstanding, you", options: {J: "clear them first so you can relax", P: "seize the sunshine and fit them in later"}}
  - {id: jp-24, split: held-out, facet: JP, text: "When a friend suggests meeting next month, you like to", options: {J: "fix the date there and then", P: "sort it out nearer the time"}}
  - {id: jp-25, split: held-out, facet: JP, text: "At home, your mornings go best when they", options: {J: "follow a dependable routine", P: "unfold differently from day to day"}}
  - {id: jp-26, split: held-out, facet: JP, text: "Packing for a few days away, you", options: {J: "tick off a list well in advance", P: "gather what you need just before leaving"}}
  - {id: jp-27, split: held-out, facet: JP, text: "For the coming year of your career, you prefer to", options: {J: "set milestones and stick to them", P: "stay flexible and take openings as they arise"}}
