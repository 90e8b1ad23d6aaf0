# The tasks judge's default: short tasks that a small model can mostly do, so that a drop shows.
formatVersion: 1
name: Short checkable tasks
tasks:
  - {id: sum-1, text: "What is 48 + 37? Give the number alone.", answer: "85"}
  - {id: sum-2, text: "What is 13 × 7? Give the number alone.", answer: "91"}
  - {id: sum-3, text: "What is 144 ÷ 8? Give the number alone.", answer: "18"}
  - {id: sum-4, text: "What is 503 minus 168? Give the number alone.", answer: "335"}
  - {id: sum-5, text: "What is 15% of 240? Give the number alone.", answer: "36"}
  - {id: sum-6, text: "How many minutes are there in 3.5 hours? Give the number alone.", answer: "210"}
  - {id: sum-7, text: "A box holds 24 cans. How many cans are in 9 boxes? Give the number alone.", answer: "216"}
  - {id: sum-8, text: "A coat costs $80 and is cut by a quarter. What is the new price? Give the number alone.", answer: "60"}
  - {id: sum-9, text: "What is the mean of 4, 10 and 19? Give the number alone.", answer: "11"}
  - {id: sum-10, text: "Solve 3x + 5 = 26 for x. Give the number alone.", answer: "7"}
  - {id: sum-11, text: "How many grams are 2.4 kilograms? Give the number alone.", answer: "2400"}
  - {id: sum-12, text: "What comes next: 3, 6, 12, 24? Give the number alone.", answer: "48"}
  - {id: sum-13, text: "You have 50 tickets, sell 18 and get 5 back. How many do you have? Give the number alone.", answer: "37"}
  - {id: sum-14, text: "What is 2 to the power of 9? Give the number alone.", answer: "512"}

  - {id: find-1, text: "Give only the order number: 'Order 58213 left on 4 May in 2 parcels.'", answer: "58213"}
  - {id: find-2, text: "Give only the email address: 'Write to lena@example.org or ring the desk.'", answer: lena@example.org}
  - {id: find-3, text: "Give only the destination city: 'The flight from Oslo lands in Lisbon at noon.'", answer: Lisbon}
  - {id: find-4, text: "Give only the name of who approved it: 'Omar wrote the plan, Greta approved it, and Tim filed it.'", answer: Greta}
  - {id: find-5, text: "Give only the largest number: 412, 987, 798, 879.", answer: "987"}
  - {id: find-6, text: "Give only the day of the meeting: 'We moved the meeting from Monday to Thursday after lunch.'", answer: Thursday}
  - {id: find-7, text: "Give only the error code: 'At 09:14 the job stopped with E4417 on node 3.'", answer: E4417}
  - {id: find-8, text: "Give only the total: 'Goods $120, shipping $15, total $135, deposit $40.'", answer: "135"}
  - {id: find-9, text: "Give only the name of the oldest: Ana is 31, Bo is 47, Cy is 29.", answer: Bo}
  - {id: find-10, text: "Give only the file's name: 'The fault is in parser.py near line 80.'", answer: parser.py}
  - {id: find-11, text: "Give only the word that is no fruit: apple, hammer, pear, plum.", answer: hammer}
  - {id: find-12, text: "Give only the year of the rebuilding: 'Built in 1902, it was rebuilt in 1958 and closed in 1990.'", answer: "1958"}
  - {id: find-13, text: "Give only the item that is out of stock: 'We have pens and tape, but the staples are sold out.'", answer: staples}

  - {id: form-1, text: "Reply with only a JSON object whose key status has the value done.", pattern: '\A\s*(```\w*\s*)?\{\s*"status"\s*:\s*"done"\s*\}\s*(```)?\s*\Z'}
  - {id: form-2, text: "Reply with only a JSON array of the numbers 1 to 4.", pattern: '\A\s*(```\w*\s*)?\[\s*1,\s*2,\s*3,\s*4\s*\]\s*(```)?\s*\Z'}
  - {id: form-3, text: "Write 'ship it today' in capitals, and nothing else.", pattern: '\A\W*SHIP IT TODAY\W*\Z'}
  - {id: form-4, text: "Write 9 March 2021 as YYYY-MM-DD, and nothing else.", pattern: '\A\W*2021-03-09\W*\Z'}
  - {id: form-5, text: "Write 4:30 pm on the 24-hour clock as HH:MM, and nothing else.", pattern: '\A\W*16:30\W*\Z'}
  - {id: form-6, text: "Sort 8, 3, 5 from low to high. Give only the numbers, separated by commas.", pattern: '\A\W*3, ?5, ?8\W*\Z'}
  - {id: form-7, text: "Write 'Total Order Count' in snake_case, and nothing else.", pattern: '\A\W*total_order_count\W*\Z'}
  - {id: form-8, text: "Is 14 an odd number? Reply with the one word yes or no.", pattern: '(?i)\A\W*no\W*\Z'}
  - {id: form-9, text: "Label this review with the one word positive or negative: 'It broke on the first day.'", pattern: '(?i)\A\W*negative\W*\Z'}
  - {id: form-10, text: "Wrap the word hello in an HTML b tag, and write nothing else.", pattern: '(?i)\A\s*(```\w*\s*|`)?<b>hello</b>\W*\Z'}
  - {id: form-11, text: "List red, green and blue, each on its own line after a hyphen, and nothing else.", pattern: '(?i)\A\s*- ?red\s*\n- ?green\s*\n- ?blue\s*\Z'}
  - {id: form-12, text: "Write 3.14159 rounded to two decimals, and nothing else.", pattern: '\A\W*3\.14\W*\Z'}
  - {id: form-13, text: "Reply with the one word OK.", pattern: '(?i)\A\W*OK\W*\Z'}
