"""What a translation lacks: in one prompt, and in a whole file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

import attrs

from habitus._files.folding import fold_word
from habitus._problems import Findings, Problem, join_words, quote
from habitus._render.concepts import concepts_of
from habitus._render.emphasis import EMPHASIS, HOUSE_WORDS
from habitus._render.matching import PLACEHOLDER, Place, lacking, match, section_of
from habitus._render.personality import section_key
from habitus._render.sections import Prompt
from habitus._render.stated import CORE_SECTIONS
from habitus._render.text import markdown
from habitus._render.translating import Language, TranslatedAgent, target_of, translations_in
from habitus._vocabulary.catalog import Catalog, host_of, lookup_of
from habitus._vocabulary.terms import Term, Vocabulary
from habitus._vocabulary.translations import CORE, Translation, label_translations


def gaps_in(prompt: Prompt) -> list[Problem]:
    """Return the faults of the user's translations, and one warning for all that stays English."""
    agent = prompt.agent
    if not isinstance(agent, TranslatedAgent):
        message = (
            f"{quote(agent.descriptor.language)} is not a language tag, such as 'de' or 'pt-BR', "
            "so the prompt is in English."
        )
        return [agent.descriptor.problem(message, ("language",), code="bad-value")]
    language = agent.language
    gaps = [] if language.tag.partition("-")[0] == "en" else list(_gaps(prompt, agent))
    if not gaps:
        return list(language.faults)
    message = (
        f"some text has no translation into {language.tag!r}, and stays English: that of "
        f"{join_words(gaps)}. Add a translation file with --vocabulary."
    )
    problem = Problem(message=message, code="untranslated", data={"language": language.tag})
    return [*language.faults, problem]


def _gaps(prompt: Prompt, agent: TranslatedAgent) -> Iterator[str]:
    language = agent.language
    said, terms = markdown(prompt).casefold(), list(_terms(agent))
    if any(_occurs(text, said) for text in lacking(None, language.texts(CORE), {}).values()):
        yield "the core"
    prefixes = {term.prefix for term in terms}
    prefixes.update(prefix for section in prompt.sections for prefix in section.covers)
    listings = [
        listing
        for listing in lookup_of(agent.catalog).listings
        if listing.prefix in prefixes or not agent.axes.keys().isdisjoint(listing.axes)
    ]
    titled = {*CORE_SECTIONS, EMPHASIS, HOUSE_WORDS, *language.titles}
    for vocabulary in (listing.vocabulary for listing in listings):
        titled.add(section_key(vocabulary))
        if _is_the_users_own(vocabulary, language):
            continue
        used = {"", *(fold_word(term.value) for term in terms if term.prefix == vocabulary.prefix)}
        missing = lacking(vocabulary, language.texts(vocabulary.prefix), language.titles)
        if any(place.term in used and _occurs(text, said) for place, text in missing.items()):
            yield vocabulary.prefix
            titled.update(s.key for s in prompt.sections if vocabulary.prefix in s.covers)
    yield from (f"the title {s.title!r}" for s in prompt.sections if s.key not in titled)


def _terms(agent: TranslatedAgent) -> Iterator[Term]:
    shares = (*agent.shares(), *agent.inherited, *agent.shares(stated=True))
    yield from (share.term for share in shares)
    yield from (value.term for values in agent.axes.values() for value in values if value.term)
    yield from concepts_of(agent)
    yield from [agent.slot] if agent.slot else []


def _is_the_users_own(vocabulary: Vocabulary, language: Language) -> bool:
    """Say whether it is a loose file with no sign of being in another language than the prompt.

    Like a briefing, such a file is taken to be written as its user wants it.
    """
    catalog = language.original
    return not (
        vocabulary.plugin in host_of(catalog).plugins
        or any(target_of(file, catalog) == vocabulary.prefix for file in translations_in(catalog))
        or label_translations(vocabulary)
    )


def _occurs(text: str, said: str) -> bool:
    """Say whether a text is in a prompt, whatever its placeholders were filled with."""
    pieces = filter(None, map(str.strip, PLACEHOLDER.split(text.casefold())))
    return all(re.search(rf"(?<!\w){re.escape(piece)}(?!\w)", said) for piece in pieces)


def check_translation(translation: Translation, catalog: Catalog, findings: Findings) -> None:
    """Add to `findings` an error for each text that doesn't fit, and a warning for each gap."""
    target = target_of(translation, catalog)
    if isinstance(target, Problem):
        findings.errors.append(target)
        return
    vocabulary = None if target == CORE else catalog.vocabulary(target)
    found, problems = match(translation, vocabulary)
    findings.errors += problems
    plugin = vocabulary and host_of(catalog).plugins.get(vocabulary.plugin)
    if vocabulary and not (plugin and "habitus_sections" in plugin.hooks):
        for key in sorted(translation.sections.keys() - {section_of(vocabulary)}):
            message = f"the original's section has the key {section_of(vocabulary)!r}."
            problem = translation.source.problem(message, ("sections", key), code="bad-translation")
            findings.errors.append(problem)
    missing = lacking(vocabulary, found, translation.sections)
    start = translation.source.problem("", code="untranslated")
    findings.warnings += [attrs.evolve(start, message=text) for text in _listed(missing)]


def _listed(missing: Mapping[Place, str]) -> Iterator[str]:
    for place, text in missing.items():
        key = "" if place.field in ("habits", "neutral", "examples") else place.key
        where = ".".join(filter(None, (place.term, place.field, key)))
        yield f"{where} has no translation: {text!r}"
