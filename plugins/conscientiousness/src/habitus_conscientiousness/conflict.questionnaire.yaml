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
