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

const address = (view, state) => `#${view}?${new URLSearchParams(state)}`;

/** Keep what is on show in the address, so that it can be reloaded and shared. */
function remember(view, state) {
  try {
    history.replaceState(null, "", address(view, state));
  } catch {
    // Sandboxed frames refuse, and so do browsers that limit how often this is done.
  }
}
