"""What to try when a row fails: what a vocabulary measured to help, or else what there is."""

from habitus.addon import join_words

from ._expectation import stated_terms
from ._questionnaire import Advice
from ._report import PLAIN, REMINDER, Measure
from ._trial import Trial

_LAST_RESORT = "Try another model, or say it in your own words in the agent's briefing."
_IF_OVERDONE = "Try saying in the agent's briefing where this term doesn't apply."


def advice_on(measure: Measure, trial: Trial) -> str | None:
    """Return a sentence or two for the reader of a failing row."""
    agent, settings = trial.agent, trial.settings
    term = next((term for term in stated_terms(agent) if term.id == measure.term), None)
    if settings.prompt is not None or settings.after or not (term or PLAIN in measure.scores):
        return None  # the options below would change nothing
    is_control = measure.kind == "control"
    if is_control and term in agent.emphasis:
        return "Try it without emphasis."
    untried = {}
    if term and term not in agent.emphasis:
        untried["emphasis"] = f"--emphasize {term.value}"
    if (settings.detail or agent.descriptor.detail) != "brief":
        untried["brief"] = "--detail brief"
    if REMINDER in measure.scores:
        untried["reminders"] = "reminders from habitus_runtime"
    measured: list[Advice] = []
    if term:
        file = settings.questionnaire(agent.catalog.vocabulary(term.prefix))
        own = (m for m in file.advice if m.term in (term.value, term.id))
        measured = [m for m in own if m.remedy in untried and m.control == is_control]
    sentences = [
        f"Try {untried[m.remedy]}: on {m.model}, that took it {figures}."
        if m.after > m.before
        else f"On {m.model}, {untried[m.remedy]} did not help: it went {figures}."
        for m in sorted(measured, key=lambda m: m.before - m.after)
        for figures in [f"from {m.before:.2f} to {m.after:.2f}"]
    ]
    rest = [text for name, text in untried.items() if all(m.remedy != name for m in measured)]
    if is_control:
        sentences.append(_IF_OVERDONE)
    elif rest:
        sentences.append(f"Not measured, but worth a try: {join_words(rest, 'or')}.")
    elif not any(m.after > m.before for m in measured):
        sentences.append(_LAST_RESORT)
    return " ".join(sentences)
