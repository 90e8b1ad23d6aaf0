"""A judge of whether an agent writes short sentences."""

import re

import habitus

TOPICS = ["a mortgage", "a vaccine", "inflation", "a firewall", "a patent", "the tides"]


def has_short_sentences(reply):
    sentences = [s for s in re.split(r"[.!?]\s|\n", reply) if s.strip()]
    return len(reply.split()) <= 15 * len(sentences)


@habitus.hookimpl(optionalhook=True)
def habitus_judges():
    # Every run of Habitus imports this module, and only an evaluation calls the hook.
    from habitus_eval import Judge, Task

    tasks = [Task(text=f"Explain {topic}.", check=has_short_sentences) for topic in TOPICS]
    return [
        Judge(
            name="readability",
            help="The share of replies whose sentences have 15 words or fewer on average.",
            run=lambda trial: trial.score({"short sentences": tasks}),
        )
    ]
