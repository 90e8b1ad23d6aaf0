// Reading a line of English, as the core's english.py does, with its lists of words.

const book = data.phrasebook;
const grammar = new Map(Object.entries(book.grammar).map(([name, list]) => [name, new Set(list)]));
const pairings = new Map(Object.entries(book.pairs));
const endings = book.endings.map(([pattern, ending]) => [new RegExp(pattern, "g"), ending]);
const among = (word, ...lists) => lists.some((name) => grammar.get(name).has(word));
const stem = (word) => endings.reduce((left, rule) => left.replace(...rule), word);

const SENTENCE = /(?:[^.!?|]|[.!?](?=[\p{L}\p{N}_"”']))+/gu;
const TOKEN = /[\p{L}\p{N}]+(?:['’][\p{L}\p{N}]+)*|[,;()—–→=/]|:(?![\p{L}\p{N}_])|(?<=\s)-+(?=\s)|--/gu;
const LIST_GOES_ON = /^(,( [\w'"-]+){1,3}){1,6},? n?or /;
const isWordy = (text) => /^[\p{L}\p{N}]/u.test(text);

function readWords(text) {
  const tokens = [...text.matchAll(TOKEN)];
  const typed = tokens.map(([token]) => token.normalize("NFKC").toLowerCase().replace(/’/g, "'"));
  const words = [];
  let [negated, distance] = [false, 0];
  for (let at = 0; at < tokens.length; at++) {
    const [start, next] = [tokens[at].index, typed[at + 1] ?? ""];
    const end = start + tokens[at][0].length;
    const pair = pairings.get(`${typed[at]} ${next}`);
    const word = pair ?? typed[at];
    const stop = !isWordy(word) || among(word, "stops");
    const last = !isWordy(next) || (word === "no" && ["to", "when"].includes(next));
    const denies = (among(word, "negations") || word.endsWith("n't")) && !last;
    const filler = denies || among(word, "fillers");
    const compound =
      (text[start - 1] === "-" && among(typed[at - 1], "negations")) ||
      (text[end] === "-" && next === "free");
    if (stop || among(word, "resets")) negated &&= LIST_GOES_ON.test(text.slice(start));
    words.push({
      text: typed[at],
      stem: stem(word),
      kind: stop ? "stop" : filler ? "filler" : "word",
      negated: compound || (negated && distance < book.reach),
      distance: compound ? 0 : distance,
      quoted: text.slice(0, start).split(/["“”]/).length % 2 === 0,
    });
    if (pair) at++;
    if (text[end] === "-" && !among(word, "fillers")) continue;
    if (denies)
      [negated, distance] = [!(negated && word === "not" && !distance), 2 * word.startsWith("can")];
    else if (among(word, "reversals")) [negated, distance] = [!negated, 0];
    else if (among(word, "lesseners")) [negated, distance] = [true, 0];
    else distance = stop || word === "or" ? 0 : distance + !filler;
  }
  return words;
}

/** Return how surely some words describe the agent: 1, a half or 0. */
function describes(words, first, last) {
  const after = words.slice(last + 1, last + 4);
  if (among(after[0]?.text, "manners")) return 1;
  for (const { text, kind, negated } of words.slice(Math.max(first - 6, 0), first).reverse()) {
    if (kind === "stop" || among(text, "links", "manners") || ["and", "or"].includes(text)) break;
    if (kind === "filler" && negated !== words[first].negated) break;
    const degree = text.endsWith("ly") || among(text, "reversals", "lesseners", "degrees");
    if (kind === "word" && !degree) return 0;
  }
  const end = after.findIndex((word) => word.kind === "stop" || among(word.text, "sequels"));
  const nouns = end < 0 ? after : after.slice(0, end);
  if (!nouns.length) return 1;
  if (nouns[0].kind === "filler" || words[first - 1]?.text === "the" || words[first].negated)
    return 0;
  return nouns[2] ? 0 : /(er|or|ist)$/.test(nouns.at(-1).text) ? 1 : 0.5;
}
