import runpy
import types
from pathlib import Path

import pytest

import habitus
from habitus_eval import Judge, evaluate, to_html

EXAMPLE = Path(__file__).parents[2] / "examples/readability/src/habitus_readability/__init__.py"


def with_plugin(hook):
    plugin = types.ModuleType("stranger")
    plugin.habitus_judges = habitus.hookimpl(optionalhook=True)(hook)
    return habitus.Catalog(plugins=["voice"], modules={"stranger": plugin})


def test_a_strangers_judge_gets_baselines_comparisons_and_a_page(responder):
    catalog = with_plugin(runpy.run_path(str(EXAMPLE))["habitus_judges"])
    model = responder(lambda system, *_: "It is so." if "Terse" in system else "word " * 20)
    new, old = (habitus.compose(term, catalog=catalog) for term in ("terse", "expansive"))
    report = evaluate(new, model, "readability", against=old, catalog=catalog)
    [result] = report.results
    scores = {name: s.value for name, s in result.measure("short sentences").scores.items()}
    assert (result.judge, scores) == ("readability", {"persona": 1, "before": 0, "plain": 0})
    assert result.changes[0].difference.value == 1
    assert "15 words or fewer" in to_html(report, catalog=catalog)


@pytest.mark.parametrize(
    ("judges", "message"),
    [([Judge(name="tasks", help="", run=None)], "that name is taken"), (["x"], "expected a list")],
)
def test_a_faulty_plugin_costs_a_warning_and_no_built_in_judge(responder, judges, message):
    catalog = with_plugin(lambda: judges)
    agent = habitus.compose("terse", catalog=catalog)
    with pytest.warns(habitus.HabitusWarning, match=message):
        report = evaluate(agent, responder(lambda *_: "85"), "tasks", catalog=catalog)
    assert len(report.results[0].items["persona"]) == 40
