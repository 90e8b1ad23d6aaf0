// The data, indexed. Maps throughout, since a user's key may be "constructor".

const data = JSON.parse(document.getElementById("data").textContent);
const axes = new Map(data.axes.map((axis) => [axis.key, axis]));
const vocabularies = new Map(data.vocabularies.map((found) => [found.prefix, found]));
const terms = new Map(data.terms.map((term) => [term.id, term]));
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

/** Judge two terms as `habitus compat` does. A role sets no axis, but counts where it leans. */
function judge(a, b) {
  const broken = [[a.id], [b.id], [a.id, b.id], [b.id, a.id]];
  const fault = faults.size && broken.map((ids) => faults.get(JSON.stringify(ids))).find(Boolean);
  const role = a.channel === "role" || b.channel === "role";
  const reached = [...a.leads.keys()].filter((axis) => b.leads.has(axis));
  const shared = reached.length;
  const equal = reached.filter((axis) => a.leads.get(axis) === b.leads.get(axis)).length;
  let verdict = "additive";
  if (shared && !role) verdict = equal < shared ? "conflicting" : "redundant";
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
