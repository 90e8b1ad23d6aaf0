// The terms that the reader has collected, and the command and YAML that they leave as.

const collected = new Set();

const shellWord = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`);
const yamlWord = (word) =>
  /^[a-z][\w-]*(:[\w-]+)?$/i.test(word) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(word)
    ? word
    : JSON.stringify(word);

function asArguments(chosen) {
  const files = new Set(chosen.map((term) => vocabularies.get(term.prefix).file).filter(Boolean));
  const options = [...files].flatMap((file) => ["--vocabulary", file]);
  return [...chosen.map((term) => term.word), ...options].map(shellWord).join(" ");
}

function asYaml(chosen) {
  const [top, inner] = [["detail: brief"], []];
  for (const [name, { keys }] of channels) {
    const words = chosen.filter((term) => term.channel === name).map((term) => yamlWord(term.word));
    if (words.length) (keys[1] ? inner : top).push(`${keys.at(-1)}: [${words.join(", ")}]`);
  }
  for (const term of chosen.filter((one) => one.axis))
    inner.push(`${yamlWord(term.axis)}: ${yamlWord(term.word)}`);
  const disposition = inner.length ? ["disposition:", ...inner.map((line) => `  ${line}`)] : [];
  return [...top, ...disposition, ""].join("\n");
}

/** Return a warning for each pair of terms that oppose. */
function warnings(chosen) {
  return chosen.flatMap((a, index) =>
    chosen.slice(index + 1).map((b) => {
      const said = clash(a, b);
      if (!said && !opposes(a.id, b.id)) return null;
      return h(
        "p.fault",
        null,
        h("strong", null, `${a.name} opposes ${b.name}. `),
        said ? clashText(said) : "An agent has room for only one of them.",
      );
    }),
  );
}

/** Show the collection. `toggle` takes a term out of it. */
function collection(toggle) {
  const chosen = [...collected].map((id) => terms.get(id));
  const title = h("h3", null, "Your personality");
  if (!chosen.length)
    return [title, h("p.note", null, "Tick terms in the list, and they leave here as a command or as YAML.")];
  const remove = (term) =>
    h(
      "button.chip",
      { type: "button", "aria-label": `Remove ${term.name}`, onclick: () => toggle(term) },
      `${term.name} ×`,
    );
  const words = asArguments(chosen);
  return [
    title,
    h("p.chips", null, chosen.map(remove)),
    h("div.warnings", { role: "alert" }, warnings(chosen)),
    copyBox("See its prompt", "the command for its prompt", `habitus render ${words} --detail brief`),
    copyBox("Give it to an agent's file", "the command for a file", `habitus apply FILE ${words}`),
    copyBox("Or put it in a descriptor", "the YAML", asYaml(chosen)),
  ];
}
