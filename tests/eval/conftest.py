import re

import pytest

import habitus
from habitus_eval._questionnaire import own_questionnaire
from habitus_models import Model


@pytest.fixture
def sent():
    """Every request that a `responder` got."""
    return []


@pytest.fixture
def responder(sent):
    """Make a model from a function of the system prompt, the message and the options by letter."""

    def make(answer):
        def backend(request):
            sent.append(request)
            options = dict(re.findall(r"^([A-Z])\. (.*)$", request["user"], re.MULTILINE))
            reply = answer(request["system"], request["user"], options)
            return {"text": reply} if isinstance(reply, str) else reply

        backend.takes_history = True
        return Model("fake:responder", backend)

    return make


@pytest.fixture(scope="session")
def type_items():
    return own_questionnaire(habitus.Catalog(plugins=["jungian"]).vocabulary("mbti")).items


@pytest.fixture
def true_to_type(responder, type_items):
    """A model that answers as the type that its prompt names, and otherwise says A."""
    poles = {text: pole for item in type_items for pole, text in item.options.items()}

    def answer(system, user, options):
        named = re.search(r"\b[EI][SN][TF][JP]\b", system)
        return next((k for k, text in options.items() if named and poles[text] in named[0]), "A")

    return responder(answer)


@pytest.fixture
def use_model(monkeypatch):
    """Have the commands open this model, whatever --model says."""
    return lambda model: monkeypatch.setattr("habitus_models.cli.open_model", lambda **_: model)


@pytest.fixture
def heard():
    return []


@pytest.fixture
def reader(responder, heard):
    """Picks the description that the reply quotes first, and otherwise says A."""

    def answer(system, user, options):
        heard.append((system, user))
        reply = user.partition("They said")[2]
        places = {k: reply.find(text.partition(": ")[2]) for k, text in options.items()}
        return min((k for k in places if places[k] >= 0), key=places.get, default="A")

    return responder(answer)
