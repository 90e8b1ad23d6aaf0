import pytest
from markdown_it import MarkdownIt

from habitus import compose, render


def headings(briefing):
    prompt = render(compose(briefing=briefing, constraints=["never"]))
    tokens = MarkdownIt().parse(prompt)
    return [
        (t.tag, tokens[n + 1].content) for n, t in enumerate(tokens) if t.type == "heading_open"
    ]


@pytest.mark.parametrize(
    ("briefing", "inner"),
    [
        ("# A\ntext\n## B\n###### C", [("h3", "A"), ("h4", "B"), ("h6", "C")]),
        ("A\n===\n\nB\n---\ntext\n\n---", [("h3", "A"), ("h4", "B")]),
        ("#### A", [("h4", "A")]),
        ("## A\n````md\n```\n# code\n````\n## B", [("h3", "A"), ("h3", "B")]),
        ("#hashtag\n\n    # indented code", []),
        ("```sh\n# never closed", []),
        ("- item\n  ```sh\n  # never closed", []),
    ],
)
def test_a_briefings_headings_sit_under_its_section(briefing, inner):
    assert headings(briefing) == [("h2", "Operating Principles"), *inner, ("h2", "Constraints")]


def test_code_in_a_briefing_is_unchanged():
    assert "```sh\n# a comment\n```" in render(compose(briefing="# A\n```sh\n# a comment\n```"))
