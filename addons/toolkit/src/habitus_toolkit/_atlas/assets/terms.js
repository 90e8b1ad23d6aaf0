// The searchable list of terms.

const PAGE = 100;
const PARTNERS = 4;
const MOST_PLACES = 8;
const KEYWORDS = 10;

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
    term.keywords.filter((keyword) => !/[ |]/.test(keyword) || !preferred.has(term.id)),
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
      "Build a personality",
      "Describe your agent in your own words, or search for a term, an axis or a vocabulary.",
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
  if (state.has("with")) collected.clear();
  for (const id of state.getAll("with")) if (sides.has(id)) collected.add(id);
  const status = h("p.note", { role: "status" });
  const offer = h("span");
  const tray = h("section.card.panel.tray", { "aria-label": "Your personality", tabindex: -1 });
  const toTray = h("button.to-tray", { type: "button", onclick: () => tray.scrollIntoView() });
  const places = h("ul.places");
  const list = h("div.card.terms");
  const keep = () =>
    remember("terms", [
      ...Object.entries(chosen),
      ...[...opened].map((id) => ["open", id]),
      ...[...collected].map((id) => ["with", id]),
    ]);

  function drawCollection() {
    fill(tray, collection(toggle));
    const opposed = tray.querySelector(".fault") ? " ⚠" : "";
    fill(toTray, collected.size && `Your personality: ${count(collected.size, "term")}${opposed} ↓`);
    for (const box of list.querySelectorAll(".pick")) box.checked = collected.has(box.value);
  }

  function toggle(...some) {
    const inTray = tray.contains(document.activeElement);
    for (const { id } of some) if (!collected.delete(id)) collected.add(id);
    keep();
    drawCollection();
    if (inTray) tray.focus();
  }

  function toggled(term, open) {
    // A row that starts open reports it too, perhaps after the view has gone.
    if (open === opened.has(term.id)) return;
    if (!opened.delete(term.id)) opened.add(term.id);
    keep();
  }

  function draw() {
    const inScope = (term) => !chosen.vocabulary || term.prefix === chosen.vocabulary;
    const best = suggested(chosen.q)
      .map((id) => terms.get(id))
      .filter(inScope);
    const others = data.terms
      .filter((term) => inScope(term) && !best.includes(term) && matches(term, chosen.q))
      .map((term) => [relevance(term, chosen.q), term])
      .sort(([one], [other]) => one - other);
    const found = [...best, ...others.map(([, term]) => term)];
    const addAll = () => toggle(...best.filter(({ id }) => !collected.has(id)));
    const label = `Add the ${count(best.length, "suggested term")}`;
    fill(offer, best.length && h("button.copy", { type: "button", onclick: addAll }, label));
    const extend = (start, end) => {
      const rows = found
        .slice(start, end)
        .map((term) => termRow(term, opened.has(term.id), best.includes(term), toggled, toggle));
      list.append(...rows);
      const rest = found.length - end;
      const onclick = (event) => {
        event.currentTarget.remove();
        extend(end, end + PAGE)[0].querySelector("summary").focus();
      };
      if (rest > 0)
        list.append(
          h("button.more", { type: "button", onclick }, `Show more (${number(rest)} left)`),
        );
      return rows;
    };
    fill(status, `${number(found.length)} of ${count(terms.size, "term")}`);
    fill(list, !found.length && empty("No term matches. Try words for how the agent behaves."));
    fill(places, placesNamed(chosen.q));
    extend(0, Math.max(PAGE, found.findLastIndex((term) => opened.has(term.id)) + 1));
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
  const search = searchBox("Search", chosen.q, set("q"));
  search.placeholder = "A careful, blunt code reviewer";
  draw();
  drawCollection();
  return [
    title(),
    h(
      "div.split.builder",
      null,
      h(
        "div",
        null,
        h("div.tools", null, search, menu("Vocabulary", options, chosen.vocabulary, set("vocabulary"))),
        places,
        h("div.title", null, status, offer),
        list,
        toTray,
      ),
      tray,
    ),
    glossary(),
  ];
}

function termRow(term, open, isSuggested, toggled, toggle) {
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
  const pick = h("input.pick", {
    type: "checkbox",
    value: term.id,
    "aria-label": `Add ${term.name}`,
    title: "Add to your personality",
    checked: collected.has(term.id) ? "" : null,
    disabled: term.channel === "concept" ? "" : null,
    onchange: () => toggle(term),
  });
  const details = h(
    "details",
    { open: open ? "" : null, ontoggle },
    h(
      "summary",
      null,
      h("span.name", null, h("strong", null, term.label), h("code", null, term.id)),
      h("span.says", null, term.description),
      h("span.chips", null, isSuggested && h("span.chip.suggested", null, "Suggested"), leads),
    ),
    body,
  );
  return h("div.term", null, pick, details);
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
  const keywords = term.keywords.map((keyword) => keyword.replace(/^is |\|[^ ,]+/g, ""));
  const exchange = ({ user, assistant }) =>
    h("p.exchange", null, ["User", user, "Agent", assistant].map((text) => h("span", null, text)));
  const rivals = data.terms.filter((other) => other !== term && clash(term, other));
  const facts = [
    ["In a prompt", term.prompt.map((text) => h("p", null, text))],
    ["Examples", term.examples.map(exchange)],
    ["Never says", term.avoid.join(", ")],
    ["Vocabulary", `${vocabularies.get(term.prefix).name}, channel ${term.channel}`],
    ["Also called", [term.short, ...term.aliases].filter(Boolean).join(", ")],
    ["Keywords", keywords.slice(0, KEYWORDS).join(", ") + (keywords[KEYWORDS] ? " and more" : "")],
    [
      "Facets",
      Object.entries(term.facets)
        .map(([facet, pole]) => `${facet}: ${pole}`)
        .join(", "),
    ],
    ["Opposes", [...links(rivals.map((other) => other.id)), ...(rivals[20] ? [" and more"] : [])]],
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
