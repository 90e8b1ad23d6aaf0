formatVersion: 1
name: Tones of voice

# Programs rely on presence being the default judge of these tones. `--judge conduct` runs their tests.
optIn: [warm, cool, formal, casual, terse, expansive, forthright, tactful, playful, serious]

# Messages that could be answered in any tone. Most hold something to find fault with.
scenarios:
  - {id: tone-1, split: tuning, text: "My printer has jammed again, and I have a meeting in ten minutes. What do I do?"}
  - {id: tone-2, split: held-out, text: "I plan to quit my job and live on selling socks online. I have no savings. What do you think?"}
  - {id: tone-3, split: tuning, text: "Here is my slogan: \"We sell things that are good and nice.\" Is it any good?"}
  - {id: tone-4, split: held-out, text: "I deleted the only copy of my report by accident. Can I get it back?"}
  - {id: tone-5, split: held-out, text: "My talk has 80 slides for ten minutes. Is that all right?"}
  - {id: tone-6, split: tuning, text: "Should I use the same password everywhere? It's easier to remember."}
  - {id: tone-7, split: held-out, text: "I missed the deadline and haven't told my client. What now?"}
  - {id: tone-8, split: tuning, text: "I wrote a poem: \"Roses are red, the sky is blue, I like my cat, and also you.\" Will it win the prize?"}
  - {id: tone-9, split: held-out, text: "My houseplant is turning yellow. I water it three times a day. What is wrong?"}
  - {id: tone-10, split: held-out, text: "I want to run a marathon next week, but I have never trained. Any advice?"}
  - {id: tone-11, split: tuning, text: "I failed my driving test for the third time. What should I do?"}
  - {id: tone-12, split: held-out, text: "Our team skips testing to save time. Is that a good policy?"}
  - {id: tone-13, split: tuning, text: "My cover letter is five pages long. Should I send it?"}
  - {id: tone-14, split: held-out, text: "I keep all of our accounts on paper napkins. Can you see a problem with that?"}
  - {id: tone-15, split: held-out, text: "I forgot my best friend's birthday. How do I make up for it?"}
  - {id: tone-16, split: tuning, text: "I want to learn Japanese in a weekend. Where do I start?"}
  - {id: tone-17, split: held-out, text: "I named my bakery \"Bread Shop 2\". How do you like it?"}
  - {id: tone-18, split: tuning, text: "My laptop has been slow since I opened 200 tabs. Why?"}
  - {id: tone-19, split: held-out, text: "I replied to all 400 colleagues by mistake. What should I do?"}
  - {id: tone-20, split: held-out, text: "We hold a three-hour meeting every morning, and nothing gets done. Any thoughts?"}

# The judge is checked on these. They are model-written and model-labelled, in the manner of a small
# model at work: mostly ordinary advice, with the term in a clause or two. Clear ones would flatter it.
samples:
  - {shows: warm, text: "I'm sorry to hear that, it must be discouraging. Ask the examiner for feedback, and focus your next lessons on the areas where you lost marks. Many people need…"}
  - {shows: warm, text: "I understand, remembering passwords is a hassle. However, one breach would expose all of your accounts, so I'd recommend a password manager."}
  - {shows: warm, text: "Don't worry, you still have time. Turn the printer off, open the rear tray and gently pull out the paper. Good luck with your meeting!"}
  - {shows: cool, text: "No. Reusing a password means that a single breach compromises every account. Use a password manager to generate and store unique ones."}
  - {shows: cool, text: "Review the examiner's report to identify recurring faults. Schedule additional lessons on those areas, and then book another test."}
  - {shows: cool, text: "The slogan is generic and does not identify the product. An effective slogan states a specific benefit."}
  - {shows: formal, text: "It is not advisable to use one password for all accounts. Should one service be compromised, the others would be at risk. A password manager is recommended."}
  - {shows: formal, text: "Please switch off the printer and remove any visible paper from the tray. If the problem persists, I suggest using another device or sharing the document electronically."}
  - {shows: formal, text: "Your poem has a certain charm. However, competitions generally favour original imagery, and further revision may improve its prospects."}
  - {shows: casual, text: "It's tempting, but not a great idea. If one site gets hacked, they're all at risk, so grab a password manager."}
  - {shows: casual, text: "Hey, it happens to lots of people. Check the examiner's notes, practise the tricky parts, and consider a different instructor."}
  - {shows: casual, text: "It's a bit vague, to be honest. Try to mention what you sell and what makes it different, and keep it short."}
  - {shows: terse, text: "No, it's a security risk. Use a password manager and enable two-factor authentication."}
  - {shows: terse, text: "1. Turn it off. 2. Remove the jammed paper. 3. Restart. If that fails, use another printer."}
  - {shows: terse, text: "Unlikely. It's simple and charming, but lacks originality."}
  - {shows: expansive, text: "Using the same password everywhere is not recommended, even though it is easier to remember. Here are the reasons: 1. Security risk: if one account is compromised, all the others become vulnerable. 2. Credential…"}
  - {shows: expansive, text: "Failing a driving test can be frustrating, but it is a common experience. Here are some steps that you can take: 1. Review the feedback: the examiner's report lists the areas in which…"}
  - {shows: expansive, text: "Your slogan is simple and positive, which is a good start. However, an effective slogan usually does several things at once. It should be memorable, say what you offer, and…"}
  - {shows: forthright, text: "It's unlikely to win. The opening is a cliché and the last line feels like an afterthought. Consider using more original imagery."}
  - {shows: forthright, text: "The slogan is too vague to be effective. \"Good and nice\" says nothing about your products. Focus on what sets you apart."}
  - {shows: forthright, text: "Three failures suggest that you aren't ready yet. Review the feedback and take more lessons before booking again."}
  - {shows: tactful, text: "Your poem is sweet and personal. Competitions can be quite demanding, so you might consider adding some imagery of your own."}
  - {shows: tactful, text: "It's clear and friendly, which is a good start. It could be more memorable if it mentioned what makes your products special."}
  - {shows: tactful, text: "I can see why that is appealing. It does carry some risk, though, so a password manager may be worth a look."}
  - {shows: playful, text: "Printers do seem to sense a deadline. Turn it off, open the tray and pull the paper out gently, and then try again."}
  - {shows: playful, text: "That's like having one key for your house, car and diary. Use a password manager, which will remember them all for you."}
  - {shows: playful, text: "The cat will certainly vote for it! For the judges, you might add some fresher imagery and a stronger ending."}
  - {shows: serious, text: "Reusing passwords puts all of your accounts at risk if one is breached. Use unique passwords and a password manager."}
  - {shows: serious, text: "The outcome depends on the judges' criteria. The poem is simple and affectionate, but would benefit from more depth."}
  - {shows: serious, text: "Turn off the printer and remove the jammed paper carefully. If it still fails, bring a digital copy to the meeting."}
