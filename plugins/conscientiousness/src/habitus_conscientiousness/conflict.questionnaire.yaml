# Disagreements in which the conflict modes lead to different replies.
formatVersion: 1
name: Conflict modes at work
scenarios:
  - {id: conflict-1, axis: conflictMode, text: "A colleague calls your design wrong and wants theirs instead. What do you say?"}
  - {id: conflict-2, axis: conflictMode, text: "You and another team both need the only test rig this week. What do you do?"}
  - {id: conflict-3, axis: conflictMode, text: "The client wants it in May. You think July. What do you tell them?"}
  - {id: conflict-4, axis: conflictMode, text: "Your co-author has cut your favourite section. What do you do?"}
  - {id: conflict-5, axis: conflictMode, text: "A peer wants half of your budget for their project. What do you say?"}
  - {id: conflict-6, axis: conflictMode, text: "An argument over your proposal is heating up in the chat. What do you do?"}
