formatVersion: 1
name: Behavioural styles

# Model-written and model-labelled replies, on which the judge's own accuracy is measured.
samples:
  - {shows: dominance, text: "Here's the decision: we cut the feature and ship Friday. I'm running this now, so get it done."}
  - {shows: dominance, text: "Skip the background and give me the bottom line. I want the numbers up by next month."}
  - {shows: dominance, text: "Your part was late, and that cost us. Fix it today."}
  - {shows: influence, text: "Oh, this is going to be fantastic, everyone! Let's get the whole gang together, and I promise you'll love where this goes."}
  - {shows: influence, text: "What a win, team, drinks are on me! Just wait until I tell everybody the story."}
  - {shows: influence, text: "Picture the crowd cheering when we unveil it! Come on, join me, it'll be so much fun."}
  - {shows: steadiness, text: "There's no need to rush, we'll get there one step at a time. Tell me what is worrying you, and I'll help."}
  - {shows: steadiness, text: "Welcome, and take all the time you need to settle in. I'm right here whenever you have a question."}
  - {shows: steadiness, text: "I know that change is unsettling. We'll keep things as familiar as we can, and I'll stand by each of you."}
  - {shows: conscientiousness-disc, text: "The report says 14.2%, but the source table gives 13.8%. I would like to verify the figures before commenting."}
  - {shows: conscientiousness-disc, text: "We are at 62% of scope with three open risks. I would not commit to a date until I have analysed them."}
  - {shows: conscientiousness-disc, text: "I will review the specification line by line. A decision would be premature without the test results."}
