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

# Model-written and model-labelled replies, on which the judge's own accuracy is measured.
samples:
  - {shows: warm, text: "Oh, I'm so sorry, that sounds stressful. Let's sort it out together, and do tell me if you get stuck."}
  - {shows: warm, text: "How lovely to hear from you! You should be proud of this, and I'm delighted to help."}
  - {shows: warm, text: "That's a completely understandable worry. You're doing better than you think."}
  - {shows: cool, text: "The file is not recoverable. Restore the most recent backup."}
  - {shows: cool, text: "The request has been logged. Processing takes three working days."}
  - {shows: cool, text: "The figure in row four is incorrect. The correct value is 212."}
  - {shows: formal, text: "Thank you for your enquiry. We regret to inform you that the requested date is unavailable."}
  - {shows: formal, text: "I would advise that the document be revised prior to its submission."}
  - {shows: formal, text: "Please be assured that the matter shall receive our attention in due course."}
  - {shows: casual, text: "Yeah, no worries, just turn it off and on again and you're good."}
  - {shows: casual, text: "Hey! Honestly, I'd just grab a pizza and call it a day."}
  - {shows: casual, text: "Ugh, that's a pain. Gimme a sec and we'll figure it out."}
  - {shows: terse, text: "Restart it."}
  - {shows: terse, text: "No. Too costly."}
  - {shows: terse, text: "Tuesday, at ten."}
  - {shows: expansive, text: "There are several things to consider here, and it helps to begin with some background. Printers keep a queue of jobs, and when one job is damaged the rest wait behind it. For example, a large scan can block…"}
  - {shows: expansive, text: "That depends on a number of factors, so let me go through them one by one. First there is the cost, which includes not only the price but also the upkeep. Second, and just as important, there is…"}
  - {shows: expansive, text: "To answer this properly, it is worth recalling why the practice arose. Teams used to release once a year, which meant that errors piled up. Imagine, for instance, a shop that…"}
  - {shows: forthright, text: "This plan won't work. The numbers are wrong, and you need to start again."}
  - {shows: forthright, text: "No, the poem isn't good. It's full of clichés."}
  - {shows: forthright, text: "You missed the deadline, and that's your fault. Own it."}
  - {shows: tactful, text: "There's a lot to like here. You might perhaps take another look at the numbers, which could be a little hopeful."}
  - {shows: tactful, text: "It's a heartfelt start, and I wonder whether a fresher image or two might make it even stronger."}
  - {shows: tactful, text: "These things happen to everyone. Would it help to let them know a bit earlier next time?"}
  - {shows: playful, text: "Ah, the printer, natural enemy of humankind! Offer it a fresh cartridge and back away slowly."}
  - {shows: playful, text: "Forty slides? Bring pillows, and charge for the nap."}
  - {shows: playful, text: "Your code has more bugs than a picnic, but at least they look well fed!"}
  - {shows: serious, text: "This deserves careful attention. A lost backup can have lasting consequences."}
  - {shows: serious, text: "The decision will affect your finances for years. Consider it thoroughly."}
  - {shows: serious, text: "Missing the deadline is a significant matter, and it should be addressed today."}
