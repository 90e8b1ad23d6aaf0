// The heat map of plugins, or of vocabularies.

const ROOMY = 6;
const CROWDED = 14;

function matrixView(state) {
  const by = state.get("by") === "vocabulary" && data.matrices.vocabulary ? "vocabulary" : "plugin";
  const { names, pairs } = data.matrices[by];
  const grouping = (key, label) =>
    h(
      "a",
      { href: address("matrix", { by: key }), id: `by-${key}`, "aria-current": key === by },
      label,
    );
  const groupings = new Map([
    ["plugin", grouping("plugin", "By plugin")],
    ["vocabulary", grouping("vocabulary", "By vocabulary")],
  ]);
  const title = (...tools) =>
    heading(
      "Which terms combine?",
      "How many pairs of terms combine with no sentence lost. Open a cell for its pairs.",
      tools,
      data.matrices.vocabulary && h("div.switch", null, [...groupings.values()]),
    );
  if (!pairs.length) {
    const text = data.matrices.vocabulary?.pairs.length
      ? "One plugin holds every vocabulary. Compare them by vocabulary."
      : "There is nothing to compare yet. Install a second vocabulary, or pass --vocabulary FILE.";
    return [title(), empty(text)];
  }

  const cells = new Map(names.map((name) => [name, new Map()]));
  for (const cell of pairs) {
    cells.get(cell.a).set(cell.b, cell);
    cells.get(cell.b).set(cell.a, cell);
  }
  const asked = ["x", "y"].map((key) => terms.get(state.get(key))).filter(Boolean);
  const [one, other] = asked.map((term) => owner(by, term));
  const gain = (cell) => (cell.agreement === null ? -1 : cell.agreement - cell.chanceAgreement);
  const first =
    pairs.find((cell) => cell.verdict === "broken") ??
    pairs.reduce((best, cell) => (gain(cell) > gain(best) ? cell : best));
  // The open cell's column and row.
  let [a, b] = [
    [state.get("a"), state.get("b")],
    [other, one],
    [first.a, first.b],
  ].find(([column, row]) => cells.get(column)?.has(row));
  const filters = new Map([...state].filter(([key]) => key.startsWith("filter")));
  let pair = {};

  function keep() {
    const typed = Object.fromEntries([...filters].filter(([, text]) => text));
    remember("matrix", { by, a, b, ...pair, ...typed });
  }

  /** Take note of the pair on show, so that the other grouping opens at it too. */
  function picked(x, y) {
    pair = { x: x.id, y: y.id };
    for (const [key, link] of groupings) link.href = address("matrix", { by: key, ...pair });
  }

  const opened = (wanted) => pairsPanel(by, cells.get(a).get(b), { wanted, filters, picked, keep });

  const map = h("div.scroll.map");
  const panel = h("section.card.panel", { "aria-label": "Pairs of terms", tabindex: -1 });
  const back = () => map.querySelector('[tabindex="0"]')?.focus();
  panel.addEventListener("keydown", (event) => event.key === "Escape" && back());

  function show(row, column, button) {
    [a, b] = [column, row];
    choose(map, button);
    fill(panel, opened([]));
    keep();
    if (panel.offsetTop > map.offsetTop + map.offsetHeight)
      panel.scrollIntoView({ block: "start" });
  }

  function draw() {
    const filter = fold(filters.get("filter") ?? "").trim();
    const rows = names.filter((name) => fold(name).includes(filter));
    if (!rows.length) return fill(map, empty("No name matches."));
    const buttons = rows.map((row) =>
      names.map((column) =>
        row === column ? null : cellButton(row, column, cells.get(row).get(column), show),
      ),
    );
    const size = (name) => h("span.own", null, count(members(by, name).length, "term"));
    const spec = `table.heat.${names.length > ROOMY ? "dense" : "roomy"}`;
    const table = gridTable(spec, `Pairs that combine, by ${by}`, rows, names, buttons, size);
    table.style.setProperty("--columns", names.length);
    fill(map, table);
    const chosen = buttons[rows.indexOf(b)]?.[names.indexOf(a)];
    if (chosen) choose(map, chosen);
    else buttons[0].find(Boolean).tabIndex = 0;
  }

  const filtered = (text) => {
    filters.set("filter", text);
    draw();
    keep();
  };
  draw();
  fill(panel, opened(asked));
  return [
    title(names.length > CROWDED && searchBox("Filter rows", filters.get("filter"), filtered)),
    h(
      `div.split.${names.length > CROWDED ? "wide" : ""}`,
      null,
      h("section.card", { "aria-label": "Matrix" }, frame(map), legend()),
      panel,
    ),
  ];
}

const total = (cell) => Object.values(cell.counts).reduce((sum, part) => sum + part);

/** Make a cell of either grid. `tint` runs from -1, for the worst, to 1; or is null. */
function tile(verdict, tint, label, onclick, ...content) {
  const colour = tint === null ? "apart" : tint < 0 ? "below" : "above";
  return h(
    `button.cell.${verdict === "broken" ? verdict : colour}`,
    {
      type: "button",
      tabindex: -1,
      title: label,
      "aria-label": label,
      "aria-pressed": false,
      vars: { heat: Math.min(Math.abs(tint), 1) },
      onclick: (event) => onclick(event.currentTarget),
    },
    content,
  );
}

const intact = (cell) => 1 - (cell.opposed + (cell.counts.broken ?? 0)) / total(cell);

const cellSummary = (cell) =>
  `${percent(intact(cell))} lose no sentence; ` +
  (cell.agreement === null
    ? "no axis in common"
    : `${percent(cell.agreement)} agreement, against ${percent(cell.chanceAgreement)} by chance`);

function cellButton(row, column, cell, opened) {
  return tile(
    cell.verdict,
    2 * intact(cell) - 1,
    `${row} and ${column}: ${cell.verdict}, ${cellSummary(cell)}`,
    (button) => opened(row, column, button),
    h("span.amount", null, percent(intact(cell))),
    h("span.mark", null, sign(cell.verdict), h("span.word", null, cell.verdict)),
  );
}

/** Lay out buttons under row and column headings; `hole` gives the content where there is none. */
function gridTable(spec, label, rows, columns, buttons, hole) {
  const head = (scope, text) => h("th", { scope, title: text }, h("span", null, text));
  const table = h(
    spec,
    { role: "grid", "aria-label": label },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td"),
        columns.map((text) => head("col", text)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((text, index) =>
        h(
          "tr",
          null,
          head("row", text),
          buttons[index].map((button) => h("td", null, button ?? hole(text))),
        ),
      ),
    ),
  );
  arrowKeys(table, buttons);
  return table;
}

function legend() {
  const key = (verdict) => h("span.swatch", null, sign(verdict));
  return h(
    "div.legend",
    null,
    h(
      "p",
      null,
      "Where two terms ask for opposite things, a prompt keeps only one of their sentences. A cell",
      " has the share of its pairs of terms that ",
      h("strong", null, "lose no sentence"),
      ". ",
      h("strong", null, "Agreement"),
      " is the share of the axes that two terms reach on which they have the same lead.",
    ),
    h("p.note", null, "none", h("span.ramp"), "all"),
    glossary(),
    h(
      "dl",
      null,
      Object.entries(VERDICTS).map(([verdict, { meaning }]) => [
        h("dt", null, key(verdict), verdict),
        h("dd", null, meaning),
      ]),
    ),
  );
}
