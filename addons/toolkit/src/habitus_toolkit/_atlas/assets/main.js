// Navigation and the theme.

const views = new Map([
  ["matrix", { label: "Matrix", draw: matrixView }],
  ["graph", { label: "Graph", draw: graphView }],
  ["terms", { label: "Terms", draw: termsView }],
]);
if (data.agents.length) views.set("agents", { label: "Agents", draw: agentsView });

const main = document.querySelector("main");
const nav = document.querySelector("nav");
for (const [name, view] of views)
  nav.append((view.link = h("a", { href: `#${name}`, id: `to-${name}` }, view.label)));

/** Whether a node is on the screen, with nothing lying over it. */
function inClear(node) {
  const { left, width, bottom } = node.getBoundingClientRect();
  return inSight(node) && node.contains(document.elementFromPoint(left + width / 2, bottom - 2));
}

/** Say which agents are not on the page, so that nobody takes the rest for the whole team. */
function missingAgents() {
  const title = `Agents are missing from this page: ${count(data.errors.length, "error")}`;
  const items = data.errors.map((error) => h("li", null, error));
  return (
    items.length &&
    h("div.fault.errors", { role: "alert" }, h("strong", null, title), frame(h("ul", null, items)))
  );
}

function route() {
  const [name, query] = location.hash.slice(1).split("?");
  const comparable = data.matrices.plugin.pairs.length > 0;
  const view = views.get(name) ?? views.get(comparable ? "matrix" : "terms");
  const focused = main.contains(document.activeElement) && document.activeElement;
  for (const other of views.values())
    other.link.setAttribute("aria-current", other === view && "page");
  if (views.has(name)) view.link.href = location.hash;
  document.title = `${view.label} · Habitus atlas`;
  fill(main, missingAgents(), view.draw(new URLSearchParams(query)));
  if (focused) {
    main.tabIndex = -1;
    (document.getElementById(focused.id) ?? main).focus({ preventScroll: true });
  }
  markFrames();
  const chosen = [...main.querySelectorAll('[aria-pressed="true"]')];
  for (const node of chosen) node.scrollIntoView({ block: "nearest", inline: "nearest" });
  scrollTo(0, history.state?.scrollY ?? 0);
  // Where the address names a node or a pair, that is what the reader came for.
  const sought = /(^|&)(node|x)=/.test(query) && chosen.at(-1);
  if (sought && !history.state && !inClear(sought)) sought.scrollIntoView({ block: "center" });
}

const themeButton = document.getElementById("theme");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function setDark(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  themeButton.setAttribute("aria-pressed", dark);
}

themeButton.addEventListener("click", () =>
  setDark(document.documentElement.dataset.theme !== "dark"),
);
prefersDark.addEventListener("change", () => setDark(prefersDark.matches));
addEventListener("hashchange", route);
addEventListener("resize", markFrames);
addEventListener("scroll", markFrames, { capture: true });
new MutationObserver(markFrames).observe(main, { childList: true, subtree: true });

fill(
  document.getElementById("totals"),
  [
    count(vocabularies.size, "vocabulary", "vocabularies"),
    count(terms.size, "term"),
    count(axes.size, "axis", "axes"),
  ].join(" · "),
);
setDark(prefersDark.matches);
route();
