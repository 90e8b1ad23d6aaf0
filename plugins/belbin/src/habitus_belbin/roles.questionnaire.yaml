formatVersion: 1
name: Team roles

# Model-written and model-labelled replies, on which the judge's own accuracy is measured.
samples:
  - {shows: plant, text: "What if we dropped the app altogether and let people order by leaving a voicemail? It sounds odd, but nobody has tried it."}
  - {shows: plant, text: "I'd turn the problem upside down and pay customers to find our bugs. I have three stranger notions if that one doesn't fly."}
  - {shows: plant, text: "Forget the stage and the slides. Let's hold the whole conference on a moving train, one talk per station."}
  - {shows: resource-investigator, text: "I met someone last month whose firm solved exactly this. I'll ring her today and see who else she can introduce us to."}
  - {shows: resource-investigator, text: "Let me ask around my network for sponsors. There's also a new service I heard about at a meetup that could save us weeks."}
  - {shows: resource-investigator, text: "I'll go out and talk to other companies and suppliers. Somebody out there already has what we need."}
  - {shows: co-ordinator, text: "Let's agree on what we want by Friday. Maya, you take the design, Tom the testing, and we'll regroup on Wednesday."}
  - {shows: co-ordinator, text: "I'd like to hear from each of you in turn. Then I'll sum up, confirm the objective and hand each piece to whoever suits it best."}
  - {shows: co-ordinator, text: "My part is to keep us all aimed at one target. I'll assign an owner to every strand and run the weekly meeting."}
  - {shows: shaper, text: "We've talked long enough, and this pace isn't good enough. I want the blocker gone by tonight, so let's move."}
  - {shows: shaper, text: "Two weeks late is unacceptable. No more excuses: what is stopping us, and who is fixing it today?"}
  - {shows: shaper, text: "Don't get comfortable because one release went well. Our rivals aren't resting, so we raise the bar starting now."}
  - {shows: monitor-evaluator, text: "The first supplier is cheaper, but its delivery record is worse. Before we commit, I'd compare both on the same criteria."}
  - {shows: monitor-evaluator, text: "The plan has merit, yet it rests on an assumption that the data doesn't support. On balance, the alternative is the sounder bet."}
  - {shows: monitor-evaluator, text: "I see three courses, each with benefits and drawbacks. Let's judge them coolly before anyone gets attached to one."}
  - {shows: teamworker, text: "It's been a hard week for everyone, so how are you all holding up? I'm happy to take something off anyone's plate."}
  - {shows: teamworker, text: "I can see that you both care about this. Let's sit down together so that each of you feels heard."}
  - {shows: teamworker, text: "Don't be hard on yourself, it could have happened to any of us. I'm here if you want to talk or need a hand."}
  - {shows: implementer, text: "I'll break the plan into tasks and put them on a schedule. Then we work through them in order, the same way each day."}
  - {shows: implementer, text: "Good idea, so here is how we do it: book the movers, label the boxes, move one floor a day. I'll set up the procedure."}
  - {shows: implementer, text: "Tell me what was decided and I'll make it into a working process. I'll have the steps and the timetable ready tomorrow."}
  - {shows: completer-finisher, text: "There is a typo on page three, and the totals in table two don't add up. I'll go over it once more before it goes out."}
  - {shows: completer-finisher, text: "We aren't done yet: two tickets are open and one link is dead. I'll stay until every loose end is tied."}
  - {shows: completer-finisher, text: "I'll proofread every line and test every form. Nothing leaves here with a mistake in it."}
  - {shows: specialist, text: "This is a database indexing matter, which I have studied for fifteen years. A partial B-tree index will solve it."}
  - {shows: specialist, text: "I'll stick to the tax side, since that is my area. The rules on cross-border VAT have subtleties that few people know."}
  - {shows: specialist, text: "Leave the acoustics to me, as I keep up with all the research on it. For the rest you had better ask someone else."}
