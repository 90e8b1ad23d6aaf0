"""The entry point. Every run imports this, so it holds records and no code."""

from habitus import hookimpl
from habitus.addon import Command, VocabularyFormat

_COMMANDS = {
    "suggest": ("_suggest_command:suggest_command", "Find the terms for your own words."),
    "translate": ("_commands:translate", "Find the nearest terms in another vocabulary."),
    "loss": ("_commands:loss", "Show what the axes lose of a vocabulary."),
    "team": ("_commands:team", "Show a team's gaps, spread and likely friction."),
    "diff": ("_commands:diff", "Compare two agents' fields, axes and prompts."),
    "atlas": ("_commands:atlas", "Write a page to explore vocabularies and agents."),
    "vocab new": ("_scaffold_command:vocab_new", "Write a new vocabulary plugin, with tests."),
}


@hookimpl
def habitus_commands() -> list[Command]:
    return [
        Command(name=name, help=summary, target=f"habitus_toolkit.{target}")
        for name, (target, summary) in _COMMANDS.items()
    ]


@hookimpl
def habitus_vocabulary_formats() -> list[VocabularyFormat]:
    return [VocabularyFormat(name="sssom", suffix=".tsv", target="habitus_toolkit._sssom:sssom")]
