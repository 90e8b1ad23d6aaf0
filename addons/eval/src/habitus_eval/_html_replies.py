"""The parts of a report's page that show what the model said."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ._comparison import flips
from ._markup import Markup, join, tag
from ._report import SAMPLES, Answer, Call, Report, Result, named

_MARKS: dict[float | None, tuple[str, str]] = {
    1: ("fine", "right"),
    0: ("bad", "missed"),
    None: ("doubt", "unscored"),
}


def answer_lists(answers: Sequence[Answer], by_judge: bool) -> Markup:
    """Return one measure's answers, a list for each condition, with the misses first."""
    groups: dict[str, list[Answer]] = defaultdict(list)
    for answer in answers:
        groups[answer.condition].append(answer)
    lists = []
    for condition, group in groups.items():
        name = "The judge on sample replies" if condition == SAMPLES else condition
        right = sum(answer.mark == 1 for answer in group)
        ordered = sorted(group, key=lambda answer: 0.9 if answer.mark is None else answer.mark)
        entries = tag("ol", *(_answer(answer, by_judge) for answer in ordered))
        lists.append(_folded(f"{name}: {right} of {len(group)} right", entries))
    return _folded("Replies", *lists) if lists else Markup()


def _answer(answer: Answer, by_judge: bool) -> Markup:
    tone, word = _MARKS.get(answer.mark) or ("doubt", f"tie, {answer.mark:.2g}")
    is_checked = answer.question is None and answer.mark == 0 and answer.expected
    who = "" if is_checked else "judge: " if by_judge else "pole: "
    wanted = f"Expected: {answer.expected}" if answer.expected and answer.mark != 1 else ""
    return _entry(
        f"{answer.item.removeprefix(f'{answer.measure}: ')}. {answer.asked}",
        answer.said or "(No usable reply. See it under “Every prompt and call”.)",
        tag(f"span.tag.{tone}", word),
        f" {who}{answer.shows}" if answer.shows else "",
        note=wanted,
    )


def flip_lists(report: Report) -> Markup:
    """Return the items that got worse, and those that got better, with both of their replies."""
    lists = []
    for side in ("worse", "better"):
        entries = [
            _entry(
                f"{name}: {after.item}. {after.asked}",
                f"Now: {after.said}",
                "judge: " * bool(after.question) + (after.shows or ""),
                note=f"Before: {before.said}",
            )
            for name, result in named(report)
            for change in result.changes
            for before, after in flips(result, getattr(change, side))
        ]
        lists += [_folded(f"Got {side}: {len(entries)}", tag("ol", *entries))] if entries else []
    return join(lists)


def raw_calls(result: Result) -> Markup:
    """Return every system prompt, message and reply of a result, as they were sent and heard."""
    groups: dict[str, list[Call]] = {condition: [] for condition in result.prompts}
    for call in (*result.calls, *result.sample_calls):
        groups.setdefault(call.condition, []).append(call)
    lists = (
        _folded(
            f"{condition}: {len(calls):,} calls",
            *_system_prompt(result.prompts.get(condition)),
            tag("ol", *map(_call, calls)),
        )
        for condition, calls in groups.items()
    )
    return _folded("Every prompt and call", *lists)


def _system_prompt(prompt: str | None) -> Iterable[Markup]:
    return [tag("h4", "System prompt"), tag("p.said", prompt), tag("h4", "Calls")] if prompt else []


def _call(call: Call) -> Markup:
    shares = ", ".join(f"{letter} {share:.2f}" for letter, share in call.probabilities.items())
    fault = "" if call.outcome == "read" else tag("span.tag.doubt", call.outcome)
    asked = f"{call.item}, put to the {call.role}:\n{call.prompt}"
    return _entry(asked, call.reply, fault, f" {call.cause or shares}")


def _entry(asked: str, said: str, *verdict: str, note: str = "") -> Markup:
    below = [tag("p.asked", note)] if note else []
    return tag("li", tag("p.asked", asked), tag("p.said", said), tag("div", *verdict), *below)


def _folded(summary: str, *parts: str) -> Markup:
    return tag("details", tag("summary", summary), join(parts))
