"""Describes each verb: the kind of clause that it heads, its aspect marking and its negation."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from tempdesk.analysis import Aspect, Category, Clause, Embedding, Event, Indicator, Word
from tempdesk.chinese.clauses import clause_at
from tempdesk.chinese.lexicon import Signal
from tempdesk.chinese.words import word_at
from tempdesk.document import Span
from tempdesk.encoder import Encoding

_EMBEDDINGS = {
    "ROOT": Embedding.MAIN,
    **dict.fromkeys(("acl", "amod", "nmod:assmod", "compound:nn"), Embedding.RELATIVE),
    **dict.fromkeys(("advcl:loc", "advmod:dvp", "advmod:loc", "nmod:prep", "nmod:tmod"), Embedding.ADJUNCT),
    **dict.fromkeys(("ccomp", "xcomp", "dobj", "nsubj"), Embedding.COMPLEMENT),
}  # a verb with another label, such as a conjunct, is embedded as its head is
_DEEPEST = 12  # heads to climb; the encoder's may form a cycle
_SUBORDINATING = {
    *(Signal.BEFORE, Signal.AFTER, Signal.WHEN, Signal.SINCE, Signal.UNTIL),
    *(Signal.CAUSE, Signal.CONDITION, Signal.CONCESSION, Signal.PURPOSE),
}
_OPENS_CLAUSE = (Category.CONJUNCTION, Category.PREPOSITION)
_PARTICLES: dict[str, Aspect] = {Signal.EXPERIENTIAL: Aspect.GUO, Signal.DURATIVE: Aspect.ZHE}
_LONGEST_COMPLEMENT = 2  # characters between a verb and its particle, as in 说清楚了
_COMPLEMENT_TAGS = {"VV", "VA", "P", "AS", "AD"}
_CLAUSE_END = re.compile(r"[吗吧呢啊呀嘛啦哦么]?(?:\W|$)|没有?(?:\W|$)")
_NEGATIVE_VERB = re.compile("没|无[法力需须]|无$|不[是在会能行够肯愿想要知再]|未|.不.$")

_Item = TypeVar("_Item", bound=Span)


class _Neighbourhood(NamedTuple):
    """What stands between a verb and the verbs beside it, within its clause."""

    verb: Span
    before: Sequence[Indicator]
    after: Sequence[Indicator]
    words_after: Sequence[Word]


def starting_in(items: Sequence[_Item], start: int, end: int) -> Sequence[_Item]:
    return items[bisect_left(items, start, key=_start) : bisect_left(items, end, key=_start)]


def _start(span: Span) -> int:
    return span.start


def describe_events(
    text: str,
    verbs: Sequence[Span],
    words: Sequence[Word],
    clauses: Sequence[Clause],
    indicators: Sequence[Indicator],
    encoding: Encoding,
) -> tuple[Event, ...]:
    events = []
    for index, verb in enumerate(verbs):
        word, clause = word_at(words, verb.start), clause_at(clauses, verb.start)
        start = max(clauses[clause].start, verbs[index - 1].end if index else 0)
        end = min(clauses[clause].end, verbs[index + 1].start if index + 1 < len(verbs) else len(text))
        before, after = starting_in(indicators, start, verb.start), starting_in(indicators, verb.start + 1, end)
        near = _Neighbourhood(verb, before, after, starting_in(words, verb.end, end))
        events.append(
            Event(
                verb.start,
                verb.end,
                word,
                clause,
                _embedding(near, words, word),
                _aspect(near, text),
                _is_negated(near, text),
                tuple(encoding.event_class[verb.start].tolist()),
                tuple(encoding.tense[verb.start].tolist()),
                tuple(encoding.form[verb.start].tolist()),
            )
        )
    return tuple(events)


def _embedding(near: _Neighbourhood, words: Sequence[Word], index: int) -> Embedding:
    """Function words are surer than the parse, so they come first."""
    closer = next((i for i in near.after if i.category is Category.POSITION_WORD and i.signal in _SUBORDINATING), None)
    if closer:
        return Embedding.ADJUNCT
    parsed = _parsed_embedding(words, index)
    following = near.words_after
    modifies_noun = any(word.pos == "DEC" and word.text in "的之" for word in following[:-1])
    if modifies_noun and (parsed is not Embedding.MAIN or following[0].pos == "DEC") and words[index].pos != "VC":
        return Embedding.RELATIVE
    if any(i.signal in _SUBORDINATING and i.category in _OPENS_CLAUSE for i in near.before):
        return Embedding.ADJUNCT
    return parsed


def _parsed_embedding(words: Sequence[Word], index: int) -> Embedding:
    for _ in range(_DEEPEST):
        if embedding := _EMBEDDINGS.get(words[index].dependency):
            return embedding
        index = words[index].head
    return Embedding.MAIN


def _aspect(near: _Neighbourhood, text: str) -> Aspect:
    particles = [indicator for indicator in near.after if indicator.category is Category.AUXILIARY]
    attached = [particle for particle in particles if _is_attached(near, particle)]
    if aspect := next((_PARTICLES[p.signal] for p in attached if p.signal in _PARTICLES), None):
        return aspect
    final = [p for p in particles if p.signal == Signal.PERFECTIVE and _CLAUSE_END.match(text, p.end)]
    if any(particle.signal == Signal.PERFECTIVE and particle not in final for particle in attached):
        return Aspect.DOUBLE_LE if final else Aspect.VERBAL_LE
    if any(indicator.signal == Signal.PROGRESSIVE for indicator in near.before):
        return Aspect.ZAI
    return Aspect.FINAL_LE if final else Aspect.NONE


def _is_attached(near: _Neighbourhood, particle: Indicator) -> bool:
    return particle.start - near.verb.end <= _LONGEST_COMPLEMENT and all(
        word.pos in _COMPLEMENT_TAGS for word in near.words_after[:_LONGEST_COMPLEMENT] if word.start < particle.start
    )


def _is_negated(near: _Neighbourhood, text: str) -> bool:
    return any(i.signal == Signal.NEGATIVE for i in near.before) or bool(_NEGATIVE_VERB.match(near.verb.of(text)))
