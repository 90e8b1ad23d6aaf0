"""What is asked of a model, and what comes back."""

from collections.abc import Mapping

import attrs

# With less of the first token's probability on the choices, the model is saying something else.
MIN_CHOICE_MASS = 0.5


@attrs.frozen(kw_only=True)
class Request:
    """One call.

    Attributes:
        user: The user's message.
        system: The system prompt; none is sent if it is empty.
        choices: The expected one-token answers, such as ``("A", "B")``. A back end that has token
            probabilities reports theirs.
        max_tokens: Where the reply is cut off.
    """

    user: str
    system: str = ""
    choices: tuple[str, ...] = ()
    max_tokens: int = attrs.field(default=512, validator=attrs.validators.gt(0))


@attrs.frozen(kw_only=True)
class Reply:
    """A model's answer.

    Attributes:
        text: What it wrote.
        probabilities: Each choice's probability as the first token, not normalised. Empty if the
            back end has none, or if the model set out to say something else.
        truncated: It ran into the request's ``max_tokens``.
        refused: The provider marked it as a refusal.
    """

    text: str
    probabilities: Mapping[str, float] = attrs.field(factory=dict)
    truncated: bool = False
    refused: bool = False
