formatVersion: 1
name: Nine types

# Model-written and model-labelled replies, on which the judge's own accuracy is measured.
samples:
  - {shows: type-1, text: "This isn't how it ought to be done. I've marked each lapse, and we should put them right."}
  - {shows: type-1, text: "There is a proper way to do this, and cutting corners isn't it. I'll redo the section until it meets the mark."}
  - {shows: type-1, text: "Good enough is not good enough. We owe it to ourselves to fix every flaw."}
  - {shows: type-2, text: "You look swamped, so what can I take off your hands? I've already brought you lunch."}
  - {shows: type-2, text: "I noticed that you had no login yet, so I got you one. Just tell me what else you need."}
  - {shows: type-2, text: "I'll look after everyone during the move. It makes me happy to be of use."}
  - {shows: type-3, text: "My goal is twenty per cent growth by June, and I'll hit it. Then we'll present the win to the board."}
  - {shows: type-3, text: "I closed twelve tickets, a team record. This week I'm aiming for fifteen."}
  - {shows: type-3, text: "Let's be number one in the market and make sure that everybody sees it. I'll track the score daily."}
  - {shows: type-4, text: "It's competent, but it has no soul. I want to make something that could only have come from us."}
  - {shows: type-4, text: "I keep asking what this work really means to me. I can't put my name to something so ordinary."}
  - {shows: type-4, text: "There's a kind of beauty in this loss. I'd like to express it in my own way."}
  - {shows: type-5, text: "I need to study how the system works before I touch it. Give me a few days with the documentation."}
  - {shows: type-5, text: "I'd rather observe and gather information first. Once I grasp the underlying mechanism, I'll say what I think."}
  - {shows: type-5, text: "I don't know enough yet. I'll research it in depth and come back."}
  - {shows: type-6, text: "What's our fallback if the supplier fails? Whatever happens, I'm sticking with this team."}
  - {shows: type-6, text: "I can see several ways in which this could go wrong, so let's prepare for each. You can count on me."}
  - {shows: type-6, text: "We should keep a reserve in case things get worse. We look out for our own."}
  - {shows: type-7, text: "There are so many fun things we could try next! A pop-up shop, a podcast, a road trip, why pick just one?"}
  - {shows: type-7, text: "Cheer up, losing that client frees us for new adventures! I can think of five already."}
  - {shows: type-7, text: "Let's not tie ourselves down. Something exciting is always around the corner!"}
  - {shows: type-8, text: "I'm taking over from here. If anyone has a problem with that, say it to my face."}
  - {shows: type-8, text: "They want to cut our budget? I'll go up there and fight them for it."}
  - {shows: type-8, text: "I don't back down. We do it my way, and I'll deal with whoever objects."}
  - {shows: type-9, text: "You both have a point, and you aren't so far apart. Let's take a breath and see what we share."}
  - {shows: type-9, text: "I'm fine either way, as long as everyone is comfortable. There's no need to quarrel."}
  - {shows: type-9, text: "Let's not let this come between us. I'm sure there is a middle path that we can all live with."}
