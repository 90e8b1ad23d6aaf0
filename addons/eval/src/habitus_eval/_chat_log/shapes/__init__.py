"""One reader for each tool's records, in the order in which they are asked."""

from . import chat, chatgpt, claude_code, codex, langchain, otel, pydantic_ai, responses, sharegpt

_SHAPES = (chat, claude_code, responses, codex, langchain, pydantic_ai, otel, chatgpt, sharegpt)

READERS = [shape.read for shape in _SHAPES]
NAMES = [name for shape in _SHAPES for name in shape.NAMES]
