"""The verbs that put a phrase in a form: "will", "have", "been", "sent"."""

from tempdesk.analysis import Form, VerbPhrase
from tempdesk.english.agreement import finite, person_of
from tempdesk.english.auxiliaries import SHAPES, Shape, read_chain
from tempdesk.english.inflection import BE, Paradigm, paradigm, regular
from tempdesk.english.syntax import Syntax
from tempdesk.english.tables import CUES, TABLES, read_rows

_MODALS = {modal: rest for modal, *rest in read_rows(TABLES / "modals.tsv")}
_TENSELESS = {Form.MODAL: Shape("can"), Form.IMPERATIVE: Shape("imperative"), Form.NON_FINITE: Shape("to")}
_SIMPLE_TIMES = ("present", "past")


def conjugate(syntax: Syntax, phrase: VerbPhrase, form: Form, british: bool, needs_auxiliary: bool) -> list[str]:
    """In lower case. `needs_auxiliary` says that a negation or an inverted subject has to follow the first verb."""
    members = [*phrase.auxiliaries, phrase.verb]
    texts = [syntax.text(member) for member in members]
    chain = read_chain([syntax.words[member] for member in members])
    shape, person = SHAPES.get(form) or _TENSELESS[form], person_of(syntax, phrase)
    if form is Form.PAST_FUTURE and phrase.form in SHAPES and SHAPES[phrase.form].time == "will":
        shape = Shape("would", chain.perfect, chain.progressive)
    if form is Form.MODAL and phrase.form in SHAPES and SHAPES[phrase.form].time in ("past", "would"):
        shape = Shape("could")

    lead, stand_in = [shape.time], list[str]()
    if texts[1:2] in (["going"], ["gon"]) and len(texts) > 3 and shape.time in ("will", "would"):
        lead = [finite(BE, shape.time == "would", person), *(("going", "to") if texts[1] == "going" else ("gonna",))]
    elif modal := _MODALS.get({"ca": "can"}.get(texts[0], texts[0]) if phrase.form is Form.MODAL else ""):
        lead, shape, stand_in = _keep_modal(modal, shape, chain.progressive)

    # Each verb, with the tag that it asks of the next.
    verbs = [(paradigm("have"), "VBN")] * shape.perfect + [(BE, "VBG")] * shape.progressive
    verbs += [(paradigm(stand_in[0]), "VB")] if stand_in else []
    stand_in_end = len(verbs)
    word = syntax.words[phrase.verb]
    if phrase.passive or (texts[:-1] == [] and word.pos == "VBN" and phrase.form is Form.NON_FINITE):
        gets = len(texts) > 1 and paradigm(texts[-2]).base == "get"
        verbs.append((paradigm("get", "VB", british) if gets else BE, "VBN"))
    elliptical = word.pos == "MD" or (len(members) == 1 and phrase.lemma == "do" and needs_auxiliary)
    if not elliptical:
        verbs.append((_main_verb(syntax, phrase, british), ""))

    if lead[0] in (*_SIMPLE_TIMES, "imperative"):
        operator = shape.perfect or (bool(verbs) and verbs[0][0] is BE and lead != ["imperative"])
        if not verbs or (needs_auxiliary and not operator):
            verbs.insert(0, (paradigm("do"), "VB"))
            stand_in_end += 1
        first = verbs[0][0]
        words = [first.base if lead == ["imperative"] else finite(first, lead == ["past"], person)]
        lead = []
    else:
        words = [verb.base for verb, _ in verbs[:1]]
    words += [verb.form(tag) for (_, tag), (verb, _) in zip(verbs, verbs[1:], strict=False)]
    return [*lead, *words[:stand_in_end], *stand_in[1:], *words[stand_in_end:]]


def _keep_modal(modal: list[str], shape: Shape, progressive: bool) -> tuple[list[str], Shape, list[str]]:
    """The first word, the shape, and the words that stand in for a modal, so that its meaning survives."""
    present, past, stand_in = modal
    word = past if shape.time == "past" else present
    if shape == Shape("past") and stand_in == "-":
        return [present], Shape("past", True, progressive), []  # may have gone
    simple = shape.time in _SIMPLE_TIMES and not shape.perfect and word != "-"
    if simple or (stand_in == "-" and shape.time not in ("imperative", "to")):
        return [past if shape.time == "would" else word], shape, []
    return [shape.time], shape._replace(progressive=False), [] if stand_in == "-" else stand_in.split()


def _main_verb(syntax: Syntax, phrase: VerbPhrase, british: bool) -> Paradigm:
    if phrase.lemma in ("be", "have"):
        return paradigm(phrase.lemma)
    prepositions = syntax.dependents(phrase.verb, "prep", "dative")
    if any(f"{phrase.lemma}:{syntax.text(word)}" in CUES["regular_before"] for word in prepositions):
        return regular(phrase.lemma)
    return paradigm(syntax.text(phrase.verb), syntax.words[phrase.verb].pos, british)
