"""A model's narrative in place of the disposition, accepted only if it keeps what matters."""

import os
import re
from collections.abc import Iterable
from typing import Literal

import attrs

from habitus import Agent, Catalog, Descriptor, Passage, RenderOptions, Section, resolve
from habitus.addon import (
    CHANNELS,
    SECTION_KEYS,
    Prompt,
    build_prompt,
    is_prompt,
    join_words,
    markdown,
    prose,
    warn,
)

from ._cache import key_of
from ._errors import ModelError
from ._model import Model
from ._opening import cache_at
from ._request import Request

_WRITERS = {"markdown": markdown, "prose": prose}
# The sections that hold the author's and the caller's own words. No model sees or alters them.
# Examples and house words are such words too: a paraphrase would spoil them.
_VERBATIM = {*SECTION_KEYS, "emphasis", "house-words"} - {"how-you-operate"}
_MAX_TOKENS = 640
_TASK = """\
Below are notes on an agent's personality.

{notes}
Rewrite the notes as one flowing paragraph of under 200 words, addressed to the agent as "you". \
Use no headings, lists or numbers, and invent nothing. The paragraph must contain every one of \
these phrases, word for word:

{phrases}

Reply with the paragraph alone."""


def enrich(
    agent: Descriptor | Agent,
    model: Model,
    format: Literal["markdown", "prose"] = "markdown",
    *,
    goal: str | None = None,
    resources: Iterable[str] = (),
    context: str | None = None,
    catalog: Catalog | None = None,
) -> str:
    """Return the agent's prompt, with its disposition rewritten by `model` as narrative.

    If the call fails or the narrative drops a lead or a hint, this warns and returns the plain
    prompt. Only an accepted narrative is cached.
    """
    draft = _Draft.of(
        agent, RenderOptions(goal=goal, resources=resources, context=context), catalog
    )
    try:
        return _WRITERS[format](draft.with_narrative(_narrative(draft, model)))
    except ModelError as error:
        warn(f"{draft.prompt.agent.id}: the plain prompt is used, because {error}")
        return _WRITERS[format](draft.prompt)


def cached_enrichment(
    agent: Descriptor | Agent,
    format: Literal["markdown", "prose"] = "markdown",
    *,
    goal: str | None = None,
    resources: Iterable[str] = (),
    context: str | None = None,
    cache: bool | str | os.PathLike[str] = True,
    catalog: Catalog | None = None,
) -> str | None:
    """Return what `enrich` last made of this disposition, or None. No model is opened or called.

    All but the narrative is rendered afresh, and a changed disposition has no narrative.
    """
    draft = _Draft.of(
        agent, RenderOptions(goal=goal, resources=resources, context=context), catalog
    )
    store = cache_at(cache)
    for narrative in store.get([draft.key()]).values() if store else ():
        return _WRITERS[format](draft.with_narrative(narrative))
    return None


def is_earlier_result(text: str, agent: Descriptor, catalog: Catalog) -> bool:
    """Say whether all of `text` is a prompt that Habitus wrote, enriched or plain."""
    draft = _Draft.of(agent, RenderOptions(), catalog)
    title = re.escape(draft.prompt.phrase("narrative-title"))
    told = re.search(rf"^(?:## {title}\n\n|{title}\.\s)((?:.+\n?)+)\n*", text, re.M)
    if not told:
        return is_prompt(text, [draft.prompt], prose=True)
    rest = text.replace(told[0], "", 1)
    if rest.strip() and not is_prompt(rest, [draft.prompt], prose=True):
        return False
    # A narrative is in a model's words. It is known by the closing line after it, or else by
    # naming all that a narrative must.
    closing = draft.prompt.phrase("job-first")
    return closing in " ".join(rest.split()) or bool(draft.sections and not draft.dropped(told[1]))


