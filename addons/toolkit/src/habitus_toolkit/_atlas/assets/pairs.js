// One cell of the matrix, opened: its pairs of terms, and the axes of one pair.

const MOST_TERMS = 60;

function pairsPanel(by, cell, x, y) {
  // The side with fewer terms gives the rows, where whole labels fit.
  const sides = [cell.a, cell.b].map((name) => ({ name, terms: members(by, name) }));
  const [down, across] = sides.sort((one, other) => one.terms.length - other.terms.length);
  const among = (side, ids) => side.terms.find((term) => ids.includes(term.id));
  let pair = sides.map((side) => among(side, [x, y]) ?? among(side, cell.example));

  const grid = h("div.scroll");
  const cut = h("p.note");
  const detail = h("div.pair", { "aria-live": "polite" });
  const filters = new Map();

  function show(a, b, button) {
    pair = [a, b];
    choose(grid, button);
    remember("matrix", { by, a: cell.a, b: cell.b, x: a.id, y: b.id });
    fill(detail, pairDetail(a, b));
  }

  function draw() {
    const found = sides.map((side) =>
      side.terms.filter((term) => matches(term, filters.get(side) ?? "")),
    );
    const [rows, columns] = found.map((some) => some.slice(0, MOST_TERMS));
    const tooMany = found.some((some) => some.length > MOST_TERMS);
    fill(
      cut,
      tooMany &&
        `Only the first ${MOST_TERMS} terms of a side are shown. Filter to reach the rest.`,
    );
    if (!rows.length || !columns.length) return fill(grid, empty("No term matches."));
    const buttons = rows.map((a) => columns.map((b) => pairButton(a, b, show)));
    const brief = (term) => (term.label.length > 12 && term.short) || term.label;
    const label = `${down.name} by ${across.name}`;
    const table = gridTable(
      "table.pairs",
      label,
      rows.map((term) => term.label),
      columns.map(brief),
      buttons,
    );
    table.style.setProperty("--columns", columns.length);
    fill(grid, table);
    const chosen = buttons[rows.indexOf(pair[0])]?.[columns.indexOf(pair[1])];
    if (chosen) choose(grid, chosen);
    else buttons[0][0].tabIndex = 0;
  }

  const filter = (side) =>
    side.terms.length > MOST_TERMS / 2 &&
    searchBox(`Filter ${side.name}`, "", (text) => {
      filters.set(side, text);
      draw();
    });
  const counts = Object.entries(cell.counts);
  draw();
  fill(detail, pairDetail(...pair));
  return [
    h("div.title", null, h("h3", null, `${cell.a} × ${cell.b}`), badge(cell.verdict)),
    h(
      "div.stack",
      { "aria-hidden": true },
      counts.map(([verdict, share]) => h(`span.${verdict}`, { vars: { share } })),
    ),
    h(
      "p.note.counts",
      null,
      `${count(total(cell), "pair")}: `,
      counts.map(([verdict, part]) => `${number(part)} ${verdict}`).join(", "),
      cell.sampled && `. A sample of ${number(cell.rendered)} was rendered`,
      cell.counts.conflicting && ". A number counts the axes in conflict",
      ".",
    ),
    h("div.tools", null, sides.map(filter)),
    grid,
    cut,
    detail,
  ];
}

function pairButton(a, b, opened) {
  const { verdict, shared, conflicts } = judge(a, b);
  const conflicting = verdict === "conflicting";
  const extent = conflicting ? ` on ${count(conflicts.length, "axis", "axes")}` : "";
  const label = `${a.label} and ${b.label}: ${verdict}${extent}`;
  return h(
    `button.cell.${verdict}`,
    {
      type: "button",
      tabindex: -1,
      title: label,
      "aria-label": label,
      "aria-pressed": false,
      vars: { heat: conflicting ? conflicts.length / shared.length : 0 },
      onclick: (event) => opened(a, b, event.currentTarget),
    },
    conflicting ? String(conflicts.length) : sign(verdict),
  );
}

function pairDetail(a, b) {
  const { verdict, fault, shared } = judge(a, b);
  const roles = [a, b].filter((term) => term.channel === "role").length;
  const relation = (axis) => {
    if (!a.leads.has(axis) || !b.leads.has(axis)) return null;
    if (a.leads.get(axis) === b.leads.get(axis)) return h("span.agree", null, "= agree");
    if (shared.includes(axis)) return h("span.differ", null, "≠ conflict");
    return roles === 1 && h("span.tension", null, "~ tension");
  };
  const lead = (term, axis) =>
    h("td", null, term.leads.has(axis) ? valueLabel(axis, term.leads.get(axis)) : "–");
  const rows = [...axes.keys()]
    .filter((axis) => a.leads.has(axis) || b.leads.has(axis))
    .map((axis) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, axisLabel(axis)),
        lead(a, axis),
        lead(b, axis),
        h("td", null, relation(axis)),
      ),
    );
  const columns = ["Axis", termLink(a.id), termLink(b.id), h("span.unseen", null, "Result")];
  return [
    h("div.title", null, h("h4", null, `${a.label} + ${b.label}`), badge(verdict)),
    fault && h("p.fault", null, fault),
    rows.length &&
      h(
        "div.scroll",
        null,
        h(
          "table.plain",
          null,
          h(
            "thead",
            null,
            h(
              "tr",
              null,
              columns.map((title) => h("th", { scope: "col" }, title)),
            ),
          ),
          h("tbody", null, rows),
        ),
      ),
    roles &&
      h(
        "p.note",
        null,
        "A role sets no axis. Where it leans another way, that is a tension: advice only.",
      ),
  ];
}
