"""What an evaluation found, and its JSON form."""

import gzip
import json
import os
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Self

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from habitus import HabitusError, Problem
from habitus.addon import camel_case

from ._choices import Outcome, Question

FORMAT_VERSION = 1
PERSONA, LABEL, NONE = "persona", "label", "none"
PLAIN, REMINDER, SAMPLES = "plain", "reminder", "samples"
BEFORE = "before"
_MAX_BYTES = 256 << 20
_MAX_RESULTS = 20_000
# Counted before parsing, since three bytes of JSON can take a hundred in memory.
_MAX_PARTS = ((b"[{", 2_000_000, "lists and objects"), (b",", 10_000_000, "values"))


@attrs.frozen(kw_only=True)
class Score:
    """A mean from 0 to 1 with its 95% confidence interval; None if nothing could be read.

    Attributes:
        count: How many items or scenarios were scored.
        observed: The pole or term that the answers point to.
    """

    value: float | None = None
    low: float | None = None
    high: float | None = None
    count: int = 0
    observed: str | None = None


@attrs.frozen(kw_only=True)
class Measure:
    """One row of a result.

    Attributes:
        name: A facet, a vocabulary, an axis, or what else is measured.
        kind: ``trait`` for a term's tests, ``control`` for the cases that it must not overdo, and
            ``rule`` for what should hold every time.
        term: The id of the term that it is about.
        expected: The pole or term that the agent should show.
        chance: What blind guessing scores.
        scores: By condition: ``persona``, ``label``, ``none``, ``plain``, ``reminder``,
            ``before``, or an ablation's variant.
        judge_accuracy: How often the judge is right on sample replies whose term is known.
        advice: What to try if it fails.
    """

    name: str
    kind: Literal["trait", "control", "rule"] | None = None
    term: str | None = None
    expected: str | None = None
    chance: float | None = None
    scores: Mapping[str, Score]
    judge_accuracy: Score | None = None
    advice: str | None = None


@attrs.frozen(kw_only=True)
class Call:
    """One question and its reply. The system prompt is the condition's; a judge gets none.

    Attributes:
        cause: Why the reply could not be scored, if it couldn't.
    """

    condition: str
    item: str
    role: Literal["agent", "judge"] = "agent"
    prompt: str
    reply: str
    probabilities: Mapping[str, float] = attrs.field(factory=dict)
    outcome: Outcome = "read"
    cause: str | None = None


@attrs.frozen(kw_only=True)
class Answer:
    """What one item came to under one condition, from all the calls about it.

    Attributes:
        measure: The row that it counts toward.
        condition: As in `Measure.scores`; or ``samples``, for a check of the judge.
        said: The option that was chosen, or the free reply.
        expected: What a task takes as a right reply.
        shows: That option's pole, the judge's verdict, or the check that failed.
        mark: 1 right, 0 wrong, between for a tie; None if it wasn't scored.
        question: What a judge was asked about the reply, which another can be asked again.
        right: The options of that question which count as right.
    """

    measure: str
    condition: str
    item: str
    asked: str
    said: str
    expected: str | None = None
    shows: str | None = None
    mark: float | None = None
    question: Question | None = None
    right: tuple[str, ...] = ()


@attrs.frozen(kw_only=True)
class Change:
    """How one row differs from the condition ``before``, over the items that both have a mark for.

    Attributes:
        before: The share of those items that were right then, and `after` the share now.
        difference: From -1 to 1, with its paired interval.
        worse: The items whose mark fell, and `better` those whose mark rose.
    """

    measure: str
    before: float | None = None
    after: float | None = None
    difference: Score
    worse: tuple[str, ...] = ()
    better: tuple[str, ...] = ()


@attrs.frozen(kw_only=True)
class Use:
    """A term that showed in a transcript.

    Attributes:
        id: The same whenever this turn of this conversation is judged among these siblings.
        turn: Which of the agent's turns, from 1.
        term: The term's id.
    """

    id: str
    turn: int
    term: str


@attrs.frozen(kw_only=True)
class Result:
    """One judge's findings on one agent.

    Attributes:
        terms: The terms that the agent states.
        evidence: Whether the model described itself, or was seen to act.
        prompts: Each condition's system prompt.
        items: By condition, each item's or scenario's mark: 1 right, 0 wrong, between for a tie.
        weights: The items that don't count as 1, so that a scale's two keys count the same.
        notes: What was left out, and other things that a reader should know.
        changes: Each row's difference from the earlier version, if there was one.
        agreement: After `rejudge`, the share of replies that got the same verdict as before.
        answers: Each item's answer and mark. Reports of the first release have none.
        sample_calls: The judge's calls about the sample replies.
    """

    agent_id: str
    terms: tuple[str, ...] = ()
    judge: str
    evidence: Literal["self-report", "behavior"]
    measures: tuple[Measure, ...]
    notes: tuple[str, ...] = ()
    prompts: Mapping[str, str]
    items: Mapping[str, Mapping[str, float]] = attrs.field(factory=dict)
    weights: Mapping[str, float] = attrs.field(factory=dict)
    changes: tuple[Change, ...] = ()
    agreement: Score | None = None
    answers: tuple[Answer, ...] = attrs.field(default=(), repr=False)
    calls: tuple[Call, ...] = attrs.field(default=(), repr=False)
    sample_calls: tuple[Call, ...] = attrs.field(default=(), repr=False)

    def measure(self, name: str) -> Measure:
        """Return the row with this name."""
        return {measure.name: measure for measure in self.measures}[name]


