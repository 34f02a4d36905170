"""From a verb's tense probabilities to its suggested tense and full English form."""

from collections.abc import Sequence

from tempdesk.analysis import Event, Form, Tense

_FORMS, _TENSES = list(Form), list(Tense)
_COLUMNS = {tense: [i for i, form in enumerate(_FORMS) if form.tense is tense] for tense in (*Tense, None)}


def suggest(
    event: Event, probabilities: Sequence[float], chosen: Form | None = None
) -> tuple[Tense, tuple[float, ...], Form]:
    """The tense, its probabilities, and a form that agrees with it: the user's `chosen` one, or the likeliest."""
    if chosen and chosen.tense:
        return chosen.tense, tuple(float(tense is chosen.tense) for tense in Tense), chosen
    confidence = max(probabilities)
    tense = _TENSES[probabilities.index(confidence)]
    return tense, tuple(probabilities), chosen or _likeliest_form(event.form_probabilities, tense, confidence)


def _likeliest_form(shares: Sequence[float], tense: Tense, confidence: float) -> Form:
    """The encoder says whether the verb is finite, and which form of a tense fits; the CRF says which tense."""
    finite, tenseless = (max(_COLUMNS[kind], key=shares.__getitem__) for kind in (tense, None))
    finiteness = 1 - sum(shares[column] for column in _COLUMNS[None])
    within_tense = shares[finite] / (sum(shares[column] for column in _COLUMNS[tense]) or 1)
    return _FORMS[finite if finiteness * confidence * within_tense >= shares[tenseless] else tenseless]
