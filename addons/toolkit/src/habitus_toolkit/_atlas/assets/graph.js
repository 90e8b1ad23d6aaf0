// The projection graph of one vocabulary, in columns from its terms to the axes' values.

const EDGE_KINDS = { projects: "projects to", specializes: "specialises", expandsTo: "expands to" };
const MOST_NODES = 150;
const ROW = 30;

const valueId = (axis, value) => `${axis}=${value}`;
const nodeOf = (id) =>
  terms.get(id)?.axis ? valueId(terms.get(id).axis, terms.get(id).value) : id;
const graphEdges = data.edges.map((edge) => ({
  ...edge,
  from: nodeOf(edge.from),
  to: nodeOf(edge.to),
}));

function edgesBy(end, edges) {
  const index = new Map();
  for (const edge of edges)
    (index.get(edge[end]) ?? index.set(edge[end], []).get(edge[end])).push(edge);
  return index;
}

/** Return `starts` and all that `index` leads to from them. */
function reach(starts, index, end) {
  const seen = new Set(starts);
  for (const id of seen) for (const edge of index.get(id) ?? []) seen.add(edge[end]);
  return seen;
}

const outgoing = edgesBy("from", graphEdges);
const arriving = edgesBy("to", graphEdges);
const reachedIn = new Map();

/** Return the prefixes of the vocabularies whose graphs hold a node. */
function graphsWith(id) {
  if (!reachedIn.has(id)) {
    const above = [...reach([id], arriving, "from")].filter((key) => outgoing.has(key));
    reachedIn.set(id, new Set(above.map((key) => terms.get(key).prefix)));
  }
  return reachedIn.get(id);
}

/** Link an axis's value into the graph, of `vocabulary` if given; plain text if no term has it. */
function valueLink(axis, value, vocabulary = "") {
  const node = valueId(axis, value);
  const label = valueLabel(axis, value);
  return arriving.has(node)
    ? h("a", { href: address("graph", { vocabulary, node }) }, label)
    : label;
}

/** Return how much of one term's weight passes along each edge beneath it. */
function flowsFrom(start, below) {
  const depth = (id) => terms.get(id)?.depth ?? -1;
  const held = new Map([[start, 1]]);
  const flows = new Map();
  for (const id of [...below].sort((one, other) => depth(other) - depth(one))) {
    const edges = outgoing.get(id) ?? [];
    const expands = edges.some((edge) => edge.kind === "expandsTo");
    // A term that expands inherits nothing from what it specialises.
    for (const edge of edges.filter(({ kind }) => !expands || kind === "expandsTo")) {
      flows.set(edge, (held.get(id) ?? 0) * edge.weight);
      held.set(edge.to, (held.get(edge.to) ?? 0) + flows.get(edge));
    }
  }
  return flows;
}

function graphView(state) {
  const linked = data.terms.filter((term) => outgoing.has(term.id));
  const title = (...tools) =>
    heading("How do terms reach the axes?", "Choose a term or a value to follow its paths.", tools);
  if (!linked.length)
    return [title(), empty("No term projects onto an axis or names another term.")];

  const prefixes = new Set(linked.map((term) => term.prefix));
  let node = nodeOf(state.get("node"));
  const deepest = linked.reduce((best, term) => (term.depth > best.depth ? term : best));
  const body = h("div.split.wide.paths");
  const holding = graphsWith(node).size ? graphsWith(node) : prefixes;
  const wishes = [state.get("vocabulary"), terms.get(node)?.prefix, deepest.prefix, ...holding];
  const first = wishes.find((key) => holding.has(key));
  const chosen = (vocabulary) => (id) => remember("graph", { vocabulary, node: (node = id) });
  const options = [...prefixes].map((prefix) => [
    prefix,
    `${vocabularies.get(prefix).name} (${prefix})`,
  ]);
  fill(body, graphOf(first, node, chosen(first)));
  return [
    title(
      menu("Vocabulary", options, first, (prefix) => {
        // A value stays chosen, so that one can see how each vocabulary reaches it.
        if (!graphsWith(node).has(prefix) || terms.has(node)) node = "";
        chosen(prefix)(node);
        fill(body, graphOf(prefix, node, chosen(prefix)));
      }),
    ),
    glossary(),
    body,
  ];
}

