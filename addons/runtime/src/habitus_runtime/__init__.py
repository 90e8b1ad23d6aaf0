"""A personality in a running program: its system prompt, and a reminder every few turns.

The modules `pydantic_ai`, `openai_agents` and `langchain` each import their framework.
"""

from ._persona import Persona

__all__ = ["Persona"]
