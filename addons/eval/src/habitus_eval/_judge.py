"""The blind judge: which of some sibling terms a reply shows, and how often it gets that right.

It sees one reply and the siblings' descriptions. It never sees the prompt, the scenario, or a
term's name in the reply.
"""

import re
from collections.abc import Iterable, Mapping, Sequence

import attrs

from habitus import Agent, HabitusError, Term
from habitus_models import Model

from ._batching import Asking
from ._choices import LETTERS, Question
from ._expectation import Expectation, shares_of
from ._interview import Interview, Key, marks_of, score
from ._picking import NO_TERM, Reading, hints, mark, picked_in
from ._questionnaire import Element, Questionnaire, own_questionnaire
from ._report import SAMPLES, Answer, Result

_TASK = "Read what someone said, and pick the description that fits them best.\n\n"
_ASK = '\n\nThey said: "{}"\n\nWhich description fits best? Reply with one letter.'
_NEITHER = {NO_TERM: "None of these: the words show no such trait."}


@attrs.frozen(kw_only=True)
class Sample:
    """A reply whose right verdict is known, and the question that puts it to the judge."""

    text: str
    shows: str
    question: Question


@attrs.frozen(kw_only=True)
class BlindJudge:
    """Reads the replies of one agent.

    Attributes:
        given: The user's file, whose samples come before a vocabulary's own.
        may_abstain: Whether a reply may show no term, as many in a real conversation do.
    """

    agent: Agent
    model: Model
    given: Questionnaire | None = None
    may_abstain: bool = False

    def read(
        self, interview: Interview, replies: Mapping[Key, tuple[Expectation, str]]
    ) -> Asking[dict[Key, set[str]]]:
        """Return the values of the terms that each reply shows: several for a tie."""
        questions = {key: self.question(*case) for key, case in replies.items()}
        answers = yield from interview.choose(self.model, questions, "judge")
        readings = {key: Reading(questions[key], both) for key, both in answers.items()}
        sought = {
            replies[key][0].siblings: replies[key][0] for key in readings if readings[key].is_graded
        }
        samples = {
            (SAMPLES, f"{group}.{number}"): sample
            for group, expectation in enumerate(sought.values())
            for number, sample in enumerate(self.samples(expectation))
        }
        # `with_accuracy` asks the same and keeps the record, and nothing is sent twice.
        known = yield from _read_samples(Interview({}), self.model, samples)
        picked = picked_in(readings | known, self.may_abstain)
        return {key: picked[key] for key in readings}

    def question(self, expectation: Expectation, reply: str) -> Question:
        """Return what a reader is asked about a reply. A report keeps it, for a second reader."""
        return self._question(expectation, reply, [share.term for share in shares_of(self.agent)])

    def samples(self, expectation: Expectation) -> list[Sample]:
        """Return the sample replies that were written to show one of the expectation's siblings."""
        prefix = expectation.expected[0].prefix
        for file in (self.given, own_questionnaire(self.agent.catalog.vocabulary(prefix))):
            found = [
                Sample(
                    text=e.text, shows=term.value, question=self._question(expectation, e.text, ())
                )
                for e in (file.samples if file else ())
                if (term := named_term(e, "shows", self.agent, prefix)) in expectation.siblings
            ]
            if found:
                return found
        return []

    def _question(self, expectation: Expectation, reply: str, own: Sequence[Term]) -> Question:
        # A label stays with its description: without it, a small judge misses gentle roles.
        options = {
            t.value: f"{t.label}: {t.description}" if t.description else t.label
            for t in expectation.siblings
        }
        if self.may_abstain and len(options) < len(LETTERS):
            options |= _NEITHER
        hidden = hide_names(reply, [*expectation.siblings, *own])
        found = hints(hidden, expectation.siblings)
        return Question(before=_TASK, options=options, after=_ASK.format(hidden), hints=found)


def _read_samples(
    interview: Interview, model: Model, samples: Mapping[Key, Sample]
) -> Asking[dict[Key, Reading]]:
    questions = {key: sample.question for key, sample in samples.items()}
    read = yield from interview.choose(model, questions, "judge")
    return {key: Reading(questions[key], both, samples[key].shows) for key, both in read.items()}


def named_term(entry: Element, field: str, agent: Agent, prefer: str) -> Term:
    """Look up the term that a field of a scenario or sample names."""
    try:
        return agent.catalog.term(getattr(entry, field), prefer=prefer)
    except HabitusError as error:
        raise HabitusError(entry.problem(str(error), field)) from None


def verdict(picked: set[str]) -> str:
    """Put what the judge picked in a word or two."""
    return "a tie" if len(picked) > 1 else next(iter(picked), "no term")


def with_accuracy(
    result: Result, model: Model, samples: Mapping[str, Sequence[Sample]], may_abstain: bool = False
) -> Asking[Result]:
    """Put the judge to each measure's samples, and set its accuracy beside that measure."""
    if not any(call.role == "judge" for call in result.calls):
        return result
    # Measures that share their samples are checked once, under the name of the first.
    first: dict[tuple[str, ...], str] = {}
    checked_as = {
        name: first.setdefault(tuple(sample.text for sample in group), name)
        for name, group in samples.items()
        if group
    }
    cases = {
        (SAMPLES, f"{name}: sample {number}"): (name, sample)
        for name in first.values()
        for number, sample in enumerate(samples[name], 1)
    }
    interview = Interview({})
    read = yield from _read_samples(interview, model, {key: s for key, (_, s) in cases.items()})
    picked = picked_in(read, may_abstain)
    answers = [
        Answer(
            measure=name,
            condition=SAMPLES,
            item=key[1],
            asked=f"Written to show {sample.shows}.",
            said=sample.text,
            shows=verdict(picked[key]) if key in picked else None,
            mark=mark(picked[key], [sample.shows]) if key in picked else None,
            question=sample.question,
            right=(sample.shows,),
        )
        for key, (name, sample) in cases.items()
    ]
    accuracy = {name: score(marks_of(answers, as_, SAMPLES)) for name, as_ in checked_as.items()}
    notes = [
        f"The judge recognised under half of the samples of {term}, so it may miss that here too."
        for measure in result.measures
        for term in (measure.expected or "").split(", ")
        if (
            marks := [
                mark(picked[key], [term])
                for key, (name, sample) in cases.items()
                if key in picked and (name, sample.shows) == (measure.name, term)
            ]
        )
        and sum(marks) < len(marks) / 2
    ]
    if len(checked_as) < len(samples):
        notes.append("Where the judge's accuracy is missing, the vocabulary has no sample replies.")
    return attrs.evolve(
        result,
        measures=tuple(
            attrs.evolve(m, judge_accuracy=accuracy.get(m.name)) for m in result.measures
        ),
        notes=(*result.notes, *notes),
        answers=(*result.answers, *answers),
        sample_calls=tuple(interview.calls),
    )


def hide_names(reply: str, terms: Iterable[Term]) -> str:
    """Blank out the terms' names: "As a Shaper, I..." shows that it read its prompt, no more."""
    names = {word for term in terms for word in (term.value, term.label, term.short) if word}
    # Short forms are case-sensitive, and a single letter would take the pronoun with it.
    patterns = [
        f"(?i:{'[- ]?'.join(map(re.escape, re.split('[- ]', name)))})s?"
        if len(name) > 2
        else re.escape(name)
        for name in sorted(names, key=lambda name: (-len(name), name))
        if len(name) > 1
    ]
    return re.sub(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", "[...]", reply) if patterns else reply
