"""From a request to a local model's tokens, and from its tokens back to text."""

import datetime
import json
import re
from collections.abc import Mapping
from typing import Any

import jinja2

from ._errors import ModelError
from ._request import messages
from ._thoughts import OPENINGS, TAGS

# Some chat templates tell the model the date, which would change its answers from day to day.
_TODAY = datetime.date(2025, 7, 1)
_DATE = re.compile(r"""strftime_now\(\s*(['"])(.*?)\1\s*\)""")


class Chat:
    """A tokenizer and its chat template."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._template = _DATE.sub(
            lambda call: json.dumps(_TODAY.strftime(call[2])), tokenizer.get_chat_template()
        )
        added = tokenizer.added_tokens_decoder
        self._controls = {id: token.content for id, token in added.items() if token.special}
        marks = (*TAGS, *TAGS.values())
        self._hidden = {
            id for id, text in self._controls.items() if not any(m.startswith(text) for m in marks)
        }

    def encode(self, request: Mapping[str, Any]) -> list[int]:
        try:
            text = self._with_system_role(request) or self._render(request, system_role=False)
        except jinja2.TemplateError as error:
            raise ModelError(f"The model's chat template refuses the messages: {error}") from error
        tokens: list[int] = self._tokenizer.encode(text, add_special_tokens=False, verbose=False)
        return tokens

    def decode(self, tokens: list[int]) -> str:
        """The text without control tokens, but with the tags that mark thoughts."""
        shown = [t for t in tokens if t not in self._hidden]
        text: str = self._tokenizer.decode(shown, clean_up_tokenization_spaces=False)
        return text.strip()

    def opening(self, prompt: list[int]) -> str:
        """The tag that opens thoughts, if the template has begun the reply with one."""
        return next(filter(self.decode(prompt[-8:]).endswith, OPENINGS), "")

    def choice_tokens(self, choice: str) -> list[int]:
        """The single tokens that spell `choice`."""
        spellings = (
            self._tokenizer.encode(s + choice, add_special_tokens=False) for s in ("", " ")
        )
        return sorted({t[-1] for t in spellings if self.decode(t[-1:]) == choice})

    def _with_system_role(self, request: Mapping[str, Any]) -> str | None:
        """The prompt, unless the template refuses the system prompt or drops any of it."""
        try:
            text = self._render(request, system_role=True)
        except jinja2.TemplateError:
            return None
        whole = "".join(self._inert(request["system"]).split()) in "".join(text.split())
        return text if whole else None

    def _render(self, request: Mapping[str, Any], *, system_role: bool) -> str:
        chat = messages(request, system_role=system_role)
        text: str = self._tokenizer.apply_chat_template(
            [message | {"content": self._inert(message["content"])} for message in chat],
            chat_template=self._template,
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
        )
        return text

    def _inert(self, text: str) -> str:
        """Break up the model's control tokens, so that no text can end its own turn."""
        for control in self._controls.values():
            text = text.replace(control, f"{control[0]}\N{ZERO WIDTH SPACE}{control[1:]}")
        return text
