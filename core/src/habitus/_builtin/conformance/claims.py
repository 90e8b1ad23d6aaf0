"""The conformance checks that a plugin takes over nothing of another's."""

from __future__ import annotations

from collections.abc import Iterator

from habitus import Catalog, Descriptor, HabitusError, Problem, render
from habitus._kernel import Offer, Plugin, host_of, quote, readers_for, refusals
from habitus.addon import Reader

_SAMPLE = {"agentId": "sample", "name": "Sample", "description": "Helps.", "briefing": "Be brief."}


def claim_faults(plugin: Plugin, catalog: Catalog) -> Iterator[Problem]:
    """Yield each name that a plugin claims from another, and each kind of file that it takes."""
    host = host_of(catalog)
    for refusal in refusals(host):
        if refusal.plugin is plugin:
            yield Problem(message=f"{plugin}: {refusal} Choose another name.", code="name-taken")
    readers = list(host.offers("habitus_readers", Reader))
    for theirs in readers:
        senior = theirs.plugin is not None and theirs.plugin.seniority < plugin.seniority
        if senior or not theirs.is_installed:
            for ours in _takers(theirs, plugin, readers, catalog):
                message = (
                    f"{plugin}: its reader {quote(ours.record.name)} takes the "
                    f"{theirs.record.name} files of {theirs.owner}. Return None for a file that "
                    "is not your kind, or set fallback=True."
                )
                yield Problem(message=message, code="nonconforming")


def _takers(
    theirs: Offer[Reader], plugin: Plugin, readers: list[Offer[Reader]], catalog: Catalog
) -> Iterator[Offer[Reader]]:
    """Yield the plugin's readers that are asked before another, and take a file in its format."""
    folder = "".join(f"/{name}" for name in theirs.record.folders[:1])
    for suffix in theirs.record.suffixes:
        file = f"{folder}/sample{suffix}"
        order = readers_for(file, readers, named=True)
        for ours in order[: order.index(theirs)]:
            if ours.plugin is plugin and _takes(ours, theirs.record.name, file, catalog):
                yield ours


def _takes(reader: Offer[Reader], format: str, file: str, catalog: Catalog) -> bool:
    try:
        text = render(Descriptor.from_dict(_SAMPLE), format, catalog=catalog)
    except HabitusError:  # Nothing writes this format, so there is no file to try.
        return False
    try:
        found = reader.call("read", _is_given, text, file, catalog=catalog, warn=_is_given)
    except HabitusError as error:
        # A reader that breaks is passed over, but one that finds fault has taken the file.
        return error.problems[0].code != "plugin-failed"
    return bool(found)


def _is_given(result: object) -> bool:
    return result is not None
