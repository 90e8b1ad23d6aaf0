// One cell of the matrix, opened: its pairs of terms, and the axes of one pair.

const MOST_TERMS = 60;
const EXTREMES = 3;

/** `wanted` holds terms to start from; `picked` hears of each pair shown, `keep` of each choice. */
function pairsPanel(by, cell, { wanted, filters, picked, keep }) {
  // The side with fewer terms gives the rows, where whole labels fit.
  const sides = [cell.a, cell.b].map((name) => ({ name, terms: members(by, name) }));
  const [down, across] = sides.sort((one, other) => one.terms.length - other.terms.length);
  const among = (side, ids) => side.terms.find((term) => ids.includes(term.id));
  const asked = sides.map((side) => side.terms.find((term) => wanted.includes(term)));
  const example = sides.map((side) => among(side, cell.example));
  let pair = asked.every(Boolean) ? asked : cell.verdict === "broken" && example;

  const grid = h("div.scroll");
  const cut = h("p.note");
  const detail = h("div.pair", { "aria-live": "polite" });
  const extremes = h("div.extremes");
  const filterOf = (side) => filters.get(`filter-${side.name}`) ?? "";

  function show(a, b, button) {
    pair = [a, b];
    choose(grid, button);
    fill(detail, pairDetail(a, b));
    picked(a, b);
    keep();
    button.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (!inSight(detail.firstChild)) detail.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const found = sides.map((side) => side.terms.filter((term) => matches(term, filterOf(side))));
    const [rows, columns] = found.map((some, side) =>
      some.filter((term, index) => index < MOST_TERMS || term === pair[side]),
    );
    const tooMany = found.some((some) => some.length > MOST_TERMS);
    fill(
      cut,
      tooMany &&
        `Only the first ${MOST_TERMS} terms of a side are shown. Filter to reach the rest.`,
    );
    const judged = rows.map((a) => columns.map((b) => judge(a, b)));
    const buttons = judged.map((row) =>
      row.map((one) => pairButton(one, cell.chanceAgreement, show)),
    );
    const buttonOf = (a, b) => buttons[rows.indexOf(a)]?.[columns.indexOf(b)];
    const order = ranked(judged.flat());
    const { a, b } = order[0] ?? judged.flat().find((one) => clash(one.a, one.b)) ?? {};
    pair ||= a ? [a, b] : example;
    fill(
      extremes,
      bestAndWorst(order, tooMany, ({ a, b }) => buttonOf(a, b).click()),
    );
    if (!rows.length || !columns.length) return fill(grid, empty("No term matches."));
    const label = `${down.name} by ${across.name}`;
    const table = gridTable(
      "table.pairs",
      label,
      rows.map((term) => term.label),
      columns.map((term) => term.label),
      buttons,
    );
    table.style.setProperty("--columns", columns.length);
    fill(grid, table);
    const chosen = buttonOf(...pair);
    if (chosen) choose(grid, chosen);
    else buttons[0][0].tabIndex = 0;
  }

  const filter = (side) =>
    side.terms.length > MOST_TERMS / 2 &&
    searchBox(`Filter ${side.name}`, filterOf(side), (text) => {
      filters.set(`filter-${side.name}`, text);
      draw();
      keep();
    });
  const counts = Object.entries(cell.counts).map(([verdict, part]) => `${number(part)} ${verdict}`);
  draw();
  fill(detail, pairDetail(...pair));
  picked(...pair);
  return [
    h(
      "div.title",
      null,
      h("h3", null, `${cell.a} × ${cell.b}`, h("span.summary", null, cellSummary(cell))),
      badge(cell.verdict),
    ),
    h(
      "p.note.counts",
      null,
      `${count(total(cell), "pair")}: ${counts.join(", ")}.`,
      cell.tensions && ` Tensions, where a term leans another way: ${number(cell.tensions)}.`,
      cell.opposed && ` Pairs that lose a sentence: ${number(cell.opposed)}.`,
      cell.opposed && " A dot marks those whose own sentences oppose.",
      cell.sampled && ` A sample of ${number(cell.rendered)} was rendered.`,
      cell.agreement !== null && " A number below counts the axes on which a pair agrees.",
    ),
    cell.sharedWords.length &&
      h(
        "p.note",
        null,
        "Both use ",
        listed(cell.sharedWords.map((q) => h("a", { href: address("terms", { q }) }, q))),
        ".",
      ),
    extremes,
    h("div.tools", null, sides.map(filter)),
    frame(grid),
    cut,
    detail,
  ];
}

function bestAndWorst(order, cut, opened) {
  const best = order.slice(0, Math.min(EXTREMES, Math.ceil(order.length / 2)));
  const worst = order.slice(best.length).slice(-EXTREMES).reverse();
  const entry = (pair) =>
    h(
      "li",
      null,
      h(
        "button",
        { type: "button", onclick: () => opened(pair) },
        `${pair.a.name} + ${pair.b.name}`,
      ),
      h("span.figure", null, `${pair.equal} of ${pair.shared}`),
    );
  const list = (title, pairs) =>
    pairs.length &&
    h("div", null, h("h4", null, title, cut && " of those shown"), h("ul", null, pairs.map(entry)));
  return [list("Best pairs", best), list("Worst pairs", worst)];
}

function pairButton(pair, chance, opened) {
  const { a, b, verdict, agreement } = pair;
  const counted = agreement !== null && !["broken", "hierarchical"].includes(verdict);
  const room = agreement < chance ? chance : 1 - chance;
  return tile(
    verdict,
    agreement === null ? null : (agreement - chance) / (room || 1),
    `${a.name} and ${b.name}: ${verdict}, ${extent(pair)}`,
    (button) => opened(a, b, button),
    counted ? String(pair.equal) : sign(verdict),
    clash(a, b) && h("span.dot", { title: "Their sentences oppose" }),
  );
}

function pairDetail(a, b) {
  const pair = judge(a, b);
  const { verdict, fault } = pair;
  const leaning = [a, b].filter(leans);
  const said = clash(a, b);
  const relation = (axis) => {
    if (!a.leads.has(axis) || !b.leads.has(axis)) return null;
    if (a.leads.get(axis) === b.leads.get(axis)) return h("span.agree", null, "= agree");
    if (!leaning.length) return h("span.differ", null, "≠ conflict");
    return h("span.tension", null, leaning.length === 1 ? "~ tension" : "~ differ");
  };
  const lead = (term, axis) =>
    h("td", null, term.leads.has(axis) ? valueLink(axis, term.leads.get(axis), term.prefix) : "–");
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
    h(
      "div.title",
      null,
      h("h4", null, `${a.name} + ${b.name}`, h("span.summary", null, extent(pair))),
      badge(verdict),
    ),
    fault && h("p.fault", null, fault),
    said && h("p.fault.opposed", null, clashText(said)),
    rows.length &&
      frame(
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
      ),
    [a, b].some((term) => term.channel === "style") &&
      h("p.note", null, "A style sets the tone of voice and no axis, so it has no agreement."),
    leaning.length &&
      pair.shared &&
      h(
        "p.note",
        null,
        `A ${channels.get(leaning[0].channel).noun} sets no axis.`,
        " Where it leans another way, that is a tension: advice only.",
      ),
  ];
}
