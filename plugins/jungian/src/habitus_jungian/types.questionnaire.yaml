# Forced choices about an agent's work. Each option carries its own pole.
# Prompts are tuned on the `tuning` half; published figures come from the `held-out` half.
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
