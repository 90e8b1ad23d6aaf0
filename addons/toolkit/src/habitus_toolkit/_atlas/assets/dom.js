// Building elements. Text only ever enters the page as a text node or an attribute's value.

const SVG_TAGS = new Set(["svg", "path"]);

/** Make an element. `spec` is a tag with classes, as in "p.note"; `vars` sets CSS variables. */
function h(spec, props, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(props ?? {})) {
    if (key === "vars") {
      for (const [name, item] of Object.entries(value)) node.style.setProperty(`--${name}`, item);
    } else if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (value != null) node.setAttribute(key, value);
  }
  return fill(node, children);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const number = (value) => value.toLocaleString("en");
const count = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;
const weight = (value) => String(Math.floor(value * 100 + 0.5 + 1e-9) / 100);
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Round, but keep 0% for none and 100% for all. */
function percent(share) {
  const whole = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(Math.max(whole, 1), 99) : whole}%`;
}

function heading(title, text, ...tools) {
  return h(
    "div.heading",
    null,
    h("div", null, h("h2", null, title), h("p", null, text)),
    h("div.tools", null, tools),
  );
}

const empty = (text) => h("p.empty", null, text);
const bar = (share) => h("span.bar", { vars: { share }, "aria-hidden": true });

function searchBox(label, value, changed) {
  const oninput = (event) => changed(event.target.value);
  return h("input", { type: "search", "aria-label": label, placeholder: label, value, oninput });
}

function menu(label, options, chosen, changed) {
  return h(
    "select",
    { "aria-label": label, onchange: (event) => changed(event.target.value) },
    options.map(([value, text]) =>
      h("option", { value, selected: value === chosen ? "" : null }, text),
    ),
  );
}

/** Mark one button of `group` as chosen, and make it the group's one stop for the Tab key. */
function choose(group, button) {
  for (const other of group.querySelectorAll('[aria-pressed="true"], [tabindex="0"]')) {
    other.setAttribute("aria-pressed", false);
    other.tabIndex = -1;
  }
  button.setAttribute("aria-pressed", true);
  button.tabIndex = 0;
}

/** Let the arrow keys, Home and End move among `rows` of buttons, in which null is a hole. */
function arrowKeys(container, rows, { columns = false } = {}) {
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  container.addEventListener("keydown", (event) => {
    let row = rows.findIndex((buttons) => buttons.includes(event.target));
    if (row < 0 || event.altKey || event.metaKey) return;
    let column = rows[row].indexOf(event.target);
    let next;
    if (event.key === "Home") next = rows[row].find(Boolean);
    else if (event.key === "End") next = rows[row].findLast(Boolean);
    else if (event.key in steps) {
      const [down, right] = columns ? [...steps[event.key]].reverse() : steps[event.key];
      do {
        row += down;
        column += right;
        next = rows[row]?.[down ? Math.min(column, rows[row].length - 1) : column];
      } while (next === null);
    } else return;
    event.preventDefault();
    if (!next) return;
    event.target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  });
}

/** Wrap an element that scrolls in a frame, which says so whenever some of it is out of sight. */
const frame = (scroller) => h("div.frame", null, scroller);

function markFrames() {
  const arrows = (position, hidden, back, forth) =>
    hidden > 2 ? `${position > 1 ? back : ""}${position < hidden - 1 ? forth : ""}` : "";
  const marks = [...document.querySelectorAll(".frame > *")].map((node) => [
    node.parentNode.dataset,
    arrows(node.scrollLeft, node.scrollWidth - node.clientWidth, "←", "→"),
    arrows(node.scrollTop, node.scrollHeight - node.clientHeight, "↑", "↓"),
  ]);
  for (const [dataset, across, down] of marks) Object.assign(dataset, { across, down });
}

/** Show some `content` under a label, with a button that copies it. */
function copyBox(label, what, content, shown = content) {
  const select = () => getSelection().selectAllChildren(text);
  const onkeydown = (event) => {
    if (event.key !== "a" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    select();
  };
  const props = { tabindex: 0, role: "region", "aria-label": label, onkeydown };
  const text = h("pre", props, shown);
  const status = h("span.note", { role: "status" });

  async function onclick() {
    for (const other of document.querySelectorAll(".copyable [role=status]")) fill(other);
    try {
      await navigator.clipboard.writeText(content);
      fill(status, "Copied");
    } catch {
      // A page that is served over plain HTTP, or in a frame, has no clipboard.
      text.focus();
      select();
      fill(status, "Selected: press Ctrl+C or ⌘C");
    }
  }

  const button = { type: "button", "aria-label": `Copy ${what}`, onclick };
  return h(
    "div.copyable",
    null,
    h("div.title", null, h("h3", null, label), status, h("button.copy", button, "Copy")),
    frame(text),
  );
}

function inSight(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

/** Join nodes with commas. */
const listed = (nodes) => nodes.flatMap((node, index) => (index ? [", ", node] : [node]));

/** Return the texts that occur more than once. */
function repeated(texts) {
  const seen = new Set();
  return new Set(texts.filter((text) => seen.has(text) || !seen.add(text)));
}
