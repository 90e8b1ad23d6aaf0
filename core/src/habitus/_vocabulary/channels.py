"""The channels through which terms enter an agent. Each is one record, and code loops over them."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from typing import Any, Literal, TypeVar

import attrs

from habitus._frozen import FrozenMap

T = TypeVar("T")

ChannelName = Literal["role", "profile", "style", "conduct", "axis", "concept"]
"""What a vocabulary's terms are: those of a channel, the values of axes, or plain concepts."""


@attrs.frozen(kw_only=True, eq=False)
class Channel:
    """One kind of weighted term that a descriptor can hold.

    Attributes:
        name: What a vocabulary file gives as its ``channel``.
        noun: What people call one of its terms.
        keys: The keys that lead to its terms in a descriptor file.
        field: The same in a `Descriptor`, as a dotted name.
        vocabulary_field: The `Descriptor`'s field that names the vocabulary to try first.
        plural: The `Agent`'s field, and the key in JSON, that lists its terms.
        rank: Of two sentences that oppose, the one whose channel has the higher rank is said.
        axes: Whether its terms set an agent's axes, only lean on them, or have nothing to do
            with them.
        faceted: Whether its terms each settle a matter of their own, such as length or warmth,
            and so add to one another. Otherwise they are alternatives, which share one whole.
        warns: Whether the user is warned when one of its terms loses a sentence.
    """

    name: ChannelName
    noun: str
    keys: tuple[str, ...]
    field: str
    vocabulary_field: str | None
    plural: str
    rank: int
    axes: Literal["sets", "leans", None]
    faceted: bool
    warns: bool = False

    def written(self, descriptor: Any) -> tuple[Any, ...]:
        """Return a descriptor's `Weighted` words in this channel."""
        words: tuple[Any, ...] = operator.attrgetter(self.field)(descriptor)
        return words

    def preferred(self, descriptor: Any) -> str | None:
        """Return the vocabulary that a descriptor names for this channel, if it names one."""
        return getattr(descriptor, self.vocabulary_field) if self.vocabulary_field else None

    def rewritten(self, descriptor: T, words: Any) -> T:
        """Return a descriptor with other words in this channel."""
        part, _, name = self.field.rpartition(".")
        if part:
            name, words = part, attrs.evolve(getattr(descriptor, part), **{name: words})
        return attrs.evolve(descriptor, **{name: words})  # type: ignore[misc]


CHANNELS: Mapping[str, Channel] = FrozenMap(
    (channel.name, channel)
    for channel in (
        Channel(
            name="role",
            noun="role",
            keys=("roles",),
            field="roles",
            vocabulary_field="slot_vocabulary",
            plural="roles",
            rank=2,
            axes="leans",
            faceted=False,
        ),
        Channel(
            name="profile",
            noun="profile term",
            keys=("disposition", "dispositionProfile"),
            field="disposition.profile",
            vocabulary_field="disposition_vocabulary",
            plural="profile",
            rank=1,
            axes="sets",
            faceted=False,
        ),
        Channel(
            name="style",
            noun="style",
            keys=("disposition", "styleProfile"),
            field="disposition.style",
            vocabulary_field="style_vocabulary",
            plural="styles",
            rank=3,
            axes=None,
            faceted=True,
        ),
        Channel(
            name="conduct",
            noun="conduct term",
            keys=("disposition", "conduct"),
            field="disposition.conduct",
            vocabulary_field=None,
            plural="conduct",
            rank=4,
            axes="leans",
            faceted=True,
            warns=True,
        ),
    )
)
"""Every channel, by name, in the order in which an agent lists its terms."""

FACETED = frozenset(name for name, channel in CHANNELS.items() if channel.faceted)
DISPOSITION_KEYS = tuple(c.keys[1] for c in CHANNELS.values() if c.keys[0] == "disposition")
