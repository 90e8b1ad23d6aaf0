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
  const title = (...tools) =>
    heading(
      "Which vocabularies combine?",
      "Every term of one, composed with every term of the other. Open a cell to see the pairs.",
      tools,
      data.matrices.vocabulary &&
        h(
          "div.switch",
          null,
          grouping("plugin", "By plugin"),
          grouping("vocabulary", "By vocabulary"),
        ),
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
  const variety = (cell) => Object.keys(cell.counts).length + Math.min(total(cell), 100) / 101;
  let open =
    cells.get(state.get("a"))?.get(state.get("b")) ??
    pairs.find((cell) => cell.verdict === "broken") ??
    pairs.reduce((best, cell) => (variety(cell) > variety(best) ? cell : best));

  const map = h("div.scroll.map");
  const panel = h("section.card.panel", { "aria-label": "Pairs of terms", tabindex: -1 });
  const back = () => map.querySelector('[tabindex="0"]')?.focus();
  panel.addEventListener("keydown", (event) => event.key === "Escape" && back());

  function show(cell, button) {
    open = cell;
    choose(map, button);
    remember("matrix", { by, a: cell.a, b: cell.b });
    fill(panel, pairsPanel(by, cell));
    if (panel.offsetTop > map.offsetTop + map.offsetHeight)
      panel.scrollIntoView({ block: "start" });
  }

  function draw(filter) {
    const rows = names.filter((name) => fold(name).includes(fold(filter.trim())));
    if (!rows.length) return fill(map, empty("No name matches."));
    const buttons = rows.map((row) =>
      names.map((column) =>
        row === column ? null : cellButton(row, column, cells.get(row).get(column), show),
      ),
    );
    const size = (name) => h("span.own", null, count(members(by, name).length, "term"));
    const spec = `table.heat.${names.length > ROOMY ? "dense" : "roomy"}`;
    const table = gridTable(spec, `Verdicts by ${by}`, rows, names, buttons, size);
    table.style.setProperty("--columns", names.length);
    fill(map, table);
    const chosen = buttons[rows.indexOf(open.b)]?.[names.indexOf(open.a)];
    if (chosen) choose(map, chosen);
    else buttons[0].find(Boolean).tabIndex = 0;
  }

  draw("");
  fill(panel, pairsPanel(by, open, state.get("x"), state.get("y")));
  return [
    title(names.length > CROWDED && searchBox("Filter rows", "", draw)),
    h(
      `div.split.${names.length > CROWDED ? "wide" : ""}`,
      null,
      h("section.card", { "aria-label": "Matrix" }, map, legend()),
      panel,
    ),
  ];
}

const total = (cell) => Object.values(cell.counts).reduce((sum, part) => sum + part);

function cellButton(row, column, cell, opened) {
  const share = percent(cell.conflictingShare);
  const label = `${row} and ${column}: ${cell.verdict}, ${share} of pairs conflict`;
  return h(
    `button.cell.${cell.verdict}`,
    {
      type: "button",
      tabindex: -1,
      title: label,
      "aria-label": label,
      "aria-pressed": false,
      vars: { heat: cell.conflictingShare },
      onclick: (event) => opened(cell, event.currentTarget),
    },
    h("span.amount", null, share),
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
  const key = (verdict) => h(`span.swatch.${verdict}`, { vars: { heat: 0.8 } }, sign(verdict));
  return h(
    "div.legend",
    null,
    h(
      "dl",
      null,
      Object.entries(VERDICTS).map(([verdict, { meaning }]) => [
        h("dt", null, key(verdict), verdict),
        h("dd", null, meaning),
      ]),
    ),
    h("p.note", null, "Share of pairs that conflict: 0%", h("span.ramp"), "100%"),
  );
}
