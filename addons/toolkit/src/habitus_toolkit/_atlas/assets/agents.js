// Agents side by side, and what they amount to as a team.

const SIDE_BY_SIDE = 6;

const sharedNames = repeated(data.agents.map((agent) => fold(agent.name)));
for (const agent of data.agents) {
  if (sharedNames.has(fold(agent.name)) && agent.name !== agent.id) agent.name += ` (${agent.id})`;
}

function agentsView(state) {
  const asked = data.agents.filter((agent) => state.getAll("agent").includes(agent.id));
  const chosen = new Set(state.has("agent") ? asked : data.agents.slice(0, SIDE_BY_SIDE));
  const body = h("div");

  function draw() {
    const agents = data.agents.filter((agent) => chosen.has(agent));
    fill(body, agents.length ? agentTable(agents) : empty("Choose an agent."));
  }

  const choice = (agent) => {
    const onchange = () => {
      if (!chosen.delete(agent)) chosen.add(agent);
      // An empty id tells a choice of none from no choice.
      const ids = chosen.size ? [...chosen].map(({ id }) => id) : [""];
      remember(
        "agents",
        ids.map((id) => ["agent", id]),
      );
      draw();
    };
    const box = h("input", { type: "checkbox", checked: chosen.has(agent) ? "" : null, onchange });
    return h("label", { title: agent.id }, box, agent.name);
  };
  draw();
  return [
    heading(
      "How do the agents differ?",
      "Their weights on each axis, with the heaviest in bold, above the prompts that they get.",
    ),
    glossary(),
    data.agents.length > 1 &&
      frame(
        h(
          "div.choices",
          { role: "group", "aria-label": "Agents to show" },
          data.agents.map(choice),
        ),
      ),
    body,
    data.team
      ? teamFindings(data.team)
      : data.agents.length > 1 &&
        heading("As a team", "There are too many to analyse here. Try habitus team."),
  ];
}

function agentTable(agents) {
  const valuesOf = (agent, axis) =>
    Object.hasOwn(agent.axes, axis.key) ? agent.axes[axis.key] : [];
  const share = (agent, axis, value) => {
    const values = valuesOf(agent, axis);
    const found = values.find((item) => item.term === value);
    const lead = found === values[0];
    const stated = agent.stated.includes(axis.key);
    return h(
      "td",
      null,
      found &&
        h(
          `div.share.${lead ? "lead" : ""}`,
          { title: stated ? "Stated" : `From ${found.from.join(", ")}` },
          bar(found.weight),
          h(
            "span.figure",
            null,
            weight(found.weight),
            stated && "*",
            lead && h("span.unseen", null, " lead"),
          ),
        ),
    );
  };
  const group = (axis) => {
    const used = new Set(agents.flatMap((agent) => valuesOf(agent, axis).map((item) => item.term)));
    const row = ({ value }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, valueLink(axis.key, value)),
        agents.map((agent) => share(agent, axis, value)),
      );
    return (
      used.size &&
      h(
        "tbody",
        null,
        h(
          "tr.axis",
          null,
          h("th", { scope: "rowgroup" }, axis.label),
          h("td", { colspan: agents.length }),
        ),
        axis.values.filter(({ value }) => used.has(value)).map(row),
      )
    );
  };
  const head = (agent) =>
    h(
      "th",
      { scope: "col" },
      h("strong", null, agent.name),
      h(
        "span.note",
        null,
        agent.terms.map((id, index) => [index && " · ", termLink(id)]),
      ),
    );
  return h(
    "section.card",
    null,
    frame(
      h(
        "div.scroll",
        { tabindex: 0, role: "region", "aria-label": "Axes" },
        h(
          "table.agents",
          { vars: { columns: agents.length } },
          h("thead", null, h("tr", null, h("td"), agents.map(head))),
          data.axes.map(group),
        ),
      ),
    ),
    agents.some((agent) => agent.stated.length) &&
      h("p.note", null, "* Stated by the author. The rest is derived from the profile."),
    h("div.prompts", null, agents.map(promptBox)),
  );
}

const promptBox = ({ name, prompt }) =>
  copyBox(`Prompt of ${name}`, `the prompt of ${name}`, prompt, promptText(prompt));

/** Keep a prompt's every character, and make its headings easy to find. */
function promptText(text) {
  return text.split(/^(#{1,6} .*)$/m).map((part, index) => (index % 2 ? h("b", null, part) : part));
}

function teamFindings(team) {
  const names = new Map(data.agents.map((agent) => [agent.id, agent.name]));
  const both = (pair) => `${names.get(pair.a)} and ${names.get(pair.b)}`;
  const card = (title, items, whole = items.length, layout = "") =>
    h(
      `section.card.${layout}`,
      null,
      h("h3", null, title),
      items.length
        ? h(
            "ul",
            null,
            items.map(([first, second]) => h("li", null, first, h("span.note", null, second))),
          )
        : h("p.note", null, "None."),
      whole > items.length &&
        h(
          "p.note",
          null,
          `And ${number(whole - items.length)} more, which habitus team --format json lists.`,
        ),
    );
  const roles = [
    ...team.roles.map(({ role, agents }) => [
      termLink(role),
      Object.keys(agents)
        .map((id) => names.get(id))
        .join(", "),
    ]),
    ...team.gaps.map((role) => [termLink(role), h("span.differ", null, "○ gap")]),
  ];
  const friction = team.friction.map((pair) => [
    both(pair),
    listed(
      pair.clashes.map(({ axis, a, b }) => [valueLink(axis, a), " meets ", valueLink(axis, b)]),
    ),
  ]);
  const alike = team.nearDuplicates.map((pair) => [
    both(pair),
    `distance ${weight(pair.distance)}`,
  ]);
  const additions = team.additions.map(({ term, fillsGap, brings }) => [
    termLink(term),
    listed([
      ...(fillsGap ? ["a missing role"] : []),
      ...brings.map(({ axis, value }) => valueLink(axis, value, terms.get(term).prefix)),
    ]),
  ]);
  return [
    heading(
      "As a team",
      `All ${data.agents.length} agents together. Friction is advice, not a prediction.`,
    ),
    h(
      "div.findings",
      null,
      roles.length &&
        card(`Roles: ${team.roles.length} of ${roles.length}`, roles.slice(0, 24), roles.length),
      card("Would add most", additions, team.totals.additions),
      card("Likely friction", friction, team.totals.friction, "stacked"),
      card("Near-duplicates", alike, team.totals.nearDuplicates),
    ),
  ];
}
