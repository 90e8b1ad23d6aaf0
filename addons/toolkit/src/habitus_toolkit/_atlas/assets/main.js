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
  nav.append((view.link = h("a", { href: `#${name}` }, view.label)));

function route() {
  const [name, query] = location.hash.slice(1).split("?");
  const comparable = data.matrices.plugin.pairs.length > 0;
  const view = views.get(name) ?? views.get(comparable ? "matrix" : "terms");
  const focused = main.contains(document.activeElement) && document.activeElement;
  for (const other of views.values())
    other.link.setAttribute("aria-current", other === view && "page");
  document.title = `${view.label} · Habitus atlas`;
  fill(main, view.draw(new URLSearchParams(query)));
  if (focused) {
    main.tabIndex = -1;
    (document.getElementById(focused.id) ?? main).focus({ preventScroll: true });
  }
  for (const chosen of main.querySelectorAll('.cell[aria-pressed="true"]')) {
    chosen.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  scrollTo(0, 0);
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
