// The searchable list of terms.

const PAGE = 100;
const PARTNERS = 4;
const MOST_PLACES = 8;

/** Fold a text for searching, in which a hyphen or an underscore is as good as a space. */
const searchable = (...parts) => fold(parts.flat().join(" ")).replace(/[-_]/g, " ");

const hasAll = (text, query) =>
  searchable(query)
    .split(/\s+/)
    .every((word) => text.includes(word));

/** Whether every word of `query` occurs in the term's own words, its leads or its home's name. */
function matches(term, query) {
  term.text ??= searchable(
    term.id,
    term.label,
    term.short,
    term.description,
    term.aliases,
    term.keywords,
    [...term.leads].flatMap(([axis, value]) => [value, valueLabel(axis, value)]),
    term.axis ? [term.axis, axisLabel(term.axis)] : [],
    vocabularies.get(term.prefix).name,
  );
  return hasAll(term.text, query);
}

/** Return a line for each axis and each vocabulary that the query names. */
function placesNamed(query) {
  if (query.trim().length < 2) return [];
  const line = (kind, name, ...rest) =>
    h("li", null, h("span.chip", null, kind), h("strong", null, name), h("span", null, rest));
  const axisLine = ({ key, label, values }) =>
    line("Axis", label, listed(values.map(({ value }) => valueLink(key, value))));
  const vocabularyLine = ({ prefix, name, description }) =>
    line(
      "Vocabulary",
      name,
      description && `${description} `,
      h("a", { href: address("terms", { vocabulary: prefix }) }, "List its terms"),
    );
  return [
    ...data.axes.filter((axis) => hasAll(searchable(axis.key, axis.label), query)).map(axisLine),
    ...data.vocabularies
      .filter(({ prefix, name, plugin }) => hasAll(searchable(prefix, name, plugin), query))
      .map(vocabularyLine),
  ].slice(0, MOST_PLACES);
}

/** Put a term that the query names before those that merely mention it. */
function relevance(term, query) {
  const word = fold(query.trim());
  const names = [term.id, term.value, term.label, term.short ?? "", ...term.aliases].map(fold);
  if (!word || names.includes(word)) return 0;
  return names.some((name) => name.startsWith(word)) ? 1 : 2;
}

function termsView(state) {
  const title = (...tools) =>
    heading(
      "What does each term mean?",
      "Search for a term, an axis or a vocabulary, or for words that describe one.",
      tools,
    );
  if (!terms.size)
    return [
      title(),
      empty("No vocabulary is installed. Install a plugin, or pass --vocabulary FILE."),
    ];

  const opened = new Set([...state.getAll("term"), ...state.getAll("open")]);
  const chosen = {
    q: state.get("term") ?? state.get("q") ?? "",
    vocabulary: vocabularies.has(state.get("vocabulary")) ? state.get("vocabulary") : "",
  };
  const status = h("p.note", { role: "status" });
  const places = h("ul.places");
  const list = h("div.card.terms");
  const keep = () =>
    remember("terms", [...Object.entries(chosen), ...[...opened].map((id) => ["open", id])]);

  function toggled(term, open) {
    // A row that starts open reports it too, perhaps after the view has gone.
    if (open === opened.has(term.id)) return;
    if (!opened.delete(term.id)) opened.add(term.id);
    keep();
  }

  function draw() {
    const found = data.terms
      .filter(
        (term) =>
          (!chosen.vocabulary || term.prefix === chosen.vocabulary) && matches(term, chosen.q),
      )
      .map((term) => [relevance(term, chosen.q), term])
      .sort(([one], [other]) => one - other);
    const extend = (start, end) => {
      const rows = found
        .slice(start, end)
        .map(([, term]) => termRow(term, opened.has(term.id), toggled));
      list.append(...rows);
      const rest = found.length - end;
      const onclick = (event) => {
        event.currentTarget.remove();
        extend(end, end + PAGE)[0].firstChild.focus();
      };
      if (rest > 0)
        list.append(
          h("button.more", { type: "button", onclick }, `Show more (${number(rest)} left)`),
        );
      return rows;
    };
    fill(status, `${number(found.length)} of ${count(terms.size, "term")}`);
    fill(list, !found.length && empty("No term matches."));
    fill(places, placesNamed(chosen.q));
    extend(0, Math.max(PAGE, found.findLastIndex(([, term]) => opened.has(term.id)) + 1));
  }

  const set = (key) => (value) => {
    chosen[key] = value;
    opened.clear();
    keep();
    draw();
  };
  const options = [
    ["", "All vocabularies"],
    ...data.vocabularies.map(({ prefix, name }) => [prefix, name]),
  ];
  draw();
  return [
    title(
      searchBox("Search", chosen.q, set("q")),
      menu("Vocabulary", options, chosen.vocabulary, set("vocabulary")),
    ),
    places,
    status,
    list,
  ];
}

