"""The six HEXACO traits. The terms are in vocabulary.yaml; this is what a table can't say."""

from habitus import Agent, hookimpl

Axes = dict[str, dict[str, float]]

_VERY_HIGH = 0.85  # A hook gets scores from 0 to 1, so this is 4.4 on the scale from 1 to 5.


@hookimpl
def habitus_axes(scores: dict[str, float], table: Axes) -> Axes:
    axes = dict(table)

    # A threshold: past it, wariness decides the axis, whatever the other traits would add.
    if scores.get("emotionality", 0) >= _VERY_HIGH:
        axes["riskAppetite"] = {"conservative": 1}

    # An interaction: what agreeableness means for give and take depends on honesty-humility.
    # A trait that has no score counts as the middle, but at least one of the two must lean.
    fair, forgiving = scores.get("honestyHumility", 0.5), scores.get("agreeableness", 0.5)
    if not (0.4 <= fair <= 0.6 and 0.4 <= forgiving <= 0.6):
        axes["reciprocity"] = {
            "generous": fair * forgiving,
            "even-handed": fair * (1 - forgiving),
            "bargaining": max(1 - 2 * fair, 0),  # Only below the middle.
        }
    return axes


@hookimpl
def habitus_traits(agent: Agent) -> dict[str, str]:
    # Big Five has traits with four of these names, so the keys start with the vocabulary's.
    poles = agent.poles("hexaco", inherited=True)
    return {f"hexaco{key[0].upper()}{key[1:]}": pole or "middle" for key, pole in poles.items()}