@attrs.frozen(kw_only=True)
class _Draft:
    """A plain prompt, with the part that is to be rewritten and the phrases that must survive."""

    prompt: Prompt
    sections: tuple[Section, ...]
    names: tuple[str, ...]
    hints: tuple[str, ...]

    @classmethod
    def of(
        cls, agent: Descriptor | Agent, options: RenderOptions, catalog: Catalog | None
    ) -> "_Draft":
        agent = agent if isinstance(agent, Agent) else resolve(agent, catalog=catalog)
        prompt = build_prompt(agent, options)
        agent = prompt.agent  # Its labels are in the prompt's language.
        sections = tuple(
            attrs.evolve(section, passages=passages)
            for section in prompt.sections
            if (passages := [p for p in section.passages if not _is_verbatim(section, p)])
        )
        setting = [name for name, channel in CHANNELS.items() if channel.axes == "sets"]
        heaviest = {share.term.prefix: share.term for share in reversed(agent.shares(*setting))}
        others = (share.term for share in agent.shares() if share.term.channel not in setting)
        names = [term.label for term in (*heaviest.values(), *others)]
        names += [values[0].label for values in agent.axes.values()]
        # A lead that yielded to a hard limit must not come back through the narrative.
        notes = prose(attrs.evolve(prompt, sections=sections)).casefold()
        names = [
            name for name in names if re.search(rf"(?<![\w-]){re.escape(name.casefold())}", notes)
        ]
        # A hint is a passage that can be switched off by its key; its first sentence is its gist.
        hints = [
            re.split(r"[.:;!?](?:\s|$)", passage.text)[0]
            for section in sections
            for passage in section.passages
            if passage.key and not passage.label
        ]
        return cls(
            prompt=prompt, sections=sections, names=tuple(dict.fromkeys(names)), hints=tuple(hints)
        )

    @property
    def request(self) -> Request:
        notes = prose(attrs.evolve(self.prompt, sections=self.sections))
        phrases = "\n".join(f"- {phrase}" for phrase in (*self.hints, *self.names))
        task = _TASK.format(notes=notes, phrases=phrases)
        if self.prompt.agent.descriptor.language:
            task += " Write it in the language of the notes."
        return Request(user=task, max_tokens=_MAX_TOKENS)

    def key(self, *model: str) -> str:
        return key_of("enrichment", self.request.user, *model)

    def dropped(self, narrative: str) -> list[str]:
        text = " ".join(narrative.casefold().replace("*", "").split())

        def has(phrase: str, ending: str = "") -> bool:
            # "semi-autonomous" doesn't keep "autonomous", but "strictly" keeps "strict".
            return bool(re.search(rf"(?<![\w-]){re.escape(phrase.casefold())}{ending}", text))

        return [name for name in self.names if not has(name, r"(ly)?(?!\w)")] + [
            hint for hint in self.hints if not all(map(has, _gist(hint)))
        ]

    def with_narrative(self, narrative: str) -> Prompt:
        sections, kept, place = list[Section](), list[Passage](), 0
        for section in self.prompt.sections:
            if section.key in _VERBATIM:
                sections.append(section)
            else:
                kept += [passage for passage in section.passages if _is_verbatim(section, passage)]
                place = len(sections)
        title = self.prompt.phrase("narrative-title")
        told = Section(key="disposition", title=title, passages=[narrative, *kept])
        return attrs.evolve(self.prompt, sections=(*sections[:place], told, *sections[place:]))


def _is_verbatim(section: Section, passage: Passage) -> bool:
    is_delegation = section.key == "how-you-operate" and not (
        passage.bullet or passage.text.endswith(":")
    )
    return section.key in _VERBATIM or passage.required or is_delegation


def _gist(hint: str) -> list[str]:
    """The stems of a hint's last long word or pair, which makes its point; the rest may change."""
    pairs = re.findall(r"(?:(\w{6,}) (?:and )?)?(\w{6,})", hint)
    return [word[:6] for word in pairs[-1] if word] if pairs else [hint]


def _narrative(draft: _Draft, model: Model) -> str:
    if not draft.sections:
        raise ModelError("it has no disposition to rewrite.")
    store, key = model._cache, draft.key(model.spec, model.fingerprint)
    narrative: str | None = store.get([key]).get(key) if store else None
    if narrative is None:
        [reply] = model.ask([draft.request], cache=False)
        if reply.refused or not reply.text.strip():
            raise ModelError(f"{model.spec} wrote no narrative.")
        if reply.truncated:
            raise ModelError(f"the narrative by {model.spec} was cut off.")
        # Asked again for what it dropped, a small model loses other hints or copies its notes.
        if dropped := draft.dropped(reply.text):
            missing = join_words(map(repr, dropped))
            raise ModelError(f"the narrative by {model.spec} dropped {missing}.")
        # As one paragraph, it can't open a section of its own.
        narrative = " ".join(reply.text.split()).lstrip("# ")
    if store:
        store.put(key, narrative)
        store.put(draft.key(), narrative)
    return narrative
