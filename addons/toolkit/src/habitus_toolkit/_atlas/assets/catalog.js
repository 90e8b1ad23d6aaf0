// The data, indexed. Maps throughout, since a user's key may be "constructor".

const data = JSON.parse(document.getElementById("data").textContent);
const axes = new Map(data.axes.map((axis) => [axis.key, axis]));
const vocabularies = new Map(data.vocabularies.map((found) => [found.prefix, found]));
const terms = new Map(data.terms.map((term) => [term.id, term]));
const channels = new Map(Object.entries(data.channels));
const faults = new Map(data.faults.map((found) => [JSON.stringify(found.terms), found.fault]));

const sharedLabels = repeated(data.terms.map((term) => term.label));
for (const term of data.terms) {
  term.name = sharedLabels.has(term.label) ? `${term.label} (${term.prefix})` : term.label;
  term.projection = new Map(Object.entries(term.projection));
  term.leads = new Map([...term.projection].map(([axis, values]) => [axis, values[0].term]));
}

const VERDICTS = {
  conflicting: { sign: "≠", meaning: "they differ on the lead of an axis that both set" },
  redundant: { sign: "=", meaning: "they agree on every axis that both set" },
  additive: { sign: "+", meaning: "they set no axis in common, so each adds its own signal" },
  hierarchical: { sign: "⊂", meaning: "one specialises the other" },
  broken: { sign: "!", meaning: "a render hook raises, or a signal is missing from the prompt" },
};

const axisLabel = (key) => axes.get(key)?.label ?? key;
const termLabel = (id) => terms.get(id)?.name ?? id;
const valueLabel = (axis, value) =>
  axes.get(axis)?.values.find((found) => found.value === value)?.label ?? value;

/** Return the name of the matrix's row that a term is in. */
const owner = (by, term) => (by === "plugin" ? vocabularies.get(term.prefix).plugin : term.prefix);

const members = (by, name) =>
  data.terms.filter((term) => term.channel !== "concept" && owner(by, term) === name);

/** Whether a term only leans on axes, as a role or a conduct term does, and sets none. */
const leans = (term) => channels.get(term.channel)?.axes === "leans";

/** Return a sentence of each term, such that the two take different sides on a topic; or nothing. */
function clash(a, b) {
  for (const ours of a.stances) {
    const theirs = b.stances.find(({ topic, side }) => topic === ours.topic && side !== ours.side);
    if (theirs) return [ours.text, theirs.text];
  }
}

const clashText = ([one, other]) => `A prompt won't say both “${one}” and “${other}”`;

function glossary() {
  const [axis] = data.axes;
  const values = axis?.values.slice(0, 3).map((value) => value.label.toLowerCase());
  return h(
    "p.note.glossary",
    null,
    "An ",
    h("strong", null, "axis"),
    " is one way in which agents differ",
    axis && `, such as ${axis.label.toLowerCase()} (${values.join(", ")})`,
    ". A term gives weight to an axis's values, and its ",
    h("strong", null, "lead"),
    " is the value that gets the most.",
  );
}

/** Judge two terms as `habitus compat` does. One that sets no axis counts where it leans. */
function judge(a, b) {
  const broken = [[a.id], [b.id], [a.id, b.id], [b.id, a.id]];
  const fault = faults.size && broken.map((ids) => faults.get(JSON.stringify(ids))).find(Boolean);
  const leaning = leans(a) || leans(b);
  const reached = [...a.leads.keys()].filter((axis) => b.leads.has(axis));
  const shared = reached.length;
  const equal = reached.filter((axis) => a.leads.get(axis) === b.leads.get(axis)).length;
  let verdict = "additive";
  if (shared && !leaning) verdict = equal < shared ? "conflicting" : "redundant";
  if (a.ancestors.includes(b.id) || b.ancestors.includes(a.id)) verdict = "hierarchical";
  if (fault) verdict = "broken";
  return { a, b, verdict, fault, equal, shared, agreement: shared ? equal / shared : null };
}

/** Sort judged pairs best first, without those that are broken or share no axis. */
function ranked(pairs) {
  const margin = (pair) => 2 * pair.equal - pair.shared;
  return pairs
    .filter((pair) => pair.shared && !pair.fault)
    .sort((one, other) => other.agreement - one.agreement || margin(other) - margin(one));
}

const extent = ({ equal, shared }) =>
  shared ? `agree on ${equal} of ${count(shared, "axis", "axes")}` : "share no axis";

const sign = (verdict) => h("span.sign", { "aria-hidden": true }, VERDICTS[verdict].sign);
const badge = (verdict) => h(`span.badge.${verdict}`, null, sign(verdict), verdict);
const termLink = (id) => h("a", { href: address("terms", { term: id }) }, termLabel(id));

/** Show a term's weights on each axis, the lead first. */
function projectionList(term) {
  const rows = [...term.projection].map(([axis, values]) => [
    h("dt", null, axisLabel(axis)),
    h(
      "dd",
      null,
      values.map((value, index) =>
        h(
          `div.share.${index ? "" : "lead"}`,
          null,
          h("span", null, valueLink(axis, value.term, term.prefix)),
          bar(value.weight),
          h("span.figure", null, weight(value.weight)),
        ),
      ),
    ),
  ]);
  return rows.length ? h("dl.projection", null, rows) : h("p.note", null, "It reaches no axis.");
}
