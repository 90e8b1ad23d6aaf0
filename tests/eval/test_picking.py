import json

import pytest

import habitus
from habitus_eval import Report, evaluate, judge_replies, rejudge
from habitus_eval._picking import hints
from habitus_models import Model

VOCABULARY = """
uri: urn:example:pets
prefix: pets
name: Pets
channel: role
questionnaires: [samples.yaml]
terms:
  - {value: cat, description: Keeps its distance., keywords: [whiskers]}
  - {value: dog, description: Keeps you company., keywords: [fetching]}
"""


@pytest.fixture
def pets(write):
    samples = [
        {"shows": term, "text": f"{sound} {number}"}
        for term, sound in (("cat", "Meow"), ("dog", "Woof"))
        for number in range(3)
    ]
    write("samples.yaml", json.dumps({"samples": samples}))
    return habitus.Catalog(vocabularies=[write("pets.yaml", VOCABULARY)])


@pytest.fixture
def judge(responder):
    """Make a judge from the probability that it gives the dog for each sound."""

    def make(**dog):
        def answer(_, user, options):
            share = next(p for sound, p in dog.items() if sound in user.partition("They said")[2])
            by_label = {"dog": share, "cat": 1 - share} if share else {"non": 1}
            shares = {k: by_label.get(text[:3].lower(), 0) for k, text in options.items()}
            return {"text": max(shares, key=shares.get), "probabilities": shares}

        return responder(answer)

    return make


def shown(replies, model, pets):
    agent = habitus.compose("cat", catalog=pets)
    return [found["pets"] for found in judge_replies(agent, replies, model, catalog=pets)]


def test_a_judge_that_favours_one_term_is_put_right_by_the_samples(pets, judge):
    model = judge(Meow=0.7, Woof=0.99, Done=0)
    assert shown(["Meow.", "Woof.", "Done."], model, pets) == ["pets:cat", "pets:dog", None]


def test_a_terms_own_words_count_only_for_a_judge_that_needs_help(pets, judge):
    reply = ["Hm, whiskers."]
    assert shown(reply, judge(Meow=0.55, Woof=0.6, Hm=0.7), pets) == ["pets:cat"]
    assert shown(reply, judge(Meow=0.4, Woof=0.6, Hm=0.7), pets) == ["pets:dog"]


def test_a_judge_that_gives_no_probabilities_is_taken_at_its_word(pets, responder, sent):
    model = responder(lambda _, __, options: next(k for k in options if "company" in options[k]))
    assert shown(["Whiskers, at a distance."], model, pets) == ["pets:dog"]
    assert len(sent) == 2


def test_a_word_that_every_term_uses_speaks_for_none(pets):
    terms = pets.vocabulary("pets").terms
    assert hints("It keeps well.", terms) == {"cat": 0, "dog": 0}
    assert hints("Fetch!", terms) == {"cat": 0, "dog": 1.6}


def test_a_saved_report_gets_the_same_verdicts_from_the_same_judge(pets, judge, write):
    model, cat = judge(Meow=0.7, Woof=0.99), Model("fake:cat", lambda _: {"text": "Meow!"})
    report = evaluate(habitus.compose("cat", catalog=pets), cat, judge_model=model, catalog=pets)
    [measure] = report.results[0].measures
    assert (measure.scores["persona"].value, measure.judge_accuracy.value) == (1, 1)
    saved = Report.load(write("r.json", json.dumps(report.to_dict())))
    assert rejudge(saved, model, catalog=pets).results[0].agreement.value == 1


@pytest.mark.parametrize(("has_samples", "sure"), [(True, 0.9), (False, 0.99)])
def test_to_abstain_a_judge_must_be_surer_than_on_the_samples_or_else_certain(
    pets, responder, write, has_samples, sure
):
    if not has_samples:
        bare = VOCABULARY.replace("questionnaires: [samples.yaml]", "")
        pets = habitus.Catalog(vocabularies=[write("bare.yaml", bare)])

    def answer(_, user, options):
        none, cat = (sure, 0.005) if "Done" in user else (0.6, 0.3 if "Meow" in user else 0.1)
        by_label = {"non": none, "cat": cat, "dog": 1 - none - cat}
        shares = {k: by_label[text[:3].lower()] for k, text in options.items()}
        return {"text": max(shares, key=shares.get), "probabilities": shares}

    assert shown(["Meow.", "Done."], responder(answer), pets) == ["pets:cat", None]
