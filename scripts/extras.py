"""Record each extra's terms and commands, so that the core alone can say where one comes from."""

from __future__ import annotations

import json

import habitus
from habitus._plugins.extras import DATA
from habitus._vocabulary.catalog import host_of
from habitus.addon import Command, fold_word


def text() -> str:
    """Return the file's text, from the plugins that the bundle installs."""
    catalog = habitus.Catalog()
    offers = host_of(catalog).own_offers("habitus_commands", Command)
    extras = {}
    for plugin in catalog.plugins:
        own = [v for v in catalog.vocabularies if v.plugin == plugin.name]
        words = [word for v in own for word in (v.prefix, v.uri, *v.shorthands)]
        words += [word for v in own for term in v.terms for word in (term.value, *term.aliases)]
        names = [offer.record.name for offer in offers if offer.plugin is plugin]
        # The core has a group "vocab" of its own, to which an add-on may add.
        commands = [name if name.startswith("vocab ") else name.split()[0] for name in names]
        if plugin.distribution == "habitus" and (words or commands):
            extras[plugin.name.removeprefix("addon-")] = {
                "words": " ".join(sorted(set(map(fold_word, words)))),
                "commands": " ".join(sorted(set(map(fold_word, commands)))),
            }
    return json.dumps(extras, indent=2, sort_keys=True) + "\n"


if __name__ == "__main__":
    DATA.write_text(text(), "utf-8")
