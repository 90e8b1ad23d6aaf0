// The searchable list of terms.

const PAGE = 100;

/** Whether every word of `query` occurs in what the term says of itself, or among its leads. */
function matches(term, query) {
  term.text ??= fold(
    [
      term.id,
      term.label,
      term.short,
      term.description,
      term.aliases,
      term.keywords,
      [...term.leads.values()],
    ]
      .flat()
      .join(" "),
  );
  return fold(query)
    .split(/\s+/)
    .every((word) => term.text.includes(word));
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
      "Search by name, alias, keyword, description or lead.",
      tools,
    );
  if (!terms.size)
    return [
      title(),
      empty("No vocabulary is installed. Install a plugin, or pass --vocabulary FILE."),
    ];

  const opened = state.get("term");
  const chosen = {
    q: opened ?? state.get("q") ?? "",
    vocabulary: vocabularies.has(state.get("vocabulary")) ? state.get("vocabulary") : "",
  };
  const status = h("p.note", { role: "status" });
  const list = h("div.card.terms");

  function draw() {
    const found = data.terms
      .filter(
        (term) =>
          (!chosen.vocabulary || term.prefix === chosen.vocabulary) && matches(term, chosen.q),
      )
      .map((term) => [relevance(term, chosen.q), term])
      .sort(([one], [other]) => one - other);
    const extend = (start) => {
      const rows = found
        .slice(start, start + PAGE)
        .map(([, term]) => termRow(term, term.id === opened));
      list.append(...rows);
      const rest = found.length - start - PAGE;
      const onclick = (event) => {
        event.currentTarget.remove();
        extend(start + PAGE)[0].firstChild.focus();
      };
      if (rest > 0)
        list.append(
          h("button.more", { type: "button", onclick }, `Show more (${number(rest)} left)`),
        );
      return rows;
    };
    fill(status, `${number(found.length)} of ${count(terms.size, "term")}`);
    fill(list, !found.length && empty("No term matches."));
    extend(0);
  }

  const set = (key) => (value) => {
    chosen[key] = value;
    remember("terms", chosen);
    draw();
  };
  const options = [
    ["", "All vocabularies"],
    ...data.vocabularies.map(({ prefix, name }) => [prefix, name]),
  ];
  draw();
  return [
    title(
      searchBox("Search terms", chosen.q, set("q")),
      menu("Vocabulary", options, chosen.vocabulary, set("vocabulary")),
    ),
    status,
    list,
  ];
}

function termRow(term, open) {
  const leads = term.axis
    ? h("span.chip", null, axisLabel(term.axis))
    : [...term.leads].map(([axis, value]) =>
        h("span.chip", { title: axisLabel(axis) }, valueLabel(axis, value)),
      );
  const body = h("div.about");
  return h(
    "details",
    { open: open ? "" : null, ontoggle: () => body.firstChild ?? fill(body, termDetail(term)) },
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
  const links = (ids) => ids.slice(0, 20).flatMap((id, index) => [index && ", ", termLink(id)]);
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
    [
      "Graph",
      outgoing.has(term.id)
        ? [h("a", { href: address("graph", { node: term.id }) }, "Follow its paths")]
        : "",
    ],
  ];
  const rows = facts
    .filter(([, value]) => value.length)
    .map(([name, value]) => [h("dt", null, name), h("dd", null, value)]);
  return [h("dl.facts", null, rows), !term.axis && projectionList(term)];
}
