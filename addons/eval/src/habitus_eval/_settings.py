"""What the user chose for one evaluation."""

from typing import Literal

import attrs

from habitus import Descriptor, HabitusError, Vocabulary
from habitus_models import Model

from ._questionnaire import Questionnaire, Split, own_questionnaire
from ._scale import Method, check_method

Detail = Literal["standard", "brief"]


@attrs.frozen(kw_only=True)
class Settings:
    """The arguments of `evaluate`, which explains them.

    Attributes:
        judges: Those that the user named; none, if each agent gets its defaults.
        given: The user's items.
        ablates: Whether each part of the prompt is left out in turn.
    """

    model: Model
    judge_model: Model
    judges: tuple[str, ...] = ()
    given: Questionnaire | None = None
    split: Split | None = None
    method: Method = "agent"
    detail: Detail | None = None
    reply_tokens: int | None = None
    prompt: str | None = None
    turns: int | None = None
    after: Descriptor | None = None
    ablates: bool = False
    _files: dict[str, Questionnaire] = attrs.field(factory=dict, init=False, repr=False)

    def __attrs_post_init__(self) -> None:
        check_method(self.method)
        if self.reply_tokens is not None and self.reply_tokens < 1:
            raise HabitusError(f"a reply needs at least 1 token, not {self.reply_tokens}.")
        if self.detail and self.prompt is not None:
            raise HabitusError("--detail shapes the rendered prompt, which --prompt replaces.")

    def questionnaire(self, vocabulary: Vocabulary) -> Questionnaire:
        """Return what a vocabulary ships, which is read once for all agents and judges."""
        if vocabulary.uri not in self._files:
            self._files[vocabulary.uri] = own_questionnaire(vocabulary)
        return self._files[vocabulary.uri]