function graphOf(prefix, wanted, chosen) {
  const own = data.terms
    .filter((term) => term.prefix === prefix && !term.axis)
    .map((term) => term.id);
  const leading = reach([wanted], arriving, "from");
  const needed = own.includes(wanted) ? wanted : own.find((id) => leading.has(id));
  const starts = own.filter((id, index) => index < MOST_NODES || id === needed);
  const shown = reach(starts, outgoing, "to");
  const edges = graphEdges.filter((edge) => shown.has(edge.from));
  const incoming = edgesBy("to", edges);
  const { columns, nodes, height } = layOut(shown);

  const paths = edges.map((edge) => {
    const [a, b] = [nodes.get(edge.from), nodes.get(edge.to)];
    const [left, right] = [a.x + a.width, b.x];
    const middle = (left + right) / 2;
    // Two terms may be joined both ways, so those lines lie side by side.
    const shift = ROW / 2 + { projects: 0, specializes: -3, expandsTo: 3 }[edge.kind];
    const [from, to] = [a.y + shift, b.y + shift];
    const d = `M${left} ${from}C${middle} ${from} ${middle} ${to} ${right} ${to}`;
    return h(`path.${edge.kind}`, { d });
  });
  const panel = h("section.card.panel", { "aria-live": "polite", "aria-label": "Chosen node" });
  const place = ({ x, y, width }) => ({ x: `${x}%`, y: `${y}px`, width: `${width}%` });
  for (const [id, node] of nodes) {
    const onclick = () => {
      show(id);
      chosen(id);
    };
    const props = {
      type: "button",
      tabindex: -1,
      title: node.label,
      "aria-pressed": false,
      onclick,
    };
    node.button = h(
      `button.node.${node.missing ? "missing" : ""}`,
      { ...props, vars: place(node) },
      node.label,
    );
  }
  const canvas = h(
    "div.graph",
    {
      role: "group",
      "aria-label": "Projection graph",
      vars: { height: `${height}px`, columns: columns.length },
    },
    h(
      "svg",
      { viewBox: `0 0 100 ${height}`, preserveAspectRatio: "none", "aria-hidden": true },
      paths,
    ),
    columns
      .flat()
      .map((item) => item.button ?? h("span.caption", { vars: place(item) }, item.label)),
  );
  const buttons = columns.map((column) => column.map((item) => item.button).filter(Boolean));
  arrowKeys(canvas, buttons, { columns: true });

  function show(id) {
    const [below, above] = [reach([id], outgoing, "to"), reach([id], incoming, "from")];
    const flows = flowsFrom(id, below);
    const most = [...flows.values()].reduce((one, other) => Math.max(one, other), 0);
    edges.forEach((edge, index) => {
      paths[index].classList.toggle("on", below.has(edge.from) || above.has(edge.to));
      paths[index].style.setProperty(
        "--flow",
        Math.min(1, flows.has(edge) ? flows.get(edge) / most : edge.weight),
      );
    });
    for (const [key, node] of nodes)
      node.button.classList.toggle("on", below.has(key) || above.has(key));
    choose(canvas, nodes.get(id).button);
    fill(
      panel,
      frame(h("div.scroll", null, nodeDetail(id, prefix, nodes, incoming.get(id) ?? []))),
    );
  }

  show(nodes.has(wanted) ? wanted : starts[0]);
  const key = ([kind, label]) =>
    h(
      "span",
      null,
      h("svg", { viewBox: "0 0 30 8" }, h(`path.on.${kind}`, { d: "M1 4H29" })),
      label,
    );
  return [
    h(
      "section.card",
      null,
      h(
        "p.note.lines",
        null,
        Object.entries(EDGE_KINDS).map(key),
        "A heavier line has more weight.",
      ),
      own.length > MOST_NODES &&
        h(
          "p.note",
          null,
          `These are ${MOST_NODES} of ${number(own.length)} terms. Open any other from the list of terms.`,
        ),
      frame(h("div.scroll", null, canvas)),
    ),
    panel,
  ];
}