function termRow(term, open, toggled) {
  const leads = term.axis
    ? h("span.chip", null, axisLabel(term.axis))
    : [...term.leads].map(([axis, value]) =>
        h("span.chip", { title: axisLabel(axis) }, valueLabel(axis, value)),
      );
  const body = h("div.about", null, open && termDetail(term));
  const ontoggle = (event) => {
    if (!body.firstChild) fill(body, termDetail(term));
    toggled(term, event.target.open);
  };
  return h(
    "details",
    { open: open ? "" : null, ontoggle },
    h(
      "summary",
      null,
      h("span.name", null, h("strong", null, term.label), h("code", null, term.id)),
      h("span.says", null, term.description),
      h("span.chips", null, leads),
    ),
    body,
  );
}

function termDetail(term) {
  const alike = (other) =>
    other !== term &&
    other.leads.size === term.leads.size &&
    [...term.leads].every(([axis, value]) => other.leads.get(axis) === value);
  const twins = term.leads.size ? data.terms.filter(alike) : [];
  const links = (ids) => listed(ids.slice(0, 20).map(termLink));
  const strangers = data.terms.filter(
    (other) =>
      !other.axis &&
      ![term.channel, other.channel].includes("concept") &&
      owner("plugin", other) !== owner("plugin", term),
  );
  const order = ranked(strangers.map((other) => judge(term, other)));
  const pairLink = (pair) => [
    h("a", { href: address("matrix", { x: pair.a.id, y: pair.b.id }) }, pair.b.name),
    ` (${pair.equal} of ${pair.shared})`,
  ];
  const partners = (pairs) => listed(pairs.slice(0, PARTNERS).map(pairLink));
  const node = nodeOf(term.id);
  const facts = [
    ["In a prompt", term.behavior],
    ["Vocabulary", `${vocabularies.get(term.prefix).name}, channel ${term.channel}`],
    ["Also called", [term.short, ...term.aliases].filter(Boolean).join(", ")],
    ["Keywords", term.keywords.join(", ")],
    [
      "Facets",
      Object.entries(term.facets)
        .map(([facet, pole]) => `${facet}: ${pole}`)
        .join(", "),
    ],
    ["Specialises", links(term.ancestors)],
    [
      "Same leads as",
      [...links(twins.map((twin) => twin.id)), ...(twins.length > 20 ? [" and more"] : [])],
    ],
    ["Agrees most with", partners(order.filter((pair) => pair.agreement > 0.5))],
    ["Agrees least with", partners(order.filter((pair) => pair.agreement < 0.5).reverse())],
    [
      "Graph",
      graphsWith(node).size
        ? [h("a", { href: address("graph", { node }) }, "Follow its paths")]
        : "",
    ],
  ];
  const rows = facts
    .filter(([, value]) => value.length)
    .map(([name, value]) => [h("dt", null, name), h("dd", null, value)]);
  return [h("dl.facts", null, rows), !term.axis && projectionList(term)];
}