@attrs.frozen(kw_only=True)
class ItemCheck:
    """How one item responds to the poles of its facet.

    Attributes:
        shift: How far answers move the keyed way from one pole's prompt to the other's: -1 to 1.
    """

    item: str
    facet: str
    text: str
    shift: float | None
    verdict: Literal["sound", "weak", "inverted", "unread"]


@attrs.frozen(kw_only=True)
class Report:
    """Everything that one evaluation asked, heard and concluded.

    Attributes:
        model: The model under test, with its fingerprint.
        judge_model: The model that read its free replies, if there were any.
        before_model: The model of the earlier report, after `compare_reports`.
        first_judge: The judge that `judge_model` replaced, after `rejudge`.
        split: The half of the items that was used, if not both.
        method: How the items were put, if there were any: ``agent`` asks what the agent would
            choose, and ``reader`` what fits its description.
        detail: The detail at which the prompts were rendered, if one was chosen.
        key: The items' verdicts, after `check_key`.
        reply_tokens: The length of free replies, if one was chosen.
        agent_id: The agent, after `evaluate_transcript`.
        uses: The terms that showed in its turns, likewise.
    """

    model: str
    judge_model: str | None = None
    before_model: str | None = None
    first_judge: str | None = None
    split: str | None = None
    method: str | None = None
    detail: str | None = None
    reply_tokens: int | None = None
    agent_id: str | None = None
    uses: tuple[Use, ...] | None = None
    results: tuple[Result, ...]
    key: tuple[ItemCheck, ...] = ()

    def misses(self, min_score: float) -> list[tuple[Result, Measure]]:
        """Return the rows on which the full prompt scores under `min_score`, or has no score."""
        return [
            (result, measure)
            for result in self.results
            for measure in result.measures
            if (value := measure.scores.get(PERSONA, Score()).value) is None or value < min_score
        ]

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return {"formatVersion": FORMAT_VERSION, **_converter.unstructure(self)}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read the JSON form from a file, which may be gzipped."""

        def refuse(message: str) -> HabitusError:
            return HabitusError(Problem(file=os.fspath(path), message=message))

        try:
            with (gzip.open if os.fspath(path).endswith(".gz") else open)(path, "rb") as stream:
                raw = stream.read(_MAX_BYTES + 1)
            if len(raw) > _MAX_BYTES:
                raise refuse(f"the report is over the limit of {_MAX_BYTES >> 20} MiB.")
            for marks, most, what in _MAX_PARTS:
                if sum(map(raw.count, marks)) > most:
                    raise refuse(f"the report is over the limit of {most:,} {what}.")
            data = json.loads(raw)
            if data["formatVersion"] > FORMAT_VERSION:
                raise refuse("a later release wrote this report. Upgrade Habitus.")
            if len(data["results"]) > _MAX_RESULTS:
                raise refuse(f"the report is over the limit of {_MAX_RESULTS:,} results.")
            report = _converter.structure(_migrated(data), cls)
        except OSError as error:
            raise refuse(f"can't read the file: {error.strerror or error}.") from None
        except (
            *(ValueError, KeyError, TypeError, EOFError, RecursionError),
            *(AttributeError, OverflowError),
            *(zlib.error, cattrs.BaseValidationError),
        ):
            raise refuse("this is no report. Write one with: eval run --out FILE.json") from None
        return report


def _migrated(data: dict[str, Any]) -> dict[str, Any]:
    """Fill in what earlier releases left unsaid."""
    for result in data["results"]:
        if result["evidence"] == "self-report":
            data.setdefault("method", "reader")
        for measure in result["measures"] if result["judge"] == "limits" else ():
            measure.setdefault("kind", "rule")
    return data


def named(report: Report) -> list[tuple[str, Result]]:
    """Return each result under its agent's id, with its terms where agents share an id."""
    kinds = Counter(name for name, _ in {(r.agent_id, r.terms) for r in report.results})
    return [
        (f"{r.agent_id} ({', '.join(r.terms)})" if kinds[r.agent_id] > 1 else r.agent_id, r)
        for r in report.results
    ]


def conditions(results: Sequence[Result]) -> list[str]:
    """Return the conditions that were scored, the baselines last."""
    found = dict.fromkeys(c for result in results for m in result.measures for c in m.scores)
    return sorted(found, key=lambda condition: (condition == NONE, condition in (LABEL, PLAIN)))


def _json_keys(cls: type) -> dict[str, Any]:
    return {field.name: override(rename=camel_case(field.name)) for field in attrs.fields(cls)}


_converter = cattrs.Converter(
    detailed_validation=False, unstruct_collection_overrides={tuple: list, Mapping: dict}
)
_converter.register_unstructure_hook(float, lambda value: float(f"{value:.6g}"))
_converter.register_unstructure_hook_factory(
    attrs.has, lambda cls: make_dict_unstructure_fn(cls, _converter, **_json_keys(cls))
)
_converter.register_structure_hook_factory(
    attrs.has, lambda cls: make_dict_structure_fn(cls, _converter, **_json_keys(cls))
)