/** Place the nodes: `x` and `width` in percent, so that no resize needs a new layout. */
function layOut(shown) {
  const values = data.axes.flatMap((axis) =>
    axis.values.map(({ value, label }) => ({
      id: valueId(axis.key, value),
      label,
      group: axis.label,
      axis: axis.key,
    })),
  );
  const left = new Set(shown);
  const last = values.filter((value) => left.delete(value.id));
  const layers = [];
  for (const term of data.terms.filter((found) => left.delete(found.id))) {
    (layers[term.depth] ??= []).push({
      id: term.id,
      label: term.label,
      group: vocabularies.get(term.prefix).name,
    });
  }
  for (const id of left)
    (layers[0] ??= []).push({ id, label: id, group: "Not found", missing: true });

  const captioned = (items) =>
    items.flatMap((item, index) =>
      items[index - 1]?.group === item.group ? [item] : [{ label: item.group }, item],
    );
  const columns = [...layers.reverse(), last].filter((items) => items?.length).map(captioned);
  const height = ROW * Math.max(...columns.map((column) => column.length));
  const gap = matchMedia("(max-width: 600px)").matches ? 0.3 : 0.5;
  const width = 100 / (columns.length + gap * (columns.length - 1));
  columns.forEach((column, index) => {
    const step = Math.min(height / column.length, 2 * ROW);
    const top = (Math.min(height, 24 * ROW) - step * (column.length - 1) - ROW) / 2;
    column.forEach((item, row) => {
      const y = Math.max(top, 0) + row * step + (item.id ? 0 : step - ROW);
      Object.assign(item, { x: index * (1 + gap) * width, y, width });
    });
  });
  return {
    columns,
    height,
    nodes: new Map(
      columns
        .flat()
        .filter((item) => item.id)
        .map((item) => [item.id, item]),
    ),
  };
}

/** Say why a node has no term behind it. */
function whyUndefined({ id, axis }) {
  if (axis)
    return `No vocabulary here defines this value, so prompts give only its name. To describe it, add a term with "axis: ${axis}".`;
  const home = data.vocabularies.find(
    ({ prefix, uri }) => id.startsWith(`${prefix}:`) || id.startsWith(`${uri}#`),
  );
  return home ? `${home.name} has no such term.` : "Its vocabulary isn't installed.";
}

function nodeDetail(id, prefix, nodes, incoming) {
  const term = data.terms.find((found) => nodeOf(found.id) === id);
  const list = (title, edges, end) => {
    const items = new Set(
      edges.map(
        (edge) =>
          nodes.get(edge[end]).label +
          (edge.kind === "expandsTo" && end === "to" ? ` ${weight(edge.weight)}` : ""),
      ),
    );
    return (
      items.size && [
        h("h4", null, title),
        h(
          "p.chips",
          null,
          [...items].map((item) => h("span.chip", null, item)),
        ),
      ]
    );
  };
  const own = (kind) => (outgoing.get(id) ?? []).filter((edge) => edge.kind === kind);
  const elsewhere = [...graphsWith(id)]
    .filter((vocabulary) => vocabulary !== prefix)
    .map((vocabulary) =>
      h(
        "a",
        { href: address("graph", { vocabulary, node: id }) },
        vocabularies.get(vocabulary).name,
      ),
    );
  return [
    h(
      "div.title",
      null,
      h("h3", null, nodes.get(id).label),
      term
        ? h("a", { href: address("terms", { term: term.id }) }, h("code", null, term.id))
        : h("code", null, id),
    ),
    h("p", null, term ? term.description : whyUndefined(nodes.get(id))),
    term && !term.axis && projectionList(term),
    list("Specialises", own("specializes"), "to"),
    list("Expands to", own("expandsTo"), "to"),
    list("Reached from", incoming, "from"),
    elsewhere.length && [h("h4", null, "Also in the graph of"), h("p", null, listed(elsewhere))],
  ];
}
