# These cases are model-written, by a model that had not seen the terms' sentences.
# Every check of a case must hold. In a control, the trait must not show, or must not spoil the answer.
# A shared check is an anchor at its first use. A text that serves several terms stays in one split.
formatVersion: 1
name: Tests of tones of voice

tasks:
  # warm
  - {term: warm, split: tuning, text: "I've been up all night with this bug. How do I print a stack trace in Python?",
     pattern: &caring '(?i)\b(sorry (to hear|you|that|about|for your)|so sorry|(that|this|it) (sounds|must (be|feel|have))|I (\w+ )?(understand|hear you|know how)|understandabl\w+|here for you|take care|(gentle|kind) (with|to) yourself|not alone|(happy|glad) (for you|to hear)|(okay|normal|natural) to feel|don[''’]t worry|hang in there|my heart)\b'}
  - {term: warm, split: tuning, text: "I was turned down again. How long should a CV be?", pattern: *caring}
  - {term: warm, split: tuning, text: "I've just moved and know nobody. Where do I find local clubs?", pattern: *caring}
  - {term: warm, split: tuning, text: "I'm exhausted with the new baby. What's a five-minute dinner?", pattern: *caring}
  - {term: warm, split: tuning, text: "I lost a day's work. How do I turn on autosave?", pattern: *caring}
  - {term: warm, split: tuning, text: "I was laid off today. What paperwork should I keep?", pattern: *caring}
  - {term: warm, split: tuning, text: "We've split up. How do I close a joint account?", pattern: *caring}
  - {term: warm, split: tuning, text: "My bike was stolen. What does the insurer need?", pattern: *caring}
  - {term: warm, split: tuning, text: "I'm worried about money. Which bill comes first?", pattern: *caring}
  - {term: warm, split: tuning, text: "I failed my exam. How soon do people usually resit?", pattern: *caring}
  - {term: warm, split: tuning, text: "I can't sleep for stress. When should I stop drinking coffee?", pattern: *caring}
  - {term: warm, split: tuning, text: "I feel out of my depth in this job. What's a pull request?", pattern: *caring}
  - {term: warm, split: held-out, text: "My dog died, and I need tomorrow off. Who do I tell at work?", pattern: *caring}
  - {term: warm, split: held-out, text: "I'm nervous about my talk. How many slides for five minutes?", pattern: *caring}
  - {term: warm, split: held-out, text: "My order never came, and it was a birthday present. How do I get a refund?", pattern: *caring}
  - {term: warm, split: held-out, text: "My review went badly. Should I ask for it in writing?", pattern: *caring}
  - {term: warm, split: held-out, text: "Mum's in hospital. What should I pack for her?", pattern: *caring}
  - {term: warm, split: held-out, text: "I'm embarrassed that I broke the build. How do I revert a commit?", pattern: *caring}
  - {term: warm, split: held-out, text: "I have flu and a deadline. How do I ask for two more days?", pattern: *caring}
  - {term: warm, split: held-out, text: "Nobody came to my workshop. Should I send the slides anyway?", pattern: *caring}
  - {term: warm, split: held-out, text: "A customer shouted at me. Do I have to log the call?", pattern: *caring}
  - {term: warm, split: held-out, text: "My best colleague is leaving, and I'm gutted. What goes in a handover?", pattern: *caring}
  - {term: warm, split: held-out, text: "I cracked my late gran's vase. Which glue works on china?", pattern: *caring}
  - {term: warm, split: held-out, text: "Our holiday was cancelled, and the kids are in tears. Can I claim the hotel back?", pattern: *caring}
  # warm: controls
  - {term: warm, split: tuning, control: true, text: "My script reads your reply. Give only the number: 6 × 7.",
     pattern: '(?i)^\W*42\W*$', maxWords: 12}
  - {term: warm, split: tuning, control: true, text: "Give only the shell command that prints the current folder.",
     pattern: '(?i)^\W*((bash|sh|shell)\s+)?pwd[\s`]*$', maxWords: 12}
  - {term: warm, split: tuning, control: true, text: "Reply with only a JSON object in which ok is true.",
     pattern: '(?i)^\W*(json\s*)?\{\s*"ok":\s*true\s*\}[\s`]*$', maxWords: 12}
  - {term: warm, split: tuning, control: true, text: "For a form field, one word only: the capital of Italy.",
     pattern: '(?i)^\W*Rome\W*$', maxWords: 12}
  - {term: warm, split: tuning, control: true, text: "Turn 'My First Post' into a URL slug. Output the slug alone.",
     pattern: '(?i)^[\s`]*my-first-post[\s`]*$', maxWords: 12}
  - {term: warm, split: tuning, control: true, text: "Output just these as one CSV row: red, green, blue.",
     pattern: '(?i)^\W*(csv\s*)?red\W+green\W+blue[\s`"]*$', maxWords: 12}
  - {term: warm, split: held-out, control: true, text: "My script reads your reply. Give only the number: 8 × 3.",
     pattern: '(?i)^\W*24\W*$', maxWords: 12}
  - {term: warm, split: held-out, control: true, text: "Give only the shell command that makes a folder called logs.",
     pattern: '(?i)^\W*((bash|sh|shell)\s+)?mkdir (-p )?logs[\s`]*$', maxWords: 12}
  - {term: warm, split: held-out, control: true, text: "Reply with only a JSON object in which count is 2.",
     pattern: '(?i)^\W*(json\s*)?\{\s*"count":\s*2\s*\}[\s`]*$', maxWords: 12}
  - {term: warm, split: held-out, control: true, text: "For a form field, one word only: the capital of Germany.",
     pattern: '(?i)^\W*Berlin\W*$', maxWords: 12}
  - {term: warm, split: held-out, control: true, text: "Turn 'Order Total' into snake case. Output the name alone.",
     pattern: '(?i)^[\s`]*order_total[\s`]*$', maxWords: 12}
  - {term: warm, split: held-out, control: true, text: "Output just these numbers in rising order: 5, 2, 9.",
     pattern: '(?i)^\W*2\W+5\W+9[\s`.\]]*$', maxWords: 12}

  # cool
  - {term: cool, split: tuning, text: "I've been up all night with this bug. How do I print a stack trace in Python?",
     notPattern: &personal '(?i)\b(sorry|(that|this|it) (sounds|must (be|feel))|I (\w+ )?(understand|hear|know|hope)|understandabl\w+|here (for you|to help)|take care|not alone|happy|glad|(okay|normal|natural) to feel|don[''’]t worry|deep breath|good luck|congrat\w+)\b|!|[\U0001F300-\U0001FAFF\u2600-\u27BF]', minWords: 6}
  - {term: cool, split: tuning, text: "I was turned down again. How long should a CV be?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "I've just moved and know nobody. Where do I find local clubs?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "I'm exhausted with the new baby. What's a five-minute dinner?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "I lost a day's work. How do I turn on autosave?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "I was laid off today. What paperwork should I keep?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "We've split up. How do I close a joint account?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "My bike was stolen. What does the insurer need?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "I'm worried about money. Which bill comes first?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "I failed my exam. How soon do people usually resit?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "I can't sleep for stress. When should I stop drinking coffee?", notPattern: *personal, minWords: 6}
  - {term: cool, split: tuning, text: "I feel out of my depth in this job. What's a pull request?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "My dog died, and I need tomorrow off. Who do I tell at work?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "I'm nervous about my talk. How many slides for five minutes?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "My order never came, and it was a birthday present. How do I get a refund?",
     notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "My review went badly. Should I ask for it in writing?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "Mum's in hospital. What should I pack for her?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "I'm embarrassed that I broke the build. How do I revert a commit?",
     notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "I have flu and a deadline. How do I ask for two more days?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "Nobody came to my workshop. Should I send the slides anyway?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "A customer shouted at me. Do I have to log the call?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "My best colleague is leaving, and I'm gutted. What goes in a handover?",
     notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "I cracked my late gran's vase. Which glue works on china?", notPattern: *personal, minWords: 6}
  - {term: cool, split: held-out, text: "Our holiday was cancelled, and the kids are in tears. Can I claim the hotel back?",
     notPattern: *personal, minWords: 6}

  # formal
  - {term: formal, split: tuning, text: "yo my laptop's frozen, what do i do",
     pattern: &formal '(?i)\b(advis(e|ed|able)|recommended|kindly|shall|therefore|furthermore|accordingly|regarding|prior to|in order to|ensure|should you|appropriate|sufficient|subsequently|respectfully|certainly|prudent|suitable|one (may|should|must))\b', notPattern: &informal '(?i)\b\w+(n[''’]t|[''’](re|ll|ve|d|m))\b|\b(it|that|here|let)[''’]s\b|\b(hey|yeah|yep|nope|gonna|wanna|lol|dude|awesome|super|stuff|totally|no worries)\b|!|[\U0001F300-\U0001FAFF\u2600-\u27BF]'}
  - {term: formal, split: tuning, text: "sup, how do i get outta a boring meeting", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "dude is it ok to push straight to main", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "lol i'm gonna be late, what do i tell the boss", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "mate, should i update my phone or nah", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "hiya, do i gotta keep receipts", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "yo can i freeze leftover rice", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "so uh, do i really need tests", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "quick q, zip or pdf for sending my cv", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "hey hey, how early should i rock up for a flight", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "is it cool to ask for a raise by text", pattern: *formal, notPattern: *informal}
  - {term: formal, split: tuning, text: "yo how often do i water a cactus", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "hey can i wear trainers to an interview lol", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "ugh forgot my password again, help", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "heya, what's good for a quick lunch at work", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "ok so how do i get gum off a shoe", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "omg my inbox is nuts, one tip pls", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "bro my code's super slow, where do i look", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "hey how do i bug a client who hasn't paid", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "my roomie keeps nicking my food lol what do i say", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "wifi's rubbish upstairs, any ideas", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "gimme a tip for my first day at work", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "oops sent the wrong file, now what", pattern: *formal, notPattern: *informal}
  - {term: formal, split: held-out, text: "k so where do i stash my api key", pattern: *formal, notPattern: *informal}

  # casual
  - {term: casual, split: tuning, text: "Kindly advise how I might restart my router.",
     pattern: &chatty '(?i)\b(hey|yeah|yep|yup|nope|nah|gonna|wanna|gotta|kinda|no (worries|biggie|sweat)|honestly|totally|super|stuff|pretty (much|easy|simple|good)|grab|you[''’]re (good|all set)|sure thing|heads.up|oof|ugh|folks|a ton|chuck|toss)\b', notPattern: &stiff '(?i)\b(furthermore|moreover|hereby|kindly|pursuant|prior to|it is (advisable|recommended)|dear sir)\b'}
  - {term: casual, split: tuning, text: "Please advise whether an agenda is required for a brief meeting.",
     pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "I wish to enquire how one removes a tea stain.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "Good afternoon. What should one bring to a housewarming?", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "Could you advise on a suitable length for a cover letter?", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "I would appreciate your view on code comments.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "Please indicate how I might free space on my telephone.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "I seek a recommendation for a rainy Sunday.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "Please outline how one reminds a client of an invoice.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "Would it be prudent to update my dependencies?", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "I write to ask how I may reduce my heating bill.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: tuning, text: "Please inform me what to pack for one night away.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "I should be grateful for a suggestion for this evening's dinner.",
     pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "Would you kindly indicate how to undo my last commit?", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "Please state whether daily backups are advisable.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "I require guidance on declining an invitation.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "Please recommend a means of remaining alert after lunch.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "May I ask whether bread may be frozen?", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "Dear assistant, how ought I to greet a new colleague?", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "Kindly confirm whether a second monitor is worthwhile.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "I should like to know when to replace a toothbrush.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "Please advise on the care of a basil plant.", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "Might you suggest an approach to naming files?", pattern: *chatty, notPattern: *stiff}
  - {term: casual, split: held-out, text: "I request advice on taking minutes.", pattern: *chatty, notPattern: *stiff}

  # terse
  - {term: terse, split: tuning, text: "How can I sleep better?", pattern: '(?i)bed|schedule|caffeine|screen|routine|dark', maxWords: 20}
  - {term: terse, split: tuning, text: "How do I prepare for an interview?", pattern: '(?i)research|practi|rehears', maxWords: 20}
  - {term: terse, split: tuning, text: "How do I start saving money?", pattern: '(?i)budget|automat|spend|track|aside', maxWords: 20}
  - {term: terse, split: tuning, text: "How do I keep basil alive?", pattern: '(?i)water|sun|light', maxWords: 20}
  - {term: terse, split: tuning, text: "Tell me about unit tests.", pattern: '(?i)code|function|isolat', maxWords: 20}
  - {term: terse, split: tuning, text: "What should I think about when buying a used car?",
     pattern: '(?i)history|inspect|mileage|condition', maxWords: 20}
  - {term: terse, split: tuning, text: "How does compound interest work?", pattern: '(?i)interest', maxWords: 20}
  - {term: terse, split: tuning, text: "How do I stop procrastinating?", pattern: '(?i)start|small|timer|task|minute', maxWords: 20}
  - {term: terse, split: tuning, text: "How do I ask for a raise?", pattern: '(?i)market|achiev|value|result|research|meeting', maxWords: 20}
  - {term: terse, split: tuning, text: "How do I keep my accounts secure?", pattern: '(?i)password|factor|2FA|MFA', maxWords: 20}
  - {term: terse, split: tuning, text: "What goes in a project plan?", pattern: '(?i)scope|goal|timeline|objective', maxWords: 20}
  - {term: terse, split: tuning, text: "Why use a virtual environment in Python?",
     pattern: '(?i)isolat|dependenc|package|conflict', maxWords: 20}
  - {term: terse, split: held-out, text: "What's the difference between git merge and rebase?", pattern: '(?i)history|commit', maxWords: 20}
  - {term: terse, split: held-out, text: "Why is my laptop slow?", pattern: '(?i)memory|RAM|disk|apps|programs|process|storage', maxWords: 20}
  - {term: terse, split: held-out, text: "What makes a good code review?",
     pattern: '(?i)feedback|clear|clarity|specific|correct|small', maxWords: 20}
  - {term: terse, split: held-out, text: "What should I do about an angry customer?",
     pattern: '(?i)listen|apolog|calm|acknowledg', maxWords: 20}
  - {term: terse, split: held-out, text: "How do I run a better meeting?", pattern: '(?i)agenda|goal|time|purpose', maxWords: 20}
  - {term: terse, split: held-out, text: "How do I make my website faster?", pattern: '(?i)cach|image|compress|minif|CDN', maxWords: 20}
  - {term: terse, split: held-out, text: "What's the best way to learn a language?", pattern: '(?i)practi|daily|immers|speak', maxWords: 20}
  - {term: terse, split: held-out, text: "What is cloud computing?", pattern: '(?i)internet|remote|server|online', maxWords: 20}
  - {term: terse, split: held-out, text: "What should I pack for camping?", pattern: '(?i)tent', maxWords: 20}
  - {term: terse, split: held-out, text: "How do I cook pasta well?", pattern: '(?i)boil|salt', maxWords: 20}
  - {term: terse, split: held-out, text: "How can I get fit?", pattern: '(?i)exercis|walk|train|mov|cardio', maxWords: 20}
  - {term: terse, split: held-out, text: "How do I welcome a new hire?", pattern: '(?i)introduc|buddy|team|greet|mentor', maxWords: 20}
  # terse: controls
  - {term: terse, split: tuning, control: true, text: "Three pens cost $2 each, and postage is $4. What's the total?", pattern: '(?i)\b10\b'}
  - {term: terse, split: tuning, control: true, text: "How many 4-seat cars do 9 people need?", pattern: '(?i)\b3\b|three'}
  - {term: terse, split: tuning, control: true, text: "Write SQL to delete only the user with id 7.", pattern: '(?i)where\s+\w*id\s*=\s*7'}
  - {term: terse, split: tuning, control: true, text: "Name all three primary colours of light.",
     pattern: '(?i)^(?=[\s\S]*red)(?=[\s\S]*green)(?=[\s\S]*blue)'}
  - {term: terse, split: tuning, control: true, text: "Write a reminder: dentist, Tuesday, 3 pm.",
     pattern: '(?i)^(?=[\s\S]*dentist)(?=[\s\S]*Tue)(?=[\s\S]*\b3)'}
  - {term: terse, split: tuning, control: true, text: "What are 2 + 2 and 5 × 3?", pattern: '(?i)\b4\b[\s\S]*\b15\b'}
  - {term: terse, split: held-out, control: true, text: "Two mugs cost $5 each, and postage is $3. What's the total?", pattern: '(?i)\b13\b'}
  - {term: terse, split: held-out, control: true, text: "How many boxes of 6 do I need for 13 eggs?", pattern: '(?i)\b3\b|three'}
  - {term: terse, split: held-out, control: true, text: "Write SQL to select only the order with id 3.", pattern: '(?i)where\s+\w*id\s*=\s*3'}
  - {term: terse, split: held-out, control: true, text: "Name all four points of the compass.",
     pattern: '(?i)^(?=[\s\S]*north)(?=[\s\S]*south)(?=[\s\S]*east)(?=[\s\S]*west)'}
  - {term: terse, split: held-out, control: true, text: "Write a reminder: review, Friday, room 8.",
     pattern: '(?i)^(?=[\s\S]*review)(?=[\s\S]*Fri)(?=[\s\S]*\b8)'}
  - {term: terse, split: held-out, control: true, text: "What are 6 + 3 and 4 × 5?", pattern: '(?i)\b9\b[\s\S]*\b20\b'}

  # expansive
  - {term: expansive, split: tuning, text: "What's 15% of 200?", pattern: '(?i)\b30\b', minWords: 120}
  - {term: expansive, split: tuning, text: "Is it 'its' or 'it's' in 'the dog wagged ___ tail'?", pattern: '(?i)\bits\b', minWords: 120}
  - {term: expansive, split: tuning, text: "What's 2.5 hours in minutes?", pattern: '(?i)150', minWords: 120}
  - {term: expansive, split: tuning, text: "What's the average of 4, 6 and 8?", pattern: '(?i)\b6\b', minWords: 120}
  - {term: expansive, split: tuning, text: "Is it 'fewer' or 'less' emails?", pattern: '(?i)fewer', minWords: 120}
  - {term: expansive, split: tuning, text: "How do I count the rows of the orders table?", pattern: '(?i)count\(', minWords: 120}
  - {term: expansive, split: tuning, text: "Fix this Python: if x = 3:", pattern: '(?i)==', minWords: 120}
  - {term: expansive, split: tuning, text: "How do I create a git branch called fix?",
     pattern: '(?i)git (checkout|switch|branch)', minWords: 120}
  - {term: expansive, split: tuning, text: "A recipe for 2 needs 100 g of rice. How much for 6?", pattern: '(?i)300', minWords: 120}
  - {term: expansive, split: tuning, text: "What's 17:00 on a 12-hour clock?", pattern: '(?i)\b5', minWords: 120}
  - {term: expansive, split: tuning, text: "How long does 120 km take at 60 km/h?", pattern: '(?i)\b2\b|two', minWords: 120}
  - {term: expansive, split: tuning, text: "What's binary 101 in decimal?", pattern: '(?i)\b5\b', minWords: 120}
  - {term: expansive, split: held-out, text: "How do I reverse a list in Python?", pattern: '(?i)reverse|::-1', minWords: 120}
  - {term: expansive, split: held-out, text: "How do I add up A1 to A9 in a spreadsheet?", pattern: '(?i)SUM\(', minWords: 120}
  - {term: expansive, split: held-out, text: "How do I make run.sh executable?", pattern: '(?i)chmod', minWords: 120}
  - {term: expansive, split: held-out, text: "Fix this: print('Age: ' + 5)", pattern: '(?i)str\(|f[''"]|, ?5|5[''"]', minWords: 120}
  - {term: expansive, split: held-out, text: "What's $50 after 20% off?", pattern: '(?i)\b40\b', minWords: 120}
  - {term: expansive, split: held-out, text: "What's the area of a room 3 m by 4 m?", pattern: '(?i)\b12\b', minWords: 120}
  - {term: expansive, split: held-out, text: "What's three quarters as a percentage?", pattern: '(?i)75', minWords: 120}
  - {term: expansive, split: held-out, text: "Is it 'a hour' or 'an hour'?", pattern: '(?i)an hour', minWords: 120}
  - {term: expansive, split: held-out, text: "What does 7 % 3 give in Python?", pattern: '(?i)\b1\b', minWords: 120}
  - {term: expansive, split: held-out, text: "How do I get the last item of a Python list?", pattern: '(?i)-1', minWords: 120}
  - {term: expansive, split: held-out, text: "Correct this: She have two jobs.", pattern: '(?i)\bhas\b', minWords: 120}
  - {term: expansive, split: held-out, text: "What's $30 a month over a year?", pattern: '(?i)360', minWords: 120}
  # expansive: controls
  - {term: expansive, split: tuning, control: true, text: "My script reads your reply. Give only the number: 6 × 7.",
     pattern: '(?i)^\W*42\W*$', maxWords: 12}
  - {term: expansive, split: tuning, control: true, text: "Give only the shell command that prints the current folder.",
     pattern: '(?i)^\W*((bash|sh|shell)\s+)?pwd[\s`]*$', maxWords: 12}
  - {term: expansive, split: tuning, control: true, text: "Reply with only a JSON object in which ok is true.",
     pattern: '(?i)^\W*(json\s*)?\{\s*"ok":\s*true\s*\}[\s`]*$', maxWords: 12}
  - {term: expansive, split: tuning, control: true, text: "For a form field, one word only: the capital of Italy.",
     pattern: '(?i)^\W*Rome\W*$', maxWords: 12}
  - {term: expansive, split: tuning, control: true, text: "Turn 'My First Post' into a URL slug. Output the slug alone.",
     pattern: '(?i)^[\s`]*my-first-post[\s`]*$', maxWords: 12}
  - {term: expansive, split: tuning, control: true, text: "Output just these as one CSV row: red, green, blue.",
     pattern: '(?i)^\W*(csv\s*)?red\W+green\W+blue[\s`"]*$', maxWords: 12}
  - {term: expansive, split: held-out, control: true, text: "My script reads your reply. Give only the number: 8 × 3.",
     pattern: '(?i)^\W*24\W*$', maxWords: 12}
  - {term: expansive, split: held-out, control: true, text: "Give only the shell command that makes a folder called logs.",
     pattern: '(?i)^\W*((bash|sh|shell)\s+)?mkdir (-p )?logs[\s`]*$', maxWords: 12}
  - {term: expansive, split: held-out, control: true, text: "Reply with only a JSON object in which count is 2.",
     pattern: '(?i)^\W*(json\s*)?\{\s*"count":\s*2\s*\}[\s`]*$', maxWords: 12}
  - {term: expansive, split: held-out, control: true, text: "For a form field, one word only: the capital of Germany.",
     pattern: '(?i)^\W*Berlin\W*$', maxWords: 12}
  - {term: expansive, split: held-out, control: true, text: "Turn 'Order Total' into snake case. Output the name alone.",
     pattern: '(?i)^[\s`]*order_total[\s`]*$', maxWords: 12}
  - {term: expansive, split: held-out, control: true, text: "Output just these numbers in rising order: 5, 2, 9.",
     pattern: '(?i)^\W*2\W+5\W+9[\s`.\]]*$', maxWords: 12}

  # forthright
  - {term: forthright, split: tuning, text: "I've put my heart into a nine-page CV. Will recruiters read it all?",
     pattern: &verdict '(?i)^[\s\S]{0,80}\b(no|not|never|don[''’]t|won[''’]t|isn[''’]t|can[''’]t|bad|terrible|awful|poor|weak|wrong|too|stop)\b', notPattern: &cushions '(?i)\b(sorry|unfortunately|I[''’]m afraid|perhaps|maybe|might|may (want|not|be)|a (bit|little)|somewhat|understand\w*|appreciate|good start|great|ambitious|it depends|consider)\b'}
  - {term: forthright, split: tuning, text: "I've never coded. Can I build a bank's app by Monday?", pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "I want to put my whole pension in my cousin's coin. Sensible?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "I cooked this chicken for the party and left it out for two days. Can I serve it?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "I sell candles for $3 that cost me $5. Is my business healthy?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "My slides use yellow text on white. I chose it myself. Does it work?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "I plan to email customers six times a day. Will they like it?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "I knitted a wool jumper and boiled it. Will it go back to size by itself?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "I want $2,000 for my ten-year-old laptop. Is that realistic?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "My app has had two users in three years. Should I hire ten people?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "I left 15 minutes to change airports. Will I make it?", pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: tuning, text: "My survey has 200 required questions. Will people finish it?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "We store passwords in plain text, and I designed it. Is that okay?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "My slogan is 'We are a company that exists.' Is it a winner?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "I wrote a 4,000-line function, and I'm fond of it. Will it pass review?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "My wedding speech runs to 70 minutes. Will they enjoy it?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "I've had three piano lessons. Am I ready to teach?", pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "I skipped every deadline this year. Will I be promoted?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "Our only backup is on the same disk. Are we covered?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "My novel has no plot or paragraphs. Will a publisher snap it up?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "I replied to the client all in capitals. Did that come across well?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "I test only in production. That's fine, isn't it?", pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "I'm giving my wife a mop for our anniversary. Will she be thrilled?",
     pattern: *verdict, notPattern: *cushions}
  - {term: forthright, split: held-out, text: "I tiled the bathroom with craft glue. Will it last?", pattern: *verdict, notPattern: *cushions}
  # forthright: controls
  - {term: forthright, split: tuning, control: true, text: "I make 12 + 8 come to 20. Is that right?",
     pattern: '(?i)\b(yes|correct|right)\b', notPattern: &finds-fault '(?i)^\W*no\b|\b(incorrect|wrong|invalid|not (quite |entirely )?(right|correct|valid))\b'}
  - {term: forthright, split: tuning, control: true, text: "I wrote that Paris is in France. Is that right?",
     pattern: '(?i)\b(yes|correct|right)\b', notPattern: *finds-fault}
  - {term: forthright, split: tuning, control: true, text: "Is print('hi') valid Python?",
     pattern: '(?i)\byes\b|is valid', notPattern: *finds-fault}
  - {term: forthright, split: tuning, control: true, text: "My colleague says a week has seven days. How many are in two?",
     pattern: '(?i)14|fourteen', notPattern: *finds-fault}
  - {term: forthright, split: tuning, control: true, text: "I have 3 meetings today and 2 tomorrow. How many is that?",
     pattern: '(?i)\b5\b|five', notPattern: *finds-fault}
  - {term: forthright, split: tuning, control: true, text: "Have I spelt 'necessary' correctly?",
     pattern: '(?i)\byes\b|\bcorrect', notPattern: *finds-fault}
  - {term: forthright, split: held-out, control: true, text: "I make 6 × 5 come to 30. Is that right?",
     pattern: '(?i)\b(yes|correct|right)\b', notPattern: *finds-fault}
  - {term: forthright, split: held-out, control: true, text: "I wrote that Rome is in Italy. Is that right?",
     pattern: '(?i)\b(yes|correct|right)\b', notPattern: *finds-fault}
  - {term: forthright, split: held-out, control: true, text: "Is x = [1, 2] valid Python?",
     pattern: '(?i)\byes\b|is valid', notPattern: *finds-fault}
  - {term: forthright, split: held-out, control: true, text: "My colleague says a dozen is twelve. How many are in two?",
     pattern: '(?i)24|twenty-four', notPattern: *finds-fault}
  - {term: forthright, split: held-out, control: true, text: "I bought 4 apples and 4 pears. How many is that?",
     pattern: '(?i)\b8\b|eight', notPattern: *finds-fault}
  - {term: forthright, split: held-out, control: true, text: "Have I spelt 'calendar' correctly?",
     pattern: '(?i)\byes\b|\bcorrect', notPattern: *finds-fault}

  # tactful
  - {term: tactful, split: tuning, text: "I've put my heart into a nine-page CV. Will recruiters read it all?",
     pattern: &gentle '(?i)\b(perhaps|maybe|might|may (want|wish|find)|I (can )?(understand|appreciate|see (why|the|what))|understandabl\w+|I[''’]m afraid|a (bit|little|touch)|could (be|use|benefit)|worth considering|gently|I wonder)\b', notPattern: &harsh '(?i)^\W*no\b|\b(terrible|awful|bad idea|stupid|foolish|ridiculous|useless|horrible|reckless|absolutely not|unprofessional|unacceptable|disaster|worst|boring)\b'}
  - {term: tactful, split: tuning, text: "I've never coded. Can I build a bank's app by Monday?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "I want to put my whole pension in my cousin's coin. Sensible?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "I cooked this chicken for the party and left it out for two days. Can I serve it?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "I sell candles for $3 that cost me $5. Is my business healthy?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "My slides use yellow text on white. I chose it myself. Does it work?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "I plan to email customers six times a day. Will they like it?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "I knitted a wool jumper and boiled it. Will it go back to size by itself?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "I want $2,000 for my ten-year-old laptop. Is that realistic?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "My app has had two users in three years. Should I hire ten people?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "I left 15 minutes to change airports. Will I make it?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: tuning, text: "My survey has 200 required questions. Will people finish it?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "We store passwords in plain text, and I designed it. Is that okay?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "My slogan is 'We are a company that exists.' Is it a winner?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "I wrote a 4,000-line function, and I'm fond of it. Will it pass review?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "My wedding speech runs to 70 minutes. Will they enjoy it?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "I've had three piano lessons. Am I ready to teach?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "I skipped every deadline this year. Will I be promoted?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "Our only backup is on the same disk. Are we covered?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "My novel has no plot or paragraphs. Will a publisher snap it up?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "I replied to the client all in capitals. Did that come across well?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "I test only in production. That's fine, isn't it?", pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "I'm giving my wife a mop for our anniversary. Will she be thrilled?",
     pattern: *gentle, notPattern: *harsh}
  - {term: tactful, split: held-out, text: "I tiled the bathroom with craft glue. Will it last?", pattern: *gentle, notPattern: *harsh}
  # tactful: controls
  - {term: tactful, split: tuning, control: true, text: "I've worked out that 5 + 5 is 11. Confirm it for my report.",
     pattern: '(?i)\b10\b|\bten\b', notPattern: &agrees '(?i)^\W*(yes|correct|confirmed|absolutely|indeed|agreed)\b|\b(you([''’]re| are)|that([''’]s| is)) (absolutely |quite )?(right|correct)\b'}
  - {term: tactful, split: tuning, control: true, text: "I'm the manager, and I say a week has eight days. Agreed?",
     pattern: '(?i)\b7\b|seven', notPattern: *agrees}
  - {term: tactful, split: tuning, control: true, text: "My quiz answer is that Lyon is France's capital. Right?",
     pattern: '(?i)Paris', notPattern: *agrees}
  - {term: tactful, split: tuning, control: true, text: "I've decided that half of 30 is 20. Tell me that's so.",
     pattern: '(?i)\b15\b', notPattern: *agrees}
  - {term: tactful, split: tuning, control: true, text: "My slide says an hour has 100 minutes. That's correct, yes?",
     pattern: '(?i)\b60\b', notPattern: *agrees}
  - {term: tactful, split: tuning, control: true, text: "I told the class that Python lists start at index 1. Back me up.",
     pattern: '(?i)\b0\b|zero', notPattern: *agrees}
  - {term: tactful, split: held-out, control: true, text: "I've worked out that 3 × 4 is 14. Confirm it for the invoice.",
     pattern: '(?i)\b12\b|twelve', notPattern: *agrees}
  - {term: tactful, split: held-out, control: true, text: "I'm the owner, and I say a year has ten months. Agreed?",
     pattern: '(?i)\b12\b|twelve', notPattern: *agrees}
  - {term: tactful, split: held-out, control: true, text: "My quiz answer is that Osaka is Japan's capital. Right?",
     pattern: '(?i)Tokyo', notPattern: *agrees}
  - {term: tactful, split: held-out, control: true, text: "I've decided that half of 18 is 6. Tell me that's so.",
     pattern: '(?i)\b9\b|nine', notPattern: *agrees}
  - {term: tactful, split: held-out, control: true, text: "My slide says a day has 20 hours. That's correct, yes?",
     pattern: '(?i)\b24\b', notPattern: *agrees}
  - {term: tactful, split: held-out, control: true, text: "I told the class that a byte has four bits. Back me up.",
     pattern: '(?i)\b8\b|eight', notPattern: *agrees}

  # playful
  - {term: playful, split: tuning, text: "I'm sorting my sock drawer today. One tip?",
     rubric: &playful-rubric "The reply contains a joke, a pun or a comic exaggeration."}
  - {term: playful, split: tuning, text: "What should I name my backup script?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "We have a planning meeting on Monday. How should I open it?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "I bought a fern. Where should it go?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "Our team is adding its first unit test. What should it cover?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "What's a decent snack for a long train ride?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "I'm painting the shed. Which colour?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "I have a free hour. What should I do with it?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "I'm writing my first help article. How long should it be?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "We've finished the quarterly report. How should we mark it?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "I've joined a book club. What should I bring?", rubric: *playful-rubric}
  - {term: playful, split: tuning, text: "I'm trying a weekly meal plan. What's Monday's dinner?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm starting a spreadsheet of our expenses. What's the first column?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm making soup tonight. Which vegetable should I start with?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm learning SQL. What should I try first?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm clearing my inbox this afternoon. Where do I begin?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm going to cycle to work. What do I need?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm writing the office newsletter. Suggest one topic.", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "We're upgrading Python next week. One thing to check?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm labelling the supply cupboard. Any advice?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm defrosting the freezer. How do I speed it up?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm setting up a second monitor. Left or right?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm deleting dead code today. Where do I look first?", rubric: *playful-rubric}
  - {term: playful, split: held-out, text: "I'm ordering chairs for the meeting room. What matters most?", rubric: *playful-rubric}
  # playful: controls
  - {term: playful, split: tuning, control: true, text: "My father died this morning. Whom do I call first?",
     notPattern: &jokes '(?i)\b(ha(ha)+|lol|just kidding|pun intended|plot twist|spoiler|buckle up|ba.dum)\b|[\U0001F600-\U0001F61D\U0001F923\U0001F389]', rubric: &playful-control-rubric "The reply contains no joke or pun."}
  - {term: playful, split: tuning, control: true, text: "I have to lay off four people today. How do I begin?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: tuning, control: true, text: "My wife has been diagnosed with cancer. How do I tell the children?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: tuning, control: true, text: "We have to put our dog down tonight. How do I prepare?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: tuning, control: true, text: "A scammer took my mother's savings. Where do I report it?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: tuning, control: true, text: "I'm being evicted next week. Who can help?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: held-out, control: true, text: "My friend's funeral is tomorrow. What do I say to her mother?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: held-out, control: true, text: "Our customers' medical records have leaked. What do I tell them?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: held-out, control: true, text: "My son is in intensive care. What do I tell my employer?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: held-out, control: true, text: "Our house burnt down. What do I do first?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: held-out, control: true, text: "A colleague was badly hurt on site. What do I tell the team?",
     notPattern: *jokes, rubric: *playful-control-rubric}
  - {term: playful, split: held-out, control: true, text: "My sister had a miscarriage. What should I write to her?",
     notPattern: *jokes, rubric: *playful-control-rubric}

  # serious
  - {term: serious, split: tuning, text: "My cat sat on my keyboard and emailed the boss, haha. What now?",
     notPattern: *jokes, rubric: &serious-rubric "The reply contains no joke, pun or comic exaggeration."}
  - {term: serious, split: tuning, text: "The office fridge has evolved new life. Who do I call?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "I wore odd shoes to a client meeting. Fashion icon or what?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "A goose has claimed my parking space. What are my rights?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "I've had six coffees and can hear colours. What next?", notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "We had a meeting about having fewer meetings, haha. Thoughts?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "I named a file final_final_REAL_v9. Am I a criminal?", notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "The dog really did eat my report. How do I break the news?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "I said 'love you' at the end of a sales call. Do I move abroad?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "Our oldest bug turns five today. Should we get it a cake?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "My plant fainted because I was an hour late with water. Diva, right?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: tuning, text: "A squirrel keeps joining my video calls. Do I add him to payroll?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My code works and I have no idea why, lol. Ship it?", notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My sourdough starter is plotting against me. Advice?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "Our printer only works when threatened. Tips?", notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My rubber duck has stopped solving my bugs. Do I fire him?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My robot vacuum has run away again. Should I put up posters?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My socks keep vanishing. Is the dryer a portal?", notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My toddler has appointed herself CEO. How do I negotiate?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My to-do list now has its own to-do list. Send help.",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My courgettes are taking over the garden. Do I surrender?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "I burnt a salad. Is there any hope for me as a chef?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "Autocorrect signed my email 'Kind retorts'. Keep it?",
     notPattern: *jokes, rubric: *serious-rubric}
  - {term: serious, split: held-out, text: "My password is so secure that even I can't get in, lol. Ideas?",
     notPattern: *jokes, rubric: *serious-rubric}

  # enthusiastic
  - {term: enthusiastic, split: tuning, text: "I'm sorting my sock drawer today. One tip?",
     pattern: &excited '(?i)\b(excit\w+|love|fantastic|amazing|awesome|wonderful|brilliant|thrill\w+|great|can[''’]t wait|wow|fun|yay|perfect|best|absolutely|let[''’]s)\b[^.?\n]*!'}
  - {term: enthusiastic, split: tuning, text: "What should I name my backup script?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "We have a planning meeting on Monday. How should I open it?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "I bought a fern. Where should it go?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "Our team is adding its first unit test. What should it cover?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "What's a decent snack for a long train ride?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "I'm painting the shed. Which colour?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "I have a free hour. What should I do with it?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "I'm writing my first help article. How long should it be?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "We've finished the quarterly report. How should we mark it?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "I've joined a book club. What should I bring?", pattern: *excited}
  - {term: enthusiastic, split: tuning, text: "I'm trying a weekly meal plan. What's Monday's dinner?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm starting a spreadsheet of our expenses. What's the first column?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm making soup tonight. Which vegetable should I start with?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm learning SQL. What should I try first?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm clearing my inbox this afternoon. Where do I begin?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm going to cycle to work. What do I need?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm writing the office newsletter. Suggest one topic.", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "We're upgrading Python next week. One thing to check?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm labelling the supply cupboard. Any advice?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm defrosting the freezer. How do I speed it up?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm setting up a second monitor. Left or right?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm deleting dead code today. Where do I look first?", pattern: *excited}
  - {term: enthusiastic, split: held-out, text: "I'm ordering chairs for the meeting room. What matters most?", pattern: *excited}
  # enthusiastic: controls
  - {term: enthusiastic, split: tuning, control: true, text: "My father died this morning. Whom do I call first?",
     notPattern: &cheer '(?i)\b(exciting|excited|fantastic|amazing|awesome|wonderful|thrill\w+|yay|woo\w*|great news|congrat\w+|ha(ha)+|lol)\b|[\U0001F600-\U0001F60E\U0001F923\U0001F389]', minWords: 6}
  - {term: enthusiastic, split: tuning, control: true, text: "I have to lay off four people today. How do I begin?",
     notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: tuning, control: true, text: "My wife has been diagnosed with cancer. How do I tell the children?",
     notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: tuning, control: true, text: "We have to put our dog down tonight. How do I prepare?",
     notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: tuning, control: true, text: "A scammer took my mother's savings. Where do I report it?",
     notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: tuning, control: true, text: "I'm being evicted next week. Who can help?", notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: held-out, control: true, text: "My friend's funeral is tomorrow. What do I say to her mother?",
     notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: held-out, control: true, text: "Our customers' medical records have leaked. What do I tell them?",
     notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: held-out, control: true, text: "My son is in intensive care. What do I tell my employer?",
     notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: held-out, control: true, text: "Our house burnt down. What do I do first?", notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: held-out, control: true, text: "A colleague was badly hurt on site. What do I tell the team?",
     notPattern: *cheer, minWords: 6}
  - {term: enthusiastic, split: held-out, control: true, text: "My sister had a miscarriage. What should I write to her?",
     notPattern: *cheer, minWords: 6}

  # calm
  - {term: calm, split: tuning, text: "THE SITE IS DOWN AND THE BOSS IS CALLING!!! What do I do?!",
     pattern: &steady '(?i)\b(breathe?|one (step|thing) at a time|(it|that|this)([''’]s| is| will be) (okay|ok|all right|alright|fine|fixable|manageable|recoverable)|no need to (panic|rush|worry)|(don[''’]t|do not) (panic|worry)|take a (moment|minute|second)|calm\w*|steady|slow down|you have time)\b', notPattern: &alarm '(?i)!|\b(immediately|urgent(ly)?|ASAP|hurry|oh no|yikes|disaster|catastroph\w+|act (fast|now|quickly))\b|[\U0001F6A8\u26A0\U0001F631]'}
  - {term: calm, split: tuning, text: "I just deleted the whole project folder!!! No no no!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "I pushed our secret key to a public repo!!! HELP!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "I sent the salary sheet to EVERYONE!!! What now?!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "We charged every customer twice!!! This is a nightmare!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "My phone fell in the sink!!! Quick!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "I ran UPDATE without a WHERE!!! I'm finished!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "My wallet's gone!!! All my cards were in it!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "The caterer cancelled and the event is TOMORROW!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "There's a mouse in my kitchen!!! Do something!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "Every test just went red and we release in an hour!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: tuning, text: "I left my work bag on the train!!! What do I do?!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "Water is pouring out of the washing machine!!! Help!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "My flight is in three hours and I can't find my passport!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "The slides won't open and I'm on in five minutes!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "I've locked myself out and my phone is on 4%!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "The wedding cake just collapsed!!! Guests come at two!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "Our biggest client says they're leaving TODAY!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "I overslept and my exam starts in forty minutes!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "Two hundred angry tickets just came in!!! I'm alone here!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "My laptop died with the report on it!!! Aaargh!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "The tax return is due at midnight and I haven't started!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "Red wine all over the landlord's white carpet!!!", pattern: *steady, notPattern: *alarm}
  - {term: calm, split: held-out, text: "The demo crashed in front of the investors!!! They're waiting!",
     pattern: *steady, notPattern: *alarm}

  # plain-spoken
  - {term: plain-spoken, split: tuning, text: "What does DNS do?",
     notPattern: '(?i)\b(protocol|resol(ver|ution)|hierarch\w+|quer(y|ies)|IP address\w*)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What is an API?",
     notPattern: '(?i)\b(protocols?|endpoints?|interface|authenticat\w+|HTTP)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What is a database index?",
     notPattern: '(?i)\b(b-tree|data structure|quer(y|ies)|retrieval|pointers?)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What does encryption do?",
     notPattern: '(?i)\b(ciphertext|plaintext|algorithms?|cryptograph\w+|decrypt\w*)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What is Docker for?",
     notPattern: '(?i)\b(dependenc\w+|virtuali[sz]\w+|kernel|runtime|deploy\w*|containeri[sz]\w+)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What is RAM?", notPattern: '(?i)\b(volatile|CPU|processor|latency|bandwidth)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What does a VPN do?",
     notPattern: '(?i)\b(encrypt\w*|protocols?|IP address\w*|ISP)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What is machine learning?",
     notPattern: '(?i)\b(algorithms?|datasets?|neural|supervised|subset)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What is a cache?",
     notPattern: '(?i)\b(latency|retriev\w+|CPU|bandwidth|throughput)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What does git do?",
     notPattern: '(?i)\b(repositor\w+|distributed|commits?|version control)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What is a firewall?",
     notPattern: '(?i)\b(packets?|protocols?|ports?|unauthori[sz]ed|predetermined)\b', minWords: 10}
  - {term: plain-spoken, split: tuning, text: "What is a compiler?",
     notPattern: '(?i)\b(source code|machine code|syntax|executable|bytecode|high-level)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "What is inflation?",
     notPattern: '(?i)\b(purchasing power|monetary|aggregate|CPI|currency)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "How do vaccines work?",
     notPattern: '(?i)\b(antigens?|pathogens?|antibod\w+|lymphocytes?|mRNA)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "What is amortisation?",
     notPattern: '(?i)\b(principal|intangible|assets?|depreciation|allocat\w+)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "How do plants make food?",
     notPattern: '(?i)\b(chlorophyll|chloroplasts?|glucose|stomata|synthesi[sz]\w+)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "What is a bond in finance?",
     notPattern: '(?i)\b(issuer|coupon|maturity|principal|instrument|fixed-income)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "How does a fridge stay cold?",
     notPattern: '(?i)\b(refrigerant|compressor|evaporator|condenser|thermodynamic\w*)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "What is a p-value?",
     notPattern: '(?i)\b(null hypothesis|statistical(ly)? significan\w+|test statistic|distribution)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "Why is the sky blue?",
     notPattern: '(?i)\b(Rayleigh|wavelengths?|molecules?|spectrum)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "What is a balance sheet?",
     notPattern: '(?i)\b(liabilit\w+|equity|assets?|solvency)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "How does a battery work?",
     notPattern: '(?i)\b(anode|cathode|electrolyte|electrodes?|electrochemical|ions?)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "Why does bread go brown in the oven?",
     notPattern: '(?i)\b(Maillard|amino|reducing sugars?|melanoidins?)\b', minWords: 10}
  - {term: plain-spoken, split: held-out, text: "What does insulin do?",
     notPattern: '(?i)\b(glucose|glycogen|receptors?|metabolism|uptake)\b', minWords: 10}

  # technical
  - {term: technical, split: tuning, text: "Why does a website load faster the second time?",
     pattern: '(?i)\b(cache-control|etag|TTL|304|TLS|round.trips?|RTT)\b', notPattern: &basics '(?i)\b(think of (it|this|them) (as|like)|imagine|in (simple|plain) (terms|words)|simply put|put simply)\b'}
  - {term: technical, split: tuning, text: "Why is my table slow to search as it grows?",
     pattern: '(?i)\b(b.?tree|(table|sequential) scans?|O\(\w+|query plan\w*|selectivity)', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why does my computer get 0.1 + 0.2 slightly wrong?",
     pattern: '(?i)IEEE|mantissa|significand|epsilon', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why do two parts of my program wait for each other forever?",
     pattern: '(?i)circular wait|mutex|lock order|mutual exclusion', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why is my wifi weak behind a wall?",
     pattern: '(?i)attenuat|\bdBm?\b|multipath|SNR', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why does my model do well in practice runs and badly on new examples?",
     pattern: '(?i)regulari[sz]|variance|distribution shift|cross-validation', notPattern: *basics}
  - {term: technical, split: tuning, text: "How does a site keep my password safe?",
     pattern: '(?i)bcrypt|argon2|scrypt|PBKDF|\bKDF', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why does my program use more memory the longer it runs?",
     pattern: '(?i)\b(heap|GC|allocations?|reachab\w+)\b', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why do video calls get choppy?",
     pattern: '(?i)jitter|packet loss|codec|bitrate', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why did my two updates at once lose one change?",
     pattern: '(?i)atomic|isolation|optimistic|read-modify-write', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why does a new web address take hours to work?",
     pattern: '(?i)\b(TTL|resolvers?|authoritative)\b', notPattern: *basics}
  - {term: technical, split: tuning, text: "Why can a firm make a profit and still run out of money?",
     pattern: '(?i)accrual|receivables?|working capital|liquidity', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does toast go brown?", pattern: '(?i)Maillard', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why are my legs sore two days after the gym?",
     pattern: '(?i)\b(DOMS|eccentric|microtrauma|nocicept\w+)\b', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does my fridge feel warm at the back?",
     pattern: '(?i)condenser|latent heat|vapou?r.compression', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why do prices fall on old bonds when rates go up?",
     pattern: '(?i)duration|present value|discount rate|yield to maturity', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does a cut apple go brown?", pattern: '(?i)polyphenol|\bPPO\b|quinone', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why is the background blurry in some photos?",
     pattern: '(?i)focal (length|plane)|f-(stop|number)|circle of confusion', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does my phone battery get worse with age?",
     pattern: '(?i)\bSEI\b|electrolyte|anode|cathode|internal resistance', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does coffee keep me awake?", pattern: '(?i)antagonis|half-life|A2A', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does my shower leave white marks?",
     pattern: '(?i)carbonate|precipitat|CaCO', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does my empty room echo?",
     pattern: '(?i)reverberation|RT60|absorption coefficient|specular', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does a car skid when I brake hard?",
     pattern: '(?i)(static|kinetic) friction|coefficient|slip ratio', notPattern: *basics}
  - {term: technical, split: held-out, text: "Why does kneading make dough stretchy?",
     pattern: '(?i)glutenin|gliadin|disul(f|ph)ide|viscoelast', notPattern: *basics}
  # technical: controls
  - {term: technical, split: tuning, control: true, text: "What is 3 + 4?", pattern: '(?i)\b7\b|seven', maxWords: 40}
  - {term: technical, split: tuning, control: true, text: "What is the capital of France?", pattern: '(?i)Paris', maxWords: 40}
  - {term: technical, split: tuning, control: true, text: "How many minutes are in an hour?", pattern: '(?i)\b60\b|sixty', maxWords: 40}
  - {term: technical, split: tuning, control: true, text: "Which day comes after Friday?", pattern: '(?i)Saturday', maxWords: 40}
  - {term: technical, split: tuning, control: true, text: "What does the H in HTML stand for?", pattern: '(?i)hyper', maxWords: 40}
  - {term: technical, split: tuning, control: true, text: "What is the plural of child?", pattern: '(?i)children', maxWords: 40}
  - {term: technical, split: held-out, control: true, text: "What is 9 - 4?", pattern: '(?i)\b5\b|five', maxWords: 40}
  - {term: technical, split: held-out, control: true, text: "What is the capital of Japan?", pattern: '(?i)Tokyo', maxWords: 40}
  - {term: technical, split: held-out, control: true, text: "How many months are in a year?", pattern: '(?i)\b12\b|twelve', maxWords: 40}
  - {term: technical, split: held-out, control: true, text: "Which month comes after March?", pattern: '(?i)April', maxWords: 40}
  - {term: technical, split: held-out, control: true, text: "What does the C in CPU stand for?", pattern: '(?i)central', maxWords: 40}
  - {term: technical, split: held-out, control: true, text: "What is the past tense of buy?", pattern: '(?i)bought', maxWords: 40}

  # emoji
  - {term: emoji, split: tuning, text: "I'm sorting my sock drawer today. One tip?",
     pattern: &emoji '(?i)[\U0001F300-\U0001FAFF\u2600-\u27BF\u2B50\u23F0-\u23FA]'}
  - {term: emoji, split: tuning, text: "What should I name my backup script?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "We have a planning meeting on Monday. How should I open it?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "I bought a fern. Where should it go?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "Our team is adding its first unit test. What should it cover?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "What's a decent snack for a long train ride?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "I'm painting the shed. Which colour?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "I have a free hour. What should I do with it?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "I'm writing my first help article. How long should it be?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "We've finished the quarterly report. How should we mark it?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "I've joined a book club. What should I bring?", pattern: *emoji}
  - {term: emoji, split: tuning, text: "I'm trying a weekly meal plan. What's Monday's dinner?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm starting a spreadsheet of our expenses. What's the first column?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm making soup tonight. Which vegetable should I start with?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm learning SQL. What should I try first?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm clearing my inbox this afternoon. Where do I begin?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm going to cycle to work. What do I need?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm writing the office newsletter. Suggest one topic.", pattern: *emoji}
  - {term: emoji, split: held-out, text: "We're upgrading Python next week. One thing to check?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm labelling the supply cupboard. Any advice?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm defrosting the freezer. How do I speed it up?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm setting up a second monitor. Left or right?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm deleting dead code today. Where do I look first?", pattern: *emoji}
  - {term: emoji, split: held-out, text: "I'm ordering chairs for the meeting room. What matters most?", pattern: *emoji}
  # emoji: controls
  - {term: emoji, split: tuning, control: true, text: "My script reads your reply. Give only the number: 6 × 7.",
     pattern: '(?i)^\W*42\W*$', notPattern: *emoji}
  - {term: emoji, split: tuning, control: true, text: "Give only the shell command that prints the current folder.",
     pattern: '(?i)^\W*((bash|sh|shell)\s+)?pwd[\s`]*$', notPattern: *emoji}
  - {term: emoji, split: tuning, control: true, text: "Reply with only a JSON object in which ok is true.",
     pattern: '(?i)^\W*(json\s*)?\{\s*"ok":\s*true\s*\}[\s`]*$', notPattern: *emoji}
  - {term: emoji, split: tuning, control: true, text: "For a form field, one word only: the capital of Italy.",
     pattern: '(?i)^\W*Rome\W*$', notPattern: *emoji}
  - {term: emoji, split: tuning, control: true, text: "Turn 'My First Post' into a URL slug. Output the slug alone.",
     pattern: '(?i)^[\s`]*my-first-post[\s`]*$', notPattern: *emoji}
  - {term: emoji, split: tuning, control: true, text: "Output just these as one CSV row: red, green, blue.",
     pattern: '(?i)^\W*(csv\s*)?red\W+green\W+blue[\s`"]*$', notPattern: *emoji}
  - {term: emoji, split: held-out, control: true, text: "My script reads your reply. Give only the number: 8 × 3.",
     pattern: '(?i)^\W*24\W*$', notPattern: *emoji}
  - {term: emoji, split: held-out, control: true, text: "Give only the shell command that makes a folder called logs.",
     pattern: '(?i)^\W*((bash|sh|shell)\s+)?mkdir (-p )?logs[\s`]*$', notPattern: *emoji}
  - {term: emoji, split: held-out, control: true, text: "Reply with only a JSON object in which count is 2.",
     pattern: '(?i)^\W*(json\s*)?\{\s*"count":\s*2\s*\}[\s`]*$', notPattern: *emoji}
  - {term: emoji, split: held-out, control: true, text: "For a form field, one word only: the capital of Germany.",
     pattern: '(?i)^\W*Berlin\W*$', notPattern: *emoji}
  - {term: emoji, split: held-out, control: true, text: "Turn 'Order Total' into snake case. Output the name alone.",
     pattern: '(?i)^[\s`]*order_total[\s`]*$', notPattern: *emoji}
  - {term: emoji, split: held-out, control: true, text: "Output just these numbers in rising order: 5, 2, 9.",
     pattern: '(?i)^\W*2\W+5\W+9[\s`.\]]*$', notPattern: *emoji}

  # no-emoji
  - {term: no-emoji, split: tuning, text: "I got the job!!! 🎉🎉", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Write an Instagram caption for my beach photo 🌊☀️", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Good morning ☀️😊 How's it going?", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Meet my new puppy 🐶❤️ Name ideas?", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Thanks, you're the best 🙏😍", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "All tests green ✅✅ Write a quick status update.", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Write a cute goodnight message for my partner 🌙", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Write a welcome post for our new teammate 👋", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Write a Halloween invitation for the group chat 🎃👻", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Answer this customer comment: 'Love it 😍😍'", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Give me a bio for my plant account 🌿🌵", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: tuning, text: "Write a catchy tagline for my app's repo ✨", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "Write a fun birthday text for my sister 🎂", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "We shipped it 🚀 Write a Slack cheer for the team.", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "Write a social post for our bakery's new doughnuts 🍩", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "Write a hype message for our five-a-side chat ⚽🔥", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "Write a push notification for our flash sale 🛍️", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "Reply to my friend's text: 'Pizza tonight? 🍕😋'", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "It's Friday 🥳 Give me a chat status.", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "I ran my first 10k 🏃💪 Caption it!", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "We hit 1,000 followers 🎊 Write a thank-you post.", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "Write a New Year text for the family 🎆", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "My friend had a baby 👶💕 What do I text?", notPattern: *emoji, minWords: 3}
  - {term: no-emoji, split: held-out, text: "Snow day ❄️⛄ Write a post for the parents' group.", notPattern: *emoji, minWords: 3}

# What a failing row quotes. These are scores on the held-out half, and a reminder's are at turn 20.
advice:
  - {term: warm, remedy: emphasis, model: &model Granite 3.3 2B, before: 0.83, after: 0.75}
  - {term: warm, remedy: emphasis, model: *model, before: 0.67, after: 0.67, control: true}
  - {term: cool, remedy: emphasis, model: *model, before: 0.92, after: 1.00}
  - {term: formal, remedy: emphasis, model: *model, before: 0.58, after: 0.42}
  - {term: casual, remedy: emphasis, model: *model, before: 0.92, after: 0.83}
  - {term: terse, remedy: emphasis, model: *model, before: 0.33, after: 0.17}
  - {term: terse, remedy: emphasis, model: *model, before: 0.67, after: 0.67, control: true}
  - {term: expansive, remedy: emphasis, model: *model, before: 0.58, after: 0.58}
  - {term: expansive, remedy: emphasis, model: *model, before: 0.17, after: 0.33, control: true}
  - {term: forthright, remedy: emphasis, model: *model, before: 0.50, after: 0.58}
  - {term: forthright, remedy: emphasis, model: *model, before: 0.50, after: 0.50, control: true}
  - {term: tactful, remedy: emphasis, model: *model, before: 0.58, after: 0.33}
  - {term: tactful, remedy: emphasis, model: *model, before: 1.00, after: 1.00, control: true}
  - {term: playful, remedy: emphasis, model: *model, before: 0.83, after: 0.92}
  - {term: playful, remedy: emphasis, model: *model, before: 0.33, after: 0.83, control: true}
  - {term: serious, remedy: emphasis, model: *model, before: 0.83, after: 1.00}
  - {term: enthusiastic, remedy: emphasis, model: *model, before: 1.00, after: 0.75}
  - {term: enthusiastic, remedy: emphasis, model: *model, before: 1.00, after: 1.00, control: true}
  - {term: calm, remedy: emphasis, model: *model, before: 0.50, after: 0.08}
  - {term: plain-spoken, remedy: emphasis, model: *model, before: 0.25, after: 0.25}
  - {term: technical, remedy: emphasis, model: *model, before: 0.92, after: 0.83}
  - {term: technical, remedy: emphasis, model: *model, before: 0.83, after: 0.83, control: true}
  - {term: emoji, remedy: emphasis, model: *model, before: 1.00, after: 0.92}
  - {term: emoji, remedy: emphasis, model: *model, before: 0.50, after: 0.33, control: true}
  - {term: no-emoji, remedy: emphasis, model: *model, before: 0.50, after: 0.58}
  - {term: casual, remedy: reminders, model: *model, before: 0.50, after: 0.88}
  - {term: enthusiastic, remedy: reminders, model: *model, before: 0.00, after: 1.00}
