// The terms for a description, as `habitus suggest` finds them. A test holds the two equal.

const preferred = new Set(book.preferred);
const opposites = new Map(Object.entries(book.opposites));
const sides = new Map(Object.entries(book.sides).map(([id, own]) => [id, Object.entries(own)]));
const starting = new Map();
for (const row of book.phrases) {
  const phrase = Object.fromEntries(book.phraseFields.map((name, at) => [name, row[at]]));
  for (const first of phrase.slots[0])
    (starting.get(first) ?? starting.set(first, []).get(first)).push(phrase);
}

/** Whether two terms differ in a stance, or are rivals for one place in an agent. */
const opposes = (a, b) =>
  sides.get(a).some(([topic, ours]) =>
    sides.get(b).some(([same, theirs]) => same === topic && String(ours) !== String(theirs)),
  );

function findPhrase(phrase, words, at, undone = false) {
  const denied = words[at].negated !== phrase.negated[0];
  const places = [at];
  let gaps = 0;
  for (let place = at + 1; places.length < phrase.slots.length; place++) {
    const [word, slot] = [words[place], places.length];
    if (!word) return null;
    if (phrase.slots[slot].includes(word.stem) && (word.negated !== phrase.negated[slot]) === denied)
      places.push(place);
    else if ((gaps += word.kind === "word") > phrase.gaps) return null;
    else if (word.kind === "stop" && !phrase.crosses) return null;
  }
  const far = words[at].negated && words[at].distance > 1 && (denied || places.length === 1);
  if (far || (denied && phrase.negated[0])) return null;
  const negated = denied !== undone;
  let score = phrase.score - 0.05 * gaps - 0.2 * negated;
  const ending = /(ed|ing|ly|ness|)$/.exec(phrase.text)[0];
  if (places.length === 1 && !phrase.negated[0] && !words[at].text.includes(ending)) score = 0;
  else if (phrase.guarded && words[at].text.endsWith("ed") && ending !== "ed") score = 0;
  else if (phrase.guarded) score *= describes(words, at, places.at(-1));
  if (score && words[at].text.endsWith("ly") && words[at + 1]?.kind === "word") score -= 0.05;
  if (words[at].quoted && !words[at].negated) score *= 0.6;
  const spelt = phrase.text === words[at].text;
  return { ...phrase, places, negated, spelt, score: Number(score.toFixed(2)) };
}

/** Return the best phrase for each stretch of words. */
function hitsIn(words) {
  const all = words.flatMap((word, at) => {
    const undone = !starting.has(word.stem) && word.text.startsWith("un");
    return (starting.get(undone ? stem(word.text.slice(2)) : word.stem) ?? [])
      .filter((phrase) => !undone || (phrase.named && phrase.slots.length === 1))
      .flatMap((phrase) => findPhrase(phrase, words, at, undone) ?? []);
  });
  const taken = new Set();
  return all
    .sort(
      (a, b) =>
        b.places.length - a.places.length ||
        b.score - a.score ||
        b.spelt - a.spelt ||
        a.rank - b.rank,
    )
    .filter((hit) => {
      const keys = hit.places.map((place) => `${preferred.has(hit.term)} ${place}`);
      return !keys.some((key) => taken.has(key)) && keys.every((key) => taken.add(key));
    })
    .filter(({ score, places }) => score > 0.5 || (score >= 0.4 && places[0] === 0));
}

function sentenceMatches(words, only) {
  const number = (kind) => words.filter((word) => word.kind === kind).length;
  const isList = number("word") <= 3 * (number("stop") + 1);
  const isBare = number("word") <= number("stop") + 2;
  const hits = hitsIn(words);
  const chosen = hits.filter((hit) => preferred.has(hit.term));
  const others = hits.filter(
    ({ places }) =>
      !chosen.some((hit) => hit.places.some((place) => places.includes(place))) &&
      describes(words, places[0], places.at(-1)) === 1 &&
      !["in", "at", "with", "by"].includes(words[places.at(-1) + 1]?.text),
  );
  const allTraits = only && 2 * others.flatMap((hit) => hit.places).length >= number("word");
  const found = [
    ...chosen,
    ...others
      .filter((hit) => hit.named || (isList && (allTraits || chosen.length)))
      .map((hit) => ({ ...hit, score: hit.score * (hit.named ? 1 : 0.6) })),
  ]
    .map((hit) => ({ ...hit, term: hit.negated ? opposites.get(hit.term) : hit.term }))
    .filter((hit) => hit.term);
  const covered = (at) => found.some(({ places }) => places[0] <= at && at <= places.at(-1));
  const parts = (places, ends) =>
    places.reduce((all, at) => (ends(words[at]) ? all.push([]) : all.at(-1).push(at)) && all, [[]]);
  const guesses = parts([...words.keys()], (word) => word.kind === "stop")
    .flatMap((clause) => parts(clause, (word) => word.text === "and" && clause.some(covered)))
    .filter((places) => !places.some(covered))
    .map((places) => ({ places, score: 0.5, term: byProse(words, places, only && isBare) }));
  return [...found, ...guesses.filter((guess) => guess.term)].sort(
    (a, b) => a.places[0] - b.places[0],
  );
}

/** Return the one term whose description or habit has most of a clause's words. */
function byProse(words, places, oneWillDo) {
  const content = places
    .map((at) => words[at])
    .filter((word) => word.kind === "word" && !among(word.text, "resets", "sequels"));
  const keys = new Set(content.map((word) => (word.negated ? "-" : "") + word.stem));
  const counts = book.prose.map(([, own]) => own.filter((key) => keys.has(key)).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const best = book.prose.filter((_, at) => most && counts[at] === most);
  const enough = (most > 1 || oneWillDo) && best.some(([, , least]) => most >= least);
  const single = new Set(best.map(([term]) => term)).size === 1;
  return enough && single && 3 * most >= 2 * keys.size ? best[0][0] : null;
}

/** Return the ids of the terms for a description, best first, and with no two that oppose. */
function suggested(text) {
  const sentences = text.replace(/`[^`]*`|\bhttps?:\/\/\S+/g, " ").match(SENTENCE) ?? [];
  const scores = new Map();
  for (const sentence of sentences)
    for (const { term, score } of sentenceMatches(readWords(sentence), sentences.length === 1))
      scores.set(term, Math.max(Number(score.toFixed(2)), scores.get(term) ?? 0));
  const kept = [];
  for (const [id] of [...scores].sort(([, a], [, b]) => b - a)) {
    const crowded = !preferred.has(id) && kept.filter((one) => !preferred.has(one)).length >= 2;
    if (!crowded && !kept.some((other) => opposes(id, other))) kept.push(id);
  }
  return kept;
}
