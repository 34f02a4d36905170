"""The CRF's features, in named groups that a user can pick from."""

from collections.abc import Callable, Sequence
from math import log

from tempdesk.analysis import Aspect, Embedding, Form, Tense
from tempdesk.tense.context import Shares, Site

Item = dict[str, float]
Feature = Callable[[Site], Item]

NEIGHBOURS = 5  # words on each side of a verb
_MAIN = (Embedding.MAIN, Embedding.ADJUNCT)
_TENSELESS = [(at, form.value) for at, form in enumerate(Form) if form.tense is None]
_TENSES = [tense.value for tense in Tense]


def _flag(name: str, test: Callable[[Site], bool]) -> Feature:
    return lambda site: {name: 1.0} if test(site) else {}


def _pos(name: str, step: int) -> Feature:
    def feature(site: Site) -> Item:
        words, index = site.chinese.words, site.event.word + step
        return {f"{name}={words[index].pos if 0 <= index < len(words) else ''}": 1.0}

    return feature


def _clause_words(site: Site) -> Item:
    clause, index = site.chinese.clauses[site.event.clause], site.event.word
    words = site.chinese.words[max(index - NEIGHBOURS, 0) : index + NEIGHBOURS + 1]
    return {f"word{'<>'[word.start > site.event.start]}{word.text}": 1.0 for word in words if clause.contains(word)}


def _indicators(site: Site) -> Item:
    start = site.event.start
    item = {f"cue{'<>'[i.start > start]}{i.entry}": 1.0 for i in site.indicators if abs(i.start - start) < 20}
    return item | {f"aspect={site.event.aspect},{site.event.negated}": 1.0}


def _times(site: Site) -> Item:
    main = site.event.embedding in _MAIN
    item = {f"earlier={site.earlier_direction}": 1.0}
    return item | {f"time={site.time.direction},{main}": 1.0} if site.time else item


def _finiteness(site: Site) -> Item:
    """Translators who make a modal or non-finite verb finite favour some tenses."""
    return {f"form:{form}": round(3 * site.event.form_probabilities[at], 3) for at, form in _TENSELESS}


def _evidence(name: str, shares: Shares, scale: float = 1.0) -> Item:
    """Centred log-probabilities. A larger scale needs smaller weights, which regularisation holds back less."""
    logs = [log(share + 0.002) for share in shares]
    mean = sum(logs) / len(logs)
    return {f"{name}:{tense}": round(scale * (value - mean), 3) for tense, value in zip(_TENSES, logs, strict=True)}


FEATURES: dict[str, Feature] = {
    "temporal_phrase": _flag("temporal_phrase", lambda site: site.sentence_has_time),
    "quoted": _flag("quoted", lambda site: site.quoted),
    "embedded": lambda site: {} if site.event.embedding in _MAIN else {f"embedded={site.event.embedding}": 1.0},
    "headline": _flag("headline", lambda site: site.chinese.headline),
    "previous_pos": _pos("previous_pos", -1),
    "verb_pos": _pos("verb_pos", 0),
    "next_pos": _pos("next_pos", 1),
    "le": _flag("le", lambda site: site.event.aspect in (Aspect.VERBAL_LE, Aspect.DOUBLE_LE)),
    "zhe": _flag("zhe", lambda site: site.event.aspect is Aspect.ZHE),
    "guo": _flag("guo", lambda site: site.event.aspect is Aspect.GUO),
    "main_verb": _flag("main_verb", lambda site: site.event.embedding in _MAIN),
    "verb": lambda site: {f"verb={site.event.of(site.chinese.text)}": 1.0},
    "indicators": _indicators,
    "times": _times,
    "clause_words": _clause_words,
    "encoder": lambda site: _evidence("encoder", site.event.tense_probabilities, 3) | _finiteness(site),
    "narrative_time": lambda site: _evidence("nearby", site.nearby, 2) | _evidence("narrative", site.narrative, 2),
}
PAPER_FEATURES = tuple(FEATURES)[:11]
LEXICAL_FEATURES = (*PAPER_FEATURES, "verb", "indicators", "times", "clause_words")
DEFAULT_FEATURES = ("quoted", "embedded", "headline", "verb", "times", "encoder", "narrative_time")


def item(site: Site, features: Sequence[str]) -> Item:
    found = {"bias": 1.0}
    for name in features:
        found |= FEATURES[name](site)
    return found
